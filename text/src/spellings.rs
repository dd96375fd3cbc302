use std::{cell::OnceCell, ops::Range};

use crate::normalise::{Edit, Rewrites};

/// The code points of a text are counted ahead in blocks of so many bytes.
const BLOCK_BYTES: usize = 64;

/// Leads from a place in a normalised text back to the original.
pub struct Spellings<'a> {
    original: &'a str,
    /// Each character whose length in bytes changed when it was folded.
    folding: Vec<Edit>,
    rewrites: &'a Rewrites,
    /// How many code points start before each block of the original.
    counts: OnceCell<Vec<usize>>,
}

impl<'a> Spellings<'a> {
    /// `normalised` and `rewrites` must be what [`crate::Folder::normalise`] made of `original`.
    pub fn new(original: &'a str, normalised: &str, rewrites: &'a Rewrites) -> Self {
        let folded = rewrites.folded.as_deref().unwrap_or(normalised);
        let mut folding = vec![];
        for ((new_start, new), (old_start, old)) in folded.char_indices().zip(original.char_indices()) {
            if new.len_utf8() != old.len_utf8() {
                let old = old_start..old_start + old.len_utf8();
                folding.push(Edit { old, new: new_start..new_start + new.len_utf8() });
            }
        }
        Self { original, folding, rewrites, counts: OnceCell::new() }
    }

    /// The original of these bytes of the normalised text. A part of what was rewritten leads to the whole of it.
    pub fn of(&self, span: &Range<usize>) -> &'a str {
        &self.original[self.bytes(span)]
    }

    /// Where that original stands, in code points.
    pub fn code_points(&self, span: &Range<usize>) -> Range<usize> {
        let Range { start, end } = self.bytes(span);
        self.code_points_before(start)..self.code_points_before(end)
    }

    fn bytes(&self, span: &Range<usize>) -> Range<usize> {
        let passes = self.rewrites.passes.iter().rev().chain([&self.folding]);
        passes.fold(span.clone(), |span, edits| before(edits, span))
    }

    fn code_points_before(&self, offset: usize) -> usize {
        let bytes = self.original.as_bytes();
        let counts = self.counts.get_or_init(|| {
            let mut counts = vec![0];
            for block in bytes.chunks(BLOCK_BYTES) {
                counts.push(counts[counts.len() - 1] + count_code_points(block));
            }
            counts
        });
        let block = offset / BLOCK_BYTES;
        counts[block] + count_code_points(&bytes[block * BLOCK_BYTES..offset])
    }
}

/// How many code points start in some bytes of UTF-8.
fn count_code_points(bytes: &[u8]) -> usize {
    let is_continuation = |byte: u8| byte & 0b1100_0000 == 0b1000_0000;
    bytes.iter().filter(|&&byte| !is_continuation(byte)).count()
}

/// Where `span` lay before `edits` were made.
fn before(edits: &[Edit], span: Range<usize>) -> Range<usize> {
    let shifted = |passed: &[Edit], offset: usize| {
        passed.last().map_or(offset, |edit| edit.old.end + offset.saturating_sub(edit.new.end))
    };
    let (passed, ahead) = edits.split_at(edits.partition_point(|edit| edit.new.end <= span.start));
    let around_start = ahead.first().filter(|edit| edit.new.start <= span.start);
    let start = around_start.map_or_else(|| shifted(passed, span.start), |edit| edit.old.start);
    let begun = &edits[..edits.partition_point(|edit| edit.new.start < span.end)];
    start..shifted(begun, span.end).max(start)
}
