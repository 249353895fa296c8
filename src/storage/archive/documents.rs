//! What the player has made besides games: settings, the analysis and what has been learned.

use std::path::PathBuf;

use super::{Archive, worst};
use crate::format::analysis::Analysis;
use crate::format::learning::Learning;
use crate::format::merge::Change;
use crate::format::race::RaceStart;
use crate::settings::Setting;
use crate::storage::disk::WriteError;
use crate::storage::files::Files;
use crate::storage::settings::SettingsText;
use crate::storage::stored::{Storable, Stored, Written};
use crate::storage::{Notice, Paths, SavedWindowState};

impl Storable for Analysis {}
impl Storable for Learning {}
impl Storable for RaceStart {}

#[derive(Debug)]
pub(super) struct Documents {
    pub settings: Stored<SettingsText>,
    analysis: Stored<Analysis>,
    learning: Stored<Learning>,
    pub race: Stored<RaceStart>,
    pub desktop: Stored<SavedWindowState>,
}

impl Documents {
    pub fn new(paths: &Paths) -> Self {
        Self {
            settings: Stored::new(paths.settings()),
            analysis: Stored::new(paths.analysis()),
            learning: Stored::new(paths.learning()),
            race: Stored::new(paths.race()),
            desktop: Stored::new(paths.desktop()),
        }
    }

    pub fn take_in_conflict_copies(&mut self, files: &Files, among: &[PathBuf]) {
        self.analysis.take_in_conflict_copies(files, among);
        self.learning.take_in_conflict_copies(files, among);
    }

    /// Those in the data folder. Needs the lock.
    pub fn write_data(&mut self, files: &mut Files) -> Result<(), WriteError> {
        worst([
            write(&mut self.analysis, files),
            write(&mut self.learning, files),
            write(&mut self.race, files),
            write(&mut self.desktop, files),
        ])
    }

    pub fn write_settings(&mut self, files: &mut Files) -> Result<(), WriteError> {
        write(&mut self.settings, files)
    }
}

/// A file that must be left alone gets a notice. It is no reason to say that games are not saved.
pub(super) fn write<T: Storable>(
    stored: &mut Stored<T>,
    files: &mut Files,
) -> Result<(), WriteError> {
    let is_news = stored.has_unwritten_change();
    match stored.write(files)? {
        Written::WithoutBackup(error) => return Err(error),
        Written::Waiting(reason) if is_news => {
            files.notify(Notice::ChangeWaits { file: stored.file().main.clone(), reason });
        }
        _ => {}
    }
    Ok(())
}

impl Archive {
    pub fn change(&mut self, setting: Setting) {
        self.documents.settings.change(Change::adding(SettingsText::of(&setting)));
    }

    pub fn remember(&mut self, desktop: SavedWindowState) {
        self.documents.desktop.change(Change::adding(desktop));
    }

    pub fn analysis(&mut self) -> Option<Analysis> {
        self.documents.analysis.load(&mut self.files)
    }

    pub fn change_analysis(&mut self, change: Change<Analysis>) {
        self.documents.analysis.change(change);
    }

    pub fn learning(&mut self) -> Learning {
        self.documents.learning.load(&mut self.files).unwrap_or_default()
    }

    pub fn add_learning(&mut self, learned: Learning) {
        self.documents.learning.change(Change::adding(learned));
    }
}
