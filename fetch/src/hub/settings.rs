//! Reads the environment variables of Python's `huggingface_hub`, with its defaults.

use std::env;
use std::path::PathBuf;

use base::{Error, Result};

const DEFAULT_ENDPOINT: &str = "https://huggingface.co";
const TRUE_VALUES: [&str; 4] = ["1", "ON", "YES", "TRUE"];

pub struct Settings {
    pub cache: PathBuf,
    pub endpoint: String,
    pub token: Option<String>,
    pub is_offline: bool,
}

impl Settings {
    pub fn from_environment() -> Result<Self> {
        let offline = text("HF_HUB_OFFLINE").unwrap_or_default().to_uppercase();
        Ok(Self {
            cache: cache()?,
            endpoint: text("HF_ENDPOINT").unwrap_or_else(|| DEFAULT_ENDPOINT.into()),
            token: text("HF_TOKEN"),
            is_offline: TRUE_VALUES.contains(&offline.as_str()),
        })
    }
}

fn cache() -> Result<PathBuf> {
    let chosen = folder("HF_HUB_CACHE")
        .or_else(|| folder("HUGGINGFACE_HUB_CACHE"))
        .or_else(|| Some(folder("HF_HOME")?.join("hub")))
        .or_else(|| Some(folder("XDG_CACHE_HOME")?.join("huggingface/hub")))
        .unwrap_or_else(|| "~/.cache/huggingface/hub".into());
    let Ok(below_home) = chosen.strip_prefix("~") else { return Ok(chosen) };
    let home = env::home_dir().ok_or_else(|| Error::content(&chosen, "this user has no home folder: set HF_HOME"))?;
    Ok(home.join(below_home))
}

fn folder(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).filter(|value| !value.is_empty()).map(PathBuf::from)
}

fn text(variable: &str) -> Option<String> {
    let value = env::var(variable).ok()?;
    let value = value.trim();
    (!value.is_empty()).then(|| value.to_owned())
}
