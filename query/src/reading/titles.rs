//! Titles in running text. Nearly any phrase is the title of some song, so a title alone joins nothing.

use ::text::Pos;
use store::NONE;

use super::{lexicon::Lexicon, token::Token};

/// A phrase is a term if at least this share of the articles that have it make it a link.
const MIN_LINK_RATE: f32 = 0.1;
/// What stands between the parts of a foreign name.
pub const MIDDLE_DOT: char = '·';

/// Spots titles among the tokens of one text.
pub struct Spotter<'a> {
    pub lexicon: &'a Lexicon,
    pub folded: &'a str,
}

impl Spotter<'_> {
    /// How many of the first `tokens` make the longest title that is a term; 1 if no two do.
    pub fn longest_term(&self, tokens: &[Token]) -> usize {
        let Some(cursor) = tokens[0].entry.cursor else { return 1 };
        let ends = tokens[1..].iter().map(|token| token.span().end);
        let steps = self.lexicon.store().names.keys.along(cursor, self.folded, tokens[0].span().end, ends);
        let titles = steps.zip(2..).filter_map(|(cursor, length)| Some((cursor.id?, length)));
        let terms = titles.filter(|&(name, length)| self.is_term(name, &tokens[..length]));
        terms.last().map_or(1, |(_, length)| length)
    }

    fn is_term(&self, name: u32, tokens: &[Token]) -> bool {
        if self.lexicon.store().names.records.get(name).page == NONE {
            return false;
        }
        if tokens.iter().any(|token| self.word(token).contains(MIDDLE_DOT)) {
            return true;
        }
        match self.lexicon.link_rate(name) {
            Some(rate) => rate >= MIN_LINK_RATE,
            None if tokens[0].pos.is_some() => self.is_transcribed_name(tokens) || self.is_noun_phrase(tokens),
            // Without parts of speech, only Latin letters mark a rare title as a name.
            None => tokens.iter().all(|token| self.word(token).is_ascii() && !token.entry.is_stop),
        }
    }

    fn word(&self, token: &Token) -> &str {
        &self.folded[token.span()]
    }

    /// The tagger takes the syllables of a foreign name for words of their own.
    fn is_transcribed_name(&self, tokens: &[Token]) -> bool {
        let is_syllable = |token: &Token| {
            self.word(token).chars().count() == 1
                && !matches!(token.pos, Some(Pos::Punctuation | Pos::Verb))
                && !token.entry.is_stop
        };
        tokens.iter().any(|token| matches!(token.pos, Some(Pos::Person | Pos::Name)))
            && tokens.iter().all(|token| token.is(Pos::is_name) || is_syllable(token))
    }

    fn is_noun_phrase(&self, tokens: &[Token]) -> bool {
        let [first, inner @ .., last] = tokens else { return false };
        let modifies = |token: &Token| token.is(Pos::is_noun) || token.pos == Some(Pos::Adjective);
        let connects = |token: &Token| matches!(self.word(token), "of" | "-" | "." | "&");
        modifies(first) && inner.iter().all(|token| modifies(token) || connects(token)) && last.is(Pos::is_noun)
    }
}
