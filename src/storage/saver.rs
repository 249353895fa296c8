//! The thread that does all of a window's writing.

use std::collections::HashSet;
use std::sync::OnceLock;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::{Archive, Bests, Desktop, Notice, SavedGame, Setting, Slot, Wanted};
use crate::format::record::GameId;

/// Backups wait for a pause in play, so that they seldom hold up a move's own save.
const BACKUP_PAUSE: Duration = Duration::from_millis(60);
const BACKUP_AT_LATEST: Duration = Duration::from_secs(1);
const EXIT_PATIENCE: Duration = Duration::from_secs(5);
const RETRY: Duration = Duration::from_secs(1);

/// News from the saving thread.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Report {
    Notice(Notice),
    /// Why saving fails, or `None` when it works again.
    Failure(Option<String>),
    /// Another program raised a best score.
    Bests(Bests),
    /// Another program saved this game as the current one.
    OtherGame(GameId),
}

/// Hands changes to the saving thread. Dropping it waits until they are written.
#[derive(Debug)]
pub struct Saver {
    jobs: Sender<Job>,
    thread: Option<JoinHandle<()>>,
}

enum Job {
    Save(Box<SavedGame>),
    Change(Setting),
    Remember(Desktop),
    Load(Wanted, Sender<Option<SavedGame>>),
    SetDeleted(GameId, bool),
    /// Drops its sender once the games are written, or could not be.
    Flush(Sender<()>),
    /// Drops its sender when everything is written.
    Stop(Option<Sender<()>>),
}

static JOBS: OnceLock<Sender<Job>> = OnceLock::new();

/// Waits until the window's changes are written. For any thread, when the process is about to end.
pub fn finish_writing() {
    let (waiter, finished) = mpsc::channel();
    if JOBS.get().is_some_and(|jobs| jobs.send(Job::Stop(Some(waiter))).is_ok()) {
        let _ = finished.recv_timeout(EXIT_PATIENCE);
    }
}

impl Saver {
    pub fn start(archive: Archive, report: impl Fn(Report) + Send + 'static) -> Self {
        let (jobs, inbox) = mpsc::channel();
        let worker = Worker {
            archive,
            report,
            games: Vec::new(),
            settings: Vec::new(),
            desktop: None,
            other_games: HashSet::new(),
            unbacked_since: None,
            failure: None,
        };
        Self { jobs, thread: Some(thread::spawn(move || worker.run(&inbox))) }
    }

    /// Stores a game and makes it the current one.
    pub fn save(&self, game: &SavedGame) {
        self.send(Job::Save(Box::new(game.clone())));
    }

    pub fn change(&self, setting: Setting) {
        self.send(Job::Change(setting));
    }

    pub fn remember(&self, desktop: Desktop) {
        self.send(Job::Remember(desktop));
    }

    /// Fetches a game, also one that is still unwritten. It waits, so that the
    /// player's next key cannot land on the wrong game.
    pub fn load(&self, wanted: Wanted) -> Option<SavedGame> {
        let (reply, answer) = mpsc::channel();
        self.send(Job::Load(wanted, reply));
        answer.recv().ok().flatten()
    }

    pub fn set_deleted(&self, file: GameId, is_deleted: bool) {
        self.send(Job::SetDeleted(file, is_deleted));
    }

    /// A wait, for another thread, until what has been saved so far is on disk.
    pub fn written(&self) -> impl FnOnce() + Send + use<> {
        let (waiter, done) = mpsc::channel();
        self.send(Job::Flush(waiter));
        move || while done.recv().is_ok() {}
    }

    /// Also finishes writing when the process ends without dropping this: Cmd+Q does that
    /// on macOS, and so does Xlib when it loses its server.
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
        // The thread only ends on `Stop`, which `drop` sends last.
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

struct Worker<R> {
    archive: Archive,
    report: R,
    /// The newest state of each unwritten game; the current game is last.
    games: Vec<SavedGame>,
    settings: Vec<Setting>,
    desktop: Option<Desktop>,
    /// Those already reported, since two windows take turns at being current.
    other_games: HashSet<GameId>,
    unbacked_since: Option<Instant>,
    failure: Option<String>,
}

impl<R: Fn(Report)> Worker<R> {
    fn run(mut self, inbox: &Receiver<Job>) {
        loop {
            for notice in self.archive.take_notices() {
                (self.report)(Report::Notice(notice));
            }
            let first = match (&self.failure, self.unbacked_since) {
                (Some(_), _) => inbox.recv_timeout(RETRY),
                (None, Some(_)) => inbox.recv_timeout(BACKUP_PAUSE),
                (None, None) => inbox.recv().map_err(RecvTimeoutError::from),
            };
            let is_pause = first.is_err();
            for job in first.into_iter().chain(inbox.try_iter()) {
                match job {
                    Job::Save(game) => self.queue_game(*game),
                    Job::Change(setting) => self.queue_setting(setting),
                    Job::Remember(desktop) => self.desktop = Some(desktop),
                    Job::Load(wanted, reply) => drop(reply.send(self.load(wanted))),
                    Job::SetDeleted(file, is_deleted) => {
                        self.write(true);
                        self.archive.set_deleted(file, is_deleted);
                    }
                    Job::Flush(_waiter) => self.write(false),
                    Job::Stop(_waiter) => return self.stop(),
                }
            }
            self.write(is_pause);
        }
    }

    fn queue_game(&mut self, game: SavedGame) {
        self.archive.note_score(&game.record);
        self.games.retain(|queued| queued.id != game.id);
        self.games.push(game);
    }

    fn queue_setting(&mut self, setting: Setting) {
        self.settings.retain(|queued| queued.key() != setting.key());
        self.settings.push(setting);
    }

    fn load(&mut self, wanted: Wanted) -> Option<SavedGame> {
        let in_slot =
            self.games.iter().rfind(|game| wanted == Wanted::LastIn(Slot::of(&game.record)));
        let id = in_slot.map(|game| game.id).or_else(|| self.archive.identify(wanted))?;
        let queued = self.games.iter().find(|game| game.id == id);
        queued.cloned().or_else(|| self.archive.load(id))
    }

    fn stop(mut self) {
        self.write(true);
        self.archive.sweep();
        if let Some(failure) = self.failure {
            eprintln!("iced-2048: progress was not saved: {failure}");
        }
    }

    fn write(&mut self, is_pause: bool) {
        let since = *self.unbacked_since.get_or_insert_with(Instant::now);
        let known_bests = self.archive.bests().clone();

        let games = self.archive.save(&self.games).map(|other| {
            self.games.clear();
            if let Some(id) = other.filter(|&id| self.other_games.insert(id)) {
                (self.report)(Report::OtherGame(id));
            }
        });
        let settings = self.archive.change_settings(&self.settings).map(|()| self.settings.clear());
        let desktop = self
            .desktop
            .map_or(Ok(()), |desktop| self.archive.remember(desktop))
            .map(|()| self.desktop = None);
        // After a failure, only a pass that also writes the backups shows that all is well.
        let backups = if is_pause || self.failure.is_some() || since.elapsed() > BACKUP_AT_LATEST {
            self.archive.back_up().map(|()| self.unbacked_since = None)
        } else {
            Ok(())
        };

        if *self.archive.bests() != known_bests {
            (self.report)(Report::Bests(self.archive.bests().clone()));
        }
        let failure =
            games.and(settings).and(desktop).and(backups).err().map(|error| error.to_string());
        if failure != self.failure {
            self.failure.clone_from(&failure);
            (self.report)(Report::Failure(failure));
        }
    }
}
