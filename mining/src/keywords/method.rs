//! The methods for keywords, and their variants.

base::choices! {
    /// A way to find keywords. `docs/methods.md` has the definitions.
    pub enum KeywordMethod {
        /// Noun phrases, by the TF-IDF of their heaviest word.
        Tfidf,
        /// Noun phrases, by TextRank.
        Textrank,
        /// `Textrank`, with more weight on the title and on words that span the document.
        TextrankSpan,
        /// Words, by how well they tell similar texts from others.
        Kl,
        /// Words, by a classifier over `Kl`, TF-IDF, length and part of speech.
        Boosted,
        /// Phrases, by a fitted ranker that also draws on the index.
        #[default]
        Blend,
    }
}

impl KeywordMethod {
    /// Whether a document's keywords depend on the other documents.
    pub fn needs_collection(self) -> bool {
        !matches!(self, Self::Blend | Self::Kl)
    }
}

base::choices! {
    /// What the edges of TextRank weigh.
    pub enum Edges {
        /// How often the two words stand together.
        #[default]
        Count,
        /// Their mutual information in the collection.
        Pmi,
        /// The product of their TF-IDF.
        Tfidf,
    }
}

base::choices! {
    /// What the graph of TextRank is made of.
    pub enum Graph {
        /// Each document has its own.
        #[default]
        Document,
        /// All documents share one.
        Collection,
    }
}
