//! What every request passes: who may ask, the headers that keep browsers safe, and the metrics.

use std::{net::IpAddr, sync::Arc, time::Instant};

use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderValue, Method, StatusCode, uri::Authority};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use prometheus::{HistogramVec, IntCounterVec, IntGauge, Registry, TextEncoder, histogram_opts, opts};
use sha2::{Digest, Sha256};

use super::{Refusal, Server, routes};

const SAFE_HEADERS: [(&str, &str); 4] = [
    ("content-security-policy", "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'"),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("cache-control", "no-store"),
];

pub async fn guard(State(server): State<Arc<Server>>, request: Request, next: Next) -> Response {
    let (started, route) = (Instant::now(), request.extensions().get::<MatchedPath>().cloned());
    let mut response = match admit(&server, &request) {
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    SAFE_HEADERS
        .into_iter()
        .for_each(|(name, value)| _ = response.headers_mut().insert(name, HeaderValue::from_static(value)));
    let route = route.as_ref().map_or("other", MatchedPath::as_str);
    server.metrics.requests.with_label_values(&[route, response.status().as_str()]).inc();
    server.metrics.seconds.with_label_values(&[route]).observe(started.elapsed().as_secs_f64());
    response
}

fn admit(server: &Server, request: &Request) -> Result<(), Refusal> {
    let header = |name: &str| request.headers().get(name).map(|value| value.to_str().unwrap_or("?"));
    let forbidden = |cause: &str| Err(Refusal(StatusCode::FORBIDDEN, cause.into()));
    // Another site can point its own name at 127.0.0.1, and so be of the same origin. It cannot know a key.
    if server.api_key.is_none() && !header("host").is_none_or(is_loopback) {
        return forbidden("without an API key, this server answers only as localhost");
    }
    let follows_link =
        request.method() == Method::GET && request.uri().path() == "/" && header("sec-fetch-dest") == Some("document");
    let foreign_origin =
        header("origin").is_some_and(|origin| origin.split_once("://").map(|(_, host)| host) != header("host"));
    // A browser's own word on the site comes first, since a proxy may have changed the host.
    if header("sec-fetch-site").map_or(foreign_origin, |site| !matches!(site, "same-origin" | "none")) && !follows_link
    {
        return forbidden("other sites' pages may not call this server");
    }
    let bearer = header("authorization")
        .and_then(|value| value.split_once(' '))
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
    let given = bearer.map(|(_, key)| key.trim()).or(header("x-api-key")).unwrap_or_default();
    match &server.api_key {
        // Hashes are compared, so that the time taken tells nothing of the key.
        Some(key) if !routes::is_public(request.uri().path()) && Sha256::digest(given) != Sha256::digest(key) => {
            Err(Refusal(StatusCode::UNAUTHORIZED, "send the API key as `Authorization: Bearer KEY`".into()))
        }
        _ => Ok(()),
    }
}

fn is_loopback(host: &str) -> bool {
    let is_local = |name: &str| {
        name.eq_ignore_ascii_case("localhost")
            || name.trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    };
    host.parse().is_ok_and(|authority: Authority| is_local(authority.host()))
}

pub struct Metrics {
    registry: Registry,
    requests: IntCounterVec,
    seconds: HistogramVec,
    queue: IntGauge,
}

impl Metrics {
    pub fn new() -> Self {
        let build = || -> prometheus::Result<Self> {
            let buckets = prometheus::exponential_buckets(0.0001, 4.0, 10)?;
            let metrics = Self {
                registry: Registry::new(),
                requests: IntCounterVec::new(
                    opts!("wikirel_requests_total", "Requests answered"),
                    &["route", "status"],
                )?,
                seconds: HistogramVec::new(
                    histogram_opts!("wikirel_request_seconds", "Time to answer", buckets),
                    &["route"],
                )?,
                queue: IntGauge::new("wikirel_queue_length", "Requests at work or waiting")?,
            };
            metrics.registry.register(Box::new(metrics.requests.clone()))?;
            metrics.registry.register(Box::new(metrics.seconds.clone()))?;
            metrics.registry.register(Box::new(metrics.queue.clone())).map(|()| metrics)
        };
        build().expect("the names are valid and distinct")
    }

    pub fn render(&self, queue_length: usize) -> String {
        self.queue.set(queue_length as i64);
        TextEncoder::new().encode_to_string(&self.registry.gather()).unwrap_or_default()
    }
}
