//! `serve`.

use std::{fs, net::ToSocketAddrs, path::PathBuf};

use base::At;
use clap::builder::NonEmptyStringValueParser;
use wikirel::{Error, Result, service::Collections, service::Service};

use super::options::Knowledge;
use crate::server::{self, Limits};

#[derive(clap::Args)]
pub struct Serve {
    /// The address to listen on. Any but a loopback one needs an API key
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// The port; 0 takes a free one
    #[arg(long, default_value_t = 8000)]
    port: u16,
    /// A key that clients must send as `Authorization: Bearer KEY`
    #[arg(long, env = "WIKIREL_API_KEY", value_name = "KEY", hide_env_values = true, value_parser = NonEmptyStringValueParser::new())]
    api_key: Option<String>,
    /// A model from `wikirel train`; one of each kind may be given
    #[arg(long, value_name = "FILE")]
    model: Vec<PathBuf>,
    /// A folder whose subfolders are collections, which clients may make, change and search
    #[arg(long, value_name = "DIR")]
    collections: Option<PathBuf>,
    #[command(flatten)]
    knowledge: Knowledge,
    #[command(flatten)]
    limits: Limits,
}

impl Serve {
    pub fn run(self) -> Result<()> {
        let address = (self.host.as_str(), self.port).to_socket_addrs().ok().and_then(|addresses| addresses.min());
        let address = address.ok_or_else(|| Error::content("--host", format!("{:?} is no address", self.host)))?;
        if self.api_key.is_none() && !address.ip().is_loopback() {
            let cause = format!("{} is open to other machines, so it needs a key", address.ip());
            return Err(Error::content("--host", format!("{cause}: set WIKIREL_API_KEY or --api-key")));
        }
        let mut service = Service::new(self.knowledge.open()?, &self.model)?;
        if let Some(folder) = self.collections {
            fs::create_dir_all(&folder).at(&folder)?;
            service.collections = Some(Collections::new(folder).into());
        }
        // Opening checks only the small files, and a server would give the answers of a damaged one for weeks.
        let scorer = service.text_scorer(Default::default())?;
        let (verified, ()) = rayon::join(|| wikirel::verify(service.index.path()), || scorer.warm_up());
        verified?;
        let served = server::serve(service, address, self.api_key, self.limits);
        served.map_err(|cause| Error::Io { path: format!("cannot serve on {address}").into(), cause })
    }
}
