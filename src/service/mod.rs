//! Every query as a request with public fields, which can be read from JSON and whose answer can be written as JSON.
//!
//! The command line, the server and the Python package all build these requests and print their answers.
//! So defaults and the choice of model are written only here.
//!
//! ```
//! use wikirel::service::{RelatedRequest, Request, Service};
//!
//! let service = Service::from(wikirel::Index::open("tests/fixtures/format-1/index")?);
//! let mut request = RelatedRequest::new("青蛙");
//! request.top = 1;
//! assert_eq!(request.answer(&service, &Default::default())?.related[0].text, "田鸡");
//! # Ok::<(), wikirel::Error>(())
//! ```

mod classes;
mod clusters;
mod collections;
mod documents;
mod duplicates;
mod effort;
mod keywords;
mod knowledge;
mod linking;
mod lookups;
mod matching;
mod matrix;
mod models;
mod pairs;
mod request;
mod spreadsheet;
mod uploads;

pub use classes::{Classification, ClassifyRequest};
pub use clusters::{ClusterRequest, Clustered};
pub use collections::{
    AddRequest, CollectionNames, Collections, ListRequest, Listing, NamesRequest, RemoveRequest, SearchRequest,
};
pub use documents::{Input, Upload};
pub use duplicates::{DedupRequest, Duplicate};
pub use effort::Effort;
pub use keywords::KeywordsRequest;
pub use knowledge::{CategoryRequest, PageOrCategory, PageRequest, SynonymsRequest};
pub use linking::LinkRequest;
pub use lookups::{CompleteRequest, Completions, InfoRequest, RelatedRequest};
pub use matching::{MatchRequest, TextOrEntry};
pub use matrix::{Kind, Matrix, MatrixRequest};
pub use models::Service;
pub use pairs::{OneOrMany, PairRequest};
pub use request::{Request, Results};
pub use spreadsheet::{Download, SheetFormat, SpreadsheetRequest};
pub use uploads::{EntriesRequest, FirstRows, PreviewRequest, RowKind};

use crate::{TextMethod, WordMethod};

/// Something that is done for each type of request, such as giving it a route.
pub trait Visitor {
    /// Does it for the type `R`.
    fn visit<R: Request>(&mut self);
}

/// The list of all requests. One that stands here is served over HTTP, described in OpenAPI and open to Python.
pub fn visit_requests(visitor: &mut impl Visitor) {
    visitor.visit::<PairRequest<WordMethod>>();
    visitor.visit::<PairRequest<TextMethod>>();
    visitor.visit::<MatrixRequest>();
    visitor.visit::<RelatedRequest>();
    visitor.visit::<MatchRequest>();
    visitor.visit::<KeywordsRequest>();
    visitor.visit::<ClusterRequest>();
    visitor.visit::<ClassifyRequest>();
    visitor.visit::<DedupRequest>();
    visitor.visit::<LinkRequest>();
    visitor.visit::<PageRequest>();
    visitor.visit::<CategoryRequest>();
    visitor.visit::<SynonymsRequest>();
    visitor.visit::<CompleteRequest>();
    visitor.visit::<InfoRequest>();
    visitor.visit::<PreviewRequest>();
    visitor.visit::<EntriesRequest>();
    visitor.visit::<SpreadsheetRequest>();
}
