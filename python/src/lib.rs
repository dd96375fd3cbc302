//! The native half of the Python package. Requests and answers cross as the JSON that the server
//! takes and gives; only the calls whose speed that would spoil have a way of their own.

mod asking;
mod batches;
mod building;
mod collection;
mod comparing;
mod engine;
mod reading;
mod running;
mod values;

use pyo3::prelude::*;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::building::{build, data_dir, extend, fetch};
    #[pymodule_export]
    use super::collection::Stored;
    #[pymodule_export]
    use super::engine::Engine;
    #[pymodule_export]
    use super::reading::{check_model_file, read_documents, read_entries, read_pairs, read_texts};
}
