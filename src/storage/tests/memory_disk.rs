//! A disk in memory, which can fill up, stop a program between two writes, and play the sync tool.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, SystemTime};

use crate::format::text::Limit;
use crate::storage::disk::{Disk, Metadata};

#[derive(Debug, Default)]
pub struct MemoryDisk(Mutex<State>);

#[derive(Debug, Default)]
pub struct State {
    /// Each file's bytes, and its place in `history`, which serves as its time.
    files: BTreeMap<PathBuf, (Vec<u8>, usize)>,
    /// Everything that a program has written.
    pub history: Vec<(PathBuf, Vec<u8>)>,
    pub read_only: BTreeSet<PathBuf>,
    /// The files that a fault has hit since a program last wrote them.
    pub hit: BTreeSet<PathBuf>,
    /// How many more writes succeed before the disk is full.
    pub room: Option<u32>,
    /// How many more changes the running program makes before it is killed.
    pub life: Option<u32>,
}

impl MemoryDisk {
    pub fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    fn change(&self) -> io::Result<MutexGuard<'_, State>> {
        let mut state = self.state();
        spend(&mut state.life, ErrorKind::Interrupted).map(|()| state)
    }
}

impl State {
    pub fn paths(&self) -> Vec<PathBuf> {
        self.files.keys().cloned().collect()
    }

    /// As another program would.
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
        self.state()
            .files
            .get(path)
            .map(|(bytes, _)| bytes.clone())
            .ok_or(ErrorKind::NotFound.into())
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut state = self.change()?;
        spend(&mut state.room, ErrorKind::StorageFull)?;
        if state.read_only.contains(path) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        state.hit.remove(path);
        state.history.push((path.to_owned(), bytes.to_owned()));
        state.put(path, bytes.to_owned());
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut state = self.change()?;
        state.take(from).map(|bytes| state.put(to, bytes))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.change()?.take(path).map(drop)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.state().files.keys().filter(|path| path.parent() == Some(folder)).cloned().collect()
    }

    fn metadata(&self, path: &Path) -> Option<Metadata> {
        let state = self.state();
        let (_, time) = state.files.get(path)?;
        Some(Metadata {
            is_link: false,
            is_read_only: state.read_only.contains(path),
            modified: Some(SystemTime::UNIX_EPOCH + Duration::from_secs(*time as u64)),
        })
    }

    /// The programs take turns here, and a killed one's lock is freed.
    fn lock(&self, _: &Path) -> io::Result<Option<File>> {
        Ok(None)
    }
}
