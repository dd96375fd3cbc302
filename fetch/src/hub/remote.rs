//! Asks the hub, or a mirror of it, about the files of one model.

use std::fmt::Display;
use std::path::PathBuf;

use base::{Error, Progress, Result};
use ureq::Body;
use ureq::http::{Response, StatusCode};

use super::files::CONFIG;
use super::names::is_plain;
use super::settings::Settings;
use crate::checksum::Checksum;
use crate::client::{Client, header, web_address, without_credentials};
use crate::download::{Published, download_as};

/// Fewer than a transfer gets, because a hub that is out of reach should be reported within seconds.
const ATTEMPTS: u32 = 3;
const MOST_REDIRECTS: usize = 10;
const MIRROR_ADVICE: &str = "HF_ENDPOINT names a mirror to use instead";
const UNKNOWN: &str = "the hub does not know it. Check the name; a private model needs HF_TOKEN";
const GATED: &str = "it is gated. Accept its terms on the hub, and set HF_TOKEN to a token of that account";

/// What the hub says of a file. The commit and the ETag are safe as file names.
#[derive(Default)]
pub struct Entry {
    pub commit: String,
    pub etag: String,
    size: Option<u64>,
    /// The last address on the hub's own host. Only that host is sent the token.
    path: String,
}

impl Entry {
    /// Takes what one answer in a chain of redirects tells. A redirect's own ETag and length are not the file's.
    fn note(&mut self, response: &Response<Body>) {
        let value = |name: &str| Some(header(response, name)).filter(|value| !value.is_empty());
        let own_value = |name: &str| value(name).filter(|_| response.status().is_success());
        if let Some(commit) = value("x-repo-commit") {
            self.commit = commit.into();
        }
        let first_etag = own_value("etag").filter(|_| self.etag.is_empty());
        if let Some(etag) = value("x-linked-etag").or(first_etag) {
            self.etag = etag.trim_start_matches("W/").trim_matches('"').into();
        }
        let size = value("x-linked-size").or(own_value("content-length"));
        self.size = self.size.or(size.and_then(|size| size.parse().ok()));
    }
}

pub struct Remote<'a> {
    /// Its site is the endpoint without a path, which is what relative redirects start from.
    client: Client<'a>,
    origin: &'a str,
    /// The path of the endpoint, which some mirrors have.
    prefix: &'a str,
    name: &'a str,
}

impl<'a> Remote<'a> {
    pub fn new(settings: &'a Settings, name: &'a str, progress: &'a Progress) -> Result<Self> {
        let endpoint = settings.endpoint.trim_end_matches('/');
        let Some(url) = web_address(endpoint) else {
            let cause = "HF_ENDPOINT is not an http or https address".into();
            return Err(about(name, Error::Download { url: without_credentials(endpoint), cause, remedy: None }));
        };
        let origin = endpoint.strip_suffix(url.path()).unwrap_or(endpoint);
        let client = Client::new(origin, None, progress).map_err(|error| about(name, error))?;
        let client = client.with_token(settings.token.as_deref());
        Ok(Self { client, origin, prefix: &endpoint[origin.len()..], name })
    }

    /// An error about a file of the model.
    pub fn fault(&self, file: &str, cause: impl Display) -> Error {
        about(self.name, self.client.fault(&self.path(file), cause))
    }

    /// Finds the file that every model has.
    pub fn find_config(&self) -> Result<Entry> {
        let cause = format!("the hub does not know it, or it has no {CONFIG}. Check the name");
        self.find(CONFIG)?.ok_or_else(|| self.fault(CONFIG, cause))
    }

    /// Returns `None` if the model lacks the file.
    pub fn find(&self, file: &str) -> Result<Option<Entry>> {
        let mut entry = Entry { path: self.path(file), ..Entry::default() };
        for _ in 0..MOST_REDIRECTS {
            let response = self.head(file, &entry.path)?;
            let status = response.status();
            if status == StatusCode::NOT_FOUND {
                return Ok(None);
            }
            if !status.is_success() && !status.is_redirection() {
                return Err(self.refusal(file, &response));
            }
            entry.note(&response);
            match self.own_path(header(&response, "location")) {
                Some(path) if status.is_redirection() => entry.path = path.into(),
                _ => return self.validated(file, entry).map(Some),
            }
        }
        Err(self.fault(file, "the server redirects without end"))
    }

    pub fn download(&self, file: &str, entry: &Entry, blob: PathBuf) -> Result<PathBuf> {
        let checksum = Checksum::of_etag(&entry.etag);
        let published = Published { name: file.into(), path: entry.path.clone(), size: entry.size, checksum };
        download_as(&self.client, &published, blob).map_err(|mut error| {
            if let Error::Download { cause, .. } = &mut error {
                *cause = format!("{cause}. {MIRROR_ADVICE}");
            }
            about(self.name, error)
        })
    }

    fn path(&self, file: &str) -> String {
        format!("{}/{}/resolve/main/{file}", self.prefix, self.name)
    }

    /// The path of a redirect that stays on the hub's host.
    fn own_path<'b>(&self, location: &'b str) -> Option<&'b str> {
        let path = location.strip_prefix(self.origin).unwrap_or(location);
        (path.starts_with('/') && !path.starts_with("//")).then_some(path)
    }

    fn head(&self, file: &str, path: &str) -> Result<Response<Body>> {
        let mut failures = 0;
        loop {
            let setback = match self.client.head(path) {
                Ok(response) => return Ok(response),
                Err(setback) => setback,
            };
            failures += 1;
            if failures == ATTEMPTS {
                let cause = self.client.with_route(setback.cause);
                return Err(self.fault(file, format!("the hub cannot be reached: {cause}. {MIRROR_ADVICE}")));
            }
            self.client.pause(path, failures, setback)?;
        }
    }

    fn refusal(&self, file: &str, response: &Response<Body>) -> Error {
        let status = response.status();
        let meaning = match (header(response, "x-error-code"), status) {
            ("GatedRepo", _) => GATED,
            // The hub answers 401 for a model that does not exist, so as not to reveal the private ones.
            ("RepoNotFound", _) | (_, StatusCode::UNAUTHORIZED) => UNKNOWN,
            _ => "it may be unknown to this hub, or need HF_TOKEN",
        };
        let answer = self.client.with_route(format!("the server answers {status}"));
        self.fault(file, format!("{answer}: {meaning}"))
    }

    fn validated(&self, file: &str, entry: Entry) -> Result<Entry> {
        for (what, value) in [("commit", &entry.commit), ("ETag", &entry.etag)] {
            if !is_plain(value) {
                let cause = format!("the server gives {value:?} as the {what}, which no hub does. Check HF_ENDPOINT");
                return Err(self.fault(file, cause));
            }
        }
        Ok(entry)
    }
}

/// Names the model in a failed download. The remedy is dropped, because it names a setting for dumps.
fn about(name: &str, error: Error) -> Error {
    let Error::Download { url, cause, .. } = error else { return error };
    Error::Download { url, cause: format!("cannot get the model {name}: {cause}"), remedy: None }
}
