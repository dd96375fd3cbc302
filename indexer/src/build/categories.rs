//! The category tree: which categories count, how deep each is, and how many articles lie under it.

use std::collections::VecDeque;

use foldhash::HashMap;
use petgraph::{algo::kosaraju_scc, graph::DiGraph};
use rayon::prelude::*;
use store::{Category, ListsBuilder, NONE};
use text::{Folder, Language};
use wildmatch::WildMatch;

use super::Options;
use super::articles::Articles;
use super::gather::{Gathered, Head};
use super::resolve::{End, Resolver};
use crate::strings::{Strings, distinct, places};

/// Up to this many articles under a category are counted; more are estimated from the first so many.
const EXACT_COUNT: u32 = 64;

pub struct Categories {
    pub titles: Vec<String>,
    pub records: Vec<Category>,
    pub parents: ListsBuilder<u32>,
    pub of_articles: ListsBuilder<u32>,
    pub root: Option<String>,
    /// How many categories the root reaches, itself included.
    pub rooted: u32,
}

pub fn build(dump: &Gathered, articles: &Articles, folder: &Folder, options: &Options) -> Categories {
    let resolver = Resolver::new(&dump.categories, folder);
    let (names, nodes) = nodes(dump, &resolver, folder, options);
    let categories_of = |head: &Head| -> Vec<u32> {
        let titles = head.categories.iter().copied().chain(dump.sql.categories_of(head.id));
        distinct(titles.map(|title| nodes[title as usize]).filter(|&node| node != NONE).collect())
    };
    let of_articles: Vec<Vec<u32>> =
        (0..articles.len() as u32).into_par_iter().map(|id| categories_of(articles.head(id))).collect();

    // A category counts if it has a page or a member.
    let (mut parents, mut used) = (vec![vec![]; names.len()], vec![false; names.len()]);
    for (title, &node) in nodes.iter().enumerate().filter(|(_, node)| **node != NONE) {
        if let Some(head) = resolver.head(title as u32).filter(|head| head.redirect.is_none()) {
            parents[node as usize] = categories_of(head).into_iter().filter(|&parent| parent != node).collect();
            used[node as usize] = true;
        }
    }
    parents.iter().chain(&of_articles).flatten().for_each(|&node| used[node as usize] = true);
    let parents: ListsBuilder<u32> = parents.into_iter().collect();

    let default_root = if dump.language == Language::Chinese { "頁面分類" } else { "Contents" };
    let wanted = options.root_category.as_deref().map_or(default_root, without_prefix);
    let wanted_title = store::normalise_title(wanted);
    let by_page = resolver.find(&wanted_title).map(|title| nodes[title as usize]);
    let simple = folder.simplify(&wanted_title);
    let root = by_page.or_else(|| names.ids().find(|&node| folder.simplify(names.get(node)) == simple));
    let root = root.filter(|&node| used.get(node as usize) == Some(&true));

    let (depths, rooted) = depths(&parents, root);
    let mut order: Vec<u32> = names.ids().filter(|&node| used[node as usize]).collect();
    order.par_sort_unstable_by_key(|&node| (depths[node as usize], names.get(node)));
    let ids = places(&order, names.len());
    let renumber = |nodes: &[u32]| distinct(nodes.iter().map(|&node| ids[node as usize]).collect());
    let parents = order.iter().map(|&node| renumber(parents.get(node))).collect();
    let of_articles = of_articles.iter().map(|nodes| renumber(nodes)).collect();
    let sizes = sizes(&parents, &of_articles);
    Categories {
        titles: order.iter().map(|&node| names.get(node).to_owned()).collect(),
        records: order
            .iter()
            .zip(sizes)
            .map(|(&node, articles)| Category { depth: depths[node as usize], articles })
            .collect(),
        root: root.map(|node| names.get(node).to_owned()),
        parents,
        of_articles,
        rooted,
    }
}

fn without_prefix(name: &str) -> &str {
    ["Category:", "category:", "分类:", "分類:"].iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(name)
}

/// The distinct categories that count, and for each title id its category or `NONE`.
fn nodes(dump: &Gathered, resolver: &Resolver, folder: &Folder, options: &Options) -> (Strings, Vec<u32>) {
    let patterns = options.skip_categories.as_deref().unwrap_or(include_str!("../../data/maintenance-categories.txt"));
    let patterns = patterns.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    let patterns: Vec<WildMatch> = patterns.map(|pattern| WildMatch::new(&folder.fold(pattern))).collect();
    let hiding = dump.templates.hiding();
    let is_hidden = |head: &Head| match &dump.sql.properties {
        Some((hidden, _)) => hidden.contains(&head.id),
        None => head.switch || hiding.has_any(&head.templates),
    };
    let titles = &dump.categories.titles;
    // The name that a title stands for and, if that has no page, its Simplified spelling.
    let meaning = |title| {
        let (name, simple) = match resolver.follow(title) {
            End::Page { title, .. } if resolver.head(title).is_some_and(is_hidden) => return None,
            End::Page { title, .. } => (titles.get(title), None),
            End::Missing(name) => (name, Some(folder.simplify(name))),
        };
        let folded = folder.fold(name);
        (!patterns.iter().any(|pattern| pattern.matches(&folded))).then_some((name, simple))
    };
    let meanings: Vec<_> = titles.ids().into_par_iter().map(meaning).collect();
    let mut spellings = HashMap::<&str, &str>::default();
    for (name, simple) in meanings.iter().flatten().filter_map(|(name, simple)| Some((*name, simple.as_deref()?))) {
        spellings.entry(simple).and_modify(|kept| *kept = name.min(kept)).or_insert(name);
    }
    let mut names = Strings::default();
    let mut node =
        |(name, simple): &(&str, Option<String>)| names.add(simple.as_deref().map_or(name, |simple| spellings[simple]));
    let nodes = meanings.iter().map(|meaning| meaning.as_ref().map_or(NONE, &mut node)).collect();
    (names, nodes)
}

/// The distance of each category from the root; where that does not reach, from topmost ancestors of depth 1.
/// Also returns how many the root reaches.
fn depths(parents: &ListsBuilder<u32>, root: Option<u32>) -> (Vec<u32>, u32) {
    let children = ListsBuilder::grouped(parents.len(), || parents.pairs().map(|(child, parent)| (parent, child)));
    let descend = |depths: &mut [u32], tops: Vec<u32>, depth: u32| {
        tops.iter().for_each(|&top| depths[top as usize] = depth);
        let mut queue = VecDeque::from(tops);
        while let Some(parent) = queue.pop_front() {
            for &child in children.get(parent) {
                if depths[child as usize] == NONE {
                    depths[child as usize] = depths[parent as usize] + 1;
                    queue.push_back(child);
                }
            }
        }
    };
    let mut depths = vec![NONE; parents.len()];
    descend(&mut depths, root.into_iter().collect(), 0);

    // A topmost ancestor has no parents, or lies on a cycle that has none outside it.
    let unreached: Vec<u32> = (0..parents.len() as u32).filter(|&node| depths[node as usize] == NONE).collect();
    let place = places(&unreached, parents.len());
    let mut graph = DiGraph::<u32, ()>::new();
    unreached.iter().for_each(|&node| _ = graph.add_node(node));
    graph.extend_with_edges(
        unreached
            .iter()
            .flat_map(|&node| parents.get(node).iter().map(move |&parent| (node, parent)))
            .map(|(node, parent)| (place[node as usize], place[parent as usize])),
    );
    let mut tops = vec![];
    for mut cycle in kosaraju_scc(&graph) {
        cycle.sort_unstable();
        if cycle.iter().flat_map(|&node| graph.neighbors(node)).all(|parent| cycle.binary_search(&parent).is_ok()) {
            tops.extend(cycle.iter().map(|&node| graph[node]));
        }
    }
    descend(&mut depths, tops, 1);
    let rooted = parents.len() - unreached.len();
    (depths, rooted as u32)
}

/// How many articles lie under each category.
///
/// Walking up from every article would take a billion steps on zhwiki. Articles come in random
/// order, so how soon a category has met `EXACT_COUNT` of them tells its size, and walks stop there.
fn sizes(parents: &ListsBuilder<u32>, of_articles: &ListsBuilder<u32>) -> Vec<u32> {
    let total = of_articles.len() as u64;
    // The size so far, and the last article that came by.
    let mut seen = vec![(0, NONE); parents.len()];
    let mut pending = vec![];
    for (article, categories) in of_articles.iter() {
        pending.extend_from_slice(categories);
        while let Some(category) = pending.pop() {
            let (size, last) = &mut seen[category as usize];
            if *size < EXACT_COUNT && std::mem::replace(last, article) != article {
                *size += 1;
                if *size == EXACT_COUNT {
                    *size = (u64::from(EXACT_COUNT) * total / (u64::from(article) + 1)) as u32;
                }
                pending.extend_from_slice(parents.get(category));
            }
        }
    }
    seen.into_iter().map(|(size, _)| size).collect()
}
