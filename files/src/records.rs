use super::at_line;
use super::table::{Row, Table};
use base::Result;

/// A batch of long records ends at about this size.
const BATCH_BYTES: usize = 4 << 20;

/// Adds the records of a row, which are none for a header.
type Read<T> = Box<dyn FnMut(Row, &mut Vec<T>) -> Result<(), String> + Send>;

/// The records of a file, read as they are needed. A bad row is an error that names its line.
pub struct Records<T> {
    table: Table,
    read: Read<T>,
    /// Those that were read and not yet taken, the next one last.
    waiting: Vec<T>,
    bytes_read: usize,
}

impl<T> Records<T> {
    pub(super) fn new(table: Table, read: impl FnMut(Row, &mut Vec<T>) -> Result<(), String> + Send + 'static) -> Self {
        Self { table, read: Box::new(read), waiting: vec![], bytes_read: 0 }
    }

    /// Whether the next record can be had without waiting for a pipe.
    pub fn is_ready(&self) -> bool {
        !self.waiting.is_empty() || self.table.is_ready()
    }

    /// Up to `size` records at a time, and of a pipe those that have come. An error follows the records before it.
    pub fn batches(mut self, size: usize) -> impl Iterator<Item = Result<Vec<T>>> {
        let next = move || {
            let (mut batch, most_bytes) = (vec![], self.bytes_read + BATCH_BYTES);
            while batch.is_empty() || batch.len() < size && self.bytes_read < most_bytes && self.is_ready() {
                match self.next() {
                    Some(Ok(record)) => batch.push(record),
                    Some(Err(error)) => return Some(vec![Ok(batch), Err(error)]),
                    None => break,
                }
            }
            (!batch.is_empty()).then(|| vec![Ok(batch)])
        };
        std::iter::from_fn(next).flatten().filter(|batch| !batch.as_ref().is_ok_and(Vec::is_empty))
    }

    fn next_record(&mut self) -> Result<Option<T>> {
        while self.waiting.is_empty() {
            let Some(row) = self.table.next()? else { break };
            let line = row.line;
            self.bytes_read += row.cells.iter().map(String::len).sum::<usize>();
            (self.read)(row, &mut self.waiting).map_err(|cause| at_line(self.table.path(), line, cause))?;
            self.waiting.reverse();
        }
        Ok(self.waiting.pop())
    }
}

impl<T> Iterator for Records<T> {
    type Item = Result<T>;

    fn next(&mut self) -> Option<Result<T>> {
        self.next_record().transpose()
    }
}
