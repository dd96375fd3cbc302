//! Articles, links and categories, packed for scoring.
//!
//! Articles are numbered in the order of a hash of their titles. Any prefix of a sorted list of
//! them is therefore a fair sample of it. Link targets without a page are numbered after them.
//! Categories are numbered by depth, which keeps the much-visited top of the tree together.

use std::path::Path;

use base::Result;
use bytemuck::{Pod, Zeroable};

use crate::mapped::Opener;
use crate::{Array, Lists, ListsBuilder};

/// What scoring knows of an article besides its lists.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Article {
    /// How many links the whole page has, repeats included.
    pub links: u32,
    /// How many of them stand in the abstract.
    pub abstract_links: u32,
    /// One more than the depth of its shallowest category; 0 without a category.
    pub depth: u16,
    /// 1 for a disambiguation page.
    pub disambiguation: u16,
}

/// How often a page links to one target.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Link {
    /// The target, after redirects.
    pub target: u32,
    /// Links in the whole page.
    pub count: u16,
    /// Links in the abstract.
    pub abstract_count: u16,
}

/// A category's place in the tree.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Category {
    /// Its distance from the root.
    pub depth: u32,
    /// How many articles lie under it at any depth: exact for small categories, else an estimate.
    pub articles: u32,
}

/// The graph of an open index. All lists are sorted by id.
pub struct Graph {
    /// By article.
    pub articles: Array<Article>,
    /// The targets that each article links to.
    pub links: Lists<Link>,
    /// The other articles that link to each article.
    pub in_links: Lists<u32>,
    /// The articles that each disambiguation page lists.
    pub senses: Lists<u32>,
    /// The categories of each article.
    pub article_categories: Lists<u32>,
    /// By category.
    pub categories: Array<Category>,
    /// The parents of each category.
    pub parents: Lists<u32>,
}

/// A [`Graph`] before it is written.
#[allow(missing_docs)]
pub struct GraphData {
    pub articles: Vec<Article>,
    pub links: ListsBuilder<Link>,
    pub in_links: ListsBuilder<u32>,
    pub senses: ListsBuilder<u32>,
    pub article_categories: ListsBuilder<u32>,
    pub categories: Vec<Category>,
    pub parents: ListsBuilder<u32>,
}

impl GraphData {
    /// Writes the files into the index folder `dir`.
    pub fn write(&self, dir: &Path) -> Result<()> {
        Array::write(&dir.join("articles.array"), &self.articles)?;
        self.links.write(&dir.join("links.lists"))?;
        self.in_links.write(&dir.join("in-links.lists"))?;
        self.senses.write(&dir.join("senses.lists"))?;
        self.article_categories.write(&dir.join("article-categories.lists"))?;
        Array::write(&dir.join("categories.array"), &self.categories)?;
        self.parents.write(&dir.join("parents.lists"))
    }
}

impl Graph {
    pub(crate) fn open(opener: &Opener) -> Result<Self> {
        Ok(Self {
            articles: Array::open(opener, "articles.array")?,
            links: Lists::open(opener, "links.lists")?,
            in_links: Lists::open(opener, "in-links.lists")?,
            senses: Lists::open(opener, "senses.lists")?,
            article_categories: Lists::open(opener, "article-categories.lists")?,
            categories: Array::open(opener, "categories.array")?,
            parents: Lists::open(opener, "parents.lists")?,
        })
    }
}
