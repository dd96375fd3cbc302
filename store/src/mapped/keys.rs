use std::{io, io::BufWriter, ops::RangeInclusive, path::Path};

use base::{At, Error, Result};
use fst::{Automaton, IntoStreamer, Streamer, automaton::Str};
use memmap2::Mmap;

use super::file::{self, Opener};

/// A map from strings to ids, as a finite-state transducer.
pub struct Keys(fst::Map<Mmap>);

/// A place in [`Keys`], after the first bytes of some keys.
#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    node: usize,
    /// The sum of the outputs on the way here.
    output: u64,
    /// The id of the key that ends here.
    pub id: Option<u32>,
}

impl Keys {
    /// `entries` must be sorted and distinct.
    pub(crate) fn write<'a>(path: &Path, entries: impl Iterator<Item = (&'a str, u32)>) -> Result<()> {
        let build = || {
            let mut builder = fst::MapBuilder::new(BufWriter::new(file::create(path)?))?;
            builder.extend_iter(entries.map(|(key, id)| (key, id.into())))?;
            builder.finish()
        };
        let as_io = |error| match error {
            fst::Error::Io(error) => error,
            other => io::Error::other(other),
        };
        build().map_err(as_io).at(path)
    }

    pub(crate) fn open(opener: &Opener, name: &str) -> Result<Self> {
        let file = opener.map(name)?;
        fst::Map::new(file.bytes).map(Self).map_err(|cause| Error::damaged(file.path, cause))
    }

    /// The id of `key`.
    #[inline]
    pub fn get(&self, key: &str) -> Option<u32> {
        self.0.get(key).map(|id| id as u32)
    }

    /// The place before the first byte of any key.
    pub fn start(&self) -> Cursor {
        Cursor { node: self.0.as_fst().root().addr(), output: 0, id: None }
    }

    /// The place after `text`, if some key continues with it from `cursor`.
    #[inline]
    pub fn follow(&self, cursor: Cursor, text: &str) -> Option<Cursor> {
        let fst = self.0.as_fst();
        let mut node = fst.node(cursor.node);
        let mut output = cursor.output;
        for byte in text.bytes() {
            let transition = node.transition(node.find_input(byte)?);
            node = fst.node(transition.addr);
            output += transition.out.value();
        }
        let id = node.is_final().then(|| (output + node.final_output().value()) as u32);
        Some(Cursor { node: node.addr(), output, id })
    }

    /// The place at each of the byte offsets `ends` in `text`, for as long as some key continues with the text.
    /// `cursor` is the place at the offset `from`.
    pub fn along<'a>(
        &'a self,
        mut cursor: Cursor,
        text: &'a str,
        mut from: usize,
        ends: impl Iterator<Item = usize> + 'a,
    ) -> impl Iterator<Item = Cursor> + 'a {
        ends.map_while(move |end| {
            cursor = self.follow(cursor, &text[from..end])?;
            from = end;
            Some(cursor)
        })
    }

    /// Each key with its id, in order.
    pub fn entries(&self) -> impl Iterator<Item = (String, u32)> {
        let mut all = self.0.stream();
        std::iter::from_fn(move || all.next().map(|(key, id)| (String::from_utf8_lossy(key).into_owned(), id as u32)))
    }

    /// The ids of the keys that start with `prefix`, in the order of the keys.
    pub fn starting_with<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = u32> + 'a {
        let mut found = self.0.search(Str::new(prefix).starts_with()).into_stream();
        std::iter::from_fn(move || found.next().map(|(_, id)| id as u32))
    }

    /// The ids of the first and the last key that start with `prefix`. Only those two keys are walked.
    pub(crate) fn first_and_last(&self, prefix: &str) -> Option<RangeInclusive<u32>> {
        let first = self.starting_with(prefix).next()?;
        let fst = self.0.as_fst();
        let cursor = self.follow(self.start(), prefix)?;
        let mut node = fst.node(cursor.node);
        let mut output = cursor.output;
        while let Some(place) = node.len().checked_sub(1) {
            let transition = node.transition(place);
            node = fst.node(transition.addr);
            output += transition.out.value();
        }
        let last = output + node.final_output().value();
        Some(first..=last as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_walk_finds_each_key_on_its_way_and_ends_where_none_goes_on() {
        let folder = tempfile::tempdir().unwrap();
        Keys::write(&folder.path().join("keys"), [("a", 3), ("abc", 1), ("b", 2)].into_iter()).unwrap();
        let keys = Keys::open(&Opener::new(folder.path()), "keys").unwrap();

        let found: Vec<Option<u32>> = keys.along(keys.start(), "abcde", 0, 1..=5).map(|cursor| cursor.id).collect();
        assert_eq!(found, [Some(3), None, Some(1)]);
        assert_eq!(keys.starting_with("a").collect::<Vec<_>>(), [3, 1]);
    }

    #[test]
    fn a_prefix_has_a_first_and_a_last_key() {
        let folder = tempfile::tempdir().unwrap();
        Keys::write(&folder.path().join("keys"), ["a", "b", "ba", "bz", "bzz", "c"].into_iter().zip(0..)).unwrap();
        let keys = Keys::open(&Opener::new(folder.path()), "keys").unwrap();

        let found = ["b", "bz", "c", "d"].map(|prefix| keys.first_and_last(prefix));
        assert_eq!(found, [Some(1..=4), Some(3..=4), Some(5..=5), None]);
    }
}
