//! Numbers only: nothing here knows of text or Wikipedia.

pub mod bootstrap;
mod composition;
pub mod dense;
pub mod kmeans;
pub mod lda;
mod leading;
pub mod linear;
pub mod metrics;
pub mod ridge;
mod sparse;
mod svd;
mod trees;
mod whitening;

pub use composition::compose;
pub use dense::Quantised;
pub use leading::Leading;
pub use sparse::Sparse;
pub use svd::{Projection, SVD_ITERATIONS, svd};
pub use trees::{Growth, Trees};
pub use whitening::Whitening;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// The random number generator of all seeded work, which gives the same numbers on every machine.
pub type Random = Xoshiro256PlusPlus;

/// A generator that starts from `seed`.
pub fn random(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}
