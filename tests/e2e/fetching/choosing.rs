//! Which date `fetch` takes from a site that lacks something.

use serde_json::json;

use super::{EXPORTS, Site};
use crate::support::Desk;

const TABLES: [&str; 3] = ["categorylinks", "linktarget", "page_props"];
const EXPORT: &str = "zhwiki-2026-12-01-p1p9.xml.bz2";
const DECEMBER_STATUS: &str = "/zhwiki/20261201/dumpstatus.json";

impl Site {
    /// Lists November and December, and gives `date` a status with the articles and all tables.
    fn add_dump(&mut self, date: &str, articles_status: &str, tables_status: &str) {
        let mut jobs = json!({});
        let articles = format!("zhwiki-{date}-pages-articles.xml.bz2");
        jobs["articlesdump"] = self.job(articles_status, date, &[(&articles, b"xml")]);
        for table in TABLES {
            jobs[table] = self.job(tables_status, date, &[(&format!("zhwiki-{date}-{table}.sql.gz"), b"sql")]);
        }
        self.files.insert(format!("/zhwiki/{date}/dumpstatus.json"), json!({"jobs": jobs}).to_string().into());
        self.files.insert("/zhwiki/".into(), br#"<a href="20261101/">x</a> <a href="20261201/">x</a>"#.into());
    }

    fn november() -> Self {
        let mut site = Self::default();
        site.add_dump("20261101", "done", "done");
        site
    }
}

/// What `fetch` prints for these articles and the tables of `date`.
fn with_tables(articles: &str, date: &str) -> String {
    let tables = TABLES.map(|table| format!("dumps/zhwiki-{date}-{table}.sql.gz\n"));
    format!("dumps/{articles}\n{}", tables.concat())
}

#[track_caller]
fn assert_fetches_november(site: Site) {
    let outcome = Desk::new().run(&site.serve().0);
    assert_eq!(outcome.out, with_tables("zhwiki-20261101-pages-articles.xml.bz2", "20261101"), "{}", outcome.err);
    assert!(!outcome.err.contains("warning"), "{}", outcome.err);
}

#[test]
fn an_older_date_with_tables_beats_a_newer_one_without() {
    for status in [None, Some(" "), Some("{}"), Some(r#"{"jobs": {}}"#), Some(r#"{"jobs": {"art"#)] {
        let mut site = Site::november();
        site.add_export("2026-12-01", EXPORT);
        site.files.extend(status.map(|status| (DECEMBER_STATUS.into(), status.into())));
        assert_fetches_november(site);
    }
}

#[test]
fn articles_without_tables_come_with_a_warning_unless_that_was_asked_for() {
    let mut site = Site::november();
    site.add_export("2026-12-01", EXPORT);
    let (fetch, _) = site.serve();
    let pinned = Desk::new().run(&format!("{fetch} --date 20261201"));
    assert_eq!(pinned.out, format!("dumps/{EXPORT}\n"));
    assert!(pinned.err.contains("warning") && pinned.err.contains("categorylinks and page_props"), "{}", pinned.err);
    let meant = Desk::new().run(&format!("{fetch} --no-sql"));
    assert_eq!(meant.out, pinned.out);
    assert!(!meant.err.contains("warning"), "{}", meant.err);
}

#[test]
fn a_mirror_may_keep_the_dated_folders_under_dumps() {
    let mut site = Site::november();
    site.files = site.files.into_iter().map(|(path, content)| (format!("/dumps{path}"), content)).collect();
    site.add_export("2026-12-01", EXPORT);
    assert_fetches_november(site);
}

#[test]
fn a_forbidden_listing_matters_only_if_nothing_else_is_found() {
    assert_fetches_november(Site { forbidden: Some(EXPORTS), ..Site::november() });
    let (fetch, _) = Site { forbidden: Some("/"), ..Site::november() }.serve();
    Desk::new().fails(&fetch, "403");
}

#[test]
fn an_export_stands_in_for_articles_that_stay_waiting() {
    let mut site = Site::november();
    site.add_dump("20261201", "waiting", "done");
    site.add_export("2026-12-01", EXPORT);
    assert_eq!(Desk::new().text(&site.serve().0), with_tables(EXPORT, "20261201"));
}

#[test]
fn unfinished_tables_are_not_passed_over() {
    let mut site = Site::november();
    site.add_dump("20261201", "done", "in-progress");
    let (fetch, _) = site.serve();
    assert!(Desk::new().text(&fetch).contains("20261101-categorylinks"));
    Desk::new().fails(&format!("{fetch} --date 20261201"), "--no-sql");
}
