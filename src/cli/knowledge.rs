//! `page`, `category` and `synonyms`.

use std::{cmp::Reverse, collections::BTreeMap, fmt::Display};

use serde::Serialize;
use wikirel::service::{CategoryRequest, PageOrCategory, PageRequest, Request, Service, SynonymsRequest};
use wikirel::{OtherNames, Progress, Result};

use super::options::Knowledge;
use super::output::{Output, Record, details, listed, plain};

/// People see so many ancestors, of the thousand that an article may have.
const SHOWN_ANCESTORS: usize = 30;

#[derive(clap::Args)]
pub struct Page {
    /// A title, a redirect, or either in another script or case; or Category:NAME
    title: String,
    #[command(flatten)]
    knowledge: Knowledge,
    #[command(flatten)]
    output: Output,
}

impl Page {
    pub fn run(self) -> Result<()> {
        match self.knowledge.ask(PageRequest::new(self.title))? {
            PageOrCategory::Page(page) => self.output.print(&[page]),
            PageOrCategory::Category(category) => print_category(category, &self.output),
        }
    }
}

fn counted<Count: Copy + Ord + Display>(counts: &BTreeMap<String, Count>) -> String {
    let mut counts: Vec<_> = counts.iter().collect();
    counts.sort_by_key(|&(_, &count)| Reverse(count));
    listed(counts.iter().map(|(title, count)| format!("{title} ({count})")))
}

impl Record for wikirel::Page {
    const COLUMNS: &[&str] =
        &["title", "categories", "abstract_links", "links", "senses", "redirects", "in_links", "ancestors"];

    fn describe(&self) -> String {
        let categories =
            self.categories.iter().map(|category| format!("{} (depth {})", category.title, category.depth));
        let nearest = self.ancestors.iter().take(SHOWN_ANCESTORS);
        let ancestors = nearest.map(|ancestor| format!("{} ({})", ancestor.title, ancestor.distance));
        let further = (self.ancestors.len() > SHOWN_ANCESTORS).then(|| format!("… {} in all", self.ancestors.len()));
        plain(&self.title)
            + &details([
                ("senses", listed(&self.senses)),
                ("categories", listed(categories)),
                ("ancestors", listed(ancestors.chain(further))),
                ("abstract links", counted(&self.abstract_links)),
                ("links", counted(&self.links)),
                ("redirects", listed(&self.redirects)),
                ("in-links", self.in_links.to_string()),
                ("anchor texts", counted(&self.anchors)),
            ])
    }
}

#[derive(clap::Args)]
pub struct Category {
    /// Its name in any script or case, with or without Category:
    name: String,
    /// How many levels of subcategories the articles take in
    #[arg(long, value_name = "N", default_value_t = 0)]
    depth: u32,
    /// How many articles to skip
    #[arg(long, value_name = "N", default_value_t = 0)]
    offset: usize,
    /// The most articles to give [default: all]
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    #[command(flatten)]
    knowledge: Knowledge,
    #[command(flatten)]
    output: Output,
}

impl Category {
    pub fn run(self) -> Result<()> {
        let mut request = CategoryRequest::new(self.name);
        request.depth = self.depth;
        request.offset = self.offset;
        request.limit = self.limit;
        print_category(self.knowledge.ask(request)?, &self.output)
    }
}

/// A row of a category in a spreadsheet, where one cell could not hold all its articles.
#[derive(Serialize)]
struct Relative<'a> {
    category: &'a str,
    relation: &'static str,
    title: &'a str,
}

fn print_category(found: wikirel::Category, output: &Output) -> Result<()> {
    if !output.is_csv() {
        return output.print(&[found]);
    }
    let mut rows = vec![];
    for (relation, titles) in [("parent", &found.parents), ("child", &found.children), ("article", &found.articles)] {
        rows.extend(titles.iter().map(|title| Relative { category: &found.title, relation, title }));
    }
    output.print(&rows)
}

impl Record for Relative<'_> {
    const COLUMNS: &'static [&'static str] = &["category", "relation", "title"];

    fn describe(&self) -> String {
        format!("{}\t{}", self.relation, plain(self.title))
    }
}

impl Record for wikirel::Category {
    const COLUMNS: &[&str] = &["title", "depth", "parents", "children", "articles"];

    fn describe(&self) -> String {
        let count = match self.articles.len() {
            shown if shown < self.total => format!("{shown} of {}", self.total),
            _ => self.total.to_string(),
        };
        let articles: String = self.articles.iter().map(|title| format!("\n    {}", plain(title))).collect();
        let facts = [
            ("depth", self.depth.to_string()),
            ("parents", listed(&self.parents)),
            ("children", listed(&self.children)),
            ("articles", count),
        ];
        format!("Category:{}{}{articles}", plain(&self.title), details(facts))
    }
}

#[derive(clap::Args)]
pub struct Synonyms {
    /// The words, in any script or case
    #[arg(value_name = "WORD", required = true)]
    words: Vec<String>,
    #[command(flatten)]
    knowledge: Knowledge,
    #[command(flatten)]
    output: Output,
}

impl Synonyms {
    pub fn run(self) -> Result<()> {
        let service = Service::from(self.knowledge.open()?);
        let answer = |word: &String| SynonymsRequest::new(word).answer(&service, &Progress::default());
        self.output.print(&self.words.iter().map(answer).collect::<Result<Vec<_>>>()?)
    }
}

impl Record for OtherNames {
    const COLUMNS: &[&str] = &["word", "synonyms"];

    fn describe(&self) -> String {
        let names = if self.synonyms.is_empty() { "(none)".into() } else { listed(&self.synonyms) };
        format!("{}\t{names}", plain(&self.word))
    }
}
