//! Work that must not hold up the window.

use std::thread;

use iced::Task;
use iced::futures::channel::oneshot;

/// Runs blocking work on a thread of its own.
pub fn run<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
    Task::future(async {
        let (sender, result) = oneshot::channel();
        thread::spawn(move || sender.send(work()));
        result.await.ok()
    })
    .and_then(Task::done)
}
