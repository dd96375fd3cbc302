//! HTTP with retries, resumption and checksums, over one connection at a time.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::{fmt::Display, path::Path, path::PathBuf, time::Duration};

use base::At;
use sha2::Digest;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body, http::Response};

use base::{Error, Progress, Result};

const USER_AGENT: &str =
    concat!("wikirel/", env!("CARGO_PKG_VERSION"), " (downloads a dump to build a local relatedness index)");
/// How often in a row a request may fail without bringing anything new.
const ATTEMPTS: u32 = 5;
const LONGEST_PAUSE: Duration = Duration::from_secs(300);
/// A transfer is taken up anew after this long, which is how a silent connection ends.
const TRANSFER_TIME: Duration = Duration::from_secs(300);

/// A file on the site.
pub struct Published {
    pub name: String,
    /// Relative to the site.
    pub path: String,
    pub size: Option<u64>,
    /// SHA-1 or SHA-256, in hexadecimal.
    pub digest: String,
}

/// A failure that is worth another try, perhaps after a pause that the server asked for.
struct Setback(String, Option<Duration>);

fn setback(cause: impl Display) -> Setback {
    Setback(cause.to_string(), None)
}

pub struct Client<'a> {
    agent: Agent,
    site: &'a str,
    progress: &'a Progress,
}

impl<'a> Client<'a> {
    pub fn new(site: &'a str, progress: &'a Progress) -> Self {
        let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build();
        let patience = Some(Duration::from_secs(60));
        let config = Agent::config_builder().user_agent(USER_AGENT).http_status_as_error(false).tls_config(tls);
        let agent = config.timeout_connect(patience).timeout_recv_response(patience).build().into();
        Self { agent, site: site.trim_end_matches('/'), progress }
    }

    fn url(&self, path: &str) -> String {
        format!("{}/{}", self.site, path.trim_start_matches('/'))
    }

    pub fn fault(&self, path: &str, cause: impl Display) -> Error {
        Error::Download { url: self.url(path), cause: cause.to_string(), remedy: None }
    }

    fn get(&self, path: &str, from: u64, time: Duration) -> Result<Response<Body>, Setback> {
        let request = self.agent.get(self.url(path)).config().timeout_recv_body(Some(time)).build();
        let response = if from > 0 { request.header("Range", format!("bytes={from}-")) } else { request }
            .call()
            .map_err(setback)?;
        match response.status().as_u16() {
            408 | 429 | 500.. => {
                let pause = header(&response, "Retry-After").parse().ok().map(Duration::from_secs);
                Err(Setback(format!("the server answers {}", response.status()), pause))
            }
            _ => Ok(response),
        }
    }

    /// Waits before the next try, or gives up.
    fn pause(&self, path: &str, failures: u32, Setback(cause, asked): Setback) -> Result<()> {
        if failures >= ATTEMPTS {
            return Err(
                self.fault(path, format!("{cause}; gave up after {ATTEMPTS} tries. Run the command again to resume"))
            );
        }
        let pause = asked.unwrap_or(Duration::from_millis(100) * 3u32.pow(failures)).min(LONGEST_PAUSE);
        self.progress.stage(&format!("Trying again in {pause:?}: {cause}"), 0)?;
        std::thread::sleep(pause);
        Ok(())
    }

    /// A small text file; `None` if the site does not have it.
    pub fn text(&self, path: &str) -> Result<Option<String>> {
        let mut failures = 0;
        loop {
            let failure = match self.get(path, 0, TRANSFER_TIME) {
                Ok(response) if response.status() == 404 => return Ok(None),
                Ok(response) if response.status() != 200 => {
                    return Err(self.fault(path, format!("the server answers {}", response.status())));
                }
                Ok(response) => match response.into_body().read_to_string() {
                    Ok(text) => return Ok(Some(text)),
                    Err(cause) => setback(cause),
                },
                Err(failure) => failure,
            };
            failures += 1;
            self.pause(path, failures, failure)?;
        }
    }

    /// Brings `file` into the folder `out`, unless it is there already.
    pub fn download(&self, file: &Published, out: &Path) -> Result<PathBuf> {
        if Path::new(&file.name).file_name() != Some(file.name.as_ref()) {
            return Err(self.fault(&file.path, format!("the site lists {:?}, which is no plain file name", file.name)));
        }
        let (path, partial) = (out.join(&file.name), out.join(format!("{}.part", file.name)));
        if path.exists() && self.is_intact(file, &path)? {
            return Ok(path);
        }
        let mut part = File::options().create(true).append(true).open(&partial).at(&partial)?;
        part.try_lock().map_err(|_| Error::content(&partial, "another download is writing this file"))?;
        // What an earlier run left may be the fault, so that gets one fresh start.
        for _ in 0..1 + usize::from(part.metadata().at(&partial)?.len() > 0) {
            self.complete(file, &mut part, &partial)?;
            if self.is_intact(file, &partial)? {
                return fs::rename(&partial, &path).at(&path).map(|()| path);
            }
            part.set_len(0).at(&partial)?;
        }
        fs::remove_file(&partial).at(&partial)?;
        Err(self.fault(
            &file.path,
            "the download does not match its published checksum, and was deleted: try again, or another --mirror",
        ))
    }

    fn complete(&self, file: &Published, part: &mut File, partial: &Path) -> Result<()> {
        let (mut failures, mut furthest, mut time) = (0, 0, TRANSFER_TIME);
        loop {
            let have = part.metadata().at(partial)?.len();
            if file.size.is_some_and(|size| have >= size) {
                return Ok(());
            }
            let failure = match self.get(&file.path, have, time) {
                Ok(response) if response.status() == 416 => return Ok(()),
                Ok(response) if !response.status().is_success() => {
                    return Err(self.fault(&file.path, format!("the server answers {}", response.status())));
                }
                Ok(response) => {
                    let resumed = response.status() == 206
                        && header(&response, "Content-Range").starts_with(&format!("bytes {have}-"));
                    if !resumed && have > 0 {
                        // This server ignores ranges, so the file must come in one piece.
                        part.set_len(0).at(partial)?;
                        time *= 12;
                    }
                    match self.copy(file, response.into_body(), part, partial)? {
                        Some(failure) => failure,
                        None => return Ok(()),
                    }
                }
                Err(failure) => failure,
            };
            let reached = part.metadata().at(partial)?.len();
            (failures, furthest) = if reached > furthest { (0, reached) } else { (failures + 1, furthest) };
            self.pause(&file.path, failures, failure)?;
        }
    }

    /// Appends a response to the partial file, and returns what broke it off.
    fn copy(&self, file: &Published, body: Body, part: &mut File, partial: &Path) -> Result<Option<Setback>> {
        let (name, mut have) = (format!("Downloading {}", file.name), part.metadata().at(partial)?.len());
        let size = file.size.or(body.content_length().map(|rest| have + rest));
        let stage = self.progress.transfer(&name, size.unwrap_or(have).saturating_sub(have))?;
        let (mut body, mut buffer) =
            (body.into_reader().take(size.map_or(u64::MAX, |size| size.saturating_sub(have))), vec![0; 1 << 18]);
        loop {
            match body.read(&mut buffer) {
                Ok(0) => {
                    return Ok(size.is_some_and(|size| have < size).then(|| setback("the connection closed early")));
                }
                Ok(bytes) => {
                    part.write_all(&buffer[..bytes]).at(partial)?;
                    have += bytes as u64;
                    stage.advance(bytes)?;
                }
                Err(cause) => return Ok(Some(setback(cause))),
            }
        }
    }

    fn is_intact(&self, file: &Published, path: &Path) -> Result<bool> {
        self.progress.stage(&format!("Checking {}", file.name), 0)?;
        let digest = if file.digest.len() == 40 { digest::<sha1::Sha1>(path) } else { digest::<sha2::Sha256>(path) };
        Ok(digest.at(path)?.eq_ignore_ascii_case(&file.digest))
    }
}

fn header<'a>(response: &'a Response<Body>, name: &str) -> &'a str {
    response.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

fn digest<Hash: Digest>(path: &Path) -> std::io::Result<String> {
    let (mut file, mut hash, mut buffer) = (File::open(path)?, Hash::new(), vec![0; 1 << 18]);
    loop {
        match file.read(&mut buffer)? {
            0 => return Ok(hex::encode(hash.finalize())),
            bytes => hash.update(&buffer[..bytes]),
        }
    }
}
