//! The three kinds of mapped file: an array, a list of lists, and a map from strings to ids.
//!
//! Reading is bounds-checked throughout: a damaged file gives empty rows, not a crash.

use std::{fs::File, io::BufWriter, io::Write, marker::PhantomData, path::Path};

use base::{At, Error, Result};
use bytemuck::Pod;
use memmap2::Mmap;

const _: () = assert!(cfg!(target_endian = "little"), "the index format is little-endian");

pub(crate) fn map(path: &Path) -> Result<Mmap> {
    let file = File::open(path).map_err(|cause| Error::damaged(path, cause))?;
    // SAFETY: index files are never changed in place; a build writes new ones and swaps the folder.
    unsafe { Mmap::map(&file) }.at(path)
}

fn write(path: &Path, parts: &[&[u8]]) -> Result<()> {
    let mut file = File::create(path).at(path)?;
    parts.iter().try_for_each(|part| file.write_all(part)).at(path)
}

/// Fixed-size records, one after another.
pub struct Array<T>(Mmap, PhantomData<T>);

impl<T: Pod> Array<T> {
    pub(crate) fn write(path: &Path, records: &[T]) -> Result<()> {
        write(path, &[bytemuck::cast_slice(records)])
    }

    pub(crate) fn open(path: &Path) -> Result<Self> {
        Ok(Self(map(path)?, PhantomData))
    }

    /// All the records.
    #[inline]
    pub fn all(&self) -> &[T] {
        bytemuck::try_cast_slice(&self.0).unwrap_or_default()
    }

    /// The record `id`, or zeros if there is none.
    #[inline]
    pub fn get(&self, id: u32) -> T {
        self.all().get(id as usize).copied().unwrap_or_else(T::zeroed)
    }
}

#[inline]
fn row<'a, T>(offsets: &[u32], items: &'a [T], id: u32) -> &'a [T] {
    match offsets.get(id as usize..id as usize + 2) {
        Some(&[start, end]) => items.get(start as usize..end as usize).unwrap_or_default(),
        _ => &[],
    }
}

/// A list for each id. On disk: the number of offsets, the offsets, the items.
pub struct Lists<T> {
    map: Mmap,
    items_start: usize,
    item: PhantomData<T>,
}

impl<T: Pod> Lists<T> {
    pub(crate) fn open(path: &Path) -> Result<Self> {
        let map = map(path)?;
        let items_start = map.first_chunk().map(|count| 4 + 4 * u32::from_le_bytes(*count) as usize);
        let items_start =
            items_start.filter(|&start| start <= map.len()).ok_or_else(|| Error::damaged(path, "bad header"))?;
        Ok(Self { map, items_start, item: PhantomData })
    }

    /// A reader for tight loops, which takes the file apart only once.
    #[inline]
    pub fn reader<'a>(&'a self) -> impl Fn(u32) -> &'a [T] + Copy {
        let offsets = bytemuck::try_cast_slice(&self.map[4..self.items_start]).unwrap_or_default();
        let items = bytemuck::try_cast_slice(&self.map[self.items_start..]).unwrap_or_default();
        move |id| row(offsets, items, id)
    }

    /// The list for `id`.
    #[inline]
    pub fn get(&self, id: u32) -> &[T] {
        self.reader()(id)
    }
}

/// A list for each id, in memory.
#[derive(Clone, Debug)]
pub struct ListsBuilder<T> {
    offsets: Vec<u32>,
    items: Vec<T>,
}

impl<T> Default for ListsBuilder<T> {
    fn default() -> Self {
        Self { offsets: vec![0], items: vec![] }
    }
}

impl<T: Pod> ListsBuilder<T> {
    /// Groups `(id, item)` pairs by id, keeping their order. Calls `pairs` twice rather than hold them.
    pub fn grouped<I: Iterator<Item = (u32, T)>>(ids: usize, pairs: impl Fn() -> I) -> Self {
        let mut offsets = vec![0u32; ids + 2];
        pairs().for_each(|(id, _)| offsets[id as usize + 2] += 1);
        (2..ids + 2).for_each(|at| offsets[at] += offsets[at - 1]);
        let mut items = vec![T::zeroed(); offsets[ids + 1] as usize];
        pairs().for_each(|(id, item)| {
            let next = &mut offsets[id as usize + 1];
            items[*next as usize] = item;
            *next += 1;
        });
        offsets.pop();
        Self { offsets, items }
    }

    /// Adds the list for the next id.
    pub fn push(&mut self, list: impl IntoIterator<Item = T>) {
        self.items.extend(list);
        self.offsets.push(u32::try_from(self.items.len()).expect("a table holds under 2^32 items"));
    }

    /// The list for `id`.
    #[inline]
    pub fn get(&self, id: u32) -> &[T] {
        row(&self.offsets, &self.items, id)
    }

    /// How many lists there are.
    pub fn len(&self) -> usize {
        self.offsets.len() - 1
    }

    /// Whether there are no lists.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Each id with its list.
    pub fn iter(&self) -> impl Iterator<Item = (u32, &[T])> {
        (0..self.len() as u32).map(|id| (id, self.get(id)))
    }

    /// Each id with each item of its list.
    pub fn pairs(&self) -> impl Iterator<Item = (u32, T)> {
        self.iter().flat_map(|(id, list)| list.iter().map(move |&item| (id, item)))
    }

    pub(crate) fn write(&self, path: &Path) -> Result<()> {
        let count = (self.offsets.len() as u32).to_le_bytes();
        write(path, &[&count, bytemuck::cast_slice(&self.offsets), bytemuck::cast_slice(&self.items)])
    }
}

impl<T: Pod, L: IntoIterator<Item = T>> FromIterator<L> for ListsBuilder<T> {
    fn from_iter<I: IntoIterator<Item = L>>(lists: I) -> Self {
        let mut all = Self::default();
        lists.into_iter().for_each(|list| all.push(list));
        all
    }
}

/// A map from strings to ids, as a finite-state transducer.
pub struct Keys(fst::Map<Mmap>);

/// A place in [`Keys`], after the first bytes of some keys.
#[derive(Clone, Copy)]
pub struct Cursor {
    node: usize,
    sum: u64,
    /// The id of the key that ends here.
    pub id: Option<u32>,
}

impl Keys {
    /// `entries` must be sorted and distinct.
    pub(crate) fn write<'a>(path: &Path, entries: impl Iterator<Item = (&'a str, u32)>) -> Result<()> {
        let build = || {
            let mut builder = fst::MapBuilder::new(BufWriter::new(File::create(path)?))?;
            builder.extend_iter(entries.map(|(key, id)| (key, id.into())))?;
            builder.finish()
        };
        build()
            .map_err(|error| if let fst::Error::Io(error) = error { error } else { std::io::Error::other(error) })
            .at(path)
    }

    pub(crate) fn open(path: &Path) -> Result<Self> {
        fst::Map::new(map(path)?).map(Self).map_err(|cause| Error::damaged(path, cause))
    }

    /// The id of `key`.
    #[inline]
    pub fn get(&self, key: &str) -> Option<u32> {
        self.0.get(key).map(|id| id as u32)
    }

    /// The place before the first byte of any key.
    pub fn start(&self) -> Cursor {
        Cursor { node: self.0.as_fst().root().addr(), sum: 0, id: None }
    }

    /// The place after `text`, if some key goes on so from `cursor`.
    #[inline]
    pub fn follow(&self, cursor: Cursor, text: &str) -> Option<Cursor> {
        let fst = self.0.as_fst();
        let (mut node, mut sum) = (fst.node(cursor.node), cursor.sum);
        for byte in text.bytes() {
            let transition = node.transition(node.find_input(byte)?);
            (node, sum) = (fst.node(transition.addr), sum + transition.out.value());
        }
        Some(Cursor { node: node.addr(), sum, id: node.is_final().then(|| (sum + node.final_output().value()) as u32) })
    }

    /// Follows `text` from `cursor`, which stands at its byte `from`, to each of `ends` in turn while some key goes on so.
    pub fn along<'a>(
        &'a self,
        mut cursor: Cursor,
        text: &'a str,
        mut from: usize,
        ends: impl Iterator<Item = usize> + 'a,
    ) -> impl Iterator<Item = Cursor> + 'a {
        ends.map_while(move |end| {
            cursor = self.follow(cursor, &text[std::mem::replace(&mut from, end)..end])?;
            Some(cursor)
        })
    }

    /// The ids of the first `most` keys that start with `prefix`.
    pub fn starting_with(&self, prefix: &str, most: usize) -> Vec<u32> {
        use fst::{Automaton, IntoStreamer, Streamer, automaton::Str};
        let mut found = self.0.search(Str::new(prefix).starts_with()).into_stream();
        std::iter::from_fn(|| found.next().map(|(_, id)| id as u32)).take(most).collect()
    }
}

/// Starts to bring the first kilobyte of `items` from memory, so that the waits for several lists overlap.
#[inline]
pub fn prefetch<T>(items: &[T]) -> &[T] {
    #[cfg(target_arch = "x86_64")]
    for offset in (0..size_of_val(items).min(1024)).step_by(64) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: the address lies inside the slice, and every x86-64 processor has the instruction.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(items.as_ptr().cast::<i8>().add(offset)) }
    }
    items
}
