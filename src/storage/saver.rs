//! The thread that does all of a window's reading and writing of games and settings.

use std::collections::HashSet;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use i18n::{Phrase, tr};
use library::Bests;
use library::record::GameId;
use store::Notice;

use super::{Archive, UnsavedTheme};
use crate::terminal;

const EXIT_TIMEOUT: Duration = Duration::from_secs(30);
const RETRY_INTERVAL: Duration = Duration::from_secs(1);
/// A write that takes this long is reported as stalled. Longer than the lock's timeout, which has
/// its own report.
const STALL_THRESHOLD: Duration = Duration::from_millis(2500);

/// The job queue of the window's saver, for a process that ends without dropping the saver.
static JOBS: OnceLock<Sender<Job>> = OnceLock::new();

/// News from the saving thread.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum StorageEvent {
    Notice(Notice),
    /// Why saving fails, or `None` when it works again.
    Failure(Option<Phrase>),
    /// The themes whose edits cannot be written for now.
    UnsavedThemes(Vec<UnsavedTheme>),
    /// Whether the disk is keeping a write waiting.
    Stalled(bool),
    /// Another program raised a best score.
    Bests(Bests),
    /// Another program saved this game as the current one, or played on in ours.
    OtherGame {
        id: GameId,
        score: u64,
    },
}

/// Hands work to the saving thread, and never waits. Dropping it waits until all is written.
#[derive(Debug)]
pub struct Saver {
    jobs: Sender<Job>,
    thread: Option<JoinHandle<()>>,
}

enum Job {
    Run(Box<dyn FnOnce(&mut Archive) + Send>),
    /// Called once the earlier jobs' changes are written, or have failed to be.
    AfterWrite(Box<dyn FnOnce() + Send>),
    /// Drops its sender when everything is written.
    Stop(Option<Sender<()>>),
}

/// Waits until the window's changes are written. For any thread, when the process is about to end.
pub fn finish_writing() {
    let (waiter, finished) = mpsc::channel();
    if JOBS.get().is_some_and(|jobs| jobs.send(Job::Stop(Some(waiter))).is_ok()) {
        let _ = finished.recv_timeout(EXIT_TIMEOUT);
    }
}

impl Saver {
    pub fn start(archive: Archive, notify: impl Fn(StorageEvent) + Send + Sync + 'static) -> Self {
        let (jobs, inbox) = mpsc::channel();
        let thread = thread::spawn(move || work(archive, &inbox, Arc::new(notify)));
        Self { jobs, thread: Some(thread) }
    }

    /// Jobs run in order, and whatever they change is written straight afterwards.
    pub fn run(&self, job: impl FnOnce(&mut Archive) + Send + 'static) {
        self.send(Job::Run(Box::new(job)));
    }

    pub fn after_write(&self, then: impl FnOnce() + Send + 'static) {
        self.send(Job::AfterWrite(Box::new(then)));
    }

    /// Finishes writing even if the process exits without dropping the saver, as it does on Cmd+Q
    /// on macOS, and when Xlib loses its server.
    pub fn finish_at_exit(&self) {
        extern "C" fn finish() {
            finish_writing();
        }

        // Windows ends the other threads before it runs such handlers.
        if JOBS.set(self.jobs.clone()).is_ok() && cfg!(unix) {
            // SAFETY: `finish` takes no arguments, and lasts as long as the process.
            unsafe { libc::atexit(finish) };
        }
    }

    fn send(&self, job: Job) {
        // The thread only ends on `Stop`, when the process is about to exit.
        let _ = self.jobs.send(job);
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.send(Job::Stop(None));
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

fn work(
    mut archive: Archive,
    inbox: &Receiver<Job>,
    notify: Arc<dyn Fn(StorageEvent) + Send + Sync>,
) {
    let writes = report_stalls(notify.clone());
    let (mut failure, mut unsaved_themes, mut other_games) = (None, Vec::new(), HashSet::new());
    archive.finish_opening();
    let mut first = None;
    loop {
        let mut waiters = Vec::new();
        for job in first.into_iter().chain(inbox.try_iter()) {
            match job {
                Job::Run(job) => job(&mut archive),
                Job::AfterWrite(waiter) => waiters.push(waiter),
                Job::Stop(_waiter) => {
                    for UnsavedTheme { reason, .. } in archive.write_themes() {
                        terminal::warn(format!("a theme was not saved: {reason}"));
                    }
                    let result = archive.close();
                    archive.take_notices().into_iter().map(StorageEvent::Notice).for_each(&*notify);
                    if let Err(error) = result {
                        let what = if error.is_backup_failure() { "a backup" } else { "progress" };
                        terminal::warn(format!("{what} was not saved: {error}"));
                    }
                    return;
                }
            }
        }
        let (writing, done) = mpsc::channel();
        let _ = writes.send(done);
        let outcome = archive.write().err().map(|error| match error.is_backup_failure() {
            true => tr!("no-backup", reason = error),
            false => tr!("not-saving", reason = error),
        });
        let themes = archive.write_themes();
        drop::<Sender<()>>(writing);

        archive.take_notices().into_iter().map(StorageEvent::Notice).for_each(&*notify);
        archive.take_raised_bests().map(StorageEvent::Bests).into_iter().for_each(&*notify);
        // Two windows take turns at being current, and each game is offered only once.
        if let Some((id, score)) =
            archive.take_other_game().filter(|&(id, _)| other_games.insert(id))
        {
            notify(StorageEvent::OtherGame { id, score });
        }
        if outcome != failure {
            failure = outcome;
            notify(StorageEvent::Failure(failure.clone()));
        }
        if themes != unsaved_themes {
            unsaved_themes = themes;
            notify(StorageEvent::UnsavedThemes(unsaved_themes.clone()));
        }
        waiters.into_iter().for_each(|waiter| waiter());
        let must_retry = failure.is_some() || !unsaved_themes.is_empty();
        first =
            if must_retry { inbox.recv_timeout(RETRY_INTERVAL).ok() } else { inbox.recv().ok() };
    }
}

/// Starts a watchdog thread. Send it a channel for each write, and close the channel when the write
/// ends.
fn report_stalls(notify: Arc<dyn Fn(StorageEvent) + Send + Sync>) -> Sender<Receiver<()>> {
    let (sender, writes) = mpsc::channel::<Receiver<()>>();
    thread::spawn(move || {
        for write in writes {
            if write.recv_timeout(STALL_THRESHOLD) == Err(RecvTimeoutError::Timeout) {
                notify(StorageEvent::Stalled(true));
                let _ = write.recv();
                notify(StorageEvent::Stalled(false));
            }
        }
    });
    sender
}
