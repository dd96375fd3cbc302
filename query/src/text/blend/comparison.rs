//! What two texts have in common, from which the signals are read.

use super::opposite::{Opposition, are_opposite};
use super::sound::{self, Heard};
use super::{bag::Bag, clash::Witness, direction};
use crate::reading::{Entry, Lexicon, Token};

/// A text has too little in it to tell much until it weighs about this.
const PRIOR_WEIGHT: f32 = 0.2;
/// A unit that the other text lacks still counts by this much of its word's best cosine there, and fully for a synonym.
const RELATED_CREDIT: f32 = 0.25;
/// How related two words are that the lists give as saying the same. Their units count by as much.
const LISTED_CREDIT: f32 = 0.85;

/// Two texts, the one with fewer units first. That is symmetric, and still lets a model tell a query from its answer.
pub struct Comparison<'a> {
    pub short: Side<'a>,
    pub long: Side<'a>,
    /// What read them.
    pub lexicon: &'a Lexicon,
    /// The first opposite words.
    pub opposition: Option<Opposition>,
    /// Where shared words have changed sides.
    pub swap: Option<Witness>,
}

/// One text as it stands to the other.
pub struct Side<'a> {
    pub bag: &'a Bag,
    /// The weight of its units that the other text has too, or has related words for.
    pub shared: f32,
    /// How well its words find a match in the other text, from 0 to 1.
    pub matched: f32,
}

/// How well one word is matched in the other text.
struct WordMatch<'a> {
    token: &'a Token,
    word: &'a Entry,
    /// Its highest relatedness with a word there.
    related: f32,
    /// What its units count for by that word, if the other text lacks them.
    credit: f32,
    /// The share of its units that stand there.
    spelled: f32,
}

impl WordMatch<'_> {
    fn meet(&mut self, related: f32, credit: f32) {
        self.related = higher(self.related, related);
        self.credit = higher(self.credit, credit);
    }
}

impl<'a> Comparison<'a> {
    pub fn new(a: &'a Bag, b: &'a Bag, lexicon: &'a Lexicon) -> Self {
        let [short, long] = if a.sequence.len() <= b.sequence.len() { [a, b] } else { [b, a] };
        let mut rows = spelled_in(short, long);
        let mut columns = spelled_in(long, short);
        let mut opposition = None;
        for row in &mut rows {
            for column in &mut columns {
                // A word whose units all stand in the other text is fully matched already.
                if row.spelled == 1.0 && column.spelled == 1.0 {
                    continue;
                }
                let (mut related, mut credit) = relatedness_and_credit(row.word, column.word);
                if opposition.is_none() && are_opposite(row.word, column.word) {
                    opposition = Opposition::new([short, long], [row.token, column.token]);
                    if opposition.as_ref().is_some_and(|found| found.is_denied) {
                        related = LISTED_CREDIT;
                        credit = LISTED_CREDIT;
                    }
                }
                row.meet(related, credit);
                column.meet(related, credit);
            }
        }
        // 买 and 卖 sound alike, but neither is a typo for the other.
        let [in_long, in_short] = if opposition.is_none() { sound::heard(short, long) } else { Default::default() };
        Self {
            short: Side::new(short, long, &rows, &in_long),
            long: Side::new(long, short, &columns, &in_short),
            lexicon,
            opposition,
            swap: direction::swap(short, long, lexicon),
        }
    }
}

fn spelled_in<'a>(bag: &'a Bag, other: &Bag) -> Vec<WordMatch<'a>> {
    let word_match = |token: &'a Token| {
        let word = &*token.entry;
        let found = word.units.iter().filter(|unit| other.has_unit(unit.id)).count();
        WordMatch { token, word, related: 0.0, credit: 0.0, spelled: share(found as f32, word.units.len() as f32) }
    };
    bag.words().map(word_match).collect()
}

impl<'a> Side<'a> {
    fn new(bag: &'a Bag, other: &Bag, words: &[WordMatch], heard: &Heard) -> Self {
        let mut shared = 0.0;
        for unit in &bag.units {
            let credit = || higher(words[unit.word as usize].credit, heard.credit(unit.id));
            shared += unit.weight * if other.has_unit(unit.id) { 1.0 } else { credit() };
        }
        let matched = |(found, weight): (&WordMatch, f32)| {
            let by_sound = heard.share_of(found.word);
            weight * higher(found.related, found.spelled + by_sound)
        };
        let matched_weight = words.iter().zip(bag.word_weights()).map(matched).sum();
        Self { bag, shared, matched: share(matched_weight, bag.word_weights().sum()) }
    }

    /// The share of its weight that is shared.
    pub fn covered(&self) -> f32 {
        share(self.shared, self.bag.weight)
    }
}

/// `part` / `whole`, and 0 if there is no whole.
pub fn share(part: f32, whole: f32) -> f32 {
    if whole > 0.0 { part / whole } else { 0.0 }
}

/// The weight that two texts share, against the geometric mean of their weights `a` and `b`.
#[inline]
pub fn overlap(shared: f32, a: f32, b: f32) -> f32 {
    (shared / ((a * b).sqrt() + PRIOR_WEIGHT)).min(1.0)
}

/// How related two words are, from 0 to 1.
pub fn relatedness(a: &Entry, b: &Entry) -> f32 {
    relatedness_and_credit(a, b).0
}

/// Whether two words are one term, names of one article, or listed as saying the same.
pub fn are_same(a: &Entry, b: &Entry) -> bool {
    are_one(a, b) || are_listed_together(a, b)
}

fn are_one(a: &Entry, b: &Entry) -> bool {
    a.id == b.id || a.synonym.is_some() && a.synonym == b.synonym
}

fn are_listed_together(a: &Entry, b: &Entry) -> bool {
    a.meaning.as_ref().zip(b.meaning.as_ref()).is_some_and(|(a, b)| a.agrees_with(b))
}

/// How related two words are, and what the units of one count for in a text that has only the other.
#[inline]
fn relatedness_and_credit(a: &Entry, b: &Entry) -> (f32, f32) {
    if are_one(a, b) {
        return (1.0, 1.0);
    }
    if are_listed_together(a, b) {
        return (LISTED_CREDIT, LISTED_CREDIT);
    }
    let cosine = a.vector.as_ref().zip(b.vector.as_ref()).map_or(0.0, |(a, b)| a.cosine(b).clamp(0.0, 1.0));
    (cosine, if cosine >= 1.0 { 1.0 } else { RELATED_CREDIT * cosine })
}

/// Faster than `f32::max`, which must look out for NaN.
fn higher(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
