//! The one pass over the dump. Titles and categories stay in memory; links go to disk.

use std::path::{Path, PathBuf};

use base::Result;
use serde::{Deserialize, Serialize};
use text::Language;

use super::Options;
use super::rows::{Rows, Sql};
use crate::dump::{self, Label, Page, Skipped};
use crate::spill::{self, Spill};
use crate::strings::Strings;
use crate::template_graph::TemplateGraph;
use crate::wikitext::{self, ARTICLE, CATEGORY, Place, Site, TEMPLATE};
use crate::words::{TextsBatch, TextsWriter};

/// Longer link texts are descriptions, not names.
const MAX_ANCHOR_BYTES: usize = 80;

/// What stays in memory of a page of the article or the category namespace.
pub struct Head {
    /// Its id among the titles of its namespace.
    pub title: u32,
    pub id: u64,
    revision: u64,
    pub redirect: Option<Redirect>,
    /// Whether it holds `__DISAMBIG__` or, as a category, `__HIDDENCAT__`.
    pub has_switch: bool,
    /// Ids among the category titles.
    pub categories: Box<[u32]>,
    /// The templates that it uses, if it is a category. An article's are in its [`Body`].
    pub templates: Box<[u64]>,
}

pub struct Redirect {
    /// `None` if it leaves the namespace.
    pub target: Option<Box<str>>,
    pub section: bool,
    /// Whether the dump marks it, or only its text says so.
    marked: bool,
}

/// The pages of one namespace.
#[derive(Default)]
pub struct Namespace {
    /// For categories this includes those that are used but have no page.
    pub titles: Strings,
    /// In the order of the dump.
    pub heads: Vec<Head>,
}

impl Namespace {
    /// For each title, its position in `heads` or `NONE`. Of a page that comes twice, the later revision counts.
    pub fn latest(&self) -> Vec<u32> {
        let mut latest = vec![store::NONE; self.titles.len()];
        for (head, position) in self.heads.iter().zip(0..) {
            let slot = &mut latest[head.title as usize];
            let earlier = self.heads.get(*slot as usize);
            if earlier.is_none_or(|earlier| (earlier.revision, earlier.id) <= (head.revision, head.id)) {
                *slot = position;
            }
        }
        latest
    }
}

/// What is spilled for each page of the article namespace.
#[derive(Default, Serialize, Deserialize)]
pub struct Body<'a> {
    #[serde(borrow)]
    pub links: Vec<BodyLink<'a>>,
    pub abstract_links: usize,
    pub templates: Vec<u64>,
}

#[derive(Serialize, Deserialize)]
pub struct BodyLink<'a> {
    pub target: &'a str,
    /// The link's label as folded plain text. It is `None` without a label, and empty if the label is too long for a
    /// name.
    pub anchor: Option<&'a str>,
    /// Whether it starts an item of a list, which is how a disambiguation page lists a sense.
    pub leads_item: bool,
}

pub struct Gathered {
    pub language: Language,
    pub skipped: Skipped,
    pub articles: Namespace,
    pub categories: Namespace,
    pub templates: TemplateGraph,
    pub sql: Sql,
    /// A [`Body`] for each of `articles.heads`.
    pub bodies: Spill,
    /// The position in `articles.heads` at which each chunk of bodies starts.
    pub chunk_starts: Vec<usize>,
}

/// A page as a worker read it. Its title and categories get their ids later, on one thread.
struct PendingHead {
    namespace: i32,
    title: String,
    categories: Vec<String>,
    head: Head,
}

#[derive(Default)]
struct Batch {
    heads: Vec<PendingHead>,
    bodies: Vec<u8>,
    texts: TextsBatch,
    templates: TemplateGraph,
}

/// With `texts`, the text of each of `articles.heads` is written there.
pub fn gather(
    dumps: &[PathBuf],
    scratch: &Path,
    mut texts: Option<&mut TextsWriter>,
    options: &Options,
) -> Result<Gathered> {
    let with_text = texts.is_some();
    let mut articles = Namespace::default();
    let mut categories = Namespace::default();
    let mut templates = TemplateGraph::default();
    let mut bodies = Spill::new(scratch)?;
    let mut chunk_starts = vec![];
    let take = |batch: Batch| {
        chunk_starts.push(articles.heads.len());
        for pending in batch.heads {
            let mut category_ids = Vec::with_capacity(pending.categories.len());
            for name in &pending.categories {
                category_ids.push(categories.titles.add(name));
            }
            let pages = if pending.namespace == ARTICLE { &mut articles } else { &mut categories };
            let title = pages.titles.add(&pending.title);
            pages.heads.push(Head { title, categories: category_ids.into(), ..pending.head });
        }
        templates.append(batch.templates);
        if let Some(texts) = &mut texts {
            texts.push(batch.texts)?;
        }
        bodies.push(&batch.bodies)
    };
    let mut rows = Rows::default();
    let add = |batch: &mut Batch, site: &Site, page: &Page| batch.add(site, page, with_text);
    let check = |labels: &[Label]| dump::check_set(labels, options.partial);
    let mut add_row = |path: &Path, fact: dump::Fact| rows.add(path, fact);
    let (language, skipped) = dump::read(dumps, &options.progress, check, add, take, &mut add_row)?;
    if !options.partial {
        rows.check_against(&categories)?;
    }
    drop_unmarked_redirects(&mut articles.heads);
    let sql = rows.finish(&mut categories.titles)?;
    Ok(Gathered { language, skipped, articles, categories, templates, sql, bodies, chunk_starts })
}

/// MediaWiki's own marks are the authority on redirects. Only a dump without any is judged by its text.
fn drop_unmarked_redirects(heads: &mut [Head]) {
    let is_marked = |head: &Head| head.redirect.as_ref().is_some_and(|redirect| redirect.marked);
    if !heads.iter().any(is_marked) {
        return;
    }
    for head in heads {
        if !is_marked(head) {
            head.redirect = None;
        }
    }
}

impl Batch {
    fn add(&mut self, site: &Site, page: &Page, with_text: bool) {
        let namespace = page.namespace;
        if namespace == TEMPLATE {
            self.templates.add(site, page);
        }
        if namespace != ARTICLE && namespace != CATEGORY {
            return;
        }
        let mut scanned = page.scan(site);
        let redirect = scanned.redirect.take().map(|title| Redirect {
            target: (title.place == Place::Namespace(namespace)).then(|| title.name.into()),
            section: title.section,
            marked: page.redirect.is_some(),
        });
        let mut head = Head {
            title: store::NONE,
            id: page.id,
            revision: page.revision.as_ref().map_or(0, |revision| revision.id),
            redirect,
            has_switch: if namespace == ARTICLE { scanned.disambiguation } else { scanned.hidden },
            categories: Box::default(),
            templates: Box::default(),
        };
        if namespace == ARTICLE {
            if page.redirect.is_some() {
                spill::append(&mut self.bodies, &Body::default());
            } else {
                self.add_body(site, &scanned);
            }
            if with_text {
                let (_abstract, text) = if head.redirect.is_none() { scanned.text() } else { Default::default() };
                self.texts.add(&site.folder.fold(&page.title), &site.folder.fold(&text));
            }
        } else {
            head.templates = scanned.templates.into();
            if let (None, Some(name)) = (&head.redirect, scanned.category_redirect) {
                head.redirect = Some(Redirect { target: Some(name.into()), section: false, marked: false });
            }
        }
        self.heads.push(PendingHead { namespace, title: page.name().into(), categories: scanned.categories, head });
    }

    fn add_body(&mut self, site: &Site, article: &wikitext::Scanned) {
        let anchor = |label: &String| {
            if label.len() > MAX_ANCHOR_BYTES {
                return String::new();
            }
            store::name_key(&site.folder, &wikitext::prose(label))
        };
        let anchors: Vec<Option<String>> = article.links.iter().map(|link| link.label.as_ref().map(anchor)).collect();
        let links = article.links.iter().zip(&anchors);
        let links = links.map(|(link, anchor)| BodyLink {
            target: &link.target,
            anchor: anchor.as_deref(),
            leads_item: link.leads_item,
        });
        let body = Body {
            links: links.collect(),
            abstract_links: article.abstract_links,
            templates: article.templates.clone(),
        };
        spill::append(&mut self.bodies, &body);
    }
}
