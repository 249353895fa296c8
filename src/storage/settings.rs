//! `settings.toml`, which the player may also edit.

mod document;
mod values;

use std::fs;

use super::Notice;
use super::disk::{self, WriteError};
use super::files::{Files, Found};
use super::paths::Mirror;
use crate::format::text;
use crate::format::versioned::Versioned;
use crate::preferences::{Preference, Preferences};
use document::Document;
use values::Reader;

/// A value, and the line that set it if a file did.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Located<T> {
    pub value: T,
    pub line: Option<usize>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Settings {
    pub theme: Option<Located<String>>,
    /// The two themes between which the desktop chooses.
    pub light_theme: Option<Located<String>>,
    pub dark_theme: Option<Located<String>>,
    pub preferences: Preferences,
}

/// One change to the settings.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Setting {
    Theme(String),
    LightTheme(String),
    DarkTheme(String),
    Preference(Preference),
}

pub(super) fn read(files: &mut Files, mirror: &Mirror) -> Settings {
    let (document, backup) = open(files, mirror);
    let find = |key: &str| match document.get(key) {
        Some((line, value)) => Some(Located { value, line: Some(line) }),
        None => Some(Located { value: backup.as_ref()?.get(key)?.1, line: None }),
    };
    let mut reader = Reader { find: &find, refusals: Vec::new() };
    let settings = reader.settings();
    for Located { value: reason, line } in reader.refusals {
        if let Some(line) = line {
            files.tell(Notice::BadSetting { file: mirror.main.clone(), line, reason });
        }
    }
    settings
}

/// Edits the file as it is now, so that whatever else it holds survives.
pub(super) fn change(
    files: &mut Files,
    mirror: &Mirror,
    changes: &[Setting],
) -> Result<(), WriteError> {
    let (mut document, _) = open(files, mirror);
    for (key, value) in changes.iter().map(Setting::entry) {
        document.set(key, value);
    }
    if files.may_replace::<Document>(&mirror.main) {
        files.write::<Document>(&mirror.main, &document.to_text())?;
    }
    Ok(())
}

/// The backup is the last version of the file in which every line could be read.
pub(super) fn back_up(files: &mut Files, mirror: &Mirror) -> Result<(), WriteError> {
    match files.inspect::<Document>(&mirror.main) {
        Found::Good(document) if document.broken_lines().is_empty() => {
            match document.to_text().trim_end() {
                "" => Ok(()),
                text => files.write_backup::<Document>(mirror, &format!("{text}\n")),
            }
        }
        _ => Ok(()),
    }
}

/// The file, and its backup if that is needed to fill in for broken lines.
fn open(files: &mut Files, mirror: &Mirror) -> (Document, Option<Document>) {
    let mut main = files.inspect::<Document>(&mirror.main);
    let backup = match files.inspect::<Document>(&mirror.backup) {
        Found::Good(backup)
            if !backup.broken_lines().is_empty() || !backup.to_text().ends_with('\n') =>
        {
            Found::Damaged("it was cut short or garbled".into())
        }
        found => found,
    };
    files.deal_with(&mirror.backup, &backup, matches!(main, Found::Good(_)));
    let backup = backup.good();

    if let (Found::Good(document), Some(backup)) = (&main, &backup)
        && document.is_cut_from(backup)
    {
        main = Found::Damaged("it was cut short".into());
    }
    files.deal_with(&mirror.main, &main, backup.is_some());
    match (main, backup) {
        (Found::Good(document), backup) if !document.broken_lines().is_empty() => {
            report_broken_lines(files, mirror, &document);
            (document, backup)
        }
        (Found::Good(document), _) => (document, None),
        (Found::Damaged(_), Some(backup)) => {
            if files.repairs && files.may_replace::<Document>(&mirror.main) {
                // On failure the backup still serves this run, and the next change tries again.
                let _ = files.write::<Document>(&mirror.main, &backup.to_text());
            }
            (backup, None)
        }
        _ => (Document::default(), None),
    }
}

/// A typing slip stays in place for the player to mend, and one copy of the file is kept aside.
fn report_broken_lines(files: &mut Files, mirror: &Mirror, document: &Document) {
    let keep_copy = || {
        let bytes = text::read_bytes(&mirror.main, Document::LIMIT).ok()?;
        let mut names = disk::aside_names(&mirror.main);
        let name =
            names.find(|name| !name.exists() || fs::read(name).is_ok_and(|kept| kept == bytes))?;
        (name.exists() || disk::write(&name, &bytes).is_ok()).then_some(name)
    };
    let mut copy = files.repairs.then(keep_copy).flatten();
    for (line, reason) in document.broken_lines() {
        let reason = match copy.take() {
            Some(copy) => format!("{reason}. A copy of the file is kept at {}", copy.display()),
            None => reason.clone(),
        };
        files.tell(Notice::BadSetting { file: mirror.main.clone(), line: *line, reason });
    }
}
