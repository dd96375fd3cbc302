use std::{marker::PhantomData, path::Path};

use base::{Error, Result};
use bytemuck::Pod;

use super::file::{self, MappedFile, Opener};

const OFFSET_BYTES: usize = size_of::<u32>();

#[inline]
fn list<'a, T>(offsets: &[u32], items: &'a [T], id: u32) -> Option<&'a [T]> {
    let &[start, end] = offsets.get(id as usize..)?.first_chunk()?;
    items.get(start as usize..end as usize)
}

/// A list for each id. On disk: the number of offsets, the offsets, the items.
pub struct Lists<T> {
    file: MappedFile,
    items_start: usize,
    item: PhantomData<T>,
}

impl<T: Pod> Lists<T> {
    pub(crate) fn open(opener: &Opener, name: &str) -> Result<Self> {
        let file = opener.map(name)?;
        let Some(&header) = file.bytes.first_chunk() else { return Err(Error::damaged(file.path, "bad header")) };
        let offset_count = u32::from_le_bytes(header) as usize;
        let items_start = header.len() + offset_count * OFFSET_BYTES;
        if items_start > file.bytes.len() {
            return Err(Error::damaged(file.path, "bad header"));
        }
        Ok(Self { file, items_start, item: PhantomData })
    }

    #[inline]
    fn offsets_and_items(&self) -> (&[u32], &[T]) {
        let offsets = bytemuck::try_cast_slice(&self.file.bytes[OFFSET_BYTES..self.items_start]).unwrap_or_default();
        let items = bytemuck::try_cast_slice(&self.file.bytes[self.items_start..]).unwrap_or_default();
        (offsets, items)
    }

    /// Writes the lists for `ids` one after another at the start of `out`, and returns how many items that are.
    pub fn gather(&self, ids: &[u32], out: &mut Vec<T>) -> usize {
        /// Most lists fit in this. Copying so many, and keeping fewer, spares a branch that cannot be predicted.
        const SHORT: usize = 8;
        let (offsets, items) = self.offsets_and_items();
        let mut count = 0;
        for &id in ids {
            let Some(own) = list(offsets, items, id) else {
                self.file.mark_damaged();
                break;
            };
            if out.len() < count + own.len() + SHORT {
                out.resize(2 * (count + own.len() + SHORT), T::zeroed());
            }
            match items[offsets[id as usize] as usize..].first_chunk::<SHORT>() {
                Some(chunk) if own.len() <= SHORT => out[count..count + SHORT].copy_from_slice(chunk),
                _ => out[count..count + own.len()].copy_from_slice(own),
            }
            count += own.len();
        }
        count
    }

    /// [`Self::get`] for tight loops. It takes the file apart only once.
    #[inline]
    pub fn reader<'a>(&'a self) -> impl Fn(u32) -> &'a [T] + Copy {
        let (offsets, items) = self.offsets_and_items();
        move |id| {
            list(offsets, items, id).unwrap_or_else(|| {
                self.file.mark_damaged();
                &[]
            })
        }
    }

    /// The list for `id`, which must be there. If it is not, the index is marked as damaged.
    #[inline]
    pub fn get(&self, id: u32) -> &[T] {
        self.reader()(id)
    }
}

impl Lists<u8> {
    /// The list for `id` as text.
    pub fn text(&self, id: u32) -> &str {
        str::from_utf8(self.get(id)).unwrap_or_else(|_| {
            self.file.mark_damaged();
            ""
        })
    }
}

/// A list for each id, in memory.
#[derive(Clone, Debug, PartialEq)]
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
        let mut offsets = vec![0u32; ids + 1];
        for (id, _) in pairs() {
            offsets[id as usize + 1] += 1;
        }
        for id in 0..ids {
            offsets[id + 1] += offsets[id];
        }
        let mut items = vec![T::zeroed(); offsets[ids] as usize];
        let mut next_free = offsets.clone();
        for (id, item) in pairs() {
            let place = &mut next_free[id as usize];
            items[*place as usize] = item;
            *place += 1;
        }
        Self { offsets, items }
    }

    /// Adds the list for the next id.
    pub fn push(&mut self, list: impl IntoIterator<Item = T>) {
        self.items.extend(list);
        self.offsets.push(u32::try_from(self.items.len()).expect("a table holds under 2^32 items"));
    }

    /// The list for `id`, which is empty if none was added yet.
    #[inline]
    pub fn get(&self, id: u32) -> &[T] {
        list(&self.offsets, &self.items, id).unwrap_or_default()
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
        file::write(path, &[&count, bytemuck::cast_slice(&self.offsets), bytemuck::cast_slice(&self.items)])
    }
}

impl<T: Pod, L: IntoIterator<Item = T>> FromIterator<L> for ListsBuilder<T> {
    fn from_iter<I: IntoIterator<Item = L>>(lists: I) -> Self {
        let mut all = Self::default();
        for list in lists {
            all.push(list);
        }
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grouping_keeps_the_order_of_each_list() {
        let grouped = ListsBuilder::grouped(3, || [(2, 5u32), (0, 9), (2, 1)].into_iter());
        assert_eq!(grouped, [vec![9], vec![], vec![5, 1]].into_iter().collect());
    }

    #[test]
    fn lists_read_back_and_a_bad_offset_is_damage() {
        let folder = tempfile::tempdir().unwrap();
        let past_the_items = 9;
        let written = ListsBuilder { offsets: vec![0, 2, 2, past_the_items], items: vec![4u32, 6] };
        written.write(&folder.path().join("lists")).unwrap();
        let opener = Opener::new(folder.path());
        let lists = Lists::<u32>::open(&opener, "lists").unwrap();

        assert_eq!([lists.get(0), lists.get(1)], [&[4, 6][..], &[]]);
        assert!(opener.damage.check().is_ok());
        lists.get(2);
        assert!(opener.damage.check().is_err());
    }
}
