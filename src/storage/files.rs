//! Reads and writes mirrored files, and never writes over what it could not read.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::Notice;
use super::disk::{self, WriteError};
use super::paths::Mirror;
use crate::format::text;
use crate::format::versioned::{Error, Versioned};

#[derive(Debug, Default)]
pub(super) struct Files {
    /// Whether damaged files are set aside. `status` only looks.
    pub repairs: bool,
    /// A fingerprint of each file as this program last read or wrote it.
    seen: HashMap<PathBuf, u64>,
    told: HashSet<Notice>,
    notices: Vec<Notice>,
}

/// What one path holds.
pub(super) enum Found<T> {
    Nothing,
    Good(T),
    Damaged(String),
    Unreadable(String),
}

impl<T> Found<T> {
    pub fn good(self) -> Option<T> {
        match self {
            Self::Good(value) => Some(value),
            _ => None,
        }
    }
}

impl Files {
    /// Every good and distinct copy, the main one first.
    pub fn read<T: Versioned>(&mut self, mirror: &Mirror) -> Vec<T> {
        let main = self.inspect::<T>(&mirror.main);
        let backup = match (&main, self.seen.get(&mirror.main).copied()) {
            // Comparing spares a long game its second replay.
            (Found::Good(_), Some(print)) if fingerprint_at::<T>(&mirror.backup) == Some(print) => {
                self.seen.insert(mirror.backup.clone(), print);
                Found::Nothing
            }
            _ => self.inspect(&mirror.backup),
        };
        let has_good_copy = matches!(main, Found::Good(_)) || matches!(backup, Found::Good(_));
        self.deal_with(&mirror.main, &main, has_good_copy);
        self.deal_with(&mirror.backup, &backup, has_good_copy);
        [main, backup].into_iter().filter_map(Found::good).collect()
    }

    pub fn inspect<T: Versioned>(&mut self, path: &Path) -> Found<T> {
        self.seen.remove(path);
        let bytes = match text::read_bytes(path, T::LIMIT) {
            Ok(bytes) => bytes,
            Err(error) if is_absence(&error) => return Found::Nothing,
            Err(error) => return Found::Unreadable(error.to_string()),
        };
        match text::decode(&bytes).map_err(Error::from).and_then(|text| T::parse(&text)) {
            Ok(value) => {
                self.seen.insert(path.to_owned(), fingerprint(&bytes));
                Found::Good(value)
            }
            Err(error @ Error::Newer(_)) => Found::Unreadable(error.to_string()),
            Err(error) => Found::Damaged(error.to_string()),
        }
    }

    /// Sets a damaged file aside, and tells the player of any file that was not read.
    pub fn deal_with<T>(&mut self, path: &Path, found: &Found<T>, has_good_copy: bool) {
        let file = path.to_owned();
        match found {
            Found::Nothing | Found::Good(_) => {}
            Found::Unreadable(reason) => {
                self.tell(Notice::LeftAlone { file, reason: reason.clone() })
            }
            Found::Damaged(reason) => {
                let kept_as = self.repairs.then(|| disk::set_aside(path)).flatten();
                self.tell(Notice::Damaged { file, reason: reason.clone(), kept_as, has_good_copy });
            }
        }
    }

    /// Whether writing here loses nothing: the file is absent, or as this program last saw it.
    pub fn may_replace<T: Versioned>(&self, path: &Path) -> bool {
        match text::read_bytes(path, T::LIMIT) {
            Ok(bytes) => self.last_saw(path, &bytes),
            Err(error) => is_absence(&error),
        }
    }

    /// Whether the file still exists and held exactly this when it was last seen.
    pub fn is_written(&self, path: &Path, text: &str) -> bool {
        self.last_saw(path, text.as_bytes()) && path.exists()
    }

    pub fn write<T: Versioned>(&mut self, path: &Path, text: &str) -> Result<(), WriteError> {
        if self.is_written(path, text) {
            return Ok(());
        }
        // Writing past the limit would swap a good file for one that cannot be opened.
        T::LIMIT.check(text.len()).map_err(WriteError::at(path))?;
        disk::write(path, text.as_bytes())?;
        self.seen.insert(path.to_owned(), fingerprint(text.as_bytes()));
        Ok(())
    }

    /// Copies the main file to its backup, unless someone else has written it since.
    pub fn back_up<T: Versioned>(&mut self, mirror: &Mirror) -> Result<(), WriteError> {
        let main = text::read_bytes(&mirror.main, T::LIMIT).ok();
        let ours = main.filter(|bytes| self.last_saw(&mirror.main, bytes));
        let Some(text) = ours.and_then(|bytes| text::decode(&bytes).ok()) else {
            return Ok(());
        };
        self.write_backup::<T>(mirror, &text)
    }

    /// Writes the main file or, if that must be left alone, its backup.
    pub fn write_either<T: Versioned>(
        &mut self,
        mirror: &Mirror,
        value: &T,
    ) -> Result<(), WriteError> {
        match self.may_replace::<T>(&mirror.main) {
            true => self.write::<T>(&mirror.main, &value.to_text()),
            false => self.write_backup::<T>(mirror, &value.to_text()),
        }
    }

    pub fn write_backup<T: Versioned>(
        &mut self,
        mirror: &Mirror,
        text: &str,
    ) -> Result<(), WriteError> {
        if !self.may_replace::<T>(&mirror.backup) {
            let found = self.inspect::<T>(&mirror.backup);
            self.deal_with(&mirror.backup, &found, true);
            if !self.may_replace::<T>(&mirror.backup) {
                return Ok(());
            }
        }
        self.write::<T>(&mirror.backup, text)
    }

    pub fn tell(&mut self, notice: Notice) {
        if self.told.insert(notice.clone()) {
            self.notices.push(notice);
        }
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    fn last_saw(&self, path: &Path, bytes: &[u8]) -> bool {
        self.seen.get(path) == Some(&fingerprint(bytes))
    }
}

fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    hasher.finish()
}

fn fingerprint_at<T: Versioned>(path: &Path) -> Option<u64> {
    text::read_bytes(path, T::LIMIT).ok().map(|bytes| fingerprint(&bytes))
}
