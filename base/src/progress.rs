use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use crate::{Error, Result};

/// [`Progress::map`] reports about so many times.
const REPORTS: usize = 1000;

/// How far a stage of long work has come.
#[derive(Clone, Copy, Debug)]
pub struct Step<'a> {
    /// What is being done, such as "Reading the dump".
    pub stage: &'a str,
    /// Units done so far.
    pub done: u64,
    /// Units in all; 0 when that is unknown.
    pub total: u64,
    /// Whether the units are bytes.
    pub bytes: bool,
}

type Listener = dyn Fn(Step) -> bool + Send + Sync;

/// Where long work reports its steps, and learns that it should stop. The default is silent.
#[derive(Clone, Default)]
pub struct Progress(Option<Arc<Listener>>);

impl std::fmt::Debug for Progress {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_struct("Progress").field("is_silent", &self.0.is_none()).finish()
    }
}

impl Progress {
    /// Calls `listener` from any thread. When it returns `false`, the work ends with [`Error::Stopped`].
    pub fn new(listener: impl Fn(Step) -> bool + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(listener)))
    }

    /// Starts a stage of `total` items.
    pub fn stage<'a>(&'a self, name: &'a str, total: usize) -> Result<Stage<'a>> {
        self.start(name, total as u64, false)
    }

    /// Starts a stage of `total` bytes.
    pub fn transfer<'a>(&'a self, name: &'a str, total: u64) -> Result<Stage<'a>> {
        self.start(name, total, true)
    }

    /// Runs `work` on each of `items` in parallel, as a stage called `name`. One item starts no threads.
    pub fn map<'a, T: Sync, U: Send>(
        &self,
        name: &str,
        items: &'a [T],
        work: impl Fn(&'a T) -> Result<U> + Sync,
    ) -> Result<Vec<U>> {
        if let [item] = items {
            return Ok(vec![work(item)?]);
        }
        let stage = self.stage(name, items.len())?;
        // Quick items are reported several at a time, so that the threads do not contend for the counter.
        let step = 1 + items.len() / REPORTS;
        let reported = |(place, item): (usize, &'a T)| {
            if place % step == 0 {
                stage.advance(step.min(items.len() - place))?;
            }
            work(item)
        };
        items.par_iter().enumerate().map(reported).collect()
    }

    fn start<'a>(&'a self, name: &'a str, total: u64, bytes: bool) -> Result<Stage<'a>> {
        let stage = Stage { progress: self, name, done: AtomicU64::new(0), total, bytes };
        stage.advance(0)?;
        Ok(stage)
    }
}

/// One stage of long work, which threads may advance together.
pub struct Stage<'a> {
    progress: &'a Progress,
    name: &'a str,
    done: AtomicU64,
    total: u64,
    bytes: bool,
}

impl Stage<'_> {
    /// One that reports to nobody, and never stops the work.
    pub fn silent() -> Self {
        static SILENT: Progress = Progress(None);
        Stage { progress: &SILENT, name: "", done: AtomicU64::new(0), total: 0, bytes: false }
    }

    /// Reports `units` more as done.
    pub fn advance(&self, units: usize) -> Result<()> {
        let Some(listener) = &self.progress.0 else { return Ok(()) };
        let done = self.done.fetch_add(units as u64, Relaxed) + units as u64;
        let step = Step { stage: self.name, done, total: self.total, bytes: self.bytes };
        if listener(step) { Ok(()) } else { Err(Error::Stopped) }
    }
}
