//! Options that several commands share.

use std::{path::Path, path::PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use wikirel::files::{self, ReadOptions, Reading};
use wikirel::service::{Request, Service};
use wikirel::{Choice, Index, Model, ModelMethod, Result};

use super::progress::{self, note};

/// Parses a number of things, which is at least 1.
pub fn count() -> impl TypedValueParser<Value = usize> {
    clap::builder::RangedU64ValueParser::<usize>::new().range(1..=u32::MAX.into())
}

/// Parses one of an enum's names, and lists them in the help.
pub fn one_of<T: Choice>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::VARIANTS.iter().map(T::to_string)).try_map(|name| T::from_name(&name))
}

#[derive(clap::Args)]
pub struct IndexPath {
    /// The folder of the index [default: wikirel/index in the user's data folder]
    #[arg(long, env = "WIKIREL_INDEX", value_name = "DIR")]
    index: Option<PathBuf>,
}

impl IndexPath {
    pub fn path(&self) -> Result<PathBuf> {
        self.index.clone().map_or_else(|| Ok(wikirel::data_dir()?.join("index")), Ok)
    }

    pub fn open(&self) -> Result<Index> {
        Index::open(self.path()?)
    }

    pub fn ask<R: Request>(&self, request: R) -> Result<R::Answer> {
        request.answer(&self.open()?.into(), &progress::show())
    }
}

/// The index, and the user's own words.
#[derive(clap::Args)]
pub struct Knowledge {
    #[command(flatten)]
    index: IndexPath,
    /// Words to keep whole, one a line in jieba's format: word [frequency] [tag]
    #[arg(long, value_name = "FILE")]
    user_dict: Option<PathBuf>,
    /// Words that count as one: a group a line, parted by commas, as for Solr
    #[arg(long, value_name = "FILE")]
    synonyms: Option<PathBuf>,
}

impl Knowledge {
    pub fn open(&self) -> Result<Index> {
        let dictionary = self.user_dict.as_deref().map(files::read_text).transpose()?.unwrap_or_default();
        let index = self.index.open()?.with_user_dictionary(&dictionary);
        let Some(path) = &self.synonyms else { return Ok(index) };
        index.with_synonyms(&files::read_text(path)?).map_err(|error| error.in_file(path))
    }

    pub fn ask<R: Request>(&self, request: R) -> Result<R::Answer> {
        request.answer(&self.open()?.into(), &progress::show())
    }
}

/// That, and how to read the user's files.
#[derive(clap::Args)]
pub struct Inputs {
    #[command(flatten)]
    knowledge: Knowledge,
    /// The encoding of the input, such as gb18030, big5 or utf-16le [default: detected]
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// The columns or JSON fields to read, by name or by number from 1 [default: detected]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    columns: Vec<String>,
    /// The sheet of a workbook to read [default: the one with a table]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
}

impl Inputs {
    pub fn open(&self) -> Result<Index> {
        self.knowledge.open()
    }

    /// The index with the model in a file, which must be of the kind `M`.
    pub fn service<M: Model>(&self, model: Option<&Path>) -> Result<Service> {
        let mut service = Service::from(self.open()?);
        if let Some(path) = model {
            service.load::<M>(path)?;
        }
        Ok(service)
    }

    pub fn reading(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.encoding = self.encoding.clone();
        options.columns = self.columns.clone();
        options.sheet = self.sheet.clone();
        options.on_open = Some(note_reading);
        options
    }

    pub fn index_path(&self) -> Result<PathBuf> {
        self.knowledge.index.path()
    }

    pub fn user_dict(&self) -> Option<&Path> {
        self.knowledge.user_dict.as_deref()
    }

    /// The files of the user's own words, which no output may replace.
    pub fn word_files(&self) -> impl Iterator<Item = &Path> {
        self.knowledge.user_dict.iter().chain(&self.knowledge.synonyms).map(PathBuf::as_path)
    }
}

/// Says in one line how a file is read.
fn note_reading(reading: &Reading) {
    let mut parts: Vec<String> = reading.encoding.iter().map(ToString::to_string).collect();
    parts.extend(reading.sheet.iter().map(|sheet| format!("sheet {sheet:?}")));
    parts.extend(reading.columns.iter().map(|(role, column)| format!("{role} = {column}")));
    let doubt = |row| format!("; the first row {row} is read as data (if it is a header, give its names to --columns)");
    let doubt = reading.possible_header.as_ref().map(doubt).unwrap_or_default();
    note(format_args!("Reading {}: {}{doubt}", reading.path.display(), parts.join(", ")));
}

/// A method, and perhaps a trained model for it.
#[derive(clap::Args)]
pub struct Method<T: ModelMethod> {
    /// The method
    #[arg(long, value_parser = one_of::<T>(), default_value_t)]
    pub method: T,
    /// A model from `wikirel train`, in place of the shipped one
    #[arg(long, value_name = "FILE")]
    pub model: Option<PathBuf>,
}

impl<T: ModelMethod> Method<T> {
    /// A model that is named on the command line must be used.
    pub fn service(&self, inputs: &Inputs) -> Result<Service> {
        let service = inputs.service::<T::Model>(self.model.as_deref())?;
        service.check_uses_model(self.method)?;
        Ok(service)
    }
}
