use std::path::PathBuf;

use crate::{Error, Result};

/// The user's folder for wikirel. The default index is `index` in it, and downloads go to `dumps`.
pub fn data_dir() -> Result<PathBuf> {
    Ok(dirs::data_dir().ok_or(Error::NoHome)?.join("wikirel"))
}
