//! Stand-ins for the clock and the window, for tests.

pub mod simulator;

use std::cell::Cell;
use std::sync::LazyLock;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crate::storage::StorageEvent;

thread_local! {
    static READINGS: Cell<u64> = const { Cell::new(0) };
}

/// A clock that goes on by a microsecond at each reading, from a moment whose animations are all over.
pub fn long_ago() -> Instant {
    static MOMENT: LazyLock<Instant> = LazyLock::new(|| Instant::now() - Duration::from_secs(5));
    *MOMENT + Duration::from_micros(READINGS.replace(READINGS.get() + 1))
}

/// A channel for the saving thread's news. It leaves out that a write is slow, which only tells how
/// busy the machine is.
pub fn storage_events() -> (impl Fn(StorageEvent) + Send + Sync, Receiver<StorageEvent>) {
    let (sender, events) = mpsc::channel();
    let notify = move |event| {
        if !matches!(event, StorageEvent::Stalled(_)) {
            let _ = sender.send(event);
        }
    };
    (notify, events)
}
