//! Reads word2vec's text and binary formats and GloVe's, plain or compressed. A key may hold spaces.

use std::{ops::RangeInclusive, path::Path};

use base::{Error, Result, Stage};

use crate::dump::{self, Chunks};

const MAX_DIMENSIONS: usize = 4096;
const MAX_LINE_BYTES: usize = 1 << 20;
const MAX_KEY_BYTES: usize = 4096;
/// The sizes of the values in real vectors, zero aside. Text that is read as a float mostly falls outside.
const USUAL_MAGNITUDES: RangeInclusive<f32> = 1e-15..=1e4;

/// Calls `each` with every key and its vector, and returns the number of dimensions.
pub fn read(path: &Path, stage: &Stage, mut each: impl FnMut(&str, &[f32])) -> Result<usize> {
    dump::with_workers(|workers| {
        let mut input = Lookahead { chunks: dump::open(workers, path, stage)?, buffer: vec![], position: 0 };
        let Some(layout) = Layout::detect(input.peek(MAX_LINE_BYTES)?) else {
            let rule = format!("the first line must hold their number and their length, up to {MAX_DIMENSIONS}");
            return Err(Error::content(path, format!("not word2vec vectors: {rule}")));
        };
        input.position += layout.header_bytes;
        let dimensions = layout.dimensions;

        let mut count = 0;
        while input.skip_blank_lines()? {
            count += 1;
            let bytes = input.peek(MAX_LINE_BYTES)?;
            let entry = if layout.is_binary { binary_entry(bytes, dimensions) } else { text_entry(bytes, dimensions) };
            let Some(entry) = entry.filter(|entry| entry.vector.iter().all(|value| value.is_finite())) else {
                let fault = format!("vector {count} is not a word and {dimensions} finite numbers");
                return Err(Error::content(path, format!("{fault}: the file is truncated or damaged")));
            };
            each(&entry.key, &entry.vector);
            input.position += entry.bytes;
        }
        match layout.count {
            Some(announced) if announced != count => {
                Err(Error::content(path, format!("its first line announces {announced} vectors, but it holds {count}")))
            }
            _ => Ok(dimensions),
        }
    })
}

struct Lookahead<'a> {
    chunks: Chunks<'a>,
    buffer: Vec<u8>,
    position: usize,
}

impl Lookahead<'_> {
    /// The next `wanted` bytes, or all that are left.
    fn peek(&mut self, wanted: usize) -> Result<&[u8]> {
        while self.buffer.len() - self.position < wanted {
            let Some(chunk) = self.chunks.next() else { break };
            self.buffer.drain(..self.position);
            self.position = 0;
            self.buffer.extend(chunk?);
        }
        let rest = &self.buffer[self.position..];
        Ok(&rest[..wanted.min(rest.len())])
    }

    /// Returns whether anything follows.
    fn skip_blank_lines(&mut self) -> Result<bool> {
        loop {
            let line = first_line(self.peek(MAX_KEY_BYTES)?);
            if line.is_empty() {
                return Ok(false);
            }
            if !line.trim_ascii().is_empty() {
                return Ok(true);
            }
            self.position += line.len();
        }
    }
}

struct Layout {
    /// How many vectors the first line announces. GloVe's files have no such line.
    count: Option<usize>,
    dimensions: usize,
    header_bytes: usize,
    is_binary: bool,
}

impl Layout {
    fn detect(start: &[u8]) -> Option<Self> {
        let first = first_line(start);
        let text = String::from_utf8_lossy(first);
        let fields: Vec<&str> = text.trim_start_matches('\u{feff}').split_ascii_whitespace().collect();
        let layout = if let [count, dimensions] = fields[..]
            && let (Ok(count), Ok(dimensions)) = (count.parse(), dimensions.parse())
        {
            let is_binary = !is_text(start[first.len()..].trim_ascii_start(), dimensions);
            Self { count: Some(count), dimensions, header_bytes: first.len(), is_binary }
        } else {
            let numbers = fields.iter().skip(1).rev().take_while(|field| field.parse::<f32>().is_ok());
            Self { count: None, dimensions: numbers.count(), header_bytes: 0, is_binary: false }
        };
        (1..=MAX_DIMENSIONS).contains(&layout.dimensions).then_some(layout)
    }
}

/// Whether the first entry is a line of text. One with too few numbers still is, so that the error can say so.
fn is_text(entries: &[u8], dimensions: usize) -> bool {
    let Ok(line) = str::from_utf8(first_line(entries)) else { return false };
    let numbers = line.split_ascii_whitespace().skip(1).filter(|field| field.parse::<f32>().is_ok());
    // A binary vector may start with a digit and a line break by chance, but hardly with two numbers.
    !line.contains('\0') && numbers.count() >= dimensions.min(2)
}

/// The first line with its line break.
fn first_line(bytes: &[u8]) -> &[u8] {
    memchr::memchr(b'\n', bytes).map_or(bytes, |end| &bytes[..=end])
}

struct Entry {
    key: String,
    vector: Vec<f32>,
    /// Its length in the file.
    bytes: usize,
}

fn text_entry(bytes: &[u8], dimensions: usize) -> Option<Entry> {
    let line = first_line(bytes);
    let text = String::from_utf8_lossy(line.trim_ascii_end());
    let mut fields = text.rsplitn(dimensions + 1, [' ', '\t']);
    let numbers = fields.by_ref().take(dimensions).map(|field| field.parse().ok());
    let mut vector: Vec<f32> = numbers.collect::<Option<_>>()?;
    vector.reverse();
    let key = fields.next()?.trim_start_matches('\u{feff}').to_owned();
    Some(Entry { key, vector, bytes: line.len() })
}

/// The format ends a key with a space, and gensim writes keys with spaces all the same. So each space is tried
/// as the end, and judged by whether usual numbers and then another key follow it.
fn binary_entry(bytes: &[u8], dimensions: usize) -> Option<Entry> {
    let mut best = None;
    let mut best_evidence = None;
    for (earlier_spaces, end) in memchr::memchr_iter(b' ', key_window(bytes)).enumerate() {
        let key = &bytes[..end];
        if earlier_spaces > 0 && (has_controls(key) || str::from_utf8(key).is_err()) {
            break;
        }
        let Some((values, rest)) = bytes[end + 1..].split_at_checked(dimensions * size_of::<f32>()) else { break };
        let (values, _) = values.as_chunks();
        let vector: Vec<f32> = values.iter().copied().map(f32::from_le_bytes).collect();
        let is_usual = vector.iter().all(|value| *value == 0.0 || USUAL_MAGNITUDES.contains(&value.abs()));
        let leads_on = is_boundary(rest);
        let entry = Entry { key: String::from_utf8_lossy(key).into_owned(), vector, bytes: bytes.len() - rest.len() };
        if is_usual && leads_on {
            return Some(entry);
        }
        let evidence = Some((is_usual, leads_on));
        if evidence > best_evidence {
            best_evidence = evidence;
            best = Some(entry);
        }
    }
    best
}

/// Whether `rest` is the end of the file, or starts with a key. Some writers put a line break before that.
fn is_boundary(rest: &[u8]) -> bool {
    let rest = key_window(rest.strip_prefix(b"\n").unwrap_or(rest));
    let Some(end) = memchr::memchr(b' ', rest) else { return rest.is_empty() };
    let word = &rest[..end];
    !has_controls(word) && str::from_utf8(word).is_ok()
}

fn key_window(bytes: &[u8]) -> &[u8] {
    &bytes[..MAX_KEY_BYTES.min(bytes.len())]
}

fn has_controls(bytes: &[u8]) -> bool {
    bytes.iter().any(u8::is_ascii_control)
}
