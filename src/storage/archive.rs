//! What one window or command holds of the player's files, which others may be changing too.
//!
//! Changes are made in memory, and [`Archive::write`] takes them to the disk. The archive alone
//! knows the name of the current game's file, so a fork need not be told to anyone.

mod switching;

use std::io::ErrorKind;
use std::sync::Arc;

use super::disk::{Disk, RealDisk, TEMPORARY_PREFIX, WriteError};
use super::files::Files;
use super::games::{self, OpenGame};
use super::library::{self, Listing};
use super::progress::{Progress, Slot};
use super::settings::{self, Setting, Settings};
use super::{Bests, Desktop, Notice, Paths};
use crate::format::record::{GameId, Record};

pub use switching::Destination;

/// Each game that cannot be opened gets a banner, so only a few are tried.
const FALLBACK_TRIES: usize = 3;

/// What the player left.
#[derive(Debug)]
pub struct Stored {
    pub current: Option<Record>,
    pub bests: Bests,
    pub settings: Settings,
    pub desktop: Desktop,
}

#[derive(Debug)]
pub struct Archive {
    files: Files,
    /// Those that have yet to be written, and last the current one.
    games: Vec<OpenGame>,
    /// The games that were opened or played since the last write, in that order.
    touched: Vec<GameId>,
    /// As it was last seen, with every score since.
    progress: Progress,
    /// The games that `progress.toml` has yet to name.
    unwritten_progress: Progress,
    /// A game that something else has made current, or a conflict copy of the current one.
    other_game: Option<GameId>,
    are_bests_raised: bool,
    settings: Vec<Setting>,
    desktop: Option<Desktop>,
}

impl Archive {
    /// Reads what is stored and changes nothing.
    pub fn peek(paths: Paths) -> (Stored, Vec<Notice>) {
        let (mut archive, stored) = Self::open_on(Arc::new(RealDisk), paths, false);
        (stored, archive.take_notices())
    }

    /// Reads what is stored and sets damaged files aside. It waits for no lock.
    pub fn open(paths: Paths) -> (Self, Stored) {
        Self::open_on(Arc::new(RealDisk), paths, true)
    }

    pub(super) fn open_on(disk: Arc<dyn Disk>, paths: Paths, may_repair: bool) -> (Self, Stored) {
        let mut files = Files::new(disk, paths, may_repair);
        let progress = Progress::read(&mut files).unwrap_or_else(|| count_games(&files));
        let mut archive = Self {
            files,
            games: Vec::new(),
            touched: Vec::new(),
            progress,
            unwritten_progress: Progress::default(),
            other_game: None,
            are_bests_raised: false,
            settings: Vec::new(),
            desktop: None,
        };
        let current = archive.last_played().map(|game| archive.make_current(game));
        let mirror = archive.files.paths.desktop();
        let desktop = Desktop::read(&mut archive.files);
        archive.desktop =
            desktop.filter(|_| !mirror.both().iter().all(|it| archive.files.exists(it)));
        let stored = Stored {
            current,
            bests: archive.progress.bests.clone(),
            desktop: desktop.unwrap_or_default(),
            settings: settings::read(&mut archive.files),
        };
        (archive, stored)
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.files.take_notices()
    }

    pub(super) fn take_other_game(&mut self) -> Option<GameId> {
        self.other_game.take()
    }

    /// The best scores, if something else has raised one since the last call.
    pub(super) fn take_raised_bests(&mut self) -> Option<Bests> {
        std::mem::take(&mut self.are_bests_raised).then(|| self.progress.bests.clone())
    }

    pub fn merge_bests(&mut self, bests: &Bests) {
        let before = self.progress.bests.clone();
        self.progress.bests.merge(bests);
        self.are_bests_raised |= self.progress.bests != before;
    }

    /// Takes the current game as it now stands.
    pub fn update(&mut self, mut record: Record) {
        let Some(game) = self.games.last_mut() else {
            self.start(record);
            return;
        };
        record.previous = game.record.previous;
        record.facts.hints = record.facts.hints.max(game.record.facts.hints);
        self.progress.bests.note(&record);
        (game.record, game.is_changed) = (record, true);
        self.touched.retain(|&id| id != game.id);
        self.touched.push(game.id);
    }

    pub(super) fn change(&mut self, setting: Setting) {
        self.settings.retain(|queued| queued.key() != setting.key());
        self.settings.push(setting);
    }

    pub(super) fn remember(&mut self, desktop: Desktop) {
        self.desktop = Some(desktop);
    }

    /// What a window leaves until after its start.
    pub(super) fn finish_opening(&mut self) {
        self.adopt_conflict_copies();
        // The player may have edited the file. A disk that refuses this is reported by the next write.
        let _ = settings::back_up(&mut self.files);
    }

    /// Makes games of the conflict copies that sync tools have left, and merges their best scores.
    fn adopt_conflict_copies(&mut self) {
        let paths = library::game_files(&self.files);
        for copy in Progress::conflict_copies(&self.files, &paths) {
            self.merge_bests(&copy.bests);
        }
        for (of, copy) in games::sort_out(paths).1 {
            if let Some((id, record)) = games::adopt(&self.files, of, &copy) {
                self.progress.bests.note(&record);
                self.are_bests_raised = true;
                let current = self.games.last().filter(|game| game.id == of);
                if current.is_some_and(|game| !game.record.contains(&record)) {
                    self.other_game = Some(id);
                }
            }
        }
    }

    /// Writes each file on its own, and returns the first failure. What failed is kept for the next time.
    pub fn write(&mut self) -> Result<(), WriteError> {
        let lock = self.files.lock();
        // The settings folder may be writable when the data folder, with the lock, is not.
        let settings = settings::change(&mut self.files, &mut self.settings);
        let _lock = lock?;
        self.write_data().and(settings)
    }

    /// The last write. It also removes the temporary files of writes that a kill cut off.
    pub fn close(&mut self) -> Result<(), WriteError> {
        let result = match self.write() {
            // Whoever is stuck with the lock may yet write the old names, but never new ones.
            Err(error) if error.source.kind() == ErrorKind::TimedOut => {
                for index in 0..self.games.len() {
                    self.relink(index, |game, _| game.is_changed.then(|| game.fork()));
                }
                self.games.retain(|game| game.is_changed);
                return self.write_data();
            }
            result => result,
        };
        if let Ok(_lock) = self.files.lock() {
            let Files { disk, paths, .. } = &self.files;
            let folders = [&paths.data, &paths.config, &paths.themes(), &paths.practised()];
            let others = folders.into_iter().flat_map(|folder| disk.list(folder));
            for path in library::game_files(&self.files).into_iter().chain(others) {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                if name.starts_with(TEMPORARY_PREFIX) {
                    let _ = disk.remove(&path);
                }
            }
        }
        result
    }

    fn write_data(&mut self) -> Result<(), WriteError> {
        let games = self.write_games();
        let progress = self.write_progress();
        let mirror = self.files.paths.desktop();
        let desktop = self.desktop.map_or(Ok(()), |it| self.files.write_both(&mirror, &it));
        self.desktop.take_if(|_| desktop.is_ok());
        games.and(progress).and(desktop)
    }

    fn write_games(&mut self) -> Result<(), WriteError> {
        let results: Vec<_> = (0..self.games.len())
            .map(|index| {
                self.relink(index, |game, files| {
                    game.write(files).and_then(|()| switching::note_practice(files, &game.record))
                })
            })
            .collect();
        let current = self.games.last().map(|game| game.id);
        // Naming a game that is not on the disk would leave the next start with nothing.
        self.touched.retain(|&id| {
            let game = self.games.iter().find(|game| game.id == id);
            if let Some(game) = game.filter(|game| game.is_on_disk()) {
                self.unwritten_progress.current = Some(id);
                if !game.record.is_finished() {
                    self.unwritten_progress.put(Slot::of(&game.record), id);
                }
            }
            game.is_some_and(|game| !game.is_on_disk())
        });
        let mut outcomes = results.iter();
        self.games
            .retain(|game| outcomes.next().is_some_and(Result::is_err) || Some(game.id) == current);
        results.into_iter().collect()
    }

    /// Runs a step that may give a game a new name, which the other games here then follow.
    fn relink<T>(&mut self, index: usize, step: impl FnOnce(&mut OpenGame, &mut Files) -> T) -> T {
        let old = self.games[index].id;
        let result = step(&mut self.games[index], &mut self.files);
        let new = self.games[index].id;
        let links = self.games.iter_mut().filter(|game| game.is_changed).flat_map(|game| {
            let Record { previous, next, .. } = &mut game.record;
            previous.iter_mut().chain(next.as_mut().map(|next| &mut next.game))
        });
        links.chain(&mut self.touched).filter(|id| **id == old).for_each(|id| *id = new);
        result
    }

    fn write_progress(&mut self) -> Result<(), WriteError> {
        self.read_progress();
        let mut progress = self.progress.clone();
        progress.merge(&self.unwritten_progress);
        self.files.write_both(&self.files.paths.progress(), &progress)?;
        (self.progress, self.unwritten_progress) = (progress, Progress::default());
        Ok(())
    }

    fn read_progress(&mut self) {
        let before = self.progress.current;
        let stored = Progress::read(&mut self.files).unwrap_or_default();
        self.merge_bests(&stored.bests);
        self.progress.merge(&stored);
        let now = self.progress.current;
        let is_ours = self.games.iter().any(|game| Some(game.id) == now);
        if now != before && !is_ours {
            self.other_game = now;
        }
    }

    fn last_played(&mut self) -> Option<OpenGame> {
        let named = self.progress.current.filter(|&id| !games::is_deleted(&self.files, id));
        if let Some(id) = named {
            let was_there = self.files.paths.copies_of(id).iter().any(|it| self.files.exists(it));
            if was_there {
                return OpenGame::read(&mut self.files, id);
            }
            self.files.tell(Notice::Missing { file: self.files.paths.game(id).main });
        }
        // This lists the whole folder, so it is only for when nothing names a game that is there.
        self.adopt_conflict_copies();
        let Files { disk, paths, .. } = &self.files;
        let mut ids = games::sort_out(disk.list(&paths.games())).0;
        ids.sort_by_cached_key(|&id| {
            (disk.metadata(&paths.game(id).main).map(|it| it.modified), id)
        });
        let mut latest = ids.into_iter().rev().take(FALLBACK_TRIES);
        latest.find_map(|id| OpenGame::read(&mut self.files, id))
    }
}

/// The best scores as the games tell them, for when `progress.toml` is lost.
fn count_games(files: &Files) -> Progress {
    let mut progress = Progress::default();
    for batch in Listing::new(Files::new(files.disk.clone(), files.paths.clone(), false)) {
        progress.bests.merge(&batch.bests);
        for entry in batch.entries.iter().filter(|it| !it.is_deleted && !it.summary.is_finished()) {
            let slot =
                entry.summary.facts.daily.map_or(Slot::Mode(entry.summary.mode), |_| Slot::Daily);
            progress.put(slot, progress.game_in(slot).unwrap_or(entry.id));
        }
    }
    progress
}
