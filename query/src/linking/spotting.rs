//! Finds the names in a text. Nearly any phrase is some title, so each gets its link rate: how often it is a link.

use std::{ops::Range, rc::Rc};

use ::text::{Language, Pos};
use foldhash::HashMap;
use store::{Cursor, NONE, Sense};

use super::candidates::{candidates, has_qualified_titles};
use crate::reading::{Lexicon, Reading, Token};

/// A phrase with a lower link rate is not taken for a name, and so does not hide the names inside it.
const LEAST_LINK_RATE: f32 = 0.01;
/// The form of a phrase counts for as much as so many articles that have it.
const FORM_DOCUMENTS: f32 = 3.0;
/// A name that is no title, or that no article links by, keeps this share of its form's rate.
const UNLINKED_SHARE: f32 = 0.6;
/// A word is much linked if so many articles link by it, and at least one in so many.
const LEAST_LINKS: u32 = 1;
const ARTICLES_PER_LINK: u32 = 20_000;
/// A text without full stops is cut into sentences of so many tokens.
const MAX_SENTENCE_TOKENS: usize = 120;
const MAX_SURNAME_TOKENS: usize = 4;
const SENTENCE_ENDS: [&str; 5] = ["。", ".", "!", "?", ";"];
const ENGLISH_ENDINGS: [&str; 3] = ["'s", "’s", "s"];

/// A name in a text.
pub struct Spot {
    /// Its bytes in the folded text.
    pub span: Range<usize>,
    pub tokens: Range<usize>,
    /// The tokens of its sentence.
    pub sentence: Range<usize>,
    pub link_rate: f32,
    /// At least one, commonest first. All spots of one name share them.
    pub senses: Rc<[Sense]>,
}

impl Spot {
    pub fn is_ambiguous(&self) -> bool {
        self.senses.len() > 1
    }

    pub fn commonest(&self) -> Sense {
        self.senses[0]
    }

    pub fn has_name_of(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.senses, &other.senses)
    }
}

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

/// A phrase that the index has as a name, or as the start of titles with a qualifier.
struct Phrase {
    tokens: Range<usize>,
    span: Range<usize>,
    cursor: Cursor,
}

/// The longest names from the left.
pub fn spots(lexicon: &Lexicon, reading: &Reading) -> Vec<Spot> {
    let mut spotter = Spotter {
        lexicon,
        reading,
        spellings: reading.spellings(),
        senses: HashMap::default(),
        surnames: HashMap::default(),
    };
    let mut spots = vec![];
    let mut phrases = vec![];
    let mut sentence = 0..0;
    let mut place = 0;
    while place < reading.tokens.len() {
        while sentence.end <= place {
            sentence = spotter.sentence_from(sentence.end);
        }
        spotter.find_phrases(place, &mut phrases);
        let spot = phrases.drain(..).rev().find_map(|phrase| spotter.spot(phrase, &sentence));
        let spot = spotter.with_surnames(spot, place, &sentence);
        place = spot.as_ref().map_or(place + 1, |spot| spot.tokens.end);
        spots.extend(spot);
    }
    spots
}

struct Spotter<'a> {
    lexicon: &'a Lexicon,
    reading: &'a Reading,
    spellings: ::text::Spellings<'a>,
    /// By the folded name.
    senses: HashMap<&'a str, Rc<[Sense]>>,
    /// The link rate and the senses of each foreign name so far, by its last part.
    surnames: HashMap<&'a str, (f32, Rc<[Sense]>)>,
}

impl<'a> Spotter<'a> {
    fn sentence_from(&self, start: usize) -> Range<usize> {
        let rest = &self.reading.tokens[start..];
        let rest = &rest[..rest.len().min(MAX_SENTENCE_TOKENS)];
        let last = rest.iter().position(|token| SENTENCE_ENDS.contains(&self.reading.word(token)));
        start..start + last.map_or(rest.len(), |last| last + 1)
    }

    /// Adds the phrases that start with the token at `start`, shortest first.
    fn find_phrases(&self, start: usize, phrases: &mut Vec<Phrase>) {
        let Reading { tokens, folded, .. } = self.reading;
        let keys = &self.lexicon.store().names.keys;
        if tokens[start].entry.units.is_empty() {
            return;
        }
        let first_byte = tokens[start].span().start;
        let mut before = keys.start();
        for (place, token) in tokens.iter().enumerate().skip(start) {
            let word = self.reading.word(token);
            let after = if place == start { token.entry.cursor } else { keys.follow(before, word) };
            let mut add = |length: usize, cursor: Cursor| {
                let span = first_byte..token.span().start + length;
                phrases.push(Phrase { tokens: start..place + 1, span, cursor });
            };
            if self.lexicon.language() == Language::English && after.is_none_or(|cursor| cursor.id.is_none()) {
                let stem = ENGLISH_ENDINGS.iter().find_map(|ending| word.strip_suffix(ending));
                if let Some((stem, cursor)) = stem.and_then(|stem| Some((stem, keys.follow(before, stem)?))) {
                    // A plural belongs to the mention, and a possessive does not.
                    add(if word.len() - stem.len() > 1 { stem.len() } else { word.len() }, cursor);
                }
            }
            let Some(after) = after else { return };
            add(word.len(), after);

            let Some(next) = tokens.get(place + 1) else { return };
            let gap = &folded[token.span().end..next.span().start];
            // A name may run over a wrapped line, but not into the next paragraph.
            let onward = if gap.is_empty() { Some(after) } else { keys.follow(after, " ") };
            match onward.filter(|_| gap.matches('\n').count() < 2) {
                Some(cursor) => before = cursor,
                None => return,
            }
        }
    }

    fn spot(&mut self, Phrase { tokens, span, cursor }: Phrase, sentence: &Range<usize>) -> Option<Spot> {
        let store = self.lexicon.store();
        if cursor.id.is_none() && !has_qualified_titles(store, cursor) {
            return None;
        }
        let form = match self.form(&tokens, &span, sentence) {
            Form::Other if self.is_much_linked(cursor.id, &tokens) => Form::CommonWord,
            form => form,
        };
        let link_rate = self.link_rate(cursor.id, form);
        if link_rate < LEAST_LINK_RATE {
            return None;
        }
        let text: &'a str = &self.reading.folded[span.clone()];
        let senses = self.senses.entry(text).or_insert_with(|| candidates(store, &store.key(text), cursor)).clone();
        (!senses.is_empty()).then(|| Spot { span, tokens, sentence: sentence.clone(), link_rate, senses })
    }

    /// After 沙奎尔·奥尼尔, a text says 奥尼尔. That goes before any `spot` at this `place` that is no longer.
    fn with_surnames(&mut self, spot: Option<Spot>, place: usize, sentence: &Range<usize>) -> Option<Spot> {
        let Reading { tokens, folded, .. } = self.reading;
        if let Some(spot) = &spot
            && let Some((_, surname)) = folded[spot.span.clone()].rsplit_once('·')
            && surname.chars().nth(1).is_some()
        {
            self.surnames.insert(surname, (spot.link_rate, spot.senses.clone()));
        }
        let start = tokens[place].span().start;
        // After a dot, it is the surname of somebody else.
        if self.surnames.is_empty() || folded[..start].ends_with('·') {
            return spot;
        }
        let shortest_end = spot.as_ref().map_or(place + 1, |spot| spot.tokens.end);
        let surname_to = |end: usize| {
            let span = start..tokens[end - 1].span().end;
            let (link_rate, senses) = self.surnames.get(&folded[span.clone()])?.clone();
            Some(Spot { span, tokens: place..end, sentence: sentence.clone(), link_rate, senses })
        };
        (shortest_end..=tokens.len().min(place + MAX_SURNAME_TOKENS)).find_map(surname_to).or(spot)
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
