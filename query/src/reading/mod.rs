//! The one reading of a text that scoring, matching, keywords and clusters all start from.
//!
//! A [`Lexicon`] folds a text, cuts it into tokens, gives each the [`Entry`] of what the index knows
//! of it, and joins the tokens that make a title.

mod compounds;
mod custom;
mod entry;
mod lexicon;
mod read;
mod replacing;
mod synonyms;
mod titles;
mod token;
mod vocabulary;

pub use entry::{Entry, Unit};
pub use lexicon::Lexicon;
pub use read::{Detail, Reading};
pub use token::Token;
pub(crate) use vocabulary::Vocabulary;
