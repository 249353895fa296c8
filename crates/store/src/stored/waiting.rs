//! A change that cannot be written to its file yet. It waits beside the backup, so that it survives
//! a restart.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Storable;
use crate::disk::WriteError;
use crate::files::Files;
use crate::merge::Change;
use crate::paths::BackedUpFile;
use crate::text::{self, Limit};

/// Room for two versions of the largest stored file.
const LIMIT: Limit = Limit::mib(16);

/// The file's whole text on each side of the change.
#[derive(Serialize, Deserialize)]
struct WaitingFile {
    before: Option<String>,
    after: String,
}

pub fn read<T: Storable>(files: &Files, file: &BackedUpFile) -> Option<Change<T>> {
    let bytes = files.disk.read(&path(file), LIMIT).ok()?;
    let WaitingFile { before, after } = toml::from_str(&text::decode(&bytes).ok()?).ok()?;
    let before = before.and_then(|text| T::parse(&text).ok());
    Some(Change { before, after: T::parse(&after).ok()? })
}

pub fn keep<T: Storable>(
    files: &Files,
    file: &BackedUpFile,
    change: &Change<T>,
) -> Result<(), WriteError> {
    if read(files, file).as_ref() == Some(change) {
        return Ok(());
    }
    let (before, after) = (change.before.as_ref().map(T::to_text), change.after.to_text());
    let text = toml::to_string(&WaitingFile { before, after }).expect("two strings");
    files.write(&path(file), text.as_bytes())
}

pub fn clear(files: &Files, file: &BackedUpFile) {
    // If removal fails, the change is merged again at the next start.
    if files.exists(&path(file)) {
        let _ = files.remove(&path(file));
    }
}

fn path(file: &BackedUpFile) -> PathBuf {
    file.backup.with_added_extension(BackedUpFile::WAITING)
}
