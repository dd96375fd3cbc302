//! Threads that survive a fork.

use std::sync::Mutex;

use rayon::{ThreadPool, ThreadPoolBuilder};

/// This process's own pool. A forked child has none of its parent's threads, and would wait for ever on rayon's global pool.
pub fn process_pool() -> &'static ThreadPool {
    static POOL: Mutex<Option<(u32, &ThreadPool)>> = Mutex::new(None);
    let mut slot = POOL.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    slot.take_if(|(process, _)| *process != std::process::id());
    let (_, pool) = slot.get_or_insert_with(|| {
        // The pool of a parent cannot be dropped, since that would wait for threads that are not there.
        (std::process::id(), Box::leak(Box::new(new_pool())))
    });
    pool
}

/// Runs parallel `work` on the pool that the caller is in, or else on the [`process_pool`].
pub fn on_threads<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    if rayon::current_thread_index().is_some() { work() } else { process_pool().install(work) }
}

/// Runs parallel `work` that holds a lock. A thread of a shared pool takes up other jobs while it waits,
/// and one of those could wait for the same lock.
pub fn on_own_threads<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    new_pool().install(work)
}

fn new_pool() -> ThreadPool {
    ThreadPoolBuilder::new().num_threads(rayon::current_num_threads()).build().expect("the system starts threads")
}
