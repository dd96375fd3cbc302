//! Running work without the GIL, on threads that survive a fork, until Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use pyo3::prelude::*;
use wikirel::Progress;

use crate::values::exception;

/// Python is asked this often whether a signal has come.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

/// Runs `work` on the pool, and `meanwhile` here. A signal's exception tells the work to stop, and is then raised.
pub fn beside<T: Send, U>(
    py: Python,
    work: impl FnOnce(&Progress) -> wikirel::Result<T> + Send,
    meanwhile: impl FnOnce() -> U,
) -> PyResult<(T, U)> {
    let is_stopped = Arc::new(AtomicBool::new(false));
    let flag = is_stopped.clone();
    let progress = Progress::new(move |_| !flag.load(Relaxed));
    let (sender, receiver) = mpsc::channel();
    // Waiting without the GIL needs something that threads can share.
    let receiver = Mutex::new(receiver);
    let wait = || receiver.lock().expect("one thread waits").recv_timeout(SIGNAL_INTERVAL);
    wikirel::process_pool().in_place_scope(|threads| {
        threads.spawn(move |_| drop(sender.send(work(&progress))));
        let other = meanwhile();
        loop {
            match py.detach(wait) {
                Ok(result) => return Ok((result.map_err(exception)?, other)),
                // The work panicked, which the scope now passes on.
                Err(mpsc::RecvTimeoutError::Disconnected) => return Err(exception(wikirel::Error::Stopped)),
                Err(mpsc::RecvTimeoutError::Timeout) => {}
            }
            if let Err(signal) = py.check_signals() {
                is_stopped.store(true, Relaxed);
                let _stopped = py.detach(|| receiver.lock().expect("one thread waits").recv());
                return Err(signal);
            }
        }
    })
}

pub fn run<T: Send>(py: Python, work: impl FnOnce(&Progress) -> wikirel::Result<T> + Send) -> PyResult<T> {
    beside(py, work, || ()).map(|(result, ())| result)
}
