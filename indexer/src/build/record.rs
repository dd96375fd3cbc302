//! Writes the resolved wiki into the RocksDB tables. The table of anchor texts is written by `names`.

use std::path::Path;

use base::Result;
use rayon::prelude::*;
use store::{Link, ListsBuilder, tables};

use super::articles::Articles;
use super::categories::Categories;
use super::links::Links;
use crate::strings::distinct;

pub fn write_tables(dir: &Path, articles: &Articles, links: &Links, categories: &Categories) -> Result<()> {
    let jobs: [&(dyn Fn() -> Result<()> + Sync); 8] = [
        &|| tables::IN_LINKS.write(dir, in_links(&links.links).iter()),
        &|| tables::PAGES.write(dir, page_rows(articles, links)),
        &|| tables::ARTICLE_CATEGORIES.write(dir, categories.of_articles.iter()),
        &|| tables::SENSES.write(dir, links.senses.iter()),
        &|| tables::LINKS.write(dir, link_rows(links, |link| link.count)),
        &|| tables::ABSTRACT_LINKS.write(dir, link_rows(links, |link| link.abstract_count)),
        &|| tables::CATEGORY_TREE.write(dir, category_rows(categories)),
        &|| tables::REDIRECTS.write(dir, redirect_rows(articles, links)),
    ];
    jobs.par_iter().try_for_each(|job| job())
}

/// The other articles that link to each article.
fn in_links(links: &ListsBuilder<Link>) -> ListsBuilder<u32> {
    let articles = links.len();
    let reversed = || {
        let pairs = links.pairs().map(|(source, link)| (link.target, source));
        pairs.filter(|&(target, source)| target != source && (target as usize) < articles)
    };
    ListsBuilder::grouped(articles, reversed)
}

fn page_rows<'a>(articles: &'a Articles, links: &'a Links) -> impl Iterator<Item = (u32, &'a str)> {
    let article_titles = articles.ids().map(|article| articles.title(article));
    let missing_titles = links.missing.iter().map(|title| &**title);
    (0..).zip(article_titles.chain(missing_titles))
}

fn link_rows(links: &Links, count: fn(&Link) -> u16) -> impl Iterator<Item = (u32, Vec<(u32, u16)>)> {
    links.links.iter().map(move |(article, links)| {
        let counts = links.iter().map(|link| (link.target, count(link)));
        (article, counts.filter(|&(_, count)| count > 0).collect())
    })
}

fn category_rows(categories: &Categories) -> impl Iterator<Item = (u32, (&str, u32, &[u32]))> {
    categories.parents.iter().map(|(category, parents)| {
        let title = categories.titles[category as usize].as_str();
        (category, (title, categories.depths[category as usize], parents))
    })
}

fn redirect_rows<'a>(articles: &'a Articles, links: &'a Links) -> impl Iterator<Item = (u32, Vec<&'a str>)> {
    let titles = &articles.resolver.pages.titles;
    links.redirects.iter().map(move |(target, redirects)| {
        let redirect_titles = redirects.iter().map(|&title| titles.get(title)).collect();
        (target, distinct(redirect_titles))
    })
}
