//! The tables of solved boards, in the cache folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use coach::exact::{self, Damaged, Exact, Solvable, Table};
use game_core::{Board, Rules};

use super::Paths;
use super::disk::{self, Disk, RealDisk, TEMPORARY_PREFIX, WriteError};
use crate::language::Phrase;
use crate::memory;

/// Why a table could not be used.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lack {
    Missing,
    Damaged,
}

/// It keeps no file open, so it follows what other programs solve and forget. Clones share their state.
#[derive(Debug, Clone)]
pub struct Tables {
    folder: PathBuf,
    /// That of the 3×3 table, at the last question.
    lack: Arc<Mutex<Option<Lack>>>,
    /// The board that the coach last had to search, because its table was missing.
    awaited: Arc<Mutex<Option<Solvable>>>,
    /// Whether 2×4 could not be stored, and is not worth solving again.
    has_given_up: Arc<AtomicBool>,
}

impl From<Damaged> for Lack {
    fn from(_: Damaged) -> Self {
        Self::Damaged
    }
}

impl Tables {
    pub fn new(paths: &Paths) -> Self {
        let (lack, awaited, has_given_up) = Default::default();
        Self { folder: paths.cache.clone(), lack, awaited, has_given_up }
    }

    /// The same tables, for work whose lack of one is not worth telling the player.
    pub fn without_lack(self) -> Self {
        Self { lack: Arc::default(), ..self }
    }

    pub fn file(&self, solvable: Solvable) -> PathBuf {
        self.folder.join(format!("exact-{}.table", solvable.shape()))
    }

    /// Slow the first time on 2×4, which it then solves.
    pub fn exact(&self, board: &Board, rules: Rules) -> Option<Exact> {
        let solvable = Solvable::of(board.shape(), rules).filter(|_| !board.ends_game(rules))?;
        let look_up = || Ok::<_, Lack>(self.open(solvable)?.exact(board)?);
        look_up().unwrap_or_else(|lack| {
            if solvable == Solvable::ThreeByThree {
                *self.lack.lock().ok()? = Some(lack);
            } else if !self.has_given_up.load(Ordering::Relaxed) {
                self.has_given_up
                    .store(self.solve(solvable, &mut |_| ()).is_err(), Ordering::Relaxed);
                if let Ok(exact) = look_up() {
                    return exact;
                }
            }
            if lack == Lack::Missing {
                *self.awaited.lock().ok()? = Some(solvable);
            }
            None
        })
    }

    /// What has kept the 3×3 table from being used since the last call. It does not touch the disk.
    pub fn take_lack(&self) -> Option<Lack> {
        self.lack.try_lock().ok()?.take()
    }

    /// Whether the coach has answered without a table. It does not touch the disk.
    pub fn is_any_awaited(&self) -> bool {
        self.awaited.try_lock().is_ok_and(|awaited| awaited.is_some())
    }

    /// True once, when the table that the coach went without is there, whichever program made it.
    pub fn take_arrival(&self) -> bool {
        let Ok(mut awaited) = self.awaited.try_lock() else { return false };
        awaited.take_if(|&mut solvable| self.open(solvable).is_ok()).is_some()
    }

    /// Makes the table on every core, unless there is a sound one. Returns whether it had to.
    pub fn solve(
        &self,
        solvable: Solvable,
        progress: &mut (dyn FnMut(f32) + Send),
    ) -> Result<bool, Phrase> {
        let file = self.file(solvable);
        self.remove_unfinished();
        // Whoever has it is solving the same board.
        let _lock = self.lock(solvable).map_err(WriteError::at(&file))?;
        if self.open(solvable).is_ok_and(|mut table| table.check_every_block().is_ok()) {
            return Ok(false);
        }
        let check_memory = || memory::check(solvable.memory_to_solve() as u64);
        check_memory()?;
        // Its threads end with it, unlike those of the global pool. Their stacks take room too.
        let pool = rayon::ThreadPoolBuilder::new().build().map_err(io::Error::other)?;
        check_memory()?;
        disk::write(&file, &pool.install(|| exact::solve(solvable, progress)))?;
        Ok(true)
    }

    /// Removes what a kill has left of a write. A live writer holds its board's lock, and is left alone.
    pub fn remove_unfinished(&self) {
        let mut files = RealDisk.list(&self.folder);
        files.retain(|file| {
            file.file_name()
                .is_some_and(|name| name.to_string_lossy().starts_with(TEMPORARY_PREFIX))
        });
        if files.is_empty() {
            return;
        }
        let locks = [Solvable::TwoByFour, Solvable::ThreeByThree]
            .map(|solvable| RealDisk.lock(&self.lock_file(solvable), false));
        if locks.iter().all(Result::is_ok) {
            files.iter().for_each(|file| _ = fs::remove_file(file));
        }
    }

    /// Returns whether there was a table.
    pub fn forget(&self, solvable: Solvable) -> io::Result<bool> {
        self.remove_unfinished();
        match fs::remove_file(self.file(solvable)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
            removed => removed.map(|()| true),
        }
    }

    fn open(&self, solvable: Solvable) -> Result<Table<File>, Lack> {
        let file = File::open(self.file(solvable)).map_err(|_| Lack::Missing)?;
        Ok(Table::open(solvable, file)?)
    }

    fn lock_file(&self, solvable: Solvable) -> PathBuf {
        self.file(solvable).with_extension("lock")
    }

    fn lock(&self, solvable: Solvable) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        let file = File::create(self.lock_file(solvable))?;
        // On a disk without locks, two programs only do the same work twice.
        let _ = file.lock();
        Ok(file)
    }
}
