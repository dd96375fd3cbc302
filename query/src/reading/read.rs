//! From a string to its tokens.

use std::ops::Range;

use ::text::{Form, Language, Pos, Rewrites, Spellings};
use base::{Result, Stage};

use super::titles::{MIDDLE_DOT, Spotter};
use super::{lexicon::Lexicon, token::Token};

/// A long text is cut into tokens a piece at a time, which bounds the memory and lets the work stop.
const PIECE_BYTES: usize = 128 << 10;

/// How closely to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// As `Terms`, with one spelling for each number, date and symbol. It serves to compare short texts.
    CanonicalTerms,
    /// Words and titles, without parts of speech. It is by far the quickest.
    Terms,
    /// Only words of the dictionary, as the indexer cuts them. The characters of any other stay single.
    Words,
    /// Words and titles, with parts of speech.
    TaggedTerms,
    /// Words with parts of speech, for methods that build their own phrases. Only names with a middle dot are joined.
    TaggedWords,
}

/// A text as tokens that lead back to their places in it.
pub struct Reading {
    /// The text as it was given.
    pub original: String,
    /// The same, folded and normalised.
    pub folded: String,
    /// What normalising changed.
    pub rewrites: Rewrites,
    /// In order, without the spaces between them.
    pub tokens: Vec<Token>,
}

impl Reading {
    /// Leads from bytes of the folded text to the original.
    pub fn spellings(&self) -> Spellings<'_> {
        Spellings::new(&self.original, &self.folded, &self.rewrites)
    }

    /// The folded text of a token.
    pub fn word(&self, token: &Token) -> &str {
        &self.folded[token.span()]
    }
}

impl Lexicon {
    /// Reads a text. Between the pieces of a long one, `stage` may stop the work.
    pub fn read(&self, original: String, detail: Detail, stage: &Stage) -> Result<Reading> {
        let form = if detail == Detail::CanonicalTerms { Form::Canonical } else { Form::Plain };
        let (mut folded, mut rewrites) = self.normalise(&original, form);
        if self.language() == Language::English {
            let wraps = wraps(&folded);
            rewrites.replace(&mut folded, &wraps);
        }
        let mut tokens = vec![];
        for piece in pieces(&folded) {
            if piece.start > 0 {
                stage.advance(0)?;
            }
            let words = self.words(&folded, piece, detail);
            self.join_titles(&folded, words, detail, &mut tokens);
        }
        Ok(Reading { original, folded, rewrites, tokens })
    }

    /// The tokens of one piece as the segmenter cuts them.
    fn words(&self, folded: &str, piece: Range<usize>, detail: Detail) -> Vec<Token> {
        let text = &folded[piece.clone()];
        let token = |span: Range<usize>, pos| {
            let entry = self.entry(&text[span.clone()]);
            Token::new(piece.start + span.start..piece.start + span.end, pos, entry)
        };
        let segmenter = self.segmenter();
        let is_tagged = matches!(detail, Detail::TaggedTerms | Detail::TaggedWords);
        if is_tagged && self.language() == Language::English {
            return segmenter.tag(text).into_iter().map(|tagged| token(tagged.span, Some(tagged.pos))).collect();
        }
        let spans = if detail == Detail::Words { segmenter.cut_known(text) } else { segmenter.cut(text) };
        let mut tokens: Vec<Token> = spans.into_iter().map(|span| token(span, None)).collect();
        if detail == Detail::CanonicalTerms {
            return self.split_compounds(folded, tokens);
        }
        if is_tagged {
            for token in &mut tokens {
                token.pos = Some(self.pos_alone(folded, token));
            }
        }
        tokens
    }

    /// The part of speech of a token by its word alone, which is all that jieba goes by.
    pub(crate) fn pos_alone(&self, folded: &str, token: &Token) -> Pos {
        *token.entry.pos.get_or_init(|| self.segmenter().tag_word(&folded[token.span()]))
    }

    /// A token at `span` that counts as the folded `word`. Without a `pos`, it is tagged by the word alone.
    pub fn token(&self, word: &str, span: Range<usize>, pos: Option<Pos>) -> Token {
        let pos = pos.unwrap_or_else(|| self.segmenter().tag_word(word));
        Token::new(span, Some(pos), self.entry(word))
    }

    /// Adds `words` to `tokens`, with each title that is a term made one token.
    fn join_titles(&self, folded: &str, words: Vec<Token>, detail: Detail, tokens: &mut Vec<Token>) {
        let spotter = Spotter { lexicon: self, folded };
        tokens.reserve(words.len());
        let mut words = words.into_iter();
        while let rest @ [first, ..] = words.as_slice() {
            let may_join = match detail {
                Detail::TaggedWords => folded[first.span().end..].starts_with(MIDDLE_DOT),
                // Every date is a title, and would share no word with the next day's.
                Detail::CanonicalTerms => !folded.as_bytes()[first.span().start].is_ascii_digit(),
                Detail::Terms | Detail::TaggedTerms => true,
                Detail::Words => false,
            };
            let length = if may_join { spotter.longest_term(rest) } else { 1 };
            if length == 1 {
                tokens.extend(words.next());
                continue;
            }
            let span = first.span().start..rest[length - 1].span().end;
            let entry = self.entry(&folded[span.clone()]);
            tokens.push(Token::new(span, first.pos.and(Some(Pos::Name)), entry));
            words.nth(length - 1);
        }
    }
}

/// Each line break inside a paragraph, with the spaces around it, and the one space that it stands for.
fn wraps(text: &str) -> Vec<(Range<usize>, String)> {
    let mut wraps = vec![];
    let mut done = 0;
    while let Some(distance) = text[done..].find('\n') {
        let start = done + text[done..done + distance].trim_end().len();
        done = text.len() - text[start..].trim_start().len();
        if text[start..done].matches('\n').count() == 1 {
            wraps.push((start..done, " ".into()));
        }
    }
    wraps
}

/// The bytes of the pieces of a text. They end with a line or a sentence where they can, and else with a word.
fn pieces(text: &str) -> impl Iterator<Item = Range<usize>> {
    let piece_from = |start: usize| {
        let rest = &text[start..];
        let Some(most) = (PIECE_BYTES..rest.len()).find(|&end| rest.is_char_boundary(end)) else {
            return start..text.len();
        };
        let after_last = |marks: &[char]| rest[..most].rmatch_indices(marks).next().map(|(at, mark)| at + mark.len());
        start..start + after_last(&['\n', '。']).or_else(|| after_last(&[' ', ','])).unwrap_or(most)
    };
    std::iter::successors(Some(piece_from(0)), move |last| (last.end < text.len()).then(|| piece_from(last.end)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_cover_the_text_and_end_with_its_sentences() {
        for (sentence, ending) in [("青蛙吃昆虫。", "。"), ("frogs eat ", " "), ("蛙", "蛙")] {
            let text = sentence.repeat(50_000);
            let found: Vec<&str> = pieces(&text).map(|piece| &text[piece]).collect();
            assert!(found.len() > 1 && found.iter().all(|piece| piece.ends_with(ending)));
            assert_eq!(found.concat(), text);
        }
    }
}
