//! Prints how many seconds the library takes over a JSON list of requests, for `scripts/bench grid`.
//!
//! Usage: time INDEX FEATURE REQUESTS

use std::time::{Duration, Instant};

use wikirel::service::{ClassifyRequest, ClusterRequest, KeywordsRequest, LinkRequest, MatchRequest, RelatedRequest};
use wikirel::service::{Request, Service};
use wikirel::{Index, Progress, Result};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(serde::Deserialize)]
struct Pairs {
    pairs: Vec<(String, String)>,
}

fn time<R: serde::de::DeserializeOwned, T>(json: &[u8], work: impl Fn(R) -> Result<T>) -> Result<Duration> {
    let requests: Vec<R> = serde_json::from_slice(json).expect("a list of requests");
    let started = Instant::now();
    for request in requests {
        work(request)?;
    }
    Ok(started.elapsed())
}

fn main() -> Result<()> {
    let [index, feature, requests] = std::env::args().skip(1).collect::<Vec<_>>().try_into().expect("three arguments");
    let service = Service::from(Index::open(index)?);
    let json = std::fs::read(requests).expect("a file");
    let words = service.word_scorer(Default::default())?;
    let texts = service.text_scorer(Default::default())?;
    let progress = Progress::default();
    service.index.warm_up();
    let took = match feature.as_str() {
        "word" => time(&json, |Pairs { pairs }| Ok(words.score_all(&pairs))),
        "text" => time(&json, |Pairs { pairs }| texts.score_all(&pairs)),
        "related" => time(&json, |request: RelatedRequest| request.answer(&service, &progress)),
        "match" => time(&json, |request: MatchRequest| request.answer(&service, &progress)),
        "keywords" => time(&json, |request: KeywordsRequest| request.answer(&service, &progress)),
        "link" => time(&json, |request: LinkRequest| request.answer(&service, &progress)),
        "classify" => time(&json, |request: ClassifyRequest| request.answer(&service, &progress)),
        _ => time(&json, |request: ClusterRequest| request.answer(&service, &progress)),
    };
    println!("{}", took?.as_secs_f64());
    Ok(())
}
