//! Downloads the latest complete dump of a wiki.

mod catalogue;
mod client;

use std::{fs, path::PathBuf};

use base::At;

use base::{Error, Progress, Result};
use client::Client;

/// Where to download from and to.
#[derive(Clone)]
pub struct FetchOptions {
    /// A site with the layout of dumps.wikimedia.org.
    pub mirror: String,
    /// The dump's date as YYYYMMDD or YYYY-MM-DD; without it, the latest complete one.
    pub date: Option<String>,
    /// The folder for the files; without it, `dumps` in [`base::data_dir`].
    pub out: Option<PathBuf>,
    /// Whether to bring the SQL dumps, which hold the categories that templates add.
    pub sql: bool,
    /// Where the downloads are reported.
    pub progress: Progress,
}

impl Default for FetchOptions {
    fn default() -> Self {
        Self {
            mirror: "https://dumps.wikimedia.org".into(),
            date: None,
            out: None,
            sql: true,
            progress: Progress::default(),
        }
    }
}

/// Downloads a dump of `wiki`, such as `zhwiki`, and returns the files to index.
///
/// A file gets its name only when its checksum is right. Calling again resumes a broken download.
pub fn fetch(wiki: &str, options: &FetchOptions) -> Result<Vec<PathBuf>> {
    if wiki.is_empty() || !wiki.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') {
        return Err(Error::Invalid(format!("{wiki:?} is not the name of a wiki, such as zhwiki or enwiki")));
    }
    let date = options.date.as_ref().map(|date| {
        catalogue::date(date).ok_or_else(|| Error::Invalid(format!("{date:?} is not a date such as 20261101")))
    });
    let client = Client::new(&options.mirror, &options.progress);
    let files = catalogue::latest(&client, wiki, date.transpose()?, options.sql)?;
    let out = options.out.clone().map_or_else(|| Ok::<_, Error>(base::data_dir()?.join("dumps")), Ok)?;
    fs::create_dir_all(&out).at(&out)?;
    files.iter().map(|file| client.download(file, &out)).collect()
}
