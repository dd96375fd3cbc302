//! Why a request got no answer, as the client reads it.

use std::io::Write;

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use wikirel::{Error, ErrorKind, Setting};

use super::causes;

pub struct Refusal {
    status: StatusCode,
    message: String,
    code: String,
    details: Value,
}

impl Refusal {
    /// Its code is the name of the status, such as `too_many_requests`.
    pub fn new(status: StatusCode, message: impl Into<String>) -> Self {
        let code = status.canonical_reason().unwrap_or_default().to_lowercase().replace(' ', "_");
        Self { status, message: message.into(), code, details: json!({}) }
    }

    /// The same with a more exact code.
    pub fn because(self, code: &str, details: Value) -> Self {
        Self { code: code.into(), details, ..self }
    }

    pub fn busy(cause: &str) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, format!("{cause}: try again soon"))
    }

    pub fn failure() -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "the server failed; its log has the cause")
    }
}

/// Writes a line to the server's log. A closed log is no reason to stop.
pub fn log(message: impl std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "{message}");
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let status = match error.kind() {
            ErrorKind::Input => StatusCode::BAD_REQUEST,
            ErrorKind::NotFound => StatusCode::NOT_FOUND,
            ErrorKind::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            ErrorKind::Stopped => {
                return Self::new(StatusCode::GATEWAY_TIMEOUT, "the request took longer than the server's --timeout");
            }
            // These name the server's own files, which are not the client's business.
            ErrorKind::System => {
                log(format_args!("error: {error}"));
                return Self::failure();
            }
        };
        Self::new(status, error.worded(Setting::as_field)).because(causes::code(&error), causes::details(&error))
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        // Cohere's clients read `message`, and OpenAI's read `error`.
        let error = json!({"message": self.message});
        let body = json!({"message": self.message, "error": error, "code": self.code, "details": self.details});
        let mut response = (self.status, axum::Json(body)).into_response();
        if self.status == StatusCode::TOO_MANY_REQUESTS {
            response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from_static("1"));
        } else if self.status == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}
