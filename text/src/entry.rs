use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::Document;

/// What else the user keeps with an entry, such as its answer, by name.
pub type Fields = Map<String, Value>;

/// Something that queries are matched with, such as a question of an FAQ.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(try_from = "Given")]
#[schemars(with = "Given")]
pub struct Entry {
    /// What the user calls it. It is empty if the user gave none.
    pub id: String,
    /// Its phrasings.
    pub texts: Vec<String>,
    /// Its other fields.
    pub fields: Fields,
}

/// An entry with an id, one phrasing as `text` or several as `texts`, and any fields.
#[derive(Deserialize, schemars::JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Entry")]
struct Given {
    /// A string or a number.
    id: Option<Value>,
    text: Option<String>,
    #[serde(default)]
    texts: Vec<String>,
    fields: Option<Fields>,
}

impl TryFrom<Given> for Entry {
    type Error = &'static str;

    fn try_from(Given { id, text, texts, fields }: Given) -> Result<Self, Self::Error> {
        if id.as_ref().is_some_and(|id| !id.is_string() && !id.is_number()) {
            return Err("an id must be a string or a number");
        }
        Ok(Self {
            id: id.as_ref().map(Document::id_text).unwrap_or_default(),
            texts: text.into_iter().chain(texts).collect(),
            fields: fields.unwrap_or_default(),
        })
    }
}

impl Entry {
    /// An entry with one phrasing and no fields.
    pub fn new(id: impl Into<String>, text: impl Into<String>) -> Self {
        Self { id: id.into(), texts: vec![text.into()], fields: Fields::new() }
    }

    /// Its first phrasing, or nothing.
    pub fn text(&self) -> &str {
        self.texts.first().map_or("", String::as_str)
    }

    /// One entry of rows that share an id, with their distinct phrasings. A field in which they differ becomes a list.
    pub fn merged<'a>(rows: impl Iterator<Item = &'a Self> + Clone) -> Self {
        let mut seen = foldhash::HashSet::default();
        let texts = rows.clone().flat_map(|row| &row.texts).map(|text| text.trim());
        let texts = texts.filter(|text| !text.is_empty() && seen.insert(*text)).map(String::from).collect();
        let mut fields = Fields::new();
        for name in rows.clone().flat_map(|row| row.fields.keys()) {
            if !fields.contains_key(name) {
                fields.insert(name.clone(), merged_value(rows.clone().filter_map(|row| row.fields.get(name))));
            }
        }
        let id = rows.map(|row| row.id.clone()).next().unwrap_or_default();
        Self { id, texts, fields }
    }

    /// The places of the `rows` that make each entry, in the order of their first rows. A row without an id stands alone.
    pub fn groups(rows: &[Self]) -> Vec<Vec<usize>> {
        let mut groups: Vec<Vec<usize>> = vec![];
        let mut by_id = foldhash::HashMap::default();
        for (place, row) in rows.iter().enumerate() {
            let group = if row.id.is_empty() { groups.len() } else { *by_id.entry(&row.id).or_insert(groups.len()) };
            match groups.get_mut(group) {
                Some(places) => places.push(place),
                None => groups.push(vec![place]),
            }
        }
        groups
    }
}

/// People fill a shared cell once or in every row, so an empty value says nothing.
fn merged_value<'a>(values: impl Iterator<Item = &'a Value> + Clone) -> Value {
    let mut seen = foldhash::HashSet::default();
    let is_filled = |value: &&Value| !value.is_null() && value.as_str() != Some("");
    let mut distinct: Vec<Value> =
        values.clone().filter(is_filled).filter(|value| seen.insert(*value)).cloned().collect();
    match distinct.len() {
        0 => values.clone().next().cloned().unwrap_or_default(),
        1 => distinct.remove(0),
        _ => distinct.into(),
    }
}
