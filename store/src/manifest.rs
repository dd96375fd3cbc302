//! `manifest.json`: the format version, what the index holds, and a checksum of every file.

use std::{collections::BTreeMap, fs, io::ErrorKind, path::Path};

use base::{At, Error, Result};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use text::Language;
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

/// The version of the index format that this program writes and reads.
pub const FORMAT: u32 = 1;

const FILE: &str = "manifest.json";
const KIND: &str = "wikirel index";
/// Files up to this size take no time worth saving, so opening checks them in full.
const SMALL: u64 = 1 << 20;

/// What an index holds.
#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Info {
    /// The version of the index format.
    pub format: u32,
    /// The dump's language.
    pub language: Language,
    /// The names of the files that it was built from.
    pub dump: String,
    /// Pages of namespace 0 that are no redirects, disambiguation pages included.
    pub articles: u32,
    /// Redirects in namespace 0.
    pub redirects: u32,
    /// Categories, without hidden, maintenance and redirected ones.
    pub categories: u32,
    /// Articles with a category.
    pub categorised: u32,
    /// Disambiguation pages.
    pub disambiguations: u32,
    /// Distinct pairs of an article and a target that it links to.
    pub links: u64,
    /// The root of the category tree, if the dump has it.
    pub root_category: Option<String>,
    /// The greatest depth of a category.
    pub max_depth: u32,
    /// Whether word statistics and vectors were left out.
    pub structure_only: bool,
    /// Their sizes, if they are there.
    pub corpus: Option<crate::Corpus>,
    /// Its sentence encoder, if it has one.
    #[serde(default)]
    pub encoder: Option<crate::EncoderInfo>,
    /// The mean and the standard deviation of each signal of `blend` over random pairs of words.
    pub signal_scales: BTreeMap<String, [f64; 2]>,
}

/// A file's size and XXH3 hash.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checksum {
    /// The size of the file.
    pub bytes: u64,
    xxh3: String,
}

/// The table of contents of an index.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Manifest {
    kind: String,
    /// What the index holds.
    #[serde(flatten)]
    pub info: Info,
    /// Every other file, by its path in the index.
    pub files: BTreeMap<String, Checksum>,
    /// The hash of this manifest with this field empty.
    pub(crate) seal: String,
}

/// The fields that the manifest of every format version has.
#[derive(Deserialize)]
struct Header {
    kind: String,
    format: u64,
    #[serde(default)]
    files: BTreeMap<String, serde::de::IgnoredAny>,
}

impl Manifest {
    /// Lists the files in `dir`, makes them durable, and writes the manifest beside them.
    pub(crate) fn write(dir: &Path, info: Info) -> Result<Self> {
        let entry = |name: String| {
            let path = dir.join(&name);
            fs::File::open(&path).and_then(|file| file.sync_all()).at(&path)?;
            Ok((name, checksum(&path)?))
        };
        let files = list(dir)?.into_par_iter().map(entry).collect::<Result<_>>()?;
        let mut manifest = Self { kind: KIND.into(), info, files, seal: String::new() };
        manifest.seal = seal(&manifest.to_json());
        let path = dir.join(FILE);
        fs::write(&path, manifest.to_json()).and_then(|()| fs::File::open(&path)?.sync_all()).at(path)?;
        Ok(manifest)
    }

    pub(crate) fn read(dir: &Path) -> Result<Self> {
        let path = dir.join(FILE);
        let bytes = fs::read(&path).map_err(|cause| match cause.kind() {
            ErrorKind::NotFound if dir.join(crate::SCRIPTS).exists() => Error::damaged(&path, "the file is missing"),
            ErrorKind::NotFound | ErrorKind::NotADirectory => Error::NoIndex(dir.into()),
            _ => Error::Io { path: path.clone(), cause },
        })?;
        let header: Header = serde_json::from_slice(&bytes).map_err(|cause| Error::damaged(&path, cause))?;
        if header.format != u64::from(FORMAT) {
            let advice = "use the wikirel that built it, or build it again";
            let cause = format!(
                "the index has format version {}, but this wikirel reads version {FORMAT}: {advice}",
                header.format
            );
            return Err(Error::content(dir, cause));
        }
        let manifest: Self = serde_json::from_slice(&bytes).map_err(|cause| Error::damaged(&path, cause))?;
        // Of the bytes as they are, so that it still holds when a later version has more fields.
        if manifest.seal != seal(String::from_utf8_lossy(&bytes).replace(&manifest.seal, "").as_bytes()) {
            return Err(Error::damaged(path, "the checksum differs"));
        }
        Ok(manifest)
    }

    fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(self).expect("a manifest is plain data")
    }

    /// Checks every size, and the content of small files and of transducers, whose reader trusts its input.
    pub(crate) fn check_quickly(&self, dir: &Path) -> Result<()> {
        self.files.iter().try_for_each(|(name, sum)| {
            check(&dir.join(name), sum, sum.bytes <= SMALL && !cfg!(fuzzing) || name.ends_with(".fst"))
        })
    }

    pub(crate) fn check_fully(&self, dir: &Path) -> Result<()> {
        let faults =
            self.files.par_iter().filter_map(|(name, sum)| Some((name, check(&dir.join(name), sum, true).err()?)));
        let describe = |(name, fault): (&String, Error)| match fault {
            Error::Damaged { cause, .. } => format!("{name}: {cause}"),
            other => other.to_string(),
        };
        let faults: Vec<String> = faults.map(describe).collect();
        if faults.is_empty() { Ok(()) } else { Err(Error::damaged(dir, faults.join("; "))) }
    }
}

/// The first file in `dir` that is not part of a wikirel index there, of any format version.
pub(crate) fn foreign_file(dir: &Path) -> Result<Option<String>> {
    let header = fs::read(dir.join(FILE)).ok().and_then(|bytes| serde_json::from_slice::<Header>(&bytes).ok());
    let header = header.filter(|header| header.kind == KIND);
    let ours = |name: &String| header.as_ref().is_some_and(|header| name == FILE || header.files.contains_key(name));
    Ok(list(dir)?.into_iter().find(|name| !ours(name)))
}

/// The entries of `dir`, with those of its `tables` folder in that folder's place.
fn list(dir: &Path) -> Result<Vec<String>> {
    let mut names = vec![];
    for entry in fs::read_dir(dir).at(dir)? {
        let entry = entry.at(dir)?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name == "tables" && entry.file_type().at(dir)?.is_dir() {
            names.extend(list(&entry.path())?.iter().map(|inner| format!("{name}/{inner}")));
        } else {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}

fn seal(unsealed: &[u8]) -> String {
    format!("{:016x}", xxh3_64(unsealed))
}

fn checksum(path: &Path) -> Result<Checksum> {
    // Read rather than mapped, so that a large file does not count as the process's memory.
    let mut file = std::io::BufReader::with_capacity(1 << 17, fs::File::open(path).at(path)?);
    let mut hash = Xxh3::new();
    let bytes = std::io::copy(&mut file, &mut hash).at(path)?;
    Ok(Checksum { bytes, xxh3: format!("{:016x}", hash.digest()) })
}

fn check(path: &Path, expected: &Checksum, content: bool) -> Result<()> {
    let cause = match fs::metadata(path).map(|file| file.len()) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => "the file is missing".into(),
        Err(cause) => return Err(cause).at(path),
        Ok(bytes) if bytes != expected.bytes => format!("{bytes} bytes instead of {}", expected.bytes),
        Ok(_) if content && checksum(path)? != *expected => "the checksum differs".into(),
        Ok(_) => return Ok(()),
    };
    Err(Error::damaged(path, cause))
}
