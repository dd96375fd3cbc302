//! What the wiki itself says: its pages, its tree of categories, and the names of its articles.

mod category;
mod completion;
mod names;
mod page;
mod taxonomy;

pub use category::{Category, CategoryOptions, articles_under, category_name};
pub use names::{OtherNames, name_groups};
pub use page::{Ancestor, Page, PageCategory};
pub(crate) use taxonomy::Taxonomy;
