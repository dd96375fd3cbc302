//! What all RocksDB databases here have in common.

use std::{process, sync::OnceLock};

use rocksdb::{DBCompressionType, LogLevel, Options};

/// The process that first opened a database, and so started RocksDB's threads.
static FIRST_PROCESS: OnceLock<u32> = OnceLock::new();

pub fn options() -> Options {
    FIRST_PROCESS.get_or_init(process::id);
    let mut options = Options::default();
    // Rows are varints already, and a database must open on a RocksDB built without codecs.
    options.set_compression_type(DBCompressionType::None);
    options.set_max_file_opening_threads(1);
    options.set_stats_dump_period_sec(0);
    options.set_stats_persist_period_sec(0);
    options.set_log_level(LogLevel::Fatal);
    options
}

/// Whether RocksDB can flush and merge files. A forked child lacks the threads for that, and would wait for ever.
pub fn has_threads() -> bool {
    FIRST_PROCESS.get().is_none_or(|&first| first == process::id())
}
