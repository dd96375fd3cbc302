//! What a document may be about, though abstracts never taught the trees so: a noun of one character, or a company.

use text::{Pos, is_han};

use super::filler;
use crate::analysis::{Analysis, Term};
use crate::keywords::{found::Found, mending::is_company};

/// What a character counts for inside a longer word, as 锂 in 碳酸锂.
const INSIDE_WEIGHT: f32 = 0.5;
/// A character that counts for less is mentioned in passing, unless the title or the user's dictionary has it.
const MIN_MENTIONS: f32 = 2.0;
/// The least weight of one of the user's words, against the heaviest of the document.
const MIN_USER_STANDING: f32 = 0.95;
/// jieba tags some nouns as particles, such as 熵. Real particles are commoner than this.
const MIN_UNTAGGED_RARITY: f32 = 0.6;
/// Only so many characters are looked for in other words, which bounds the time.
const MAX_CHARACTERS: usize = 64;
/// A notice names its company within so many tokens.
const OPENING_TOKENS: usize = 100;
/// A document that leads with a company, and says "company" so often, is about it.
const MIN_COMPANY_MENTIONS: usize = 2;
/// What a company calls itself and its notice.
const OWN_NAMES: [&str; 4] = ["本公司", "我公司", "特此公告", "公司董事会"];

/// The subjects of a document, with scores up to that of its `best` phrase.
pub fn find(document: &Analysis, best: f32) -> Vec<Found> {
    let mut found = characters(document, best);
    found.extend(company(document).map(|place| Found { run: place..place + 1, score: best.next_up() }));
    found
}

/// The nouns of one character, each scored by its TF-IDF against that of the heaviest word.
fn characters(document: &Analysis, best: f32) -> Vec<Found> {
    let mut nouns: Vec<(usize, &Term)> =
        document.terms.iter().enumerate().filter(|(_, term)| is_character_noun(document, term)).collect();
    if nouns.is_empty() {
        return vec![];
    }
    nouns.sort_by_key(|(_, term)| std::cmp::Reverse(term.count));
    nouns.truncate(MAX_CHARACTERS);
    let tfidf = |term: &Term| term.count as f32 * term.entry.weight;
    let highest_tfidf = document.topical_terms().map(|(_, term)| tfidf(term)).fold(0.0, f32::max);
    let free_counts = free_counts(document);
    let scored = |(place, term): (usize, &Term)| {
        let word = document.text(term.run());
        let is_users = document.lexicon.segmenter().is_user_word(word);
        let free = free_counts[place] as f32;
        if free == 0.0 && !is_users {
            return None;
        }
        let everywhere = document.folded.matches(word.chars().next()?).count() as f32;
        // The words that hold it speak for it only as far as it also stands alone.
        let mentions = free + (INSIDE_WEIGHT * (everywhere - free)).min(free);
        let is_chosen = is_users || term.first < document.title_tokens;
        let least_standing = if is_users { MIN_USER_STANDING } else { 0.0 };
        let standing = (mentions * term.entry.weight / highest_tfidf).max(least_standing).min(1.0);
        (is_chosen || mentions >= MIN_MENTIONS).then(|| Found { run: term.run(), score: best * standing * standing })
    };
    nouns.into_iter().filter_map(scored).collect()
}

fn is_character_noun(document: &Analysis, term: &Term) -> bool {
    let word = document.text(term.run());
    let token = &document.tokens[term.first as usize];
    if !word.starts_with(is_han) || word.chars().nth(1).is_some() || token.is_stop {
        return false;
    }
    let is_untagged = token.pos == Pos::Particle && term.entry.weight >= MIN_UNTAGGED_RARITY;
    let is_noun = token.pos.is_noun() || is_untagged;
    is_noun && !filler::is_empty(word) || document.lexicon.segmenter().is_user_word(word)
}

/// How often each term is a word of its own: not the end of a compound, nor a piece of a word that jieba lacks.
fn free_counts(document: &Analysis) -> Vec<u32> {
    let tokens = &document.tokens;
    let mut counts = vec![0; document.terms.len()];
    for (place, token) in tokens.iter().enumerate() {
        let previous = place.checked_sub(1).map(|before| &tokens[before]);
        let next = tokens.get(place + 1);
        let ends_compound = previous.is_some_and(|previous| previous.is_nominal());
        let starts_compound = next.is_some_and(|next| !next.is_stop && next.pos.is_noun());
        let ends_sentence = next.is_none_or(|next| next.pos == Pos::Punctuation);
        let is_real_particle = token.pos == Pos::Particle && ends_sentence;
        counts[token.term as usize] += u32::from(!ends_compound && !starts_compound && !is_real_particle);
    }
    counts
}

/// The place of the company that a notice or a report names once, and then calls "the company".
fn company(document: &Analysis) -> Option<usize> {
    let mut opening = 0..document.tokens.len().min(OPENING_TOKENS);
    let place = opening.find(|&place| is_company(document.text(place..place + 1)))?;
    let text = &document.folded;
    let is_own_notice = OWN_NAMES.iter().any(|name| text.contains(name));
    let leads = place == 0 || place < document.title_tokens as usize;
    let is_report = leads && text.matches("公司").count() >= MIN_COMPANY_MENTIONS;
    (is_own_notice || is_report).then_some(place)
}
