//! Which path takes which request.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{StatusCode, header::CONTENT_TYPE};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use serde_json::json;
use wikirel::service::{self, Request};
use wikirel::{TextMethod, WordMethod};

use super::{drop_in, guard, handling::handle, openapi::Document, page, refusal::Refusal, state::Server};

fn api() -> Api {
    let mut api = Api::default();
    api.post_or_get::<service::PairRequest<WordMethod>>("/word");
    api.post_or_get::<service::PairRequest<TextMethod>>("/text");
    api.post::<service::MatrixRequest>("/matrix");
    api.post_or_get::<service::RelatedRequest>("/related");
    api.post::<service::MatchRequest>("/match");
    api.post::<service::KeywordsRequest>("/keywords");
    api.post::<service::ClusterRequest>("/cluster");
    api.post_or_get::<service::PageRequest>("/page");
    api.post_or_get::<service::CompleteRequest>("/complete");
    api.post_or_get::<drop_in::Describe>("/info");
    api.post::<drop_in::CohereRerank>("/v1/rerank");
    api.post::<drop_in::CohereRerank>("/v2/rerank");
    api.post::<drop_in::AnyRerank>("/rerank");
    api.post::<drop_in::Embeddings>("/v1/embeddings");
    api.post_or_get::<drop_in::ListModels>("/v1/models");
    api
}

/// The routes of requests, and the OpenAPI document that describes them.
#[derive(Default)]
struct Api {
    router: Router<Arc<Server>>,
    document: Document,
}

impl Api {
    /// Takes the request as a JSON body.
    fn post<R: Request>(&mut self, path: &str) {
        self.document.post::<R>(path);
        self.router =
            std::mem::take(&mut self.router).route(path, post(|State(server), sent| handle::<R>(server, sent)));
    }

    /// Takes it as a JSON body, or its plain fields from the query string.
    fn post_or_get<R: Request>(&mut self, path: &str) {
        self.post::<R>(path);
        self.document.get::<R>(path);
        self.router =
            std::mem::take(&mut self.router).route(path, get(|State(server), sent| handle::<R>(server, sent)));
    }
}

pub fn router(server: Arc<Server>) -> Router {
    let Api { mut router, document } = api();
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
