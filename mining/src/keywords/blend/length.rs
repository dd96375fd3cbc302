//! Allows for the length of a document.
//!
//! The trees learned from abstracts, where a keyword may come once and end in any kind of word. In a long
//! document, a phrase that comes once is an aside, and most runs of words are pieces of clauses.

use text::{Language, Pos};

use super::{filler, ngrams::Ngram};
use crate::analysis::Analysis;

/// Few abstracts have more tokens than this.
const ABSTRACT_TOKENS: f32 = 200.0;
/// From so many tokens on, a document is fully long.
const LONG_TOKENS: f32 = 320.0;
/// In a long document, a phrase that comes so often keeps half of its chance.
const HALF_WEIGHT_COUNT: f32 = 3.0;
/// In a long document, what looks like a piece of a clause or of a longer phrase loses this share of its chance.
const FRAGMENT_PENALTY: f32 = 0.8;
/// In a long document, a word that texts on any topic repeat loses this share.
const VAGUENESS_PENALTY: f32 = 0.7;
/// A Chinese phrase that ends in a verb or an idiom is taken for a term if it comes so often.
const MIN_TERM_COUNT: u32 = 3;

/// From 0 for an abstract to 1 for a long document.
pub fn longness(document: &Analysis) -> f32 {
    ((document.tokens.len() as f32 - ABSTRACT_TOKENS) / (LONG_TOKENS - ABSTRACT_TOKENS)).clamp(0.0, 1.0)
}

/// The share of its chance that a candidate keeps.
pub fn weight(document: &Analysis, ngram: &Ngram) -> f32 {
    let longness = longness(document);
    if longness == 0.0 {
        return 1.0;
    }
    let count = ngram.count as f32;
    let repetition = count / (count + HALF_WEIGHT_COUNT * longness);
    let wholeness = if is_fragment(document, ngram) { 1.0 - FRAGMENT_PENALTY * longness } else { 1.0 };
    let is_vague = filler::is_vague(document.text(ngram.run.clone()));
    let precision = if is_vague { 1.0 - VAGUENESS_PENALTY * longness } else { 1.0 };
    repetition * wholeness * precision
}

fn is_fragment(document: &Analysis, ngram: &Ngram) -> bool {
    let tokens = &document.tokens[ngram.run.clone()];
    let (first, last) = (&tokens[0], &tokens[tokens.len() - 1]);
    let is_always_continued = ngram.extended_right == ngram.count && ngram.bounded_right == 0;
    let is_always_preceded = ngram.extended_left == ngram.count && ngram.bounded_left == 0;
    let is_part = ngram.count > 1 && (is_always_continued || is_always_preceded);
    let may_be_term = document.lexicon.language() == Language::Chinese && ngram.count >= MIN_TERM_COUNT;
    let ends_well = last.pos.is_noun() || matches!(last.pos, Pos::Verb | Pos::Idiom) && may_be_term;
    let starts_well = first.pos.is_content() && first.pos != Pos::Adverb || may_be_term;
    is_part || !ends_well || !starts_well
}
