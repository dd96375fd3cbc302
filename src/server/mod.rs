//! `wikirel serve`: the library's requests over HTTP, and a page to explore them.
//!
//! A request passes the `guard`, finds its type in `routes`, and goes to `handling`, which takes its
//! body through `bodies` and its work through the `queue`.

mod bodies;
mod causes;
mod collections;
mod drop_in;
mod guard;
mod handling;
mod limits;
mod metrics;
mod openapi;
mod page;
mod queue;
mod refusal;
mod routes;
mod state;

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::{server::graceful::GracefulShutdown, service::TowerToHyperService};
use tokio::net::TcpListener;
use tokio::signal::unix::{SignalKind, signal};
use wikirel::service::Service;

pub use limits::Limits;
use state::Server;

/// A connection that sends no request for this long is closed.
const IDLE: Duration = Duration::from_secs(30);
/// How long to wait when no connection can be accepted, which most likely means that no file descriptor is free.
const ACCEPT_PAUSE: Duration = Duration::from_millis(50);
/// The most that a connection buffers, which also bounds the headers of a request.
const CONNECTION_BUFFER: usize = 256 << 10;

/// Answers requests until SIGINT or SIGTERM, then finishes those in hand.
pub fn serve(service: Service, address: SocketAddr, api_key: Option<String>, limits: Limits) -> io::Result<()> {
    let server = Arc::new(Server::new(service, api_key, limits)?);
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(rayon::current_num_threads())
        .enable_all()
        .build()?;
    let served = runtime.block_on(listen(server, address));
    runtime.shutdown_background();
    served
}

async fn listen(server: Arc<Server>, address: SocketAddr) -> io::Result<()> {
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let listener = TcpListener::bind(address).await?;
    refusal::log(format_args!("Listening on http://{}", listener.local_addr()?));

    let router = routes::router(server.clone());
    let connections = GracefulShutdown::new();
    let mut http = hyper::server::conn::http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(IDLE).max_buf_size(CONNECTION_BUFFER);
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            _ = interrupt.recv() => break,
            _ = terminate.recv() => break,
        };
        let Ok((stream, _)) = accepted else {
            tokio::time::sleep(ACCEPT_PAUSE).await;
            continue;
        };
        // This fails only for a connection that is gone already.
        let _ = stream.set_nodelay(true);
        let connection = http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(router.clone()));
        tokio::spawn(connections.watch(connection));
    }
    drop(listener);
    tokio::select! {
        _ = tokio::time::timeout(server.limits.timeout(), connections.shutdown()) => {}
        _ = interrupt.recv() => {}
    }
    Ok(())
}
