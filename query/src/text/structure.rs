//! The paper's methods for two texts.

use ::text::Pos;
use store::Store;

use super::evidence::{Judgement, TextEvidence, Wanted};
use super::matching::{self, Noun};
use super::{method::TextMethod, surface};
use crate::reading::{Lexicon, Reading, Token};
use crate::senses;

const FORM_WEIGHT: f64 = 0.25;
const ORDER_WEIGHT: f64 = 0.15;
const MATCHING_WEIGHT: f64 = 0.6;

/// A text as these methods see it.
#[derive(Default)]
pub struct Words {
    /// The hash of each word's term, in order.
    terms: Vec<u64>,
    nouns: Vec<Noun>,
    /// What each noun weighs in `matching`.
    weights: Vec<f64>,
}

impl Words {
    pub fn new(lexicon: &Lexicon, reading: &Reading, method: TextMethod) -> Self {
        let words: Vec<&Token> = reading.tokens.iter().filter(|token| token.pos != Some(Pos::Punctuation)).collect();
        let nouns = match method {
            TextMethod::Form | TextMethod::Order => vec![],
            _ => nouns(lexicon, reading, &words),
        };
        let weights = match method {
            TextMethod::StructureClustered => {
                matching::group_weights(&matching::matrix(lexicon.store(), &nouns, &nouns))
            }
            _ => vec![1.0; nouns.len()],
        };
        Self { terms: words.iter().map(|token| token.entry.id).collect(), nouns, weights }
    }
}

/// The nouns of a text; or else its content words; or else all its words.
fn nouns(lexicon: &Lexicon, reading: &Reading, words: &[&Token]) -> Vec<Noun> {
    let kinds: [fn(Pos) -> bool; 3] = [Pos::is_noun, Pos::is_content, |_| true];
    let Some(kind) = kinds.into_iter().find(|kind| words.iter().any(|token| token.is(kind))) else { return vec![] };
    let spellings = reading.spellings();
    let noun = |token: &&Token| {
        let spelling = spellings.of(&token.span());
        let mut senses = senses::listed(lexicon.store(), spelling);
        // An English plural finds its article by its stem.
        let term = lexicon.language().term(reading.word(token));
        if senses.is_empty() && term != spelling {
            senses = senses::listed(lexicon.store(), &term);
        }
        Noun { spelling: spelling.into(), id: token.entry.id, senses }
    };
    words.iter().filter(|token| token.is(kind)).map(noun).collect()
}

pub fn judge(store: &Store, method: TextMethod, a: &Words, b: &Words, wanted: Wanted) -> Judgement {
    let form = surface::form(&a.terms, &b.terms);
    let order = surface::order(&a.terms, &b.terms);

    let matrix = matching::matrix(store, &a.nouns, &b.nouns);
    let pairs = matching::pair_off(&matrix);
    let mut sum = 0.0;
    let mut total_weight = 0.0;
    for &[row, column] in &pairs {
        let weight = a.weights[row] * b.weights[column];
        sum += weight * matrix[row][column];
        total_weight += weight;
    }
    let matching = if pairs.is_empty() { 0.0 } else { sum / total_weight };

    let (score, parts) = match method {
        TextMethod::Form => (form, vec![("form", form)]),
        TextMethod::Order => (order, vec![("order", order)]),
        TextMethod::Matching => (matching, vec![("matching", matching)]),
        _ => {
            let score = FORM_WEIGHT * form + ORDER_WEIGHT * order + MATCHING_WEIGHT * matching;
            (score, vec![("form", form), ("order", order), ("matching", matching)])
        }
    };
    let spellings = |words: &Words| words.nouns.iter().map(|noun| noun.spelling.clone()).collect();
    let first_words = |most| TextEvidence::new([a, b].map(spellings), matrix, &pairs).truncated(most);
    let evidence = wanted.explained_words().map(first_words);
    Judgement { score, parts, evidence }
}
