//! The records of a file, one by one or in batches.

use base::Result;

/// A batch of long records ends at about this size.
const BATCH_BYTES: usize = 4 << 20;

/// Gives the records of one kind of file.
pub trait Reader<T>: Send {
    fn read(&mut self) -> Result<Option<T>>;

    /// Whether the next record can be had without waiting for a pipe.
    fn is_ready(&self) -> bool;
}

/// The records of a file, read as they are needed. A bad row is an error that names its line.
pub struct Records<T> {
    reader: Box<dyn Reader<T>>,
    /// About how many bytes a record holds.
    size_of: fn(&T) -> usize,
}

impl<T> Records<T> {
    pub(crate) fn new(reader: impl Reader<T> + 'static, size_of: fn(&T) -> usize) -> Self {
        Self { reader: Box::new(reader), size_of }
    }

    /// Up to `size` records at a time, and of a pipe those that have come. An error follows the records before it.
    pub fn batches(mut self, size: usize) -> impl Iterator<Item = Result<Vec<T>>> {
        let mut fault = None;
        std::iter::from_fn(move || {
            let mut batch = vec![];
            let mut bytes = 0;
            while fault.is_none()
                && (batch.is_empty() || (batch.len() < size && bytes < BATCH_BYTES && self.reader.is_ready()))
            {
                match self.reader.read() {
                    Ok(Some(record)) => {
                        bytes += (self.size_of)(&record);
                        batch.push(record);
                    }
                    Ok(None) => break,
                    Err(error) => fault = Some(error),
                }
            }
            if batch.is_empty() { fault.take().map(Err) } else { Some(Ok(batch)) }
        })
    }
}

impl<T> Iterator for Records<T> {
    type Item = Result<T>;

    fn next(&mut self) -> Option<Result<T>> {
        self.reader.read().transpose()
    }
}
