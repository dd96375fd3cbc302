//! Which path takes which request.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{StatusCode, header::CONTENT_TYPE};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use serde_json::json;
use wikirel::service::{self, Request, Visitor};

use super::{collections, drop_in, guard, handling::handle, openapi::Document, page, refusal::Refusal, state::Server};

fn api() -> Api {
    let mut api = Api::default();
    service::visit_requests(&mut api);
    api.add::<drop_in::Describe>(drop_in::Describe::NAME);
    api.visit::<drop_in::CohereRerank>();
    api.add::<drop_in::CohereRerank>("v2/rerank");
    api.visit::<drop_in::AnyRerank>();
    api.visit::<drop_in::Embeddings>();
    api.visit::<drop_in::ListModels>();
    api
}

/// The routes of requests, and the OpenAPI document that describes them.
#[derive(Default)]
struct Api {
    router: Router<Arc<Server>>,
    document: Document,
}

impl Visitor for Api {
    fn visit<R: Request>(&mut self) {
        // Other services' clients ask at this path too, so a request of the server's own answers there.
        if R::NAME != drop_in::Describe::NAME {
            self.add::<R>(R::NAME);
        }
    }
}

impl Api {
    /// Takes the request as a JSON body and, if it is plain, from the query string.
    fn add<R: Request>(&mut self, name: &str) {
        let path = format!("/{name}");
        let handler = |State(server), sent| handle::<R>(server, sent);
        let mut methods = post(handler);
        self.document.with_body::<R>("post", &path);
        if R::IS_PLAIN {
            methods = methods.get(handler);
            self.document.get::<R>(&path);
        }
        self.router = std::mem::take(&mut self.router).route(&path, methods);
    }
}

pub fn router(server: Arc<Server>) -> Router {
    let Api { mut router, mut document } = api();
    router = router.merge(collections::listing(&mut document));
    if server.service.collections.is_some() {
        router = router.merge(collections::routes(&mut document));
    }
    for file in page::FILES {
        router = router.route(file.path, get(([(CONTENT_TYPE, file.content_type)], file.content)));
    }
    let metrics = async |State(server): State<Arc<Server>>| {
        ([(CONTENT_TYPE, prometheus::TEXT_FORMAT)], server.metrics.render(server.queue.length()))
    };
    router
        .route("/health", get(Json(json!({"status": "ok"}))))
        .route("/metrics", get(metrics))
        .route("/openapi.json", get(Json(document.finish())))
        .fallback(async || Refusal::new(StatusCode::NOT_FOUND, "no such path: /openapi.json lists them"))
        .layer(middleware::from_fn_with_state(server.clone(), guard::guard))
        .with_state(server)
}
