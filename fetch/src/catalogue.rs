//! Chooses the date to download: the latest that has both the articles and the SQL tables.

use std::collections::BTreeSet;

use base::{Error, Result, Setting};
use ureq::http::StatusCode;

use crate::checksum::Checksum;
use crate::client::{Client, Lookup};
use crate::date::Date;
use crate::download::Published;
use crate::status::{Status, Tables};

/// Where a site may keep the wikis' dated folders. Some mirrors have them in `/dumps`, beside `/other`.
const ROOTS: [&str; 2] = ["", "/dumps"];
/// The newer exports, which have articles but no SQL tables.
const EXPORTS: &str = "/other/mediawiki_content_current";

/// The files of one date.
pub struct Offer {
    pub files: Vec<Published>,
    pub missing_tables: Vec<&'static str>,
}

pub struct Catalogue<'a> {
    client: &'a Client<'a>,
    wiki: &'a str,
    /// The first path that the site forbade, which may be why nothing is found.
    forbidden: Option<String>,
}

impl<'a> Catalogue<'a> {
    pub fn new(client: &'a Client, wiki: &'a str) -> Self {
        Self { client, wiki, forbidden: None }
    }

    /// Only if no date has all its tables is the latest one without them taken.
    pub fn choose(mut self, pinned: Option<Date>, with_sql: bool) -> Result<Offer> {
        let dates = match &pinned {
            Some(date) => BTreeSet::from([date.clone()]),
            None => self.dates()?,
        };
        let mut fallback = None;
        let mut awaiting_tables = None;
        for date in dates.iter().rev() {
            let status = self.status(date)?;
            let Some(mut files) = self.articles(&status, date)? else { continue };
            let tables = if with_sql { status.tables() } else { Tables::default() };
            if tables.unfinished {
                awaiting_tables.get_or_insert(date);
                continue;
            }
            files.extend(tables.files);
            let offer = Offer { files, missing_tables: tables.missing };
            if offer.missing_tables.is_empty() {
                return Ok(offer);
            }
            fallback.get_or_insert(offer);
        }
        fallback.ok_or_else(|| self.nothing_found(pinned.as_ref(), &dates, awaiting_tables))
    }

    fn nothing_found(&self, pinned: Option<&Date>, dates: &BTreeSet<Date>, awaiting_tables: Option<&Date>) -> Error {
        let fault = |cause: &str| self.client.fault(&format!("/{}/", self.wiki), self.client.with_route(cause));
        if let Some(date) = awaiting_tables {
            let cause = format!("there is no complete dump of {date}, as its SQL tables are unfinished");
            return fault(&cause).advising("try again later, or go without them with", Setting::NoSql);
        }
        // A site that forbids the first place where dumps belong probably forbids everything.
        let own_folder = format!("/{}/", self.wiki);
        if let Some(path) = self.forbidden.as_ref().filter(|path| path.starts_with(&own_folder)) {
            return self.client.refusal(path, StatusCode::FORBIDDEN);
        }
        match pinned {
            Some(date) => {
                fault(&format!("there is no complete dump of {date}")).advising("change or leave out", Setting::Date)
            }
            None if dates.is_empty() => {
                fault("no dumps are listed here").advising("check the wiki's name and", Setting::Mirror)
            }
            None => {
                fault("none of the listed dumps is complete").advising("try again later, or another", Setting::Mirror)
            }
        }
    }

    /// The text of a file, which is empty if the site does not give it.
    fn text(&mut self, path: String) -> Result<String> {
        match self.client.lookup(&path)? {
            Lookup::Found(text) => return Ok(text),
            Lookup::Forbidden if self.forbidden.is_none() => self.forbidden = Some(path),
            Lookup::Forbidden | Lookup::Absent => {}
        }
        Ok(String::new())
    }

    fn dates(&mut self) -> Result<BTreeSet<Date>> {
        let mut dates = BTreeSet::new();
        for root in ROOTS {
            if dates.is_empty() {
                dates = self.listed_dates(root)?;
            }
        }
        dates.extend(self.listed_dates(EXPORTS)?);
        Ok(dates)
    }

    /// The dates that the HTML listing of the wiki's folder in `root` links to.
    fn listed_dates(&mut self, root: &str) -> Result<BTreeSet<Date>> {
        let listing = self.text(format!("{root}/{}/", self.wiki))?;
        let quoted = listing.split(['"', '\'']);
        let folders = quoted.filter_map(|link| link.trim_end_matches('/').rsplit('/').next());
        Ok(folders.filter_map(Date::parse).collect())
    }

    /// A date without a readable status has one without jobs.
    fn status(&mut self, date: &Date) -> Result<Status> {
        for root in ROOTS {
            let json = self.text(format!("{root}/{}/{date}/dumpstatus.json", self.wiki))?;
            if let Some(status) = Status::parse(&json, root) {
                return Ok(status);
            }
        }
        Ok(Status::default())
    }

    /// A job that is being retired may stay `waiting` for ever, so an export serves whenever no job is done.
    fn articles(&mut self, status: &Status, date: &Date) -> Result<Option<Vec<Published>>> {
        if let Some(files) = status.articles() {
            return Ok(Some(files));
        }
        // An export is complete once its checksums are there.
        let folder = format!("{EXPORTS}/{}/{}/xml/bzip2", self.wiki, date.dashed());
        let checksums = self.text(format!("{folder}/SHA256SUMS"))?;
        let files: Vec<Published> = checksums.lines().filter_map(|line| exported_file(&folder, line)).collect();
        Ok((!files.is_empty()).then_some(files))
    }
}

/// Reads a line in the format of `sha256sum`.
fn exported_file(folder: &str, line: &str) -> Option<Published> {
    let (digest, name) = line.split_once(' ')?;
    let name = name.trim().trim_start_matches('*').trim_start_matches("./");
    let checksum = Checksum::Content(digest.into());
    let file = Published { name: name.into(), path: format!("{folder}/{name}"), size: None, checksum };
    name.ends_with(".bz2").then_some(file)
}
