//! Atomic file writes, and the lock between processes.

use std::fmt::Debug;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use i18n::{Phrase, tr};

use crate::paths::BACKUP_FOLDER;
use crate::text::{self, Limit};

/// Starts the name of every temporary file of ours, and of no other program's.
pub const TEMPORARY_PREFIX: &str = ".iced-2048-unfinished-";

/// Writers hold the lock for milliseconds, so a longer wait means that one is stuck. Tests raise
/// the timeout, so that a busy machine is not mistaken for a stuck writer.
pub static LOCK_TIMEOUT_SECONDS: AtomicU64 = AtomicU64::new(2);
/// A virus scanner or an indexer holds a new file for a moment.
const RENAME_TIMEOUT: Duration = Duration::from_millis(800);
/// An editor that saves in place empties the file first, and fills it within this time.
const EDITOR_SAVE_TIME: Duration = Duration::from_millis(50);
const MAX_LINKS: usize = 40;

#[derive(Debug, thiserror::Error)]
#[error("{}", Phrase::from(self))]
pub struct WriteError {
    file: PathBuf,
    source: io::Error,
}

impl From<&WriteError> for Phrase {
    fn from(WriteError { file, source }: &WriteError) -> Self {
        tr!("cause-cannot-write", file = file, reason = source)
    }
}

impl From<WriteError> for Phrase {
    fn from(error: WriteError) -> Self {
        (&error).into()
    }
}

impl WriteError {
    /// Whether the write of a backup failed. If nothing else failed, the game is still saved.
    pub fn is_backup_failure(&self) -> bool {
        self.file.parent().is_some_and(|folder| folder.ends_with(BACKUP_FOLDER))
    }

    pub fn cause(&self) -> Phrase {
        (&self.source).into()
    }

    pub fn at(file: &Path) -> impl FnOnce(io::Error) -> Self {
        |source| Self { file: file.to_owned(), source }
    }
}

/// The file system operations that storage needs, so that tests can inject failures.
pub trait Disk: Debug + Send + Sync {
    fn read(&self, path: &Path, limit: Limit) -> io::Result<Vec<u8>>;
    /// Replaces a file atomically, and creates its folder if needed.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    /// Compare-and-swap: writes only if the file still holds `old`, or for `None` is still missing.
    /// Returns whether it wrote.
    fn write_over(&self, path: &Path, old: Option<&[u8]>, bytes: &[u8]) -> io::Result<bool>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    fn remove(&self, path: &Path) -> io::Result<()>;
    fn list(&self, folder: &Path) -> Vec<PathBuf>;
    /// `None` where there is no file.
    fn metadata(&self, path: &Path) -> Option<Metadata>;
    /// Keeps other windows and commands from writing until the result is dropped.
    fn lock(&self, path: &Path, may_wait: bool) -> io::Result<Option<File>>;
}

#[derive(Debug, Clone, Copy)]
pub struct Metadata {
    pub is_link: bool,
    pub is_read_only: bool,
    pub modified: Option<SystemTime>,
}

#[derive(Debug)]
pub struct RealDisk;

/// Replaces a file atomically, and creates its folder if needed.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
    RealDisk.write(path, bytes).map_err(WriteError::at(path))
}

pub fn lock(path: &Path) -> Result<Option<File>, WriteError> {
    RealDisk.lock(path, true).map_err(WriteError::at(path))
}

impl Disk for RealDisk {
    fn read(&self, path: &Path, limit: Limit) -> io::Result<Vec<u8>> {
        let bytes = text::read_bytes(path, limit)?;
        let age = || self.metadata(path)?.modified?.elapsed().ok();
        if bytes.is_empty() && age().is_some_and(|age| age < EDITOR_SAVE_TIME) {
            thread::sleep(EDITOR_SAVE_TIME);
            return text::read_bytes(path, limit);
        }
        Ok(bytes)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        replace(path, bytes, |new, target| self.rename(new, target))
    }

    fn write_over(&self, path: &Path, old: Option<&[u8]>, bytes: &[u8]) -> io::Result<bool> {
        replace(path, bytes, |new, target| rename_over(new, target, old, bytes))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let deadline = Instant::now() + RENAME_TIMEOUT;
        loop {
            match fs::rename(from, to) {
                Err(error) if may_be_transient(&error) && Instant::now() < deadline => {
                    thread::sleep(RENAME_TIMEOUT / 20);
                }
                result => return result,
            }
        }
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
    }

    fn metadata(&self, path: &Path) -> Option<Metadata> {
        let metadata = fs::metadata(path).ok()?;
        Some(Metadata {
            is_link: path.is_symlink(),
            is_read_only: metadata.permissions().readonly(),
            modified: metadata.modified().ok(),
        })
    }

    fn lock(&self, path: &Path, may_wait: bool) -> io::Result<Option<File>> {
        make_parent(path)?;
        let file = File::options().write(true).create(true).truncate(false).open(path);
        let file = file.or_else(|error| File::open(path).map_err(|_| error))?;
        let deadline = Instant::now() + Duration::from_secs(LOCK_TIMEOUT_SECONDS.load(Relaxed));
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if !may_wait || Instant::now() > deadline {
                return Err(io::Error::new(ErrorKind::TimedOut, tr!("cause-locked")));
            }
            thread::sleep(Duration::from_millis(2));
        }
        // Any other failure is a file system without locks, where saving unlocked beats not saving.
        Ok(Some(file))
    }
}

/// Writes a temporary file, and calls `put_in_place` with that file and the file to replace. The
/// crates for atomic writes end with a plain rename, which loses an editor's save made just before
/// it: see `a_save_that_came_just_before_the_swap_is_put_back`.
fn replace<T>(
    path: &Path,
    bytes: &[u8],
    put_in_place: impl FnOnce(&Path, &Path) -> io::Result<T>,
) -> io::Result<T> {
    // Renaming over the path itself would replace a symbolic link and ignore a read-only flag.
    let target = follow_links(path)?;
    let old = fs::metadata(&target).ok();
    if names_a_folder(path) || old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(io::Error::other(tr!("cause-folder")));
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, tr!("cause-read-only")));
    }
    let folder = make_parent(&target)?;
    // The temporary file is removed on drop, whichever step fails.
    let (mut file, temporary) = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .make_in(folder, |path| File::create_new(path))?
        .into_parts();
    if let Some(old) = old {
        // Some network drives have no permissions to set.
        let _ = file.set_permissions(old.permissions());
    }
    file.write_all(bytes)?;
    file.sync_all().or_else(|error| if cannot_sync(&error) { Ok(()) } else { Err(error) })?;
    drop(file);
    let outcome = put_in_place(&temporary, &target)?;
    // Syncing the folder makes the rename survive a power cut. Windows cannot open a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(outcome)
}

/// Renames `new`, which holds `bytes`, over `target`, unless `target` no longer holds `old`.
fn rename_over(new: &Path, target: &Path, old: Option<&[u8]>, bytes: &[u8]) -> io::Result<bool> {
    if !holds(target, old)? {
        return Ok(false);
    }
    match old {
        Some(old) => swap_if_unchanged(new, target, old, bytes),
        None => RealDisk.rename(new, target).map(|()| true),
    }
}

/// Another program may save between checking a file and renaming over it. So the two files are
/// swapped atomically where the system can, and swapped back if the displaced file is not `old`.
pub fn swap_if_unchanged(new: &Path, target: &Path, old: &[u8], bytes: &[u8]) -> io::Result<bool> {
    if swap(new, target).is_err() {
        return RealDisk.rename(new, target).map(|()| true);
    }
    if holds(new, Some(old)).unwrap_or(false) {
        return Ok(true);
    }
    swap(new, target)?;
    if !holds(new, Some(bytes))? {
        // The other program has saved yet again.
        RealDisk.rename(new, target)?;
    }
    Ok(false)
}

/// Whether the file holds exactly `expected`. `None` expects no file.
fn holds(path: &Path, expected: Option<&[u8]>) -> io::Result<bool> {
    match text::read_bytes(path, Limit(expected.map_or(0, <[u8]>::len))) {
        Ok(bytes) => Ok(Some(&bytes[..]) == expected),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(expected.is_none()),
        Err(error) if error.kind() == ErrorKind::FileTooLarge => Ok(false),
        Err(error) => Err(error),
    }
}

#[cfg(any(target_os = "linux", target_os = "macos"))]
fn swap(one: &Path, other: &Path) -> io::Result<()> {
    use rustix::fs::{CWD, RenameFlags, renameat_with};
    Ok(renameat_with(CWD, one, CWD, other, RenameFlags::EXCHANGE)?)
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
fn swap(_: &Path, _: &Path) -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}

/// Unlike `fs::canonicalize`, this also finds a target that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = path.parent().unwrap_or(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other(tr!("cause-link-loop")))
}

fn names_a_folder(path: &Path) -> bool {
    let text = path.to_string_lossy();
    matches!(text.rsplit(path::is_separator).next(), Some("" | "." | ".."))
}

fn make_parent(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map(|()| folder)
}

/// Whether the error means that `fsync` is unsupported, as on some network drives.
fn cannot_sync(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || (cfg!(unix) && matches!(error.raw_os_error(), Some(libc::ENOTSUP | libc::ENOTTY)))
}

fn may_be_transient(error: &io::Error) -> bool {
    !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::ReadOnlyFilesystem)
}
