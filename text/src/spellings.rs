use std::ops::Range;

/// Leads from a place in a folded text back to the original.
pub struct Spellings<'a> {
    original: &'a str,
    /// The end of each character whose length in bytes changed.
    shifts: Vec<Shift>,
}

/// One place, as a byte offset in each text.
#[derive(Clone, Copy, Default)]
struct Shift {
    folded: usize,
    original: usize,
}

impl<'a> Spellings<'a> {
    /// `folded` must be what [`crate::Folder::fold`] made of `original`.
    pub fn new(original: &'a str, folded: &str) -> Self {
        let mut shifts = vec![];
        for ((folded_start, new), (original_start, old)) in folded.char_indices().zip(original.char_indices()) {
            if new.len_utf8() != old.len_utf8() {
                shifts.push(Shift { folded: folded_start + new.len_utf8(), original: original_start + old.len_utf8() });
            }
        }
        Self { original, shifts }
    }

    /// The original of these bytes of the folded text.
    pub fn of(&self, span: &Range<usize>) -> &'a str {
        &self.original[self.original_offset(span.start)..self.original_offset(span.end)]
    }

    fn original_offset(&self, folded: usize) -> usize {
        let passed = self.shifts.partition_point(|shift| shift.folded <= folded);
        let latest = self.shifts[..passed].last().copied().unwrap_or_default();
        latest.original + (folded - latest.folded)
    }
}
