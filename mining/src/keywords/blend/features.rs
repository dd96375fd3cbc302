//! The features of a candidate. Models know them by name, so their order means nothing.

use store::NONE;
use text::Pos;

use super::{context::before, ngrams::Ngram, words::Word};
use crate::analysis::{Analysis, Token};

/// The trees learned from abstracts, and know documents only up to this length.
const MAX_LENGTH: f32 = 400.0;
/// Higher link rates come from too few articles to mean more.
const MAX_LINK_RATE: f32 = 0.5;
/// The rarity of a neighbour that is a punctuation mark, or that is not there.
const NO_NEIGHBOUR: f32 = -1.0;
/// Whether a phrase starts in the title of a document that has none.
const UNDECIDED: f32 = 0.5;
/// The share of a phrase that is in the title of such a document.
const NO_TITLE: f32 = -1.0;

type Feature = (&'static str, fn(&Phrase) -> f32);

pub const FEATURES: &[Feature] = &[
    ("words", |phrase| phrase.length()),
    ("characters", |phrase| phrase.spelling.chars().count() as f32),
    ("count", |phrase| phrase.count()),
    ("relative-count", |phrase| phrase.count() / phrase.highest_count),
    ("count-by-rarity", |phrase| phrase.count() * phrase.mean(|word| word.rarity)),
    ("document-length", |phrase| phrase.document_length().min(MAX_LENGTH)),
    ("starts-in-title", starts_in_title),
    ("words-in-title", |phrase| phrase.mean(|word| word.in_title)),
    ("first-place", |phrase| phrase.first_place()),
    ("relative-first-place", |phrase| phrase.first_place() / phrase.document_length()),
    ("distance-to-title-end", |phrase| (phrase.title_length() - phrase.ngram.run.end as f32).max(-1.0)),
    ("share-of-title", share_of_title),
    ("rarity-before", |phrase| phrase.rarity_at(phrase.ngram.run.start.checked_sub(1))),
    ("rarity-after", |phrase| phrase.rarity_at(Some(phrase.ngram.run.end))),
    ("spread", |phrase| (phrase.ngram.last as f32 - phrase.first_place()) / phrase.document_length()),
    ("bounded-left", |phrase| phrase.ngram.bounded_left as f32 / phrase.count()),
    ("bounded-right", |phrase| phrase.ngram.bounded_right as f32 / phrase.count()),
    ("bounded-both", |phrase| phrase.ngram.bounded_both as f32),
    ("extended-left", |phrase| phrase.ngram.extended_left as f32 / phrase.count()),
    ("extended-right", |phrase| phrase.ngram.extended_right as f32 / phrase.count()),
    ("share-of-rarest-word", |phrase| phrase.count() / phrase.least(|word| word.count)),
    ("share-of-commonest-word", |phrase| phrase.count() / phrase.greatest(|word| word.count)),
    ("least-rarity", |phrase| phrase.least(|word| word.rarity)),
    ("greatest-rarity", |phrase| phrase.greatest(|word| word.rarity)),
    ("first-rarity", |phrase| phrase.word(&phrase.tokens[0]).rarity),
    ("last-rarity", |phrase| phrase.word(&phrase.tokens[phrase.tokens.len() - 1]).rarity),
    ("mean-tfidf", |phrase| phrase.mean(|word| word.tfidf)),
    ("greatest-tfidf", |phrase| phrase.greatest(|word| word.tfidf)),
    ("mean-textrank", |phrase| phrase.mean(|word| word.rank)),
    ("mean-kl", |phrase| phrase.mean(|word| word.kl)),
    ("mean-closeness", |phrase| phrase.mean(|word| word.closeness)),
    ("least-closeness", |phrase| phrase.least(|word| word.closeness)),
    ("is-title", |phrase| f32::from(phrase.title().is_some())),
    ("link-rate", link_rate),
    ("noun-share", |phrase| phrase.tokens_that(|token| token.pos.is_noun()) / phrase.length()),
    ("stop-words", |phrase| phrase.tokens_that(|token| token.is_stop)),
    ("capitals", |phrase| phrase.spelling.bytes().filter(u8::is_ascii_uppercase).count() as f32),
];

/// These take longer, and are measured only for the candidates that pass the screen.
pub const CLOSER_FEATURES: &[Feature] = &[
    ("count-in-text", |phrase| phrase.count() - phrase.occurrences_that(|run| phrase.is_in_title(run.start))),
    ("first-place-in-text", first_place_in_text),
    ("spelled-in-title", |phrase| {
        phrase.title_text().map_or(UNDECIDED, |title| title.contains(phrase.folded()).into())
    }),
    ("characters-in-title", characters_in_title),
    ("variety-before", |phrase| phrase.variety(|run| before(run.start))),
    ("variety-after", |phrase| phrase.variety(|run| run.end)),
    ("least-variety", |phrase| phrase.variety(|run| before(run.start)).min(phrase.variety(|run| run.end))),
    ("breaks-before", |phrase| phrase.share_that(|run| phrase.is_break(before(run.start)))),
    ("breaks-after", |phrase| phrase.share_that(|run| phrase.is_break(run.end))),
    ("breaks-around", |phrase| {
        phrase.occurrences_that(|run| phrase.is_break(before(run.start)) && phrase.is_break(run.end))
    }),
    ("before-bracket", |phrase| phrase.occurrences_that(|run| phrase.word_at(run.end) == "(")),
    ("in-list", |phrase| {
        phrase.share_that(|run| [before(run.start), run.end].map(|at| phrase.word_at(at)).contains(&"、"))
    }),
];

/// A candidate in its document.
pub struct Phrase<'a> {
    pub document: &'a Analysis<'a>,
    /// By term.
    pub words: &'a [Word],
    /// The count of the document's most frequent candidate.
    pub highest_count: f32,
    pub ngram: &'a Ngram,
    /// Those of its first occurrence.
    pub tokens: &'a [Token],
    /// As the document has it there.
    pub spelling: &'a str,
}

impl Phrase<'_> {
    fn length(&self) -> f32 {
        self.tokens.len() as f32
    }

    fn count(&self) -> f32 {
        self.ngram.count as f32
    }

    fn first_place(&self) -> f32 {
        self.ngram.run.start as f32
    }

    fn document_length(&self) -> f32 {
        self.document.tokens.len() as f32
    }

    fn title_length(&self) -> f32 {
        self.document.title_tokens as f32
    }

    fn word(&self, token: &Token) -> &Word {
        &self.words[token.term as usize]
    }

    fn values(&self, value: impl Fn(&Word) -> f32) -> impl Iterator<Item = f32> {
        self.tokens.iter().map(move |token| value(self.word(token)))
    }

    fn mean(&self, value: impl Fn(&Word) -> f32) -> f32 {
        self.values(value).sum::<f32>() / self.length()
    }

    fn least(&self, value: impl Fn(&Word) -> f32) -> f32 {
        self.values(value).fold(f32::MAX, f32::min)
    }

    fn greatest(&self, value: impl Fn(&Word) -> f32) -> f32 {
        self.values(value).fold(f32::MIN, f32::max)
    }

    fn tokens_that(&self, are: impl Fn(&Token) -> bool) -> f32 {
        self.tokens.iter().filter(|token| are(token)).count() as f32
    }

    fn rarity_at(&self, place: Option<usize>) -> f32 {
        let token = place.and_then(|place| self.document.tokens.get(place));
        token.filter(|token| token.pos != Pos::Punctuation).map_or(NO_NEIGHBOUR, |token| self.word(token).rarity)
    }

    /// Its id among the index's names, if it is a title. A page that nothing links to is no evidence.
    fn title(&self) -> Option<u32> {
        let name = self.ngram.cursor?.id?;
        let record = self.document.lexicon.store().names.records.get(name);
        (record.page != NONE && record.links > 0).then_some(name)
    }
}

fn starts_in_title(phrase: &Phrase) -> f32 {
    if phrase.title_length() == 0.0 { UNDECIDED } else { f32::from(phrase.first_place() < phrase.title_length()) }
}

fn share_of_title(phrase: &Phrase) -> f32 {
    if phrase.title_length() == 0.0 { 0.0 } else { phrase.length() / phrase.title_length() }
}

fn first_place_in_text(phrase: &Phrase) -> f32 {
    let start = phrase.ngram.starts().find(|&start| !phrase.is_in_title(start));
    start.map_or(MAX_LENGTH, |start| (start as f32 - phrase.title_length()).min(MAX_LENGTH))
}

/// The share of its characters that the title has, however the two are cut into words.
fn characters_in_title(phrase: &Phrase) -> f32 {
    let Some(title) = phrase.title_text() else { return NO_TITLE };
    let characters = || phrase.folded().chars();
    characters().filter(|&c| title.contains(c)).count() as f32 / characters().count() as f32
}

fn link_rate(phrase: &Phrase) -> f32 {
    let rate = phrase.title().and_then(|name| phrase.document.lexicon.link_rate(name));
    rate.unwrap_or(0.0).min(MAX_LINK_RATE)
}
