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

/// A page of the article or the category namespace.
pub struct Head {
    /// Its id among the titles of its namespace.
    pub title: u32,
    pub id: u64,
    revision: u64,
    pub redirect: Option<Redirect>,
    /// Whether it holds `__DISAMBIG__` or, as a category, `__HIDDENCAT__`.
    pub switch: bool,
    /// Ids among the category titles.
    pub categories: Box<[u32]>,
    /// Those of a category. An article's are in its [`Body`].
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
    /// For each title, its place in `heads` or `NONE`. Of a page that comes twice, the later revision counts.
    pub fn latest(&self) -> Vec<u32> {
        let mut latest = vec![store::NONE; self.titles.len()];
        for (head, place) in self.heads.iter().zip(0..) {
            let slot = &mut latest[head.title as usize];
            if self.heads.get(*slot as usize).is_none_or(|old| (old.revision, old.id) <= (head.revision, head.id)) {
                *slot = place;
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
    /// Folded plain text, if it is not the target's; empty if it is no name.
    pub anchor: Option<&'a str>,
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
    /// The place in `articles.heads` at which each chunk of bodies starts.
    pub chunk_starts: Vec<usize>,
}

#[derive(Default)]
struct Batch {
    /// Each with its namespace, title and categories, which have no ids yet.
    heads: Vec<(i32, String, Vec<String>, Head)>,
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
    let (mut articles, mut categories) = (Namespace::default(), Namespace::default());
    let (mut templates, mut bodies, mut chunk_starts) = (TemplateGraph::default(), Spill::new(scratch)?, vec![]);
    let take = |batch: Batch| {
        chunk_starts.push(articles.heads.len());
        for (namespace, title, names, head) in batch.heads {
            let ids = names.iter().map(|name| categories.titles.add(name)).collect();
            let pages = if namespace == ARTICLE { &mut articles } else { &mut categories };
            pages.heads.push(Head { title: pages.titles.add(&title), categories: ids, ..head });
        }
        templates.append(batch.templates);
        texts.as_mut().map_or(Ok(()), |texts| texts.push(batch.texts))?;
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
    // MediaWiki's own marks are the authority. Only a dump without any is judged by its text.
    if articles.heads.iter().any(|head| head.redirect.as_ref().is_some_and(|redirect| redirect.marked)) {
        articles.heads.iter_mut().for_each(|head| _ = head.redirect.take_if(|redirect| !redirect.marked));
    }
    let sql = rows.finish(&mut categories.titles)?;
    Ok(Gathered { language, skipped, articles, categories, templates, sql, bodies, chunk_starts })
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
        let mut redirect = scanned.redirect.take().map(|title| Redirect {
            target: (title.place == Place::Namespace(namespace)).then(|| title.name.into()),
            section: title.section,
            marked: page.redirect.is_some(),
        });
        let (switch, templates) = if namespace == ARTICLE {
            self.add_body(site, page.redirect.is_none().then_some(&scanned));
            if with_text {
                let text = if redirect.is_none() { site.folder.fold(&scanned.text().1) } else { String::new() };
                self.texts.add(&site.folder.fold(&page.title), &text);
            }
            (scanned.disambiguation, vec![])
        } else {
            redirect = redirect.or(scanned.category_redirect.map(|name| Redirect {
                target: Some(name.into()),
                section: false,
                marked: false,
            }));
            (scanned.hidden, scanned.templates)
        };
        let revision = page.revision.as_ref().map_or(0, |revision| revision.id);
        let head = Head {
            title: 0,
            id: page.id,
            revision,
            redirect,
            switch,
            categories: [].into(),
            templates: templates.into(),
        };
        self.heads.push((namespace, page.name().into(), scanned.categories, head));
    }

    fn add_body(&mut self, site: &Site, article: Option<&wikitext::Scanned>) {
        let Some(article) = article else { return spill::append(&mut self.bodies, &Body::default()) };
        let anchor = |label: &String| match label.len() {
            ..=MAX_ANCHOR_BYTES => store::name_key(&site.folder, &wikitext::prose(label)),
            _ => String::new(),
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
