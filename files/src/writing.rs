//! Writing a file without losing another.

use std::fs::{File, Permissions};
use std::io::{self, BufWriter, Write};
use std::{os::unix::fs::PermissionsExt, path::Path};

use base::At;

use base::{Error, Result};

/// Writes a file whole or not at all, so that a failure leaves an older one as it was. `-` is standard output.
pub fn write(path: &Path, content: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let fill = |out: &mut dyn Write| {
        let mut out = BufWriter::with_capacity(1 << 16, out);
        content(&mut out).and_then(|()| out.flush().at(path))
    };
    if path == Path::new("-") {
        return fill(&mut io::stdout());
    } else if path.metadata().is_ok_and(|existing| !existing.is_file()) {
        return fill(&mut File::create(path).at(path)?);
    }
    let target = path.canonicalize().or_else(|_| std::path::absolute(path)).at(path)?;
    let folder = target.parent().unwrap_or(path);
    let mut file = tempfile::Builder::new().permissions(Permissions::from_mode(0o666)).tempfile_in(folder).at(path)?;
    fill(&mut file)?;
    file.persist(target).map(drop).map_err(|failure| failure.error).at(path)
}

/// Refuses an `out` that is one of the `inputs` of the same job.
pub fn protect(out: &Path, inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<()> {
    let Ok(target) = out.canonicalize() else { return Ok(()) };
    match inputs.into_iter().any(|input| input.as_ref().canonicalize().is_ok_and(|input| input == target)) {
        true => Err(Error::content(out, "this file is an input: choose another to write to")),
        false => Ok(()),
    }
}
