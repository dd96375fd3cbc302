//! Splits the tokens that hide a word which clashes are found by, as 转微信 hides 转 and 请勿吸烟 hides 吸烟.

use ::text::{Connective, Meaning, is_han};

use super::{entry::Entry, lexicon::Lexicon, token::Token};

/// Each part of a compound that is split in half has this many characters.
const HALF_CHARS: usize = 2;
const DENIALS: [&str; 6] = ["请勿", "禁止", "严禁", "不要", "无法", "不能"];

impl Lexicon {
    /// The same tokens, with each compound in its parts.
    pub(super) fn split_compounds(&self, folded: &str, tokens: Vec<Token>) -> Vec<Token> {
        let cut = |token: &Token| *token.entry.cut.get_or_init(|| self.cut(&folded[token.span()], &token.entry));
        if tokens.iter().all(|token| cut(token).is_none()) {
            return tokens;
        }
        let mut parts = Vec::with_capacity(tokens.len() + 1);
        for token in tokens {
            let span = token.span();
            match cut(&token) {
                Some(length) => {
                    let halves = [span.start..span.start + length, span.start + length..span.end];
                    parts.extend(halves.map(|half| Token::new(half.clone(), None, self.entry(&folded[half]))));
                }
                None => parts.push(token),
            }
        }
        parts
    }

    /// The bytes of the first part of a word, if it is a compound.
    fn cut(&self, word: &str, entry: &Entry) -> Option<usize> {
        let (second, _) = word.char_indices().nth(1)?;
        if !word.chars().all(is_han) || entry.connective.is_some() || Meaning::is_listed(word) {
            return None;
        }
        let denied = DENIALS.iter().find_map(|denial| word.strip_prefix(denial));
        if let Some(denied) = denied.filter(|denied| !denied.is_empty()) {
            return Some(word.len() - denied.len());
        }
        let is_telling = |part: &str| Connective::of(part).is_some() || Meaning::is_listed(part);
        let last = word.char_indices().next_back().map(|(at, _)| at)?;
        if let Some((middle, _)) = word.char_indices().nth(HALF_CHARS)
            && middle < last
            && is_telling(&word[..middle])
            && is_telling(&word[middle..])
        {
            return Some(middle);
        }
        // jieba guesses words from characters that it cannot place, and often glues a verb to its neighbour.
        let is_guessed = || entry.documents == Some(0) && self.segmenter().cut_known(word).len() > 1;
        [second, last].into_iter().find(|&at| (is_telling(&word[..at]) || is_telling(&word[at..])) && is_guessed())
    }
}
