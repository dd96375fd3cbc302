//! Which words count, and their numbers.

use std::cmp::Reverse;

use rayon::prelude::*;
use store::{NONE, Names, Word};
use text::Language;

use crate::strings::{Strings, places};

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
        let stemming = stemming.filter(|&language| language == Language::English);
        let term_of: Vec<u32> = forms
            .ids()
            .map(|form| stemming.map_or(form, |language| stems.add(&language.term(forms.get(form)))))
            .collect();
        let terms = if stemming.is_some() { &stems } else { &forms };
        let mut totals = vec![0u32; terms.len()];
        term_of
            .iter()
            .zip(counts)
            .for_each(|(&term, &count)| totals[term as usize] = totals[term as usize].saturating_add(count));

        let tokens: u64 = counts.iter().map(|&count| u64::from(count)).sum();
        let least = if tokens < SMALL_WIKI_TOKENS { 1 } else { MIN_COUNT };
        let mut order: Vec<u32> = terms.ids().filter(|&term| totals[term as usize] >= least).collect();
        order.par_sort_unstable_by(|&a, &b| {
            totals[b as usize].cmp(&totals[a as usize]).then_with(|| terms.get(a).cmp(terms.get(b)))
        });
        order.truncate(MAX_WORDS);
        let words = places(&order, terms.len());

        let mut vocabulary = Self {
            records: order
                .iter()
                .map(|&term| Word { count: totals[term as usize], documents: 0, name: NONE })
                .collect(),
            of_forms: term_of.iter().map(|&term| words[term as usize]).collect(),
            keys: Strings::default(),
            of_keys: vec![],
            spellings: vec![NONE; order.len()],
        };
        let mut kept: Vec<u32> = forms.ids().filter(|&form| vocabulary.of_forms[form as usize] != NONE).collect();
        kept.par_sort_unstable_by_key(|&form| (Reverse(counts[form as usize]), forms.get(form)));
        for form in kept {
            let word = vocabulary.of_forms[form as usize] as usize;
            let key = vocabulary.add_key(forms.get(form), word as u32);
            if vocabulary.spellings[word] == NONE {
                vocabulary.spellings[word] = key;
                vocabulary.records[word].name = names.keys.get(forms.get(form)).unwrap_or(NONE);
            }
        }
        order.iter().zip(0..).for_each(|(&term, word)| _ = vocabulary.add_key(terms.get(term), word));
        vocabulary
    }

    /// Lets `key` find `word`, unless it finds another already.
    fn add_key(&mut self, key: &str, word: u32) -> u32 {
        let id = self.keys.add(key);
        self.of_keys.resize(self.keys.len(), word);
        id
    }

    /// The id of a folded word, which is added if the texts lack it.
    pub fn find_or_add(&mut self, spelling: &str, names: &Names) -> u32 {
        let key = self.add_key(spelling, self.len() as u32);
        if self.of_keys[key as usize] as usize == self.len() {
            self.spellings.push(key);
            self.records.push(Word { count: 0, documents: 0, name: names.keys.get(spelling).unwrap_or(NONE) });
        }
        self.of_keys[key as usize]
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
