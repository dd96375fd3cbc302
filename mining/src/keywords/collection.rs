//! What the papers' methods know of all the documents together.

use foldhash::HashMap;
use query::Index;

use super::Edges;
use crate::analysis::{Analysis, Term};
use crate::textrank;

/// With fewer documents than this, IDF comes from the index.
const MIN_DOCUMENTS: usize = 50;

pub struct Collection {
    documents: usize,
    /// The documents of the index, where its frequencies stand in.
    index_documents: Option<u32>,
    tokens: f32,
    /// By term: in how many documents it is, and how often.
    terms: HashMap<u64, [u32; 2]>,
    pairs: HashMap<[u64; 2], f32>,
    /// By term, its TextRank in the graph of all documents.
    pub ranks: HashMap<u64, f32>,
}

fn ids(document: &Analysis, terms: [u32; 2]) -> [u64; 2] {
    let [a, b] = terms.map(|term| document.terms[term as usize].entry.id);
    [a.min(b), a.max(b)]
}

impl Collection {
    pub fn new(index: &Index, documents: &[Analysis]) -> Self {
        let mut terms = HashMap::<u64, [u32; 2]>::default();
        for term in documents.iter().flat_map(|document| &document.terms) {
            let [documents, count] = terms.entry(term.entry.id).or_default();
            (*documents, *count) = (*documents + 1, *count + term.count);
        }
        let index_documents =
            index.info().corpus.as_ref().map(|corpus| corpus.documents).filter(|_| documents.len() < MIN_DOCUMENTS);
        let tokens = documents.iter().map(|document| document.tokens.len()).sum::<usize>() as f32;
        Self {
            documents: documents.len(),
            index_documents,
            tokens,
            terms,
            pairs: HashMap::default(),
            ranks: HashMap::default(),
        }
    }

    /// Also counts which words stand together, and with `ranked`, ranks the words in that graph.
    pub fn with_graph(mut self, documents: &[Analysis], edges: Edges, ranked: bool) -> Self {
        let pairs = textrank::counted(
            documents.iter().flat_map(|document| textrank::neighbours(document).map(|pair| ids(document, pair))),
        );
        self.pairs = pairs.iter().copied().collect();
        if ranked {
            let mut nodes: Vec<&Term> = documents.iter().flat_map(|document| &document.terms).collect();
            nodes.sort_unstable_by_key(|term| term.entry.id);
            nodes.dedup_by_key(|term| term.entry.id);
            let place = |id: u64| nodes.partition_point(|term| term.entry.id < id);
            let tfidf = |id: u64| self.terms[&id][1] as f32 * self.idf(nodes[place(id)]);
            let weigh = |&(pair, count): &([u64; 2], f32)| {
                (pair.map(|id| place(id) as u32), self.edge(edges, pair, count, || tfidf(pair[0]) * tfidf(pair[1])))
            };
            let ranks = textrank::rank(nodes.len(), &pairs.iter().map(weigh).collect::<Vec<_>>());
            self.ranks = nodes.iter().map(|term| term.entry.id).zip(ranks).collect();
        }
        self
    }

    fn idf(&self, term: &Term) -> f32 {
        let own = || self.terms.get(&term.entry.id).map_or(1.0, |counts| counts[0] as f32);
        match self.index_documents.zip(term.entry.documents) {
            Some((all, holding)) => ((all as f32 + 2.0) / (holding as f32 + 1.0)).ln(),
            // A few documents and a structure-only index: smoothed, so that a lone document's words still weigh.
            None if self.documents < MIN_DOCUMENTS => (1.0 + self.documents as f32 / own()).ln(),
            None => (self.documents as f32 / own()).ln(),
        }
    }

    pub fn tfidf(&self, document: &Analysis) -> Vec<f32> {
        document.terms.iter().map(|term| term.count as f32 * self.idf(term)).collect()
    }

    fn edge(&self, edges: Edges, pair: [u64; 2], count: f32, tfidf: impl Fn() -> f32) -> f32 {
        match edges {
            Edges::Count => count,
            Edges::Pmi => (self.pairs[&pair] * self.tokens
                / pair.iter().map(|id| self.terms[id][1] as f32).product::<f32>())
            .ln()
            .max(0.0),
            Edges::Tfidf => tfidf(),
        }
    }

    /// The TextRank of each term in the document's own graph.
    pub fn textrank(&self, document: &Analysis, edges: Edges) -> Vec<f32> {
        let (mut pairs, tfidf) = (textrank::counted(textrank::neighbours(document)), self.tfidf(document));
        for (pair, weight) in &mut pairs {
            *weight =
                self.edge(edges, ids(document, *pair), *weight, || tfidf[pair[0] as usize] * tfidf[pair[1] as usize]);
        }
        textrank::rank(document.terms.len(), &pairs)
    }
}
