//! The RocksDB column families. A key is a big-endian id; a value is its row in postcard's
//! encoding. An id without a row has the empty row.

use std::{fs, io, marker::PhantomData, path::Path, path::PathBuf};

use base::{At, Error, Result};
use rocksdb::{DB, IngestExternalFileOptions, IteratorMode, Options, ReadOptions, SstFileWriter};
use serde::{Serialize, de::DeserializeOwned};

/// A column family whose rows are `Row`s.
pub struct Table<Row> {
    name: &'static str,
    row: PhantomData<fn() -> Row>,
}

/// The title of each article, and of each link target without a page.
pub const PAGES: Table<String> = Table::named("pages");
/// The categories of each article.
pub const ARTICLE_CATEGORIES: Table<Vec<u32>> = Table::named("article-categories");
/// The title, depth and parents of each category.
pub const CATEGORY_TREE: Table<(String, u32, Vec<u32>)> = Table::named("category-tree");
/// The targets in each article's abstract, with counts.
pub const ABSTRACT_LINKS: Table<Vec<(u32, u16)>> = Table::named("abstract-links");
/// The targets in each whole article, with counts.
pub const LINKS: Table<Vec<(u32, u16)>> = Table::named("links");
/// The other articles that link to each article.
pub const IN_LINKS: Table<Vec<u32>> = Table::named("in-links");
/// The folded texts of the links to each article, with the number of articles that use each.
pub const ANCHORS: Table<Vec<(String, u32)>> = Table::named("anchors");
/// The titles that redirect to each article, or to each target without a page.
pub const REDIRECTS: Table<Vec<String>> = Table::named("redirects");
/// The articles that each disambiguation page lists.
pub const SENSES: Table<Vec<u32>> = Table::named("senses");

const ALL: [&str; 9] = [
    PAGES.name,
    ARTICLE_CATEGORIES.name,
    CATEGORY_TREE.name,
    ABSTRACT_LINKS.name,
    LINKS.name,
    IN_LINKS.name,
    ANCHORS.name,
    REDIRECTS.name,
    SENSES.name,
];
const FOLDER: &str = "tables";
/// How postcard encodes an empty list or string. Such rows are not stored.
const EMPTY_ROW: [u8; 1] = [0];

fn options() -> Options {
    let mut options = crate::rocks::options();
    options.set_disable_auto_compactions(true);
    options
}

fn sorted_file(dir: &Path, table: &str) -> PathBuf {
    dir.join(table).with_extension("sst")
}

impl<Row> Table<Row> {
    const fn named(name: &'static str) -> Self {
        Self { name, row: PhantomData }
    }

    /// Writes the rows, which come in the order of their ids and encode as `Row` does, into the index folder `dir`.
    pub fn write(&self, dir: &Path, rows: impl Iterator<Item = (u32, impl Serialize)>) -> Result<()> {
        let path = sorted_file(dir, self.name);
        write_sorted_file(&path, rows).map_err(io::Error::other).at(&path)
    }
}

fn write_sorted_file(path: &Path, rows: impl Iterator<Item = (u32, impl Serialize)>) -> Result<(), rocksdb::Error> {
    let options = options();
    let mut writer = SstFileWriter::create(&options);
    let mut is_open = false;
    let mut value = vec![];
    for (id, row) in rows {
        value.clear();
        value = postcard::to_extend(&row, value).expect("a row encodes into memory");
        if value == EMPTY_ROW {
            continue;
        }
        // RocksDB refuses a file without rows, so the first row opens it.
        if !is_open {
            writer.open(path)?;
            is_open = true;
        }
        writer.put(id.to_be_bytes(), &value)?;
    }
    if is_open {
        writer.finish()?;
    }
    Ok(())
}

/// Makes one database of the tables that were written into `dir`.
fn assemble(dir: &Path) -> Result<()> {
    let path = dir.join(FOLDER);
    ingest(dir, &path).map_err(io::Error::other).at(&path)?;
    // Only a writer needs these files.
    for name in ["LOG", "LOCK"] {
        fs::remove_file(path.join(name)).at(&path)?;
    }
    Ok(())
}

/// Moves the sorted files in `dir` into a new database.
fn ingest(dir: &Path, database: &Path) -> Result<(), rocksdb::Error> {
    let mut create = options();
    create.create_if_missing(true);
    create.create_missing_column_families(true);
    let db = DB::open_cf_with_opts(&create, database, ALL.map(|name| (name, options())))?;

    let mut moving = IngestExternalFileOptions::default();
    moving.set_move_files(true);
    for name in ALL {
        let file = sorted_file(dir, name);
        if file.exists() {
            let family = db.cf_handle(name).expect("the family was just created");
            db.ingest_external_file_cf_opts(family, &moving, vec![file])?;
        }
    }
    Ok(())
}

/// The tables of an open index.
pub struct Tables(DB);

impl Tables {
    /// Makes one database of the tables in the index folder `dir`, and opens it. All of them must have been written.
    pub fn assemble(dir: &Path) -> Result<Self> {
        assemble(dir)?;
        Self::open(dir)
    }

    pub(crate) fn open(dir: &Path) -> Result<Self> {
        let path = dir.join(FOLDER);
        let families = ALL.map(|name| (name, options()));
        let refuse_write_ahead_log = false;
        let db = DB::open_cf_with_opts_for_read_only(&options(), &path, families, refuse_write_ahead_log);
        db.map(Self).map_err(|cause| Error::damaged(path, cause))
    }

    /// The row of `table` for `id`.
    pub fn get<Row: DeserializeOwned + Default>(&self, table: &Table<Row>, id: u32) -> Result<Row> {
        let value = self.0.get_pinned_cf(self.family(table)?, id.to_be_bytes()).map_err(|cause| self.damaged(cause))?;
        match value {
            Some(value) => self.decode(&value),
            None => Ok(Row::default()),
        }
    }

    /// The row for `id`, in a table that has one for every id.
    pub fn require<Row: DeserializeOwned + Default + PartialEq>(&self, table: &Table<Row>, id: u32) -> Result<Row> {
        let row = self.get(table, id)?;
        if row == Row::default() {
            return Err(self.damaged(format!("{} has no row {id}", table.name)));
        }
        Ok(row)
    }

    /// Every row of `table` that is not empty, in the order of ids.
    pub fn rows<Row: DeserializeOwned>(&self, table: &Table<Row>) -> Result<impl Iterator<Item = Result<(u32, Row)>>> {
        // A scan reads each block once, so caching its blocks would only push out useful ones.
        let mut scan = ReadOptions::default();
        scan.fill_cache(false);
        let entries = self.0.iterator_cf_opt(self.family(table)?, scan, IteratorMode::Start);
        Ok(entries.map(|entry| {
            let (key, value) = entry.map_err(|cause| self.damaged(cause))?;
            let id_bytes = (*key).try_into().map_err(|cause| self.damaged(cause))?;
            Ok((u32::from_be_bytes(id_bytes), self.decode(&value)?))
        }))
    }

    /// The row of each id below `count` in turn, empty ones included.
    pub fn dense_rows<Row: DeserializeOwned + Default>(
        &self,
        table: &Table<Row>,
        count: u32,
    ) -> Result<impl Iterator<Item = Result<Row>>> {
        let mut stored = self.rows(table)?.peekable();
        Ok((0..count).map(move |id| {
            let is_later = matches!(stored.peek(), Some(Ok((next, _))) if *next > id);
            let row = if is_later { None } else { stored.next().transpose()? };
            Ok(row.map_or_else(Row::default, |(_, row)| row))
        }))
    }

    /// The error for rows that are not as a build wrote them.
    pub fn damaged(&self, cause: impl std::fmt::Display) -> Error {
        Error::damaged(self.0.path(), cause)
    }

    fn decode<Row: DeserializeOwned>(&self, value: &[u8]) -> Result<Row> {
        postcard::from_bytes(value).map_err(|cause| self.damaged(cause))
    }

    fn family<Row>(&self, table: &Table<Row>) -> Result<&rocksdb::ColumnFamily> {
        self.0.cf_handle(table.name).ok_or_else(|| self.damaged(format!("no table {}", table.name)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tables_with_two_rows(dir: &Path) -> Tables {
        let rows = [(0, vec![]), (1, vec![7u32]), (256, vec![8, 9])];
        SENSES.write(dir, rows.into_iter()).unwrap();
        Tables::assemble(dir).unwrap()
    }

    #[test]
    fn an_empty_row_is_not_stored_and_reads_as_empty() {
        let folder = tempfile::tempdir().unwrap();
        let tables = tables_with_two_rows(folder.path());

        let stored: Vec<_> = tables.rows(&SENSES).unwrap().map(Result::unwrap).collect();
        assert_eq!(stored, [(1, vec![7]), (256, vec![8, 9])]);
        assert!(tables.get(&SENSES, 0).unwrap().is_empty());
        assert!(matches!(tables.require(&SENSES, 0), Err(Error::Damaged { .. })));
        assert_eq!(tables.rows(&PAGES).unwrap().count(), 0);
    }

    #[test]
    fn dense_rows_fill_every_gap() {
        let folder = tempfile::tempdir().unwrap();
        let tables = tables_with_two_rows(folder.path());

        let mut expected = vec![vec![]; 258];
        expected[1] = vec![7];
        expected[256] = vec![8, 9];
        let rows: Vec<_> = tables.dense_rows(&SENSES, 258).unwrap().map(Result::unwrap).collect();
        assert_eq!(rows, expected);
    }

    #[test]
    fn a_row_of_another_type_is_damage() {
        let folder = tempfile::tempdir().unwrap();
        let length_without_items = 5u32;
        SENSES.write(folder.path(), [(0, length_without_items)].into_iter()).unwrap();
        let tables = Tables::assemble(folder.path()).unwrap();
        assert!(matches!(tables.get(&SENSES, 0), Err(Error::Damaged { .. })));
        assert!(tables.dense_rows(&SENSES, 1).unwrap().all(|row| row.is_err()));
    }
}
