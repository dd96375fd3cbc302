//! Which path does what.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{StatusCode, header::CONTENT_TYPE};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use serde_json::json;
use wikirel::service::*;
use wikirel::{TextMethod, WordMethod};

use super::drop_in::{CohereRerank, Embeddings, TeiRerank};
use super::{Refusal, Server, guard, openapi::Document, work};

macro_rules! files {
    ($($name:literal)*) => { [$(($name, include_str!(concat!("page/", $name)))),*] };
}

const PAGE: &[(&str, &str)] = &files!("index.html" "style.css" "app.js" "api.js" "strings.js" "dom.js" "words.js" "texts.js" "keywords.js" "clusters.js");

/// Whether a path needs no API key, since it tells nothing of the index or of its use.
pub fn is_public(path: &str) -> bool {
    matches!(path, "/" | "/health" | "/openapi.json")
        || PAGE.iter().any(|(name, _)| path.strip_prefix('/') == Some(name))
}

#[derive(Default)]
struct Api {
    router: Router<Arc<Server>>,
    document: Document,
}

impl Api {
    /// Takes the request as a JSON body.
    fn post<R: Request>(mut self, path: &str) -> Self {
        self.document.post::<R>(path);
        Self {
            router: self.router.route(path, post(|State(server), request| work::handle::<R>(server, request))),
            ..self
        }
    }

    /// Takes it as a JSON body, or its plain fields from the query string.
    fn post_or_get<R: Request>(mut self, path: &str) -> Self {
        self.document.get::<R>(path);
        Self {
            router: self.router.route(path, get(|State(server), request| work::handle::<R>(server, request))),
            ..self
        }
        .post::<R>(path)
    }
}

pub fn router(server: Arc<Server>) -> Router {
    let Api { mut router, document } = Api::default()
        .post_or_get::<PairRequest<WordMethod>>("/word")
        .post_or_get::<PairRequest<TextMethod>>("/text")
        .post::<MatrixRequest>("/matrix")
        .post_or_get::<RelatedRequest>("/related")
        .post::<MatchRequest>("/match")
        .post::<KeywordsRequest>("/keywords")
        .post::<ClusterRequest>("/cluster")
        .post_or_get::<PageRequest>("/page")
        .post_or_get::<CompleteRequest>("/complete")
        .post_or_get::<InfoRequest>("/info")
        .post::<CohereRerank>("/v1/rerank")
        .post::<CohereRerank>("/v2/rerank")
        .post::<TeiRerank>("/rerank")
        .post::<Embeddings>("/v1/embeddings");
    for &(name, content) in PAGE {
        let (path, kind) = match name.rsplit('.').next() {
            Some("html") => ("", "text/html; charset=utf-8"),
            Some("css") => (name, "text/css; charset=utf-8"),
            _ => (name, "text/javascript; charset=utf-8"),
        };
        router = router.route(&format!("/{path}"), get(([(CONTENT_TYPE, kind)], content)));
    }
    let metrics = async |State(server): State<Arc<Server>>| {
        ([(CONTENT_TYPE, prometheus::TEXT_FORMAT)], server.metrics.render(server.queue.length()))
    };
    router
        .route("/health", get(Json(json!({"status": "ok"}))))
        .route("/metrics", get(metrics))
        .route("/openapi.json", get(Json(document.finish())))
        .fallback(async || Refusal(StatusCode::NOT_FOUND, "no such path: /openapi.json lists them".into()))
        .layer(middleware::from_fn_with_state(server.clone(), guard::guard))
        .with_state(server)
}
