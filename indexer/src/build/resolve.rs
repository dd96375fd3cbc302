//! Where a title leads: across scripts, then along redirects.

use std::collections::hash_map::Entry;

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

/// Finds the pages of one namespace.
pub struct Resolver<'a> {
    pub pages: &'a Namespace,
    folder: &'a Folder,
    latest: Vec<u32>,
    /// From the hash of a title in mainland spelling to the best page that has it.
    variants: HashMap<u64, u32>,
}

impl<'a> Resolver<'a> {
    pub fn new(pages: &'a Namespace, folder: &'a Folder) -> Self {
        let mut resolver = Self { pages, folder, latest: pages.latest(), variants: HashMap::default() };
        let hashes = |title| {
            let simple = folder.simplify(&store::normalise_title(pages.titles.get(title)));
            (title, stable_hash(&simple), folder.regional(&simple).map(|regional| stable_hash(&regional)))
        };
        let hashes: Vec<_> =
            pages.titles.ids().into_par_iter().filter(|&title| resolver.head(title).is_some()).map(hashes).collect();
        let rank = |title| (resolver.head(title).map(|head| head.redirect.is_some()), pages.titles.get(title));
        let best = |pairs: &mut dyn Iterator<Item = (u64, u32)>| {
            let mut best = HashMap::with_capacity_and_hasher(pairs.size_hint().0, Default::default());
            pairs.for_each(|(hash, title)| match best.entry(hash) {
                Entry::Vacant(slot) => _ = slot.insert(title),
                Entry::Occupied(mut slot) if rank(title) < rank(*slot.get()) => _ = slot.insert(title),
                Entry::Occupied(_) => {}
            });
            best
        };
        let mut variants = best(&mut hashes.iter().map(|&(title, simple, _)| (simple, title)));
        for (hash, title) in best(&mut hashes.iter().filter_map(|&(title, _, regional)| Some((regional?, title)))) {
            variants.entry(hash).or_insert(title);
        }
        resolver.variants = variants;
        resolver
    }

    /// The page that has this title id.
    pub fn head(&self, title: u32) -> Option<&'a Head> {
        self.pages.heads.get(self.latest[title as usize] as usize)
    }

    /// Whether the page at this place in the dump is the latest of its title.
    pub fn is_latest(&self, place: usize) -> bool {
        self.latest[self.pages.heads[place].title as usize] as usize == place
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

    /// Follows redirects from a title id. One that loops or leaves the namespace ends as a missing page of its own name.
    pub fn follow(&self, start: u32) -> End<'a> {
        let name = |title| self.pages.titles.get(title);
        let Some(mut title) = self.head(start).map(|_| start).or_else(|| self.find(name(start))) else {
            return End::Missing(name(start));
        };
        let mut section = false;
        for _ in 0..MAX_HOPS {
            let Some(redirect) = self.head(title).and_then(|head| head.redirect.as_ref()) else {
                return End::Page { title, section };
            };
            let Some(target) = &redirect.target else { return End::Missing(name(title)) };
            let Some(next) = self.find(target) else { return End::Missing(target) };
            (title, section) = (next, section || redirect.section);
        }
        End::Missing(name(start))
    }
}
