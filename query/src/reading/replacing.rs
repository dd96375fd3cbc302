//! Reads the head of a group of synonyms in place of each member, in running text and for a word alone.

use std::ops::Range;

use ::text::{Form, Language, Rewrites, is_han};

use super::{lexicon::Lexicon, synonyms::Member};
use crate::senses;

/// A shorter word with an s after it is more often another word, as `its` is.
const MIN_SINGULAR_BYTES: usize = 3;
const ENGLISH_ENDINGS: [&str; 3] = ["'s", "s", "es"];

impl Lexicon {
    /// Folds a text and rewrites it to `form`, with one spelling for each group of the user's synonyms.
    pub fn normalise(&self, original: &str, form: Form) -> (String, Rewrites) {
        let folder = &self.store().folder;
        if self.synonyms().is_empty() {
            return folder.normalise(original, form);
        }
        // Members are found before numbers are rewritten, since the spelling of a number depends on its neighbours.
        let (mut text, mut rewrites) = folder.normalise(original, Form::Plain);
        let replacements = self.replacements(&text);
        if replacements.is_empty() && form == Form::Canonical {
            return folder.normalise(original, form);
        }
        rewrites.replace(&mut text, &replacements);
        if form == Form::Canonical {
            rewrites.make_canonical(&mut text);
        }
        (text, rewrites)
    }

    /// The text as it is, or normalised if that is needed to give its synonyms one spelling.
    pub(crate) fn with_heads(&self, original: &str) -> String {
        let folded = || self.store().folder.normalise(original, Form::Plain).0;
        if self.synonyms().is_empty() || self.replacements(&folded()).is_empty() {
            return original.into();
        }
        self.normalise(original, Form::Plain).0
    }

    /// The normalised word that texts are read with in place of `word`, if the user gave it synonyms.
    pub fn head_of(&self, word: &str) -> Option<&str> {
        self.group_of(word).first().map(|head| head.key.as_str())
    }

    /// The key that a word is looked up and compared by. All synonyms have that of the best known.
    pub(crate) fn word_key(&self, word: &str) -> String {
        self.store().key(self.head_of(word).unwrap_or(word))
    }

    /// The name that a word's article is looked up by: its best known synonym that has a page, or else itself.
    pub(crate) fn page_name<'a>(&'a self, word: &'a str) -> &'a str {
        let mut spellings = self.group_of(word).iter().map(|member| member.spelling.as_str());
        spellings.find(|spelling| senses::page(self.store(), spelling).is_some()).unwrap_or(word)
    }

    /// The user's other words for `word`, as their file spells them.
    pub(crate) fn other_spellings(&self, word: &str) -> Vec<&str> {
        let group = self.group_of(word);
        if group.is_empty() {
            return vec![];
        }
        let own = super::synonyms::key(self.store(), word);
        group.iter().filter(|member| member.key != own).map(|member| member.spelling.as_str()).collect()
    }

    fn group_of(&self, word: &str) -> &[Member] {
        self.synonyms().group_of(self.store(), word)
    }

    /// The longest members from the left, each with what replaces it. They are runs of whole words.
    fn replacements(&self, text: &str) -> Vec<(Range<usize>, String)> {
        let words = self.segmenter().cut_known(text);
        let mut replacements: Vec<(Range<usize>, String)> = vec![];
        let mut run = String::new();
        let mut place = 0;
        while place < words.len() {
            let Some((length, head)) = self.longest_member(text, &words[place..], &mut run) else {
                place += 1;
                continue;
            };
            let span = words[place].start..words[place + length - 1].end;
            let replacement = if &text[span.clone()] == head {
                head.into()
            } else {
                let adjacent = replacements.last().filter(|(earlier, _)| earlier.end == span.start);
                let before = adjacent.map_or(&text[..span.start], |(_, replacement)| replacement.as_str());
                set_apart(before, head, &text[span.end..])
            };
            replacements.push((span, replacement));
            place += length;
        }
        replacements
    }

    /// How many of the first `words` make the longest member, and the key of its head. `run` is a buffer.
    fn longest_member(&self, text: &str, words: &[Range<usize>], run: &mut String) -> Option<(usize, &str)> {
        let mut longest = None;
        let mut end = words.first()?.start;
        run.clear();
        for (word, length) in words.iter().zip(1..) {
            if word.start > end {
                run.push(' ');
            }
            run.push_str(&text[word.clone()]);
            end = word.end;
            if let Some(head) = self.head_of_run(run) {
                longest = Some((length, head));
            }
            if !self.synonyms().has_key_starting_with(run) {
                break;
            }
        }
        longest
    }

    /// An English plural counts as its singular, or `cars` would no longer match a `car` that is read as `automobile`.
    fn head_of_run(&self, run: &str) -> Option<&str> {
        let head = |key: &str| self.synonyms().group_of_key(key).first().map(|head| head.key.as_str());
        let language = self.language();
        let of_singular = |ending: &&str| {
            let singular = run.strip_suffix(ending).filter(|singular| singular.len() >= MIN_SINGULAR_BYTES)?;
            head(singular).filter(|_| language == Language::English && language.term(singular) == language.term(run))
        };
        head(run).or_else(|| ENGLISH_ENDINGS.iter().find_map(of_singular))
    }
}

/// `head` with a space on each side on which its letters or digits would run into those of a neighbour.
fn set_apart(before: &str, head: &str, after: &str) -> String {
    let is_letter = |c: char| c.is_alphanumeric() && !is_han(c);
    let gap =
        |left: &str, right: &str| if left.ends_with(is_letter) && right.starts_with(is_letter) { " " } else { "" };
    [gap(before, head), head, gap(head, after)].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_synonym_does_not_run_into_its_neighbours() {
        assert_eq!(set_apart("买", "iphone", "13"), "iphone ");
        assert_eq!(set_apart("new", "iphone", "壳"), " iphone");
        assert_eq!(set_apart("new", "手机", "13"), "手机");
    }
}
