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
    /// The game's bytes at that time. Empty if it has never been on disk.
    revision: Vec<u8>,
    /// What its file and its backup hold instead, where that is ours to replace: an older copy, or
    /// a write whose other half failed.
    replaceable: [Vec<u8>; 2],
}

/// What stands where one copy of a game is to be written.
enum Occupant {
    /// The very bytes that are to be written.
    Same,
    /// Nothing that the game lacks, unless the player undid it.
    Replaceable,
    /// A version that someone else wrote.
    Other(Box<Contents<Record>>),
    /// A file that is read-only, or that was not read.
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

    /// Reads that copy too, but with no notices, and stores each one that went another way as a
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

    /// Brings both copies up to date, under a new name if they are someone else's. Needs the lock.
    pub fn write(&mut self, files: &mut Files) -> Result<(), WriteError> {
        let bytes = match self.is_changed {
            true => self.record.to_text().into_bytes(),
            false => self.revision.clone(),
        };
        Record::LIMIT
            .check(bytes.len())
            .map_err(WriteError::at(&files.paths.game(self.id).main))?;
        let occupants = self.occupants(files, &bytes);
        let is_deleted = is_deleted(files, self.id);
        if self.is_accounted_for(files, &occupants, is_deleted) {
            self.is_changed = false;
            return Ok(());
        }
        let must_fork = match &occupants {
            [Occupant::Other(_), _] => true,
            [Occupant::Untouchable, _] | [_, Occupant::Untouchable] => self.is_changed,
            _ if is_deleted => true,
            // The backup may be the last copy of that version, which must have two of its own
            // before this name is taken from it.
            [_, Occupant::Other(other)] => store_separately(files, self.id, &other.bytes).is_err(),
            _ => false,
        };
        if !must_fork {
            return self.write_copies(files, occupants, bytes);
        }
        self.fork();
        let bytes = self.record.to_text().into_bytes();
        let occupants = self.occupants(files, &bytes);
        self.write_copies(files, occupants, bytes)
    }

    /// Leaves the game's files to whoever else wrote them.
    pub fn fork(&mut self) {
        *self = Self { id: self.id.sibling(), ..Self::new(self.record.clone()) };
    }

    /// The first copy or one that carries on from it, and the bytes of those that it lacks.
    fn furthest(id: GameId, mut copies: Vec<Contents<Record>>) -> Option<(Self, Vec<Vec<u8>>)> {
        for index in 1..copies.len() {
            if copies[index].value.is_ahead_of(&copies[0].value) {
                copies.swap(0, index);
            }
        }
        let mut copies = copies.into_iter();
        let Contents { bytes: revision, value: record } = copies.next()?;
        let (older, others): (Vec<_>, Vec<_>) = copies.partition(|it| record.contains(&it.value));
        let older = older.into_iter().next_back().map(|copy| copy.bytes).unwrap_or_default();
        let replaceable = [older.clone(), older];
        let game = Self { id, record, is_changed: false, revision, replaceable };
        Some((game, others.into_iter().map(|copy| copy.bytes).collect()))
    }

    /// Whether someone else has played on from this game or deleted it, and there is no move here to add.
    fn is_accounted_for(&self, files: &Files, occupants: &[Occupant], is_deleted: bool) -> bool {
        if is_deleted {
            let has_our_moves = |copy: &Contents<Record>| copy.value.has_moves_of(&self.record);
            return !self.is_changed || good_copies(files, self.id).iter().any(has_our_moves);
        }
        let is_kept = |occupant: &Occupant| match occupant {
            Occupant::Other(other) => other.value.may_follow(&self.record),
            occupant => matches!(occupant, Occupant::Same),
        };
        let has_other = occupants.iter().any(|it| matches!(it, Occupant::Other(_)));
        !self.is_changed && has_other && occupants.iter().any(is_kept)
    }

    fn occupants(&self, files: &mut Files, bytes: &[u8]) -> [Occupant; 2] {
        let paths = files.paths.game(self.id).both();
        std::array::from_fn(|copy| {
            let path = &paths[copy];
            let is_ours = |old: &[u8]| {
                !old.is_empty()
                    && [&self.revision, &self.replaceable[copy]].iter().any(|it| *it == old)
            };
            let found = match files.disk.read(path, Record::LIMIT) {
                Ok(old) if old == bytes => return Occupant::Same,
                Ok(_) if files.is_read_only(path) => return Occupant::Untouchable,
                Ok(old) if is_ours(&old) => return Occupant::Replaceable,
                old => interpret::<Record>(old),
            };
            match found {
                Found::Good(old) if self.record.is_ahead_of(&old.value) => Occupant::Replaceable,
                Found::Good(old) => Occupant::Other(Box::new(old)),
                Found::Unreadable(reason) if !files.exists(path) => Occupant::Unknown(reason),
                _ if files.clear_for_write(path, &found) => Occupant::Replaceable,
                _ => Occupant::Untouchable,
            }
        })
    }

    /// Writes each copy that can be written, whatever becomes of the other. Any other version must
    /// have been stored separately.
    fn write_copies(
        &mut self,
        files: &Files,
        occupants: [Occupant; 2],
        bytes: Vec<u8>,
    ) -> Result<(), WriteError> {
        let mut result = Ok(());
        let paths = files.paths.game(self.id).both();
        for (copy, (path, occupant)) in paths.iter().zip(occupants).enumerate() {
            let written = match occupant {
                Occupant::Same | Occupant::Untouchable => continue,
                Occupant::Replaceable | Occupant::Other(_) => files.write(path, &bytes),
                Occupant::Unknown(reason) => Err(WriteError::at(path)(io::Error::other(reason))),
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
        let [main, deleted] = [&main, &deleted].map(|it| files.inspect::<Record>(it).good());
        main.zip(deleted).is_some_and(|(main, deleted)| deleted.value.contains(&main.value))
    };
    files.exists(&deleted) && (!files.exists(&main) || holds_nothing_new())
}

/// Moves a game to the deleted ones, which have no backups. Needs the lock.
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

/// Needs the lock.
pub fn restore(files: &mut Files, id: GameId) -> Result<(), WriteError> {
    let mut game = read_to_move(files, id)?;
    let bytes = game.revision.clone();
    let occupants = game.occupants(files, &bytes);
    game.write_copies(files, occupants, bytes)?;
    let main = files.paths.game(id).main;
    if !files.exists(&main) {
        return Err(unreadable(&main));
    }
    files.remove(&files.paths.deleted_game(id))
}

/// Moving a game must not remove or replace a copy that holds anything else.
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

/// The games that files are named for, and the conflict copies of games among those files.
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

/// Makes a game of a conflict copy that holds something new, and returns its name. The copy itself
/// is left alone.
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

/// Stores another version of a game. Its name comes from its bytes, so that it is stored only once,
/// however many windows or machines come upon it.
fn store_separately(files: &Files, of: GameId, bytes: &[u8]) -> Result<GameId, WriteError> {
    let id = of.of_version(bytes);
    if !is_deleted(files, id) {
        for path in files.paths.game(id).both().iter().filter(|path| !files.exists(path)) {
            files.write(path, bytes)?;
        }
    }
    Ok(id)
}
