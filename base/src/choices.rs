//! Enums whose variants users choose by name, such as methods.

use std::fmt::Display;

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

/// Parses the name of a method or another choice, and lists the known names if it is none of them.
pub fn choice<T: Copy + Display>(what: &str, name: &str, known: &[T]) -> Result<T> {
    known.iter().copied().find(|choice| choice.to_string() == name).ok_or_else(|| {
        let names: Vec<String> = known.iter().map(T::to_string).collect();
        Error::Invalid(format!("unknown {what} {name:?}: choose one of {}", names.join(", ")))
    })
}
