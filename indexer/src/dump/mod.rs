//! Reads dump files of every layout as one stream of pages, decompressed and parsed in parallel.

mod ahead;
mod bzip;
mod input;
mod label;
mod pieces;
mod set;
mod sql;
mod survey;
mod xml;

use std::path::{Path, PathBuf};

use base::{At, Error, Progress, Result, Stage};
use memchr::memmem::find;
use rayon::Scope;
use text::Language;

pub use ahead::{map_ahead, with_workers};
pub use input::{Chunks, open};
pub use label::Label;
use pieces::{Piece, Pieces};
pub use set::{check as check_set, incomplete};
pub use sql::{Fact, lacks_link_targets};
use survey::Survey;
pub use xml::Page;

use crate::wikitext::Site;

/// The most wikitext that a page may have. MediaWiki's own limit is 2 MiB.
pub const MAX_PAGE_BYTES: usize = 16 << 20;
/// Enough of the start of a file to hold `<siteinfo>`.
const HEADER_BYTES: usize = 1 << 20;

/// The pages that were passed over.
#[derive(Clone, Debug, Default, serde::Serialize)]
pub struct Skipped {
    /// How many had no revision.
    pub without_revision: u64,
    /// The titles of those above [`MAX_PAGE_BYTES`].
    pub oversized: Vec<String>,
}

impl Skipped {
    /// What the user should be told of them.
    pub fn warnings(&self) -> Vec<String> {
        let Self { without_revision, oversized } = self;
        let mut warnings = vec![];
        if *without_revision > 0 {
            warnings.push(format!("skipped {without_revision} page(s) without a revision"));
        }
        if !oversized.is_empty() {
            let limit = MAX_PAGE_BYTES >> 20;
            warnings.push(format!("skipped {} page(s) above the limit of {limit} MiB: {oversized:?}", oversized.len()));
        }
        warnings
    }
}

/// Passes each page with a revision to `add` on some thread, and the batches that this fills to
/// `take` in the order of the files. SQL dumps go to `facts`. Before any of that, `check` may refuse the files.
pub fn read<Batch: Default + Send>(
    paths: &[PathBuf],
    progress: &Progress,
    check: impl FnOnce(&[Label]) -> Result<()>,
    add: impl Fn(&mut Batch, &Site, &Page) + Sync,
    mut take: impl FnMut(Batch) -> Result<()>,
    facts: &mut dyn FnMut(&Path, Fact),
) -> Result<(Language, Skipped)> {
    let size = |path: &PathBuf| if path == Path::new("-") { Ok(0) } else { Ok(path.metadata().at(path)?.len()) };
    let stage = progress.transfer("Reading the dump", paths.iter().map(size).sum::<Result<u64>>()?)?;
    let silent = Progress::default();
    let unreported = silent.stage("", 0)?;
    let add = &add;
    with_workers(|workers| {
        // The start of every file is read first. A pipe cannot be opened again, and the first file need not be.
        let mut survey = Survey::default();
        let mut kept_open = vec![];
        for path in paths {
            let stays_open = kept_open.is_empty() || path == Path::new("-") || !path.is_file();
            let file = Opened::new(workers, path, if stays_open { &stage } else { &unreported })?;
            survey.add(path, &file.start, file.site.as_ref());
            kept_open.push(stays_open.then_some(file));
        }
        check(&survey.labels)?;
        let language = survey.finish()?;

        let mut skipped = Skipped::default();
        for (path, file) in paths.iter().zip(kept_open) {
            let Opened { start, chunks, site } = file.map_or_else(|| Opened::new(workers, path, &stage), Ok)?;
            let Some(site) = site else {
                sql::read(path, start, chunks, &mut |fact| facts(path, fact))?;
                continue;
            };
            let parse = move |piece: Result<Piece>| parse(path, &site, piece?, add);
            for parsed in map_ahead(workers, Pieces::new(path, start, chunks), parse) {
                let (batch, passed_over) = parsed?;
                skipped.without_revision += passed_over.without_revision;
                skipped.oversized.extend(passed_over.oversized);
                take(batch)?;
            }
        }
        Ok((language, skipped))
    })
}

/// A file whose start has been read.
struct Opened<'a> {
    start: Vec<u8>,
    chunks: Chunks<'a>,
    /// A SQL dump has none.
    site: Option<Site>,
}

impl<'a> Opened<'a> {
    fn new(workers: &'a Scope<'_>, path: &'a Path, stage: &'a Stage) -> Result<Self> {
        let mut chunks = input::open(workers, path, stage)?;
        let start = read_start(&mut chunks)?;
        let site = site(path, &start)?;
        Ok(Self { start, chunks, site })
    }
}

fn read_start(chunks: &mut input::Chunks) -> Result<Vec<u8>> {
    let mut start = vec![];
    while start.len() < HEADER_BYTES && find(&start, b"<page>").is_none() {
        let Some(chunk) = chunks.next() else { break };
        start.extend(chunk?);
    }
    Ok(start)
}

/// The site of an XML dump, or `None` for a SQL dump.
fn site(path: &Path, start: &[u8]) -> Result<Option<Site>> {
    let header = String::from_utf8_lossy(&start[..find(start, b"<page>").unwrap_or(start.len())]);
    let header = header.trim_start_matches('\u{feff}').trim_start();
    if header.starts_with('<') && header.contains("<mediawiki") {
        let unreadable = |cause| Error::content(path, format!("cannot read the start of the dump: {cause}"));
        xml::site(header).map(Some).map_err(unreadable)
    } else if header.contains("CREATE TABLE") {
        Ok(None)
    } else if path.to_string_lossy().contains("multistream-index") {
        Err(Error::content(path, "this is the index file of a multistream dump, which is not needed: leave it out"))
    } else {
        let what =
            if start.is_empty() { "the file is empty" } else { "it is neither MediaWiki's XML in UTF-8 nor SQL" };
        Err(Error::content(path, format!("not a Wikipedia dump: {what}")))
    }
}

fn parse<Batch: Default>(
    path: &Path,
    site: &Site,
    piece: Piece,
    add: impl Fn(&mut Batch, &Site, &Page),
) -> Result<(Batch, Skipped)> {
    let (mut batch, mut skipped) = (Batch::default(), Skipped::default());
    match piece {
        Piece::Oversized(title) => skipped.oversized.push(title),
        Piece::Pages(bytes) => {
            let xml = simdutf8::compat::from_utf8(&bytes).map_err(|fault| {
                let before =
                    String::from_utf8_lossy(&bytes[fault.valid_up_to().saturating_sub(60)..fault.valid_up_to()]);
                Error::content(path, format!("the dump is not valid UTF-8 after {before:?}"))
            })?;
            let each = |page: Page| match &page.revision {
                None => skipped.without_revision += 1,
                Some(revision) if revision.wikitext.len() > MAX_PAGE_BYTES => skipped.oversized.push(page.title.into()),
                Some(_) => add(&mut batch, site, &page),
            };
            xml::pages(xml, site, each)
                .map_err(|cause| Error::content(path, format!("the XML is malformed: {cause}")))?;
        }
    }
    Ok((batch, skipped))
}

impl Page<'_> {
    /// Scans the page. The target of a redirect that the dump states overrides the one in the text.
    pub fn scan(&self, site: &Site) -> crate::wikitext::Scanned {
        let mut scanned = crate::wikitext::scan(site, self.wikitext());
        if let Some(stated) = self.redirect.as_deref().and_then(|target| site.title(target)) {
            let section = scanned.redirect.is_some_and(|written| written.section);
            scanned.redirect = Some(crate::wikitext::Title { section, ..stated });
        }
        scanned
    }

    pub fn wikitext(&self) -> &str {
        self.revision.as_ref().map_or("", |revision| &revision.wikitext)
    }

    /// The title without the namespace's prefix.
    pub fn name(&self) -> &str {
        self.title.split_once(':').filter(|_| self.namespace != 0).map_or(&self.title, |(_, name)| name)
    }
}
