//! Where a matcher finds the phrasings that it scores.

use std::sync::Arc;

use ::text::Fields;
use base::Result;

use super::sieve::Sieve;
use crate::text::{prepared::Prepared, scorer::TextScorer};

/// A phrasing, ready to be scored.
pub struct Candidate {
    /// With its units weighted by their rarity in the collection.
    pub text: Prepared,
    /// The same number for all phrasings of one entry.
    pub entry: u64,
}

/// The entry that a phrasing belongs to.
pub struct Owner {
    /// The phrasing's row, if it came from a list.
    pub index: Option<usize>,
    pub id: String,
    pub fields: Fields,
}

/// Phrasings by their places in a [`Sieve`].
pub trait Shelf: Send + Sync {
    fn sieve(&self) -> &Sieve;

    fn candidate(&self, place: u32, scorer: &TextScorer) -> Result<Arc<Candidate>>;

    fn owner(&self, place: u32) -> Result<Owner>;
}
