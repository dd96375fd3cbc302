//! What a label means: its name, the words that describe it, and the articles of its category.

use base::{Error, Result};
use foldhash::HashSet;
use learn::dense::{self, normalise};
use query::Index;
use query::reading::Lexicon;
use serde::{Deserialize, Serialize};
use text::is_han;

use crate::phrase::vector_of;

/// The most labels that can be given.
pub const MAX_LABELS: usize = 1000;
/// The most characters in a label with its description.
const MAX_LABEL_CHARS: usize = 10_000;
/// What the description and the category weigh, beside the name.
const DESCRIPTION_WEIGHT: f32 = 1.5;
const CATEGORY_WEIGHT: f32 = 0.3;
/// A category speaks by so many of its most linked articles, from so many levels below it.
const CATEGORY_ARTICLES: usize = 200;
const CATEGORY_LEVELS: u32 = 2;

/// A class to sort documents under.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Label {
    /// What the results call it.
    #[serde(alias = "label")]
    pub name: String,
    /// A few words on what belongs under it.
    #[serde(default)]
    pub description: String,
}

impl From<&str> for Label {
    /// Reads `name`, or `name=description`.
    fn from(text: &str) -> Self {
        let (name, description) = text.split_once('=').unwrap_or((text, ""));
        Self { name: name.trim().into(), description: description.trim().into() }
    }
}

/// A unit vector for each label. They are centred among themselves, since only their differences decide.
pub fn vectors(index: &Index, labels: &[Label]) -> Result<Vec<Vec<f32>>> {
    check(index, labels)?;
    let mut vectors: Vec<Vec<f32>> = labels.iter().map(|label| label.vector(index)).collect::<Result<_>>()?;
    let mut mean = vec![0.0; vectors[0].len()];
    for vector in &vectors {
        dense::add(&mut mean, 1.0 / labels.len() as f32, vector);
    }
    for vector in &mut vectors {
        dense::recentre(vector, &mean);
    }
    Ok(vectors)
}

fn check(index: &Index, labels: &[Label]) -> Result<()> {
    if !(2..=MAX_LABELS).contains(&labels.len()) {
        return Err(Error::OutOfRange { what: "the number of labels", least: 2, most: MAX_LABELS });
    }
    let malformed = |cause: String| Err(Error::Malformed { what: "the labels", cause });
    let mut names = HashSet::default();
    for Label { name, description } in labels {
        if name.trim().is_empty() {
            return malformed("one has no name".into());
        }
        if name.chars().count() + description.chars().count() > MAX_LABEL_CHARS {
            return Err(Error::TooLarge { what: "a label".into(), limit: MAX_LABEL_CHARS, unit: "characters" });
        }
        if !names.insert(index.fold(name)) {
            return malformed(format!("{name:?} is given twice"));
        }
    }
    Ok(())
}

impl Label {
    fn vector(&self, index: &Index) -> Result<Vec<f32>> {
        let mut sum = vec![0.0; Lexicon::of(index).dimensions()];
        if let Some(described) = vector_of(index, &self.description)? {
            dense::add(&mut sum, DESCRIPTION_WEIGHT, &described);
        }
        if !self.is_named_by_code() {
            dense::add(&mut sum, 1.0, &vector_of(index, &self.name)?.unwrap_or_default());
        }
        let category = if self.is_named_by_code() { &self.description } else { &self.name };
        dense::add(&mut sum, CATEGORY_WEIGHT, &category_vector(index, category)?);
        if normalise(&mut sum) { Ok(sum) } else { Err(Error::UnknownLabel(self.name.clone())) }
    }

    /// A name such as `3`, or `sport` before Chinese words, is only what the user's files call the class.
    fn is_named_by_code(&self) -> bool {
        !self.name.contains(char::is_alphabetic) || self.description.contains(is_han) && !self.name.contains(is_han)
    }
}

/// The unit sum of the vectors of the articles in the category `name`. It is zero if there is no such category.
fn category_vector(index: &Index, name: &str) -> Result<Vec<f32>> {
    let words = Lexicon::of(index).store().require_words("sorting under labels")?;
    let mut sum = vec![0.0; words.corpus.dimensions];
    for article in query::articles_under(index, name, CATEGORY_LEVELS)?.into_iter().take(CATEGORY_ARTICLES) {
        if let Some(vector) = words.article_vectors.get(article) {
            vector.add_to(&mut sum, 1.0);
        }
    }
    normalise(&mut sum);
    Ok(sum)
}
