//! File operations that leave nothing half done.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use atomic_write_file::AtomicWriteFile;

/// Writers hold the lock for milliseconds, so a longer wait means that one is stuck.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
#[error("cannot write {}: {source}", file.display())]
pub struct WriteError {
    file: PathBuf,
    source: io::Error,
}

impl WriteError {
    pub fn at(file: &Path) -> impl FnOnce(io::Error) -> Self {
        |source| Self { file: file.to_owned(), source }
    }
}

/// Replaces a file in one step, and makes its folder if that is missing.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
    let attempt = || {
        // Renaming over the path itself would replace a symbolic link and ignore a read-only flag.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        if fs::metadata(&target).is_ok_and(|old| !old.is_file() || old.permissions().readonly()) {
            return Err(io::Error::other("it is read-only or not a regular file"));
        }
        make_parent(&target)?;
        let mut file = AtomicWriteFile::open(&target)?;
        file.write_all(bytes)?;
        file.commit()
    };
    attempt().map_err(WriteError::at(path))
}

/// Keeps other windows and commands from writing until the result is dropped.
pub fn lock(path: &Path) -> Result<File, WriteError> {
    let attempt = || {
        make_parent(path)?;
        let file = File::options().write(true).create(true).truncate(false).open(path)?;
        let deadline = Instant::now() + LOCK_PATIENCE;
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if Instant::now() > deadline {
                return Err(io::Error::other("another copy of 2048 holds it"));
            }
            thread::sleep(Duration::from_millis(2));
        }
        // Any other failure is a file system without locks, where saving unlocked beats not saving.
        Ok(file)
    };
    attempt().map_err(WriteError::at(path))
}

/// Names beside `path` for its damaged versions, in the order that they are used.
pub fn aside_names(path: &Path) -> impl Iterator<Item = PathBuf> {
    (1..).map(|number| path.with_added_extension(format!("damaged-{number}")))
}

/// Renames a damaged file within its folder, which also works on a full disk.
pub fn set_aside(path: &Path) -> Option<PathBuf> {
    let aside = aside_names(path).find(|name| !name.exists())?;
    fs::rename(path, &aside).ok().map(|()| aside)
}

/// Moves a file, unless that would replace another.
pub fn relocate(from: &Path, to: &Path) -> Result<(), WriteError> {
    let attempt = || {
        make_parent(to)?;
        if to.exists() { Err(io::ErrorKind::AlreadyExists.into()) } else { fs::rename(from, to) }
    };
    attempt().map_err(WriteError::at(to))
}

/// Removes the temporary files of writes that a kill cut off. Only safe under the lock.
pub fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let parts = name.to_str().and_then(|name| name.rsplit_once(".toml."));
        if parts.is_some_and(|(stem, tag)| stem.starts_with('.') && tag.len() == 6) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}
