//! One game and its files. A file is only ever replaced by a game that was read from it or that
//! holds all of its moves; any other version is given a name of its own.

use std::io;
use std::path::{Path, PathBuf};

use super::disk::WriteError;
use super::files::{Contents, Files, Found, interpret, visible_name};
use crate::format::record::{GameId, Record};
use crate::format::versioned::Versioned;

/// Of one game: its file, its backup, and a deleted one.
const MOST_COPIES: usize = 3;

/// A game in memory, which knows the revision that it came from.
#[derive(Debug, Clone)]
pub(super) struct OpenGame {
    pub id: GameId,
    pub record: Record,
    /// Whether `record` has changed since it was last read or written.
    pub is_changed: bool,
    /// The file's bytes at that time, then those of any older copies that it replaces.
    revision: Vec<Vec<u8>>,
}

/// What stands where a game is to be written.
enum Occupant {
    /// The very bytes that are to be written.
    Same,
    /// Nothing that the game lacks, unless the player undid it.
    Replaceable,
    /// A line of play that would be lost.
    Other(Vec<u8>),
    /// Read-only, or not read.
    Untouchable,
}

impl OpenGame {
    pub fn new(record: Record) -> Self {
        Self { id: GameId::fresh(), record, is_changed: true, revision: Vec::new() }
    }

    /// Reads the copy that has gone furthest, also of a deleted game.
    pub fn read(files: &mut Files, id: GameId) -> Option<Self> {
        let copies = files.read(&files.paths.copies_of(id));
        Some(Self::furthest(id, copies)?.0)
    }

    /// The same, and gives each copy that went another way a name of its own. Needs the lock.
    pub fn untangle(files: &Files, id: GameId) -> Result<Option<Self>, WriteError> {
        let copies = files.inspect_all(&files.paths.copies_of(id));
        let Some((game, others)) = Self::furthest(id, copies.into_iter().filter_map(Found::good))
        else {
            return Ok(None);
        };
        for bytes in others.iter().filter(|_| files.may_repair) {
            keep_apart(files, id, bytes)?;
        }
        Ok(Some(game))
    }

    pub fn is_on_disk(&self) -> bool {
        !self.revision.is_empty()
    }

    pub fn bytes_read(&self) -> &[u8] {
        self.revision.first().map_or(&[], Vec::as_slice)
    }

    /// Writes both copies. A changed game that may not replace them moves to a new name; an
    /// unchanged one only fills in for copies that are missing or behind. Needs the lock.
    pub fn write(&mut self, files: &mut Files) -> Result<(), WriteError> {
        let bytes = match self.is_changed {
            true => self.record.to_text().into_bytes(),
            false => self.bytes_read().to_owned(),
        };
        let paths = files.paths.game(self.id).both();
        Record::LIMIT.check(bytes.len()).map_err(WriteError::at(&paths[0]))?;
        let occupants = paths.each_ref().map(|path| self.occupant(files, path, &bytes));
        let is_in_the_way = is_deleted(files, self.id)
            || matches!(occupants, [Occupant::Other(_) | Occupant::Untouchable, _])
            || matches!(occupants, [_, Occupant::Untouchable]);
        match &occupants {
            _ if is_in_the_way && self.is_changed => {
                self.fork();
                return self.write(files);
            }
            _ if is_in_the_way => return Ok(()),
            [_, Occupant::Other(other)] if self.is_changed => {
                _ = keep_apart(files, self.id, other)?
            }
            [_, Occupant::Other(_)] => return Ok(()),
            _ => {}
        }
        for (path, occupant) in paths.iter().zip(occupants) {
            if !matches!(occupant, Occupant::Same) {
                files.write(path, &bytes)?;
                // If the other copy fails, the next try must know this one as ours.
                self.revision.truncate(MOST_COPIES);
                self.revision.push(bytes.clone());
            }
        }
        (self.revision, self.is_changed) = (vec![bytes], false);
        Ok(())
    }

    /// Leaves the game's files to whoever else wrote them.
    pub fn fork(&mut self) {
        (self.id, self.revision) = (self.id.sibling(), Vec::new());
    }

    /// The first copy or one that carries on from it, and the bytes of those that it lacks.
    fn furthest(
        id: GameId,
        copies: impl IntoIterator<Item = Contents<Record>>,
    ) -> Option<(Self, Vec<Vec<u8>>)> {
        let mut copies: Vec<_> = copies.into_iter().collect();
        for index in 1..copies.len() {
            if copies[index].value.is_ahead_of(&copies[0].value) {
                copies.swap(0, index);
            }
        }
        let record = copies.first()?.value.clone();
        let (ours, others): (Vec<_>, Vec<_>) =
            copies.into_iter().partition(|copy| record.contains(&copy.value));
        let [revision, others] =
            [ours, others].map(|copies| copies.into_iter().map(|copy| copy.bytes).collect());
        Some((Self { id, record, is_changed: false, revision }, others))
    }

    fn occupant(&self, files: &mut Files, path: &Path, bytes: &[u8]) -> Occupant {
        let found = match files.disk.read(path, Record::LIMIT) {
            Ok(old) if old == bytes => return Occupant::Same,
            Ok(_) if files.is_read_only(path) => return Occupant::Untouchable,
            Ok(old) if self.revision.contains(&old) => return Occupant::Replaceable,
            old => interpret::<Record>(old),
        };
        match found {
            Found::Good(old) if self.record.is_ahead_of(&old.value) => Occupant::Replaceable,
            Found::Good(old) => Occupant::Other(old.bytes),
            _ if files.clear(path, &found, true) => Occupant::Replaceable,
            _ => Occupant::Untouchable,
        }
    }
}

/// A game that a sync tool has put back among the others is not deleted.
pub(super) fn is_deleted(files: &Files, id: GameId) -> bool {
    files.exists(&files.paths.deleted_game(id)) && !files.exists(&files.paths.game(id).main)
}

/// Moves a game to the deleted ones, or back. Its backup stays where it is. Needs the lock.
pub(super) fn set_deleted(files: &mut Files, id: GameId, wanted: bool) -> Result<(), WriteError> {
    if is_deleted(files, id) == wanted {
        return Ok(());
    }
    let (main, deleted) = (files.paths.game(id).main, files.paths.deleted_game(id));
    let is_clear =
        [&main, &deleted].map(|path| files.clear(path, &files.inspect::<Record>(path), true));
    let (from, to) = if wanted { (main, deleted) } else { (deleted, main) };
    let game = OpenGame::untangle(files, id)?.filter(|_| is_clear == [true; 2]);
    let mut game =
        game.ok_or_else(|| WriteError::at(&from)(io::Error::other("it cannot be read")))?;
    files.write(&to, game.bytes_read())?;
    if files.exists(&from) {
        files.disk.remove(&from).map_err(WriteError::at(&from))?;
    }
    game.write(files)
}

/// Sorts files into the games that they are named for, and the conflict copies among them.
pub(super) fn sort_out(paths: Vec<PathBuf>) -> (Vec<GameId>, Vec<(GameId, PathBuf)>) {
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

/// Makes a game of a conflict copy, and returns it if it is new. The copy itself is left alone.
pub(super) fn adopt(files: &Files, id: GameId, copy: &Path) -> Option<(GameId, Record)> {
    let bytes = files.disk.read(copy, Record::LIMIT).ok().filter(|_| files.may_repair)?;
    let own_id = id.of_version(&bytes);
    let has = |path: &PathBuf| files.exists(path);
    if files.paths.game(own_id).both().iter().all(has) || is_deleted(files, own_id) {
        return None;
    }
    let Contents { bytes, value } = interpret::<Record>(Ok(bytes)).good()?;
    let _lock = files.lock().ok()?;
    if copy.starts_with(files.paths.deleted()) && !files.paths.copies_of(own_id).iter().any(has) {
        return files.write(&files.paths.deleted_game(own_id), &bytes).ok().and(None);
    }
    Some((keep_apart(files, id, &bytes).ok()?, value))
}

/// Stores another version of a game. Its name comes from its bytes, so that it is stored only once,
/// however many windows or machines come upon it.
fn keep_apart(files: &Files, id: GameId, bytes: &[u8]) -> Result<GameId, WriteError> {
    let id = id.of_version(bytes);
    if !is_deleted(files, id) {
        for path in files.paths.game(id).both().iter().filter(|path| !files.exists(path)) {
            files.write(path, bytes)?;
        }
    }
    Ok(id)
}
