//! Collects the rows of the SQL dumps, which may come in any order, and joins them to the pages.

use std::path::{Path, PathBuf};

use base::{Error, Result};
use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::gather::Namespace;
use crate::dump::{self, Fact};
use crate::strings::Strings;

/// The tables are dumped on another day than the articles, so they know a few pages that the articles lack.
const MAX_ABSENT_PAGES: usize = 10;
const MAX_ABSENT_SHARE: f64 = 0.1;

/// What the SQL dumps add, by page id.
#[derive(Default)]
pub struct Sql {
    /// A page and the title id of a category that it is in, sorted by page.
    memberships: Vec<(u64, u32)>,
    /// `None` unless `page_props` was given.
    pub properties: Option<Properties>,
}

/// The ids of the pages that `page_props` marks.
#[derive(Default)]
pub struct Properties {
    pub hidden: HashSet<u64>,
    pub disambiguations: HashSet<u64>,
}

impl Sql {
    /// The title ids of the categories that a page is in.
    pub fn categories_of(&self, page: u64) -> impl Iterator<Item = u32> {
        let start = self.memberships.partition_point(|&(other, _)| other < page);
        let own = self.memberships[start..].iter().take_while(move |&&(other, _)| other == page);
        own.map(|&(_, category)| category)
    }
}

#[derive(Default)]
pub struct Rows {
    sql: Sql,
    names: Strings,
    /// A page and the link target of a category that it is in, from dumps that name categories through `linktarget`.
    in_targets: Vec<(u64, u64)>,
    /// `None` until a `linktarget` dump is seen.
    targets: Option<HashMap<u64, u32>>,
    /// The pages that `categorylinks` calls subcategories.
    category_pages: HashSet<u64>,
    /// The file that holds `categorylinks`.
    links_path: PathBuf,
}

impl Rows {
    pub fn add(&mut self, path: &Path, fact: Fact) {
        match fact {
            Fact::Table("page_props") => {
                self.sql.properties.get_or_insert_default();
            }
            Fact::Table("linktarget") => {
                self.targets.get_or_insert_default();
            }
            Fact::Table(_) => self.links_path = path.into(),
            Fact::InCategory { page, category } => {
                let name = self.names.add(category);
                self.sql.memberships.push((page, name));
            }
            Fact::InTarget { page, target } => self.in_targets.push((page, target)),
            Fact::IsCategory { page } => {
                self.category_pages.insert(page);
            }
            Fact::CategoryTarget { target, category } => {
                let name = self.names.add(category);
                self.targets.get_or_insert_default().insert(target, name);
            }
            Fact::Hidden { page } => {
                self.sql.properties.get_or_insert_default().hidden.insert(page);
            }
            Fact::Disambiguation { page } => {
                self.sql.properties.get_or_insert_default().disambiguations.insert(page);
            }
        }
    }

    /// Fails if the XML lacks many of the category pages that the tables know.
    ///
    /// This finds what names and headers cannot tell: a missing last part, or a wrong set of renamed files.
    pub fn check_against(&self, categories: &Namespace) -> Result<()> {
        let present: HashSet<u64> = categories.heads.iter().map(|head| head.id).collect();
        let known = self.category_pages.len();
        let absent = self.category_pages.difference(&present).count();
        if absent <= MAX_ABSENT_PAGES || absent as f64 <= MAX_ABSENT_SHARE * known as f64 {
            return Ok(());
        }
        let cause = format!(
            "the XML lacks {absent} of the {known} category pages in this table, \
             so a part is missing or the table is of another dump"
        );
        Err(dump::incomplete(Error::content(&self.links_path, cause)))
    }

    /// Adds the names of the tables' categories to `category_titles`.
    pub fn finish(self, category_titles: &mut Strings) -> Result<Sql> {
        let Self { mut sql, names, in_targets, targets, links_path, .. } = self;
        if targets.is_none() && !in_targets.is_empty() {
            return Err(dump::lacks_link_targets(&links_path));
        }
        let targets = targets.unwrap_or_default();
        // Collecting from the vector itself reuses its memory, which is hundreds of megabytes.
        let joined = in_targets.into_iter().filter_map(|(page, target)| Some((page, *targets.get(&target)?)));
        let joined: Vec<(u64, u32)> = joined.collect();
        if sql.memberships.is_empty() {
            sql.memberships = joined;
        } else {
            sql.memberships.extend(joined);
        }

        let mut title_ids = Vec::with_capacity(names.len());
        for name in names.ids() {
            title_ids.push(category_titles.add(names.get(name)));
        }
        for (_, category) in &mut sql.memberships {
            *category = title_ids[*category as usize];
        }
        sql.memberships.par_sort_unstable_by_key(|&(page, _)| page);
        Ok(sql)
    }
}
