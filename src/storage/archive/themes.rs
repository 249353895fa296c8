//! The text of each theme that has been open in the studio.

use std::io;
use std::path::{Path, PathBuf};

use i18n::Phrase;
use store::disk::WriteError;
use store::files::Files;
use store::merge::Change;
use store::paths::BackedUpFile;
use store::stored::{Stored, Written};
use theme::{Catalog, ThemeText};

use super::Archive;

/// A theme with edits that its file does not have yet.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct UnsavedTheme {
    pub file: PathBuf,
    pub text: ThemeText,
    pub reason: Phrase,
}

impl Archive {
    /// `None` if the file has gone, and no edit waits for it.
    pub fn theme_text(&mut self, file: &Path) -> Option<ThemeText> {
        let (theme, files) = self.theme(file);
        theme.load(files)
    }

    pub fn change_theme(&mut self, file: &Path, change: Change<ThemeText>) {
        self.theme(file).0.change(change);
    }

    /// Removes a theme's unsaved edits, and keeps them for [`Self::restore_theme_edits`].
    pub fn stash_theme_edits(&mut self, file: &Path) {
        let (theme, files) = self.theme(file);
        let edits = theme.take_changes(files);
        self.stashed_theme_edits.insert(file.to_owned(), edits);
    }

    pub fn restore_theme_edits(&mut self, file: &Path) {
        for edit in self.stashed_theme_edits.remove(file).unwrap_or_default() {
            self.change_theme(file, edit);
        }
    }

    /// Writes the edited themes, and returns those to retry. Like any editor, it takes no lock.
    pub fn write_themes(&mut self) -> Vec<UnsavedTheme> {
        let files = &mut self.files;
        let unsaved = self.themes.iter_mut().filter_map(|(file, theme)| {
            let error = match theme.write(files) {
                Ok(Written::Saved | Written::WithoutBackup(_)) => return None,
                Ok(Written::Waiting(reason)) => WriteError::at(file)(io::Error::other(reason)),
                Err(error) => error,
            };
            let reason = error.into();
            Some(UnsavedTheme { file: file.clone(), text: theme.load(files)?, reason })
        });
        unsaved.collect()
    }

    /// Loads each theme that has a backup, so that the next write repairs damage and saves waiting
    /// edits.
    pub(super) fn open_backed_up_themes(&mut self) {
        for mut backup in self.files.disk.list(&self.files.paths.theme_backups()) {
            if backup.extension().is_some_and(|extension| extension == BackedUpFile::WAITING) {
                backup.set_extension("");
            }
            if Catalog::name_of(&backup).is_some() {
                let name = backup.file_name().unwrap_or_default();
                self.theme_text(&self.files.paths.themes().join(name));
            }
        }
    }

    fn theme(&mut self, file: &Path) -> (&mut Stored<ThemeText>, &mut Files) {
        let theme = self.themes.entry(file.to_owned());
        (theme.or_insert_with(|| Stored::new(self.files.paths.theme(file))), &mut self.files)
    }
}
