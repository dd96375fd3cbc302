//! The SQL dumps that go with the generated XML, in today's columns.

use std::collections::{BTreeSet, HashMap};
use std::io::{self, Write};

use rand::{RngExt, SeedableRng};

use crate::text::hidden_name;
use crate::wiki::Wiki;
use crate::words::{Rng, zipf};

pub const NAMES: [&str; 3] = ["categorylinks", "linktarget", "page_props"];
const CATEGORYLINKS: &str = "cl_from cl_sortkey cl_timestamp cl_sortkey_prefix cl_type cl_collation_id cl_target_id";
const LINKTARGET: &str = "lt_id lt_namespace lt_title";
const PAGE_PROPS: &str = "pp_page pp_propname pp_value pp_sortkey";

const ARTICLE: u8 = 0;
const FILE: u8 = 6;
const CATEGORY: u8 = 14;

/// These two bring `categorylinks` to zhwiki's 27 million rows at 1.56 million articles. Templates put articles
/// into tracking categories, and talk pages, which the XML lacks, into those of projects.
const TRACKING_PER_ARTICLE: usize = 6;
const PROJECTS_PER_TALK_PAGE: usize = 7;
/// MariaDB starts a new statement after about a megabyte.
const ROWS_PER_STATEMENT: usize = 10_000;

/// A page as it went into the XML.
pub struct Page<'a> {
    pub id: usize,
    pub namespace: u8,
    pub title: &'a str,
    pub text: &'a str,
    pub is_redirect: bool,
}

pub struct Tables<'a, Out> {
    wiki: &'a Wiki,
    /// Its own, so that the XML is the same with and without tables.
    rng: Rng,
    categorylinks: Table<Out>,
    linktarget: Table<Out>,
    page_props: Table<Out>,
    category_targets: HashMap<String, usize>,
    last_page: usize,
}

impl<'a, Out: Write> Tables<'a, Out> {
    /// `outs` are in the order of [`NAMES`].
    pub fn new(wiki: &'a Wiki, seed: u64, outs: [Out; 3]) -> io::Result<Self> {
        let [categorylinks, linktarget, page_props] = outs;
        Ok(Self {
            wiki,
            rng: Rng::seed_from_u64(seed),
            categorylinks: Table::new(categorylinks, "categorylinks", CATEGORYLINKS)?,
            linktarget: Table::new(linktarget, "linktarget", LINKTARGET)?,
            page_props: Table::new(page_props, "page_props", PAGE_PROPS)?,
            category_targets: HashMap::new(),
            last_page: 0,
        })
    }

    pub fn add(&mut self, page: &Page) -> io::Result<()> {
        let id = page.id;
        self.last_page = id;
        let links = page.text.split("[[Category:").skip(1);
        let mut categories: BTreeSet<String> = links.filter_map(|link| Some(link.split_once("]]")?.0.into())).collect();
        if page.namespace == ARTICLE && !page.is_redirect {
            let first = zipf(&mut self.rng, self.wiki.topics, 1.0);
            let tracking = first..first + TRACKING_PER_ARTICLE;
            categories.extend(tracking.map(|number| hidden_name(number % self.wiki.topics)));
            self.page_props.row(&format!("{id},'wikibase_item','Q{id}',NULL"))?;
        }
        let kind = match page.namespace {
            CATEGORY => "subcat",
            FILE => "file",
            _ => "page",
        };
        for category in categories {
            self.add_member(id, page.title, kind, category)?;
        }

        if page.namespace == ARTICLE && page.text.contains("{{disambig}}") {
            self.page_props.row(&format!("{id},'disambiguation','',NULL"))?;
        }
        if page.namespace == CATEGORY && (page.text.contains("__HIDDENCAT__") || page.text.contains("{{隐藏分类}}"))
        {
            self.page_props.row(&format!("{id},'hiddencat','',NULL"))?;
        }
        Ok(())
    }

    /// Adds the rows that belong to no page of the XML, and ends the files.
    pub fn finish(mut self) -> io::Result<()> {
        let wiki = self.wiki;
        for (id, title) in (self.last_page + 1..).zip(&wiki.titles[..wiki.articles]) {
            let first = zipf(&mut self.rng, wiki.topics, 1.0);
            for project in first..first + PROJECTS_PER_TALK_PAGE {
                self.add_member(id, title, "page", format!("第{project}专题条目"))?;
            }
        }
        for (target, title) in (self.category_targets.len() + 1..).zip(&wiki.titles) {
            self.linktarget.row(&format!("{target},{ARTICLE},{}", quoted(title)))?;
        }
        self.categorylinks.finish()?;
        self.linktarget.finish()?;
        self.page_props.finish()
    }

    fn add_member(&mut self, page: usize, title: &str, kind: &str, category: String) -> io::Result<()> {
        let target = self.target(category)?;
        let sort_key = quoted(&title.to_uppercase());
        let year = self.rng.random_range(2010..2026);
        let minute = self.rng.random_range(0..60);
        self.categorylinks.row(&format!("{page},{sort_key},'{year}-06-01 12:{minute:02}:00','','{kind}',1,{target}"))
    }

    /// The id of a category in `linktarget`, where it is added when it first comes up.
    fn target(&mut self, category: String) -> io::Result<usize> {
        if let Some(&target) = self.category_targets.get(&category) {
            return Ok(target);
        }
        let target = self.category_targets.len() + 1;
        self.linktarget.row(&format!("{target},{CATEGORY},{}", quoted(&category)))?;
        self.category_targets.insert(category, target);
        Ok(target)
    }
}

fn quoted(title: &str) -> String {
    format!("'{}'", title.replace('\\', r"\\").replace('\'', r"\'").replace(' ', "_"))
}

/// The dump of one table.
struct Table<Out> {
    out: Out,
    name: &'static str,
    rows: usize,
}

impl<Out: Write> Table<Out> {
    fn new(mut out: Out, name: &'static str, columns: &str) -> io::Result<Self> {
        writeln!(out, "-- MariaDB dump 10.19\n--\n-- Host: localhost    Database: zhwiki\n")?;
        let columns: Vec<String> = columns.split(' ').map(|column| format!("  `{column}` varbinary(255)")).collect();
        writeln!(out, "CREATE TABLE `{name}` (\n{}\n);", columns.join(",\n"))?;
        Ok(Self { out, name, rows: 0 })
    }

    fn row(&mut self, values: &str) -> io::Result<()> {
        if self.rows.is_multiple_of(ROWS_PER_STATEMENT) {
            self.end_statement()?;
            write!(self.out, "INSERT INTO `{}` VALUES ({values})", self.name)?;
        } else {
            write!(self.out, ",({values})")?;
        }
        self.rows += 1;
        Ok(())
    }

    fn end_statement(&mut self) -> io::Result<()> {
        if self.rows > 0 {
            writeln!(self.out, ";")?;
        }
        Ok(())
    }

    fn finish(mut self) -> io::Result<()> {
        self.end_statement()?;
        writeln!(self.out, "-- Dump completed")?;
        self.out.flush()
    }
}
