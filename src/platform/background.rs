//! Work that must not hold up the window.

use std::thread;

use iced::futures::channel::mpsc;
use iced::{Task, task};

/// Where background work puts its results.
pub struct ResultSender<T>(mpsc::UnboundedSender<T>);

impl<T> ResultSender<T> {
    /// Returns false if the task has been aborted.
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

/// Runs blocking work that has many results, or can stop early.
pub fn stream<T: Send + 'static>(work: impl FnOnce(&ResultSender<T>) + Send + 'static) -> Task<T> {
    let (sender, results) = mpsc::unbounded();
    // Boxed, so that the thread's code is compiled once and not for every caller.
    let work: Box<dyn FnOnce() + Send> = Box::new(move || work(&ResultSender(sender)));
    thread::spawn(work);
    Task::stream(results)
}

/// Holds at most one task, which is aborted when another starts or the job is dropped.
#[derive(Debug, Default)]
pub struct Job(Option<task::Handle>);

impl Job {
    pub fn start<T: 'static>(&mut self, work: Task<T>) -> Task<T> {
        let (work, handle) = work.abortable();
        self.0 = Some(handle.abort_on_drop());
        work
    }

    pub fn cancel(&mut self) {
        self.0 = None;
    }
}
