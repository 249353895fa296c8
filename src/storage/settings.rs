//! `settings.toml`, which the player may also edit.

mod document;
mod values;

use std::cell::RefCell;
use std::io::{self, ErrorKind};

use super::Notice;
use super::disk::WriteError;
use super::files::{Files, Found};
use crate::format::versioned::Versioned;
use crate::settings::{Setting, Settings};
use document::Document;
use values::Reader;

use crate::language::tr;

/// A value, and the line that set it if a file did.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Located<T> {
    pub value: T,
    pub line: Option<usize>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct ThemeNames {
    pub selected: Option<Located<String>>,
    /// The two between which the desktop chooses.
    pub light: Option<Located<String>>,
    pub dark: Option<Located<String>>,
}

pub(super) fn read(files: &mut Files, defaults: Settings) -> (ThemeNames, Settings) {
    let (document, backup) = open(files);
    let known = RefCell::new(vec!["version".to_owned()]);
    let find = |key: &str| {
        known.borrow_mut().push(key.to_owned());
        if let Some((line, value)) = document.get(key) {
            return Some(Located { value, line: Some(line) });
        }
        let backup = backup.as_ref().filter(|_| document.has_broken_line_for(key))?;
        Some(Located { value: backup.get(key)?.1, line: None })
    };
    let mut reader = Reader { find: &find, refusals: Vec::new() };
    let settings = (reader.theme_names(), reader.settings(defaults));
    let refusals = reader.refusals.into_iter().filter_map(|it| Some((it.line?, it.value)));
    for (line, reason) in refusals.chain(document.strays(&known.borrow())) {
        files.notify(Notice::BadSetting { file: files.paths.settings().main, line, reason });
    }
    settings
}

/// Edits the file as it is now, so that whatever else it holds survives. Changes are left in the
/// list only if a later try may succeed.
pub(super) fn change(files: &mut Files, changes: &mut Vec<Setting>) -> Result<(), WriteError> {
    if changes.is_empty() {
        return Ok(());
    }
    let file = files.paths.settings().main;
    let (mut document, backup) = open(files);
    if let Some(backup) = backup {
        document.fill_in_from(&backup);
    }
    for (key, value) in changes.iter().map(Setting::entry) {
        document.set(key, value);
    }
    let text = document.to_text();
    let result = match files.inspect::<Document>(&file) {
        Found::Unreadable(reason) => Err(io::Error::other(reason)),
        Found::Damaged(reason) if files.copy_aside(&file).is_none() => {
            Err(io::Error::other(reason))
        }
        _ => Document::LIMIT
            .check(text.len())
            .and_then(|()| files.disk.write(&file, text.as_bytes())),
    };
    match result {
        Ok(()) => back_up(files)?,
        Err(error) if matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => {
            return Err(WriteError::at(&file)(error));
        }
        Err(error) => changes.iter().map(Setting::entry).for_each(|(key, _)| {
            files.notify(Notice::UnsavedSetting {
                key,
                file: file.clone(),
                reason: (&error).into(),
            })
        }),
    }
    changes.clear();
    Ok(())
}

/// The backup is the last version of the file in which every line could be read.
pub(super) fn back_up(files: &mut Files) -> Result<(), WriteError> {
    let backed_up = files.paths.settings();
    let main = files.inspect::<Document>(&backed_up.main).good().map(|main| main.value);
    let text = main.filter(|it| it.broken_lines().is_empty()).map(|it| it.to_text());
    match text.as_deref().map(str::trim_end) {
        None | Some("") => Ok(()),
        Some(text) => {
            files.replace::<Document>(&backed_up.backup, format!("{text}\n").as_bytes()).map(drop)
        }
    }
}

/// The settings to go by, and the backup if it is needed to fill in for broken lines.
fn open(files: &mut Files) -> (Document, Option<Document>) {
    let backed_up = files.paths.settings();
    let mut main = files.inspect::<Document>(&backed_up.main);
    let backup = match files.inspect::<Document>(&backed_up.backup) {
        Found::Good(it) if !it.value.broken_lines().is_empty() || !it.bytes.ends_with(b"\n") => {
            Found::Damaged(tr!("cause-garbled"))
        }
        found => found,
    };
    files.handle_unread(&backed_up.backup, &backup, matches!(main, Found::Good(_)));
    let backup = backup.good().map(|backup| backup.value);

    // A link to an empty file is how a folder of dotfiles begins.
    let is_link = files.disk.metadata(&backed_up.main).is_some_and(|file| file.is_link);
    if let (Found::Good(document), Some(backup)) = (&main, &backup)
        && document.value.is_cut_from(backup)
        && !(is_link && document.bytes.is_empty())
    {
        main = Found::Damaged(tr!("cause-cut-short"));
    }
    let is_clear = files.handle_unread(&backed_up.main, &main, backup.is_some());
    match (main, backup) {
        (Found::Good(document), backup) => {
            report_broken_lines(files, &document.value);
            (document.value, backup)
        }
        (Found::Nothing, _) | (_, None) => (Document::default(), None),
        (_, Some(backup)) => {
            if is_clear {
                // On failure the backup still serves this run, and the next change tries again.
                let _ = files.write(&backed_up.main, backup.to_text().as_bytes());
            }
            (backup, None)
        }
    }
}

/// A typing slip stays in place for the player to mend, and one copy of the file is kept aside.
fn report_broken_lines(files: &mut Files, document: &Document) {
    let file = files.paths.settings().main;
    for (index, (line, reason)) in document.broken_lines().iter().enumerate() {
        let reason = match (index == 0).then(|| files.copy_aside(&file)).flatten() {
            Some(copy) => tr!("cause-with-copy", reason = reason.clone(), file = &copy),
            None => reason.clone(),
        };
        files.notify(Notice::BadSetting { file: file.clone(), line: *line, reason });
    }
}
