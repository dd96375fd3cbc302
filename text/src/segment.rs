use std::{ops::Range, sync::OnceLock};

use foldhash::HashSet;
use harper_brill::{Tagger, brill_tagger};
use jieba_rs::Jieba;
use unicode_segmentation::UnicodeSegmentation;

use crate::{Language, Pos, is_han, is_word};

/// A word or a punctuation mark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    /// Its bytes in the folded text.
    pub span: Range<usize>,
    /// Its part of speech.
    pub pos: Pos,
}

/// An entry of a user's dictionary.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UserWord {
    /// The word or phrase to keep whole.
    pub word: String,
    /// How common it is. Without this, it is as common as it must be to stay whole.
    pub frequency: Option<usize>,
    /// A jieba tag such as `n` or `nr`; a noun without it.
    pub tag: Option<String>,
}

impl UserWord {
    /// Reads a line in jieba's format, `word [frequency] [tag]`, or the same as a row of CSV. The word may hold spaces.
    pub fn parse(line: &str) -> Option<Self> {
        let mut word = line.trim_matches(is_field_mark);
        let mut tag = None;
        if let Some((before, last)) = split_last_field(word)
            && last.bytes().all(|byte| byte.is_ascii_lowercase())
        {
            // After English words and no frequency, a long field is the end of a phrase such as `new york`.
            let follows_frequency = split_last_field(before).is_some_and(|(_, field)| field.parse::<u32>().is_ok());
            if is_jieba_tag(last) || follows_frequency || before.ends_with(is_han) {
                // Other tags say nothing about the part of speech, so their words are nouns.
                tag = is_jieba_tag(last).then(|| last.to_owned());
                word = before;
            }
        }
        let mut frequency = None;
        if let Some((before, last)) = split_last_field(word)
            && let Ok(count) = last.parse::<u32>()
        {
            frequency = Some(count as usize);
            word = before;
        }
        let word = word.split_whitespace().collect::<Vec<_>>().join(" ");
        (!word.is_empty()).then_some(Self { word, frequency, tag })
    }
}

fn is_field_mark(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '，' | ';' | '；' | '"')
}

fn split_last_field(line: &str) -> Option<(&str, &str)> {
    line.rsplit_once(is_field_mark).map(|(before, last)| (before.trim_end_matches(is_field_mark), last))
}

fn is_jieba_tag(field: &str) -> bool {
    field.len() <= 2 || matches!(field, "eng" | "nrt" | "nrfg")
}

/// Cuts folded text into tokens. Dictionaries and models load on first use.
pub struct Segmenter {
    language: Language,
    jieba: OnceLock<Jieba>,
    user_words: Vec<UserWord>,
    /// The spellings of those, once they have been asked for.
    user_spellings: OnceLock<HashSet<String>>,
    /// The user's words that jieba cannot hold, as they have spaces or marks in them, sorted.
    phrases: Vec<(String, Pos)>,
}

impl Segmenter {
    /// A segmenter that keeps `user_words`, which must be folded, whole.
    pub fn new(language: Language, user_words: Vec<UserWord>) -> Self {
        let mut phrases: Vec<(String, Pos)> = user_words
            .iter()
            .filter(|entry| !entry.word.chars().all(is_han))
            .map(|entry| (entry.word.clone(), Pos::from_jieba(entry.tag.as_deref().unwrap_or_default())))
            .collect();
        phrases.sort_by(|(a, _), (b, _)| a.cmp(b));
        Self { language, jieba: OnceLock::new(), user_words, user_spellings: OnceLock::new(), phrases }
    }

    /// The language that it cuts.
    pub fn language(&self) -> Language {
        self.language
    }

    fn jieba(&self) -> &Jieba {
        self.jieba.get_or_init(|| {
            let mut jieba = Jieba::new();
            for entry in &self.user_words {
                jieba.add_word(&entry.word, entry.frequency, Some(entry.tag.as_deref().unwrap_or("n")));
            }
            jieba
        })
    }

    /// Whether a folded word is one of the user's.
    pub fn is_user_word(&self, word: &str) -> bool {
        let spellings = || self.user_words.iter().map(|entry| entry.word.clone()).collect();
        self.user_spellings.get_or_init(spellings).contains(word)
    }

    /// Whether the Chinese dictionary or the user's has a folded word. English is cut without one.
    pub fn has_word(&self, word: &str) -> bool {
        self.language == Language::Chinese && self.jieba().has_word(word)
    }

    /// The words and marks of `text`, without spaces. Several times as fast as [`Self::tag`].
    pub fn cut(&self, text: &str) -> Vec<Range<usize>> {
        self.spans(text, true)
    }

    /// As [`Self::cut`], but Chinese characters that form no word of the dictionary stay single, and a hyphen splits
    /// a word.
    pub fn cut_known(&self, text: &str) -> Vec<Range<usize>> {
        self.spans(text, false)
    }

    fn spans(&self, text: &str, guess_words: bool) -> Vec<Range<usize>> {
        let spans = self.spans_without_phrases(text, guess_words);
        if self.phrases.is_empty() {
            return spans;
        }
        let untagged = spans.into_iter().map(|span| Token { span, pos: Pos::Noun }).collect();
        self.join_phrases(text, untagged).into_iter().map(|token| token.span).collect()
    }

    fn spans_without_phrases(&self, text: &str, guess_words: bool) -> Vec<Range<usize>> {
        match self.language {
            Language::English => english_spans(text, guess_words),
            Language::Chinese => {
                let words = self.jieba().cut(text, guess_words).into_iter().filter(|token| !is_space(token.word));
                let mut spans: Vec<Range<usize>> = words.map(|token| token.byte_start..token.byte_end).collect();
                join_split_words(text, &mut spans, |span| span);
                spans
            }
        }
    }

    /// The same tokens as [`Self::cut`], with their parts of speech.
    pub fn tag(&self, text: &str) -> Vec<Token> {
        let token = |span: Range<usize>, pos| Token {
            pos: if is_word(&text[span.clone()]) { pos } else { Pos::Punctuation },
            span,
        };
        let tokens = match self.language {
            Language::Chinese => {
                let tags = self.jieba().tag(text, true).into_iter().filter(|tag| !is_space(tag.word));
                let mut tokens: Vec<Token> =
                    tags.map(|tag| token(tag.byte_start..tag.byte_end, Pos::from_jieba(tag.tag))).collect();
                join_split_words(text, &mut tokens, |token| &mut token.span);
                tokens
            }
            Language::English => {
                let spans = english_spans(text, true);
                let words: Vec<String> = spans.iter().map(|span| text[span.clone()].to_owned()).collect();
                let tags = brill_tagger().tag_sentence(&words);
                let tagged = spans.into_iter().zip(tags).zip(&words);
                tagged.map(|((span, tag), word)| token(span, Pos::from_universal(tag, word))).collect()
            }
        };
        if self.phrases.is_empty() { tokens } else { self.join_phrases(text, tokens) }
    }

    /// The part of speech of a word that stands alone.
    pub fn tag_word(&self, word: &str) -> Pos {
        if let [token] = &self.tag(word)[..] { token.pos } else { Pos::Noun }
    }

    /// Makes one token of each longest run that spells one of the user's phrases.
    fn join_phrases(&self, text: &str, tokens: Vec<Token>) -> Vec<Token> {
        let mut joined = Vec::with_capacity(tokens.len());
        let mut at = 0;
        while let Some(first) = tokens.get(at) {
            let mut token = first.clone();
            let mut next = at + 1;
            for (position, last) in tokens.iter().enumerate().skip(at) {
                let span = first.span.start..last.span.end;
                let run = &text[span.clone()];
                let Some((phrase, pos)) = self.first_phrase_starting_with(run) else { break };
                if phrase == run {
                    token = Token { span, pos: *pos };
                    next = position + 1;
                }
            }
            joined.push(token);
            at = next;
        }
        joined
    }

    fn first_phrase_starting_with(&self, start: &str) -> Option<&(String, Pos)> {
        let position = self.phrases.partition_point(|(phrase, _)| phrase.as_str() < start);
        self.phrases.get(position).filter(|(phrase, _)| phrase.starts_with(start))
    }
}

/// jieba cuts around every letter outside ASCII. This joins the pieces of a word such as müller again.
fn join_split_words<T>(text: &str, tokens: &mut Vec<T>, span_of: impl Fn(&mut T) -> &mut Range<usize>) {
    tokens.dedup_by(|next, kept| {
        let next = span_of(next);
        let kept = span_of(kept);
        let is_one_word = continues_word(text, kept, next);
        if is_one_word {
            kept.end = next.end;
        }
        is_one_word
    });
}

fn continues_word(text: &str, before: &Range<usize>, next: &Range<usize>) -> bool {
    /// In UTF-8, every character from U+2000 on starts with this byte or a higher one. That rules out Chinese quickly.
    const FIRST_BYTE_PAST_LETTERS: u8 = 0xe2;
    text.as_bytes()[next.start] < FIRST_BYTE_PAST_LETTERS
        && before.end == next.start
        && text[next.clone()].starts_with(is_european_letter)
        && text[before.clone()].ends_with(is_european_letter)
}

/// Whether `c` is a Latin, Greek or Cyrillic letter.
fn is_european_letter(c: char) -> bool {
    let is_in_letter_blocks = matches!(c, '\u{c0}'..='\u{52f}' | '\u{1e00}'..='\u{1fff}');
    c.is_ascii_alphabetic() || (is_in_letter_blocks && !matches!(c, '×' | '÷'))
}

fn is_space(token: &str) -> bool {
    token.starts_with(char::is_whitespace)
}

fn english_spans(text: &str, keep_hyphens: bool) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = vec![];
    for (at, token) in text.split_word_bound_indices().filter(|(_, token)| !is_space(token)) {
        let follows_hyphenated_word =
            || text[..at].strip_suffix('-').is_some_and(|before| before.ends_with(char::is_alphanumeric));
        let mut start = at;
        if keep_hyphens && follows_hyphenated_word() && is_word(token) {
            let _hyphen = spans.pop();
            if let Some(first_part) = spans.pop() {
                start = first_part.start;
            }
        }
        spans.push(start..at + token.len());
    }
    spans
}
