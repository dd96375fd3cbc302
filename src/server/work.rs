//! From a request's bytes to its answer, within limits.

use std::time::{Duration, Instant};
use std::{pin::Pin, sync::Arc};

use axum::body::{Body, HttpBody};
use axum::http::{Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::de::DeserializeOwned;
use tokio::sync::Semaphore;
use wikirel::{Error, Progress, service::Request};

use super::{Refusal, Server};

/// A body up to this size is parsed where it arrives. A larger one first needs a place in the queue.
const SMALL_BODY: usize = 16 << 10;

/// How long a refused body may go on arriving.
const LINGER: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, clap::Args)]
pub struct Limits {
    /// The largest request body, in MiB
    #[arg(long, value_name = "MIB", default_value_t = 32)]
    max_body: u16,
    /// The most pairs, texts or results in one request
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    max_batch: usize,
    /// The most requests that may be at work or waiting, not counting single pairs
    #[arg(long, value_name = "N", default_value_t = 128)]
    max_queue: u16,
    /// The most seconds that a request may take
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = clap::value_parser!(u64).range(1..=86_400))]
    pub timeout: u64,
}

pub struct Queue {
    limits: Limits,
    places: Arc<Semaphore>,
    workers: Arc<Semaphore>,
}

impl Queue {
    pub fn new(limits: Limits) -> Self {
        // More than the cores, so that a short request need not wait behind long ones.
        let workers = Semaphore::new(2 * rayon::current_num_threads() + 2);
        Self { limits, places: Arc::new(Semaphore::new(limits.max_queue.into())), workers: Arc::new(workers) }
    }

    pub fn length(&self) -> usize {
        usize::from(self.limits.max_queue) - self.places.available_permits()
    }
}

pub async fn handle<R: Request>(server: Arc<Server>, request: axum::extract::Request) -> Result<Response, Refusal> {
    let Queue { limits, places, workers } = &server.queue;
    let (deadline, max_body) =
        (Instant::now() + Duration::from_secs(limits.timeout), usize::from(limits.max_body) << 20);
    let too_large = || {
        Refusal(
            StatusCode::PAYLOAD_TOO_LARGE,
            format!("the body is larger than the limit of {} MiB, or broke off", limits.max_body),
        )
    };
    let take_place = || {
        places
            .clone()
            .try_acquire_owned()
            .map_err(|_| Refusal(StatusCode::TOO_MANY_REQUESTS, "the queue is full: try again soon".into()))
    };

    let (head, body) = request.into_parts();
    let size = body.size_hint().exact().map(|size| size as usize);
    let admit = || match size {
        Some(size) if size > max_body => Err(too_large()),
        Some(..=SMALL_BODY) => Ok(None),
        _ => take_place().map(Some),
    };
    let place = match admit() {
        Ok(place) => place,
        Err(refusal) => {
            tokio::spawn(tokio::time::timeout(LINGER, discard(body)));
            return Err(refusal);
        }
    };
    let slow = |_| Refusal(StatusCode::REQUEST_TIMEOUT, "the body did not arrive in time".into());
    let body = tokio::time::timeout_at(deadline.into(), axum::body::to_bytes(body, max_body))
        .await
        .map_err(slow)?
        .map_err(|_| too_large())?;
    let query = (head.method != Method::POST).then(|| head.uri.query().unwrap_or_default().to_owned());
    let parse = move || parse::<R>(query.as_deref(), &body);

    let parsed = match place.is_none().then(&parse).transpose()? {
        Some(quick) if quick.items() <= 1 => return respond(&server, quick, &Progress::default()),
        parsed => parsed,
    };
    let (place, workers) = (place.map_or_else(take_place, Ok)?, workers.clone());
    // The work holds only a weak reference, so it learns when this request is given up.
    let (wanted, server) = (Arc::new(()), server.clone());
    let is_wanted = Arc::downgrade(&wanted);
    let work = async move {
        let worker = workers.acquire_owned().await;
        let work = move || {
            let _held = (place, worker);
            respond(&server, parsed.map_or_else(parse, Ok)?, &Progress::new(move |_| is_wanted.strong_count() > 0))
        };
        tokio::task::spawn_blocking(work)
            .await
            .map_err(|_| Refusal(StatusCode::INTERNAL_SERVER_ERROR, "the server failed".into()))?
    };
    tokio::time::timeout_at(deadline.into(), work).await.map_err(|_| Error::Stopped)?
}

/// Most clients send the whole body before they read, and would see a broken connection in place of the refusal.
async fn discard(mut body: Body) {
    while let Some(Ok(_)) = std::future::poll_fn(|context| Pin::new(&mut body).poll_frame(context)).await {}
}

fn parse<R: DeserializeOwned>(query: Option<&str>, body: &[u8]) -> Result<R, Refusal> {
    let parsed = match query {
        Some(query) => serde_urlencoded::from_str(query).map_err(|cause| cause.to_string()),
        None => serde_json::from_slice(body).map_err(|cause| cause.to_string()),
    };
    parsed.map_err(|cause| {
        Refusal(
            StatusCode::BAD_REQUEST,
            format!("cannot read the request: {}", cause.chars().take(400).collect::<String>()),
        )
    })
}

fn respond(server: &Server, mut request: impl Request, progress: &Progress) -> Result<Response, Refusal> {
    let most = server.queue.limits.max_batch;
    request.unpack(most)?;
    if request.items() > most.max(2) {
        return Err(
            Error::TooLarge(format!("the request asks for more than the limit of {most} items: split it")).into()
        );
    }
    let json = serde_json::to_vec(&request.answer(&server.service, progress)?).expect("an answer is plain data");
    Ok(([(header::CONTENT_TYPE, "application/json")], json).into_response())
}
