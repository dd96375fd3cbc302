//! The second pass: resolves the spilled links, and finds disambiguation pages and anchor texts.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use base::{Progress, Result};
use foldhash::HashMap;
use rayon::prelude::*;
use store::{Article, Link, ListsBuilder, NONE};
use text::Folder;

use super::articles::Articles;
use super::gather::{Body, Gathered};
use super::resolve::End;
use crate::dump::{map_ahead, with_workers};
use crate::spill;
use crate::strings::{Strings, distinct, places, stable_hash};

/// The links of the whole wiki.
pub struct Links {
    /// Without their depths.
    pub records: Vec<Article>,
    pub links: ListsBuilder<Link>,
    pub senses: ListsBuilder<u32>,
    /// The titles of targets without a page, which are numbered after the articles.
    pub missing: Vec<Box<str>>,
    /// The redirects to each article or missing target, as title ids.
    pub redirects: ListsBuilder<u32>,
    pub anchors: Anchors,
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

/// An article's id; or, with the top bit set, the hash of a missing page's title in Simplified script.
type Target = u64;

fn missing_target(folder: &Folder, title: &str) -> Target {
    stable_hash(&folder.simplify(title)) | 1 << 63
}

/// An article's id, its record, its links, and the senses that it lists.
type Resolved = (u32, Article, Vec<(Target, Link)>, Vec<u32>);

/// One chunk's articles, with targets and labels that have no ids yet.
#[derive(Default)]
struct Chunk {
    articles: Vec<Resolved>,
    /// Records of a missing target and its title, and of a label and its article.
    missing: Vec<u8>,
    labels: Vec<u8>,
}

/// The missing targets, numbered as they arrive.
#[derive(Default)]
struct Missing {
    ids: HashMap<Target, u32>,
    titles: Vec<(Target, Box<str>)>,
}

impl Missing {
    fn add(&mut self, target: Target, title: &str) -> u32 {
        let id = *self.ids.entry(target).or_insert(self.titles.len() as u32);
        match self.titles.get_mut(id as usize) {
            None => self.titles.push((target, title.into())),
            // Of two spellings, keep the same one whatever their order.
            Some((_, kept)) if title < &**kept => *kept = title.into(),
            Some(_) => {}
        }
        id
    }
}

pub fn resolve(dump: &Gathered, articles: &Articles, folder: &Folder, progress: &Progress) -> Result<Links> {
    let stage = progress.stage("Resolving links", articles.len())?;
    let disambiguating = dump.templates.disambiguating();
    let by_title: Vec<AtomicU32> = dump.articles.titles.ids().map(|_| AtomicU32::new(0)).collect();
    let resolve_chunk = |number: usize| -> Result<Chunk> {
        let (bytes, mut chunk) = (dump.bodies.read(number)?, Chunk::default());
        for (body, place) in spill::records::<Body>(&bytes).zip(dump.chunk_starts[number]..) {
            let Some(article) = articles.at(place) else { continue };
            let head = articles.head(article);
            let disambiguation = match &dump.sql.properties {
                Some((_, listed)) => listed.contains(&head.id),
                None => head.switch || disambiguating.has_any(&body.templates),
            };
            chunk.add(article, &body, disambiguation, articles, folder, &by_title);
        }
        Ok(chunk)
    };

    let count = articles.len() as u32;
    let (mut missing, mut anchors) = (Missing::default(), Anchors::default());
    let (mut records, mut senses) = (vec![Article::default(); articles.len()], vec![]);
    let (mut arrived, mut links) = (vec![], ListsBuilder::default());
    with_workers(|workers| {
        map_ahead(workers, 0..dump.bodies.len(), &resolve_chunk).try_for_each(|chunk| {
            let chunk = chunk?;
            spill::records(&chunk.missing).for_each(|(target, title)| _ = missing.add(target, title));
            anchors
                .uses
                .extend(spill::records(&chunk.labels).map(|(label, article)| (anchors.labels.add(label), article)));
            stage.advance(chunk.articles.len())?;
            for (article, record, targets, listed) in chunk.articles {
                let id = |target| u32::try_from(target).unwrap_or_else(|_| count + missing.ids[&target]);
                links.push(targets.into_iter().map(|(target, link)| Link { target: id(target), ..link }));
                arrived.push(article);
                records[article as usize] = record;
                senses.extend(listed.into_iter().map(|sense| (article, sense)));
            }
            Ok(())
        })
    })?;
    anchors.by_title = by_title.into_iter().map(AtomicU32::into_inner).collect();

    let redirect = |title| match articles.leads_to[title as usize] {
        NONE => match articles.resolver.follow(title) {
            End::Missing(name) => (count + missing.add(missing_target(folder, name), name), title),
            End::Page { .. } => unreachable!("a redirect to a page leads to an article"),
        },
        article => (article, title),
    };
    let redirects: Vec<(u32, u32)> = articles.redirects().map(redirect).collect();

    // Number the missing targets by hash too, which is the order that each list has them in.
    let mut order: Vec<u32> = (0..missing.titles.len() as u32).collect();
    order.par_sort_unstable_by_key(|&id| missing.titles[id as usize].0);
    let missing_ids = places(&order, order.len());
    let id = |target: u32| target.checked_sub(count).map_or(target, |arrival| count + missing_ids[arrival as usize]);
    let renumbered = |place| links.get(place).iter().map(|&link| Link { target: id(link.target), ..link });
    senses.retain(|&(_, sense)| records[sense as usize].disambiguation == 0);
    Ok(Links {
        links: places(&arrived, articles.len()).into_iter().map(renumbered).collect(),
        senses: ListsBuilder::grouped(articles.len(), || senses.iter().copied()),
        redirects: ListsBuilder::grouped(articles.len() + order.len(), || {
            redirects.iter().map(|&(target, title)| (id(target), title))
        }),
        missing: order.iter().map(|&id| std::mem::take(&mut missing.titles[id as usize].1)).collect(),
        records,
        anchors,
    })
}

impl Chunk {
    fn add(
        &mut self,
        article: u32,
        body: &Body,
        disambiguation: bool,
        articles: &Articles,
        folder: &Folder,
        by_title: &[AtomicU32],
    ) {
        let (mut targets, mut senses, mut titles, mut labels) = (vec![], vec![], vec![], vec![]);
        for (place, link) in body.links.iter().enumerate() {
            let title = articles.resolver.find(link.target);
            let target = match title.map(|title| (title, articles.leads_to[title as usize])) {
                Some((title, target)) if target != NONE => {
                    senses.extend((disambiguation && link.leads_item).then_some(target));
                    match link.anchor {
                        None => titles.push(title),
                        Some("") => {}
                        Some(label) => labels.push((target, label)),
                    }
                    target.into()
                }
                _ => {
                    let end = title.map(|title| articles.resolver.follow(title));
                    let name = if let Some(End::Missing(name)) = end { name } else { link.target };
                    let target = missing_target(folder, name);
                    spill::append(&mut self.missing, &(target, name));
                    target
                }
            };
            targets.push((target, place < body.abstract_links));
        }
        distinct(titles).into_iter().for_each(|title| _ = by_title[title as usize].fetch_add(1, Relaxed));
        distinct(labels).into_iter().for_each(|(target, label)| spill::append(&mut self.labels, &(label, target)));

        targets.sort_unstable();
        let count = |links: usize| u16::try_from(links).unwrap_or(u16::MAX);
        let links: Vec<(Target, Link)> = targets
            .chunk_by(|a, b| a.0 == b.0)
            .map(|same| {
                let abstract_count = count(same.iter().filter(|(_, in_abstract)| *in_abstract).count());
                (same[0].0, Link { target: NONE, count: count(same.len()), abstract_count })
            })
            .collect();
        let record = Article {
            links: links.iter().map(|(_, link)| u32::from(link.count)).sum(),
            abstract_links: links.iter().map(|(_, link)| u32::from(link.abstract_count)).sum(),
            depth: 0,
            disambiguation: disambiguation.into(),
        };
        self.articles.push((article, record, links, distinct(senses)));
    }
}
