//! Options that several commands share.

use std::{fmt::Display, path::Path, path::PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use wikirel::files::{self, ReadOptions, Source};
use wikirel::{Index, Result, VariantArray};

/// Parses one of an enum's names, and lists them in the help.
pub fn one_of<T: VariantArray + Copy + Display + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::VARIANTS.iter().map(T::to_string))
        .try_map(|name| wikirel::choice("name", &name, T::VARIANTS))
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
}

/// The index, and how to read the user's files.
#[derive(clap::Args)]
pub struct Inputs {
    #[command(flatten)]
    index: IndexPath,
    /// Words to keep whole, one a line in jieba's format: word [frequency] [tag]
    #[arg(long, value_name = "FILE")]
    user_dict: Option<PathBuf>,
    /// The encoding of the input, such as gb18030, big5 or utf-16le [default: detected]
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// The columns or JSON fields to read, by name or by number from 1 [default: detected]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    columns: Vec<String>,
}

impl Inputs {
    pub fn open(&self) -> Result<Index> {
        let index = self.index.open()?;
        Ok(match &self.user_dict {
            Some(path) => index.with_user_dictionary(&read_list(path)?.join("\n")),
            None => index,
        })
    }

    pub fn reading(&self) -> ReadOptions {
        ReadOptions { encoding: self.encoding.clone(), columns: self.columns.clone() }
    }
}

/// The lines of a list of settings, whose encoding need not be that of the input.
pub fn read_list(path: &Path) -> Result<Vec<String>> {
    files::read_lines(Source::open(path)?, &ReadOptions::default())
}
