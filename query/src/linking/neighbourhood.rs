//! An article as its place in the graph. Two articles are related as far as their neighbourhoods overlap.

use foldhash::HashMap;
use store::Store;

use super::spotting::Spot;

/// Articles are numbered at random, so the first of a list are a fair sample, and the same sample in every list.
const SAMPLED_LINKS: usize = 48;
const SAMPLED_IN_LINKS: usize = 16;
const MAX_CATEGORIES: usize = 12;
/// What each part of a neighbourhood weighs, however many it holds.
const OWN_WEIGHT: f32 = 0.6;
const LINKS_WEIGHT: f32 = 0.6;
const IN_LINKS_WEIGHT: f32 = 0.3;
const CATEGORIES_WEIGHT: f32 = 0.4;
const PARENTS_WEIGHT: f32 = 0.2;
/// Categories are numbered downwards from here, which keeps them apart from the articles.
const FIRST_CATEGORY: u32 = u32::MAX;

/// A page or a category near an article. `node` numbers it among all those of a passage.
#[derive(Clone, Copy)]
pub struct Neighbour {
    pub node: u32,
    pub weight: f32,
}

/// The neighbours of all the candidates of a passage.
#[derive(Default)]
pub struct Neighbourhoods {
    of_articles: HashMap<u32, Vec<Neighbour>>,
    nodes: HashMap<u32, u32>,
}

impl Neighbourhoods {
    pub fn new(store: &Store, spots: &[Spot]) -> Self {
        let mut all = Self::default();
        all.nodes.reserve(spots.len() * SAMPLED_LINKS);
        for sense in spots.iter().flat_map(|spot| spot.senses.iter()) {
            if !all.of_articles.contains_key(&sense.article) {
                let neighbours = all.around(store, sense.article);
                all.of_articles.insert(sense.article, neighbours);
            }
        }
        all
    }

    pub fn of(&self, article: u32) -> &[Neighbour] {
        &self.of_articles[&article]
    }

    /// How many distinct neighbours there are.
    pub fn nodes(&self) -> usize {
        self.nodes.len()
    }

    fn around(&mut self, store: &Store, article: u32) -> Vec<Neighbour> {
        let graph = &store.graph;
        let mut neighbours = vec![];
        let mut add = |weight: f32, ids: &mut dyn Iterator<Item = u32>| {
            let start = neighbours.len();
            for id in ids {
                let next = self.nodes.len() as u32;
                neighbours.push(Neighbour { node: *self.nodes.entry(id).or_insert(next), weight });
            }
            let part = &mut neighbours[start..];
            let share = (part.len() as f32).sqrt().recip();
            for neighbour in part {
                neighbour.weight *= share;
            }
        };
        // The links of the abstract say most, so they are taken even beyond the sample.
        let links = graph.links.get(article).iter().enumerate();
        let links = links.filter(|(place, link)| *place < SAMPLED_LINKS || link.abstract_count > 0);
        let categories = graph.article_categories.get(article).iter().take(MAX_CATEGORIES);
        let parents = categories.clone().flat_map(|&category| graph.parents.get(category)).take(MAX_CATEGORIES);
        let as_node = |category: &u32| FIRST_CATEGORY - category;
        add(OWN_WEIGHT, &mut [article].into_iter());
        add(LINKS_WEIGHT, &mut links.map(|(_, link)| link.target).take(2 * SAMPLED_LINKS));
        add(IN_LINKS_WEIGHT, &mut graph.in_links.get(article).iter().copied().take(SAMPLED_IN_LINKS));
        add(CATEGORIES_WEIGHT, &mut categories.map(as_node));
        add(PARENTS_WEIGHT, &mut parents.map(as_node));
        neighbours
    }
}
