use std::{fmt::Write, path::Path};

use base::At;
use files::{Destination, OutputKind};
use rayon::prelude::*;
use store::tables::{self, Table, Tables};

use crate::{Index, Result};

const CATEGORIES_HEADER: &str = "kind\ttitle\tcategory\tdepth";
const LINKS_HEADER: &str = "source\ttarget\tcount\tabstract_count";
const REDIRECTS_HEADER: &str = "redirect\ttarget";

/// A part of an index that can be written to a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Export {
    /// The word vectors in word2vec's text format, commonest first. Spaces in a word become underscores.
    Vectors,
    /// A row for each article or category and a category that it is in: `kind`, `title`, `category`, `depth`.
    Categories,
    /// A row for each article and target: `source`, `target`, `count`, `abstract_count`.
    Links,
    /// A row for each redirect: `redirect`, `target`.
    Redirects,
}

impl Export {
    fn kind(self) -> OutputKind {
        match self {
            Self::Vectors => OutputKind::Vectors,
            Self::Categories => OutputKind::Table(CATEGORIES_HEADER),
            Self::Links => OutputKind::Table(LINKS_HEADER),
            Self::Redirects => OutputKind::Table(REDIRECTS_HEADER),
        }
    }
}

/// Writes a part of `index` to `path`, by the rule of [`Destination`].
/// Tables are TSV with a header, and need no quoting, as titles hold no tabs.
pub fn export(index: &Index, what: Export, path: impl AsRef<Path>) -> Result<()> {
    let (rows, path) = (&index.store.tables, path.as_ref());
    Destination::check(path, what.kind(), &[])?.write(|out| {
        let titles = if what == Export::Vectors { vec![] } else { all(rows, &tables::PAGES)? };
        let title = |id: u32| titles.get(id as usize).map_or("", String::as_str);
        let written = match what {
            Export::Vectors => vectors(index.words("exporting vectors")?, out).at(path),
            Export::Categories => {
                writeln!(out, "{CATEGORIES_HEADER}").at(path)?;
                let tree = all(rows, &tables::CATEGORY_TREE)?;
                let mut members = |kind: &str, member: &str, categories: &[u32]| {
                    let mut categories = categories.iter().filter_map(|&id| tree.get(id as usize));
                    categories
                        .try_for_each(|(category, depth, _)| writeln!(out, "{kind}\t{member}\t{category}\t{depth}"))
                        .at(path)
                };
                tree.iter().try_for_each(|(category, _, parents)| members("category", category, parents))?;
                rows.rows(&tables::ARTICLE_CATEGORIES)?
                    .try_for_each(|row| row.and_then(|(id, own)| members("article", title(id), &own)))
            }
            Export::Links => {
                writeln!(out, "{LINKS_HEADER}").at(path)?;
                (0..index.info().articles).try_for_each(|id| {
                    let mut links = index.store.graph.links.get(id).iter();
                    links
                        .try_for_each(|link| {
                            writeln!(
                                out,
                                "{}\t{}\t{}\t{}",
                                title(id),
                                title(link.target),
                                link.count,
                                link.abstract_count
                            )
                        })
                        .at(path)
                })
            }
            Export::Redirects => {
                writeln!(out, "{REDIRECTS_HEADER}").at(path)?;
                rows.rows(&tables::REDIRECTS)?.try_for_each(|row| {
                    let (id, redirects) = row?;
                    redirects.iter().try_for_each(|redirect| writeln!(out, "{redirect}\t{}", title(id))).at(path)
                })
            }
        };
        written.and_then(|()| index.check())
    })
}

/// The rows of a table that has one for every id.
fn all<Row: serde::de::DeserializeOwned>(rows: &Tables, table: &Table<Row>) -> Result<Vec<Row>> {
    rows.rows(table)?.map(|row| Ok(row?.1)).collect()
}

fn vectors(words: &store::Words, out: &mut dyn std::io::Write) -> std::io::Result<()> {
    let all = || (0..words.corpus.words).filter_map(|word| Some((words.spelling(word), words.vectors.get(word)?)));
    writeln!(out, "{} {}", all().count(), words.corpus.dimensions)?;
    let line = |(word, vector): (&str, learn::dense::Packed)| {
        let mut line = word.replace(char::is_whitespace, "_");
        vector.unpacked().iter().for_each(|value| _ = write!(line, " {}", (value * 1e5).round() / 1e5));
        line + "\n"
    };
    let all: Vec<_> = all().collect();
    all.chunks(4096)
        .try_for_each(|part| out.write_all(part.par_iter().cloned().map(line).collect::<String>().as_bytes()))
}
