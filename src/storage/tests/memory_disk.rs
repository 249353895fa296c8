//! A disk in memory, which can fill up, stop a program between two writes, and play the sync tool.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, SystemTime};

use store::disk::{Disk, Metadata};
use store::text::Limit;

#[derive(Debug, Default)]
pub struct MemoryDisk(Mutex<State>);

#[derive(Debug, Default)]
pub struct State {
    /// Each file's bytes, and its place in `history`, which serves as its time.
    files: BTreeMap<PathBuf, (Vec<u8>, usize)>,
    /// Everything that a program has written.
    pub history: Vec<(PathBuf, Vec<u8>)>,
    pub read_only: BTreeSet<PathBuf>,
    /// The files that a fault has hit since a program last mended them.
    pub hit: BTreeSet<PathBuf>,
    /// A folder that cannot be searched.
    pub closed: Option<PathBuf>,
    pub is_lock_stuck: bool,
    /// How many more writes succeed before the disk is full.
    pub room: Option<u32>,
    /// How many more changes the running program makes before it is killed.
    pub life: Option<u32>,
}

impl MemoryDisk {
    pub fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    fn search(&self, path: &Path) -> io::Result<MutexGuard<'_, State>> {
        let state = self.state();
        let is_closed = state.closed.as_ref().is_some_and(|folder| path.starts_with(folder));
        if is_closed { Err(ErrorKind::PermissionDenied.into()) } else { Ok(state) }
    }

    fn change(&self, path: &Path) -> io::Result<MutexGuard<'_, State>> {
        let mut state = self.search(path)?;
        spend(&mut state.life, ErrorKind::Interrupted).map(|()| state)
    }
}

impl State {
    pub fn paths(&self) -> Vec<PathBuf> {
        self.files.keys().cloned().collect()
    }

    pub fn bytes(&self, path: &Path) -> Option<&[u8]> {
        self.files.get(path).map(|(bytes, _)| &bytes[..])
    }

    /// Writes a file as another program would.
    pub fn put(&mut self, path: &Path, bytes: Vec<u8>) {
        self.files.insert(path.to_owned(), (bytes, self.history.len()));
    }

    pub fn take(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.read_only.remove(path);
        self.files.remove(path).map(|(bytes, _)| bytes).ok_or(ErrorKind::NotFound.into())
    }
}

fn spend(budget: &mut Option<u32>, kind: ErrorKind) -> io::Result<()> {
    *budget = budget.map(|left| left.checked_sub(1).ok_or(kind)).transpose()?;
    Ok(())
}

impl Disk for MemoryDisk {
    fn read(&self, path: &Path, _: Limit) -> io::Result<Vec<u8>> {
        self.search(path)?
            .files
            .get(path)
            .map(|(bytes, _)| bytes.clone())
            .ok_or(ErrorKind::NotFound.into())
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut state = self.change(path)?;
        spend(&mut state.room, ErrorKind::StorageFull)?;
        if state.read_only.contains(path) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        // A program that cannot read a file's other copy cannot make this one match it.
        if state.closed.is_none() {
            state.hit.remove(path);
        }
        state.history.push((path.to_owned(), bytes.to_owned()));
        state.put(path, bytes.to_owned());
        Ok(())
    }

    /// The programs take turns here, so none saves in another's write.
    fn write_over(&self, path: &Path, _: Option<&[u8]>, bytes: &[u8]) -> io::Result<bool> {
        self.write(path, bytes).map(|()| true)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut state = self.change(from)?;
        state.take(from).map(|bytes| state.put(to, bytes))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.change(path)?.take(path).map(drop)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let mut paths = self.search(folder).map(|state| state.paths()).unwrap_or_default();
        paths.retain(|path| path.parent() == Some(folder));
        paths
    }

    fn metadata(&self, path: &Path) -> Option<Metadata> {
        let state = self.search(path).ok()?;
        let (_, time) = state.files.get(path)?;
        Some(Metadata {
            is_link: false,
            is_read_only: state.read_only.contains(path),
            modified: Some(SystemTime::UNIX_EPOCH + Duration::from_secs(*time as u64)),
        })
    }

    /// The programs take turns here, so only a stuck one holds the lock.
    fn lock(&self, _: &Path, _: bool) -> io::Result<Option<File>> {
        if self.state().is_lock_stuck { Err(ErrorKind::TimedOut.into()) } else { Ok(None) }
    }
}
