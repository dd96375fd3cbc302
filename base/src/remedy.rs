//! What a caller can change to get past an error, without the words of any one interface.

/// Something that a caller chooses: an option of the command line, a keyword argument, or a field of a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Setting {
    /// The columns to read from a table.
    Columns,
    /// The column of a table that holds the queries.
    QueryColumn,
    /// The encoding of a file.
    Encoding,
    /// Whether each line of a text file is a document.
    Lines,
    /// The sheet to read from a workbook.
    Sheet,
    /// The folder of the index.
    Index,
    /// Where the result is written.
    Out,
    /// The root of the category tree.
    RootCategory,
    /// Whether an index goes without word statistics.
    StructureOnly,
    /// The date of a dump.
    Date,
    /// The site that dumps come from.
    Mirror,
    /// How the operators of that site can reach the user.
    Contact,
    /// Whether a download goes without the SQL tables.
    NoSql,
    /// Whether only some parts of a dump are meant to be indexed.
    Partial,
    /// The number of clusters.
    K,
}

impl Setting {
    /// Its name as a field or keyword argument, such as `root_category`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// That name as a message quotes it.
    pub fn as_field(self) -> String {
        format!("`{}`", self.name())
    }
}

/// Advice that ends in the name of a setting, which each interface spells in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remedy {
    /// The words before the name, such as "name the column with".
    pub action: &'static str,
    /// The setting to change.
    pub setting: Setting,
}

impl Remedy {
    /// The advice to take `action` with `setting`.
    pub const fn new(action: &'static str, setting: Setting) -> Self {
        Self { action, setting }
    }
}
