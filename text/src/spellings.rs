use std::ops::Range;

/// Leads from a place in a folded text back to the original.
pub struct Spellings<'a> {
    original: &'a str,
    /// After each character whose length changed, the offset in the folded text and in the original.
    shifts: Vec<(usize, usize)>,
}

impl<'a> Spellings<'a> {
    /// `folded` must be what [`crate::Folder::fold`] made of `original`.
    pub fn new(original: &'a str, folded: &str) -> Self {
        let changed = folded
            .char_indices()
            .zip(original.char_indices())
            .filter(|((_, new), (_, old))| new.len_utf8() != old.len_utf8());
        let shifts = changed.map(|((at, new), (from, old))| (at + new.len_utf8(), from + old.len_utf8())).collect();
        Self { original, shifts }
    }

    /// The original of these bytes of the folded text.
    pub fn of(&self, span: &Range<usize>) -> &'a str {
        let offset = |at: usize| {
            let (folded, original) =
                self.shifts[..self.shifts.partition_point(|shift| shift.0 <= at)].last().copied().unwrap_or_default();
            original + at - folded
        };
        &self.original[offset(span.start)..offset(span.end)]
    }
}
