//! Mends the tokens of a reading, so that no method can make a keyword of junk or of half a name.
//!
//! Each rule finds spans of the folded text, and `patch` makes one token of each. What can be no part of a keyword
//! becomes a punctuation mark, which no phrase crosses.

mod amounts;
mod boilerplate;
mod companies;
mod glue;
mod junk;
mod names;
mod patch;
mod stop_phrases;

use std::sync::LazyLock;

use base::{Result, Stage};
use foldhash::HashSet;
use query::reading::{Detail, Lexicon};
use text::{Document, Language, Pos};

use super::lists;
use crate::StopWords;
use crate::analysis::Analysis;
pub use companies::is_company;
use patch::patch;

type List = LazyLock<HashSet<&'static str>>;

fn list(name: &str) -> HashSet<&'static str> {
    lists::named(include_str!("../../../data/mending.txt"), name)
}

/// A document as all methods for keywords see it.
pub fn analyse<'a>(
    lexicon: &'a Lexicon,
    document: &Document,
    stop_words: &StopWords,
    detail: Detail,
    stage: &Stage,
) -> Result<Analysis<'a>> {
    let mut reading = Analysis::read(lexicon, document, detail, stage)?;
    let mut left_out = junk::spans(lexicon, &reading.folded);
    left_out.extend(boilerplate::spans(&reading.folded, lexicon.language()));
    left_out.extend(stop_phrases::spans(&reading, stop_words));
    patch(lexicon, &mut reading, left_out, Pos::Punctuation);

    if lexicon.language() == Language::Chinese {
        let amounts = amounts::spans(&reading);
        patch(lexicon, &mut reading, amounts, Pos::Punctuation);
        let function_words = glue::spans(lexicon, &reading);
        patch(lexicon, &mut reading, function_words, Pos::Particle);
        let companies = companies::spans(&reading);
        patch(lexicon, &mut reading, companies, Pos::Name);
    }
    let names = names::spans(lexicon, &reading);
    patch(lexicon, &mut reading, names, Pos::Name);
    Ok(Analysis::of_reading(lexicon, document, reading, stop_words))
}
