//! Checks the names that become paths in the cache, so that nothing is written outside it.

use base::{Error, Result};

const DEFAULT_OWNER: &str = "sentence-transformers";
const LONGEST_NAME: usize = 200;

/// The name of a model as `owner/model`.
pub fn full_name(name: &str) -> Result<String> {
    let (owner, model) = name.split_once('/').unwrap_or((DEFAULT_OWNER, name));
    // The cache writes `--` for the slash, so with `--` in a name two models could share a folder.
    if !is_plain(owner) || !is_plain(model) || name.contains("--") {
        let cause = format!("{name:?} is not a name such as {DEFAULT_OWNER}/all-MiniLM-L6-v2");
        return Err(Error::Malformed { what: "the model's name", cause });
    }
    Ok(format!("{owner}/{model}"))
}

/// Whether `name` is one harmless part of a path, both on a disk and in a URL.
pub fn is_plain(name: &str) -> bool {
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte);
    (1..=LONGEST_NAME).contains(&name.len()) && !name.starts_with('.') && name.bytes().all(is_allowed)
}

/// Whether `path` leads only downwards.
pub fn is_plain_path(path: &str) -> bool {
    path.split('/').all(is_plain)
}
