//! `classify` and `eval classes`.

use std::path::{Path, PathBuf};

use serde::Serialize;
use wikirel::eval::{self, ClassAgreement};
use wikirel::service::{ClassifyRequest, Request, Service};
use wikirel::{Classified, Document, Label, Result, files};

use super::mining::{Documents, StopList};
use super::options::Inputs;
use super::output::{Output, Record, plain};
use super::progress;

/// What users type between labels.
const SEPARATORS: [char; 3] = [',', '，', '、'];

#[derive(clap::Args)]
struct Settings {
    /// The labels, parted by commas. NAME=WORDS describes one. The name of a file stands for --label-file
    #[arg(long, value_name = "A,B,C", conflicts_with = "label_file")]
    labels: Option<String>,
    /// A file with a label on each line: its name, a colon, and a few words that describe it
    #[arg(long, value_name = "FILE", alias = "labels-file")]
    label_file: Option<PathBuf>,
    /// Judge each document by itself, so that its label does not depend on the others
    #[arg(long)]
    alone: bool,
    #[command(flatten)]
    stop_list: StopList,
}

impl Settings {
    /// A request with these settings, and no documents yet.
    fn request(&self) -> Result<ClassifyRequest> {
        let mut request = ClassifyRequest::new(vec![], self.labels()?);
        request.alone = self.alone;
        request.stop_words = self.stop_list.read()?;
        Ok(request)
    }

    fn labels(&self) -> Result<Vec<Label>> {
        let list = self.labels.as_deref().unwrap_or_default();
        // One label sorts nothing, so a lone name can only mean a file.
        let named_file = Some(Path::new(list)).filter(|path| !list.contains(SEPARATORS) && path.is_file());
        match self.label_file.as_deref().or(named_file) {
            Some(path) => {
                let label = |(name, description)| Label { name, description };
                Ok(files::read_labels(path)?.into_iter().map(label).collect())
            }
            None => {
                // Among descriptions, the last of these marks parts their words.
                let separators = if list.contains('=') { &SEPARATORS[..2] } else { &SEPARATORS };
                Ok(list.split(separators).filter(|label| !label.trim().is_empty()).map(Label::from).collect())
            }
        }
    }
}

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("given").args(["labels", "label_file"]).required(true)))]
pub struct Classify {
    #[command(flatten)]
    documents: Documents,
    #[command(flatten)]
    settings: Settings,
}

/// A document's row in a spreadsheet.
#[derive(Serialize)]
struct Row<'a> {
    id: &'a serde_json::Value,
    label: Option<&'a str>,
    score: Option<f64>,
}

impl<'a> From<&'a Classified> for Row<'a> {
    fn from(Classified { id, label, scores }: &'a Classified) -> Self {
        Self { id, label: label.as_deref(), score: scores.iter().map(|&(_, score)| score).reduce(f64::max) }
    }
}

impl Classify {
    pub fn run(self) -> Result<()> {
        let service = Service::from(self.documents.inputs.open()?);
        let mut request = self.settings.request()?;
        request.documents = self.documents.read(&service.index)?;
        let classes = request.answer(&service, &progress::show())?.results;
        let output = &self.documents.output;
        if output.is_csv() {
            output.print(&classes.iter().map(Row::from).collect::<Vec<_>>())
        } else {
            output.print(&classes)
        }
    }
}

impl Record for Row<'_> {
    const COLUMNS: &'static [&'static str] = &["id", "label", "score"];

    fn describe(&self) -> String {
        let class = self.label.zip(self.score).map(|(label, score)| format!("{}\t{score:.3}", plain(label)));
        format!("{}\t{}", plain(&Document::id_text(self.id)), class.as_deref().unwrap_or("-"))
    }
}

impl Record for Classified {
    const COLUMNS: &[&str] = &["id", "label", "scores"];

    fn describe(&self) -> String {
        Row::from(self).describe()
    }
}

#[derive(clap::Args)]
pub struct Evaluate {
    /// Files of documents with labels, or folders with a subfolder for each class
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Figures<'a> {
    file: &'a Path,
    dump: &'a str,
    #[serde(flatten)]
    agreement: ClassAgreement,
}

impl Evaluate {
    pub fn run(self) -> Result<()> {
        let service = Service::from(self.inputs.open()?);
        let request = self.settings.request()?;
        let options = request.options(&service, &progress::show());
        for file in &self.files {
            let documents = files::read_documents(&[file], false, &self.inputs.reading())?;
            let agreement = eval::classes(&service.index, &documents, &request.labels, &options)?;
            self.output.print(&[Figures { file, dump: &service.index.info().dump, agreement }])?;
        }
        Ok(())
    }
}

impl Record for Figures<'_> {
    const COLUMNS: &'static [&'static str] =
        &["file", "dump", "documents", "coverage", "accuracy", "macro_f1", "seconds"];

    fn describe(&self) -> String {
        let ClassAgreement { documents, accuracy, macro_f1, f1, seconds, .. } = &self.agreement;
        let classes: String = f1.iter().map(|(name, f1)| format!("\n  F1 {f1:.3}  {}", plain(name))).collect();
        let title = format!("{} ({documents} documents) on {}", self.file.display(), self.dump);
        format!("{title}\n  accuracy {accuracy:.3}, macro F1 {macro_f1:.3}, {seconds:.2} seconds{classes}")
    }
}
