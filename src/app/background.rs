//! Work that must not hold up the window.

use std::thread;

use iced::Task;
use iced::futures::channel::mpsc;

/// Runs blocking work on a thread of its own.
pub fn run<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
    stream(|send| {
        send(work());
    })
}

/// The same, for work with many results. `send` returns false once nobody wants them.
pub fn stream<T: Send + 'static>(
    work: impl FnOnce(&dyn Fn(T) -> bool) + Send + 'static,
) -> Task<T> {
    let (sender, results) = mpsc::unbounded();
    thread::spawn(move || work(&|result| sender.unbounded_send(result).is_ok()));
    Task::stream(results)
}
