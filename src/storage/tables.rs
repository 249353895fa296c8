//! The tables of solved boards, in the cache folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use coach::Hint;
use coach::exact::{self, Damaged, Exact, Solvable, Table};
use game_core::{Board, Rules};
use i18n::Phrase;
use store::disk::{self, Disk, RealDisk, TEMPORARY_PREFIX, WriteError};
use store::{Paths, memory};

const ALL: [Solvable; 2] = [Solvable::TwoByFour, Solvable::ThreeByThree];

/// Why a table could not be used.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TableFault {
    Missing,
    Damaged,
}

/// Access to the tables. No file is kept open, so tables that other programs solve or remove are
/// noticed. Clones share their state.
#[derive(Clone)]
pub struct Tables {
    folder: PathBuf,
    /// Why the 3×3 table could not be used at the last lookup.
    fault: Arc<Mutex<Option<TableFault>>>,
    /// Called when `fault` changes.
    on_fault: Option<Arc<dyn Fn(TableFault) + Send + Sync>>,
    /// The board that the coach last had to search, because its table was missing.
    awaited: Arc<Mutex<Option<Solvable>>>,
    /// Whether 2×4 could not be stored, and is not worth solving again.
    has_given_up: Arc<AtomicBool>,
}

impl From<Damaged> for TableFault {
    fn from(_: Damaged) -> Self {
        Self::Damaged
    }
}

impl Tables {
    pub fn new(paths: &Paths) -> Self {
        let (fault, awaited, has_given_up) = Default::default();
        Self { folder: paths.cache.clone(), fault, on_fault: None, awaited, has_given_up }
    }

    pub fn reporting_to(self, on_fault: impl Fn(TableFault) + Send + Sync + 'static) -> Self {
        Self { on_fault: Some(Arc::new(on_fault)), ..self }
    }

    /// A clone that reports no faults, for work where a missing table is not worth a notice.
    pub fn without_fault_reports(&self) -> Self {
        Self { fault: Arc::default(), on_fault: None, ..self.clone() }
    }

    pub fn file(&self, solvable: Solvable) -> PathBuf {
        self.folder.join(format!("exact-{}.table", solvable.shape()))
    }

    /// Looks a board up. The first lookup on 2×4 is slow, because it solves that board.
    pub fn exact(&self, board: &Board, rules: Rules) -> Option<Exact> {
        let solvable = Solvable::of(board.shape(), rules)
            .filter(|_| board.is_plain() && !board.ends_game(rules))?;
        let look_up = || Ok::<_, TableFault>(self.open(solvable)?.exact(board)?);
        look_up().unwrap_or_else(|fault| {
            if solvable == Solvable::ThreeByThree {
                if self.fault.lock().ok()?.replace(fault) != Some(fault) {
                    self.on_fault.iter().for_each(|report| report(fault));
                }
            } else if !self.has_given_up.load(Ordering::Relaxed) {
                self.has_given_up
                    .store(self.solve(solvable, &mut |_| ()).is_err(), Ordering::Relaxed);
                if let Ok(exact) = look_up() {
                    return exact;
                }
            }
            if fault == TableFault::Missing {
                *self.awaited.lock().ok()? = Some(solvable);
            }
            None
        })
    }

    /// The coach's view of a board, exact where a table has it. It blocks while the coach searches.
    pub fn hint(&self, board: &Board, rules: Rules) -> Hint {
        Hint::new(board, rules, &|board, rules| self.exact(board, rules), &|| true)
    }

    /// What has kept the 3×3 table from being used since the last call. It does not touch the disk.
    pub fn take_fault(&self) -> Option<TableFault> {
        self.fault.try_lock().ok()?.take()
    }

    /// Whether the coach has answered without a table. It does not touch the disk.
    pub fn is_table_missing(&self) -> bool {
        self.awaited.try_lock().is_ok_and(|awaited| awaited.is_some())
    }

    /// True once, when a table that the coach was missing has appeared, whichever program made it.
    pub fn take_new_table(&self) -> bool {
        let Ok(mut awaited) = self.awaited.try_lock() else { return false };
        awaited.take_if(|&mut solvable| self.open(solvable).is_ok()).is_some()
    }

    /// Builds the table on every core, unless an intact one exists. Returns whether it built one.
    pub fn solve(
        &self,
        solvable: Solvable,
        progress: &mut (dyn FnMut(f32) + Send),
    ) -> Result<bool, Phrase> {
        let file = self.file(solvable);
        self.remove_unfinished();
        // Whoever holds the lock is solving the same board.
        let _lock = self.lock(solvable).map_err(WriteError::at(&file))?;
        if self.open(solvable).is_ok_and(|mut table| table.check_every_block().is_ok()) {
            return Ok(false);
        }
        let check_memory = || memory::check(solvable.memory_to_solve() as u64);
        check_memory()?;
        // A private pool, because the global pool's threads never end. The threads' stacks take
        // memory, so the check is repeated.
        let pool = rayon::ThreadPoolBuilder::new().build().map_err(io::Error::other)?;
        check_memory()?;
        disk::write(&file, &pool.install(|| exact::solve(solvable, progress)))?;
        Ok(true)
    }

    /// Removes the temporary files of killed writes. A live writer holds its board's lock, and is
    /// left alone.
    pub fn remove_unfinished(&self) {
        let mut files = RealDisk.list(&self.folder);
        files.retain(|file| {
            file.file_name()
                .is_some_and(|name| name.to_string_lossy().starts_with(TEMPORARY_PREFIX))
        });
        if files.is_empty() {
            return;
        }
        let locks = ALL.map(|solvable| RealDisk.lock(&self.lock_file(solvable), false));
        if locks.iter().all(Result::is_ok) {
            files.iter().for_each(|file| _ = fs::remove_file(file));
        }
    }

    /// The size of all the stored tables.
    pub fn bytes_on_disk(&self) -> u64 {
        ALL.iter()
            .filter_map(|&board| self.file(board).metadata().ok())
            .map(|file| file.len())
            .sum()
    }

    pub fn forget_all(&self) -> io::Result<()> {
        ALL.into_iter().try_for_each(|board| self.forget(board).map(drop))
    }

    /// Deletes a table, and returns whether there was one.
    pub fn forget(&self, solvable: Solvable) -> io::Result<bool> {
        self.remove_unfinished();
        match fs::remove_file(self.file(solvable)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
            removed => removed.map(|()| true),
        }
    }

    fn open(&self, solvable: Solvable) -> Result<Table<File>, TableFault> {
        let file = File::open(self.file(solvable)).map_err(|_| TableFault::Missing)?;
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
