//! What every request passes: who may ask, and the headers that keep browsers safe.

use std::{net::IpAddr, sync::Arc, time::Instant};

use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderValue, Method, StatusCode, uri::Authority};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use sha2::{Digest, Sha256};

use super::{page, refusal::Refusal, state::Server};

const SAFE_HEADERS: [(&str, &str); 4] = [
    ("content-security-policy", "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'"),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("cache-control", "no-store"),
];

pub async fn guard(State(server): State<Arc<Server>>, request: Request, next: Next) -> Response {
    let started = Instant::now();
    let route = request.extensions().get::<MatchedPath>().cloned();
    let mut response = match admit(&request, server.api_key.as_deref()) {
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    for (name, value) in SAFE_HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    server.metrics.record(route.as_ref().map_or("other", MatchedPath::as_str), response.status(), started.elapsed());
    response
}

fn admit(request: &Request, api_key: Option<&str>) -> Result<(), Refusal> {
    // Another site can point its own name at 127.0.0.1, and so be of the same origin. It cannot know a key.
    if api_key.is_none() && !header(request, "host").is_none_or(is_loopback) {
        return Err(Refusal::new(StatusCode::FORBIDDEN, "without an API key, this server answers only as localhost"));
    }
    if is_from_another_site(request) && !follows_link_to_page(request) {
        return Err(Refusal::new(StatusCode::FORBIDDEN, "other sites' pages may not call this server"));
    }
    if api_key.is_some_and(|key| !is_public(request.uri().path()) && !carries_key(request, key)) {
        return Err(Refusal::new(StatusCode::UNAUTHORIZED, "send the API key as `Authorization: Bearer KEY`"));
    }
    Ok(())
}

/// A value is read as UTF-8, since a key may be in any script. One that is not text still counts as present, and matches nothing.
fn header<'a>(request: &'a Request, name: &str) -> Option<&'a str> {
    request.headers().get(name).map(|value| str::from_utf8(value.as_bytes()).unwrap_or("\0"))
}

fn is_loopback(host: &str) -> bool {
    let Ok(authority) = host.parse::<Authority>() else { return false };
    let name = authority.host();
    name.eq_ignore_ascii_case("localhost")
        || name.trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

fn is_from_another_site(request: &Request) -> bool {
    // A browser's own word on the site comes first, since a proxy may have changed the host.
    if let Some(site) = header(request, "sec-fetch-site") {
        return !matches!(site, "same-origin" | "none");
    }
    let Some(origin) = header(request, "origin") else { return false };
    origin.split_once("://").map(|(_, host)| host) != header(request, "host")
}

fn follows_link_to_page(request: &Request) -> bool {
    request.method() == Method::GET
        && request.uri().path() == "/"
        && header(request, "sec-fetch-dest") == Some("document")
}

/// Whether a path needs no API key, since it tells nothing of the index or of its use.
fn is_public(path: &str) -> bool {
    matches!(path, "/health" | "/openapi.json") || page::FILES.iter().any(|file| file.path == path)
}

fn carries_key(request: &Request, key: &str) -> bool {
    let given = match header(request, "authorization").and_then(|value| value.split_once(' ')) {
        Some((scheme, given)) if scheme.eq_ignore_ascii_case("bearer") => given.trim(),
        _ => header(request, "x-api-key").unwrap_or_default(),
    };
    // Hashes are compared, so that the time taken tells nothing of the key.
    Sha256::digest(given) == Sha256::digest(key)
}
