//! What the operator allows a request.

use std::time::Duration;

#[derive(Clone, Copy, clap::Args)]
pub struct Limits {
    /// The largest request body, in MiB
    #[arg(long, value_name = "MIB", default_value_t = 32)]
    pub max_body: u16,
    /// The most pairs, texts or results in one request
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    pub max_batch: usize,
    /// The most requests that may be at work or waiting, not counting single pairs
    #[arg(long, value_name = "N", default_value_t = 128)]
    pub max_queue: u16,
    /// The most seconds that a request may take
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = clap::value_parser!(u64).range(1..=86_400))]
    timeout: u64,
}

impl Limits {
    pub fn max_body_bytes(&self) -> usize {
        usize::from(self.max_body) << 20
    }

    pub fn timeout(&self) -> Duration {
        Duration::from_secs(self.timeout)
    }
}
