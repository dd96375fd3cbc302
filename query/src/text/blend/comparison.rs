//! What two texts have in common, from which the signals are read.

use super::bag::Bag;
use crate::reading::Entry;

/// A text has too little in it to tell much until it weighs about this.
const PRIOR_WEIGHT: f32 = 0.2;
/// A unit that the other text lacks still counts by this much of its word's best cosine there, and fully for a synonym.
const RELATED_CREDIT: f32 = 0.25;

/// Two texts, the one with fewer units first. That is symmetric, and still lets a model tell a query from its answer.
pub struct Comparison<'a> {
    pub short: Side<'a>,
    pub long: Side<'a>,
    /// The length of the words' vectors.
    pub dimensions: usize,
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
    word: &'a Entry,
    /// Its highest relatedness with a word there.
    related: f32,
    /// The share of its units that stand there.
    spelled: f32,
}

impl<'a> Comparison<'a> {
    pub fn new(a: &'a Bag, b: &'a Bag, dimensions: usize) -> Self {
        let [short, long] = if a.sequence.len() <= b.sequence.len() { [a, b] } else { [b, a] };
        let mut rows = spelled_in(short, long);
        let mut columns = spelled_in(long, short);
        for row in &mut rows {
            for column in &mut columns {
                // A word whose units all stand in the other text is fully matched already.
                if row.spelled < 1.0 || column.spelled < 1.0 {
                    let related = relatedness(row.word, column.word);
                    row.related = higher(row.related, related);
                    column.related = higher(column.related, related);
                }
            }
        }
        Self { short: Side::new(short, long, &rows), long: Side::new(long, short, &columns), dimensions }
    }
}

fn spelled_in<'a>(bag: &'a Bag, other: &Bag) -> Vec<WordMatch<'a>> {
    let word_match = |word: &'a Entry| {
        let found = word.units.iter().filter(|unit| other.has_unit(unit.id)).count();
        WordMatch { word, related: 0.0, spelled: share(found as f32, word.units.len() as f32) }
    };
    bag.entries().map(word_match).collect()
}

impl<'a> Side<'a> {
    fn new(bag: &'a Bag, other: &Bag, words: &[WordMatch]) -> Self {
        let mut shared = 0.0;
        for unit in &bag.units {
            let related = words[unit.word as usize].related;
            let is_there = related >= 1.0 || other.has_unit(unit.id);
            shared += unit.weight * if is_there { 1.0 } else { RELATED_CREDIT * related };
        }
        let matched_weight = words.iter().map(|found| found.word.weight * found.related.max(found.spelled)).sum();
        let word_weight = words.iter().map(|found| found.word.weight).sum();
        Self { bag, shared, matched: share(matched_weight, word_weight) }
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
#[inline]
pub fn relatedness(a: &Entry, b: &Entry) -> f32 {
    if a.id == b.id || a.synonym.is_some() && a.synonym == b.synonym {
        return 1.0;
    }
    match (&a.vector, &b.vector) {
        (Some(a), Some(b)) => a.cosine(b).clamp(0.0, 1.0),
        _ => 0.0,
    }
}

/// Faster than `f32::max`, which must look out for NaN.
fn higher(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
