use rayon::prelude::*;

/// A matrix of mostly zeros, row by row.
#[derive(Clone, Debug)]
pub struct Sparse {
    columns: usize,
    offsets: Vec<usize>,
    cells: Vec<(u32, f32)>,
}

impl Sparse {
    /// A matrix whose `rows` are lists of a column and its value. Every column must be below `columns`.
    pub fn new<Row: IntoIterator<Item = (u32, f32)>>(columns: usize, rows: impl IntoIterator<Item = Row>) -> Self {
        let mut offsets = vec![0];
        let mut cells = vec![];
        for row in rows {
            cells.extend(row);
            offsets.push(cells.len());
        }
        Self { columns, offsets, cells }
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.offsets.len() - 1
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.columns
    }

    /// The cells of one row.
    #[inline]
    pub fn row(&self, row: usize) -> &[(u32, f32)] {
        &self.cells[self.offsets[row]..self.offsets[row + 1]]
    }

    /// The rows, in parallel.
    pub fn rows(&self) -> impl IndexedParallelIterator<Item = &[(u32, f32)]> {
        (0..self.height()).into_par_iter().map(|row| self.row(row))
    }

    /// The matrix with rows and columns exchanged.
    pub fn transposed(&self) -> Self {
        let mut offsets = vec![0; self.columns + 1];
        for &(column, _) in &self.cells {
            offsets[column as usize + 1] += 1;
        }
        for column in 0..self.columns {
            offsets[column + 1] += offsets[column];
        }
        let mut next_free = offsets.clone();
        let mut cells = vec![(0, 0.0); self.cells.len()];
        for row in 0..self.height() {
            for &(column, value) in self.row(row) {
                cells[next_free[column as usize]] = (row as u32, value);
                next_free[column as usize] += 1;
            }
        }
        Self { columns: self.height(), offsets, cells }
    }
}
