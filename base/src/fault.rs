//! What is wrong with a user's file, for an interface that says it in its own words or language.

/// The kind of a fault in the content of a file.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Fault {
    /// It holds nothing.
    EmptyFile,
    /// It is neither text nor a workbook that can be read.
    NotText,
    /// Its bytes fit several encodings, or not the one that it is read in.
    WrongEncoding,
    /// Its lines are in different encodings.
    MixedEncodings,
    /// A column that is needed cannot be found, or several could be it.
    UnclearColumn,
    /// A row has more or fewer cells than the table has columns.
    UnevenRow,
    /// It looks like JSON, but is not one flat object on each line.
    NotJsonLines,
    /// It is not clear which of the sheets with these names to read.
    UnclearSheet(Vec<String>),
    /// It, or one of its lines, is past a limit.
    FileTooLarge,
}
