//! What every query has in common.

use schemars::JsonSchema;
use serde::{Serialize, de::DeserializeOwned};

use super::{effort::Effort, models::Service};
use crate::{Progress, Result};

/// Something to ask a [`Service`].
pub trait Request: DeserializeOwned + JsonSchema + Send + Sync + 'static {
    /// What it gets back.
    type Answer: Serialize + JsonSchema + Send + 'static;

    /// What Python asks for it by, and its path on the server after the first slash.
    const NAME: &str;

    /// Whether it can do without lists, and so can be sent in the query string of an address.
    const IS_PLAIN: bool = false;

    /// Whether it can carry a file.
    const TAKES_FILES: bool = false;

    /// How many pairs, texts or results it asks for.
    fn items(&self) -> usize {
        1
    }

    /// How much work it is.
    fn effort(&self, service: &Service) -> Effort;

    /// Whether it carries a file that [`Self::unpack`] has yet to read.
    fn holds_file(&self) -> bool {
        false
    }

    /// Reads any file that it holds, so that [`Self::items`] can count it. Reading ends just past `most` items.
    fn unpack(&mut self, _most: usize) -> Result<()> {
        Ok(())
    }

    /// Does the work.
    fn answer(&self, service: &Service, progress: &Progress) -> Result<Self::Answer>;
}

/// A result for each input, in order.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Results<T> {
    /// The results.
    pub results: Vec<T>,
}

pub(super) fn default_top() -> usize {
    crate::DEFAULT_TOP
}
