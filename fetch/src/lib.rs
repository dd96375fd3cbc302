//! Downloads the latest complete dump of a wiki, and sentence encoders from the Hugging Face hub.
//!
//! `catalogue` chooses a date and its files, `download` brings each file, and `client` speaks HTTP for both.
//! `hub` chooses the files of a model, and brings them in the same way.

mod catalogue;
mod checksum;
mod client;
mod date;
mod download;
mod hub;
mod proxy;
mod status;

use std::{fs, path::PathBuf};

use base::{At, Progress, Result, Setting};

use catalogue::Catalogue;
use client::Client;
use date::Date;
pub use hub::model;

/// Where to download from and to. Start from the default, and set the fields that differ.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FetchOptions {
    /// A site with the layout of dumps.wikimedia.org.
    pub mirror: String,
    /// The dump's date as YYYYMMDD or YYYY-MM-DD; without it, the latest complete one.
    pub date: Option<String>,
    /// The folder for the files; without it, `dumps` in [`base::data_dir`].
    pub out: Option<PathBuf>,
    /// Whether to bring the SQL dumps, which hold the categories that templates add.
    pub sql: bool,
    /// An e-mail or web address for the User-Agent, so that the site's operators can reach you.
    pub contact: Option<String>,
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
            contact: None,
            progress: Progress::default(),
        }
    }
}

/// What a download brought.
#[derive(Clone, Debug)]
pub struct Fetched {
    /// The files to index.
    pub files: Vec<PathBuf>,
    /// The SQL tables that were wanted, but that the site does not offer with these articles.
    pub missing_tables: Vec<&'static str>,
}

impl Fetched {
    /// What the user should be told if tables are missing.
    pub fn warning(&self) -> Option<String> {
        if self.missing_tables.is_empty() {
            return None;
        }
        let tables = self.missing_tables.join(" and ");
        Some(format!(
            "found no dump with all its SQL tables, and this one lacks {tables}. \
             An index of it will miss some of what templates add to pages, such as categories"
        ))
    }
}

/// Downloads a dump of `wiki`, such as `zhwiki`.
///
/// A file gets its name only when its checksum is right. Calling again resumes a broken download.
/// The variables `https_proxy`, `http_proxy`, `all_proxy` and `no_proxy` choose a proxy.
pub fn fetch(wiki: &str, options: &FetchOptions) -> Result<Fetched> {
    let client = Client::new(&options.mirror, options.contact.as_deref(), &options.progress)?;
    if !is_wiki_name(wiki) {
        return Err(client.fault("", format!("{wiki:?} is not the name of a wiki, such as zhwiki or enwiki")));
    }
    let pinned = options.date.as_deref().map(|text| pinned_date(&client, text)).transpose()?;
    let offer = Catalogue::new(&client, wiki).choose(pinned, options.sql)?;

    let out = match &options.out {
        Some(out) => out.clone(),
        None => base::data_dir()?.join("dumps"),
    };
    fs::create_dir_all(&out).at(&out)?;
    let mut files = vec![];
    for file in &offer.files {
        files.push(download::download(&client, file, &out)?);
    }
    Ok(Fetched { files, missing_tables: offer.missing_tables })
}

fn is_wiki_name(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

fn pinned_date(client: &Client, text: &str) -> Result<Date> {
    Date::parse(text).ok_or_else(|| {
        let fault = client.fault("", format!("{text:?} is not a date such as 20261101"));
        fault.advising("correct", Setting::Date)
    })
}
