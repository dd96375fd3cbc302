//! Writes a synthetic dump with the proportions of Chinese Wikipedia, for benchmarks.

mod tables;
mod text;
mod wiki;
mod words;

use anyhow::{Context, Result};
use clap::Parser;
use flate2::{Compression, write::GzEncoder};
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use std::io::{self, BufWriter, Write};
use std::{cmp::Reverse, fs, num::NonZeroUsize, path::PathBuf};
use tables::Tables;
use text::{OLD_NAME, Writer, hidden_name, stub_name, template_name};
use wiki::Wiki;
use words::Rng;

/// Writes a synthetic Chinese Wikipedia dump to standard output, as plain XML.
#[derive(Parser)]
struct Args {
    /// How many articles; other pages scale with it (zhwiki has 1560000)
    #[arg(long, value_name = "N")]
    articles: NonZeroUsize,
    /// The same seed and titles give the same dump
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Draw titles from this file, one a line, before making any up
    #[arg(long, value_name = "FILE")]
    titles: Option<PathBuf>,
    /// Write titles to query here, as kind<TAB>title: article, hub or disambiguation
    #[arg(long, value_name = "FILE")]
    names: Option<PathBuf>,
    /// Also write the SQL dumps PREFIX-categorylinks.sql.gz, PREFIX-linktarget.sql.gz and PREFIX-page_props.sql.gz
    #[arg(long, value_name = "PREFIX")]
    sql: Option<String>,
}

const NAMESPACES: [(u8, &str); 6] =
    [(0, ""), (2, "User"), (4, "Wikipedia"), (6, "File"), (10, "Template"), (14, "Category")];

const HEADER: &str = r#"<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="zh">
  <siteinfo>
    <sitename>Wikipedia</sitename>
    <dbname>zhwiki</dbname>
    <generator>wikirel-generate</generator>
    <case>first-letter</case>
    <namespaces>"#;

/// Pages that others refer to by name.
const FIXED: [(u8, &str, &str); 4] = [
    (10, "Template:Disambig", "这是一个消歧义页。<includeonly>__DISAMBIG__</includeonly>"),
    (10, "Template:隐藏分类", "<includeonly>__HIDDENCAT__</includeonly>"),
    (10, "Template:分类重定向", "请使用[[:Category:{{{1}}}]]。"),
    (14, "Category:在世人物", "%c"),
];

#[derive(Clone, Copy)]
enum Kind {
    Article,
    Redirect,
    Category,
    MovedCategory,
    Births,
    Stubs,
    Hidden,
    Template,
    File,
    Project,
    Fixed,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let read = |path: PathBuf| fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()));
    let titles = args.titles.map(read).transpose()?.unwrap_or_default();
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut sql = args.sql.as_deref().map(create_tables).transpose()?;
    let sql_outs = sql.as_mut().map(|files| files.each_mut());
    let names =
        generate(args.articles.get(), args.seed, &titles, &mut out, sql_outs).context("cannot write the dump")?;
    for mut file in sql.into_iter().flatten() {
        file.get_mut().try_finish().context("cannot write the SQL dumps")?;
    }
    args.names
        .map_or(Ok(()), |path| fs::write(&path, names).with_context(|| format!("cannot write {}", path.display())))
}

fn create_tables(prefix: &str) -> Result<[BufWriter<GzEncoder<fs::File>>; 3]> {
    let [categorylinks, linktarget, page_props] = tables::NAMES.map(|table| -> Result<_> {
        let path = format!("{prefix}-{table}.sql.gz");
        let file = fs::File::create(&path).with_context(|| format!("cannot write {path}"))?;
        Ok(BufWriter::new(GzEncoder::new(file, Compression::default())))
    });
    Ok([categorylinks?, linktarget?, page_props?])
}

/// Writes the dump and returns the table for `--names`.
fn generate(
    articles: usize,
    seed: u64,
    titles: &str,
    out: &mut impl Write,
    sql: Option<[impl Write; 3]>,
) -> io::Result<String> {
    let mut rng = Rng::seed_from_u64(seed);
    let wiki = Wiki::new(articles, titles, &mut rng);
    let counts = [
        (Kind::Article, articles),
        (Kind::Redirect, wiki.redirects.len()),
        (Kind::Category, wiki.categories.len()),
        (Kind::MovedCategory, wiki.categories.len().div_ceil(100)),
        (Kind::Births, 126),
        (Kind::Stubs, wiki.topics.isqrt()),
        (Kind::Hidden, wiki.topics),
        (Kind::Template, wiki.templates),
        (Kind::File, articles / 20),
        (Kind::Project, articles / 4),
        (Kind::Fixed, FIXED.len()),
    ];
    let mut pages: Vec<_> = counts.into_iter().flat_map(|(kind, count)| (0..count).map(move |i| (kind, i))).collect();
    pages.shuffle(&mut rng);

    writeln!(out, "{HEADER}")?;
    for (key, name) in NAMESPACES {
        writeln!(out, r#"      <namespace key="{key}" case="first-letter">{name}</namespace>"#)?;
    }
    writeln!(out, "    </namespaces>\n  </siteinfo>")?;
    let mut writer = Writer { wiki: &wiki, rng, text: String::new(), topic: 0, in_links: vec![0; articles] };
    let mut senses = vec![0; articles];
    let mut tables = sql.map(|outs| Tables::new(&wiki, seed, outs)).transpose()?;
    for (id, &(kind, i)) in (1..).zip(&pages) {
        let (namespace, title) = compose(&mut writer, kind, i, &mut senses);
        let redirect = matches!(kind, Kind::Redirect).then(|| wiki.titles[wiki.redirects[i]].as_str());
        if let Some(tables) = &mut tables {
            let is_redirect = redirect.is_some();
            tables.add(&tables::Page { id, namespace, title: &title, text: &writer.text, is_redirect })?;
        }
        write_page(out, &mut writer, id, namespace, &title, redirect)?;
    }
    writeln!(out, "</mediawiki>")?;
    out.flush()?;
    if let Some(tables) = tables {
        tables.finish()?;
    }

    let (mut ambiguous, mut plain): (Vec<_>, Vec<_>) = (0..articles).partition(|&a| Wiki::is_disambiguation(a));
    let mut hubs = plain.clone();
    plain.shuffle(&mut writer.rng);
    hubs.sort_by_key(|&a| Reverse(writer.in_links[a]));
    ambiguous.sort_by_key(|&a| Reverse(senses[a]));
    let mut names = String::new();
    for (kind, list, most) in [("article", plain, 200_000), ("hub", hubs, 20), ("disambiguation", ambiguous, 20)] {
        names.extend(list.iter().take(most).flat_map(|&a| [kind, "\t", &wiki.titles[a], "\n"]));
    }
    Ok(names)
}

/// Leaves the text of the `i`th page of its kind in the writer, and returns its namespace and title.
fn compose(writer: &mut Writer, kind: Kind, i: usize, senses: &mut [usize]) -> (u8, String) {
    let wiki = writer.wiki;
    writer.text.clear();
    writer.topic = i % wiki.topics;
    let mut category = |patterns: &[&str], name: String| {
        writer.one_of(patterns);
        (14, format!("Category:{name}"))
    };
    match kind {
        Kind::Births => category(&["%c"], format!("{}年出生", 1900 + i)),
        Kind::Stubs => category(&["%c"], stub_name(i)),
        Kind::Hidden => category(&["__HIDDENCAT__\n%c", "{{隐藏分类}}\n%c"], hidden_name(i)),
        Kind::Category => {
            for parent in wiki.parents(i, &mut writer.rng) {
                writer.text.extend(["[[Category:", &wiki.categories[parent], "]]\n"]);
            }
            (14, format!("Category:{}", wiki.categories[i]))
        }
        Kind::MovedCategory => {
            let target = &wiki.categories[i * 100];
            writer.text.extend(["{{分类重定向|", target, "}}"]);
            (14, format!("Category:{target}{OLD_NAME}"))
        }
        Kind::Article => {
            if Wiki::is_disambiguation(i) {
                senses[i] = writer.disambiguation(&wiki.titles[i]);
            } else {
                writer.article(&wiki.titles[i]);
            }
            (0, wiki.titles[i].clone())
        }
        Kind::Redirect => {
            writer.text.extend(["#REDIRECT [[", &wiki.titles[wiki.redirects[i]]]);
            let section = writer.rng.random_bool(0.05);
            writer.fill(if section { "#%w]]" } else { "]]" });
            (0, wiki.titles[wiki.articles + i].clone())
        }
        Kind::Template => {
            writer.template();
            (10, format!("Template:{}", template_name(i)))
        }
        Kind::File => {
            writer.fill("== 摘要 ==\n{{Non-free use rationale\n%*i}}");
            (6, format!("File:{}.jpg", template_name(i)))
        }
        Kind::Project => {
            writer.discussion();
            (4, format!("Wikipedia:{}", template_name(i)))
        }
        Kind::Fixed => {
            let (namespace, title, pattern) = FIXED[i];
            writer.fill(pattern);
            (namespace, title.to_owned())
        }
    }
}

fn write_page(
    out: &mut impl Write,
    writer: &mut Writer,
    id: usize,
    namespace: u8,
    title: &str,
    redirect: Option<&str>,
) -> io::Result<()> {
    let (bytes, text) = (writer.text.len(), escape(&writer.text));
    let redirect = redirect.map(|to| format!("\n    <redirect title=\"{}\" />", escape(to))).unwrap_or_default();
    let (revision, user) = (writer.rng.random_range(1000..90_000_000), words::zipf(&mut writer.rng, 100_000, 1.0) + 1);
    let (parent, clock) = (writer.rng.random_range(1..revision), writer.rng.random_range(0..86_400));
    let mut fill = |pattern: &str| {
        writer.text.clear();
        writer.fill(pattern);
        writer.text.clone()
    };
    let (date, comment, sha1) = (fill("%r-%M-%D"), fill("/* %w */ %w"), fill(&"%x".repeat(31)));
    let (title, name) = (escape(title), String::from_iter(words::latin(user)));
    let (hour, minute, second) = (clock / 3600, clock / 60 % 60, clock % 60);
    writeln!(
        out,
        r#"  <page>
    <title>{title}</title>
    <ns>{namespace}</ns>
    <id>{id}</id>{redirect}
    <revision>
      <id>{revision}</id>
      <parentid>{parent}</parentid>
      <timestamp>{date}T{hour:02}:{minute:02}:{second:02}Z</timestamp>
      <contributor>
        <username>{name}</username>
        <id>{user}</id>
      </contributor>
      <comment>{comment}</comment>
      <origin>{revision}</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="{bytes}" sha1="{sha1}" xml:space="preserve">{text}</text>
      <sha1>{sha1}</sha1>
    </revision>
  </page>"#
    )
}

fn escape(text: &str) -> String {
    let (mut escaped, mut done) = (String::with_capacity(text.len() * 9 / 8), 0);
    for (at, byte) in text.bytes().enumerate() {
        let entity = match byte {
            b'&' => "&amp;",
            b'<' => "&lt;",
            b'>' => "&gt;",
            b'"' => "&quot;",
            _ => continue,
        };
        escaped.extend([&text[done..at], entity]);
        done = at + 1;
    }
    escaped + &text[done..]
}

#[cfg(test)]
mod tests {
    fn dump(articles: usize, seed: u64) -> (String, String) {
        let mut xml = Vec::new();
        let names = super::generate(articles, seed, "AT&T_Park\n", &mut xml, None::<[Vec<u8>; 3]>).unwrap();
        (String::from_utf8(xml).unwrap(), names)
    }

    #[test]
    fn the_seed_decides_the_bytes() {
        assert!(dump(50, 1) == dump(50, 1));
        assert!(dump(1, 1) != dump(1, 2));
    }

    #[test]
    fn the_tables_agree_with_the_xml_and_leave_it_unchanged() {
        let mut xml = Vec::new();
        let mut tables = [vec![], vec![], vec![]];
        super::generate(260, 1, "AT&T_Park\n", &mut xml, Some(tables.each_mut())).unwrap();
        assert!(xml == dump(260, 1).0.as_bytes());
        let [categorylinks, linktarget, page_props] = tables.map(|sql| String::from_utf8(sql).unwrap());
        assert_eq!(page_props.matches("'disambiguation'").count(), 4);
        assert_eq!(page_props.matches("'hiddencat'").count(), 1);
        assert!(categorylinks.contains("'subcat'") && linktarget.contains(",14,'頁面分類')"));
    }

    #[test]
    fn counts_follow_the_articles() {
        let (xml, names) = dump(260, 1);
        assert_eq!(xml.matches("<ns>0</ns>").count(), 260 + 240);
        assert_eq!(xml.matches("<redirect ").count(), 240);
        assert_eq!(xml.matches("{{disambig}}").count(), 4);
        assert_eq!(names.lines().count(), 256 + 20 + 4);
        assert!(xml.contains("<title>AT&amp;T Park</title>"));
    }
}
