//! What the player has made besides games. Each feature names its own file, as a [`Document`].

use std::any::Any;
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::path::PathBuf;

use store::Notice;
use store::disk::WriteError;
use store::files::Files;
use store::merge::Change;
use store::stored::{Document, Storable, Stored, Written};

use super::{Archive, worst};
use crate::settings::Setting;
use crate::settings::file::SettingsText;

/// The files in the data folder that have been used, by their names.
#[derive(Debug, Default)]
pub(super) struct Documents(BTreeMap<&'static str, Box<dyn AnyStored>>);

/// A [`Stored`] of any type.
trait AnyStored: Any + Debug + Send {
    fn queue_conflict_copies(&mut self, files: &Files, among: &[PathBuf]);
    fn write(&mut self, files: &mut Files) -> Result<(), WriteError>;
}

impl<T: Document> AnyStored for Stored<T> {
    fn queue_conflict_copies(&mut self, files: &Files, among: &[PathBuf]) {
        self.queue_conflict_copies(files, among);
    }

    fn write(&mut self, files: &mut Files) -> Result<(), WriteError> {
        write(self, files)
    }
}

impl Documents {
    fn get<T: Document>(&mut self, files: &Files) -> &mut Stored<T> {
        let open = || Box::new(Stored::<T>::new(files.paths.document::<T>())) as _;
        let stored: &mut dyn Any = &mut **self.0.entry(T::FILE_NAME).or_insert_with(open);
        stored.downcast_mut().expect("no two documents have one name")
    }

    pub fn queue_conflict_copies(&mut self, files: &Files, among: &[PathBuf]) {
        self.0.values_mut().for_each(|stored| stored.queue_conflict_copies(files, among));
    }

    /// Needs the lock.
    pub fn write(&mut self, files: &mut Files) -> Result<(), WriteError> {
        worst(Vec::from_iter(self.0.values_mut().map(|stored| stored.write(files))))
    }
}

/// Writes a stored file. One that must be left alone gets a notice and no error, because an error
/// would tell the player that games are not being saved.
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
    /// `None` if nothing is stored yet.
    pub fn load<T: Document>(&mut self) -> Option<T> {
        self.documents.get(&self.files).load(&mut self.files)
    }

    pub fn change<T: Document>(&mut self, change: Change<T>) {
        self.documents.get(&self.files).change(change);
    }

    /// Registers a document, so that its conflict copies are merged when a window starts, and not
    /// only when the document is loaded.
    pub fn register<T: Document>(&mut self) {
        self.documents.get::<T>(&self.files);
    }

    pub fn change_setting(&mut self, setting: Setting) {
        self.settings.change(Change::adding(SettingsText::of(&setting)));
    }
}
