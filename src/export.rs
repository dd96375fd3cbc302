//! Writes parts of an index to files that other programs read.

use std::{io::Write, path::Path};

use base::At;
use files::{Destination, OutputKind};
use learn::Quantised;
use query::reading::Lexicon;
use rayon::prelude::*;
use serde::de::DeserializeOwned;
use store::tables::{self, Table};
use store::{Link, Store};

use crate::{Index, Result};

const CATEGORIES_HEADER: &str = "kind\ttitle\tcategory\tdepth";
const LINKS_HEADER: &str = "source\ttarget\tcount\tabstract_count";
const REDIRECTS_HEADER: &str = "redirect\ttarget";
const SYNONYMS_HEADER: &str = "# The names of Wikipedia's articles, exported by wikirel";
/// So many vectors are formatted together, in parallel.
const VECTORS_AT_A_TIME: usize = 4096;
/// Vectors are written with five decimals.
const ROUNDING: f32 = 1e5;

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
    /// A line for each article with several true names, in the format of Solr and Elasticsearch.
    Synonyms,
}

impl Export {
    fn kind(self) -> OutputKind {
        match self {
            Self::Vectors => OutputKind::Vectors,
            Self::Categories => OutputKind::Table(CATEGORIES_HEADER),
            Self::Links => OutputKind::Table(LINKS_HEADER),
            Self::Redirects => OutputKind::Table(REDIRECTS_HEADER),
            Self::Synonyms => OutputKind::Synonyms(SYNONYMS_HEADER),
        }
    }
}

/// Writes a part of `index` to `path`, by the rule of [`Destination`].
/// Tables are TSV with a header, and need no quoting, as titles hold no tabs.
pub fn export(index: &Index, what: Export, path: impl AsRef<Path>) -> Result<()> {
    let path = path.as_ref();
    Destination::check(path, what.kind(), &[])?.write(|out| {
        let mut exporter = Exporter { store: Lexicon::of(index).store(), out, path };
        match what {
            Export::Vectors => exporter.vectors()?,
            Export::Categories => exporter.categories()?,
            Export::Links => exporter.links()?,
            Export::Redirects => exporter.redirects()?,
            Export::Synonyms => exporter.synonyms(index)?,
        }
        index.check()
    })
}

struct Exporter<'a> {
    store: &'a Store,
    out: &'a mut dyn Write,
    path: &'a Path,
}

/// The title of each page, by its id.
struct Titles(Vec<String>);

impl Titles {
    fn of(&self, page: u32) -> &str {
        self.0.get(page as usize).map_or("", String::as_str)
    }
}

impl Exporter<'_> {
    fn line(&mut self, line: impl std::fmt::Display) -> Result<()> {
        writeln!(self.out, "{line}").at(self.path)
    }

    /// The rows of a table that has one for every id.
    fn all<Row: DeserializeOwned>(&self, table: &Table<Row>) -> Result<Vec<Row>> {
        self.store.tables.rows(table)?.map(|row| row.map(|(_id, row)| row)).collect()
    }

    fn categories(&mut self) -> Result<()> {
        let store = self.store;
        let titles = Titles(self.all(&tables::PAGES)?);
        let tree = self.all(&tables::CATEGORY_TREE)?;
        self.line(CATEGORIES_HEADER)?;
        let mut write_member = |kind: &str, member: &str, categories: &[u32]| -> Result<()> {
            for (category, depth, _parents) in categories.iter().filter_map(|&id| tree.get(id as usize)) {
                self.line(format_args!("{kind}\t{member}\t{category}\t{depth}"))?;
            }
            Ok(())
        };
        for (category, _depth, parents) in &tree {
            write_member("category", category, parents)?;
        }
        for row in store.tables.rows(&tables::ARTICLE_CATEGORIES)? {
            let (article, categories) = row?;
            write_member("article", titles.of(article), &categories)?;
        }
        Ok(())
    }

    fn links(&mut self) -> Result<()> {
        let titles = Titles(self.all(&tables::PAGES)?);
        self.line(LINKS_HEADER)?;
        for article in 0..self.store.info.articles {
            for &Link { target, count, abstract_count } in self.store.graph.links.get(article) {
                self.line(format_args!("{}\t{}\t{count}\t{abstract_count}", titles.of(article), titles.of(target)))?;
            }
        }
        Ok(())
    }

    fn redirects(&mut self) -> Result<()> {
        let titles = Titles(self.all(&tables::PAGES)?);
        self.line(REDIRECTS_HEADER)?;
        for row in self.store.tables.rows(&tables::REDIRECTS)? {
            let (target, redirects) = row?;
            for redirect in redirects {
                self.line(format_args!("{redirect}\t{}", titles.of(target)))?;
            }
        }
        Ok(())
    }

    fn synonyms(&mut self, index: &Index) -> Result<()> {
        self.line(SYNONYMS_HEADER)?;
        query::name_groups(index, |names| text::synonyms_line(names).map_or(Ok(()), |line| self.line(line)))
    }

    fn vectors(&mut self) -> Result<()> {
        let words = self.store.require_words("exporting vectors")?;
        let with_vector = |word| Some((words.spelling(word), words.vectors.get(word)?));
        let all: Vec<(&str, Quantised)> = (0..words.corpus.words).filter_map(with_vector).collect();
        self.line(format_args!("{} {}", all.len(), words.corpus.dimensions))?;
        for some in all.chunks(VECTORS_AT_A_TIME) {
            let lines: Vec<String> = some.par_iter().map(|(word, vector)| vector_line(word, vector)).collect();
            self.line(lines.join("\n"))?;
        }
        Ok(())
    }
}

fn vector_line(word: &str, vector: &Quantised) -> String {
    use std::fmt::Write;
    let mut line = word.replace(char::is_whitespace, "_");
    for value in vector.to_floats() {
        write!(line, " {}", (value * ROUNDING).round() / ROUNDING).expect("a string takes any text");
    }
    line
}
