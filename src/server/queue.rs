//! Runs light and heavy work apart, so that the light never waits for the heavy.
//!
//! Light work shares one pool of threads. Each piece of heavy work gets a pool of its own, at a low
//! priority, so the system takes a core from it whenever light work needs one.

use std::sync::Arc;

use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};
use wikirel::Progress;

use super::limits::Limits;
use super::refusal::Refusal;

/// Heavy work takes memory in proportion to its input, and the largest input counts as this many shares.
const SHARES_OF_LARGEST: usize = 4;
/// The shares that may be at work together: the largest input, and a small one beside it.
const SHARES: usize = SHARES_OF_LARGEST + 1;
const LOWEST_PRIORITY: i32 = 19;

pub struct Queue {
    limits: Limits,
    places: Arc<Semaphore>,
    /// Heavy work needs one of these too. There are fewer, which keeps some places for light work.
    heavy_places: Arc<Semaphore>,
    shares: Arc<Semaphore>,
    light_threads: ThreadPool,
}

impl Queue {
    pub fn new(limits: Limits) -> std::io::Result<Self> {
        let places = usize::from(limits.max_queue);
        Ok(Self {
            limits,
            places: Arc::new(Semaphore::new(places)),
            heavy_places: Arc::new(Semaphore::new(places - places / 4)),
            shares: Arc::new(Semaphore::new(SHARES)),
            light_threads: threads().build().map_err(std::io::Error::other)?,
        })
    }

    /// How many requests are at work or waiting.
    pub fn length(&self) -> usize {
        usize::from(self.limits.max_queue) - self.places.available_permits()
    }

    pub async fn run_light<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T, Refusal> {
        run_on(&self.light_threads, vec![take_place(&self.places)?], work).await
    }

    /// Waits until there is memory for work on so many bytes of input.
    pub async fn run_heavy<T: Send + 'static>(&self, input_bytes: usize, work: impl Work<T>) -> Result<T, Refusal> {
        let mut held = vec![take_place(&self.heavy_places)?, take_place(&self.places)?];
        let shares = (SHARES_OF_LARGEST * input_bytes).div_ceil(self.limits.max_body_bytes().max(1));
        let shares = self.shares.clone().acquire_many_owned(shares.clamp(1, SHARES_OF_LARGEST) as u32).await;
        held.push(shares.map_err(|_| Refusal::failure())?);
        let own_threads = threads().start_handler(|_| lower_priority()).build();
        let own_threads = own_threads.map_err(|_| Refusal::busy("no thread can be started"))?;
        run_on(&own_threads, held, work).await
    }
}

/// Work that stops when its [`Progress`] tells it to.
pub trait Work<T>: FnOnce(&Progress) -> Result<T, Refusal> + Send + 'static {}

impl<T, F: FnOnce(&Progress) -> Result<T, Refusal> + Send + 'static> Work<T> for F {}

fn take_place(places: &Arc<Semaphore>) -> Result<OwnedSemaphorePermit, Refusal> {
    places.clone().try_acquire_owned().map_err(|_| Refusal::busy("the queue is full"))
}

fn threads() -> ThreadPoolBuilder {
    // Without a handler, a panic would end the whole server. Its message is in the log already.
    ThreadPoolBuilder::new().num_threads(rayon::current_num_threads()).panic_handler(drop)
}

fn lower_priority() {
    // On Linux this changes the calling thread alone. Where it is forbidden, the work is merely less polite.
    let _ = rustix::process::setpriority_process(None, LOWEST_PRIORITY);
}

/// Keeps `held` until the work has ended. Dropping the future tells the work to stop.
async fn run_on<T: Send + 'static>(
    threads: &ThreadPool,
    held: Vec<OwnedSemaphorePermit>,
    work: impl Work<T>,
) -> Result<T, Refusal> {
    let waiting = Arc::new(());
    let waiter = Arc::downgrade(&waiting);
    let progress = Progress::new(move |_| waiter.strong_count() > 0);
    let (sender, receiver) = oneshot::channel();
    threads.spawn(move || {
        let result = work(&progress);
        drop(held);
        // Nobody listens if the client has left.
        let _ = sender.send(result);
    });
    receiver.await.map_err(|_| Refusal::failure())?
}
