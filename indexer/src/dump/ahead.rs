use std::{collections::VecDeque, sync::Arc, sync::mpsc};

use rayon::Scope;

/// Runs `work` with threads of its own, so that it may wait for them even when called from a rayon task.
pub fn with_workers<'scope, T>(work: impl FnOnce(&Scope<'scope>) -> T) -> T {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(rayon::current_num_threads()).build();
    pool.expect("the system starts threads").in_place_scope(work)
}

/// Maps `items` on the workers, a bounded number ahead of the consumer, and keeps their order.
pub fn map_ahead<'scope, T: Send + 'scope, U: Send + 'scope>(
    workers: &Scope<'scope>,
    items: impl Iterator<Item = T>,
    map: impl Fn(T) -> U + Send + Sync + 'scope,
) -> impl Iterator<Item = U> {
    let (mut items, map, mut pending) = (items.fuse(), Arc::new(map), VecDeque::new());
    let window = 3 * rayon::current_num_threads();
    std::iter::from_fn(move || {
        for item in items.by_ref().take(window - pending.len()) {
            let (map, (sender, receiver)) = (map.clone(), mpsc::sync_channel(1));
            workers.spawn(move |_| drop(sender.send(map(item))));
            pending.push_back(receiver);
        }
        pending.pop_front().map(|result| result.recv().expect("a worker panicked"))
    })
}
