//! The request to sort documents under labels.

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

use super::documents::{self, Given, Input, Upload, documents_from_json};
use super::{effort::Effort, models::Service, request::Request};
use crate::{ClassOptions, Classified, Document, Label, Progress, Result, StopWords};

/// So many scores of an answer count as one item.
const SCORES_PER_ITEM: usize = 50;

/// Sort `documents`, or those in an `upload`, under labels that need no examples.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ClassifyRequest {
    /// The documents.
    #[serde(default, deserialize_with = "documents_from_json")]
    #[schemars(with = "Vec<Given>")]
    pub documents: Vec<Document>,
    /// A file of documents.
    pub upload: Option<Upload>,
    /// Each is a name, a string `name=description`, or an object with `name` and `description`.
    #[serde(deserialize_with = "labels_from_json")]
    #[schemars(with = "Vec<NameOrLabel>")]
    pub labels: Vec<Label>,
    /// Judge each document by itself, so that its label does not depend on the others.
    #[serde(default)]
    pub alone: bool,
    /// Words to leave out, beside the built-in ones.
    #[serde(default)]
    pub stop_words: Vec<String>,
    /// Add the documents as they were read.
    #[serde(default)]
    pub return_inputs: bool,
}

/// Documents under labels.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Classification {
    /// One for each document, in order.
    pub results: Vec<Classified>,
    /// The documents as they were read, if they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inputs: Option<Vec<Input>>,
}

/// A label, or just its name.
#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a label must be a string, or an object with `name` and perhaps `description`")]
enum NameOrLabel {
    /// Its name.
    Name(String),
    /// With a description.
    Label(Label),
}

fn labels_from_json<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<Label>, D::Error> {
    let label = |given| match given {
        NameOrLabel::Name(name) => Label::from(name.as_str()),
        NameOrLabel::Label(label) => label,
    };
    Ok(Vec::deserialize(json)?.into_iter().map(label).collect())
}

impl ClassifyRequest {
    /// With the default settings.
    pub fn new(documents: Vec<Document>, labels: Vec<Label>) -> Self {
        Self { documents, upload: None, labels, alone: false, stop_words: vec![], return_inputs: false }
    }

    /// Its settings.
    pub fn options(&self, service: &Service, progress: &Progress) -> ClassOptions {
        let mut options = ClassOptions::default();
        options.alone = self.alone;
        options.stop_words = StopWords::new(&service.index, &self.stop_words);
        options.progress = progress.clone();
        options
    }
}

impl Request for ClassifyRequest {
    type Answer = Classification;
    const NAME: &str = "classify";
    const TAKES_FILES: bool = true;

    fn items(&self) -> usize {
        self.documents.len().saturating_mul(self.labels.len().div_ceil(SCORES_PER_ITEM).max(1))
    }

    fn effort(&self, _: &Service) -> Effort {
        match &self.documents[..] {
            [document] if !self.holds_file() => {
                Effort::of_documents([document.title.len() + document.text.len()].into_iter())
            }
            _ => Effort::Heavy,
        }
    }

    fn holds_file(&self) -> bool {
        self.upload.is_some()
    }

    fn unpack(&mut self, most: usize) -> Result<()> {
        documents::unpack(&mut self.documents, &mut self.upload, most)
    }

    fn answer(&self, service: &Service, progress: &Progress) -> Result<Self::Answer> {
        let documents = documents::either(&self.documents, self.upload.as_ref(), usize::MAX)?;
        let options = self.options(service, progress);
        Ok(Classification {
            results: crate::classify(&service.index, &documents, &self.labels, &options)?,
            inputs: self.return_inputs.then(|| documents.iter().map(Input::from).collect()),
        })
    }
}
