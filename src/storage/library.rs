//! Lists every stored game, and changes nothing.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use super::Paths;
use crate::format::record::{GameId, Record, Summary};
use crate::format::text;
use crate::format::versioned::Versioned;

/// Enough to fill a window at once; the rest follow in larger batches.
const FIRST_BATCH: usize = 64;
const BATCH: usize = 2048;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    pub id: GameId,
    pub summary: Summary,
    pub is_deleted: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Batch {
    pub entries: Vec<Entry>,
    /// Games of which neither copy could be read.
    pub unreadable: usize,
    pub is_last: bool,
}

/// The games that were played, newest first. There is always at least one batch.
pub fn list_games(paths: &Paths) -> impl Iterator<Item = Batch> + '_ {
    let mut files: Vec<_> = [(paths.games(), false), (paths.deleted(), true)]
        .into_iter()
        .flat_map(|(folder, is_deleted)| {
            game_files(&folder).map(move |(id, file)| (id, file, is_deleted))
        })
        .collect();
    files.sort_unstable_by_key(|(id, ..)| Reverse(*id));

    let (mut files, mut size) = (files.into_iter(), Some(FIRST_BATCH));
    std::iter::from_fn(move || {
        let mut batch = Batch::default();
        for (id, file, is_deleted) in files.by_ref().take(size?) {
            match summarise(&file).or_else(|| summarise(&paths.game(id).backup)) {
                Some(summary) if summary.is_unplayed() => {}
                Some(summary) => batch.entries.push(Entry { id, summary, is_deleted }),
                None => batch.unreadable += 1,
            }
        }
        batch.is_last = files.len() == 0;
        size = (!batch.is_last).then_some(BATCH);
        Some(batch)
    })
}

pub(super) fn game_files(folder: &Path) -> impl Iterator<Item = (GameId, PathBuf)> + use<> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    files.filter_map(|file| Some((GameId::of_file(&file)?, file)))
}

fn summarise(file: &Path) -> Option<Summary> {
    Summary::parse(&text::decode(&text::read_bytes(file, Record::LIMIT).ok()?).ok()?).ok()
}
