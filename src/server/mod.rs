//! `wikirel serve`: the library's requests over HTTP, and a page to explore them.

mod drop_in;
mod guard;
mod openapi;
mod routes;
mod work;

use std::{net::SocketAddr, sync::Arc, time::Duration};

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::{server::graceful::GracefulShutdown, service::TowerToHyperService};
use tokio::signal::unix::{SignalKind, signal};
use wikirel::{Error, Result, service::Service};

use crate::cli::note;
pub use work::Limits;

/// A connection that sends no request for this long is closed.
const IDLE: Duration = Duration::from_secs(30);

struct Server {
    service: Service,
    api_key: Option<String>,
    queue: work::Queue,
    metrics: guard::Metrics,
}

/// A refusal, which the client gets as JSON.
struct Refusal(StatusCode, String);

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        match error {
            Error::Invalid(_) | Error::Content { .. } => Self(StatusCode::BAD_REQUEST, error.naming_fields()),
            Error::NoPage(_) => Self(StatusCode::NOT_FOUND, error.to_string()),
            Error::TooLarge(_) => Self(StatusCode::PAYLOAD_TOO_LARGE, error.to_string()),
            Error::Stopped => {
                Self(StatusCode::GATEWAY_TIMEOUT, "the request took longer than the server's --timeout".into())
            }
            // These name the server's own files, which are not the client's business.
            _ => {
                note(format_args!("error: {error}"));
                Self(StatusCode::INTERNAL_SERVER_ERROR, "the server failed; its log has the cause".into())
            }
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        // Cohere's clients read the first field, and OpenAI's the second.
        let mut response =
            (self.0, axum::Json(serde_json::json!({"message": self.1, "error": {"message": self.1}}))).into_response();
        match self.0 {
            StatusCode::TOO_MANY_REQUESTS => response.headers_mut().insert("retry-after", 1.into()),
            StatusCode::UNAUTHORIZED => {
                response.headers_mut().insert("www-authenticate", axum::http::HeaderValue::from_static("Bearer"))
            }
            _ => None,
        };
        response
    }
}

/// Answers requests until SIGINT or SIGTERM, then finishes those in hand.
pub fn serve(service: Service, address: SocketAddr, api_key: Option<String>, limits: Limits) -> Result<()> {
    if api_key.is_none() && !address.ip().is_loopback() {
        return Err(Error::Invalid(format!(
            "{} is open to other machines, so it needs a key: set WIKIREL_API_KEY or --api-key",
            address.ip()
        )));
    }
    service.index.warm_up();
    let router = routes::router(Arc::new(Server {
        service,
        api_key,
        queue: work::Queue::new(limits),
        metrics: guard::Metrics::new(),
    }));
    let run = async {
        let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
        let (listener, connections) = (tokio::net::TcpListener::bind(address).await?, GracefulShutdown::new());
        note(format_args!("Listening on http://{}", listener.local_addr()?));
        let mut http = hyper::server::conn::http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(IDLE);
        loop {
            let accepted = tokio::select! {
                accepted = listener.accept() => accepted,
                _ = interrupt.recv() => break,
                _ = terminate.recv() => break,
            };
            match accepted.and_then(|(stream, _)| stream.set_nodelay(true).map(|()| stream)) {
                Ok(stream) => drop(tokio::spawn(
                    connections
                        .watch(http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(router.clone()))),
                )),
                // Out of file descriptors, most likely, until some connection closes.
                Err(_) => tokio::time::sleep(Duration::from_millis(50)).await,
            }
        }
        drop(listener);
        tokio::select! {
            _ = tokio::time::timeout(Duration::from_secs(limits.timeout), connections.shutdown()) => {}
            _ = interrupt.recv() => {}
        }
        Ok(())
    };
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(rayon::current_num_threads()).enable_all().build();
    let served = runtime.and_then(|runtime| (runtime.block_on(run), runtime.shutdown_background()).0);
    served.map_err(|cause: std::io::Error| Error::Invalid(format!("cannot serve on {address}: {cause}")))
}
