//! How often a phrase is a link: by the index's counts, and where those are few, by what it looks like.

use std::ops::Range;

use ::text::{Language, Pos, Spellings};
use store::NONE;

use crate::reading::{Lexicon, Reading, Token};

/// The form of a phrase counts for as much as so many articles that have it.
const FORM_DOCUMENTS: f32 = 3.0;
/// A name that is no title, or that no article links by, keeps this share of its form's rate.
const UNLINKED_SHARE: f32 = 0.6;
/// A word is much linked if so many articles link by it, and at least one in so many.
const LEAST_LINKS: u32 = 1;
const ARTICLES_PER_LINK: u32 = 20_000;

/// What a phrase looks like, which is all there is to go by for a rare one, or in a structure-only index.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// It stands in title marks.
    Work,
    ProperName,
    Noun,
    /// A set phrase, a noun of one character, or an English noun in lower case.
    CommonWord,
    Other,
}

impl Form {
    fn usual_link_rate(self) -> f32 {
        match self {
            Self::Work | Self::ProperName => 0.6,
            Self::Noun => 0.2,
            Self::CommonWord => 0.14,
            Self::Other => 0.005,
        }
    }

    /// Some wikis link everyday words as often as names. This keeps the names first.
    fn highest_link_rate(self) -> f32 {
        match self {
            Self::Work | Self::ProperName => 1.0,
            Self::Noun => 0.6,
            Self::CommonWord | Self::Other => 0.3,
        }
    }
}

/// Gives the link rates of the phrases of one text.
pub struct Rates<'a> {
    lexicon: &'a Lexicon,
    reading: &'a Reading,
    spellings: Spellings<'a>,
}

impl<'a> Rates<'a> {
    pub fn new(lexicon: &'a Lexicon, reading: &'a Reading) -> Self {
        Self { lexicon, reading, spellings: reading.spellings() }
    }

    /// That of a run of `tokens` in a `sentence`, which has the bytes `span` and is this `name` if it is any.
    pub fn of(&self, name: Option<u32>, tokens: &Range<usize>, span: &Range<usize>, sentence: &Range<usize>) -> f32 {
        let form = match self.form(tokens, span, sentence) {
            Form::Other if self.is_much_linked(name, tokens) => Form::CommonWord,
            form => form,
        };
        self.link_rate(name, form)
    }

    /// The dictionary takes some names for verbs or adjectives, as it does 微软. Many links say otherwise.
    fn is_much_linked(&self, name: Option<u32>, run: &Range<usize>) -> bool {
        let store = self.lexicon.store();
        let [word] = &self.reading.tokens[run.clone()] else { return false };
        let least_links = LEAST_LINKS.max(store.info.articles / ARTICLES_PER_LINK);
        let is_chinese_word = word.entry.units.len() > 1 && self.lexicon.language() == Language::Chinese;
        is_chinese_word
            && !word.entry.is_stop
            && name.is_some_and(|name| store.names.records.get(name).links >= least_links)
    }

    fn link_rate(&self, name: Option<u32>, form: Form) -> f32 {
        let store = self.lexicon.store();
        let usual = form.usual_link_rate();
        if form == Form::Work {
            return usual;
        }
        let record = name.map(|name| store.names.records.get(name));
        let links = record.map_or(0, |record| record.links) as f32;
        let is_linked_title = links > 0.0 && record.is_some_and(|record| record.page != NONE);
        let usual = if is_linked_title { usual } else { usual * UNLINKED_SHARE };
        let Some((words, name)) = store.words.as_ref().zip(name) else { return usual };
        // Links in infoboxes and lists are counted too, so there may be more of them than articles with the text.
        let documents = (words.name_documents.get(name) as f32).max(links);
        let rate = (links + FORM_DOCUMENTS * usual) / (documents + FORM_DOCUMENTS);
        rate.min(form.highest_link_rate())
    }

    fn form(&self, run: &Range<usize>, span: &Range<usize>, sentence: &Range<usize>) -> Form {
        let Reading { tokens, folded, .. } = self.reading;
        let tokens = &tokens[run.clone()];
        let text = &folded[span.clone()];
        if folded[..span.start].ends_with('《') && folded[span.end..].starts_with('》') {
            return Form::Work;
        }
        if tokens.iter().all(|token| token.entry.is_stop) || !text.contains(char::is_alphabetic) {
            return Form::Other;
        }
        match self.lexicon.language() {
            Language::Chinese => self.chinese_form(tokens, text),
            Language::English => self.english_form(tokens, self.spellings.of(span), run.start == sentence.start),
        }
    }

    fn chinese_form(&self, tokens: &[Token], text: &str) -> Form {
        let pos = |token: &Token| self.lexicon.pos_alone(&self.reading.folded, token);
        let last = pos(&tokens[tokens.len() - 1]);
        if text.chars().nth(1).is_none() {
            return if last.is_noun() && !text.is_ascii() { Form::CommonWord } else { Form::Other };
        }
        let has_stop_word = tokens.iter().any(|token| token.entry.is_stop);
        let has_name = tokens.iter().map(pos).any(|pos| pos.is_name() || matches!(pos, Pos::Foreign));
        // The dictionary lacks most names, and leaves their characters single. The tagger can still guess at the whole.
        let is_guessed_name =
            || tokens.len() == text.chars().count() && self.lexicon.segmenter().tag_word(text).is_name();
        if text.contains('·') || is_guessed_name() || has_name && !has_stop_word {
            Form::ProperName
        } else if last.is_noun() && !has_stop_word {
            Form::Noun
        } else if last == Pos::Idiom && !has_stop_word {
            Form::CommonWord
        } else {
            Form::Other
        }
    }

    fn english_form(&self, tokens: &[Token], spelling: &str, starts_sentence: bool) -> Form {
        let has_own_capital = spelling.chars().skip(usize::from(starts_sentence)).any(char::is_uppercase);
        let has_stop_at_edge = tokens[0].entry.is_stop || tokens[tokens.len() - 1].entry.is_stop;
        if has_own_capital && spelling.len() > 1 {
            Form::ProperName
        } else if has_stop_at_edge || spelling.len() < 3 {
            Form::Other
        } else if tokens.len() > 1 {
            Form::Noun
        } else if self.lexicon.pos_alone(&self.reading.folded, &tokens[0]).is_noun() {
            Form::CommonWord
        } else {
            Form::Other
        }
    }
}
