//! Each query's best entries, in a list or in a stored collection.
//!
//! The `sieve` gives every phrasing a cheap distance from a query. The `matcher` scores only the nearest, which it
//! takes from a `shelf`: a `list` in memory, or a `stored` collection that `editing` changes.

mod editing;
mod list;
mod matcher;
mod shelf;
mod sieve;
mod stored;

pub use editing::Change;
pub use matcher::{Match, MatchOptions, Matcher, Matches};
pub use stored::Collection;
