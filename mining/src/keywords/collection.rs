//! What the papers' methods know of all the documents together.

use foldhash::HashMap;
use query::Index;

use super::method::Edges;
use crate::analysis::{Analysis, Term};
use crate::textrank;

/// With fewer documents than this, IDF comes from the index.
const MIN_DOCUMENTS: usize = 50;

#[derive(Default)]
pub struct Collection {
    documents: usize,
    /// The documents of the index, where its frequencies stand in.
    index_documents: Option<u32>,
    tokens: f32,
    /// By the id of a term.
    frequencies: HashMap<u64, Frequency>,
    /// How often two terms stand together, the lower id first.
    pairs: HashMap<[u64; 2], f32>,
    /// The TextRank of each term in the graph of all documents.
    ranks: HashMap<u64, f32>,
}

#[derive(Default)]
struct Frequency {
    documents: u32,
    occurrences: u32,
}

fn ids(document: &Analysis, terms: [u32; 2]) -> [u64; 2] {
    let [a, b] = terms.map(|term| document.terms[term as usize].entry.id);
    [a.min(b), a.max(b)]
}

impl Collection {
    pub fn new(index: &Index, documents: &[Analysis]) -> Self {
        let mut collection = Self { documents: documents.len(), ..Self::default() };
        for term in documents.iter().flat_map(|document| &document.terms) {
            let frequency = collection.frequencies.entry(term.entry.id).or_default();
            frequency.documents += 1;
            frequency.occurrences += term.count;
        }
        if documents.len() < MIN_DOCUMENTS {
            collection.index_documents = index.info().corpus.as_ref().map(|corpus| corpus.documents);
        }
        collection.tokens = documents.iter().map(|document| document.tokens.len()).sum::<usize>() as f32;
        collection
    }

    /// Counts which words stand together.
    pub fn count_pairs(&mut self, documents: &[Analysis]) {
        for document in documents {
            for pair in textrank::neighbours(document) {
                *self.pairs.entry(ids(document, pair)).or_default() += 1.0;
            }
        }
    }

    /// Ranks the words in the graph of the pairs that were counted.
    pub fn rank_words(&mut self, documents: &[Analysis], edges: Edges) {
        let mut nodes: Vec<&Term> = documents.iter().flat_map(|document| &document.terms).collect();
        nodes.sort_unstable_by_key(|term| term.entry.id);
        nodes.dedup_by_key(|term| term.entry.id);
        let place = |id: u64| nodes.partition_point(|term| term.entry.id < id);
        let tfidf = |id: u64| self.frequencies[&id].occurrences as f32 * self.idf(nodes[place(id)]);
        let weighted = |(&pair, &count): (&[u64; 2], &f32)| {
            (pair.map(|id| place(id) as u32), self.edge_weight(edges, pair, count, pair.map(tfidf)))
        };
        let mut graph: Vec<([u32; 2], f32)> = self.pairs.iter().map(weighted).collect();
        // A fixed order, so that the sums round the same way in every run.
        graph.sort_unstable_by_key(|&(ends, _)| ends);
        self.ranks = nodes.iter().map(|term| term.entry.id).zip(textrank::rank(nodes.len(), &graph)).collect();
    }

    fn idf(&self, term: &Term) -> f32 {
        if let Some((all, holding)) = self.index_documents.zip(term.entry.documents) {
            return ((all as f32 + 2.0) / (holding as f32 + 1.0)).ln();
        }
        let holding = self.frequencies.get(&term.entry.id).map_or(1.0, |frequency| frequency.documents as f32);
        let ratio = self.documents as f32 / holding;
        // Smoothed for a few documents, so that a lone document's words still weigh.
        if self.documents < MIN_DOCUMENTS { (1.0 + ratio).ln() } else { ratio.ln() }
    }

    pub fn tfidf(&self, document: &Analysis) -> Vec<f32> {
        document.terms.iter().map(|term| term.count as f32 * self.idf(term)).collect()
    }

    /// The pointwise mutual information of two terms that stand together, if it is positive.
    fn pmi(&self, pair: [u64; 2]) -> f32 {
        let [a, b] = pair.map(|id| self.frequencies[&id].occurrences as f32);
        (self.pairs[&pair] * self.tokens / (a * b)).ln().max(0.0)
    }

    fn edge_weight(&self, edges: Edges, pair: [u64; 2], count: f32, tfidf: [f32; 2]) -> f32 {
        match edges {
            Edges::Count => count,
            Edges::Pmi => self.pmi(pair),
            Edges::Tfidf => tfidf.iter().product(),
        }
    }

    /// The TextRank of each term in the document's own graph.
    pub fn textrank(&self, document: &Analysis, edges: Edges) -> Vec<f32> {
        let tfidf = self.tfidf(document);
        let mut graph = textrank::counted(textrank::neighbours(document));
        for (pair, weight) in &mut graph {
            *weight = self.edge_weight(edges, ids(document, *pair), *weight, pair.map(|term| tfidf[term as usize]));
        }
        textrank::rank(document.terms.len(), &graph)
    }

    /// The TextRank of each term of a document in the graph of all.
    pub fn shared_ranks(&self, document: &Analysis) -> Vec<f32> {
        document.terms.iter().map(|term| self.ranks[&term.entry.id]).collect()
    }
}
