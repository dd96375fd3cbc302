//! Bytes to numbered lines of text: the one place where encodings are decoded.

use std::io::{BufRead, BufReader, Read};
use std::{collections::VecDeque, path::Path, path::PathBuf};

use base::At;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, UTF_8, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{ReadOptions, Source, at_line, source::BUFFER};
use base::{Error, Result};

/// The longest line, and the longest row of a table.
pub const MAX_LINE_BYTES: usize = 16 << 20;

#[derive(Clone)]
pub struct Line {
    pub number: usize,
    pub text: String,
}

impl Line {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }
}

pub struct Lines {
    pub path: PathBuf,
    reader: BufReader<Box<dyn Read + Send>>,
    is_pipe: bool,
    number: usize,
    after_return: bool,
    /// Lines that were read ahead.
    returned: VecDeque<Line>,
}

/// The lines of a text file as they are.
pub fn read_lines(source: Source, options: &ReadOptions) -> Result<Vec<String>> {
    let mut lines = Lines::new(source, options)?;
    std::iter::from_fn(|| lines.next().transpose()).map(|line| Ok(line?.text)).collect()
}

/// The text of a file of settings, such as a user's dictionary, in whatever encoding it has.
pub fn read_text(path: impl AsRef<Path>) -> Result<String> {
    read_lines(Source::open(path)?, &ReadOptions::default()).map(|lines| lines.join("\n"))
}

fn encoding(start: &[u8], options: &ReadOptions) -> Result<&'static Encoding> {
    if let Some(name) = &options.encoding {
        let unknown = || Error::Invalid(format!("unknown encoding {name:?}: try utf-8, gb18030, big5 or utf-16le"));
        // Python's names, which the web's standard lacks.
        let label = name.to_lowercase().replace("-sig", "").replace("cp936", "gbk").replace("cp950", "big5");
        return Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(unknown);
    }
    // UTF-8 with a few broken bytes must be refused by line, not read as something else.
    let broken: usize = start.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    let beyond_ascii = start.iter().filter(|byte| !byte.is_ascii()).count();
    if broken * 10 <= beyond_ascii {
        return Ok(UTF_8);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(start, false);
    // A few Chinese words can look like Korean or Russian, which a Chinese domain rules out. But that misreads these two.
    let guesses = [None, Some(&b"cn"[..])].map(|domain| detector.guess(domain, Utf8Detection::Deny));
    let is_western = guesses[0] == WINDOWS_1252 && beyond_ascii * 6 < start.len();
    Ok(if is_western || guesses[0] == BIG5 { guesses[0] } else { guesses[1] })
}

impl Lines {
    pub fn new(mut source: Source, options: &ReadOptions) -> Result<Self> {
        let encoding = Some(encoding(&source.peek()?, options)?).filter(|&encoding| encoding != UTF_8);
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.encoding(encoding).bom_override(true).utf8_passthru(true).strip_bom(true);
        let reader = BufReader::with_capacity(BUFFER, Box::new(decoder.build(source.reader)) as _);
        Ok(Self { path: source.name, reader, is_pipe: source.is_pipe, ..Self::of(vec![]) })
    }

    /// Lines that were read already.
    pub fn of(lines: Vec<Line>) -> Self {
        Self {
            path: PathBuf::new(),
            reader: BufReader::new(Box::new(std::io::empty())),
            is_pipe: false,
            number: 0,
            after_return: false,
            returned: lines.into(),
        }
    }

    /// Whether the next line that is not blank can be had without waiting.
    pub fn is_ready(&self) -> bool {
        !self.is_pipe
            || self.returned.iter().any(|line| !line.is_blank())
            || self.reader.buffer().trim_ascii_start().contains(&b'\n')
    }

    /// Makes `lines` the next ones to be read.
    pub fn put_back(&mut self, lines: Vec<Line>) {
        lines.into_iter().rev().for_each(|line| self.returned.push_front(line));
    }

    /// The next line that is not blank.
    pub fn next_filled(&mut self) -> Result<Option<Line>> {
        loop {
            match self.next()? {
                Some(line) if line.is_blank() => {}
                found => return Ok(found),
            }
        }
    }

    pub fn next(&mut self) -> Result<Option<Line>> {
        if let Some(line) = self.returned.pop_front() {
            return Ok(Some(line));
        }
        self.number += 1;
        let Some(bytes) = self.next_bytes()? else { return Ok(None) };
        // Text that is not UTF-16 may have a stray NUL, but not in every other byte.
        let is_text = memchr::memchr_iter(0, &bytes).count() * 8 <= bytes.len() || bytes.iter().all(|&byte| byte == 0);
        let text = String::from_utf8(bytes).ok().filter(|_| is_text).ok_or_else(|| {
            self.fault("this is not valid UTF-8 text: mend it, or name the file's encoding with --encoding")
        })?;
        // Joined files have a byte-order mark at the start of a line.
        let text = if text.starts_with('\u{feff}') { text.replace('\u{feff}', "") } else { text };
        Ok(Some(Line { number: self.number, text }))
    }

    /// The bytes up to the next LF, CRLF or CR.
    fn next_bytes(&mut self) -> Result<Option<Vec<u8>>> {
        let mut bytes = vec![];
        loop {
            let buffer = self.reader.fill_buf().at(&self.path)?;
            if std::mem::take(&mut self.after_return) && buffer.starts_with(b"\n") {
                self.reader.consume(1);
                continue;
            } else if buffer.is_empty() {
                return Ok(Some(bytes).filter(|bytes| !bytes.is_empty()));
            }
            let (end, length) = (memchr::memchr2(b'\n', b'\r', buffer), buffer.len());
            bytes.extend_from_slice(&buffer[..end.unwrap_or(length)]);
            self.after_return = end.is_some_and(|end| buffer[end] == b'\r');
            self.reader.consume(end.map_or(length, |end| end + 1));
            if bytes.len() > MAX_LINE_BYTES {
                return Err(self.fault(&format!("it is longer than the limit of {} MiB", MAX_LINE_BYTES >> 20)));
            } else if end.is_some() {
                return Ok(Some(bytes));
            }
        }
    }

    fn fault(&self, cause: &str) -> Error {
        at_line(&self.path, self.number, cause)
    }
}
