//! Brings one file, resuming where an earlier try ended, and checks its checksum.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use base::{At, Error, Result, Setting};
use ureq::Body;
use ureq::http::{Response, StatusCode};

use crate::checksum::Checksum;
use crate::client::{Client, Setback, TRANSFER_TIME, header};

const BUFFER_BYTES: usize = 1 << 18;
/// From a server that ignores ranges a file must come in one piece, so each new start gets this many times as long.
const RESTART_PATIENCE: u32 = 12;
const LONGEST_TRANSFER: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// A file on the site.
pub struct Published {
    pub name: String,
    /// Relative to the site.
    pub path: String,
    pub size: Option<u64>,
    pub checksum: Checksum,
}

/// Brings `file` into the folder `out`, unless it is there already.
pub fn download(client: &Client, file: &Published, out: &Path) -> Result<PathBuf> {
    if Path::new(&file.name).file_name() != Some(file.name.as_ref()) {
        return Err(client.fault(&file.path, format!("the site lists {:?}, which is no plain file name", file.name)));
    }
    download_as(client, file, out.join(&file.name))
}

/// Brings `file` to `path`, unless it is there already.
pub fn download_as(client: &Client, file: &Published, path: PathBuf) -> Result<PathBuf> {
    if path.exists() && is_intact(client, file, &path)? {
        return Ok(path);
    }

    let mut transfer = Transfer::open(client, file, &path)?;
    // What an earlier run left may be the fault, so that gets one fresh start.
    let tries = if transfer.length()? > 0 { 2 } else { 1 };
    for _ in 0..tries {
        transfer.complete()?;
        if is_intact(client, file, &transfer.part_path)? {
            fs::rename(&transfer.part_path, &path).at(&path)?;
            return Ok(path);
        }
        transfer.clear()?;
    }
    fs::remove_file(&transfer.part_path).at(&transfer.part_path)?;
    let fault = client.fault(&file.path, "the download does not match its published checksum, and was deleted");
    Err(fault.advising("try again, or another", Setting::Mirror))
}

/// A download into a file whose name ends in `.part`.
struct Transfer<'a> {
    client: &'a Client<'a>,
    file: &'a Published,
    part: File,
    part_path: PathBuf,
    /// How long the body of one response may take.
    time: Duration,
}

enum Outcome {
    Complete,
    Interrupted(Setback),
}

impl<'a> Transfer<'a> {
    fn open(client: &'a Client, file: &'a Published, path: &Path) -> Result<Self> {
        let mut part_name = path.as_os_str().to_owned();
        part_name.push(".part");
        let part_path = PathBuf::from(part_name);
        let part = File::options().create(true).append(true).open(&part_path).at(&part_path)?;
        part.try_lock().map_err(|_| Error::content(&part_path, "another download is writing this file"))?;
        Ok(Self { client, file, part, part_path, time: TRANSFER_TIME })
    }

    fn length(&self) -> Result<u64> {
        Ok(self.part.metadata().at(&self.part_path)?.len())
    }

    fn clear(&mut self) -> Result<()> {
        self.part.set_len(0).at(&self.part_path)
    }

    /// Asks for the rest of the file until it is all there, or until the tries stop bringing more.
    fn complete(&mut self) -> Result<()> {
        let mut failures = 0;
        let mut furthest = 0;
        while let Outcome::Interrupted(setback) = self.request_rest()? {
            let reached = self.length()?;
            if reached > furthest {
                furthest = reached;
                failures = 0;
            } else {
                failures += 1;
            }
            self.client.pause(&self.file.path, failures, setback)?;
        }
        Ok(())
    }

    fn request_rest(&mut self) -> Result<Outcome> {
        let start = self.length()?;
        if self.file.size.is_some_and(|size| start >= size) {
            return Ok(Outcome::Complete);
        }
        let response = match self.client.get(&self.file.path, start, self.time) {
            Ok(response) => response,
            Err(setback) => return Ok(Outcome::Interrupted(setback)),
        };
        if response.status() == StatusCode::RANGE_NOT_SATISFIABLE {
            return Ok(Outcome::Complete);
        }
        if !response.status().is_success() {
            return Err(self.client.refusal(&self.file.path, response.status()));
        }
        if start > 0 && !resumes_at(&response, start) {
            self.clear()?;
            self.time = LONGEST_TRANSFER.min(self.time * RESTART_PATIENCE);
        }
        self.append(response.into_body())
    }

    fn append(&mut self, body: Body) -> Result<Outcome> {
        let start = self.length()?;
        let expected = self.file.size.map(|size| size.saturating_sub(start)).or(body.content_length());
        let label = format!("Downloading {}", self.file.name);
        let stage = self.client.progress.transfer(&label, expected.unwrap_or(0))?;
        let mut body = body.into_reader().take(expected.unwrap_or(u64::MAX));
        let mut buffer = vec![0; BUFFER_BYTES];
        loop {
            let bytes = match body.read(&mut buffer) {
                Ok(0) => break,
                Ok(bytes) => bytes,
                Err(cause) => return Ok(Outcome::Interrupted(Setback::new(cause))),
            };
            self.part.write_all(&buffer[..bytes]).at(&self.part_path)?;
            stage.advance(bytes)?;
        }
        if expected.is_some() && body.limit() > 0 {
            return Ok(Outcome::Interrupted(Setback::new("the connection closed early")));
        }
        Ok(Outcome::Complete)
    }
}

fn resumes_at(response: &Response<Body>, start: u64) -> bool {
    response.status() == StatusCode::PARTIAL_CONTENT
        && header(response, "Content-Range").starts_with(&format!("bytes {start}-"))
}

fn is_intact(client: &Client, file: &Published, path: &Path) -> Result<bool> {
    client.progress.stage(&format!("Checking {}", file.name), 0)?;
    file.checksum.matches(path).at(path)
}
