//! Running work without the GIL, on threads that survive a fork, until Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use pyo3::prelude::*;
use rayon::ThreadPool;
use wikirel::Progress;

/// This process's threads. A forked child has none of its parent's, so it starts its own.
fn pool(_holding_gil: Python) -> &'static ThreadPool {
    static POOL: Mutex<Option<(u32, &ThreadPool)>> = Mutex::new(None);
    let mut pool = POOL.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    pool.take_if(|(process, _)| *process != std::process::id());
    let start = || &*Box::leak(Box::new(rayon::ThreadPoolBuilder::new().build().expect("the system starts threads")));
    pool.get_or_insert_with(|| (std::process::id(), start())).1
}

/// Runs `work` on the pool, and `meanwhile` here. A signal's exception tells the work to stop, and is then raised.
pub fn beside<T: Send, U>(
    py: Python,
    work: impl FnOnce(&Progress) -> wikirel::Result<T> + Send,
    meanwhile: impl FnOnce() -> U,
) -> PyResult<(T, U)> {
    let stopped = Arc::new(AtomicBool::new(false));
    let (flag, (sender, receiver)) = (stopped.clone(), mpsc::channel());
    let (progress, receiver) = (Progress::new(move |_| !flag.load(Relaxed)), Mutex::new(receiver));
    pool(py).in_place_scope(|threads| {
        threads.spawn(move |_| drop(sender.send(work(&progress))));
        let (other, mut signal) = (meanwhile(), Ok(()));
        loop {
            match py.detach(|| receiver.lock().expect("one thread waits").recv_timeout(Duration::from_millis(50))) {
                Ok(result) => return signal.and_then(|()| Ok((result.map_err(crate::exception)?, other))),
                Err(mpsc::RecvTimeoutError::Timeout) => signal = signal.and_then(|()| py.check_signals()),
                // The work panicked, which the scope now passes on.
                Err(mpsc::RecvTimeoutError::Disconnected) => return Err(crate::exception(wikirel::Error::Stopped)),
            }
            stopped.store(signal.is_err(), Relaxed);
        }
    })
}

pub fn run<T: Send>(py: Python, work: impl FnOnce(&Progress) -> wikirel::Result<T> + Send) -> PyResult<T> {
    beside(py, work, || ()).map(|(result, ())| result)
}
