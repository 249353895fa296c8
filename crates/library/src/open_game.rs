//! One game and its files. A file is only ever replaced by a game that was read from it or that
//! holds all of its moves; any other version is stored as a separate game.

use std::io;
use std::path::{Path, PathBuf};

use i18n::{Phrase, tr};
use store::disk::WriteError;
use store::files::{Contents, Files, Found, interpret, visible_name};
use store::versioned::Versioned;

use crate::record::{GameId, Record};

/// A game in memory, which knows the revision that it came from.
#[derive(Debug, Clone)]
pub struct OpenGame {
    pub id: GameId,
    pub record: Record,
    /// Whether `record` has changed since it was last read or written.
    pub is_changed: bool,
    /// The game's bytes as last read or written. Empty if it has never been on disk.
    revision: Vec<u8>,
    /// Other bytes that the file and the backup may hold and that are safe to overwrite: an older
    /// copy, or a write that reached only one of the two.
    replaceable: [Vec<u8>; 2],
}

/// What is already at a path where a game is to be written.
enum Existing {
    /// The very bytes that are to be written.
    Same,
    /// No file, or one with nothing that the game lacks, apart from moves that the player undid.
    Replaceable,
    /// A version that someone else wrote.
    Other(Box<Contents<Record>>),
    /// A file that is read-only, or that could not be read.
    Untouchable,
    /// There is no telling, because the folder cannot be searched.
    Unknown(Phrase),
}

impl OpenGame {
    pub fn new(record: Record) -> Self {
        let (revision, replaceable) = Default::default();
        Self { id: GameId::fresh(), record, is_changed: true, revision, replaceable }
    }

    /// Reads the copy that has gone furthest, also of a deleted game.
    pub fn read(files: &mut Files, id: GameId) -> Option<Self> {
        let copies = files.read(&files.paths.copies_of(id));
        Some(Self::furthest(id, copies)?.0)
    }

    /// Like [`Self::read`], but gives no notices, and stores each copy that has diverged as a
    /// separate game. Needs the lock.
    pub fn separate_copies(files: &Files, id: GameId) -> Result<Option<Self>, WriteError> {
        let Some((game, others)) = Self::furthest(id, good_copies(files, id)) else {
            return Ok(None);
        };
        for bytes in others.iter().filter(|_| files.may_repair) {
            store_separately(files, id, bytes)?;
        }
        Ok(Some(game))
    }

    pub fn is_on_disk(&self) -> bool {
        !self.revision.is_empty()
    }

    pub fn revision(&self) -> &[u8] {
        &self.revision
    }

    /// Writes the file and its backup, under a new id if someone else has changed them. Needs the
    /// lock.
    pub fn write(&mut self, files: &mut Files) -> Result<(), WriteError> {
        let bytes = match self.is_changed {
            true => self.record.to_text().into_bytes(),
            false => self.revision.clone(),
        };
        Record::LIMIT
            .check(bytes.len())
            .map_err(WriteError::at(&files.paths.game(self.id).main))?;
        let existing = self.existing_files(files, &bytes);
        let is_deleted = is_deleted(files, self.id);
        if self.is_superseded(files, &existing, is_deleted) {
            self.is_changed = false;
            return Ok(());
        }
        let must_fork = match &existing {
            [Existing::Other(_), _] => true,
            [Existing::Untouchable, _] | [_, Existing::Untouchable] => self.is_changed,
            _ if is_deleted => true,
            // The backup may be the last copy of the other version, so that version gets a file and
            // a backup of its own before it is overwritten.
            [_, Existing::Other(other)] => store_separately(files, self.id, &other.bytes).is_err(),
            _ => false,
        };
        if !must_fork {
            return self.write_copies(files, existing, bytes);
        }
        self.fork();
        let bytes = self.record.to_text().into_bytes();
        let existing = self.existing_files(files, &bytes);
        self.write_copies(files, existing, bytes)
    }

    /// Takes a new id, and leaves the old files to whoever else wrote them.
    pub fn fork(&mut self) {
        *self = Self { id: self.id.sibling(), ..Self::new(self.record.clone()) };
    }

    /// The first copy, or one that is ahead of it, and the bytes of the copies that diverge from
    /// it.
    fn furthest(id: GameId, mut copies: Vec<Contents<Record>>) -> Option<(Self, Vec<Vec<u8>>)> {
        for index in 1..copies.len() {
            if copies[index].value.is_ahead_of(&copies[0].value) {
                copies.swap(0, index);
            }
        }
        let mut copies = copies.into_iter();
        let Contents { bytes: revision, value: record } = copies.next()?;
        let (older, others): (Vec<_>, Vec<_>) =
            copies.partition(|copy| record.contains(&copy.value));
        let older = older.into_iter().next_back().map(|copy| copy.bytes).unwrap_or_default();
        let replaceable = [older.clone(), older];
        let game = Self { id, record, is_changed: false, revision, replaceable };
        Some((game, others.into_iter().map(|copy| copy.bytes).collect()))
    }

    /// Whether someone else has played on from this game or deleted it, and there is no move here
    /// to add.
    fn is_superseded(&self, files: &Files, existing: &[Existing], is_deleted: bool) -> bool {
        if is_deleted {
            let has_our_moves = |copy: &Contents<Record>| copy.value.has_moves_of(&self.record);
            return !self.is_changed || good_copies(files, self.id).iter().any(has_our_moves);
        }
        let is_kept = |file: &Existing| match file {
            Existing::Other(other) => other.value.may_follow(&self.record),
            file => matches!(file, Existing::Same),
        };
        let has_other = existing.iter().any(|file| matches!(file, Existing::Other(_)));
        !self.is_changed && has_other && existing.iter().any(is_kept)
    }

    fn existing_files(&self, files: &mut Files, bytes: &[u8]) -> [Existing; 2] {
        let paths = files.paths.game(self.id).both();
        std::array::from_fn(|copy| {
            let path = &paths[copy];
            let is_ours = |old: &[u8]| {
                !old.is_empty()
                    && [&self.revision, &self.replaceable[copy]].iter().any(|known| *known == old)
            };
            let found = match files.disk.read(path, Record::LIMIT) {
                Ok(old) if old == bytes => return Existing::Same,
                Ok(_) if files.is_read_only(path) => return Existing::Untouchable,
                Ok(old) if is_ours(&old) => return Existing::Replaceable,
                old => interpret::<Record>(old),
            };
            match found {
                Found::Good(old) if self.record.is_ahead_of(&old.value) => Existing::Replaceable,
                Found::Good(old) => Existing::Other(Box::new(old)),
                Found::Unreadable(reason) if !files.exists(path) => Existing::Unknown(reason),
                _ if files.clear_for_write(path, &found) => Existing::Replaceable,
                _ => Existing::Untouchable,
            }
        })
    }

    /// Writes each copy that can be written, whatever becomes of the other. Any other version must
    /// have been stored separately.
    fn write_copies(
        &mut self,
        files: &Files,
        existing: [Existing; 2],
        bytes: Vec<u8>,
    ) -> Result<(), WriteError> {
        let mut result = Ok(());
        let paths = files.paths.game(self.id).both();
        for (copy, (path, file)) in paths.iter().zip(existing).enumerate() {
            let written = match file {
                Existing::Same | Existing::Untouchable => continue,
                Existing::Replaceable | Existing::Other(_) => files.write(path, &bytes),
                Existing::Unknown(reason) => Err(WriteError::at(path)(io::Error::other(reason))),
            };
            if written.is_ok() {
                self.replaceable[copy].clone_from(&bytes);
                if !self.is_on_disk() {
                    self.revision.clone_from(&bytes);
                }
            }
            result = result.and(written);
        }
        result?;
        (self.revision, self.replaceable, self.is_changed) = (bytes, Default::default(), false);
        Ok(())
    }
}

fn good_copies(files: &Files, id: GameId) -> Vec<Contents<Record>> {
    let copies = files.inspect_all(&files.paths.copies_of(id));
    copies.into_iter().filter_map(Found::good).collect()
}

/// A sync tool may put a deleted game's file back, which counts only if it holds something new.
pub fn is_deleted(files: &Files, id: GameId) -> bool {
    let (main, deleted) = (files.paths.game(id).main, files.paths.deleted_game(id));
    let holds_nothing_new = || {
        let [main, deleted] = [&main, &deleted].map(|path| files.inspect::<Record>(path).good());
        main.zip(deleted).is_some_and(|(main, deleted)| deleted.value.contains(&main.value))
    };
    files.exists(&deleted) && (!files.exists(&main) || holds_nothing_new())
}

/// Moves a game to the folder of deleted games, which have no backups. Needs the lock.
pub fn delete(files: &mut Files, id: GameId) -> Result<(), WriteError> {
    let ([main, backup], deleted) = (files.paths.game(id).both(), files.paths.deleted_game(id));
    let game = read_to_move(files, id)?;
    files.write(&deleted, &game.revision)?;
    if let Err(error) = files.remove(&main) {
        let _ = files.remove(&deleted);
        return Err(error);
    }
    // A backup that stays would only bring the game back if the deleted one were removed by hand.
    if files.inspect::<Record>(&backup).good().is_some() {
        let _ = files.remove(&backup);
    }
    Ok(())
}

/// Undoes [`delete`]. Needs the lock.
pub fn restore(files: &mut Files, id: GameId) -> Result<(), WriteError> {
    let mut game = read_to_move(files, id)?;
    let bytes = game.revision.clone();
    let existing = game.existing_files(files, &bytes);
    game.write_copies(files, existing, bytes)?;
    let main = files.paths.game(id).main;
    if !files.exists(&main) {
        return Err(unreadable(&main));
    }
    files.remove(&files.paths.deleted_game(id))
}

/// Removes a deleted game for good. A game that has been restored meanwhile stays.
pub fn erase(files: &Files, id: GameId) -> Result<(), WriteError> {
    if !is_deleted(files, id) {
        return Ok(());
    }
    // The deleted copy goes last, or a failure would bring the game back from its backup.
    let [main, deleted, backup] = files.paths.copies_of(id);
    let mut copies = [main, backup, deleted].into_iter().filter(|path| files.exists(path));
    copies.try_for_each(|path| files.remove(&path))
}

/// Reads a game to delete or restore, so that moving it overwrites no unread or diverged copy.
fn read_to_move(files: &mut Files, id: GameId) -> Result<OpenGame, WriteError> {
    let [main, deleted, _] = files.paths.copies_of(id);
    for path in [&main, &deleted] {
        if !files.clear_for_write(path, &files.inspect::<Record>(path)) {
            return Err(unreadable(path));
        }
    }
    OpenGame::separate_copies(files, id)?.ok_or_else(|| unreadable(&main))
}

fn unreadable(path: &Path) -> WriteError {
    WriteError::at(path)(io::Error::other(tr!("cause-unreadable")))
}

/// Sorts paths into the ids of games' own files, and the conflict copies of games.
pub fn classify(paths: Vec<PathBuf>) -> (Vec<GameId>, Vec<(GameId, PathBuf)>) {
    let (mut games, mut conflicts) = (Vec::new(), Vec::new());
    for path in paths {
        let name = visible_name(&path).unwrap_or_default();
        match GameId::within(&name) {
            Some(id) if name == format!("{id}.toml") => games.push(id),
            Some(id) => conflicts.push((id, path)),
            None => {}
        }
    }
    (games, conflicts)
}

/// Stores a conflict copy that holds something new as a separate game, and returns its id. The copy
/// itself is left alone.
pub fn adopt(files: &Files, of: GameId, copy: &Path) -> Option<GameId> {
    let bytes = files.disk.read(copy, Record::LIMIT).ok().filter(|_| files.may_repair)?;
    let id = of.of_version(&bytes);
    let exists = |path: &PathBuf| files.exists(path);
    if files.paths.game(id).both().iter().all(exists) || is_deleted(files, id) {
        return None;
    }
    let Contents { bytes, value } = interpret::<Record>(Ok(bytes)).good()?;
    if good_copies(files, of).iter().any(|game| game.value.contains(&value)) {
        return None;
    }
    let _lock = files.lock().ok()?;
    if copy.starts_with(files.paths.deleted()) && !files.paths.copies_of(id).iter().any(exists) {
        return files.write(&files.paths.deleted_game(id), &bytes).ok().map(|()| id);
    }
    store_separately(files, of, &bytes).ok()
}

/// Stores another version of a game. Its id is a hash of its bytes, so that it is stored only once,
/// however many windows or machines find it.
fn store_separately(files: &Files, of: GameId, bytes: &[u8]) -> Result<GameId, WriteError> {
    let id = of.of_version(bytes);
    if !is_deleted(files, id) {
        for path in files.paths.game(id).both().iter().filter(|path| !files.exists(path)) {
            files.write(path, bytes)?;
        }
    }
    Ok(id)
}
