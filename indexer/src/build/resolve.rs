//! Where a title leads: across scripts, then along redirects.

use foldhash::HashMap;
use rayon::prelude::*;
use text::Folder;

use super::gather::{Head, Namespace};
use crate::strings::stable_hash;

/// A chain of redirects longer than this is a loop.
const MAX_HOPS: usize = 16;

/// The end of a chain of redirects.
#[derive(Clone, Copy)]
pub enum End<'a> {
    /// The title id of a page that is no redirect, and whether the chain named a section.
    Page { title: u32, section: bool },
    /// A title without such a page.
    Missing(&'a str),
}

/// The hashes of a title in Simplified script, and in the mainland's terms if those differ.
struct Spellings {
    title: u32,
    simplified: u64,
    regional: Option<u64>,
}

/// Finds the pages of one namespace.
pub struct Resolver<'a> {
    pub pages: &'a Namespace,
    folder: &'a Folder,
    /// For each title id, the position of its page in `pages.heads`, or `NONE`.
    latest: Vec<u32>,
    /// From the hash of a title in mainland spelling to the best page that has it.
    variants: HashMap<u64, u32>,
}

impl<'a> Resolver<'a> {
    pub fn new(pages: &'a Namespace, folder: &'a Folder) -> Self {
        let mut resolver = Self { pages, folder, latest: pages.latest(), variants: HashMap::default() };
        resolver.variants = resolver.index_variants();
        resolver
    }

    fn index_variants(&self) -> HashMap<u64, u32> {
        let hash_spellings = |title| {
            let simplified = self.folder.simplify(&store::normalise_title(self.pages.titles.get(title)));
            let regional = self.folder.regional(&simplified);
            Spellings { title, simplified: stable_hash(&simplified), regional: regional.as_deref().map(stable_hash) }
        };
        let with_pages = self.pages.titles.ids().into_par_iter().filter(|&title| self.head(title).is_some());
        let spellings: Vec<Spellings> = with_pages.map(hash_spellings).collect();

        let mut variants = self.best_titles(spellings.iter().map(|page| (page.simplified, page.title)));
        let regional = self.best_titles(spellings.iter().filter_map(|page| Some((page.regional?, page.title))));
        // A difference of script alone is the closer match.
        for (hash, title) in regional {
            variants.entry(hash).or_insert(title);
        }
        variants
    }

    /// Keeps one title for each hash: an article rather than a redirect, and then the least.
    fn best_titles(&self, candidates: impl Iterator<Item = (u64, u32)>) -> HashMap<u64, u32> {
        let rank = |title| {
            let is_redirect = self.head(title).is_some_and(|head| head.redirect.is_some());
            (is_redirect, self.pages.titles.get(title))
        };
        let (least_count, _) = candidates.size_hint();
        let mut best = HashMap::with_capacity_and_hasher(least_count, Default::default());
        for (hash, title) in candidates {
            let kept = best.entry(hash).or_insert(title);
            if *kept != title && rank(title) < rank(*kept) {
                *kept = title;
            }
        }
        best
    }

    /// The page that has this title id.
    pub fn head(&self, title: u32) -> Option<&'a Head> {
        self.pages.heads.get(self.latest[title as usize] as usize)
    }

    /// Whether the page at this position in the dump is the latest of its title.
    pub fn is_latest(&self, position: usize) -> bool {
        self.latest[self.pages.heads[position].title as usize] as usize == position
    }

    /// The title id of the page called `name`, or else of one called so in the other script or region.
    pub fn find(&self, name: &str) -> Option<u32> {
        let exact = self.pages.titles.find(name).filter(|&title| self.latest[title as usize] != store::NONE);
        exact.or_else(|| {
            let simple = self.folder.simplify(name);
            let variant = |name: &str| self.variants.get(&stable_hash(name)).copied();
            variant(&simple).or_else(|| variant(&self.folder.regional(&simple)?))
        })
    }

    /// Follows redirects from a title id. One that loops or leaves the namespace ends as a missing page of its own
    /// name.
    pub fn follow(&self, start: u32) -> End<'a> {
        let name = |title| self.pages.titles.get(title);
        let first_page = if self.head(start).is_some() { Some(start) } else { self.find(name(start)) };
        let Some(mut title) = first_page else {
            return End::Missing(name(start));
        };
        let mut section = false;
        for _ in 0..MAX_HOPS {
            let Some(redirect) = self.head(title).and_then(|head| head.redirect.as_ref()) else {
                return End::Page { title, section };
            };
            let Some(target) = &redirect.target else { return End::Missing(name(title)) };
            let Some(next) = self.find(target) else { return End::Missing(target) };
            title = next;
            section |= redirect.section;
        }
        End::Missing(name(start))
    }
}
