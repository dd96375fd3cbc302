//! What `blend` knows of each candidate.

use learn::dense::Packed;
use store::NONE;
use text::Pos;

use super::kl::Kl;
use super::ngrams::{self, Ngram};
use super::table::{key, mix};
use crate::analysis::Analysis;
use crate::textrank;

/// How many features come from how often such a thing was a keyword in training. They are the first.
pub const PRIORS: usize = 11;
pub const FEATURES: usize = PRIORS + 37;

/// The feature that is how often the candidate occurs.
pub const COUNT: usize = PRIORS + 2;

/// The candidates of a document.
#[derive(Default)]
pub struct Candidates {
    pub runs: Vec<std::ops::Range<usize>>,
    /// With the priors still 0.
    pub rows: Vec<[f32; FEATURES]>,
    /// What to look the priors up by.
    pub keys: Vec<Key>,
}

/// A part of one prior of one candidate.
pub struct Key {
    pub candidate: u32,
    pub prior: u8,
    pub share: f32,
    pub key: u32,
}

/// What is known of each term. Weights are against the document's highest, so that they mean the same in any index.
#[derive(Clone, Copy)]
struct Word {
    count: f32,
    rarity: f32,
    tfidf: f32,
    rank: f32,
    kl: f32,
    /// The cosine with the rest of the document.
    closeness: f32,
    in_title: f32,
}

fn words(document: &Analysis, kl: &Kl) -> Vec<Word> {
    let (terms, kl, ranks) = (&document.terms, kl.weights(document), textrank::by_count(document));
    let topical: Vec<bool> = terms.iter().map(|term| document.is_topical(term)).collect();
    let tfidf: Vec<f32> = terms.iter().map(|term| term.count as f32 * term.entry.weight).collect();
    let highest = |weights: &[f32]| {
        weights.iter().zip(&topical).filter(|(_, is)| **is).map(|(weight, _)| *weight).fold(1e-6, f32::max)
    };
    let (top_tfidf, top_rank) = (highest(&tfidf), highest(&ranks));
    let vector = |at: usize| terms[at].entry.vector.as_ref().filter(|_| topical[at]);
    let mut sum = vec![0.0; document.index.dimensions()];
    (0..terms.len()).for_each(|at| _ = vector(at).inspect(|vector| vector.add_to(&mut sum, tfidf[at])));
    let (length, whole) = (learn::dense::dot(&sum, &sum).sqrt(), Packed::new(&sum));
    let word = |at: usize| {
        // Takes the word's own part out of the sum.
        let (along, own) = (vector(at).map(|vector| vector.cosine(&whole) * length), tfidf[at]);
        let closeness = along
            .map_or(0.15, |along| (along - own) / (length * length - 2.0 * own * along + own * own).max(1e-2).sqrt());
        let in_title = f32::from(terms[at].first < document.title_tokens);
        Word {
            count: terms[at].count as f32,
            rarity: terms[at].entry.weight,
            tfidf: own / top_tfidf,
            rank: ranks[at] / top_rank,
            kl: kl[at],
            closeness,
            in_title,
        }
    };
    (0..terms.len()).map(word).collect()
}

impl Candidates {
    pub fn new(document: &Analysis, kl: &Kl) -> Self {
        let (ngrams, words, spellings) = (ngrams::candidates(document), words(document, kl), document.spellings());
        let most = ngrams.iter().map(|ngram| ngram.count).max().unwrap_or(1) as f32;
        let row = |ngram: &Ngram| row(document, &words, ngram, most, spellings.of(&document.span(ngram.run.clone())));
        let mut keys = Vec::with_capacity(20 * ngrams.len());
        ngrams.iter().zip(0..).for_each(|(ngram, candidate)| add_keys(document, ngram, candidate, &mut keys));
        Self { rows: ngrams.iter().map(row).collect(), keys, runs: ngrams.into_iter().map(|ngram| ngram.run).collect() }
    }
}

fn add_keys(document: &Analysis, Ngram { run, hash, last: again, .. }: &Ngram, candidate: u32, keys: &mut Vec<Key>) {
    let token = |at: usize| document.tokens.get(at);
    let word = |at: usize| token(at).map_or(0, |token| document.terms[token.term as usize].entry.id);
    let tags = |places: &mut dyn Iterator<Item = usize>| {
        places.fold(0, |hash, at| mix(hash, token(at).map_or(Pos::Punctuation, |token| token.pos) as u64))
    };
    let (before, last, alone) = (run.start.wrapping_sub(1), run.end - 1, u64::from(run.len() == 1));
    let text = document.text(run.clone());
    let letters = |bytes: &mut dyn Iterator<Item = u8>| bytes.take(3).fold(alone, |hash, byte| mix(hash, byte.into()));
    let mut prior = 0;
    let mut add = |hashes: &mut dyn Iterator<Item = u64>| {
        let start = keys.len();
        keys.extend(hashes.map(|hash| Key { candidate, prior, share: 1.0, key: key(u64::from(prior) + 1, hash) }));
        let share = 1.0 / (keys.len() - start) as f32;
        keys[start..].iter_mut().for_each(|key| key.share = share);
        prior += 1;
    };
    // The phrase, its ends as words and as characters, and its parts of speech with those around it.
    let ends = [
        *hash,
        word(run.start) ^ alone,
        word(last) ^ alone,
        letters(&mut text.bytes()),
        letters(&mut text.bytes().rev()),
    ];
    for hash in
        ends.into_iter().chain([tags(&mut run.clone()), tags(&mut [before, run.start, last, run.end].into_iter())])
    {
        add(&mut [hash].into_iter());
    }
    // Its words and characters, and the words around it where it first and last occurs.
    add(&mut run.clone().map(word));
    add(&mut text.chars().filter(|&c| text::is_han(c)).map(u64::from));
    let starts = || [run.start, *again].into_iter().take(1 + usize::from(*again != run.start));
    add(&mut starts().map(|start| word(start.wrapping_sub(1))));
    add(&mut starts().map(|start| word(start + run.len())));
}

fn row(document: &Analysis, words: &[Word], ngram: &Ngram, most: f32, spelling: &str) -> [f32; FEATURES] {
    let tokens = &document.tokens[ngram.run.clone()];
    let own = || tokens.iter().map(|token| &words[token.term as usize]);
    let mean = |value: fn(&Word) -> f32| own().map(value).sum::<f32>() / tokens.len() as f32;
    let least = |value: fn(&Word) -> f32| own().map(value).fold(f32::MAX, f32::min);
    let greatest = |value: fn(&Word) -> f32| own().map(value).fold(f32::MIN, f32::max);
    let (count, length, first) = (ngram.count as f32, document.tokens.len() as f32, ngram.run.start as f32);
    let name = ngram.cursor.and_then(|cursor| cursor.id);
    let record = name.map(|name| document.index.store.names.records.get(name));
    // A page that nothing links to is no evidence.
    let is_title = record.is_some_and(|record| record.page != NONE && record.links > 0);
    let beside = |at: usize| {
        document
            .tokens
            .get(at)
            .filter(|token| token.pos != Pos::Punctuation)
            .map_or(-1.0, |token| words[token.term as usize].rarity)
    };
    let features: [f32; FEATURES - PRIORS] = [
        tokens.len() as f32,
        spelling.chars().count() as f32,
        count,
        count / most,
        count * mean(|word| word.rarity),
        length.min(400.0),
        if document.title_tokens == 0 { 0.5 } else { f32::from(ngram.run.start < document.title_tokens as usize) },
        mean(|word| word.in_title),
        first,
        first / length,
        (document.title_tokens as f32 - ngram.run.end as f32).max(-1.0),
        if document.title_tokens == 0 { 0.0 } else { tokens.len() as f32 / document.title_tokens as f32 },
        beside(ngram.run.start.wrapping_sub(1)),
        beside(ngram.run.end),
        (ngram.last as f32 - first) / length,
        ngram.bounded[0] as f32 / count,
        ngram.bounded[1] as f32 / count,
        ngram.bounded[2] as f32,
        ngram.extended[0] as f32 / count,
        ngram.extended[1] as f32 / count,
        count / least(|word| word.count),
        count / greatest(|word| word.count),
        least(|word| word.rarity),
        greatest(|word| word.rarity),
        words[tokens[0].term as usize].rarity,
        words[tokens[tokens.len() - 1].term as usize].rarity,
        mean(|word| word.tfidf),
        greatest(|word| word.tfidf),
        mean(|word| word.rank),
        mean(|word| word.kl),
        mean(|word| word.closeness),
        least(|word| word.closeness),
        f32::from(is_title),
        name.filter(|_| is_title).and_then(|name| document.index.link_rate(name)).map_or(0.0, |rate| rate.min(0.5)),
        tokens.iter().filter(|token| token.pos.is_noun()).count() as f32 / tokens.len() as f32,
        tokens.iter().filter(|token| token.is_stop).count() as f32,
        spelling.bytes().filter(u8::is_ascii_uppercase).count() as f32,
    ];
    let mut row = [0.0; FEATURES];
    row[PRIORS..].copy_from_slice(&features);
    row
}
