use std::{marker::PhantomData, path::Path};

use base::Result;
use bytemuck::Pod;

use super::file::{self, MappedFile, Opener};

/// Fixed-size records, one after another.
pub struct Array<T> {
    file: MappedFile,
    record: PhantomData<T>,
}

impl<T: Pod> Array<T> {
    pub(crate) fn write(path: &Path, records: &[T]) -> Result<()> {
        file::write(path, &[bytemuck::cast_slice(records)])
    }

    pub(crate) fn open(opener: &Opener, name: &str) -> Result<Self> {
        Ok(Self { file: opener.map(name)?, record: PhantomData })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.file.path
    }

    /// All the records.
    #[inline]
    pub fn all(&self) -> &[T] {
        bytemuck::try_cast_slice(&self.file.bytes).unwrap_or_default()
    }

    /// The record `id`, which must be there. If it is not, the index is marked as damaged.
    #[inline]
    pub fn get(&self, id: u32) -> T {
        self.find(id).unwrap_or_else(|| {
            self.mark_damaged();
            T::zeroed()
        })
    }

    /// The record `id`, in an array that may end before it.
    #[inline]
    pub fn find(&self, id: u32) -> Option<T> {
        self.all().get(id as usize).copied()
    }

    /// Marks the index as damaged, for a reader that finds an id to be past this array's end.
    pub fn mark_damaged(&self) {
        self.file.mark_damaged();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_read_past_the_end_is_damage_unless_the_record_is_optional() {
        let folder = tempfile::tempdir().unwrap();
        Array::write(&folder.path().join("numbers"), &[7u32, 8]).unwrap();
        let opener = Opener::new(folder.path());
        let array = Array::<u32>::open(&opener, "numbers").unwrap();

        assert_eq!((array.get(1), array.find(2)), (8, None));
        assert!(opener.damage.check().is_ok());
        array.get(2);
        assert!(opener.damage.check().unwrap_err().to_string().contains("numbers"));
    }
}
