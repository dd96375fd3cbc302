//! What the `dumpstatus.json` of one date offers.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::checksum::Checksum;
use crate::download::Published;

/// The jobs that hold the articles, best first. A job that recombines has one file in place of parts.
const ARTICLE_JOBS: [&str; 4] =
    ["articlesmultistreamdumprecombine", "articlesmultistreamdump", "articlesdumprecombine", "articlesdump"];
const WHOLE_ENDINGS: [&str; 2] = ["-pages-articles-multistream.xml.bz2", "-pages-articles.xml.bz2"];

struct Table {
    name: &'static str,
    job: &'static str,
    /// Older dumps have no `linktarget`, and need none.
    is_required: bool,
}

const TABLES: [Table; 3] = [
    Table { name: "categorylinks", job: "categorylinkstable", is_required: true },
    Table { name: "linktarget", job: "linktargettable", is_required: false },
    Table { name: "page_props", job: "pagepropstable", is_required: true },
];

#[derive(Default, Deserialize)]
pub struct Status {
    jobs: BTreeMap<String, Job>,
    /// The folder of the site that the URLs of the files are relative to.
    #[serde(skip)]
    root: &'static str,
}

#[derive(Deserialize)]
struct Job {
    #[serde(default)]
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

/// The SQL tables of one date.
#[derive(Default)]
pub struct Tables {
    pub files: Vec<Published>,
    /// The required tables that this date will not have.
    pub missing: Vec<&'static str>,
    /// Whether some table is announced but not done.
    pub unfinished: bool,
}

impl Status {
    /// Returns `None` for a file that is empty or cut off, as it is while the site rewrites it.
    pub fn parse(json: &str, root: &'static str) -> Option<Self> {
        let status: Self = serde_json::from_str(json).ok()?;
        (!status.jobs.is_empty()).then_some(Self { root, ..status })
    }

    /// The files of the best job with articles that is done.
    pub fn articles(&self) -> Option<Vec<Published>> {
        let is_whole = |name: &str| WHOLE_ENDINGS.iter().any(|ending| name.ends_with(ending));
        let is_part = |name: &str| name.contains(".xml");
        let mut jobs = ARTICLE_JOBS.iter().filter_map(|name| self.jobs.get(*name));
        jobs.find_map(|job| self.files(job, is_whole).or_else(|| self.files(job, is_part)))
    }

    pub fn tables(&self) -> Tables {
        let mut tables = Tables::default();
        for table in TABLES {
            let ending = format!("-{}.sql.gz", table.name);
            let is_table = |name: &str| name.ends_with(&ending);
            let by_file = self.jobs.values().find(|job| job.files.keys().any(|name| is_table(name)));
            let job = by_file.or(self.jobs.get(table.job)).filter(|job| job.status != "skipped");
            match job.map(|job| self.files(job, is_table)) {
                Some(Some(files)) => tables.files.extend(files),
                Some(None) => tables.unfinished = true,
                None if table.is_required => tables.missing.push(table.name),
                None => {}
            }
        }
        tables
    }

    /// The files of a job whose names are `wanted`, if it is done and has any.
    fn files(&self, job: &Job, wanted: impl Fn(&str) -> bool) -> Option<Vec<Published>> {
        if job.status != "done" {
            return None;
        }
        let listed = job.files.iter().filter(|(name, _)| wanted(name));
        let files: Vec<Published> = listed.map(|(name, file)| self.published(name, file)).collect::<Option<_>>()?;
        (!files.is_empty()).then_some(files)
    }

    fn published(&self, name: &str, file: &Listed) -> Option<Published> {
        // A mirror copies the status as it is, so its URLs usually lack the mirror's own folder.
        let folder = format!("{}/", self.root);
        let url = file.url.as_deref()?;
        let relative = url.strip_prefix(&folder).unwrap_or(url).trim_start_matches('/');
        let checksum = Checksum::Content(file.sha1.clone()?);
        Some(Published { name: name.into(), path: folder + relative, size: file.size, checksum })
    }
}
