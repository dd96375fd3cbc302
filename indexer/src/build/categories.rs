//! The category tree: which categories count, and how deep each is.
//!
//! Several titles may mean one category, through redirects or scripts. Until the categories are numbered by depth,
//! each is a "node", numbered in the order in which it was found.

use std::collections::VecDeque;

use foldhash::HashMap;
use petgraph::{algo::kosaraju_scc, graph::DiGraph};
use rayon::prelude::*;
use store::{ListsBuilder, NONE};
use text::{Folder, Language};
use wildmatch::WildMatch;

use super::Options;
use super::articles::Articles;
use super::gather::{Gathered, Head};
use super::resolve::{End, Resolver};
use crate::strings::{Strings, distinct, positions};

const MAINTENANCE_PATTERNS: &str = include_str!("../../data/maintenance-categories.txt");
const ROOT_DEPTH: u32 = 0;
/// A part of the tree that the root does not reach is treated as if it hung directly under the root.
const UNROOTED_DEPTH: u32 = 1;

pub struct Categories {
    pub titles: Vec<String>,
    pub depths: Vec<u32>,
    pub parents: ListsBuilder<u32>,
    pub of_articles: ListsBuilder<u32>,
    pub root: Option<String>,
    /// How many categories the root reaches, itself included.
    pub rooted: u32,
}

pub fn build(dump: &Gathered, articles: &Articles, folder: &Folder, options: &Options) -> Categories {
    let resolver = Resolver::new(&dump.categories, folder);
    let nodes = Nodes::new(dump, &resolver, folder, options);
    let names = &nodes.names;
    let of_articles: Vec<Vec<u32>> =
        articles.ids().into_par_iter().map(|article| nodes.of_page(dump, articles.head(article))).collect();

    // A category counts if it has a page or a member.
    let mut is_used = vec![false; names.len()];
    let mut parents = vec![vec![]; names.len()];
    for (title, &node) in (0..).zip(&nodes.of_titles) {
        let Some(head) = resolver.head(title) else { continue };
        if node == NONE || head.redirect.is_some() {
            continue;
        }
        let mut own_parents = nodes.of_page(dump, head);
        own_parents.retain(|&parent| parent != node);
        parents[node as usize] = own_parents;
        is_used[node as usize] = true;
    }
    for &node in parents.iter().chain(&of_articles).flatten() {
        is_used[node as usize] = true;
    }
    let parents: ListsBuilder<u32> = parents.into_iter().collect();

    let default_root = if dump.language == Language::Chinese { "頁面分類" } else { "Contents" };
    let root_name = options.root_category.as_deref().map_or(default_root, without_prefix);
    let root = nodes.find(root_name, &resolver, folder).filter(|&node| is_used[node as usize]);

    let (depths, rooted) = depths(&parents, root);
    let mut order: Vec<u32> = names.ids().filter(|&node| is_used[node as usize]).collect();
    order.par_sort_unstable_by_key(|&node| (depths[node as usize], names.get(node)));
    let ids = positions(&order, names.len());
    let renumber = |nodes: &[u32]| distinct(nodes.iter().map(|&node| ids[node as usize]).collect());
    Categories {
        titles: order.iter().map(|&node| names.get(node).to_owned()).collect(),
        depths: order.iter().map(|&node| depths[node as usize]).collect(),
        parents: order.iter().map(|&node| renumber(parents.get(node))).collect(),
        of_articles: of_articles.iter().map(|nodes| renumber(nodes)).collect(),
        root: root.map(|node| names.get(node).to_owned()),
        rooted,
    }
}

fn without_prefix(name: &str) -> &str {
    ["Category:", "category:", "分类:", "分類:"].iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(name)
}

/// The distinct categories, without hidden and maintenance ones.
struct Nodes {
    names: Strings,
    /// For each title id, its node or `NONE`.
    of_titles: Vec<u32>,
}

/// The category that a title leads to.
struct Destination<'a> {
    name: &'a str,
    /// The name in Simplified script, if the category has no page. Spellings that share it are one category.
    simplified: Option<String>,
}

impl Nodes {
    fn new(dump: &Gathered, resolver: &Resolver, folder: &Folder, options: &Options) -> Self {
        let patterns = skip_patterns(options, folder);
        let hiding = dump.templates.hiding();
        let is_hidden = |head: &Head| match &dump.sql.properties {
            Some(properties) => properties.hidden.contains(&head.id),
            None => head.has_switch || hiding.has_any(&head.templates),
        };
        let titles = &dump.categories.titles;
        let destination_of = |title| {
            let destination = match resolver.follow(title) {
                End::Page { title, .. } if resolver.head(title).is_some_and(is_hidden) => return None,
                End::Page { title, .. } => Destination { name: titles.get(title), simplified: None },
                End::Missing(name) => Destination { name, simplified: Some(folder.simplify(name)) },
            };
            let folded = folder.fold(destination.name);
            let is_skipped = patterns.iter().any(|pattern| pattern.matches(&folded));
            (!is_skipped).then_some(destination)
        };
        let destinations: Vec<Option<Destination>> = titles.ids().into_par_iter().map(destination_of).collect();

        // The least spelling names a category without a page, so that the order of the dump does not matter.
        let mut spellings = HashMap::<&str, &str>::default();
        for Destination { name, simplified } in destinations.iter().flatten() {
            if let Some(simplified) = simplified {
                let least = spellings.entry(simplified).or_insert(name);
                *least = (*least).min(name);
            }
        }

        let mut names = Strings::default();
        let mut of_titles = Vec::with_capacity(destinations.len());
        for destination in &destinations {
            let node = match destination {
                None => NONE,
                Some(Destination { name, simplified: None }) => names.add(name),
                Some(Destination { simplified: Some(simplified), .. }) => names.add(spellings[simplified.as_str()]),
            };
            of_titles.push(node);
        }
        Self { names, of_titles }
    }

    /// The categories that a page is in, by its text or by the SQL dumps.
    fn of_page(&self, dump: &Gathered, head: &Head) -> Vec<u32> {
        let titles = head.categories.iter().copied().chain(dump.sql.categories_of(head.id));
        let nodes = titles.map(|title| self.of_titles[title as usize]);
        distinct(nodes.filter(|&node| node != NONE).collect())
    }

    /// The category called `name` in either script, whether or not it has a page.
    fn find(&self, name: &str, resolver: &Resolver, folder: &Folder) -> Option<u32> {
        let title = store::normalise_title(name);
        if let Some(page) = resolver.find(&title) {
            let node = self.of_titles[page as usize];
            return (node != NONE).then_some(node);
        }
        let simplified = folder.simplify(&title);
        self.names.ids().find(|&node| folder.simplify(self.names.get(node)) == simplified)
    }
}

fn skip_patterns(options: &Options, folder: &Folder) -> Vec<WildMatch> {
    let text = options.skip_categories.as_deref().unwrap_or(MAINTENANCE_PATTERNS);
    let patterns = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    patterns.map(|pattern| WildMatch::new(&folder.fold(pattern))).collect()
}

/// The depth of each category, and the number of categories that the root reaches.
fn depths(parents: &ListsBuilder<u32>, root: Option<u32>) -> (Vec<u32>, u32) {
    let children = ListsBuilder::grouped(parents.len(), || parents.pairs().map(|(child, parent)| (parent, child)));
    let mut depths = vec![NONE; parents.len()];
    descend(&children, root.as_slice(), ROOT_DEPTH, &mut depths);

    let unreached: Vec<u32> = (0..parents.len() as u32).filter(|&node| depths[node as usize] == NONE).collect();
    descend(&children, &topmost(parents, &unreached), UNROOTED_DEPTH, &mut depths);
    let rooted = parents.len() - unreached.len();
    (depths, rooted as u32)
}

/// Gives a depth to `tops`, and by breadth-first search to all their descendants that have none yet.
fn descend(children: &ListsBuilder<u32>, tops: &[u32], top_depth: u32, depths: &mut [u32]) {
    for &top in tops {
        depths[top as usize] = top_depth;
    }
    let mut queue: VecDeque<u32> = tops.iter().copied().collect();
    while let Some(parent) = queue.pop_front() {
        for &child in children.get(parent) {
            if depths[child as usize] == NONE {
                depths[child as usize] = depths[parent as usize] + 1;
                queue.push_back(child);
            }
        }
    }
}

/// Those of `nodes` that have no parent, or lie on a cycle with no parent outside it. `nodes` must hold all their
/// parents.
fn topmost(parents: &ListsBuilder<u32>, nodes: &[u32]) -> Vec<u32> {
    let mut graph = DiGraph::<u32, ()>::new();
    for &node in nodes {
        graph.add_node(node);
    }
    let vertices = positions(nodes, parents.len());
    for &node in nodes {
        for &parent in parents.get(node) {
            graph.add_edge(vertices[node as usize].into(), vertices[parent as usize].into(), ());
        }
    }

    let mut tops = vec![];
    for mut component in kosaraju_scc(&graph) {
        component.sort_unstable();
        let mut own_parents = component.iter().flat_map(|&vertex| graph.neighbors(vertex));
        if own_parents.all(|parent| component.binary_search(&parent).is_ok()) {
            tops.extend(component.iter().map(|&vertex| graph[vertex]));
        }
    }
    tops
}
