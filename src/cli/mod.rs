//! The command line. Each module holds the options of a few commands, and what they print.

mod classifying;
mod collecting;
mod duplicates;
mod evaluating;
mod indexing;
mod inspecting;
mod knowledge;
mod linking;
mod matching;
mod mining;
mod options;
mod output;
mod progress;
mod scoring;
mod searching;
#[cfg(feature = "server")]
mod serving;
mod spreadsheet;
mod training;

use wikirel::{Error, Result};

pub use progress::note;

/// Relatedness of words and short texts, keywords and clusters, from a local index of Wikipedia
#[derive(clap::Parser)]
#[command(name = "wikirel", version)]
pub struct Command {
    #[command(subcommand)]
    action: Action,
    /// How many threads to use [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024), display_order = 900)]
    threads: Option<u16>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Download the latest dump of a wiki, and print the paths of its files
    Fetch(indexing::Fetch),
    /// Build an index from a dump
    Index(indexing::Build),
    /// Add a sentence encoder to the index, or the words of your own documents
    Extend(indexing::Extend),
    /// Print each page of a dump as parsed, in JSON Lines
    Extract(indexing::Extract),
    /// Describe the index
    Info(inspecting::Info),
    /// Check every file of the index against its checksum
    Verify(inspecting::Verify),
    /// Show what the index holds for the page that a word reaches
    Page(knowledge::Page),
    /// List a category's parents, children and articles
    Category(knowledge::Category),
    /// List the other names of the thing that a word names
    Synonyms(knowledge::Synonyms),
    /// Find the articles that documents mention
    Link(linking::Link),
    /// Score how related two words or phrases are
    Word(scoring::Word),
    /// Score how related two short texts are
    Text(scoring::Text),
    /// List the words that are most related to a word
    Related(searching::Relate),
    /// Find each query's best entries in a list or a stored collection
    Match(matching::Match),
    /// Keep entries to match against
    #[command(subcommand)]
    Collection(collecting::Collect),
    /// Find the key phrases of documents
    Keywords(mining::Keywords),
    /// Group documents by what they are about
    Cluster(mining::Cluster),
    /// Sort documents under labels that you only name or describe
    Classify(classifying::Classify),
    /// Group the near-duplicates of a list of short texts
    Dedup(duplicates::Dedup),
    /// Fit a model to your own labels
    #[command(subcommand)]
    Train(training::Train),
    /// Compare methods with people's judgements
    #[command(subcommand)]
    Eval(evaluating::Eval),
    /// Write a part of the index to a file
    Export(inspecting::Export),
    /// Answer over HTTP, with a page to explore
    #[cfg(feature = "server")]
    Serve(serving::Serve),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
}

impl Command {
    pub fn run(self) -> Result<()> {
        if let Some(threads) = self.threads {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into());
            pool.build_global()
                .map_err(|cause| Error::content("--threads", format!("cannot start {threads}: {cause}")))?;
        }
        match self.action {
            Action::Fetch(command) => command.run(),
            Action::Index(command) => command.run(),
            Action::Extend(command) => command.run(),
            Action::Extract(command) => command.run(),
            Action::Info(command) => command.run(),
            Action::Verify(command) => command.run(),
            Action::Page(command) => command.run(),
            Action::Category(command) => command.run(),
            Action::Synonyms(command) => command.run(),
            Action::Link(command) => command.run(),
            Action::Word(command) => command.run(),
            Action::Text(command) => command.run(),
            Action::Related(command) => command.run(),
            Action::Match(command) => command.run(),
            Action::Collection(command) => command.run(),
            Action::Keywords(command) => command.run(),
            Action::Cluster(command) => command.run(),
            Action::Classify(command) => command.run(),
            Action::Dedup(command) => command.run(),
            Action::Train(command) => command.run(),
            Action::Eval(command) => command.run(),
            Action::Export(command) => command.run(),
            #[cfg(feature = "server")]
            Action::Serve(command) => command.run(),
            Action::Completions { shell } => {
                let mut script = vec![];
                clap_complete::generate(shell, &mut <Self as clap::CommandFactory>::command(), "wikirel", &mut script);
                output::write(&script)
            }
        }
    }
}

/// The option that stands for a setting of the library.
pub fn flag(setting: wikirel::Setting) -> String {
    format!("--{}", setting.name().replace('_', "-"))
}
