//! Lists every stored game.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use store::disk::RealDisk;
use store::files::Files;
use store::versioned::Versioned;
use store::{Paths, text};

use crate::Bests;
use crate::open_game::{self, OpenGame};
use crate::progress::Progress;
use crate::record::{GameId, Record, Summary};

/// Enough to fill a window at once; the rest follow in larger batches.
const FIRST_BATCH: usize = 64;
const BATCH: usize = 2048;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GameEntry {
    pub id: GameId,
    pub summary: Summary,
    pub is_deleted: bool,
}

#[derive(Debug, Clone, Default)]
pub struct GameBatch {
    pub entries: Vec<GameEntry>,
    /// The best scores and daily puzzles among `entries`.
    pub bests: Bests,
    /// Games of which no copy could be read.
    pub unreadable: usize,
    pub is_last: bool,
}

/// The games that were played, newest first. There is always at least one batch.
#[derive(Debug)]
pub struct GameListing {
    files: Files,
    waiting: BTreeSet<GameId>,
    listed: BTreeSet<GameId>,
    batch_size: Option<usize>,
    /// The stored best scores, raised by the games listed so far.
    bests: Bests,
}

pub fn list_games(paths: &Paths) -> GameListing {
    GameListing::new(Files::new(Arc::new(RealDisk), paths.clone(), true))
}

/// Reads a game without repairing or reporting anything.
pub fn read_game(paths: &Paths, id: GameId) -> Option<Record> {
    let mut files = Files::new(Arc::new(RealDisk), paths.clone(), false);
    OpenGame::read(&mut files, id).map(|game| game.record)
}

/// The unfinished game that waits in each slot.
pub fn games_in_progress(paths: &Paths) -> Vec<Summary> {
    let files = Files::new(Arc::new(RealDisk), paths.clone(), false);
    let progress = Progress::peek(&files);
    let ids = progress.games().filter(|&id| !open_game::is_deleted(&files, id));
    ids.filter_map(|id| summary(&files, id)).filter(|game| !game.is_finished).collect()
}

/// Every file in the folders that hold games.
pub fn game_files(files: &Files) -> Vec<PathBuf> {
    let folders = [files.paths.games(), files.paths.backups(), files.paths.deleted()];
    folders.iter().flat_map(|folder| files.disk.list(folder)).collect()
}

/// Summarises a game from the first copy that can be read.
pub fn summary(files: &Files, id: GameId) -> Option<Summary> {
    let read = |path: &PathBuf| parse(&files.disk.read(path, Record::LIMIT).ok()?);
    files.paths.copies_of(id).iter().find_map(read)
}

fn parse(bytes: &[u8]) -> Option<Summary> {
    Summary::parse(&text::decode(bytes).ok()?).ok()
}

impl GameListing {
    pub fn new(files: Files) -> Self {
        let (mut ids, conflicts) = open_game::classify(game_files(&files));
        ids.extend(conflicts.iter().filter_map(|(of, copy)| open_game::adopt(&files, *of, copy)));
        Self::of(files, ids)
    }

    pub fn of(files: Files, ids: Vec<GameId>) -> Self {
        let waiting = BTreeSet::from_iter(ids);
        let bests = Progress::peek(&files).bests;
        Self { files, waiting, listed: BTreeSet::new(), batch_size: Some(FIRST_BATCH), bests }
    }

    /// Replays a game to check it only if its copies differ, or if it claims a new best score,
    /// since a best score can never be lowered.
    fn summarise(&mut self, id: GameId) -> Option<Summary> {
        let paths = self.files.paths.copies_of(id);
        let mut copies: Vec<_> = paths
            .iter()
            .filter_map(|path| self.files.disk.read(path, Record::LIMIT).ok())
            .collect();
        copies.dedup();
        let checked = |bytes: &Vec<u8>| {
            let replays = || text::decode(bytes).is_ok_and(|text| Record::parse(&text).is_ok());
            parse(bytes).filter(|summary| !self.bests.is_raised_by(summary) || replays())
        };
        if let [only] = &copies[..] {
            return checked(only);
        }
        let lock = self.files.may_repair.then(|| self.files.lock());
        let separated = match lock {
            Some(Err(_)) => None,
            _ => OpenGame::separate_copies(&self.files, id).ok(),
        };
        let versions = copies.iter().map(|bytes| id.of_version(bytes));
        self.waiting.extend(versions.filter(|&version| {
            !self.listed.contains(&version)
                && self.files.exists(&self.files.paths.game(version).main)
        }));
        match separated {
            Some(game) => parse(game?.revision()),
            None => copies.iter().find_map(checked),
        }
    }
}

impl Iterator for GameListing {
    type Item = GameBatch;

    fn next(&mut self) -> Option<GameBatch> {
        let mut batch = GameBatch::default();
        for _ in 0..self.batch_size? {
            let Some(id) = self.waiting.pop_last() else {
                break;
            };
            self.listed.insert(id);
            match self.summarise(id) {
                Some(summary) if summary.is_unplayed() => {}
                Some(summary) => {
                    batch.bests.note_summary(&summary);
                    self.bests.note_summary(&summary);
                    let is_deleted = open_game::is_deleted(&self.files, id);
                    batch.entries.push(GameEntry { id, summary, is_deleted });
                }
                None => batch.unreadable += 1,
            }
        }
        batch.is_last = self.waiting.is_empty();
        self.batch_size = (!batch.is_last).then_some(BATCH);
        Some(batch)
    }
}
