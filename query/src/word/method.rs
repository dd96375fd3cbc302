use store::Store;

use super::{category, links, shared, wlm};

/// What `category-depth` weighs in `structure`. The rest is `links`.
const CATEGORY_WEIGHT: f64 = 0.75;

base::choices! {
    /// A way to score two words. `docs/methods.md` has the formulas.
    pub enum WordMethod {
        /// The length of the path through the category tree.
        Category,
        /// `Category`, lowered for articles of unequal depth.
        CategoryDepth,
        /// The targets that both articles link to.
        Links,
        /// `CategoryDepth` and `Links` together.
        Structure,
        /// How few articles the most specific common category has.
        CategoryContent,
        /// The articles that link to both.
        Wlm,
        /// The articles that are about both words. Needs a full index.
        Esa,
        /// The cosine of dense vectors. Needs a full index.
        Vectors,
        /// A fitted mix of all that the index has.
        #[default]
        Blend,
    }
}

impl WordMethod {
    /// Whether it needs word statistics or vectors.
    pub fn needs_full_index(self) -> bool {
        matches!(self, Self::Esa | Self::Vectors)
    }

    /// Whether it compares articles, and so knows only words that are titles.
    pub(crate) fn compares_articles(self) -> bool {
        !self.needs_full_index() && self != Self::Blend
    }

    /// The score of each article of `a` with each of `b`, row by row.
    pub(crate) fn between(self, store: &Store, a: &[u32], b: &[u32]) -> Vec<f64> {
        let mut scores = match self {
            Self::Category => category::by_length(store, a, b),
            Self::CategoryDepth => category::by_length_and_depth(store, a, b),
            Self::Links => links::scores(&store.graph, a, b),
            Self::Structure => {
                let mix = |(category, links): (f64, f64)| CATEGORY_WEIGHT * category + (1.0 - CATEGORY_WEIGHT) * links;
                let by_category = category::by_length_and_depth(store, a, b);
                by_category.into_iter().zip(links::scores(&store.graph, a, b)).map(mix).collect()
            }
            Self::CategoryContent => category::by_content(store, a, b),
            Self::Wlm => wlm::scores(store, a, b),
            Self::Esa | Self::Vectors | Self::Blend => unreachable!("{self} compares words"),
        };
        for (score, (a, b)) in scores.iter_mut().zip(shared::cells(a, b)) {
            if a == b {
                *score = 1.0;
            }
        }
        scores
    }

    /// The methods of articles that it is made of.
    pub(super) fn parts(self) -> Vec<Self> {
        match self {
            Self::Structure => vec![Self::Category, Self::CategoryDepth, Self::Links],
            Self::CategoryDepth => vec![Self::Category, self],
            _ => vec![self],
        }
    }
}
