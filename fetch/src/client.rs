//! HTTP to one site, over one connection at a time, with retries.

use std::{env, fmt::Display, thread, time::Duration};

use base::{Error, Progress, Result, Setting};
use ureq::config::RedirectAuthHeaders;
use ureq::http::{Response, StatusCode, Uri};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::typestate::WithoutBody;
use ureq::{Agent, Body, RequestBuilder};

use crate::proxy;

const PRODUCT: &str = concat!("wikirel/", env!("CARGO_PKG_VERSION"));
const PURPOSE: &str = "downloads a dump to build a local relatedness index";

/// How often in a row a request may fail without bringing anything new.
const ATTEMPTS: u32 = 5;
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const PAUSE_GROWTH: u32 = 3;
const LONGEST_PAUSE: Duration = Duration::from_secs(300);
/// How long the site may take to accept a connection, and then to start its answer.
const ANSWER_TIME: Duration = Duration::from_secs(60);
/// A blocked site often drops packets in silence, and a question about a file should find that out soon.
const HEAD_CONNECT_TIME: Duration = Duration::from_secs(10);
/// A transfer is taken up anew after this long, which is how a silent connection ends.
pub const TRANSFER_TIME: Duration = Duration::from_secs(300);

/// A failure that is worth another try.
pub struct Setback {
    pub cause: String,
    /// The pause that the server asked for.
    retry_after: Option<Duration>,
}

impl Setback {
    pub fn new(cause: impl Display) -> Self {
        Self { cause: cause.to_string(), retry_after: None }
    }
}

/// The answer to a request for a small file that the site need not have.
pub enum Lookup {
    Found(String),
    Absent,
    /// Some sites answer so for all that they lack, and others for a client that they do not want.
    Forbidden,
}

pub struct Client<'a> {
    agent: Agent,
    site: &'a str,
    proxy: Option<proxy::Chosen>,
    token: Option<&'a str>,
    pub progress: &'a Progress,
}

impl<'a> Client<'a> {
    pub fn new(site: &'a str, contact: Option<&str>, progress: &'a Progress) -> Result<Self> {
        let site = site.trim_end_matches('/');
        let fault = |cause: &str| Error::Download { url: without_credentials(site), cause: cause.into(), remedy: None };
        let Some(url) = web_address(site) else {
            return Err(fault("this is not an http or https address").advising("correct", Setting::Mirror));
        };
        let Some(user_agent) = user_agent(contact) else {
            return Err(fault("the contact must be printable ASCII").advising("correct", Setting::Contact));
        };
        let proxy = proxy::choose(&url, |name| env::var(name).ok()).map_err(|cause| fault(&cause))?;
        let config = Agent::config_builder()
            .user_agent(user_agent)
            .proxy(proxy.as_ref().map(|chosen| chosen.proxy.clone()))
            .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
            .redirect_auth_headers(RedirectAuthHeaders::Never)
            .http_status_as_error(false)
            .timeout_connect(Some(ANSWER_TIME))
            .timeout_recv_response(Some(ANSWER_TIME))
            .build();
        Ok(Self { agent: config.into(), site, proxy, token: None, progress })
    }

    /// Sends a bearer token with each request to the site. It never follows a redirect, which may lead elsewhere.
    pub fn with_token(self, token: Option<&'a str>) -> Self {
        Self { token, ..self }
    }

    fn url(&self, path: &str) -> String {
        format!("{}/{}", self.site, path.trim_start_matches('/'))
    }

    /// An error about `path` on the site.
    pub fn fault(&self, path: &str, cause: impl Display) -> Error {
        Error::Download { url: without_credentials(&self.url(path)), cause: cause.to_string(), remedy: None }
    }

    /// Adds the proxy to the cause of a failed request, since the fault may be the proxy's.
    pub fn with_route(&self, cause: impl Display) -> String {
        match &self.proxy {
            Some(proxy) => format!("{cause} (through {proxy})"),
            None => cause.to_string(),
        }
    }

    /// The error for an answer that another try would not change.
    pub fn refusal(&self, path: &str, status: StatusCode) -> Error {
        let fault = self.fault(path, self.with_route(format!("the server answers {status}")));
        if status == StatusCode::FORBIDDEN {
            return fault.advising("try another mirror, or say who you are with", Setting::Contact);
        }
        fault
    }

    /// Asks for `path` from byte `start` on. Its body may take `time` to arrive.
    pub fn get(&self, path: &str, start: u64, time: Duration) -> Result<Response<Body>, Setback> {
        let mut request = self.agent.get(self.url(path)).config().timeout_recv_body(Some(time)).build();
        if start > 0 {
            request = request.header("Range", format!("bytes={start}-"));
        }
        self.send(request)
    }

    /// Asks for the headers of `path`. A redirect is returned and not followed, since it has headers of its own.
    pub fn head(&self, path: &str) -> Result<Response<Body>, Setback> {
        let config = self.agent.head(self.url(path)).config();
        self.send(config.max_redirects(0).timeout_connect(Some(HEAD_CONNECT_TIME)).build())
    }

    fn send(&self, mut request: RequestBuilder<WithoutBody>) -> Result<Response<Body>, Setback> {
        if let Some(token) = self.token {
            request = request.header("Authorization", format!("Bearer {token}"));
        }
        let response = request.call().map_err(Setback::new)?;
        let status = response.status();
        if status.is_server_error() || matches!(status, StatusCode::REQUEST_TIMEOUT | StatusCode::TOO_MANY_REQUESTS) {
            let retry_after = header(&response, "Retry-After").parse().ok().map(Duration::from_secs);
            return Err(Setback { cause: format!("the server answers {status}"), retry_after });
        }
        Ok(response)
    }

    /// Waits before the next try, or gives up if there were too many `failures` in a row.
    pub fn pause(&self, path: &str, failures: u32, setback: Setback) -> Result<()> {
        let cause = self.with_route(setback.cause);
        if failures >= ATTEMPTS {
            let cause = format!("{cause}; gave up after {ATTEMPTS} tries. Run the command again to resume");
            return Err(self.fault(path, cause));
        }
        let backoff = FIRST_PAUSE * PAUSE_GROWTH.pow(failures);
        let pause = setback.retry_after.unwrap_or(backoff).min(LONGEST_PAUSE);
        self.progress.stage(&format!("Trying again in {pause:?}: {cause}"), 0)?;
        thread::sleep(pause);
        Ok(())
    }

    /// Reads a small text file.
    pub fn lookup(&self, path: &str) -> Result<Lookup> {
        let mut failures = 0;
        loop {
            let setback = match self.get(path, 0, TRANSFER_TIME) {
                Ok(response) => match response.status() {
                    StatusCode::OK => match response.into_body().read_to_vec() {
                        Ok(bytes) => return Ok(Lookup::Found(String::from_utf8_lossy(&bytes).into_owned())),
                        Err(cause) => Setback::new(cause),
                    },
                    StatusCode::NOT_FOUND | StatusCode::GONE => return Ok(Lookup::Absent),
                    StatusCode::FORBIDDEN => return Ok(Lookup::Forbidden),
                    status => return Err(self.refusal(path, status)),
                },
                Err(setback) => setback,
            };
            failures += 1;
            self.pause(path, failures, setback)?;
        }
    }
}

/// The value of a header, which is empty if the response lacks it.
pub fn header<'a>(response: &'a Response<Body>, name: &str) -> &'a str {
    response.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

pub fn web_address(site: &str) -> Option<Uri> {
    let url: Uri = site.parse().ok()?;
    matches!(url.scheme_str(), Some("http" | "https")).then_some(url)
}

/// Returns `None` if the contact cannot stand in a header.
fn user_agent(contact: Option<&str>) -> Option<String> {
    let contact = contact.unwrap_or_default().trim();
    if contact.is_empty() {
        return Some(format!("{PRODUCT} ({PURPOSE})"));
    }
    let is_printable = contact.chars().all(|c| c == ' ' || c.is_ascii_graphic());
    is_printable.then(|| format!("{PRODUCT} ({contact}; {PURPOSE})"))
}

pub fn without_credentials(url: &str) -> String {
    let Some((scheme, rest)) = url.split_once("://") else { return url.into() };
    let authority = rest.split('/').next().unwrap_or(rest);
    let host_start = authority.rfind('@').map_or(0, |at| at + 1);
    format!("{scheme}://{}", &rest[host_start..])
}
