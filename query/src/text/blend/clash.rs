//! What the signals of clashes share: the places that they point at.

use std::ops::Range;

use super::{bag::Bag, comparison::Comparison};

/// The bytes that clash in the short text and in the long one. They are empty in a text that has no part in it.
pub type Witness = [Range<usize>; 2];

/// A place for the text that has no part in a clash.
pub const NOWHERE: Range<usize> = 0..0;

impl<'a> Comparison<'a> {
    /// The short text and the long one.
    pub fn bags(&self) -> [&'a Bag; 2] {
        [self.short.bag, self.long.bag]
    }
}
