//! Finds the names in a text. Nearly any phrase is some title, so each gets its link rate: how often it is a link.

use std::{ops::Range, rc::Rc};

use ::text::Language;
use foldhash::HashMap;
use store::{Cursor, Sense};

use super::candidates::{candidates, has_qualified_titles};
use super::rates::Rates;
use crate::reading::{Lexicon, Reading};

/// A phrase with a lower link rate is not taken for a name, and so does not hide the names inside it.
const LEAST_LINK_RATE: f32 = 0.01;
/// A text without full stops is cut into sentences of so many tokens.
const MAX_SENTENCE_TOKENS: usize = 120;
const MAX_SURNAME_TOKENS: usize = 4;
const SENTENCE_ENDS: [&str; 5] = ["。", ".", "!", "?", ";"];
const ENGLISH_ENDINGS: [&str; 3] = ["'s", "’s", "s"];

/// A name in a text.
pub struct Spot {
    /// Its bytes in the folded text.
    pub span: Range<usize>,
    pub tokens: Range<usize>,
    /// The tokens of its sentence.
    pub sentence: Range<usize>,
    pub link_rate: f32,
    /// At least one, commonest first. All spots of one name share them.
    pub senses: Rc<[Sense]>,
}

impl Spot {
    pub fn is_ambiguous(&self) -> bool {
        self.senses.len() > 1
    }

    pub fn commonest(&self) -> Sense {
        self.senses[0]
    }

    pub fn has_name_of(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.senses, &other.senses)
    }
}

/// A phrase that the index has as a name, or as the start of titles with a qualifier.
struct Phrase {
    tokens: Range<usize>,
    span: Range<usize>,
    cursor: Cursor,
}

/// The longest names from the left.
pub fn spots(lexicon: &Lexicon, reading: &Reading) -> Vec<Spot> {
    let mut spotter = Spotter {
        lexicon,
        reading,
        rates: Rates::new(lexicon, reading),
        senses: HashMap::default(),
        surnames: HashMap::default(),
    };
    let mut spots = vec![];
    let mut phrases = vec![];
    let mut sentence = 0..0;
    let mut place = 0;
    while place < reading.tokens.len() {
        while sentence.end <= place {
            sentence = spotter.sentence_from(sentence.end);
        }
        let start = reading.tokens[place].span().start;
        if let Some(length) = ::text::address_length(&reading.folded[start..]).filter(|&length| length > 0) {
            place += reading.tokens[place..].partition_point(|token| token.span().start < start + length);
            continue;
        }
        spotter.find_phrases(place, &mut phrases);
        let spot = phrases.drain(..).rev().find_map(|phrase| spotter.spot(phrase, &sentence));
        let spot = spotter.with_surnames(spot, place, &sentence);
        place = spot.as_ref().map_or(place + 1, |spot| spot.tokens.end);
        spots.extend(spot);
    }
    spots
}

struct Spotter<'a> {
    lexicon: &'a Lexicon,
    reading: &'a Reading,
    rates: Rates<'a>,
    /// By the folded name.
    senses: HashMap<&'a str, Rc<[Sense]>>,
    /// The link rate and the senses of each foreign name so far, by its last part.
    surnames: HashMap<&'a str, (f32, Rc<[Sense]>)>,
}

impl<'a> Spotter<'a> {
    fn sentence_from(&self, start: usize) -> Range<usize> {
        let rest = &self.reading.tokens[start..];
        let rest = &rest[..rest.len().min(MAX_SENTENCE_TOKENS)];
        let last = rest.iter().position(|token| SENTENCE_ENDS.contains(&self.reading.word(token)));
        start..start + last.map_or(rest.len(), |last| last + 1)
    }

    /// Adds the phrases that start with the token at `start`, shortest first.
    fn find_phrases(&self, start: usize, phrases: &mut Vec<Phrase>) {
        let Reading { tokens, folded, .. } = self.reading;
        let keys = &self.lexicon.store().names.keys;
        if tokens[start].entry.units.is_empty() {
            return;
        }
        let first_byte = tokens[start].span().start;
        let mut before = keys.start();
        for (place, token) in tokens.iter().enumerate().skip(start) {
            let word = self.reading.word(token);
            let after = if place == start { token.entry.cursor } else { keys.follow(before, word) };
            let mut add = |length: usize, cursor: Cursor| {
                let span = first_byte..token.span().start + length;
                phrases.push(Phrase { tokens: start..place + 1, span, cursor });
            };
            if self.lexicon.language() == Language::English && after.is_none_or(|cursor| cursor.id.is_none()) {
                let stem = ENGLISH_ENDINGS.iter().find_map(|ending| word.strip_suffix(ending));
                if let Some((stem, cursor)) = stem.and_then(|stem| Some((stem, keys.follow(before, stem)?))) {
                    // A plural belongs to the mention, and a possessive does not.
                    add(if word.len() - stem.len() > 1 { stem.len() } else { word.len() }, cursor);
                }
            }
            let Some(after) = after else { return };
            add(word.len(), after);

            let Some(next) = tokens.get(place + 1) else { return };
            let gap = &folded[token.span().end..next.span().start];
            // A name may run over a wrapped line, but not into the next paragraph.
            let onward = if gap.is_empty() { Some(after) } else { keys.follow(after, " ") };
            match onward.filter(|_| gap.matches('\n').count() < 2) {
                Some(cursor) => before = cursor,
                None => return,
            }
        }
    }

    fn spot(&mut self, Phrase { tokens, span, cursor }: Phrase, sentence: &Range<usize>) -> Option<Spot> {
        let store = self.lexicon.store();
        if cursor.id.is_none() && !has_qualified_titles(store, cursor) {
            return None;
        }
        let link_rate = self.rates.of(cursor.id, &tokens, &span, sentence);
        if link_rate < LEAST_LINK_RATE {
            return None;
        }
        let text: &'a str = &self.reading.folded[span.clone()];
        let senses = self.senses.entry(text).or_insert_with(|| candidates(store, &store.key(text), cursor)).clone();
        (!senses.is_empty()).then(|| Spot { span, tokens, sentence: sentence.clone(), link_rate, senses })
    }

    /// After 沙奎尔·奥尼尔, a text says 奥尼尔. That wins over the `spot` at this `place`, unless the spot is longer.
    fn with_surnames(&mut self, spot: Option<Spot>, place: usize, sentence: &Range<usize>) -> Option<Spot> {
        let Reading { tokens, folded, .. } = self.reading;
        if let Some(spot) = &spot
            && let Some((_, surname)) = folded[spot.span.clone()].rsplit_once('·')
            && surname.chars().nth(1).is_some()
        {
            self.surnames.insert(surname, (spot.link_rate, spot.senses.clone()));
        }
        let start = tokens[place].span().start;
        // After a dot, it is the surname of somebody else.
        if self.surnames.is_empty() || folded[..start].ends_with('·') {
            return spot;
        }
        let shortest_end = spot.as_ref().map_or(place + 1, |spot| spot.tokens.end);
        let surname_to = |end: usize| {
            let span = start..tokens[end - 1].span().end;
            let (link_rate, senses) = self.surnames.get(&folded[span.clone()])?.clone();
            Some(Spot { span, tokens: place..end, sentence: sentence.clone(), link_rate, senses })
        };
        (shortest_end..=tokens.len().min(place + MAX_SURNAME_TOKENS)).find_map(surname_to).or(spot)
    }
}
