//! `train`.

use std::path::PathBuf;

use wikirel::files::{self, Destination, OutputKind, Pairs, Source};
use wikirel::train::{self, Gain};
use wikirel::{Collection, KeywordModel, Learner, Model, Result, TextModel, WordModel};

use super::options::{Inputs, one_of};
use super::output::{Output, Record, details};
use super::progress::{self, note};

#[derive(clap::Subcommand)]
pub enum Train {
    /// On pairs of words with scores
    Word(OnPairs),
    /// On pairs of texts with scores or grades, or on the phrasings of a collection
    Text(OnTexts),
    /// On documents with keywords
    Keywords(OnDocuments),
}

#[derive(clap::Args)]
pub struct OnPairs {
    /// The labelled pairs
    data: PathBuf,
    #[command(flatten)]
    target: Target,
}

#[derive(clap::Args)]
pub struct OnTexts {
    /// The labelled pairs
    #[arg(required_unless_present = "collection")]
    data: Option<PathBuf>,
    /// A stored collection, whose entries have several phrasings
    #[arg(long, value_name = "DIR")]
    collection: Option<PathBuf>,
    #[command(flatten)]
    target: Target,
}

#[derive(clap::Args)]
pub struct OnDocuments {
    /// Documents with a field `keywords`
    #[arg(required_unless_present = "pairs")]
    data: Vec<PathBuf>,
    /// Texts labelled as similar or not, for the weights of kl
    #[arg(long, value_name = "FILE")]
    pairs: Option<PathBuf>,
    /// Fit the method boosted with this learner, in place of blend
    #[arg(long, value_parser = one_of::<Learner>(), requires = "data")]
    learner: Option<Learner>,
    #[command(flatten)]
    target: Target,
}

#[derive(clap::Args)]
struct Target {
    /// The file for the model, which --model then names
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    output: Output,
}

impl Train {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Word(command) => command.run(),
            Self::Text(command) => command.run(),
            Self::Keywords(OnDocuments { data, pairs, learner, target }) => {
                target.check::<KeywordModel>(data.iter().chain(&pairs))?;
                let index = target.inputs.open()?;
                let documents = files::read_documents(&data, false, &target.inputs.reading())?;
                let pairs =
                    pairs.map(|path| Pairs::labelled(Source::open(path)?, &target.inputs.reading())).transpose()?;
                let (model, gain) =
                    train::keywords(&index, &documents, &pairs.unwrap_or_default(), learner, &progress::show())?;
                target.finish(&model, gain)
            }
        }
    }
}

impl OnPairs {
    fn run(self) -> Result<()> {
        let Self { data, target } = self;
        target.check::<WordModel>([&data])?;
        let index = target.inputs.open()?;
        let pairs = Pairs::labelled(Source::open(data)?, &target.inputs.reading())?;
        let (model, gain) = train::word(&index, &pairs, &progress::show())?;
        target.finish(&model, Some(gain))
    }
}

impl OnTexts {
    fn run(self) -> Result<()> {
        let Self { data, collection, target } = self;
        target.check::<TextModel>(&data)?;
        let index = target.inputs.open()?;
        let mut pairs = vec![];
        if let Some(path) = data {
            pairs = Pairs::labelled(Source::open(path)?, &target.inputs.reading())?;
        }
        if let Some(path) = collection {
            pairs.extend(train::pairs_of_entries(&index, Collection::at(path).entries()?, &progress::show())?);
        }
        let (model, gain) = train::text(&index, &pairs, &progress::show())?;
        target.finish(&model, Some(gain))
    }
}

impl Target {
    /// Refuses a bad `--out` before the training starts.
    fn check<'a, M: Model>(&'a self, data: impl IntoIterator<Item = &'a PathBuf>) -> Result<()> {
        let inputs: Vec<_> = data.into_iter().map(PathBuf::as_path).chain(self.inputs.word_files()).collect();
        Destination::check(&self.out, OutputKind::Model(M::KIND), &inputs).map(drop)
    }

    fn finish(&self, model: &impl Model, gain: Option<Gain>) -> Result<()> {
        train::save(model, &self.out)?;
        note(format_args!("Wrote {}", self.out.display()));
        if let Some(rejected) = gain.as_ref().and_then(|gain| gain.rejected) {
            note(format_args!(
                "warning: what was fitted ({rejected:.3}) did worse than the default, so the model is the default"
            ));
        }
        self.output.print(gain.as_slice())
    }
}

impl Record for Gain {
    const COLUMNS: &[&str] = &["examples", "folds", "metric", "default", "trained", "gain"];

    fn describe(&self) -> String {
        let change = |[default, trained]: [f64; 2]| {
            format!("{default:.3} by default, {trained:.3} trained ({:+.3})", trained - default)
        };
        format!("Cross-validated on {} examples in {} folds", self.examples, self.folds)
            + &details([
                (self.metric, change([self.default, self.trained])),
                ("accuracy", self.accuracy.map(change).unwrap_or_default()),
            ])
    }
}
