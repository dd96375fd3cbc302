//! Derives the graph's arrays from the RocksDB tables. Every build gets its arrays this way.

use base::Result;
use foldhash::HashSet;
use store::tables::{self, Table, Tables};
use store::{Article, Category, GraphData, Link, ListsBuilder};

use super::category_sizes::category_sizes;

/// Derives the arrays that scoring reads from the tables of an index.
///
/// The tables lack two facts, which the caller supplies. `articles` is the number of articles, as the manifest has it.
/// `empty_disambiguations` are the disambiguation pages that list no article, and so have no row of senses.
pub fn derive_graph(tables: &Tables, articles: u32, empty_disambiguations: &[u32]) -> Result<GraphData> {
    let (links, others) = rayon::join(|| read_links(tables, articles), || derive_all_but_links(tables, articles));
    let mut graph = others?;
    graph.links = links?;
    let empty_disambiguations = empty_disambiguations.iter().copied().collect();
    graph.articles = (0..articles).map(|article| article_record(&graph, article, &empty_disambiguations)).collect();
    Ok(graph)
}

fn read_links(tables: &Tables, articles: u32) -> Result<ListsBuilder<Link>> {
    let mut links = ListsBuilder::default();
    let whole_rows = tables.dense_rows(&tables::LINKS, articles)?;
    let abstract_rows = tables.dense_rows(&tables::ABSTRACT_LINKS, articles)?;
    for (in_page, in_abstract) in whole_rows.zip(abstract_rows) {
        // Both rows are sorted by target, and the second is a subset of the first.
        let mut in_abstract = in_abstract?.into_iter().peekable();
        links.push(in_page?.into_iter().map(|(target, count)| {
            let same_target = in_abstract.next_if(|&(other, _)| other == target);
            let abstract_count = same_target.map_or(0, |(_, count)| count);
            Link { target, count, abstract_count }
        }));
        if in_abstract.peek().is_some() {
            return Err(tables.damaged("an abstract has a link that its article lacks"));
        }
    }
    Ok(links)
}

/// The links are about half of the work, so the rest is read beside them. This leaves `links` and `articles` empty.
fn derive_all_but_links(tables: &Tables, articles: u32) -> Result<GraphData> {
    let mut depths = vec![];
    let mut parents = ListsBuilder::default();
    for row in tables.rows(&tables::CATEGORY_TREE)? {
        let (category, (_title, depth, own_parents)) = row?;
        if category as usize != depths.len() {
            return Err(tables.damaged(format!("the category {} has no row", depths.len())));
        }
        depths.push(depth);
        parents.push(own_parents);
    }
    let article_categories = read_lists(tables, &tables::ARTICLE_CATEGORIES, articles)?;
    for (_, category) in parents.pairs().chain(article_categories.pairs()) {
        if category as usize >= depths.len() {
            return Err(tables.damaged(format!("the category {category} has no row")));
        }
    }

    let sizes = category_sizes(&parents, &article_categories);
    Ok(GraphData {
        articles: vec![],
        links: ListsBuilder::default(),
        in_links: read_lists(tables, &tables::IN_LINKS, articles)?,
        senses: read_lists(tables, &tables::SENSES, articles)?,
        categories: depths.into_iter().zip(sizes).map(|(depth, articles)| Category { depth, articles }).collect(),
        article_categories,
        parents,
    })
}

fn read_lists(tables: &Tables, table: &Table<Vec<u32>>, count: u32) -> Result<ListsBuilder<u32>> {
    tables.dense_rows(table, count)?.collect()
}

fn article_record(graph: &GraphData, article: u32, empty_disambiguations: &HashSet<u32>) -> Article {
    let links = graph.links.get(article);
    let categories = graph.article_categories.get(article);
    let least_depth = categories.iter().map(|&category| graph.categories[category as usize].depth).min();
    let is_disambiguation = !graph.senses.get(article).is_empty() || empty_disambiguations.contains(&article);
    Article {
        links: links.iter().map(|link| u32::from(link.count)).sum(),
        abstract_links: links.iter().map(|link| u32::from(link.abstract_count)).sum(),
        depth: least_depth.map_or(0, |depth| u16::try_from(depth).unwrap_or(u16::MAX).saturating_add(1)),
        disambiguation: is_disambiguation.into(),
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use store::Store;

    use super::*;

    #[test]
    fn the_tables_of_format_1_give_its_arrays() {
        let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures/format-1/index");
        let store = Store::open(&fixture).unwrap();
        let folder = tempfile::tempdir().unwrap();
        derive_graph(&store.tables, store.info.articles, &[]).unwrap().write(folder.path()).unwrap();

        let names: Vec<_> = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().file_name()).collect();
        assert_eq!(names.len(), 7);
        for name in names {
            let derived = fs::read(folder.path().join(&name)).unwrap();
            assert_eq!(derived, fs::read(fixture.join(&name)).unwrap(), "{name:?}");
        }
    }

    #[test]
    fn records_come_from_the_rows_and_the_empty_disambiguation_pages() {
        let folder = tempfile::tempdir().unwrap();
        let dir = folder.path();
        let no_parents: Vec<u32> = vec![];
        let tree = [(0, ("root", 0u32, no_parents)), (1, ("child", 1, vec![0]))];
        tables::CATEGORY_TREE.write(dir, tree.into_iter()).unwrap();
        tables::ARTICLE_CATEGORIES.write(dir, [(1, vec![1u32])].into_iter()).unwrap();
        tables::LINKS.write(dir, [(1, vec![(0u32, 2u16), (3, 5)])].into_iter()).unwrap();
        tables::ABSTRACT_LINKS.write(dir, [(1, vec![(3u32, 1u16)])].into_iter()).unwrap();
        tables::SENSES.write(dir, [(0, vec![1u32])].into_iter()).unwrap();
        let graph = derive_graph(&Tables::assemble(dir).unwrap(), 4, &[2]).unwrap();

        let flags: Vec<u16> = graph.articles.iter().map(|article| article.disambiguation).collect();
        assert_eq!(flags, [1, 0, 1, 0]);
        let article = graph.articles[1];
        assert_eq!((article.links, article.abstract_links, article.depth), (7, 1, 2));
        let abstract_counts: Vec<u16> = graph.links.get(1).iter().map(|link| link.abstract_count).collect();
        assert_eq!(abstract_counts, [0, 1]);
    }

    #[test]
    fn a_category_without_a_row_is_damage() {
        let folder = tempfile::tempdir().unwrap();
        tables::ARTICLE_CATEGORIES.write(folder.path(), [(0, vec![5u32])].into_iter()).unwrap();
        let derived = derive_graph(&Tables::assemble(folder.path()).unwrap(), 1, &[]);
        assert!(matches!(derived, Err(base::Error::Damaged { .. })));
    }
}
