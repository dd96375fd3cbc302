//! Counts and times of requests, for Prometheus.

use std::time::Duration;

use axum::http::StatusCode;
use prometheus::{HistogramVec, IntCounterVec, IntGauge, Registry, TextEncoder, histogram_opts, opts};

/// The buckets of times start at a tenth of a millisecond, and reach half a minute.
const FIRST_BUCKET_SECONDS: f64 = 0.0001;
const BUCKET_GROWTH: f64 = 4.0;
const BUCKETS: usize = 10;

pub struct Metrics {
    registry: Registry,
    requests: IntCounterVec,
    seconds: HistogramVec,
    queue_length: IntGauge,
}

impl Metrics {
    pub fn new() -> Self {
        Self::registered().expect("the names are valid and distinct")
    }

    fn registered() -> prometheus::Result<Self> {
        let buckets = prometheus::exponential_buckets(FIRST_BUCKET_SECONDS, BUCKET_GROWTH, BUCKETS)?;
        let requests = IntCounterVec::new(opts!("wikirel_requests_total", "Requests answered"), &["route", "status"])?;
        let seconds =
            HistogramVec::new(histogram_opts!("wikirel_request_seconds", "Time to answer", buckets), &["route"])?;
        let queue_length = IntGauge::new("wikirel_queue_length", "Requests at work or waiting")?;
        let registry = Registry::new();
        registry.register(Box::new(requests.clone()))?;
        registry.register(Box::new(seconds.clone()))?;
        registry.register(Box::new(queue_length.clone()))?;
        Ok(Self { registry, requests, seconds, queue_length })
    }

    pub fn record(&self, route: &str, status: StatusCode, took: Duration) {
        self.requests.with_label_values(&[route, status.as_str()]).inc();
        self.seconds.with_label_values(&[route]).observe(took.as_secs_f64());
    }

    pub fn render(&self, queue_length: usize) -> String {
        self.queue_length.set(queue_length as i64);
        TextEncoder::new().encode_to_string(&self.registry.gather()).unwrap_or_default()
    }
}
