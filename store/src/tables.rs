//! The RocksDB column families. A key is a big-endian id; a value is its row in postcard's
//! encoding. An id without a row has the empty row.

use std::{fs, io, marker::PhantomData, path::Path, path::PathBuf};

use base::{At, Error, Result};
use rocksdb::{DB, DBCompressionType, IngestExternalFileOptions, LogLevel, Options, SstFileWriter};
use serde::{Serialize, de::DeserializeOwned};

/// A column family whose rows are `Row`s.
pub struct Table<Row>(&'static str, PhantomData<fn() -> Row>);

/// The title of each article, and of each link target without a page.
pub const PAGES: Table<String> = Table("pages", PhantomData);
/// The categories of each article.
pub const ARTICLE_CATEGORIES: Table<Vec<u32>> = Table("article-categories", PhantomData);
/// The title, depth and parents of each category.
pub const CATEGORY_TREE: Table<(String, u32, Vec<u32>)> = Table("category-tree", PhantomData);
/// The targets in each article's abstract, with counts.
pub const ABSTRACT_LINKS: Table<Vec<(u32, u16)>> = Table("abstract-links", PhantomData);
/// The targets in each whole article, with counts.
pub const LINKS: Table<Vec<(u32, u16)>> = Table("links", PhantomData);
/// The other articles that link to each article.
pub const IN_LINKS: Table<Vec<u32>> = Table("in-links", PhantomData);
/// The folded texts of the links to each article, with the number of articles that use each.
pub const ANCHORS: Table<Vec<(String, u32)>> = Table("anchors", PhantomData);
/// The titles that redirect to each article, or to each target without a page.
pub const REDIRECTS: Table<Vec<String>> = Table("redirects", PhantomData);
/// The articles that each disambiguation page lists.
pub const SENSES: Table<Vec<u32>> = Table("senses", PhantomData);

const ALL: [&str; 9] = [
    PAGES.0,
    ARTICLE_CATEGORIES.0,
    CATEGORY_TREE.0,
    ABSTRACT_LINKS.0,
    LINKS.0,
    IN_LINKS.0,
    ANCHORS.0,
    REDIRECTS.0,
    SENSES.0,
];
const FOLDER: &str = "tables";

fn options() -> Options {
    let mut options = Options::default();
    // Rows are varints already, and an index must open on a RocksDB built without codecs.
    options.set_compression_type(DBCompressionType::None);
    options.set_disable_auto_compactions(true);
    options.set_max_file_opening_threads(1);
    options.set_stats_dump_period_sec(0);
    options.set_stats_persist_period_sec(0);
    options.set_log_level(LogLevel::Fatal);
    options
}

fn sorted_file(dir: &Path, table: &str) -> PathBuf {
    dir.join(table).with_extension("sst")
}

impl<Row> Table<Row> {
    /// Writes the rows, which come in the order of their ids and encode as `Row` does, into the index folder `dir`.
    pub fn write(&self, dir: &Path, rows: impl Iterator<Item = (u32, impl Serialize)>) -> Result<()> {
        let (path, options) = (sorted_file(dir, self.0), options());
        let mut file = None;
        let mut value = vec![];
        let write = || {
            for (id, row) in rows {
                value.clear();
                value = postcard::to_extend(&row, value).expect("a row encodes into memory");
                if value != [0] {
                    // RocksDB refuses a file without rows, so the first row opens it.
                    let file = match &mut file {
                        Some(file) => file,
                        None => {
                            let file = file.insert(SstFileWriter::create(&options));
                            file.open(&path)?;
                            file
                        }
                    };
                    file.put(id.to_be_bytes(), &value)?;
                }
            }
            file.map_or(Ok(()), |mut file| file.finish())
        };
        write().map_err(io::Error::other).at(&path)
    }
}

/// Makes one database of the tables that were written into `dir`.
pub(crate) fn assemble(dir: &Path) -> Result<()> {
    let path = dir.join(FOLDER);
    let ingest = || {
        let (mut create, mut moving) = (options(), IngestExternalFileOptions::default());
        create.create_if_missing(true);
        create.create_missing_column_families(true);
        moving.set_move_files(true);
        let db = DB::open_cf_with_opts(&create, &path, ALL.map(|name| (name, options())))?;
        ALL.iter().filter(|name| sorted_file(dir, name).exists()).try_for_each(|name| {
            let family = db.cf_handle(name).expect("the family was just created");
            db.ingest_external_file_cf_opts(family, &moving, vec![sorted_file(dir, name)])
        })
    };
    ingest().map_err(io::Error::other).at(&path)?;
    ["LOG", "LOCK"].iter().try_for_each(|name| fs::remove_file(path.join(name))).at(&path)
}

/// The tables of an open index.
pub struct Tables(DB);

impl Tables {
    pub(crate) fn open(dir: &Path) -> Result<Self> {
        let path = dir.join(FOLDER);
        let db = DB::open_cf_with_opts_for_read_only(&options(), &path, ALL.map(|name| (name, options())), false);
        db.map(Self).map_err(|cause| Error::damaged(path, cause))
    }

    /// The row of `table` for `id`.
    pub fn get<Row: DeserializeOwned + Default>(&self, table: &Table<Row>, id: u32) -> Result<Row> {
        let value = self.0.get_pinned_cf(self.family(table)?, id.to_be_bytes()).map_err(|cause| self.damaged(cause))?;
        value.map_or(Ok(Row::default()), |value| postcard::from_bytes(&value).map_err(|cause| self.damaged(cause)))
    }

    /// The row for `id`, in a table that has one for every id.
    pub fn require<Row: DeserializeOwned + Default + PartialEq>(&self, table: &Table<Row>, id: u32) -> Result<Row> {
        let row = self.get(table, id)?;
        if row == Row::default() { Err(self.damaged(format!("{} has no row {id}", table.0))) } else { Ok(row) }
    }

    /// Every row of `table` that is not empty, in the order of ids.
    pub fn rows<Row: DeserializeOwned>(&self, table: &Table<Row>) -> Result<impl Iterator<Item = Result<(u32, Row)>>> {
        Ok(self.0.iterator_cf(self.family(table)?, rocksdb::IteratorMode::Start).map(|entry| {
            let (key, value) = entry.map_err(|cause| self.damaged(cause))?;
            let id = u32::from_be_bytes((*key).try_into().map_err(|cause| self.damaged(cause))?);
            Ok((id, postcard::from_bytes(&value).map_err(|cause| self.damaged(cause))?))
        }))
    }

    fn family<Row>(&self, table: &Table<Row>) -> Result<&rocksdb::ColumnFamily> {
        self.0.cf_handle(table.0).ok_or_else(|| self.damaged(format!("no table {}", table.0)))
    }

    fn damaged(&self, cause: impl std::fmt::Display) -> Error {
        Error::damaged(self.0.path(), cause)
    }
}
