//! Reads word vectors in word2vec's text or binary format, plain or gzipped.

use std::io::{BufRead, BufReader, Read};
use std::{fs::File, path::Path};

use base::{At, Error, Progress, Result};
use learn::dense::Packed;
use store::{Names, VectorsData, name_key};
use text::Folder;

use super::Vocabulary;

const MAX_DIMENSIONS: usize = 4096;
const MAX_LINE: u64 = 1 << 20;

struct Reader<'a> {
    path: &'a Path,
    input: Box<dyn BufRead>,
    /// How many vectors the first line announces. GloVe's files have no such line.
    count: Option<usize>,
    dimensions: usize,
    binary: bool,
}

/// Fails if `path` does not start as a file of vectors, so that a long build need not find that out at its end.
pub fn check(path: &Path) -> Result<()> {
    Reader::open(path)?.next(1).map(drop)
}

/// Adds the file's words to `vocabulary`. Of words that fold alike, the first counts.
pub fn read(
    path: &Path,
    vocabulary: &mut Vocabulary,
    folder: &Folder,
    names: &Names,
    progress: &Progress,
) -> Result<VectorsData> {
    let mut reader = Reader::open(path)?;
    let (stage, mut vectors) =
        (progress.stage("Importing vectors", reader.count.unwrap_or(0))?, VectorsData::new(reader.dimensions));
    let mut count = 0;
    while let Some((word, vector)) = reader.next(count + 1)? {
        let key = name_key(folder, &word);
        if let Some(word) =
            (!key.is_empty()).then(|| vocabulary.find_or_add(&key, names)).filter(|&word| vectors.get(word).is_none())
        {
            vectors.set(word, &Packed::new(&vector));
        }
        count += 1;
        stage.advance(1)?;
    }
    match reader.count {
        Some(announced) if announced != count => {
            Err(Error::content(path, format!("its first line announces {announced} vectors, but it holds {count}")))
        }
        _ => Ok(vectors),
    }
}

/// The word and the numbers of a line of text. The word may hold spaces.
fn split(line: &[u8], dimensions: usize) -> Option<(String, Vec<f32>)> {
    let line = String::from_utf8_lossy(line.trim_ascii_end());
    let mut fields = line.rsplitn(dimensions + 1, [' ', '\t']);
    let mut vector = fields.by_ref().take(dimensions).map(|field| field.parse().ok()).collect::<Option<Vec<f32>>>()?;
    vector.reverse();
    Some((fields.next()?.to_owned(), vector))
}

impl<'a> Reader<'a> {
    fn open(path: &'a Path) -> Result<Self> {
        let mut file = BufReader::new(File::open(path).at(path)?);
        let gzipped = file.fill_buf().at(path)?.starts_with(&[0x1f, 0x8b]);
        let mut input: Box<dyn Read> =
            if gzipped { Box::new(flate2::bufread::MultiGzDecoder::new(file)) } else { Box::new(file) };
        let mut start = vec![];
        input.by_ref().take(MAX_LINE).read_to_end(&mut start).at(path)?;
        let mut lines = start.split_inclusive(|&byte| byte == b'\n');
        let first = lines.next().unwrap_or_default();
        let text = String::from_utf8_lossy(first);
        let fields: Vec<&str> = text.trim_start_matches('\u{feff}').split_ascii_whitespace().collect();
        let (count, dimensions) = match fields.iter().map(|field| field.parse().ok()).collect::<Vec<Option<usize>>>()[..]
        {
            [Some(count), Some(dimensions)] => (Some(count), dimensions),
            _ => (None, fields.len().saturating_sub(1)),
        };
        if !(1..=MAX_DIMENSIONS).contains(&dimensions) || count.is_none() && split(first, dimensions).is_none() {
            return Err(Error::content(
                path,
                format!(
                    "not word2vec vectors: the first line must hold their number and their length, up to {MAX_DIMENSIONS}"
                ),
            ));
        }
        let is_text = |line: &[u8]| {
            line.trim_ascii_end()
                .rsplit(|&byte| byte == b' ' || byte == b'\t')
                .next()
                .and_then(|last| str::from_utf8(last).ok()?.parse::<f32>().ok())
                .is_some()
                && !line.contains(&0)
                && str::from_utf8(line).is_ok()
        };
        let binary = count.is_some() && !lines.find(|line| !line.trim_ascii().is_empty()).is_some_and(is_text);
        let body = start[count.map_or(0, |_| first.len())..].to_vec();
        Ok(Self {
            path,
            input: Box::new(BufReader::new(std::io::Cursor::new(body).chain(input))),
            count,
            dimensions,
            binary,
        })
    }

    fn next(&mut self, number: usize) -> Result<Option<(String, Vec<f32>)>> {
        let mut bytes = vec![];
        while bytes.trim_ascii().is_empty() {
            bytes.clear();
            if self
                .input
                .by_ref()
                .take(MAX_LINE)
                .read_until(if self.binary { b' ' } else { b'\n' }, &mut bytes)
                .at(self.path)?
                == 0
            {
                return Ok(None);
            }
        }
        let entry = if self.binary {
            let mut vector = vec![0f32; self.dimensions];
            self.input
                .read_exact(bytemuck::cast_slice_mut(&mut vector))
                .ok()
                .map(|()| (String::from_utf8_lossy(&bytes).into_owned(), vector))
        } else {
            split(&bytes, self.dimensions)
        };
        let fault = || {
            Error::content(
                self.path,
                format!(
                    "vector {number} is not a word and {} finite numbers: the file is truncated or damaged",
                    self.dimensions
                ),
            )
        };
        entry.filter(|(_, vector)| vector.iter().all(|value| value.is_finite())).map(Some).ok_or_else(fault)
    }
}
