//! From a request's bytes to its answer, within the limits.

use std::sync::Arc;

use axum::http::{Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::de::DeserializeOwned;
use serde_json::json;
use tokio::time::{Instant, timeout_at};
use wikirel::service::{Effort, Request};
use wikirel::{Error, Progress};

use super::bodies::Received;
use super::refusal::Refusal;
use super::state::Server;

/// A parser's message may quote the input, so it is cut to this many characters.
const MAX_CAUSE_CHARS: usize = 400;

/// A request as it arrived.
struct Unparsed<R> {
    /// The query string, if that holds the fields in place of the body.
    query: Option<String>,
    body: Received,
    /// Adds what the path says.
    complete: Box<dyn Fn(&mut R) + Send>,
}

impl<R: DeserializeOwned> Unparsed<R> {
    fn parse(&self) -> Result<R, Refusal> {
        let parsed = match &self.query {
            Some(query) => serde_urlencoded::from_str(query).map_err(|cause| cause.to_string()),
            None => serde_json::from_slice(&self.body.bytes).map_err(|cause| cause.to_string()),
        };
        let mut request = parsed.map_err(|cause| {
            let cause: String = cause.chars().take(MAX_CAUSE_CHARS).collect();
            Refusal::new(StatusCode::BAD_REQUEST, format!("cannot read the request: {cause}"))
        })?;
        (self.complete)(&mut request);
        Ok(request)
    }
}

pub async fn handle<R: Request>(server: Arc<Server>, request: axum::extract::Request) -> Result<Response, Refusal> {
    handle_with(server, request, |_: &mut R| ()).await
}

/// The same for a request that has fields in its path, which `complete` adds.
pub async fn handle_with<R: Request>(
    server: Arc<Server>,
    request: axum::extract::Request,
    complete: impl Fn(&mut R) + Send + 'static,
) -> Result<Response, Refusal> {
    let deadline = Instant::now() + server.limits.timeout();
    let (head, body) = request.into_parts();
    let has_body = matches!(head.method, Method::POST | Method::PUT);
    let query = (!has_body).then(|| head.uri.query().unwrap_or_default().to_owned());
    let body = server.bodies.receive(body, deadline).await?;
    let answer = schedule::<R>(server, Unparsed { query, body, complete: Box::new(complete) });
    timeout_at(deadline, answer).await.map_err(|_| Error::Stopped)?
}

async fn schedule<R: Request>(server: Arc<Server>, unparsed: Unparsed<R>) -> Result<Response, Refusal> {
    let mut may_hold_file = R::TAKES_FILES;
    if unparsed.body.is_small() {
        let request: R = unparsed.parse()?;
        may_hold_file = request.holds_file();
        let effort = request.effort(&server.service);
        if effort == Effort::Instant {
            return respond(&server, request, &Progress::default());
        }
        if effort != Effort::Heavy {
            let worker = server.clone();
            return server.queue.run_light(move |progress: &Progress| respond(&worker, request, progress)).await;
        }
    }
    // A file may be compressed, so its size says nothing of the work.
    let input_bytes = if may_hold_file { server.limits.max_body_bytes() } else { unparsed.body.bytes.len() };
    let worker = server.clone();
    // Heavy requests wait unparsed, since only the size of their bytes is known and bounded.
    let work = move |progress: &Progress| {
        let request: R = unparsed.parse()?;
        drop(unparsed);
        respond(&worker, request, progress)
    };
    server.queue.run_heavy(input_bytes, work).await
}

fn respond(server: &Server, mut request: impl Request, progress: &Progress) -> Result<Response, Refusal> {
    let most = server.limits.max_batch;
    request.unpack(most)?;
    if request.items() > most.max(1) {
        let message = format!("the request asks for more than the limit of {most} items: split it");
        let refusal = Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, message);
        return Err(refusal.because("too_many_items", json!({"limit": most})));
    }
    let answer = request.answer(&server.service, progress)?;
    server.service.index.check()?;
    let json = serde_json::to_vec(&answer).expect("an answer is plain data");
    Ok(([(header::CONTENT_TYPE, "application/json")], json).into_response())
}
