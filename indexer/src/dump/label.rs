//! What the name and the first bytes of a dump file say about it.

use std::{ops::RangeInclusive, path::Path, sync::LazyLock};

use jiff::civil::Date;
use regex::Regex;

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

static NAMED_WIKI: LazyLock<Regex> = LazyLock::new(|| pattern(r"^([a-z0-9_]+wik[a-z]+)-"));
static NAMED_DATE: LazyLock<Regex> = LazyLock::new(|| pattern(r"wik[a-z]+-([0-9]{4}-?[0-9]{2}-?[0-9]{2})[-.]"));
static PART_NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:articles|multistream|meta-current|meta-history)([0-9]+)\.xml"));
static PAGE_RANGE: LazyLock<Regex> = LazyLock::new(|| pattern(r"-p([0-9]+)p([0-9]+)(?:\.|$)"));
static WHOLE: LazyLock<Regex> = LazyLock::new(|| pattern(r"-pages-(articles|articles-multistream|meta-current)\.xml"));

static XML_WIKI: LazyLock<Regex> = LazyLock::new(|| pattern(r"<dbname>[ \t\r\n]*([^< \t\r\n]+)"));
static FIRST_PAGE: LazyLock<Regex> = LazyLock::new(|| pattern(r"<id>([0-9]+)</id>"));
/// A private copy may be in a database of any name, which says nothing. Wikimedia's replicas add `_p`.
static SQL_WIKI: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?m)^-- .*Database: ([a-z0-9_]+wik[a-z]+)(?:_p)?[ \r]*$"));

/// All that is known of a file before it is read.
pub struct Label<'a> {
    pub path: &'a Path,
    pub is_xml: bool,
    /// The wiki that the header states.
    pub stated_wiki: Option<String>,
    /// The wiki that the file's name starts with.
    pub named_wiki: Option<String>,
    /// Only names have a date.
    pub date: Option<Date>,
    /// Whether the name is that of a dump in one file.
    pub is_whole: bool,
    /// The 4 of `articles4.xml-p1p2.bz2`. Several files may share it.
    pub part_number: Option<u64>,
    /// The page ids that the name promises.
    pub page_range: Option<RangeInclusive<u64>>,
    /// The id of the first page of an XML dump.
    pub first_page: Option<u64>,
}

impl<'a> Label<'a> {
    /// `start` is the decompressed start of the file.
    pub fn new(path: &'a Path, start: &[u8], is_xml: bool) -> Self {
        let name = crate::file_name(path);
        let start = String::from_utf8_lossy(start);
        let body_mark = if is_xml { "<page>" } else { "CREATE TABLE" };
        let (header, body) = start.split_once(body_mark).unwrap_or((&start, ""));
        let stated_wiki = if is_xml { &XML_WIKI } else { &SQL_WIKI };
        Self {
            path,
            is_xml,
            stated_wiki: captured(stated_wiki, header),
            named_wiki: captured(&NAMED_WIKI, &name),
            date: captured(&NAMED_DATE, &name),
            is_whole: WHOLE.is_match(&name) && !PAGE_RANGE.is_match(&name),
            part_number: captured(&PART_NUMBER, &name),
            page_range: page_range(&name),
            first_page: if is_xml { captured(&FIRST_PAGE, body) } else { None },
        }
    }

    /// The best guess at the wiki: a file can be renamed, but its header stays.
    pub fn wiki(&self) -> Option<&str> {
        self.stated_wiki.as_deref().or(self.named_wiki.as_deref())
    }
}

/// The value of the first group of `pattern`.
fn captured<T: std::str::FromStr>(pattern: &Regex, text: &str) -> Option<T> {
    pattern.captures(text)?[1].parse().ok()
}

fn page_range(name: &str) -> Option<RangeInclusive<u64>> {
    let (_, [first, last]) = PAGE_RANGE.captures(name)?.extract();
    Some(first.parse().ok()?..=last.parse().ok()?)
}
