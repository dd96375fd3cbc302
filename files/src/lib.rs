//! Reads users' files as they really save them, and writes results without destroying anything.
//!
//! A [`Source`] gives bytes, which `lines` decodes. `rows` cuts the lines into cells, or `workbook` gives a sheet's.
//! `header` finds the header and `layout` the [`Role`] of each column, by one rule for every [`Shape`]. The result is a
//! [`Table`], from which [`Pairs`], [`Texts`] and [`Documents`] are read. Every result goes to a [`Destination`].

#![warn(missing_docs)]

mod collection;
mod destination;
mod documents;
mod encoding;
mod entries;
mod folder;
mod formulas;
mod header;
mod headings;
mod html;
mod json;
mod labels;
mod layout;
mod lines;
mod list;
mod options;
mod output_kind;
mod pairs;
mod preview;
mod records;
mod rows;
mod sniffing;
mod source;
mod table;
mod workbook;
mod xlsx;

pub use collection::{document_batches, numbered, read_documents, read_upload};
pub use destination::Destination;
pub use documents::Documents;
pub use entries::{Entries, read_entries};
pub use formulas::escape_formula;
pub use headings::{Role, Shape};
pub use labels::read_labels;
pub use lines::{MAX_LINE_BYTES, read_text};
pub use list::{Texts, read_list};
pub use options::{ReadOptions, Reading};
pub use output_kind::OutputKind;
pub use pairs::{Pair, Pairs};
pub use preview::Preview;
pub use records::Records;
pub use source::Source;
pub use table::{Entry, Table};
pub use xlsx::workbook_of;
