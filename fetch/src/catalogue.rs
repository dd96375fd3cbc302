//! Finds the files of the latest complete dump on a site.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::client::{Client, Published};
use base::Result;

/// The jobs that hold the articles, best first. A job that recombines has one file in place of parts.
const ARTICLE_JOBS: [&str; 4] =
    ["articlesmultistreamdumprecombine", "articlesmultistreamdump", "articlesdumprecombine", "articlesdump"];
const SQL_FILES: [&str; 3] = ["-categorylinks.sql.gz", "-linktarget.sql.gz", "-page_props.sql.gz"];
const SQL_JOBS: [&str; 3] = ["categorylinkstable", "linktargettable", "pagepropstable"];

#[derive(Default, Deserialize)]
struct Status {
    jobs: BTreeMap<String, Job>,
}

#[derive(Deserialize)]
struct Job {
    status: String,
    #[serde(default)]
    files: BTreeMap<String, Listed>,
}

#[derive(Deserialize)]
struct Listed {
    size: Option<u64>,
    sha1: Option<String>,
    url: Option<String>,
}

/// A date with or without dashes, as eight digits.
pub fn date(text: &str) -> Option<String> {
    Some(text.replace('-', "")).filter(|digits| digits.len() == 8 && digits.bytes().all(|byte| byte.is_ascii_digit()))
}

pub fn latest(client: &Client, wiki: &str, pinned: Option<String>, sql: bool) -> Result<Vec<Published>> {
    let exports = format!("/other/mediawiki_content_current/{wiki}");
    let mut dates = BTreeSet::from_iter(pinned.clone());
    for folder in [&format!("/{wiki}"), &exports].into_iter().filter(|_| pinned.is_none()) {
        let listing = client.text(&format!("{folder}/"))?.unwrap_or_default();
        dates
            .extend(listing.split(['"', '\'']).filter_map(|link| date(link.trim_end_matches('/').rsplit('/').next()?)));
    }
    for date in dates.iter().rev() {
        let path = format!("/{wiki}/{date}/dumpstatus.json");
        let status = client
            .text(&path)?
            .map(|json| serde_json::from_str::<Status>(&json).map_err(|cause| client.fault(&path, cause)));
        let status = status.transpose()?.unwrap_or_default();
        let offered: Vec<&Job> = ARTICLE_JOBS
            .iter()
            .filter_map(|name| status.jobs.get(*name))
            .filter(|job| job.status != "skipped")
            .collect();
        let articles = match offered.is_empty() {
            true => export(client, &format!("{exports}/{}-{}-{}/xml/bzip2", &date[..4], &date[4..6], &date[6..]))?,
            false => offered.into_iter().find_map(articles),
        };
        if let (Some(articles), Some(tables)) = (articles, if sql { tables(&status) } else { Some(vec![]) }) {
            return Ok(articles.into_iter().chain(tables).collect());
        }
    }
    let cause = match pinned {
        Some(date) => format!("there is no complete dump of {date}: choose another --date, or leave it out"),
        None if dates.is_empty() => "no dumps are listed here: check the wiki's name and --mirror".into(),
        None => "none of the listed dumps is complete: try again later, or another --mirror".into(),
    };
    Err(client.fault(&format!("/{wiki}/"), cause))
}

/// The files of a job whose names are `wanted`, if it is done.
fn files(job: &Job, wanted: impl Fn(&str) -> bool) -> Option<Vec<Published>> {
    let published = |(name, file): (&String, &Listed)| {
        Some(Published { name: name.clone(), path: file.url.clone()?, size: file.size, digest: file.sha1.clone()? })
    };
    job.files
        .iter()
        .filter(|(name, _)| wanted(name))
        .map(published)
        .collect::<Option<_>>()
        .filter(|_| job.status == "done")
}

fn articles(job: &Job) -> Option<Vec<Published>> {
    let is_whole =
        |name: &str| name.ends_with("-pages-articles-multistream.xml.bz2") || name.ends_with("-pages-articles.xml.bz2");
    let has_whole = job.files.keys().any(|name| is_whole(name));
    files(job, |name| if has_whole { is_whole(name) } else { name.contains(".xml") }).filter(|files| !files.is_empty())
}

/// The SQL dumps that this date offers; `None` while one of them is unfinished.
fn tables(status: &Status) -> Option<Vec<Published>> {
    let is_table = |name: &str| SQL_FILES.iter().any(|suffix| name.ends_with(suffix));
    let jobs = status.jobs.iter().filter(|(name, job)| {
        job.status != "skipped" && (SQL_JOBS.contains(&name.as_str()) || job.files.keys().any(|file| is_table(file)))
    });
    Some(jobs.map(|(_, job)| files(job, is_table)).collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
}

/// The files of one of the newer exports, which is complete once its checksums are there.
fn export(client: &Client, folder: &str) -> Result<Option<Vec<Published>>> {
    let published = |line: &str| {
        let (digest, name) = line.split_once(' ')?;
        let name = name.trim().trim_start_matches('*').trim_start_matches("./");
        name.ends_with(".bz2").then(|| Published {
            name: name.into(),
            path: format!("{folder}/{name}"),
            size: None,
            digest: digest.into(),
        })
    };
    let sums = client.text(&format!("{folder}/SHA256SUMS"))?;
    Ok(sums.map(|sums| sums.lines().filter_map(published).collect::<Vec<_>>()).filter(|files| !files.is_empty()))
}
