//! The routes of stored collections, whose paths name the collection and the entry.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, State};
use axum::routing::{delete, get, post, put};
use wikirel::service::{AddRequest, ListRequest, NamesRequest, RemoveRequest, Request, SearchRequest};

use super::{handling::handle, handling::handle_with, openapi::Document, state::Server};

/// The list of the collections. Every server has this route, so that a client can ask whether there are any.
pub fn listing(document: &mut Document) -> Router<Arc<Server>> {
    let path = format!("/{}", NamesRequest::NAME);
    document.without_body::<NamesRequest>("get", &path);
    Router::new().route(&path, get(|State(server), sent| handle::<NamesRequest>(server, sent)))
}

pub fn routes(document: &mut Document) -> Router<Arc<Server>> {
    let add = |State(server), Path(name): Path<String>, sent| {
        handle_with(server, sent, move |request: &mut AddRequest| request.collection.clone_from(&name))
    };
    let list = |State(server), Path(name): Path<String>, sent| {
        handle_with(server, sent, move |request: &mut ListRequest| request.collection.clone_from(&name))
    };
    let search = |State(server), Path(name): Path<String>, sent| {
        handle_with(server, sent, move |request: &mut SearchRequest| request.collection.clone_from(&name))
    };
    let remove = |State(server), Path((name, id)): Path<(String, String)>, sent| {
        handle_with(server, sent, move |request: &mut RemoveRequest| {
            request.collection.clone_from(&name);
            request.id.clone_from(&id);
        })
    };
    let [entries, entry, matches] =
        [AddRequest::NAME, RemoveRequest::NAME, SearchRequest::NAME].map(|name| format!("/{name}"));
    document.with_body::<AddRequest>("put", &entries);
    document.without_body::<ListRequest>("get", &entries);
    document.without_body::<RemoveRequest>("delete", &entry);
    document.with_body::<SearchRequest>("post", &matches);
    Router::new().route(&entries, put(add).get(list)).route(&entry, delete(remove)).route(&matches, post(search))
}
