//! The files that an input stands for.

use std::path::{Path, PathBuf};

use base::{At, Result};

use crate::output_kind::OutputKind;

const LITTER: [&str; 3] = ["Thumbs.db", "desktop.ini", "__MACOSX"];

/// The files of a folder in the order of their names, without hidden ones and without wikirel's reports and models.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_litter = |name: &str| name.starts_with(['.', '~']) || LITTER.contains(&name);
    let walk = walkdir::WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let mut files = vec![];
    for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_litter(&entry.file_name().to_string_lossy())) {
        let entry = entry.map_err(std::io::Error::other).at(folder)?;
        if entry.file_type().is_file() && !OutputKind::is_report_or_model(entry.path()) {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}
