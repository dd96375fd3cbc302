//! `fetch`, `index`, `extend` and `extract`.

use std::{path::PathBuf, time::Instant};

use indicatif::HumanBytes;
use wikirel::{BuildOptions, Built, ExtendOptions, FetchOptions, Result};

use super::options::{IndexPath, Inputs};
use super::output::{self, Output, Record, details};
use super::progress::{self, note, warn};

#[derive(clap::Args)]
pub struct Fetch {
    /// The wiki's name, such as zhwiki or enwiki
    wiki: String,
    /// The dump's date, as YYYYMMDD [default: the latest complete one]
    #[arg(long)]
    date: Option<String>,
    /// A site with the layout of Wikimedia's
    #[arg(long, env = "WIKIREL_MIRROR", value_name = "URL", default_value_t = FetchOptions::default().mirror)]
    mirror: String,
    /// The folder for the files [default: wikirel/dumps in the user's data folder]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Leave out the SQL dumps, which hold the categories that templates add
    #[arg(long)]
    no_sql: bool,
    /// Your e-mail or web address, which is sent in the User-Agent so that the site's operators can reach you
    #[arg(long, env = "WIKIREL_CONTACT", value_name = "ADDRESS")]
    contact: Option<String>,
}

impl Fetch {
    pub fn run(self) -> Result<()> {
        let mut options = FetchOptions::default();
        options.mirror = self.mirror;
        options.date = self.date;
        options.out = self.out;
        options.sql = !self.no_sql;
        options.contact = self.contact;
        options.progress = progress::show();
        let fetched = wikirel::fetch(&self.wiki, &options)?;
        // This clears the progress bar.
        drop(options);
        warn(fetched.warning());
        for file in &fetched.files {
            output::write(format!("{}\n", file.display()).as_bytes())?;
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Build {
    /// XML dumps and SQL dumps, plain, in bzip2 or in gzip; - is standard input
    #[arg(required = true, value_name = "DUMP")]
    dumps: Vec<PathBuf>,
    /// The folder for the index, if not that of --index
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Index these parts of a dump although others are missing
    #[arg(long)]
    partial: bool,
    /// Leave out word statistics and vectors
    #[arg(long)]
    structure_only: bool,
    /// Word vectors in word2vec's text or binary format, plain or compressed, in place of learned ones
    #[arg(long, value_name = "FILE", conflicts_with = "structure_only")]
    vectors: Option<PathBuf>,
    /// A sentence encoder: default, the name of a model on the Hugging Face hub, or a folder
    #[arg(long, value_name = "MODEL", conflicts_with = "structure_only")]
    encoder: Option<String>,
    /// The root of the category tree [default: 頁面分類, or Contents]
    #[arg(long, value_name = "NAME")]
    root_category: Option<String>,
    /// Patterns of maintenance categories, one a line, in place of the bundled ones; * is any text
    #[arg(long, value_name = "FILE")]
    skip_categories: Option<PathBuf>,
    #[command(flatten)]
    index: IndexPath,
    #[command(flatten)]
    output: Output,
}

impl Build {
    pub fn run(self) -> Result<()> {
        let started = Instant::now();
        let out = self.out.map_or_else(|| self.index.path(), Ok)?;
        let mut options = BuildOptions::default();
        options.structure_only = self.structure_only;
        options.partial = self.partial;
        options.root_category = self.root_category;
        options.vectors = self.vectors;
        options.encoder = self.encoder;
        options.skip_categories = self.skip_categories.map(wikirel::files::read_text).transpose()?;
        options.progress = progress::show();
        let built = wikirel::build(&self.dumps, &out, &options)?;
        // This clears the progress bar.
        drop(options);
        warn(built.warnings(super::flag));
        note(format_args!("Built {} in {:.1?}", out.display(), started.elapsed()));
        self.output.print(&[built])
    }
}

impl Record for Built {
    const COLUMNS: &[&str] = wikirel::Info::COLUMNS;

    fn describe(&self) -> String {
        self.info.describe() + &details([("size", HumanBytes(self.bytes).to_string())])
    }
}

#[derive(clap::Args)]
#[command(mut_arg("user_dict", |user_dict| user_dict.requires("corpus")))]
pub struct Extend {
    /// A sentence encoder: default, the name of a model on the Hugging Face hub, or a folder
    #[arg(long, value_name = "MODEL", required_unless_present = "corpus")]
    encoder: Option<String>,
    /// Documents to learn new words from: JSON Lines, CSV or .xlsx files with a field `text`; text files; or folders
    #[arg(long, value_name = "DOCS", num_args = 1..)]
    corpus: Vec<PathBuf>,
    /// Take each line of a text file as a document
    #[arg(long, requires = "corpus")]
    lines: bool,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    output: Output,
}

impl Extend {
    pub fn run(self) -> Result<()> {
        let started = Instant::now();
        let path = self.inputs.index_path()?;
        let mut options = ExtendOptions::default();
        options.encoder = self.encoder;
        options.user_dict = self.inputs.user_dict().map(wikirel::files::read_text).transpose()?;
        if !self.corpus.is_empty() {
            options.corpus = Some(wikirel::files::read_documents(&self.corpus, self.lines, &self.inputs.reading())?);
        }
        options.progress = progress::show();
        let info = wikirel::extend(&path, &options)?;
        // This clears the progress bar.
        drop(options);
        note(format_args!("Extended {} in {:.1?}", path.display(), started.elapsed()));
        self.output.print(&[info])
    }
}

#[derive(clap::Args)]
pub struct Extract {
    /// XML dumps, plain, in bzip2 or in gzip; - is standard input
    #[arg(required = true, value_name = "DUMP")]
    dumps: Vec<PathBuf>,
    /// Accepted for uniformity: the output is always JSON Lines
    #[arg(long, hide = true)]
    json: bool,
}

impl Extract {
    pub fn run(self) -> Result<()> {
        let skipped = wikirel::extract(&self.dumps, std::io::stdout().lock(), &progress::show())?;
        warn(skipped.warnings());
        Ok(())
    }
}
