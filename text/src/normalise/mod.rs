//! Gives one spelling to texts that say the same, and keeps the way back to the original.

mod addresses;
mod canonical;
mod dates;
mod decimal;
mod editor;
mod english;
mod numerals;
mod phrases;
mod quantities;
mod unicode;

pub use addresses::{address_length, is_address};
pub(crate) use editor::Edit;
pub(crate) use numerals::starts_with_measure;

use std::ops::Range;

use crate::Folder;
use editor::Editor;

/// How far a text is normalised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Script, width, case, Unicode's normal forms, variant characters and regional words.
    Plain,
    /// Also numbers, dates, times, symbols, addresses and question words. It serves to compare short texts.
    Canonical,
}

/// What was changed in a text after it was folded. [`crate::Spellings`] follows it back.
#[derive(Clone, Debug, Default)]
pub struct Rewrites {
    /// The text before the first change, if there was any.
    pub(crate) folded: Option<String>,
    /// The edits of each pass that made any.
    pub(crate) passes: Vec<Vec<Edit>>,
}

impl Rewrites {
    /// Replaces some bytes of a normalised `text`. The ranges must be in order, and must not overlap.
    pub fn replace(&mut self, text: &mut String, replacements: &[(Range<usize>, String)]) {
        self.apply(text, |editor| {
            for (old, new) in replacements {
                editor.replace(old.clone(), new);
            }
        });
    }

    /// Takes a `text` from [`Form::Plain`] on to [`Form::Canonical`].
    pub fn make_canonical(&mut self, text: &mut String) {
        self.apply(text, |editor| phrases::rewrite(Form::Canonical, editor));
        self.apply(text, canonical::rewrite);
    }

    fn apply(&mut self, text: &mut String, pass: impl FnOnce(&mut Editor)) {
        let mut editor = Editor::new(text);
        pass(&mut editor);
        if let Some((rewritten, edits)) = editor.finish() {
            let before = std::mem::replace(text, rewritten);
            self.folded.get_or_insert(before);
            self.passes.push(edits);
        }
    }
}

impl Folder {
    /// Folds a text and rewrites it to `form`.
    pub fn normalise(&self, original: &str, form: Form) -> (String, Rewrites) {
        let mut text = self.fold(original);
        let mut rewrites = Rewrites::default();
        rewrites.apply(&mut text, |editor| unicode::rewrite(self, editor));
        rewrites.apply(&mut text, |editor| phrases::rewrite(form, editor));
        if form == Form::Canonical {
            rewrites.apply(&mut text, canonical::rewrite);
        }
        (text, rewrites)
    }

    /// Folds a text and gives it Unicode's normal forms, but leaves its words as they are.
    pub fn fold_forms(&self, original: &str) -> String {
        let mut text = self.fold(original);
        Rewrites::default().apply(&mut text, |editor| unicode::rewrite(self, editor));
        text
    }
}

#[cfg(test)]
mod tests;
