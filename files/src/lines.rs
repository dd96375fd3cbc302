//! Bytes to numbered lines of text. A line that does not decode is an error, and is never patched up.

use std::io::{BufRead, BufReader, Read};
use std::{collections::VecDeque, path::Path, path::PathBuf};

use base::{At, Error, Fault, Result, Setting};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::encoding;
use crate::options::{ReadOptions, Reading};
use crate::source::{BUFFER, Source};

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
    encoding: &'static Encoding,
    is_named_encoding: bool,
    is_pipe: bool,
    number: usize,
    after_return: bool,
    /// Lines that were read ahead.
    returned: VecDeque<Line>,
}

/// The text of a file of settings, such as a user's dictionary, in whatever encoding it has.
pub fn read_text(path: impl AsRef<Path>) -> Result<String> {
    let mut lines = Lines::new(Source::open(path)?, &ReadOptions::default())?;
    let mut texts = vec![];
    while let Some(line) = lines.next()? {
        texts.push(line.text);
    }
    Ok(texts.join("\n"))
}

impl Lines {
    pub fn new(mut source: Source, options: &ReadOptions) -> Result<Self> {
        let start = source.peek()?;
        let encoding = encoding::choose(&source.name, &start, options.encoding.as_deref())?;
        // The line ends of UTF-16 are not single bytes, so it becomes UTF-8 before it is cut.
        if !encoding.is_ascii_compatible() {
            source.reader = Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(source.reader));
        }
        Ok(Self {
            reader: BufReader::with_capacity(BUFFER, source.reader),
            encoding,
            is_named_encoding: options.encoding.is_some(),
            is_pipe: source.is_pipe,
            ..Self::of(&source.name, &[])
        })
    }

    /// Lines of the file at `path` that were read already.
    pub fn of(path: &Path, lines: &[Line]) -> Self {
        Self {
            path: path.into(),
            reader: BufReader::new(Box::new(std::io::empty())),
            encoding: UTF_8,
            is_named_encoding: false,
            is_pipe: false,
            number: 0,
            after_return: false,
            returned: lines.iter().cloned().collect(),
        }
    }

    pub fn reading(&self) -> Reading {
        Reading { path: self.path.clone(), encoding: Some(self.encoding.name()), ..Reading::default() }
    }

    /// Whether the next line that is not blank can be had without waiting.
    pub fn is_ready(&self) -> bool {
        !self.is_pipe
            || self.returned.iter().any(|line| !line.is_blank())
            || self.reader.buffer().trim_ascii_start().contains(&b'\n')
    }

    /// Makes `lines` the next ones to be read.
    pub fn put_back(&mut self, lines: Vec<Line>) {
        for line in lines.into_iter().rev() {
            self.returned.push_front(line);
        }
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
        let mut text = self.decode(bytes)?;
        // In joined files, any line may start with a byte-order mark.
        if text.starts_with('\u{feff}') {
            text = text.replace('\u{feff}', "");
        }
        Ok(Some(Line { number: self.number, text }))
    }

    fn decode(&self, bytes: Vec<u8>) -> Result<String> {
        let name = self.encoding.name();
        let text = if self.encoding == UTF_8 {
            String::from_utf8(bytes).ok()
        } else if !self.encoding.is_ascii_compatible() {
            String::from_utf8(bytes).ok().filter(|text| !text.contains(char::REPLACEMENT_CHARACTER))
        } else if self.is_stray_utf8(&bytes) {
            let cause = format!("this is UTF-8, but the file is read as {name}: save it in one encoding");
            return Err(
                self.fault(if self.is_named_encoding { Fault::WrongEncoding } else { Fault::MixedEncodings }, cause)
            );
        } else {
            self.encoding.decode_without_bom_handling_and_without_replacement(&bytes).map(String::from)
        };
        text.ok_or_else(|| {
            let error = self.fault(Fault::WrongEncoding, format!("this is not valid {name} text"));
            error.advising("mend it, or name the file's encoding with", Setting::Encoding)
        })
    }

    /// A short word in GBK or Big5 may be valid UTF-8 by chance, but hardly ever gives several Chinese characters.
    fn is_stray_utf8(&self, bytes: &[u8]) -> bool {
        let Ok(text) = str::from_utf8(bytes) else { return false };
        let enough = if self.is_named_encoding { 4 } else { 2 };
        let is_chinese = text.chars().filter(|&c| text::is_han(c)).count() >= enough;
        is_chinese || (self.encoding.is_single_byte() && !self.is_named_encoding && !text.is_ascii())
    }

    /// The bytes up to the next LF, CRLF or CR.
    fn next_bytes(&mut self) -> Result<Option<Vec<u8>>> {
        let mut bytes = vec![];
        if self.after_return && self.reader.fill_buf().at(&self.path)?.starts_with(b"\n") {
            self.reader.consume(1);
        }
        loop {
            let buffer = self.reader.fill_buf().at(&self.path)?;
            if buffer.is_empty() {
                return Ok(Some(bytes).filter(|bytes| !bytes.is_empty()));
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let used = end.map_or(buffer.len(), |end| end + 1);
            bytes.extend_from_slice(&buffer[..end.unwrap_or(used)]);
            self.after_return = end.is_some_and(|end| buffer[end] == b'\r');
            self.reader.consume(used);
            if bytes.len() > MAX_LINE_BYTES {
                let cause = format!("it is longer than the limit of {} MiB", MAX_LINE_BYTES >> 20);
                return Err(self.fault(Fault::FileTooLarge, cause));
            } else if end.is_some() {
                return Ok(Some(bytes));
            }
        }
    }

    fn fault(&self, kind: Fault, cause: String) -> Error {
        Error::at_line(&self.path, self.number, cause).because(kind)
    }
}
