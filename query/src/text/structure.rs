//! The paper's methods for two texts.

use super::matching::{self, Noun};
use super::{Judgement, Text, TextEvidence, TextMethod, surface};
use crate::Index;
use text::{Pos, Token};

/// The words of a text, and the nouns among them.
struct Words {
    terms: Vec<String>,
    nouns: Vec<Noun>,
}

impl Words {
    fn new(index: &Index, Text { given, folded, .. }: &Text, with_nouns: bool) -> Self {
        let mut tokens: Vec<Token> = index.tokens(folded, true).into_iter().map(|(token, _)| token).collect();
        tokens.retain(|token| token.pos != Pos::Punctuation);
        let term = |token: &Token| index.language().term(&folded[token.span.clone()]).into_owned();
        let kinds: [fn(Pos) -> bool; 3] = [Pos::is_noun, Pos::is_content, |_| true];
        let wanted = kinds.into_iter().find(|kind| with_nouns && tokens.iter().any(|token| kind(token.pos)));
        let spellings = text::Spellings::new(given, folded);
        let noun = |token: &Token| {
            let (spelling, term) = (spellings.of(&token.span), term(token));
            // An English plural finds its article by its stem.
            let senses = Some(index.senses(spelling))
                .filter(|senses| !senses.is_empty() || term == spelling)
                .unwrap_or_else(|| index.senses(&term));
            Noun { spelling: spelling.into(), term, senses }
        };
        let nouns = tokens.iter().filter(|token| wanted.is_some_and(|kind| kind(token.pos))).map(noun).collect();
        Self { terms: tokens.iter().map(term).collect(), nouns }
    }
}

pub(super) fn judge(index: &Index, method: TextMethod, a: &Text, b: &Text) -> Judgement {
    let [a, b] = [a, b].map(|text| Words::new(index, text, !matches!(method, TextMethod::Form | TextMethod::Order)));
    let [a_terms, b_terms] = [&a, &b].map(|words| words.terms.iter().map(String::as_str).collect::<Vec<_>>());
    let (form, order) = (surface::form(&a_terms, &b_terms), surface::order(&a_terms, &b_terms));

    let matrix = matching::matrix(index, &a.nouns, &b.nouns);
    let pairs = matching::pair_off(&matrix);
    let [a_weights, b_weights] = [&a, &b].map(|words| match method {
        TextMethod::StructureClustered => matching::group_weights(index, &words.nouns),
        _ => vec![1.0; words.nouns.len()],
    });
    let weighted = pairs.iter().map(|&(row, column)| (a_weights[row] * b_weights[column], matrix[row][column]));
    let (sum, weight) = weighted.fold((0.0, 0.0), |(sum, total), (weight, cell)| (sum + weight * cell, total + weight));
    let matching = if pairs.is_empty() { 0.0 } else { sum / weight };

    let (score, parts) = match method {
        TextMethod::Form => (form, vec![("form", form)]),
        TextMethod::Order => (order, vec![("order", order)]),
        TextMethod::Matching => (matching, vec![("matching", matching)]),
        _ => (
            0.25 * form + 0.15 * order + 0.6 * matching,
            vec![("form", form), ("order", order), ("matching", matching)],
        ),
    };
    let words = [a, b].map(|words| words.nouns.into_iter().map(|noun| noun.spelling).collect());
    Judgement { score, parts, evidence: Some(TextEvidence::new(words, matrix, &pairs)) }
}
