//! The second pass: resolves the spilled links, and finds disambiguation pages and anchor texts.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use base::{Progress, Result};
use foldhash::HashMap;
use rayon::prelude::*;
use store::{Link, ListsBuilder, NONE};
use text::Folder;

use super::articles::Articles;
use super::gather::{Body, BodyLink, Gathered};
use super::resolve::End;
use crate::dump::{map_ahead, with_workers};
use crate::spill;
use crate::strings::{Strings, distinct, positions, stable_hash};
use crate::template_graph::TemplateSet;

/// The links of the whole wiki.
pub struct Links {
    /// By article.
    pub is_disambiguation: Vec<bool>,
    pub links: ListsBuilder<Link>,
    pub senses: ListsBuilder<u32>,
    /// The titles of targets without a page, which are numbered after the articles.
    pub missing: Vec<Box<str>>,
    /// The redirects to each article or missing target, as title ids.
    pub redirects: ListsBuilder<u32>,
}

impl Links {
    /// The disambiguation pages that list no article.
    pub fn empty_disambiguations(&self) -> Vec<u32> {
        let is_empty = |&article: &u32| self.is_disambiguation[article as usize] && self.senses.get(article).is_empty();
        (0..self.is_disambiguation.len() as u32).filter(is_empty).collect()
    }
}

/// The texts of links. Each use counts once an article.
#[derive(Default)]
pub struct Anchors {
    /// How many articles link by each title id, without a label.
    pub by_title: Vec<u32>,
    pub labels: Strings,
    /// A label and the article that it leads to.
    pub uses: Vec<(u32, u32)>,
}

/// An article's id; or, with [`MISSING_BIT`] set, the hash of a missing page's title in Simplified script.
type Target = u64;

const MISSING_BIT: Target = 1 << 63;

fn missing_target(folder: &Folder, title: &str) -> Target {
    stable_hash(&folder.simplify(title)) | MISSING_BIT
}

pub fn resolve(dump: &Gathered, articles: &Articles, folder: &Folder, progress: &Progress) -> Result<(Links, Anchors)> {
    let stage = progress.stage("Resolving links", articles.len())?;
    let worker = Worker {
        dump,
        articles,
        folder,
        disambiguating: dump.templates.disambiguating(),
        uses_by_title: dump.articles.titles.ids().map(|_| AtomicU32::new(0)).collect(),
    };
    let resolve_chunk = |number: usize| worker.resolve_chunk(number);

    let mut collector = Collector::new(articles.len());
    let mut anchors = Anchors::default();
    with_workers(|workers| -> Result<()> {
        for chunk in map_ahead(workers, 0..dump.bodies.len(), &resolve_chunk) {
            let chunk = chunk?;
            stage.advance(chunk.articles.len())?;
            for (label, article) in spill::records(&chunk.labels) {
                let label = anchors.labels.add(label);
                anchors.uses.push((label, article));
            }
            collector.add(chunk);
        }
        Ok(())
    })?;
    anchors.by_title = worker.uses_by_title.into_iter().map(AtomicU32::into_inner).collect();
    Ok((collector.finish(articles, folder), anchors))
}

/// One chunk's articles, with missing targets and labels that have no ids yet.
#[derive(Default)]
struct Chunk {
    articles: Vec<ResolvedArticle>,
    /// Spilled records of a missing target and its title.
    missing: Vec<u8>,
    /// Spilled records of a label and the article that it leads to.
    labels: Vec<u8>,
}

struct ResolvedArticle {
    id: u32,
    is_disambiguation: bool,
    /// Sorted by target.
    links: Vec<CountedLink>,
    senses: Vec<u32>,
}

struct CountedLink {
    target: Target,
    count: u16,
    abstract_count: u16,
}

/// What the threads that resolve chunks share.
struct Worker<'a> {
    dump: &'a Gathered,
    articles: &'a Articles<'a>,
    folder: &'a Folder,
    disambiguating: TemplateSet,
    /// This becomes [`Anchors::by_title`].
    uses_by_title: Vec<AtomicU32>,
}

impl Worker<'_> {
    fn resolve_chunk(&self, number: usize) -> Result<Chunk> {
        let bytes = self.dump.bodies.read(number)?;
        let mut chunk = Chunk::default();
        for (body, position) in spill::records::<Body>(&bytes).zip(self.dump.chunk_starts[number]..) {
            if let Some(article) = self.articles.at(position) {
                self.resolve_article(article, &body, &mut chunk);
            }
        }
        Ok(chunk)
    }

    fn resolve_article(&self, article: u32, body: &Body, chunk: &mut Chunk) {
        let is_disambiguation = self.is_disambiguation(article, body);
        let mut targets = vec![];
        let mut senses = vec![];
        let mut unlabelled = vec![];
        let mut labelled = vec![];
        for (position, link) in body.links.iter().enumerate() {
            let is_in_abstract = position < body.abstract_links;
            let title = self.articles.resolver.find(link.target);
            let Some(title) = title.filter(|&title| self.articles.leads_to[title as usize] != NONE) else {
                let name = self.missing_name(link, title);
                let target = missing_target(self.folder, name);
                spill::append(&mut chunk.missing, &(target, name));
                targets.push((target, is_in_abstract));
                continue;
            };
            let target = self.articles.leads_to[title as usize];
            targets.push((Target::from(target), is_in_abstract));
            if is_disambiguation && link.leads_item {
                senses.push(target);
            }
            match link.anchor {
                None => unlabelled.push(title),
                Some("") => {}
                Some(label) => labelled.push((target, label)),
            }
        }

        for title in distinct(unlabelled) {
            self.uses_by_title[title as usize].fetch_add(1, Relaxed);
        }
        for (target, label) in distinct(labelled) {
            spill::append(&mut chunk.labels, &(label, target));
        }
        let links = count_links(targets);
        chunk.articles.push(ResolvedArticle { id: article, is_disambiguation, links, senses: distinct(senses) });
    }

    fn is_disambiguation(&self, article: u32, body: &Body) -> bool {
        let head = self.articles.head(article);
        match &self.dump.sql.properties {
            Some(properties) => properties.disambiguations.contains(&head.id),
            None => head.has_switch || self.disambiguating.has_any(&body.templates),
        }
    }

    /// The title at which a link that reaches no article ends. `redirect` is the page that it names, if there is one.
    fn missing_name<'a>(&'a self, link: &BodyLink<'a>, redirect: Option<u32>) -> &'a str {
        match redirect.map(|title| self.articles.resolver.follow(title)) {
            Some(End::Missing(name)) => name,
            _ => link.target,
        }
    }
}

/// Merges the links to each target. Each comes with whether it stands in the abstract.
fn count_links(mut targets: Vec<(Target, bool)>) -> Vec<CountedLink> {
    targets.sort_unstable();
    let saturate = |count: usize| u16::try_from(count).unwrap_or(u16::MAX);
    let merge = |repeats: &[(Target, bool)]| {
        let (target, _) = repeats[0];
        let in_abstract = repeats.iter().filter(|&&(_, is_in_abstract)| is_in_abstract).count();
        CountedLink { target, count: saturate(repeats.len()), abstract_count: saturate(in_abstract) }
    };
    targets.chunk_by(|(a, _), (b, _)| a == b).map(merge).collect()
}

/// The missing targets, numbered as they arrive.
#[derive(Default)]
struct Missing {
    ids: HashMap<Target, u32>,
    targets: Vec<Target>,
    titles: Vec<Box<str>>,
}

impl Missing {
    fn add(&mut self, target: Target, title: &str) -> u32 {
        let next_id = self.titles.len() as u32;
        let id = *self.ids.entry(target).or_insert(next_id);
        if id == next_id {
            self.targets.push(target);
            self.titles.push(title.into());
        } else if title < &*self.titles[id as usize] {
            // The least spelling stays, so that the order of the dump does not matter.
            self.titles[id as usize] = title.into();
        }
        id
    }
}

/// Joins the chunks in the order of the dump. Until the end, missing targets have provisional ids after the articles'.
struct Collector {
    article_count: u32,
    missing: Missing,
    /// The article of each list in `links`.
    sources: Vec<u32>,
    links: ListsBuilder<Link>,
    is_disambiguation: Vec<bool>,
    /// A disambiguation page and an article that it lists.
    senses: Vec<(u32, u32)>,
}

impl Collector {
    fn new(articles: usize) -> Self {
        Self {
            article_count: articles as u32,
            missing: Missing::default(),
            sources: vec![],
            links: ListsBuilder::default(),
            is_disambiguation: vec![false; articles],
            senses: vec![],
        }
    }

    fn add(&mut self, chunk: Chunk) {
        for (target, title) in spill::records(&chunk.missing) {
            self.missing.add(target, title);
        }
        let numbered = |CountedLink { target, count, abstract_count }| {
            let is_missing = target & MISSING_BIT != 0;
            let target = if is_missing { self.article_count + self.missing.ids[&target] } else { target as u32 };
            Link { target, count, abstract_count }
        };
        for article in chunk.articles {
            self.sources.push(article.id);
            self.links.push(article.links.into_iter().map(numbered));
            self.is_disambiguation[article.id as usize] = article.is_disambiguation;
            self.senses.extend(article.senses.into_iter().map(|sense| (article.id, sense)));
        }
    }

    fn finish(self, articles: &Articles, folder: &Folder) -> Links {
        let Self { article_count, mut missing, sources, links, is_disambiguation, mut senses } = self;
        let mut redirects = vec![];
        for title in articles.redirects() {
            let mut target = articles.leads_to[title as usize];
            if target == NONE {
                let End::Missing(name) = articles.resolver.follow(title) else {
                    unreachable!("a redirect to a page leads to an article")
                };
                target = article_count + missing.add(missing_target(folder, name), name);
            }
            redirects.push((target, title));
        }

        // Each list is sorted by the hashes of its missing targets, so numbering them by hash keeps it sorted by id.
        let mut order: Vec<u32> = (0..missing.targets.len() as u32).collect();
        order.par_sort_unstable_by_key(|&id| missing.targets[id as usize]);
        let ranks = positions(&order, order.len());
        let final_id = |target: u32| match target.checked_sub(article_count) {
            Some(arrival) => article_count + ranks[arrival as usize],
            None => target,
        };
        let final_links = |list| links.get(list).iter().map(|&link| Link { target: final_id(link.target), ..link });
        let final_redirects = || redirects.iter().map(|&(target, title)| (final_id(target), title));

        let mut missing_titles = Vec::with_capacity(order.len());
        for &id in &order {
            missing_titles.push(std::mem::take(&mut missing.titles[id as usize]));
        }
        senses.retain(|&(_, sense)| !is_disambiguation[sense as usize]);
        Links {
            links: positions(&sources, articles.len()).into_iter().map(final_links).collect(),
            senses: ListsBuilder::grouped(articles.len(), || senses.iter().copied()),
            redirects: ListsBuilder::grouped(articles.len() + order.len(), final_redirects),
            missing: missing_titles,
            is_disambiguation,
        }
    }
}
