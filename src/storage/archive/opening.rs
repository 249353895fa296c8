//! Restores the last session, even after damage or a sync.

use std::sync::Arc;

use library::listing::{self, GameListing};
use library::open_game::{self, OpenGame};
use library::progress::{Progress, Slot};
use library::record::Record;
use library::{Bests, migrate};
use store::disk::{Disk, RealDisk};
use store::files::Files;
use store::merge::Change;
use store::stored::Stored;
use store::{Notice, Paths};

use super::{Archive, Documents};
use crate::platform::window::SavedWindowState;
use crate::settings::file::ThemeNames;
use crate::settings::{Setting, Settings, Volume};

/// Each game that cannot be opened gets a notice, so only a few are tried.
const FALLBACK_TRIES: usize = 3;

/// The state that the last session saved.
#[derive(Debug)]
pub struct Restored {
    pub current: Option<Record>,
    pub bests: Bests,
    pub settings: Settings,
    pub theme_names: ThemeNames,
    pub desktop: SavedWindowState,
}

impl Archive {
    /// Reads what is stored and changes nothing.
    #[cfg(test)]
    pub fn peek(paths: Paths) -> (Restored, Vec<Notice>) {
        let (mut archive, stored) = Self::open_to_read(paths);
        (stored, archive.take_notices())
    }

    /// Like [`Self::open`], but repairs nothing.
    pub fn open_to_read(paths: Paths) -> (Self, Restored) {
        Self::open_on(Arc::new(RealDisk), paths, false)
    }

    /// Reads what is stored and sets damaged files aside. It waits for no lock.
    pub fn open(paths: Paths) -> (Self, Restored) {
        Self::open_on(Arc::new(RealDisk), paths, true)
    }

    pub(in crate::storage) fn open_on(
        disk: Arc<dyn Disk>,
        paths: Paths,
        may_repair: bool,
    ) -> (Self, Restored) {
        let mut files = Files::new(disk, paths, may_repair);
        files.may_wait.set(false);
        if may_repair {
            migrate::fold_marks_into_games(&mut files);
        }
        let (was_silent, needs_recount) =
            (migrate::was_silent(&files), migrate::has_lost_bests(&files));
        let mut stored_progress = Stored::new(files.paths.progress());
        let copies = files.inspect_all::<Progress>(&files.paths.progress().both());
        let is_lost = copies.into_iter().all(|copy| copy.good().is_none());
        // A program that may write recounts at its first write, so as not to delay its start.
        if is_lost || (needs_recount && !may_repair) {
            stored_progress.queue_merge(count_progress(&files));
        }
        migrate::add_bests_on_other_shapes(&mut stored_progress, &files);
        let mut progress = stored_progress.load(&mut files).unwrap_or_default();
        // A conflict copy may name a game of long ago.
        progress.current.take_if(|_| is_lost);
        let mut archive = Self {
            settings: Stored::new(files.paths.settings()),
            documents: Documents::default(),
            themes: Default::default(),
            stashed_theme_edits: Default::default(),
            files,
            games: Vec::new(),
            recently_current: Vec::new(),
            stored_progress,
            progress,
            unwritten_progress: Progress::default(),
            other_game: None,
            are_bests_raised: false,
            needs_recount,
        };
        let current = archive.last_played().map(|game| archive.make_current(game));
        let desktop = archive.load::<SavedWindowState>().unwrap_or_default();
        archive.files.may_wait.set(true);
        let text = archive.settings.load(&mut archive.files).unwrap_or_default();
        let (theme_names, mut settings) = crate::settings::file::read(&text, &mut archive.files);
        if was_silent && text.get("sound").is_none() {
            settings.sound = Volume::OFF;
            archive.change_setting(Setting::Sound(Volume::OFF));
        }
        if was_silent || is_lost {
            archive.change(Change::adding(desktop.clone()));
        }
        let stored = Restored {
            current,
            bests: archive.progress.bests.clone(),
            desktop,
            settings,
            theme_names,
        };
        (archive, stored)
    }

    /// The part of opening that a window defers until after its start, because it lists every
    /// folder.
    pub(in crate::storage) fn finish_opening(&mut self) {
        let paths = listing::game_files(&self.files);
        self.stored_progress.queue_conflict_copies(&self.files, &paths);
        for among in [&self.files.disk.list(&self.files.paths.data), &paths] {
            self.documents.queue_conflict_copies(&self.files, among);
        }
        self.open_backed_up_themes();
        let (ids, conflicts) = open_game::classify(paths);
        let mut adopted = Vec::new();
        for (of, copy) in conflicts {
            let id = open_game::adopt(&self.files, of, &copy);
            let is_of_current = self.games.last().is_some_and(|game| game.id == of);
            self.other_game = id.filter(|_| is_of_current).or(self.other_game);
            adopted.extend(id);
        }
        // A sync tool may have brought these games, or put back a `progress.toml` from before them.
        let latest = GameListing::of(self.files.read_only(), ids).take(1);
        for batch in latest.chain(GameListing::of(self.files.read_only(), adopted)) {
            self.merge_bests(&batch.bests);
        }
    }

    fn last_played(&mut self) -> Option<OpenGame> {
        let files = &mut self.files;
        if let Some(id) = self.progress.current.filter(|&id| !open_game::is_deleted(files, id)) {
            if files.paths.copies_of(id).iter().any(|path| files.exists(path)) {
                return OpenGame::read(files, id);
            }
            files.notify(Notice::Missing { file: files.paths.game(id).main });
        }
        // Listing the whole folder is slow, so it is the fallback for a missing current game.
        let (mut ids, conflicts) = open_game::classify(files.disk.list(&files.paths.games()));
        ids.extend(conflicts.iter().filter_map(|(of, copy)| open_game::adopt(files, *of, copy)));
        ids.retain(|&id| !open_game::is_deleted(files, id));
        ids.sort_by_cached_key(|&id| {
            (files.disk.metadata(&files.paths.game(id).main).map(|file| file.modified), id)
        });
        ids.into_iter().rev().take(FALLBACK_TRIES).find_map(|id| OpenGame::read(files, id))
    }
}

/// Rebuilds the best scores and the games in progress from the games, when their file is lost.
pub(super) fn count_progress(files: &Files) -> Progress {
    let mut progress = Progress::default();
    for batch in GameListing::new(files.read_only()) {
        progress.bests.merge(&batch.bests);
        for entry in
            batch.entries.iter().filter(|entry| !entry.is_deleted && !entry.summary.is_finished)
        {
            let slot = Slot::of_summary(&entry.summary);
            progress.put(slot, progress.game_in(slot).unwrap_or(entry.id));
        }
    }
    progress
}
