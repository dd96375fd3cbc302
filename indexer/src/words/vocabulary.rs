//! Which words count, and their numbers.
//!
//! A form is a word as the texts spell it. A term is what is counted: the stem of a form, or else the form itself.

use std::cmp::Reverse;

use rayon::prelude::*;
use store::{NONE, Names, Word};
use text::Language;

use crate::strings::{Strings, positions};

const MAX_WORDS: usize = 600_000;
/// A rarer word has too few contexts, unless the wiki is so small that all are rare.
const MIN_COUNT: u32 = 3;
const SMALL_WIKI_TOKENS: u64 = 200_000;

pub struct Vocabulary {
    pub records: Vec<Word>,
    /// The word of each form in the texts, or `NONE`.
    pub of_forms: Vec<u32>,
    /// The forms and stems that find a word, and that word for each.
    keys: Strings,
    of_keys: Vec<u32>,
    /// The key that is each word's commonest form.
    spellings: Vec<u32>,
}

impl Vocabulary {
    /// With `stemming` in English, the forms of one stem are one word.
    pub fn new(forms: Strings, counts: &[u32], stemming: Option<Language>, names: &Names) -> Self {
        let mut stems = Strings::default();
        let mut term_of: Vec<u32> = forms.ids().collect();
        let is_stemmed = stemming == Some(Language::English);
        if is_stemmed {
            for form in forms.ids() {
                term_of[form as usize] = stems.add(&Language::English.term(forms.get(form)));
            }
        }
        let terms = if is_stemmed { &stems } else { &forms };
        let mut totals = vec![0u32; terms.len()];
        for (&term, &count) in term_of.iter().zip(counts) {
            totals[term as usize] = totals[term as usize].saturating_add(count);
        }

        let tokens: u64 = counts.iter().map(|&count| u64::from(count)).sum();
        let order = commonest_terms(terms, &totals, tokens);
        let word_of_term = positions(&order, terms.len());
        let record = |&term: &u32| Word { count: totals[term as usize], documents: 0, name: NONE };
        let mut vocabulary = Self {
            records: order.iter().map(record).collect(),
            of_forms: term_of.iter().map(|&term| word_of_term[term as usize]).collect(),
            keys: Strings::default(),
            of_keys: vec![],
            spellings: vec![NONE; order.len()],
        };
        // Forms come first, so that a stem that is spelled like a form of another word does not take its key.
        vocabulary.add_forms(&forms, counts, names);
        for (&term, word) in order.iter().zip(0..) {
            vocabulary.add_key(terms.get(term), word);
        }
        vocabulary
    }

    /// Lets each form find its word. A word's commonest form becomes its spelling.
    fn add_forms(&mut self, forms: &Strings, counts: &[u32], names: &Names) {
        let mut kept: Vec<u32> = forms.ids().filter(|&form| self.of_forms[form as usize] != NONE).collect();
        kept.par_sort_unstable_by_key(|&form| (Reverse(counts[form as usize]), forms.get(form)));
        for form in kept {
            let word = self.of_forms[form as usize] as usize;
            let key = self.add_key(forms.get(form), word as u32);
            if self.spellings[word] == NONE {
                self.spellings[word] = key;
                self.records[word].name = names.keys.get(forms.get(form)).unwrap_or(NONE);
            }
        }
    }

    /// Lets `key` find `word`, unless it finds another already. Returns the key's id.
    fn add_key(&mut self, key: &str, word: u32) -> u32 {
        let id = self.keys.add(key);
        self.of_keys.resize(self.keys.len(), word);
        id
    }

    /// The id of a folded word, which is added if the texts lack it.
    pub fn find_or_add(&mut self, spelling: &str, names: &Names) -> u32 {
        let new_word = self.len() as u32;
        let key = self.add_key(spelling, new_word);
        let word = self.of_keys[key as usize];
        if word == new_word {
            self.spellings.push(key);
            self.records.push(Word { count: 0, documents: 0, name: names.keys.get(spelling).unwrap_or(NONE) });
        }
        word
    }

    pub fn len(&self) -> usize {
        self.records.len()
    }

    pub fn ids(&self) -> std::ops::Range<u32> {
        0..self.len() as u32
    }

    pub fn spelling(&self, word: u32) -> &str {
        self.keys.get(self.spellings[word as usize])
    }

    /// Sorted, each with its word.
    pub fn keys(&self) -> Vec<(&str, u32)> {
        let mut keys: Vec<_> = self.keys.ids().map(|key| (self.keys.get(key), self.of_keys[key as usize])).collect();
        keys.par_sort_unstable();
        keys
    }
}

/// The terms that become words, commonest first.
fn commonest_terms(terms: &Strings, totals: &[u32], tokens: u64) -> Vec<u32> {
    let min_count = if tokens < SMALL_WIKI_TOKENS { 1 } else { MIN_COUNT };
    let mut order: Vec<u32> = terms.ids().filter(|&term| totals[term as usize] >= min_count).collect();
    order.par_sort_unstable_by(|&a, &b| {
        let by_count = totals[b as usize].cmp(&totals[a as usize]);
        by_count.then_with(|| terms.get(a).cmp(terms.get(b)))
    });
    order.truncate(MAX_WORDS);
    order
}
