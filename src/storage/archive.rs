//! What one window or command holds of the player's files, which others may be changing too.
//!
//! Changes are made in memory, and [`Archive::write`] takes them to the disk. The window does not
//! know the name of its game's file, so it need not be told of a fork.

mod documents;
mod opening;
mod switching;
mod themes;

use std::collections::BTreeMap;
use std::path::PathBuf;

use documents::Documents;
use library::open_game::OpenGame;
use library::progress::{Progress, Slot};
use library::record::{GameId, Record};
use library::{Bests, listing};
#[cfg(test)]
pub use opening::Restored;
use store::disk::{TEMPORARY_PREFIX, WriteError};
use store::files::Files;
use store::merge::{Change, Merge, Winner};
use store::stored::Stored;
use store::{Notice, Paths};
pub use switching::Destination;
use theme::ThemeText;
pub use themes::UnsavedTheme;

use crate::settings::file::SettingsText;

#[derive(Debug)]
pub struct Archive {
    files: Files,
    /// The games that have yet to be written, followed by the current game.
    games: Vec<OpenGame>,
    /// The games that were opened or played since the last write, in that order.
    recently_current: Vec<GameId>,
    stored_progress: Stored<Progress>,
    /// The progress as it was last read, raised by every score since.
    progress: Progress,
    /// The games that `progress.toml` has yet to name.
    unwritten_progress: Progress,
    /// A game that something else has made current, or another version of the current one.
    other_game: Option<GameId>,
    are_bests_raised: bool,
    /// Whether the games must be read for best scores whose file is lost.
    needs_recount: bool,
    settings: Stored<SettingsText>,
    documents: Documents,
    /// The open themes, by path.
    themes: BTreeMap<PathBuf, Stored<ThemeText>>,
    /// The unsaved edits of themes that were deleted or copied, for Undo.
    stashed_theme_edits: BTreeMap<PathBuf, Vec<Change<ThemeText>>>,
}

impl Archive {
    pub fn paths(&self) -> &Paths {
        &self.files.paths
    }

    #[cfg(test)]
    pub(super) fn stop_waiting_for_lock(&self) {
        self.files.may_wait.set(false);
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.files.take_notices()
    }

    /// Takes `other_game`, with its score. An unplayed game is not worth a notice, and is skipped.
    pub(super) fn take_other_game(&mut self) -> Option<(GameId, u64)> {
        let id = self.other_game.take()?;
        let summary = listing::summary(&self.files, id).filter(|game| !game.is_unplayed())?;
        Some((id, summary.score))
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

    /// Replaces the current game's record, to be saved by the next write.
    pub fn update(&mut self, mut record: Record) {
        let Some(game) = self.games.last_mut() else {
            self.start(record);
            return;
        };
        record.previous = game.record.previous;
        self.progress.bests.note(&record);
        (game.record, game.is_changed) = (record, true);
        self.recently_current.retain(|&id| id != game.id);
        self.recently_current.push(game.id);
    }

    /// Like [`Self::update`], for a change that the player did not make. If another window has played
    /// on, this one must not put an idle copy in that game's place.
    pub fn update_unless_overtaken(&mut self, record: Record) {
        let stored = self.games.last().and_then(|game| OpenGame::read(&mut self.files, game.id));
        if stored.is_none_or(|stored| stored.record.game.moves() <= record.game.moves()) {
            self.update(record);
        }
    }

    /// Writes each file independently, and returns the worst failure. The next call retries what
    /// failed.
    pub fn write(&mut self) -> Result<(), WriteError> {
        let lock = self.files.lock();
        // The settings folder may be writable when the data folder, with the lock, is not.
        let settings = documents::write(&mut self.settings, &mut self.files);
        let _lock = lock?;
        worst([self.write_data(), settings])
    }

    /// The last write. It also removes the temporary files of writes that a kill cut off.
    pub fn close(&mut self) -> Result<(), WriteError> {
        let result = self.write();
        let Ok(_lock) = self.files.lock() else {
            // The stuck holder of the lock may yet write to the old ids, so fork to new ones.
            self.games.retain(|game| game.is_changed);
            (0..self.games.len())
                .for_each(|index| self.with_renaming(index, |game, _| game.fork()));
            return worst([
                self.write_data(),
                documents::write(&mut self.settings, &mut self.files),
            ]);
        };
        let Files { disk, paths, .. } = &self.files;
        let folders = [
            paths.data.clone(),
            paths.config.clone(),
            paths.themes(),
            paths.theme_backups(),
            paths.merged(),
        ];
        let others = folders.iter().flat_map(|folder| disk.list(folder));
        for path in listing::game_files(&self.files).into_iter().chain(others) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if name.starts_with(TEMPORARY_PREFIX) {
                let _ = disk.remove(&path);
            }
        }
        result
    }

    fn write_data(&mut self) -> Result<(), WriteError> {
        let games = self.write_games();
        let progress = self.write_progress();
        worst([games, progress, self.documents.write(&mut self.files)])
    }

    fn write_games(&mut self) -> Result<(), WriteError> {
        let before = self.games.last().map(|game| game.id);
        let results: Vec<_> =
            (0..self.games.len()).map(|index| self.with_renaming(index, OpenGame::write)).collect();
        let current = self.games.last().map(|game| game.id);
        // After a fork, the old id holds whatever someone else made of this game.
        if let Some(old) = before.filter(|&old| Some(old) != current && self.has_other_moves(old)) {
            self.other_game = Some(old);
        }
        // Naming a game that is not on the disk would leave the next start with nothing.
        self.recently_current.retain(|&id| {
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
        worst(results)
    }

    /// Whether a stored game has moves that the current one lacks.
    fn has_other_moves(&self, id: GameId) -> bool {
        let stored = self.files.inspect::<Record>(&self.files.paths.game(id).main).good();
        stored
            .zip(self.games.last())
            .is_some_and(|(stored, ours)| !ours.record.contains(&stored.value))
    }

    /// Runs a step that may change a game's id, then updates the links to that game.
    fn with_renaming<T>(
        &mut self,
        index: usize,
        step: impl FnOnce(&mut OpenGame, &mut Files) -> T,
    ) -> T {
        let old = self.games[index].id;
        let result = step(&mut self.games[index], &mut self.files);
        let new = self.games[index].id;
        let links = self.games.iter_mut().filter(|game| game.is_changed).flat_map(|game| {
            let Record { previous, next, .. } = &mut game.record;
            previous.iter_mut().chain(next)
        });
        links.chain(&mut self.recently_current).filter(|id| **id == old).for_each(|id| *id = new);
        result
    }

    fn write_progress(&mut self) -> Result<(), WriteError> {
        if std::mem::take(&mut self.needs_recount) {
            self.stored_progress.queue_merge(opening::count_progress(&self.files));
        }
        let stored = self.read_progress();
        self.unwritten_progress.bests = self.progress.bests.clone();
        let change = Change::adding(self.unwritten_progress.clone());
        let mut progress = self.progress.clone();
        progress.merge(&change, Winner::Change);
        if stored.as_ref() != Some(&progress) {
            let change = if stored.is_some() { change } else { Change::adding(progress.clone()) };
            self.stored_progress.change(change);
        }
        documents::write(&mut self.stored_progress, &mut self.files)?;
        (self.progress, self.unwritten_progress) = (progress, Progress::default());
        Ok(())
    }

    /// Merges what other windows have written, and returns the stored progress.
    fn read_progress(&mut self) -> Option<Progress> {
        let before = self.progress.current;
        let stored = self.stored_progress.load(&mut self.files)?;
        self.merge_bests(&stored.bests);
        self.progress.merge(&Change::adding(stored.clone()), Winner::Change);
        let now = self.progress.current;
        let is_ours = self.games.iter().any(|game| Some(game.id) == now);
        if now != before && !is_ours {
            self.other_game = now;
        }
        Some(stored)
    }
}

/// The first error, preferring one that is not about a backup.
fn worst(results: impl IntoIterator<Item = Result<(), WriteError>>) -> Result<(), WriteError> {
    let errors = results.into_iter().filter_map(Result::err);
    errors.min_by_key(WriteError::is_backup_failure).map_or(Ok(()), Err)
}
