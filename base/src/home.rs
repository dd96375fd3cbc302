use std::path::PathBuf;

use crate::{Error, Result};

/// The user's folder for wikirel. The default index is `index` in it, and downloads go to `dumps`.
pub fn data_dir() -> Result<PathBuf> {
    let missing = || Error::Invalid("this user has no home folder: name a folder with --index or --out".into());
    Ok(dirs::data_dir().ok_or_else(missing)?.join("wikirel"))
}
