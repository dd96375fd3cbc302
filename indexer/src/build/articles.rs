//! Numbers the articles.

use rayon::prelude::*;
use store::NONE;

use super::gather::Head;
use super::resolve::{End, Resolver};
use crate::strings::{positions, stable_hash};

/// The article namespace with its redirects resolved.
pub struct Articles<'a> {
    pub resolver: Resolver<'a>,
    /// The title id of each article.
    pub titles: Vec<u32>,
    /// For each title id, the article that it leads to, or `NONE`.
    pub leads_to: Vec<u32>,
}

impl<'a> Articles<'a> {
    pub fn new(resolver: Resolver<'a>) -> Self {
        let names = &resolver.pages.titles;
        let is_article = |&title: &u32| resolver.head(title).is_some_and(|head| head.redirect.is_none());
        let mut titles: Vec<u32> = names.ids().filter(is_article).collect();
        // By hash, so that ids do not depend on the dump's layout, and any run of them is a fair sample.
        titles.par_sort_by_cached_key(|&title| (stable_hash(names.get(title)), names.get(title)));
        let ids = positions(&titles, names.len());
        let article_of = |title| match resolver.follow(title) {
            End::Page { title, .. } => ids[title as usize],
            End::Missing(_) => NONE,
        };
        let leads_to = names.ids().into_par_iter().map(article_of).collect();
        Self { resolver, titles, leads_to }
    }

    pub fn ids(&self) -> std::ops::Range<u32> {
        0..self.len() as u32
    }

    pub fn len(&self) -> usize {
        self.titles.len()
    }

    pub fn title(&self, article: u32) -> &'a str {
        self.resolver.pages.titles.get(self.titles[article as usize])
    }

    pub fn head(&self, article: u32) -> &'a Head {
        self.resolver.head(self.titles[article as usize]).expect("an article has a page")
    }

    /// The article at this position in the dump, unless the page there is a redirect or an outdated revision.
    pub fn at(&self, position: usize) -> Option<u32> {
        let head = &self.resolver.pages.heads[position];
        let is_article = head.redirect.is_none() && self.resolver.is_latest(position);
        is_article.then(|| self.leads_to[head.title as usize])
    }

    /// The title ids of the redirects.
    pub fn redirects(&self) -> impl Iterator<Item = u32> {
        let is_redirect = |&title: &u32| self.resolver.head(title).is_some_and(|head| head.redirect.is_some());
        self.resolver.pages.titles.ids().filter(is_redirect)
    }
}
