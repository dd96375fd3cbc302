//! What each folded title, redirect and anchor text may mean.

use std::{cmp::Reverse, path::Path};

use base::Result;
use rayon::prelude::*;
use store::{GraphData, ListsBuilder, NONE, Name, NamesData, Sense, name_key, tables};
use text::Folder;

use super::articles::Articles;
use super::links::Anchors;
use super::resolve::End;

const MAX_SENSES: usize = 4;
const MIN_SENSE_WEIGHT: f32 = 0.05;
/// An anchor text that is no title becomes a name when this many articles use it.
const MIN_ANCHOR_USES: u32 = 2;

/// Why a name may mean an article, strongest claim first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Title,
    Redirect,
    Section,
    Regional,
    /// The page is "name (消歧义)".
    Beside,
    Anchor,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    name: u32,
    article: u32,
    claim: Claim,
    /// How many articles link to it by this name.
    uses: u32,
}

/// Writes the names, and the table of anchor texts.
pub fn write(dir: &Path, articles: &Articles, anchors: Anchors, graph: &GraphData, folder: &Folder) -> Result<()> {
    let Anchors { by_title, labels: mut names, mut uses } = anchors;
    uses.par_sort_unstable();
    let labelled = |same: &[(u32, u32)]| Entry {
        name: same[0].0,
        article: same[0].1,
        claim: Claim::Anchor,
        uses: same.len() as u32,
    };
    let mut entries: Vec<Entry> = uses.chunk_by(|a, b| a == b).map(labelled).collect();
    drop(uses);

    let titles = &articles.resolver.pages.titles;
    let live: Vec<u32> = titles.ids().filter(|&title| articles.leads_to[title as usize] != NONE).collect();
    let claims = |&title: &u32| {
        let key = name_key(folder, titles.get(title));
        let claim = match articles.resolver.follow(title) {
            End::Page { title: end, .. } if end == title => Claim::Title,
            End::Page { section: true, .. } => Claim::Section,
            _ => Claim::Redirect,
        };
        let plain = [" (消歧义)", "(消歧义)", " (disambiguation)"].iter().find_map(|suffix| key.strip_suffix(suffix));
        let other = plain
            .map(|plain| (plain.to_owned(), Claim::Beside))
            .or_else(|| Some((folder.regional(&key)?, Claim::Regional)));
        (key, claim, other)
    };
    let mut title_names = vec![];
    for part in live.chunks(1 << 16) {
        for (&title, (key, claim, other)) in part.iter().zip(part.par_iter().map(claims).collect::<Vec<_>>()) {
            let (name, article) = (names.add(&key), articles.leads_to[title as usize]);
            title_names.push(name);
            entries.push(Entry { name, article, claim, uses: by_title[title as usize] });
            entries.extend(other.map(|(key, claim)| Entry { name: names.add(&key), article, claim, uses: 0 }));
        }
    }

    let mut order: Vec<u32> = names.ids().collect();
    // The first bytes settle most comparisons without a look at the strings.
    order.par_sort_by_cached_key(|&name| (first_bytes(names.get(name)), names.get(name)));
    let ranks = crate::strings::places(&order, order.len());
    entries.par_iter_mut().for_each(|entry| entry.name = ranks[entry.name as usize]);
    entries.par_sort_unstable();
    let spelling = |rank: u32| names.get(order[rank as usize]);

    let write_names = || {
        let (mut data, mut pages) = (NamesData::default(), vec![NONE; order.len()]);
        for same in entries.chunk_by(|a, b| a.name == b.name) {
            let senses = senses(same, graph);
            let record = record(same, &senses, graph, articles);
            pages[same[0].name as usize] = record.page;
            if record.links >= MIN_ANCHOR_USES || same.iter().any(|entry| entry.claim != Claim::Anchor) {
                data.keys.push(spelling(same[0].name));
                data.records.push(record);
                data.senses.push(senses);
            }
        }
        let exact =
            live.iter().zip(&title_names).map(|(&title, &name)| (title, articles.leads_to[title as usize], name));
        let exact = exact.filter(|&(_, article, name)| pages[ranks[name as usize] as usize] != article);
        data.exact = exact.map(|(title, article, _)| (titles.get(title), article)).collect();
        data.exact.sort_unstable();
        data.write(dir)
    };
    let write_anchors = || {
        let used = entries.chunk_by(|a, b| (a.name, a.article) == (b.name, b.article));
        let used = used.map(|same| (same[0].article, [same[0].name, same.iter().map(|entry| entry.uses).sum()]));
        let by_article = ListsBuilder::grouped(articles.len(), || used.clone().filter(|(_, [_, uses])| *uses > 0));
        let row = |texts: &[[u32; 2]]| texts.iter().map(|&[name, uses]| (spelling(name), uses)).collect::<Vec<_>>();
        tables::ANCHORS.write(dir, by_article.iter().map(|(article, texts)| (article, row(texts))))
    };
    let (names, anchors) = rayon::join(write_names, write_anchors);
    names.and(anchors)
}

fn first_bytes(name: &str) -> u128 {
    let mut bytes = [0; 16];
    bytes.iter_mut().zip(name.bytes()).for_each(|(slot, byte)| *slot = byte);
    u128::from_be_bytes(bytes)
}

fn record(entries: &[Entry], senses: &[Sense], graph: &GraphData, articles: &Articles) -> Name {
    let claims = || entries.iter().filter(|entry| entry.claim < Claim::Beside);
    let rank = |entry: &&Entry| {
        let kind = if entry.claim == Claim::Section { Claim::Redirect } else { entry.claim };
        (kind, Reverse(graph.in_links.get(entry.article).len()), articles.title(entry.article), entry.claim)
    };
    let best = if claims().nth(1).is_some() { claims().min_by_key(rank) } else { claims().next() };
    Name {
        page: best.map_or(NONE, |entry| entry.article),
        links: entries.iter().map(|entry| entry.uses).sum(),
        synonym: senses
            .first()
            .filter(|sense| {
                sense.weight > 0.5
                    && claims().any(|entry| entry.article == sense.article && entry.claim != Claim::Section)
            })
            .map_or(NONE, |sense| sense.article),
    }
}

/// Each use of the name as a link is a vote for its target, and so is each page that it is the title of.
/// A disambiguation page shares a quarter of all votes among its senses, by their in-links.
fn senses(entries: &[Entry], graph: &GraphData) -> Vec<Sense> {
    let listed_votes = 1.0 + entries.iter().map(|entry| entry.uses as f32).sum::<f32>() / 3.0;
    let mut votes = vec![];
    for entry in entries {
        if is_isolated(entry.article, graph) && entries.iter().any(|other| !is_isolated(other.article, graph)) {
            continue;
        }
        if graph.articles[entry.article as usize].disambiguation == 0 {
            let own = match entry.claim {
                Claim::Title | Claim::Redirect => 1.0,
                Claim::Section | Claim::Regional => 0.5,
                Claim::Beside | Claim::Anchor => 0.0,
            };
            // A page that nothing links to is seldom what a word means.
            let fame = if graph.in_links.get(entry.article).is_empty() { 0.1 } else { 1.0 };
            votes.push(Sense { article: entry.article, weight: entry.uses as f32 + own * fame });
        } else if entry.claim != Claim::Anchor {
            let fame = |&sense: &u32| 1.0 + graph.in_links.get(sense).len() as f32;
            let listed = graph.senses.get(entry.article);
            let total: f32 = listed.iter().map(fame).sum();
            votes.extend(
                listed.iter().map(|sense| Sense { article: *sense, weight: listed_votes * fame(sense) / total }),
            );
        }
    }
    votes.sort_by_key(|vote| vote.article);
    let total: f32 = votes.iter().map(|vote| vote.weight).sum();
    let share = |same: &[Sense]| Sense { weight: same.iter().map(|vote| vote.weight).sum::<f32>() / total, ..same[0] };
    let mut senses: Vec<Sense> =
        votes.chunk_by(|a, b| a.article == b.article).map(share).filter(|sense| sense.weight > 0.0).collect();
    senses.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    senses.truncate(senses.iter().take(MAX_SENSES).filter(|sense| sense.weight >= MIN_SENSE_WEIGHT).count().max(1));
    senses
}

/// Whether nothing joins a page to any other. Such a stub takes no share of a name that has a real sense.
fn is_isolated(article: u32, graph: &GraphData) -> bool {
    graph.in_links.get(article).is_empty()
        && graph.links.get(article).is_empty()
        && graph.article_categories.get(article).is_empty()
}
