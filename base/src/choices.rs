//! Enums whose variants users choose by name, such as methods.

use std::fmt::Display;

use strum::VariantArray;

use crate::{Error, Result};

/// Declares such an enum, with the same kebab-case names on the command line, in JSON and in the OpenAPI document.
#[macro_export]
macro_rules! choices {
    ($item:item) => {
        #[derive(
            Clone,
            Copy,
            Debug,
            Default,
            PartialEq,
            Eq,
            strum::Display,
            strum::IntoStaticStr,
            strum::VariantArray,
            serde::Serialize,
            serde::Deserialize,
            schemars::JsonSchema,
        )]
        #[strum(serialize_all = "kebab-case")]
        #[serde(rename_all = "kebab-case")]
        $item
    };
}

/// An enum whose variants have names, such as a method. `VARIANTS` lists them all.
pub trait Choice: VariantArray + Copy + PartialEq + Display + Send + Sync {
    /// The variant called `name`. The error lists the known names.
    fn from_name(name: &str) -> Result<Self> {
        let found = Self::VARIANTS.iter().copied().find(|choice| choice.to_string() == name);
        found.ok_or_else(|| Error::UnknownChoice {
            given: name.into(),
            known: Self::VARIANTS.iter().map(Self::to_string).collect(),
        })
    }
}

impl<T: VariantArray + Copy + PartialEq + Display + Send + Sync> Choice for T {}
