//! Words that say nothing of a topic, and the phrases that they spoil.

use std::{ops::Range, sync::LazyLock};

use foldhash::HashSet;
use text::Pos;

use crate::analysis::{Analysis, Term, Token};
use crate::keywords::lists;

type List = LazyLock<HashSet<&'static str>>;

static EMPTY: List = List::new(|| list("empty"));
static OPENERS: List = List::new(|| list("openers"));
static CLOSERS: List = List::new(|| list("closers"));
static NUMERALS: List = List::new(|| list("numerals"));
static HEADS: List = List::new(|| list("heads"));
static VAGUE: List = List::new(|| list("vague"));

fn list(name: &str) -> HashSet<&'static str> {
    lists::named(include_str!("../../../data/filler.txt"), name)
}

/// Whether a folded word is too general to be a keyword by itself.
pub fn is_empty(word: &str) -> bool {
    EMPTY.contains(word)
}

/// Whether a folded word adds no topic to the phrase before it.
pub fn is_general_head(word: &str) -> bool {
    HEADS.contains(word)
}

/// Whether a folded word is one that long texts on any topic repeat.
pub fn is_vague(word: &str) -> bool {
    VAGUE.contains(word) || is_general_head(word)
}

/// Whether a word is a Chinese opener and another word. One character more only makes a new word, as in 所有权.
fn starts_with_opener(word: &str) -> bool {
    let Some((third, _)) = word.char_indices().nth(2) else { return false };
    let (opener, rest) = word.split_at(third);
    rest.chars().nth(1).is_some() && OPENERS.contains(opener)
}

/// What the lists say of a term.
#[derive(Default)]
struct Marks {
    is_empty: bool,
    cannot_open: bool,
    cannot_close: bool,
    is_numeral: bool,
}

/// The filler of one document. The user's own words are never filler.
pub struct Filler<'a> {
    document: &'a Analysis<'a>,
    /// By term.
    marks: Vec<Marks>,
}

impl<'a> Filler<'a> {
    pub fn new(document: &'a Analysis) -> Self {
        let marks = |term: &Term| {
            let word = document.text(term.run());
            if document.lexicon.segmenter().is_user_word(word) {
                return Marks::default();
            }
            let first_character = &word[..word.ceil_char_boundary(1)];
            // jieba has whole phrases such as 任何事物 in its dictionary.
            let is_set_phrase = term.entry.synonym.is_none() && starts_with_opener(word);
            let cannot_open = OPENERS.contains(word) || is_set_phrase;
            let cannot_close = CLOSERS.contains(word);
            Marks {
                is_empty: is_empty(word) || cannot_open || cannot_close,
                cannot_open,
                cannot_close,
                is_numeral: word.bytes().all(|byte| byte.is_ascii_digit()) || NUMERALS.contains(first_character),
            }
        };
        Self { document, marks: document.terms.iter().map(marks).collect() }
    }

    /// Whether a run of tokens can be no keyword.
    pub fn spoils(&self, run: Range<usize>) -> bool {
        let tokens = &self.document.tokens[run];
        let marks = |token: &Token| &self.marks[token.term as usize];
        let (first, last) = (marks(&tokens[0]), marks(&tokens[tokens.len() - 1]));
        let is_count = first.is_numeral && tokens.iter().all(|token| token.pos == Pos::Number);
        let has_bad_edge = tokens.len() > 1 && (first.cannot_open || last.cannot_close);
        let stutters = tokens.windows(2).any(|pair| pair[0].term == pair[1].term);
        is_count || has_bad_edge || stutters || tokens.iter().all(|token| marks(token).is_empty)
    }
}
