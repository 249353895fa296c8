//! The one way to store what a player makes, other than a game's moves: in a file with a backup,
//! merged with whatever other windows, editors and sync tools have put there.

mod conflict_copies;
mod copies;
mod waiting;

use std::fmt::Debug;
use std::io;
use std::path::PathBuf;

use copies::{Copies, Replaced};
use i18n::{Phrase, tr};

use crate::Notice;
use crate::disk::WriteError;
use crate::files::Files;
use crate::merge::{Change, Merge, Merged, Winner};
use crate::paths::BackedUpFile;
use crate::versioned::Versioned;

/// A write gives up after losing so many races in a row, to let the other program finish.
const MAX_TRIES: usize = 8;

pub trait Storable: Versioned + Merge + Clone + PartialEq + Debug {
    /// A hand-edited file is taken as its owner left it, even if that removes something. Its backup
    /// is only used after damage.
    const IS_EDITED_BY_HAND: bool = false;
    /// Whether a sync tool's conflict copy is merged. A theme's conflict copy is a separate theme.
    const MERGES_CONFLICT_COPIES: bool = true;
}

/// A feature's own file in the data folder.
pub trait Document: Storable + Send + 'static {
    const FILE_NAME: &str;
}

/// Makes a serde type a [`Document`] with this file name and format version. A change replaces it
/// whole.
#[macro_export]
macro_rules! plain_document {
    ($type:ty, $file_name:literal, version = $version:literal) => {
        const _: () = {
            use $crate::merge::{self, Change, Merge, Merged, Winner};
            use $crate::stored::{Document, Storable};
            use $crate::text::Limit;
            use $crate::versioned::{self, Error, Versioned};

            impl Versioned for $type {
                const LIMIT: Limit = Limit::kib(64);
                const VERSION: u64 = $version;

                fn parse(text: &str) -> Result<Self, Error> {
                    versioned::deserialize_keeping_case(text, Self::VERSION)
                }

                fn to_text(&self) -> String {
                    versioned::serialize(Self::VERSION, self).to_string()
                }
            }

            impl Merge for $type {
                fn merge(&mut self, change: &Change<Self>, winner: Winner) -> Merged {
                    merge::replace(self, change, winner)
                }
            }

            impl Storable for $type {
                const MERGES_CONFLICT_COPIES: bool = false;
            }

            impl Document for $type {
                const FILE_NAME: &str = $file_name;
            }
        };
    };
}

#[derive(Debug)]
pub struct Stored<T> {
    file: BackedUpFile,
    /// The queue of changes. Each stays until it is on the disk.
    unwritten: Vec<(Change<T>, Winner)>,
    /// The value last written, while only one of the file and its backup has it.
    in_one_copy: Option<T>,
    /// The marker files to write for the conflict copies among the unwritten changes.
    markers: Vec<PathBuf>,
    needs_write: bool,
    /// Whether the file has been read intact. If it is truncated later, an editor may be saving it.
    was_whole: bool,
}

/// The outcome of a write that got every change onto the disk.
#[derive(Debug)]
pub enum Written {
    Saved,
    WithoutBackup(WriteError),
    /// The file cannot be written, for this reason, so its changes wait beside its backup.
    Waiting(Phrase),
}

/// The file's value with every pending change applied.
struct Latest<T> {
    value: Option<T>,
    /// The versions that lost a conflict, and so hold something that `value` lacks.
    losers: Vec<T>,
}

impl<T: Storable> Stored<T> {
    pub fn new(file: BackedUpFile) -> Self {
        let (unwritten, markers) = Default::default();
        Self { file, unwritten, in_one_copy: None, markers, needs_write: false, was_whole: false }
    }

    pub fn file(&self) -> &BackedUpFile {
        &self.file
    }

    /// Reads the value, with the unwritten changes applied. The next write repairs any copy that is
    /// damaged or stale.
    pub fn load(&mut self, files: &mut Files) -> Option<T> {
        if let Some(folder) = self.file.main.parent().filter(|_| T::MERGES_CONFLICT_COPIES) {
            self.queue_conflict_copies(files, &files.disk.list(folder));
        }
        let copies = self.read(files);
        let value = self.latest(files, &copies).value;
        self.needs_write |= value.as_ref().is_some_and(|value| copies.need_repair(value));
        value
    }

    pub fn change(&mut self, change: Change<T>) {
        self.needs_write = true;
        match self.unwritten.last_mut() {
            Some((last, Winner::Change)) if Some(&last.after) == change.before.as_ref() => {
                last.after = change.after;
            }
            Some((last, Winner::Change)) if last.before.is_none() && change.before.is_none() => {
                last.after.merge(&change, Winner::Change);
            }
            _ => self.unwritten.push((change, Winner::Change)),
        }
    }

    /// Queues a version from elsewhere for merging. The stored value wins any conflict.
    pub fn queue_merge(&mut self, version: T) {
        self.unwritten.push((Change::adding(version), Winner::Present));
        self.needs_write = true;
    }

    /// Queues the conflict copies among these paths. Each is merged once, and left where it is.
    pub fn queue_conflict_copies(&mut self, files: &Files, among: &[PathBuf]) {
        let among = if T::MERGES_CONFLICT_COPIES { among } else { &[] };
        for (copy, marker) in conflict_copies::unmerged(files, &self.file, among) {
            if !self.markers.contains(&marker) {
                self.markers.push(marker);
                self.queue_merge(copy);
            }
        }
    }

    /// Whether the player has changed something that is nowhere on the disk yet.
    pub fn has_unwritten_change(&self) -> bool {
        self.unwritten.iter().any(|&(_, winner)| winner == Winner::Change)
    }

    /// Removes and returns the changes that are not in the file.
    pub fn take_changes(&mut self, files: &Files) -> Vec<Change<T>> {
        let waiting = waiting::read(files, &self.file);
        waiting::clear(files, &self.file);
        let Self { unwritten, .. } = std::mem::replace(self, Self::new(self.file.clone()));
        waiting.into_iter().chain(unwritten.into_iter().map(|(change, _)| change)).collect()
    }

    /// Writes the pending changes. The next call retries whatever is not saved.
    pub fn write(&mut self, files: &mut Files) -> Result<Written, WriteError> {
        if !self.needs_write {
            return Ok(Written::Saved);
        }
        for _ in 0..MAX_TRIES {
            if let Some(written) = self.try_write(files)? {
                self.needs_write = !matches!(written, Written::Saved);
                return Ok(written);
            }
        }
        Err(WriteError::at(&self.file.main)(io::Error::other(tr!("cause-keeps-changing"))))
    }

    /// `None` if another program saved one of the copies meanwhile.
    fn try_write(&mut self, files: &mut Files) -> Result<Option<Written>, WriteError> {
        let copies = self.read(files);
        let Latest { value, losers } = self.latest(files, &copies);
        let Some(value) = value else { return Ok(Some(Written::Saved)) };
        for loser in losers {
            let kept_as = files.keep_version(&self.file.backup, loser.to_text().as_bytes())?;
            files.notify(Notice::Clash { file: self.file.main.clone(), kept_as });
        }

        let main = copies.main.replace(files, &value);
        let is_in_file = match main {
            Ok(Replaced::Overtaken) => return Ok(None),
            Ok(Replaced::Done) => true,
            _ => false,
        };
        // Loading trusts a hand-edited file over its backup, so the backup cannot stand in for it.
        let backup = (is_in_file || !T::IS_EDITED_BY_HAND).then(|| copies.back_up(files, &value));
        if !is_in_file && !matches!(backup, Some(Ok(Replaced::Done))) {
            let change = Change { before: copies.value(), after: value };
            let kept = waiting::keep(files, &self.file, &change).map(|()| self.unwritten.clear());
            return match main {
                Ok(main) => kept.map(|()| main.into_written()),
                Err(error) if kept.is_ok() => Ok(Some(Written::Waiting(error.cause()))),
                Err(error) => Err(error),
            };
        }
        (self.unwritten, self.in_one_copy) = (Vec::new(), Some(value));
        waiting::clear(files, &self.file);
        main?;
        match backup {
            Some(Ok(Replaced::Overtaken)) => return Ok(None),
            Some(Err(error)) => return Ok(Some(Written::WithoutBackup(error))),
            _ => {}
        }
        self.in_one_copy = None;
        // Without its marker a conflict copy is merged again, which loses nothing.
        self.markers.drain(..).for_each(|marker| _ = files.write(&marker, b""));
        Ok(Some(Written::Saved))
    }

    fn read(&mut self, files: &mut Files) -> Copies<T> {
        let copies = Copies::read(files, &self.file, self.in_one_copy.clone(), self.was_whole);
        self.was_whole |= copies.main.is_whole();
        copies
    }

    fn latest(&self, files: &Files, copies: &Copies<T>) -> Latest<T> {
        let mut latest = Latest { value: copies.value(), losers: vec![] };
        let waiting = waiting::read(files, &self.file).and_then(|change| match change.before {
            // With no `before`, there is no telling whether the file has been edited since.
            None => Some((change, Winner::Change)),
            Some(_) if copies.is_deleted() => None,
            Some(_) => Some((change, Winner::Present)),
        });
        for (change, winner) in waiting.iter().chain(&self.unwritten) {
            let Some(value) = &mut latest.value else {
                latest.value = Some(change.after.clone());
                continue;
            };
            let present = value.clone();
            if let Some(good) = copies.last_good_for(value, change) {
                latest.losers.push(std::mem::replace(value, good));
            }
            if value.merge(change, *winner) == Merged::WithLoss {
                latest.losers.push(match winner {
                    Winner::Change => present,
                    Winner::Present => change.after.clone(),
                });
            }
        }
        latest
    }
}
