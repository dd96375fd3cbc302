//! A draft that starts as a copy of an index, so that a part can be added without the dump.

use std::{fs, path::Path};

use base::{At, Result};

use crate::{Draft, Info, Store, encoding};

impl Draft {
    /// A draft with the files of the index in `path`, and what they hold.
    pub fn copy_of(path: &Path) -> Result<(Self, Info)> {
        Self::with_files(path, |_| true)
    }

    /// The same, but for its encoder.
    pub fn without_encoder(path: &Path) -> Result<(Self, Info)> {
        let (draft, info) = Self::with_files(path, |name| !name.starts_with(encoding::PREFIX))?;
        Ok((draft, Info { encoder: None, ..info }))
    }

    /// The files are checked first, since publishing would put a new checksum on any damage.
    fn with_files(path: &Path, is_kept: impl Fn(&str) -> bool) -> Result<(Self, Info)> {
        // This names a missing index before a draft is begun beside it.
        Store::open(path)?;
        let draft = Self::create(path)?;
        let manifest = Store::verify(path)?;
        // The index keeps the folding table that built it.
        fs::remove_dir_all(draft.dir()).at(draft.dir())?;
        for name in manifest.files.keys().filter(|name| is_kept(name)) {
            let copy = draft.dir().join(name);
            let folder = copy.parent().expect("the draft is a folder");
            fs::create_dir_all(folder).at(folder)?;
            // No file of an index is ever changed in place, so the two can share it where the file system has links.
            let original = path.join(name);
            fs::hard_link(&original, &copy).or_else(|_| fs::copy(&original, &copy).map(drop)).at(copy)?;
        }
        let permissions = fs::metadata(path).at(path)?.permissions();
        fs::set_permissions(draft.dir(), permissions).at(draft.dir())?;
        Ok((draft, manifest.info))
    }
}
