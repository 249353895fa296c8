//! Reads and writes files that have a backup, and never writes over what it could not read.

use std::cell::Cell;
use std::collections::HashSet;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use i18n::Phrase;

use crate::disk::{Disk, WriteError};
use crate::versioned::{Error, Versioned};
use crate::{Notice, Paths, text};

const KEPT_LIMIT: text::Limit = text::Limit::mib(16);

#[derive(Debug)]
pub struct Files {
    pub disk: Arc<dyn Disk>,
    pub paths: Paths,
    /// Whether reading may set damaged files aside. `status` only looks.
    pub may_repair: bool,
    /// False after a wait for the lock has timed out, so that a stuck lock costs only one wait.
    pub may_wait: Cell<bool>,
    /// The notices given so far. Each is given once, however often its file is read.
    notified: HashSet<Notice>,
    notices: Vec<Notice>,
}

/// What one path holds.
pub enum Found<T> {
    Nothing,
    Good(Contents<T>),
    Damaged(Phrase),
    Unreadable(Phrase),
}

#[derive(Clone)]
pub struct Contents<T> {
    pub bytes: Vec<u8>,
    pub value: T,
}

impl<T> Found<T> {
    pub fn good(self) -> Option<Contents<T>> {
        match self {
            Self::Good(contents) => Some(contents),
            _ => None,
        }
    }
}

impl Files {
    pub fn new(disk: Arc<dyn Disk>, paths: Paths, may_repair: bool) -> Self {
        Self {
            disk,
            paths,
            may_repair,
            may_wait: Cell::new(true),
            notified: HashSet::new(),
            notices: Vec::new(),
        }
    }

    pub fn lock(&self) -> Result<Option<File>, WriteError> {
        let path = self.paths.lock();
        let lock = self.disk.lock(&path, self.may_wait.get());
        self.may_wait.set(lock.is_ok());
        lock.map_err(WriteError::at(&path))
    }

    pub fn exists(&self, path: &Path) -> bool {
        self.disk.metadata(path).is_some()
    }

    pub fn is_read_only(&self, path: &Path) -> bool {
        self.disk.metadata(path).is_some_and(|file| file.is_read_only)
    }

    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
        self.disk.write(path, bytes).map_err(WriteError::at(path))
    }

    /// A file that is not there counts as removed.
    pub fn remove(&self, path: &Path) -> Result<(), WriteError> {
        match self.disk.remove(path) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(WriteError::at(path)(error)),
            _ => Ok(()),
        }
    }

    pub fn inspect<T: Versioned>(&self, path: &Path) -> Found<T> {
        interpret(self.disk.read(path, T::LIMIT))
    }

    /// What each path holds. A duplicate of an earlier good file is `Found::Nothing`, so that a
    /// long game is not replayed twice.
    pub fn inspect_all<T: Versioned>(&self, paths: &[PathBuf]) -> Vec<Found<T>> {
        let mut all = Vec::new();
        for path in paths {
            let bytes = self.disk.read(path, T::LIMIT);
            let is_repeat = all.iter().any(|found| match (found, &bytes) {
                (Found::Good(earlier), Ok(bytes)) => earlier.bytes == *bytes,
                _ => false,
            });
            all.push(if is_repeat { Found::Nothing } else { interpret(bytes) });
        }
        all
    }

    /// The distinct good copies of a file, in order. Each bad copy gets a notice.
    pub fn read<T: Versioned>(&mut self, paths: &[PathBuf]) -> Vec<Contents<T>> {
        let all = self.inspect_all(paths);
        let has_good_copy = all.iter().any(|found| matches!(found, Found::Good(_)));
        for (path, found) in paths.iter().zip(&all) {
            self.handle_unread(path, found, has_good_copy);
        }
        all.into_iter().filter_map(Found::good).collect()
    }

    /// Gives a notice for a file that could not be read, and moves a damaged one aside. Returns
    /// whether the path is now safe to write.
    pub fn handle_unread<T>(&mut self, path: &Path, found: &Found<T>, has_good_copy: bool) -> bool {
        let file = path.to_owned();
        match found {
            Found::Nothing | Found::Good(_) => true,
            Found::Unreadable(reason) => {
                self.notify(Notice::LeftAlone { file, reason: reason.clone() });
                false
            }
            Found::Damaged(reason) => {
                let kept_as = self.set_aside(path);
                let is_free = kept_as.is_some();
                self.notify(Notice::Damaged {
                    file,
                    reason: reason.clone(),
                    kept_as,
                    has_good_copy,
                });
                is_free
            }
        }
    }

    /// [`Self::handle_unread`] before a write, whose contents count as the good copy.
    pub fn clear_for_write<T>(&mut self, path: &Path, found: &Found<T>) -> bool {
        self.handle_unread(path, found, true)
    }

    /// Keeps a copy of a damaged file beside it.
    pub fn copy_aside(&self, path: &Path) -> Option<PathBuf> {
        let bytes = self.disk.read(path, KEPT_LIMIT).ok().filter(|_| self.may_repair)?;
        self.keep(aside_names(path, "damaged"), &bytes).ok()
    }

    /// Keeps a version of a file that has lost a conflict.
    pub fn keep_version(&self, beside: &Path, bytes: &[u8]) -> Result<PathBuf, WriteError> {
        self.keep(aside_names(beside, "replaced"), bytes)
    }

    /// Writes `bytes` under the first free name, unless an earlier name already holds them.
    fn keep(
        &self,
        mut names: impl Iterator<Item = PathBuf>,
        bytes: &[u8],
    ) -> Result<PathBuf, WriteError> {
        let is_kept =
            |name: &Path| self.disk.read(name, KEPT_LIMIT).is_ok_and(|kept| kept == bytes);
        let name = names.find(|name| !self.exists(name) || is_kept(name));
        let name = name.expect("the names never run out");
        if !self.exists(&name) {
            self.write(&name, bytes)?;
        }
        Ok(name)
    }

    /// A handle on the same folders, for reading that repairs nothing and reports nothing.
    pub fn read_only(&self) -> Self {
        Self::new(self.disk.clone(), self.paths.clone(), false)
    }

    pub fn notify(&mut self, notice: Notice) {
        if self.notified.insert(notice.clone()) {
            self.notices.push(notice);
        }
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// Renames a damaged file, which works even on a full disk. A symbolic link must stay where it
    /// is, so its contents are copied instead.
    fn set_aside(&self, path: &Path) -> Option<PathBuf> {
        if self.disk.metadata(path).filter(|_| self.may_repair)?.is_link {
            return self.copy_aside(path);
        }
        let aside = aside_names(path, "damaged").find(|name| !self.exists(name))?;
        self.disk.rename(path, &aside).ok().map(|()| aside)
    }
}

pub fn interpret<T: Versioned>(bytes: io::Result<Vec<u8>>) -> Found<T> {
    let bytes = match bytes {
        Ok(bytes) => bytes,
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Found::Nothing;
        }
        Err(error) => return Found::Unreadable(error.into()),
    };
    match text::decode(&bytes).map_err(Error::from).and_then(|text| T::parse(&text)) {
        Ok(value) => Found::Good(Contents { bytes, value }),
        Err(error @ (Error::Newer(_) | Error::UnknownMode(_))) => Found::Unreadable(error.phrase()),
        Err(error) => Found::Damaged(error.phrase()),
    }
}

/// The name of a file that may be a sync tool's conflict copy. Tools name those in many ways, so
/// this only leaves out hidden and temporary files, and those that we set aside.
pub fn visible_name(path: &Path) -> Option<String> {
    let name = path.file_name()?.to_string_lossy();
    let is_passed_over = name.starts_with(['.', '~'])
        || name.ends_with('~')
        || name.ends_with(".tmp")
        || name.contains(".damaged-")
        || name.contains(".replaced-");
    (!is_passed_over).then(|| name.into_owned())
}

fn aside_names(path: &Path, why: &str) -> impl Iterator<Item = PathBuf> {
    (1..).map(move |number| path.with_added_extension(format!("{why}-{number}")))
}
