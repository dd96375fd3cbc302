//! The date of a dump, which the two kinds of folder spell differently.

use std::fmt;

/// Eight digits, as YYYYMMDD, so that their order is that of time.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(String);

impl Date {
    /// Reads a date with or without dashes.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.replace('-', "");
        let is_date = digits.len() == "YYYYMMDD".len() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_date.then_some(Self(digits))
    }

    /// The date as YYYY-MM-DD.
    pub fn dashed(&self) -> String {
        let (year, rest) = self.0.split_at("YYYY".len());
        let (month, day) = rest.split_at("MM".len());
        format!("{year}-{month}-{day}")
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
