//! Cuts a stream of XML after whole pages, so that the pieces can be parsed in parallel.
//! Text in XML has its `<` escaped, so a search for a tag finds only tags.

use std::path::Path;

use base::{Error, Result};
use memchr::memmem::{find, rfind};

use super::input::Chunks;

/// The most XML that is held while waiting for the end of a page.
const MAX_PENDING: usize = 4 * super::MAX_PAGE_BYTES;
const END: &[u8] = b"</page>";

pub enum Piece {
    /// Whole pages, and whatever stands between them.
    Pages(Vec<u8>),
    /// The title of a page that was too large to hold.
    Oversized(String),
}

pub struct Pieces<'a> {
    path: &'a Path,
    chunks: Chunks<'a>,
    pending: Vec<u8>,
    /// How much of `pending` is known to hold no end of a page.
    searched: usize,
    ended: bool,
}

impl<'a> Pieces<'a> {
    /// `start` is what was already read from `chunks`.
    pub fn new(path: &'a Path, start: Vec<u8>, chunks: Chunks<'a>) -> Self {
        Self { path, chunks, pending: start, searched: 0, ended: false }
    }

    fn next_piece(&mut self) -> Result<Option<Piece>> {
        loop {
            if let Some(at) = rfind(&self.pending[self.searched..], END) {
                let rest = self.pending.split_off(std::mem::take(&mut self.searched) + at + END.len());
                return Ok(Some(Piece::Pages(std::mem::replace(&mut self.pending, rest))));
            }
            if self.pending.len() > MAX_PENDING {
                self.drop_old_revisions();
                if self.pending.len() > MAX_PENDING / 2 {
                    return self.skip_page().map(Some);
                }
            }
            self.searched = self.pending.len().saturating_sub(END.len());
            if !self.read_more()? {
                let complete = self.pending.trim_ascii_end().ends_with(b"</mediawiki>")
                    && find(&self.pending, b"<page>").is_none();
                return if complete { Ok(None) } else { Err(self.truncated()) };
            }
        }
    }

    fn read_more(&mut self) -> Result<bool> {
        Ok(self.chunks.next().transpose()?.map(|chunk| self.pending.extend(chunk)).is_some())
    }

    /// A page's history is in the order of time, and only the latest revision counts.
    fn drop_old_revisions(&mut self) {
        let latest = rfind(&self.pending, b"</revision>").and_then(|end| rfind(&self.pending[..end], b"<revision>"));
        if let (Some(first), Some(latest)) = (find(&self.pending, b"<revision>"), latest) {
            self.pending.drain(first..latest);
        }
    }

    fn skip_page(&mut self) -> Result<Piece> {
        let title = find(&self.pending, b"<title>").zip(find(&self.pending, b"</title>"));
        let title = title.and_then(|(start, end)| self.pending.get(start + "<title>".len()..end));
        let title =
            title.ok_or_else(|| Error::content(self.path, "the XML goes on without a page: it is not a dump"))?;
        let title = html_escape::decode_html_entities(&String::from_utf8_lossy(title)).into_owned();
        loop {
            if let Some(at) = find(&self.pending, END) {
                self.pending.drain(..at + END.len());
                self.searched = 0;
                return Ok(Piece::Oversized(title));
            }
            self.pending.drain(..self.pending.len().saturating_sub(END.len()));
            if !self.read_more()? {
                return Err(self.truncated());
            }
        }
    }

    fn truncated(&self) -> Error {
        Error::content(self.path, "the dump is truncated: it ends before </mediawiki>. Download it again")
    }
}

impl Iterator for Pieces<'_> {
    type Item = Result<Piece>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        let piece = self.next_piece().transpose();
        self.ended = !matches!(piece, Some(Ok(_)));
        piece
    }
}
