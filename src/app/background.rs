//! Work that must not hold up the window.

use std::thread;

use iced::Task;
use iced::futures::channel::{mpsc, oneshot};

use crate::storage::{Archive, Saver};

/// Where background work puts its results.
pub struct ResultSender<T>(mpsc::UnboundedSender<T>);

impl<T> ResultSender<T> {
    /// Returns whether the result was wanted.
    pub fn send(&self, result: T) -> bool {
        self.0.unbounded_send(result).is_ok()
    }

    /// False once the task has been aborted.
    pub fn is_wanted(&self) -> bool {
        !self.0.is_closed()
    }
}

/// Runs blocking work on a thread of its own.
pub fn run<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
    stream(|sender| {
        sender.send(work());
    })
}

/// The same, for work that has many results or can stop early.
pub fn stream<T: Send + 'static>(work: impl FnOnce(&ResultSender<T>) + Send + 'static) -> Task<T> {
    let (sender, results) = mpsc::unbounded();
    thread::spawn(move || work(&ResultSender(sender)));
    Task::stream(results)
}

/// Runs a job on the saving thread, after all that is waiting there.
pub fn on_saver<T: Send + 'static>(
    saver: &Saver,
    job: impl FnOnce(&mut Archive) -> T + Send + 'static,
) -> Task<T> {
    let (reply, answer) = oneshot::channel();
    saver.run(move |archive| drop(reply.send(job(archive))));
    Task::future(answer).then(|answer| answer.map_or_else(|_| Task::none(), Task::done))
}
