//! Receives the bodies of requests, within a budget of memory.
//!
//! A body is charged for the bytes that have come, and holds no place in the queue until it is whole.
//! So an upload that stalls costs others nothing but those bytes, and not for long.

use std::{future::poll_fn, pin::Pin, sync::Arc, time::Duration};

use axum::body::{Body, Bytes, HttpBody};
use axum::http::StatusCode;
use serde_json::json;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, timeout, timeout_at};

use super::limits::Limits;
use super::refusal::Refusal;

/// A body up to this size is not charged, so large uploads cannot crowd it out. It is also quick to parse.
const SMALL_BODY: usize = 256 << 10;
/// The budget holds this many of the largest bodies.
const LARGEST_BODIES: usize = 8;
/// The budget counts in pieces of this many bytes.
const PIECE: usize = 64 << 10;
/// A body that brings nothing for this long is given up.
const STALL: Duration = Duration::from_secs(15);
/// How long a refused body may go on arriving.
const LINGER: Duration = Duration::from_secs(5);

pub struct Bodies {
    max_bytes: usize,
    pieces: Arc<Semaphore>,
}

/// A whole body, which is charged to the budget until it is dropped.
#[derive(Default)]
pub struct Received {
    pub bytes: Vec<u8>,
    charges: Vec<OwnedSemaphorePermit>,
    charged_bytes: usize,
}

impl Received {
    pub fn is_small(&self) -> bool {
        self.bytes.len() <= SMALL_BODY
    }
}

impl Bodies {
    pub fn new(limits: &Limits) -> Self {
        let max_bytes = limits.max_body_bytes();
        Self { max_bytes, pieces: Arc::new(Semaphore::new(LARGEST_BODIES * max_bytes / PIECE)) }
    }

    pub async fn receive(&self, mut body: Body, deadline: Instant) -> Result<Received, Refusal> {
        let received = self.collect(&mut body, deadline).await;
        if received.is_err() {
            // Most clients send the whole body before they read, and would see a broken connection in place of the refusal.
            let discard = async move { while let Ok(Some(_)) = next_chunk(&mut body).await {} };
            tokio::spawn(timeout(LINGER, discard));
        }
        received
    }

    async fn collect(&self, body: &mut Body, deadline: Instant) -> Result<Received, Refusal> {
        self.check_size(body.size_hint().lower() as usize)?;
        let mut received = Received::default();
        loop {
            let patience = deadline.min(Instant::now() + STALL);
            let Ok(chunk) = timeout_at(patience, next_chunk(body)).await else {
                return Err(Refusal::new(StatusCode::REQUEST_TIMEOUT, "the body did not arrive in time"));
            };
            let Some(chunk) = chunk? else { return Ok(received) };
            let size = received.bytes.len() + chunk.len();
            self.check_size(size)?;
            if size > SMALL_BODY.max(received.charged_bytes) {
                self.make_room(&mut received, size)?;
            }
            received.bytes.extend_from_slice(&chunk);
        }
    }

    fn check_size(&self, size: usize) -> Result<(), Refusal> {
        if size <= self.max_bytes {
            return Ok(());
        }
        let limit = self.max_bytes >> 20;
        let message = format!("the body is larger than the limit of {limit} MiB");
        Err(Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, message).because("body_too_large", json!({"limit": limit})))
    }

    /// Grows the buffer to hold `size` bytes and some more, and charges for all of it.
    fn make_room(&self, received: &mut Received, size: usize) -> Result<(), Refusal> {
        let capacity = (size + size / 2).min(self.max_bytes).next_multiple_of(PIECE);
        let pieces = (capacity - received.charged_bytes) / PIECE;
        let charge = self.pieces.clone().try_acquire_many_owned(pieces as u32);
        received.charges.push(charge.map_err(|_| Refusal::busy("too many large requests are waiting"))?);
        received.charged_bytes = capacity;
        received.bytes.reserve_exact(capacity - received.bytes.len());
        Ok(())
    }
}

async fn next_chunk(body: &mut Body) -> Result<Option<Bytes>, Refusal> {
    match poll_fn(|context| Pin::new(&mut *body).poll_frame(context)).await {
        None => Ok(None),
        // A frame without data holds trailing headers.
        Some(Ok(frame)) => Ok(Some(frame.into_data().unwrap_or_default())),
        Some(Err(_)) => Err(Refusal::new(StatusCode::BAD_REQUEST, "the body broke off")),
    }
}
