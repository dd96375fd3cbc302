//! Requests for what the wiki says of a page, a category or a name.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{effort::Effort, models::Service, request::Request};
use crate::{Category, CategoryOptions, Error, OtherNames, Page, Progress, Result};

/// So many titles are read within milliseconds.
const SHORT_LIST: usize = 2000;

/// Show what the index holds for the page that a word reaches.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PageRequest {
    /// A title or a redirect, in any script or case. One that starts with `Category:` leads to the category.
    pub title: String,
}

/// What a title leads to.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum PageOrCategory {
    /// An article or a disambiguation page.
    Page(Page),
    /// A category.
    Category(Category),
}

impl PageRequest {
    /// For the page that `title` reaches.
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into() }
    }
}

impl Request for PageRequest {
    type Answer = PageOrCategory;
    const NAME: &str = "page";
    const IS_PLAIN: bool = true;

    fn effort(&self, service: &Service) -> Effort {
        if query::category_name(&service.index, &self.title).is_some() { Effort::Heavy } else { Effort::Brief }
    }

    fn answer(&self, Service { index, .. }: &Service, _: &Progress) -> Result<PageOrCategory> {
        match index.page(&self.title) {
            Err(Error::NoPage(_)) if query::category_name(index, &self.title).is_some() => {
                index.category(&self.title, CategoryOptions::default()).map(PageOrCategory::Category)
            }
            found => found.map(PageOrCategory::Page),
        }
    }
}

/// List a category's parents, children and articles.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CategoryRequest {
    /// Its name in any script or case, with or without `Category:`.
    #[serde(alias = "title")]
    pub name: String,
    /// How many levels of subcategories the articles take in.
    #[serde(default)]
    pub depth: u32,
    /// How many articles to skip.
    #[serde(default)]
    pub offset: usize,
    /// The most articles to give; all, if it is left out.
    pub limit: Option<usize>,
}

impl CategoryRequest {
    /// For all the articles that are directly in the category.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), depth: 0, offset: 0, limit: None }
    }
}

impl Request for CategoryRequest {
    type Answer = Category;
    const NAME: &str = "category";
    const IS_PLAIN: bool = true;

    fn effort(&self, _: &Service) -> Effort {
        if self.limit.is_some_and(|limit| limit <= SHORT_LIST) { Effort::Light } else { Effort::Heavy }
    }

    fn answer(&self, service: &Service, _: &Progress) -> Result<Category> {
        let mut options = CategoryOptions::default();
        options.depth = self.depth;
        options.offset = self.offset;
        options.limit = self.limit;
        service.index.category(&self.name, options)
    }
}

/// List the other names of the thing that a word names.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SynonymsRequest {
    /// The word, in any script or case.
    pub word: String,
}

impl SynonymsRequest {
    /// For the other names of `word`.
    pub fn new(word: impl Into<String>) -> Self {
        Self { word: word.into() }
    }
}

impl Request for SynonymsRequest {
    type Answer = OtherNames;
    const NAME: &str = "synonyms";
    const IS_PLAIN: bool = true;

    fn effort(&self, _: &Service) -> Effort {
        Effort::Brief
    }

    fn answer(&self, service: &Service, _: &Progress) -> Result<OtherNames> {
        service.index.synonyms(&self.word)
    }
}
