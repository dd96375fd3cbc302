//! What the starts of all files say together, and whether they can be read as one dump at all.

use std::path::Path;

use base::{Error, Result};
use memchr::memmem::find;
use text::Language;

use super::{Label, sql};
use crate::wikitext::Site;

#[derive(Default)]
pub struct Survey<'a> {
    pub labels: Vec<Label<'a>>,
    languages: Vec<(&'a Path, Language)>,
    /// A `categorylinks` dump that has no column for the names of the categories.
    needs_targets: Option<&'a Path>,
    may_have_targets: bool,
}

impl<'a> Survey<'a> {
    /// Adds a file by its decompressed `start`. A SQL dump has no `site`.
    pub fn add(&mut self, path: &'a Path, start: &[u8], site: Option<&Site>) {
        self.labels.push(Label::new(path, start, site.is_some()));
        if let Some(site) = site {
            self.languages.push((path, site.language));
            return;
        }
        let holds = |text: &str| find(start, text.as_bytes()).is_some();
        if holds("`cl_target_id`") && !holds("`cl_to`") {
            self.needs_targets = Some(path);
        }
        // Wikimedia's files have one table each and are named for it. Any other may have more further on.
        let name = crate::file_name(path);
        let is_another_table = name.contains("categorylinks.sql") || name.contains("page_props.sql");
        self.may_have_targets |= holds("`linktarget`") || !is_another_table;
    }

    /// Returns the language of the articles.
    pub fn finish(self) -> Result<Language> {
        let Some(&(_, language)) = self.languages.first() else {
            let path = self.labels.first().map_or(Path::new("dumps"), |label| label.path);
            return Err(Error::content(path, "none of the files is an XML dump: add pages-articles"));
        };
        if let Some((path, _)) = self.languages.iter().find(|(_, other)| *other != language) {
            return Err(Error::content(path, "this dump is in another language than the one before it"));
        }
        match self.needs_targets {
            Some(path) if !self.may_have_targets => Err(sql::lacks_link_targets(path)),
            _ => Ok(language),
        }
    }
}
