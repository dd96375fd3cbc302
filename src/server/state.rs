//! What all requests share.

use wikirel::service::Service;

use super::{bodies::Bodies, limits::Limits, metrics::Metrics, queue::Queue};

pub struct Server {
    pub service: Service,
    pub api_key: Option<String>,
    pub limits: Limits,
    pub bodies: Bodies,
    pub queue: Queue,
    pub metrics: Metrics,
}

impl Server {
    pub fn new(service: Service, api_key: Option<String>, limits: Limits) -> std::io::Result<Self> {
        let queue = Queue::new(limits)?;
        Ok(Self { service, api_key, limits, bodies: Bodies::new(&limits), queue, metrics: Metrics::new() })
    }
}
