//! What a stored file and its backup hold now, and which of them may be replaced.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use i18n::{Phrase, tr};

use super::{Storable, Written};
use crate::disk::WriteError;
use crate::files::{Contents, Files, Found, interpret};
use crate::merge::{self, Change, Winner};
use crate::paths::BackedUpFile;
use crate::{Notice, text};

/// An editor that saves in place has filled the file again within this time.
const LONGEST_SAVE: Duration = Duration::from_secs(10);

pub struct Copies<T> {
    pub main: FileCopy<T>,
    backup: FileCopy<T>,
    /// What this window last wrote, if the write failed for one of the two copies.
    last_written: Option<T>,
}

pub struct FileCopy<T> {
    path: PathBuf,
    /// `None` where there is no file to read.
    bytes: Option<Vec<u8>>,
    value: Option<T>,
    modified: Option<SystemTime>,
    /// Why the file must not be written.
    obstacle: Option<Phrase>,
    is_being_saved: bool,
}

pub enum Replaced {
    Done,
    LeftAlone(Phrase),
    /// Another program has saved the file since it was read.
    Overtaken,
}

impl Replaced {
    pub fn into_written(self) -> Option<Written> {
        match self {
            Self::Done => Some(Written::Saved),
            Self::LeftAlone(reason) => Some(Written::Waiting(reason)),
            Self::Overtaken => None,
        }
    }
}

impl<T: Storable> Copies<T> {
    /// Tells the player of a copy that cannot be used, and keeps a damaged one aside.
    pub fn read(
        files: &mut Files,
        file: &BackedUpFile,
        last_written: Option<T>,
        was_whole: bool,
    ) -> Self {
        let [main, backup] = file.both().map(|path| files.disk.read(&path, T::LIMIT));
        let [main_bytes, backup_bytes] = [&main, &backup].map(|read| read.as_ref().ok().cloned());
        let main = interpret::<T>(main);
        let backup = match &main {
            Found::Good(same) if main_bytes == backup_bytes => Found::Good(same.clone()),
            _ => interpret(backup),
        };
        let has_good_copy = [&main, &backup].iter().any(|found| matches!(found, Found::Good(_)));
        let backup = FileCopy::new(files, &file.backup, backup_bytes, backup, has_good_copy);
        let main = match main_bytes {
            Some(bytes) if T::IS_EDITED_BY_HAND => {
                let last_good = last_written.as_ref().or(backup.value.as_ref());
                FileCopy::edited_by_hand(files, &file.main, bytes, main, last_good, was_whole)
            }
            bytes => FileCopy::new(files, &file.main, bytes, main, has_good_copy),
        };
        Self { main, backup, last_written }
    }

    pub fn value(&self) -> Option<T> {
        let Self { main, backup, last_written } = self;
        let mut versions =
            Vec::from_iter(main.value.iter().chain(last_written).chain(&backup.value));
        // A read-only file has missed the changes that its backup took.
        if !T::IS_EDITED_BY_HAND && main.value.is_some() && main.obstacle.is_some() {
            versions.rotate_left(1);
        }
        let mut versions = versions.into_iter();
        let first = versions.next()?;
        let mut value = first.clone();
        if T::IS_EDITED_BY_HAND {
            return (!self.is_deleted()).then_some(value);
        }
        for other in versions.filter(|&other| other != first) {
            value.merge(&Change::adding(other.clone()), Winner::Present);
        }
        Some(value)
    }

    /// Whether the owner has deleted a hand-edited file, which must then not be restored.
    pub fn is_deleted(&self) -> bool {
        T::IS_EDITED_BY_HAND && self.main.bytes.is_none() && self.main.obstacle.is_none()
    }

    /// The last good version, if `value` is not TOML and so cannot be merged with a change that was
    /// made to another text.
    pub fn last_good_for(&self, value: &T, change: &Change<T>) -> Option<T> {
        let is_related = [change.before.as_ref(), Some(&change.after)].contains(&Some(value));
        let is_needed = T::IS_EDITED_BY_HAND && !is_related && !is_toml(&value.to_text());
        self.last_good().filter(|_| is_needed).cloned()
    }

    pub fn need_repair(&self, value: &T) -> bool {
        let is_behind = |copy: &FileCopy<T>| copy.value.as_ref() != Some(value);
        !self.main.is_being_saved && (is_behind(&self.main) || is_behind(&self.backup))
    }

    /// The backup of a file that is edited by hand is its last version that was TOML.
    pub fn back_up(&self, files: &mut Files, value: &T) -> Result<Replaced, WriteError> {
        self.keep_overwritten_values(files)?;
        let is_good = |value: &&T| !T::IS_EDITED_BY_HAND || is_toml(&value.to_text());
        let good = [value].into_iter().chain(self.last_good()).find(is_good);
        good.map_or(Ok(Replaced::Done), |good| self.backup.replace(files, good))
    }

    /// An edit by hand cannot be told from an old copy or a stale editor's save. So the old backup
    /// is kept whenever the edited file drops or changes one of its values.
    fn keep_overwritten_values(&self, files: &mut Files) -> Result<(), WriteError> {
        let versions = self.main.value.as_ref().zip(self.last_good());
        let Some((edited, good)) = versions.filter(|_| T::IS_EDITED_BY_HAND) else { return Ok(()) };
        let (edited, good) = (edited.to_text(), good.to_text());
        if edited == good || !merge::lacks_a_value(&edited, &good) {
            return Ok(());
        }
        let kept_as = files.keep_version(&self.backup.path, good.as_bytes())?;
        // The edit was deliberate, unless the file is older than the backup or a prefix of it.
        if self.main.modified < self.backup.modified || good.starts_with(&edited) {
            files.notify(Notice::Reverted { file: self.main.path.clone(), kept_as });
        }
        Ok(())
    }

    fn last_good(&self) -> Option<&T> {
        self.last_written.as_ref().or(self.backup.value.as_ref())
    }
}

impl<T: Storable> FileCopy<T> {
    fn new(
        files: &mut Files,
        path: &Path,
        bytes: Option<Vec<u8>>,
        found: Found<T>,
        has_good_copy: bool,
    ) -> Self {
        let is_free = files.handle_unread(path, &found, has_good_copy);
        let (value, obstacle) = match found {
            Found::Good(Contents { value, .. }) => (Some(value), None),
            Found::Damaged(reason) | Found::Unreadable(reason) if !is_free => (None, Some(reason)),
            _ => (None, None),
        };
        let obstacle = obstacle.or(files.is_read_only(path).then(|| tr!("cause-read-only")));
        let metadata = files.disk.metadata(path);
        let (bytes, modified) = (metadata.and(bytes), metadata.and_then(|file| file.modified));
        Self { path: path.to_owned(), bytes, value, modified, obstacle, is_being_saved: false }
    }

    pub fn is_whole(&self) -> bool {
        self.value.is_some()
    }

    /// Reads a hand-edited file. A mistake is left for its owner to fix: only what no editor would
    /// leave counts as damage.
    fn edited_by_hand(
        files: &mut Files,
        path: &Path,
        bytes: Vec<u8>,
        found: Found<T>,
        last_good: Option<&T>,
        was_whole: bool,
    ) -> Self {
        let damage = match text::decode(&bytes) {
            Ok(text) => is_cut_short(files, path, &text, last_good).then(|| tr!("cause-cut-short")),
            Err(not_text) => Some(not_text.into()),
        };
        let age = || files.disk.metadata(path)?.modified?.elapsed().ok();
        match (damage, found) {
            (Some(_), _) if was_whole && age().is_some_and(|age| age < LONGEST_SAVE) => {
                let unread = Self::new(files, path, Some(bytes), Found::Nothing, true);
                Self { obstacle: Some(tr!("cause-keeps-changing")), is_being_saved: true, ..unread }
            }
            (Some(reason), _) if last_good.is_some() => {
                // The damaged file stays until it is replaced, or a kill would make it look
                // deleted.
                let kept_as = files.copy_aside(path);
                let obstacle = kept_as.is_none().then(|| reason.clone());
                let file = path.to_owned();
                files.notify(Notice::Damaged { file, reason, kept_as, has_good_copy: true });
                let unread = Self::new(files, path, Some(bytes), Found::Nothing, true);
                Self { obstacle: obstacle.or(unread.obstacle.clone()), ..unread }
            }
            (None, Found::Damaged(mistake)) => {
                Self::new(files, path, Some(bytes), Found::Unreadable(mistake), false)
            }
            (None, found @ Found::Good(_)) if !text::is_unicode(&bytes) => {
                let copy = Self::new(files, path, Some(bytes), found, true);
                Self { obstacle: Some(tr!("cause-not-utf-8")), ..copy }
            }
            (_, found) => Self::new(files, path, Some(bytes), found, false),
        }
    }

    pub fn replace(&self, files: &Files, value: &T) -> Result<Replaced, WriteError> {
        // Other files go on to have their bytes compared, so that an older format is rewritten.
        if self.value.as_ref() == Some(value) && (T::IS_EDITED_BY_HAND || self.obstacle.is_some()) {
            return Ok(Replaced::Done);
        }
        // In a folder that cannot be searched, the write gives the true cause.
        if let Some(obstacle) = self.obstacle.clone().filter(|_| files.exists(&self.path)) {
            return Ok(Replaced::LeftAlone(obstacle));
        }
        let old = self.bytes.as_deref();
        let has_crlf = old.is_some_and(|old| old.windows(2).any(|pair| pair == b"\r\n"));
        let text = value.to_text().replace('\n', if has_crlf { "\r\n" } else { "\n" });
        if old == Some(text.as_bytes()) {
            return Ok(Replaced::Done);
        }
        // Writing past the limit would swap a good file for one that cannot be opened.
        T::LIMIT
            .check(text.len())
            .and_then(|()| files.disk.write_over(&self.path, old, text.as_bytes()))
            .map(|is_done| if is_done { Replaced::Done } else { Replaced::Overtaken })
            .map_err(WriteError::at(&self.path))
    }
}

/// Whether `text` is a truncation of `whole`: empty, or a prefix that is not valid TOML.
fn is_cut_short<T: Storable>(files: &Files, path: &Path, text: &str, whole: Option<&T>) -> bool {
    let whole = whole.map(T::to_text).unwrap_or_default();
    let is_start = whole.len() > text.len() && whole.starts_with(text);
    match text {
        // A link to an empty file is how a folder of dotfiles begins.
        "" => is_start && !files.disk.metadata(path).is_some_and(|file| file.is_link),
        _ => is_start && !is_toml(text),
    }
}

fn is_toml(text: &str) -> bool {
    toml_edit::Document::parse(text).is_ok()
}
