//! The stored games and best scores, which other windows and commands may be changing too.

use std::collections::{HashMap, HashSet};
use std::fs::File;

use super::disk::{self, WriteError};
use super::files::Files;
use super::progress::{Progress, Slot};
use super::settings::{self, Setting, Settings};
use super::{Bests, Desktop, Notice, Paths, library};
use crate::format::record::{GameId, Next, Record};
use crate::format::versioned::Versioned;

/// Each game that cannot be opened gets a banner, so only a few are tried.
const FALLBACK_TRIES: usize = 3;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SavedGame {
    pub id: GameId,
    pub record: Record,
}

impl SavedGame {
    pub fn new(record: impl Into<Record>, previous: Option<GameId>) -> Self {
        Self { id: GameId::fresh(), record: Record { previous, ..record.into() } }
    }
}

/// Which game to fetch.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    /// By the name that this window knows it by.
    Game(GameId),
    /// By the name of its file, which differs once it has been forked.
    File(GameId),
    LastIn(Slot),
}

/// What the player left.
#[derive(Debug)]
pub struct Stored {
    pub current: Option<SavedGame>,
    pub bests: Bests,
    pub settings: Settings,
    pub desktop: Desktop,
}

#[derive(Debug)]
pub struct Archive {
    paths: Paths,
    files: Files,
    progress: Progress,
    /// Games that went to a new file because someone else had changed or deleted theirs.
    forks: HashMap<GameId, GameId>,
    awaiting_backup: HashSet<GameId>,
}

impl Archive {
    /// Reads what is stored and changes nothing.
    pub fn peek(paths: Paths) -> (Stored, Vec<Notice>) {
        let mut archive = Self::new(paths);
        (archive.read(), archive.take_notices())
    }

    /// Reads what is stored and sets damaged files aside.
    pub fn open(paths: Paths) -> (Self, Stored) {
        let mut archive = Self::new(paths);
        archive.files.repairs = true;
        // A folder that cannot be locked can still be read; the first save reports it.
        let _lock = archive.lock();
        let stored = archive.read();
        let desktop = archive.paths.desktop();
        if desktop.backup.exists() && !desktop.main.exists() {
            // Nothing else rewrites this file soon. On failure its backup still serves.
            let _ = archive.files.write_either(&desktop, &stored.desktop);
        }
        (archive, stored)
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.files.take_notices()
    }

    pub(super) fn bests(&self) -> &Bests {
        &self.progress.bests
    }

    /// Counts a score that may be undone before its game is saved.
    pub(super) fn note_score(&mut self, record: &Record) {
        self.progress.bests.note(record);
    }

    pub(super) fn identify(&mut self, wanted: Wanted) -> Option<GameId> {
        let file = match wanted {
            Wanted::Game(id) => return Some(id),
            Wanted::File(file) => file,
            Wanted::LastIn(slot) => *self
                .progress
                .slots
                .get(&slot)
                .filter(|&&file| !self.paths.deleted_game(file).exists())?,
        };
        let alias = self.forks.iter().find(|&(_, &fork)| fork == file).map(|(&id, _)| id);
        if alias.is_none() && self.forks.contains_key(&file) {
            // In this window that name already stands for the fork.
            let id = file.sibling();
            self.forks.insert(id, file);
            return Some(id);
        }
        alias.or(Some(file))
    }

    /// Moves a game to the deleted ones, or back. Its backup stays where it is.
    pub(super) fn set_deleted(&mut self, file: GameId, is_deleted: bool) {
        let (kept, deleted) = (self.paths.game(file).main, self.paths.deleted_game(file));
        let (from, to) = if is_deleted { (kept, deleted) } else { (deleted, kept) };
        if let Err(error) = disk::relocate(&from, &to) {
            self.files.tell(Notice::LeftAlone { file: from, reason: error.to_string() });
        }
    }

    /// A deleted game that is asked for comes back.
    pub(super) fn load(&mut self, id: GameId) -> Option<SavedGame> {
        let file = self.file_of(id);
        let mirror = self.paths.game(file);
        if self.files.repairs && !mirror.main.exists() && self.paths.deleted_game(file).exists() {
            self.set_deleted(file, false);
        }
        if !mirror.main.exists() && !mirror.backup.exists() {
            self.files.tell(Notice::Missing { file: mirror.main });
            return None;
        }
        let record: Record = self.files.read(&mirror).into_iter().next()?;
        self.note_score(&record);
        Some(SavedGame { id, record })
    }

    /// Stores games and makes the last one current. If another program had
    /// chosen a current game meanwhile, returns that one.
    pub fn save(&mut self, games: &[SavedGame]) -> Result<Option<GameId>, WriteError> {
        let Some(last) = games.last() else {
            return Ok(None);
        };
        let _lock = self.lock()?;
        for game in games {
            self.write_game(game)?;
        }

        let mirror = self.paths.progress();
        let ours = self.progress.current;
        if !self.files.may_replace::<Progress>(&mirror.main) {
            self.read_progress();
        }
        let theirs = self.progress.current.replace(self.file_of(last.id));
        for game in games {
            self.progress.slots.insert(Slot::of(&game.record), self.file_of(game.id));
        }
        self.files.write_either(&mirror, &self.progress)?;
        Ok(theirs.filter(|_| theirs != ours && theirs != self.progress.current))
    }

    /// Brings the backups up to date with what was saved.
    pub fn back_up(&mut self) -> Result<(), WriteError> {
        let _lock = self.lock()?;
        for &id in &self.awaiting_backup {
            self.files.back_up::<Record>(&self.paths.game(id))?;
        }
        self.awaiting_backup.clear();
        self.files.back_up::<Progress>(&self.paths.progress())?;
        self.files.back_up::<Desktop>(&self.paths.desktop())?;
        settings::back_up(&mut self.files, &self.paths.settings())
    }

    pub(super) fn change_settings(&mut self, changes: &[Setting]) -> Result<(), WriteError> {
        if changes.is_empty() {
            return Ok(());
        }
        // The settings folder may be writable when the data folder, with the lock, is not.
        let _lock = self.lock();
        settings::change(&mut self.files, &self.paths.settings(), changes)
    }

    pub(super) fn remember(&mut self, desktop: Desktop) -> Result<(), WriteError> {
        let (_lock, mirror) = (self.lock()?, self.paths.desktop());
        // Reading first sets a damaged file aside, and lets another window's be replaced.
        self.files.read::<Desktop>(&mirror);
        self.files.write_either(&mirror, &desktop)
    }

    pub(super) fn sweep(&self) {
        if let Ok(_lock) = self.lock() {
            [&self.paths.data, &self.paths.games(), &self.paths.backups()]
                .into_iter()
                .for_each(|folder| disk::sweep(folder));
        }
    }

    fn new(paths: Paths) -> Self {
        Self {
            paths,
            files: Files::default(),
            progress: Progress::default(),
            forks: HashMap::new(),
            awaiting_backup: HashSet::new(),
        }
    }

    fn lock(&self) -> Result<File, WriteError> {
        disk::lock(&self.paths.lock())
    }

    fn file_of(&self, id: GameId) -> GameId {
        self.forks.get(&id).copied().unwrap_or(id)
    }

    fn read(&mut self) -> Stored {
        self.read_progress();
        let current = match self.progress.current {
            Some(id) => self.load(id),
            None => self.last_written_game(),
        };
        Stored {
            current,
            bests: self.progress.bests.clone(),
            desktop: Desktop::read(&mut self.files, &self.paths),
            settings: settings::read(&mut self.files, &self.paths.settings()),
        }
    }

    fn read_progress(&mut self) {
        for copy in self.files.read::<Progress>(&self.paths.progress()).iter().rev() {
            self.progress.bests.merge(&copy.bests);
            self.progress.current = copy.current;
            self.progress.slots.extend(&copy.slots);
        }
    }

    /// Lists the whole folder, so it is only for when nothing names the current game.
    fn last_written_game(&mut self) -> Option<SavedGame> {
        let files = library::game_files(&self.paths.games());
        let mut games: Vec<_> = files
            .filter_map(|(id, file)| Some((file.metadata().ok()?.modified().ok()?, id)))
            .collect();
        games.sort_unstable();
        games.into_iter().rev().take(FALLBACK_TRIES).find_map(|(_, id)| self.load(id))
    }

    fn write_game(&mut self, SavedGame { id, record }: &SavedGame) -> Result<(), WriteError> {
        self.note_score(record);
        let text = Record {
            previous: record.previous.map(|id| self.file_of(id)),
            next: record.next.map(|next| Next { game: self.file_of(next.game), ..next }),
            ..record.clone()
        }
        .to_text();

        let main = self.paths.game(self.file_of(*id)).main;
        let is_changed =
            !self.files.is_written(&main, &text) && !self.files.may_replace::<Record>(&main);
        if is_changed || self.paths.deleted_game(self.file_of(*id)).exists() {
            self.forks.insert(*id, id.sibling());
        }
        let file = self.file_of(*id);
        self.files.write::<Record>(&self.paths.game(file).main, &text)?;
        self.awaiting_backup.insert(file);
        Ok(())
    }
}
