//! What each folded title, redirect and anchor text may mean.

use std::{cmp::Reverse, path::Path};

use base::Result;
use rayon::prelude::*;
use store::{GraphData, ListsBuilder, NONE, Name, NamesData, Sense, name_key, tables};
use text::Folder;

use super::articles::Articles;
use super::links::Anchors;
use super::resolve::End;
use crate::strings::{Strings, positions};

const MAX_SENSES: usize = 100;
/// An anchor text that is no title becomes a name when this many articles use it.
const MIN_ANCHOR_USES: u32 = 2;
/// A name is a synonym only of a sense that has more than this weight.
const SYNONYM_WEIGHT: f32 = 0.5;
/// The senses that a disambiguation page lists get one vote together for this many uses of the name as a link.
const USES_PER_LISTED_VOTE: f32 = 3.0;
/// A page that nothing links to is seldom what a word means, so its title gets only this share of a vote.
const ORPHAN_DISCOUNT: f32 = 0.1;
const DISAMBIGUATION_SUFFIXES: [&str; 3] = [" (消歧义)", "(消歧义)", " (disambiguation)"];
/// Titles are folded in parallel this many at a time, which bounds the memory for the folded copies.
const TITLES_PER_BATCH: usize = 1 << 16;

/// Why a name may mean an article, strongest claim first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Title,
    Redirect,
    /// The name redirects to a section of the article.
    Section,
    /// The name is the mainland's term for a title in Taiwan's terms.
    Regional,
    /// The page is "name (消歧义)".
    Suffixed,
    Anchor,
}

impl Claim {
    /// Whether the name leads to the page when it is looked up as a title.
    fn reaches_page(self) -> bool {
        matches!(self, Self::Title | Self::Redirect | Self::Section | Self::Regional)
    }

    /// What the claim is worth, where one use of the name as a link is worth 1.
    fn votes(self) -> f32 {
        match self {
            Self::Title | Self::Redirect => 1.0,
            Self::Section | Self::Regional => 0.5,
            Self::Suffixed | Self::Anchor => 0.0,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    name: u32,
    article: u32,
    claim: Claim,
    /// How many articles link to it by this name.
    uses: u32,
}

/// Every claim of a name to an article. A name is known here by its rank in sorted order.
pub struct Claims<'a> {
    articles: &'a Articles<'a>,
    spellings: Strings,
    /// The id in `spellings` of each name.
    order: Vec<u32>,
    /// Sorted.
    entries: Vec<Entry>,
    /// The id of each title that leads to an article, and its name.
    title_names: Vec<(u32, u32)>,
}

impl<'a> Claims<'a> {
    pub fn collect(articles: &'a Articles<'a>, anchors: Anchors, folder: &Folder) -> Self {
        let Anchors { by_title, labels: mut spellings, uses } = anchors;
        let mut entries = anchor_entries(uses);

        let titles = articles.resolver.pages.titles.ids();
        let live_titles: Vec<u32> = titles.filter(|&title| articles.leads_to[title as usize] != NONE).collect();
        let mut title_names = Vec::with_capacity(live_titles.len());
        for batch in live_titles.chunks(TITLES_PER_BATCH) {
            let folded: Vec<_> = batch.par_iter().map(|&title| FoldedTitle::new(title, articles, folder)).collect();
            for (&title, FoldedTitle { key, claim, alias }) in batch.iter().zip(folded) {
                let article = articles.leads_to[title as usize];
                let name = spellings.add(&key);
                title_names.push((title, name));
                entries.push(Entry { name, article, claim, uses: by_title[title as usize] });
                if let Some((key, claim)) = alias {
                    let name = spellings.add(&key);
                    entries.push(Entry { name, article, claim, uses: 0 });
                }
            }
        }

        let mut order: Vec<u32> = spellings.ids().collect();
        // The first bytes settle most comparisons without a look at the strings.
        order.par_sort_by_cached_key(|&name| (first_bytes(spellings.get(name)), spellings.get(name)));
        let ranks = positions(&order, order.len());
        for entry in &mut entries {
            entry.name = ranks[entry.name as usize];
        }
        for (_, name) in &mut title_names {
            *name = ranks[*name as usize];
        }
        entries.par_sort_unstable();
        Self { articles, spellings, order, entries, title_names }
    }

    /// Writes the table of anchor texts.
    pub fn write_anchors(&self, dir: &Path) -> Result<()> {
        let used_names = || {
            let groups = self.entries.chunk_by(|a, b| a.name == b.name && a.article == b.article);
            groups.filter_map(|entries| {
                let Entry { name, article, .. } = entries[0];
                let uses: u32 = entries.iter().map(|entry| entry.uses).sum();
                (uses > 0).then_some((article, [name, uses]))
            })
        };
        let by_article = ListsBuilder::grouped(self.articles.len(), used_names);
        let rows = by_article.iter().map(|(article, names)| {
            let row: Vec<(&str, u32)> = names.iter().map(|&[name, uses]| (self.spelling(name), uses)).collect();
            (article, row)
        });
        tables::ANCHORS.write(dir, rows)
    }

    /// Writes the keys of [`store::Names`], which do not depend on the graph.
    pub fn write_keys(&self, dir: &Path) -> Result<()> {
        NamesData::write_keys(dir, self.kept_names().map(|entries| self.spelling(entries[0].name)))
    }

    /// Writes what each of those keys means.
    pub fn write_meanings(&self, dir: &Path, graph: &GraphData) -> Result<()> {
        let mut data = NamesData::default();
        let mut pages = vec![NONE; self.order.len()];
        for entries in self.kept_names() {
            let name = entries[0].name;
            let senses = senses(entries, graph);
            let record = Name {
                page: page(entries, graph, self.articles),
                links: entries.iter().map(|entry| entry.uses).sum(),
                synonym: synonym(entries, &senses),
            };
            pages[name as usize] = record.page;
            data.records.push(record);
            data.senses.push(senses);
        }

        // A title whose name went to another page can still be found by its exact spelling.
        for &(title, name) in &self.title_names {
            let article = self.articles.leads_to[title as usize];
            if pages[name as usize] != article {
                data.exact.push((self.articles.resolver.pages.titles.get(title), article));
            }
        }
        data.exact.sort_unstable();
        data.write(dir)
    }

    /// The entries of each name that the index keeps, which is all but the rare anchor texts.
    fn kept_names(&self) -> impl Iterator<Item = &[Entry]> {
        self.entries.chunk_by(|a, b| a.name == b.name).filter(|entries| {
            let uses: u32 = entries.iter().map(|entry| entry.uses).sum();
            uses >= MIN_ANCHOR_USES || entries.iter().any(|entry| entry.claim != Claim::Anchor)
        })
    }

    fn spelling(&self, name: u32) -> &str {
        self.spellings.get(self.order[name as usize])
    }
}

/// The names that one title gives its article.
struct FoldedTitle {
    key: String,
    claim: Claim,
    /// The title without its disambiguation suffix, or else in the mainland's terms.
    alias: Option<(String, Claim)>,
}

impl FoldedTitle {
    fn new(title: u32, articles: &Articles, folder: &Folder) -> Self {
        let key = name_key(folder, articles.resolver.pages.titles.get(title));
        let claim = match articles.resolver.follow(title) {
            End::Page { title: end, .. } if end == title => Claim::Title,
            End::Page { section: true, .. } => Claim::Section,
            _ => Claim::Redirect,
        };
        let alias = match DISAMBIGUATION_SUFFIXES.iter().find_map(|suffix| key.strip_suffix(suffix)) {
            Some(plain) => Some((plain.to_owned(), Claim::Suffixed)),
            None => folder.regional(&key).map(|regional| (regional, Claim::Regional)),
        };
        Self { key, claim, alias }
    }
}

/// Counts the uses of each pair of a label and an article.
fn anchor_entries(mut uses: Vec<(u32, u32)>) -> Vec<Entry> {
    uses.par_sort_unstable();
    let entry = |repeats: &[(u32, u32)]| {
        let (name, article) = repeats[0];
        Entry { name, article, claim: Claim::Anchor, uses: repeats.len() as u32 }
    };
    uses.chunk_by(|a, b| a == b).map(entry).collect()
}

/// The start of `name` as a number that sorts as the strings do.
fn first_bytes(name: &str) -> u128 {
    let mut bytes = [0; size_of::<u128>()];
    let length = name.len().min(bytes.len());
    bytes[..length].copy_from_slice(&name.as_bytes()[..length]);
    u128::from_be_bytes(bytes)
}

/// The page that a name reaches, or `NONE`. The strongest claim wins, and then the page with most in-links.
fn page(entries: &[Entry], graph: &GraphData, articles: &Articles) -> u32 {
    let rank = |entry: &Entry| {
        let strength = if entry.claim == Claim::Section { Claim::Redirect } else { entry.claim };
        let in_links = graph.in_links.get(entry.article).len();
        (strength, Reverse(in_links), articles.title(entry.article), entry.claim)
    };
    let candidates = entries.iter().filter(|entry| entry.claim.reaches_page());
    // Most names have one candidate, and `min_by` then computes no rank.
    candidates.min_by(|a, b| rank(a).cmp(&rank(b))).map_or(NONE, |entry| entry.article)
}

/// The article that a name is a full name of, or `NONE`.
fn synonym(entries: &[Entry], senses: &[Sense]) -> u32 {
    let Some(likeliest) = senses.first() else { return NONE };
    let names_whole_page = |entry: &Entry| {
        entry.article == likeliest.article && entry.claim.reaches_page() && entry.claim != Claim::Section
    };
    if likeliest.weight > SYNONYM_WEIGHT && entries.iter().any(names_whole_page) { likeliest.article } else { NONE }
}

/// The senses of a name, likeliest first, each with its share of the votes.
fn senses(entries: &[Entry], graph: &GraphData) -> Vec<Sense> {
    let mut votes = votes(entries, graph);
    votes.sort_by_key(|vote| vote.article);
    let total: f32 = votes.iter().map(|vote| vote.weight).sum();

    let mut senses = vec![];
    for own_votes in votes.chunk_by(|a, b| a.article == b.article) {
        let weight = own_votes.iter().map(|vote| vote.weight).sum::<f32>() / total;
        if weight > 0.0 {
            senses.push(Sense { article: own_votes[0].article, weight });
        }
    }
    senses.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    senses.truncate(MAX_SENSES);
    senses
}

/// Each use of the name as a link is a vote for its target, and so is each page that it is the title of.
/// A disambiguation page shares a quarter of all votes among its senses, by their in-links.
fn votes(entries: &[Entry], graph: &GraphData) -> Vec<Sense> {
    let all_uses: f32 = entries.iter().map(|entry| entry.uses as f32).sum();
    let listed_votes = 1.0 + all_uses / USES_PER_LISTED_VOTE;
    let has_real_sense = entries.iter().any(|entry| !is_isolated(entry.article, graph));
    let popularity = |article: u32| 1.0 + graph.in_links.get(article).len() as f32;

    let mut votes = vec![];
    for entry in entries {
        if has_real_sense && is_isolated(entry.article, graph) {
            continue;
        }
        if graph.articles[entry.article as usize].disambiguation == 0 {
            let discount = if graph.in_links.get(entry.article).is_empty() { ORPHAN_DISCOUNT } else { 1.0 };
            votes.push(Sense { article: entry.article, weight: entry.uses as f32 + entry.claim.votes() * discount });
        } else if entry.claim != Claim::Anchor {
            let listed = graph.senses.get(entry.article);
            let total: f32 = listed.iter().map(|&article| popularity(article)).sum();
            for &article in listed {
                votes.push(Sense { article, weight: listed_votes * popularity(article) / total });
            }
        }
    }
    votes
}

/// Whether nothing joins a page to any other. Such a stub takes no share of a name that has a real sense.
fn is_isolated(article: u32, graph: &GraphData) -> bool {
    graph.in_links.get(article).is_empty()
        && graph.links.get(article).is_empty()
        && graph.article_categories.get(article).is_empty()
}
