//! The three kinds of mapped file: an [`Array`], [`Lists`], and [`Keys`], which map strings to ids.
//!
//! Opening an index checks only its small files, so a large one may be damaged. Every read is
//! therefore bounds-checked. One that is out of range marks the index as damaged and gives an empty
//! value, which keeps the hot paths free of error handling. The mark then becomes the query's error.

mod array;
mod file;
mod keys;
mod lists;

pub use array::Array;
pub(crate) use file::{Damage, Opener, write};
pub use keys::{Cursor, Keys};
pub use lists::{Lists, ListsBuilder};

/// How much of a list [`prefetch`] asks for.
#[cfg(target_arch = "x86_64")]
const PREFETCHED_BYTES: usize = 1024;
#[cfg(target_arch = "x86_64")]
const CACHE_LINE: usize = 64;

/// Starts to bring the start of `items` from memory, so that the waits for several lists overlap.
#[inline]
pub fn prefetch<T>(items: &[T]) -> &[T] {
    #[cfg(target_arch = "x86_64")]
    for offset in (0..size_of_val(items).min(PREFETCHED_BYTES)).step_by(CACHE_LINE) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: the address lies inside the slice, and every x86-64 processor has the instruction.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(items.as_ptr().cast::<i8>().add(offset)) }
    }
    items
}
