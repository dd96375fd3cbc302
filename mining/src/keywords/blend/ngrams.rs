//! The candidates of `blend`: short runs of words, counted with what stands around them.

use std::ops::Range;

use foldhash::HashMap;
use store::{Cursor, NONE};
use text::{Language, Pos};

use super::filler::Filler;
use crate::analysis::{Analysis, Token};
use crate::keywords::table::mix;

const MAX_WORDS: usize = 5;
/// In a longer document, only the runs that start at so many evenly spread tokens are candidates, which
/// bounds the memory. They are still counted everywhere, and a frequent phrase is all but sure to be among them.
const MAX_STARTS: usize = 32_000;
/// So many occurrences of an n-gram are kept, to see what stands around it.
const KEPT_STARTS: usize = 8;

/// A distinct run of terms.
#[derive(Default)]
pub struct Ngram {
    /// Where it first occurs.
    pub run: Range<usize>,
    /// The token at which it last starts.
    pub last: usize,
    pub count: u32,
    /// The tokens at which its first occurrences start. Those past `count` mean nothing.
    starts: [u32; KEPT_STARTS],
    /// A hash of its terms.
    pub hash: u64,
    /// How often no noun or adjective stands before it.
    pub bounded_left: u32,
    /// How often none stands after it.
    pub bounded_right: u32,
    /// How often none stands on either side.
    pub bounded_both: u32,
    /// How often it comes in its commonest extension by one word to the left.
    pub extended_left: u32,
    /// The same to the right.
    pub extended_right: u32,
    /// Its place among the index's names.
    pub cursor: Option<Cursor>,
    /// The n-gram that it is without its first word, or [`NONE`].
    suffix: u32,
    /// The one without its last word.
    prefix: u32,
}

impl Ngram {
    /// The tokens at which it starts, as far as they are kept.
    pub fn starts(&self) -> impl Iterator<Item = usize> + Clone {
        self.starts.iter().take(self.count as usize).map(|&start| start as usize)
    }
}

/// Whether a phrase may start or end with a token. jieba tags a word without its context, and takes many parts of
/// terms for function words, such as 熵, 剂 and 颅内. So in Chinese the ranker judges those.
fn can_bound(document: &Analysis, token: &Token) -> bool {
    let may_be_mistagged = is_chinese(document) && matches!(token.pos, Pos::Particle | Pos::Preposition);
    !token.is_stop && (token.pos.is_content() || may_be_mistagged)
}

fn can_be_inside(token: &Token) -> bool {
    token.pos == Pos::Preposition || !token.is_stop && token.pos != Pos::Punctuation
}

fn is_chinese(document: &Analysis) -> bool {
    document.lexicon.language() == Language::Chinese
}

/// The n-grams that could be keywords.
pub fn candidates(document: &Analysis) -> Vec<Ngram> {
    let mut counter = Counter::new(document);
    let token_count = document.tokens.len();
    let is_sampled = token_count > MAX_STARTS;
    if is_sampled {
        for sample in 0..MAX_STARTS {
            counter.admit(sample * token_count / MAX_STARTS);
        }
    }
    // From the end, so that the n-grams that start one word later are known, and the first occurrence is met last.
    let mut later = [NONE; MAX_WORDS];
    for start in (0..token_count).rev() {
        later = counter.count(start, &later, !is_sampled);
    }
    let mut ngrams = counter.ngrams;
    count_extensions(&mut ngrams);
    let filler = Filler::new(document);
    ngrams.retain(|ngram| {
        !is_chance_run(document, ngram) && can_be_keyword(document, ngram) && !filler.spoils(ngram.run.clone())
    });
    ngrams
}

struct Counter<'a> {
    document: &'a Analysis<'a>,
    /// Whether each token may continue a phrase, and `false` for the end of the document.
    continues: Vec<bool>,
    ngrams: Vec<Ngram>,
    /// From an n-gram and the term after it to the n-gram that they make.
    places: HashMap<(u32, u32), u32>,
}

impl<'a> Counter<'a> {
    fn new(document: &'a Analysis) -> Self {
        let tokens = document.tokens.len();
        let expected = tokens.min(MAX_STARTS);
        Self {
            document,
            continues: (0..=tokens).map(|at| at > 0 && at < tokens && document.continues(at)).collect(),
            ngrams: Vec::with_capacity(expected),
            places: HashMap::with_capacity_and_hasher(expected, Default::default()),
        }
    }

    /// How many words the longest run from `start` has.
    fn reach(&self, start: usize) -> usize {
        let tokens = &self.document.tokens;
        if !can_bound(self.document, &tokens[start]) {
            return 0;
        }
        let belongs = |&at: &usize| self.continues[at] && can_be_inside(&tokens[at]);
        1 + (start + 1..tokens.len()).take(MAX_WORDS - 1).take_while(belongs).count()
    }

    /// Makes candidates of the runs from `start`.
    fn admit(&mut self, start: usize) {
        let mut prefix = NONE;
        for last in start..start + self.reach(start) {
            prefix = self.find_or_add(prefix, start..last + 1);
        }
    }

    /// The n-gram that a `run` is, given the one that it is without its last word.
    fn find_or_add(&mut self, prefix: u32, run: Range<usize>) -> u32 {
        let document = self.document;
        let term = document.tokens[run.end - 1].term;
        let place = *self.places.entry((prefix, term)).or_insert(self.ngrams.len() as u32);
        if place as usize == self.ngrams.len() {
            let entry = &document.terms[term as usize].entry;
            let (hash, cursor) = match self.ngrams.get(prefix as usize) {
                None => (mix(0, entry.id), entry.cursor),
                Some(before) => {
                    let added = &document.folded[document.span(run.start..run.end - 1).end..document.span(run).end];
                    let names = &document.lexicon.store().names.keys;
                    (mix(before.hash, entry.id), before.cursor.and_then(|cursor| names.follow(cursor, added)))
                }
            };
            self.ngrams.push(Ngram { hash, cursor, suffix: NONE, prefix, ..Ngram::default() });
        }
        place
    }

    /// Counts the runs from `start`, and returns their n-grams by length. `later` has those from the next token.
    fn count(&mut self, start: usize, later: &[u32; MAX_WORDS], admits: bool) -> [u32; MAX_WORDS] {
        let tokens = &self.document.tokens;
        let mut found = [NONE; MAX_WORDS];
        let mut prefix = NONE;
        for further in 0..self.reach(start) {
            let run = start..start + further + 1;
            let place = match admits {
                true => self.find_or_add(prefix, run.clone()),
                false => match self.places.get(&(prefix, tokens[run.end - 1].term)) {
                    Some(&place) => place,
                    None => break,
                },
            };
            let left = !self.continues[start] || !tokens[start - 1].is_nominal();
            let right = !self.continues[run.end] || !tokens[run.end].is_nominal();
            let ngram = &mut self.ngrams[place as usize];
            if ngram.count == 0 {
                ngram.last = start;
                ngram.suffix = if further > 0 { later[further - 1] } else { NONE };
            }
            ngram.run = run;
            ngram.starts.copy_within(..KEPT_STARTS - 1, 1);
            ngram.starts[0] = start as u32;
            ngram.count += 1;
            ngram.bounded_left += u32::from(left);
            ngram.bounded_right += u32::from(right);
            ngram.bounded_both += u32::from(left && right);
            found[further] = place;
            prefix = place;
        }
        found
    }
}

fn count_extensions(ngrams: &mut [Ngram]) {
    for place in 0..ngrams.len() {
        let Ngram { count, suffix, prefix, .. } = ngrams[place];
        if let Some(suffix) = ngrams.get_mut(suffix as usize) {
            suffix.extended_left = suffix.extended_left.max(count);
        }
        if let Some(prefix) = ngrams.get_mut(prefix as usize) {
            prefix.extended_right = prefix.extended_right.max(count);
        }
    }
}

/// Whether words stand together only once, outside the title and inside a longer phrase. A third of all Chinese runs
/// do, and hardly any would be chosen. English marks its phrases better, so there the ranker can tell.
fn is_chance_run(document: &Analysis, ngram: &Ngram) -> bool {
    let is_in_title = ngram.run.start < document.title_tokens as usize;
    is_chinese(document) && ngram.count == 1 && ngram.run.len() > 1 && ngram.bounded_both == 0 && !is_in_title
}

fn can_be_keyword(document: &Analysis, ngram: &Ngram) -> bool {
    let last = &document.tokens[ngram.run.end - 1];
    let text = document.text(ngram.run.clone());
    can_bound(document, last)
        && (last.pos != Pos::Adverb || is_chinese(document))
        && text.chars().nth(1).is_some()
        && text.chars().any(|c| text::is_han(c) || c.is_alphabetic())
}
