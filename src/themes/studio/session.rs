//! The theme that is open in the studio. Its file is read and written on the saving thread, which
//! runs jobs in order and finishes before the program ends.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use i18n::{Language, Phrase, tr};
use iced::Task;
use theme::{Catalog, Problem, ThemeText};

use super::prepared_file::Prepared;
use super::{Message, Reading, Revision, TextEdit};
use crate::app::Storage;
use crate::platform::background;
use crate::settings::Setting;
use crate::storage::Archive;
use crate::themes::appearance::Choices;
use crate::themes::studio::ThemeFile;
use crate::ui::LoadedTheme;
use crate::ui::loaded_theme::ImageCache;

#[derive(Debug, Clone)]
pub struct Session {
    pub name: String,
    pub path: PathBuf,
    /// The theme as it was last read.
    pub loaded: Option<LoadedTheme>,
    file: SessionId,
    /// The number of the studio's last edit, so that a stale refresh is skipped.
    last_edit: Arc<AtomicU64>,
}

/// A shared handle to a session's file, compared by identity.
#[derive(Debug, Clone)]
pub struct SessionId(Arc<Mutex<ThemeFile>>);

impl SessionId {
    fn with<T>(&self, work: impl FnOnce(&mut ThemeFile) -> T) -> T {
        work(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl PartialEq for SessionId {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Debug, Clone)]
pub enum OpenRequest {
    /// Edits a copy instead if the theme is built in, or cannot be saved without loss.
    Edit(String),
    /// Starts a new theme as a copy of the named one.
    New(String, Start),
    Duplicate(String),
}

/// What the studio does first.
#[derive(Debug, Clone)]
pub enum Start {
    Copy,
    Colors,
    Pictures(Vec<PathBuf>),
    Paste,
}

#[derive(Debug, Clone)]
pub struct Opened {
    pub start: Start,
    pub session: Session,
    pub reading: Reading,
    pub is_duplicate: bool,
    /// Why this is a copy of the theme that the player chose.
    pub remark: Option<Phrase>,
}

/// The theme's file after an edit, or after news that something in its folder has changed.
#[derive(Debug, Clone)]
pub struct Synced {
    /// Another window may have renamed the theme.
    pub name: String,
    pub path: PathBuf,
    pub revision: Revision,
    /// Whether the text has changed since the theme was opened.
    pub is_changed: bool,
}

impl OpenRequest {
    pub fn run(self, archive: &mut Archive, language: Language) -> Result<Opened, Problem> {
        let (folder, mut remark) = (archive.paths().themes(), None);
        let is_duplicate = matches!(self, Self::Duplicate(_));
        let copy_of = |title| language.write(tr!("copy-of", title = title));
        let start = if let Self::New(_, start) = &self { start.clone() } else { Start::Copy };
        let file = match self {
            Self::Edit(name) if Catalog::scan(&folder).file_of(&name).is_some() => {
                let own = ThemeFile::open(archive, &name)?;
                if own.has_unknown_encoding() {
                    let reason = tr!("cause-not-utf-8");
                    remark = Some(tr!("editing-copy", file = &own.path, reason = reason));
                    ThemeFile::create(archive, &name, copy_of)?
                } else {
                    own
                }
            }
            Self::New(name, Start::Copy) if Catalog::scan(&folder).file_of(&name).is_some() => {
                ThemeFile::create(archive, &name, copy_of)?
            }
            Self::Edit(name) | Self::New(name, Start::Copy) => {
                ThemeFile::create(archive, &name, |title| {
                    language.write(tr!("my-theme", title = title))
                })?
            }
            Self::New(name, _) => {
                ThemeFile::create(archive, &name, |_| language.write(tr!("new-theme-title")))?
            }
            Self::Duplicate(name) => {
                ThemeFile::open(archive, &name)?.duplicate(archive, copy_of)?
            }
        };
        let (name, path) = (file.name.clone(), file.path.clone());
        let reading = read(&folder, &path, file.text().clone());
        let file = SessionId(Arc::new(Mutex::new(file)));
        let session = Session { name, path, loaded: None, file, last_edit: Arc::default() };
        Ok(Opened { start, session, reading, is_duplicate, remark })
    }
}

/// The theme in a file's text, without its images.
fn read(folder: &Path, path: &Path, text: ThemeText) -> Reading {
    let read = Catalog::scan(folder).load_text(text.as_str(), path);
    Reading { text, outcome: read.map(|(theme, base)| (LoadedTheme::plain(theme), base)) }
}

impl Session {
    pub fn id(&self) -> SessionId {
        self.file.clone()
    }

    pub fn save(&self, TextEdit { number, change }: TextEdit, storage: &Storage) -> Task<Message> {
        self.last_edit.store(number, Ordering::Relaxed);
        let file = self.id();
        storage.run(move |archive| file.with(|file| file.edit(archive, change)));
        self.refresh(storage)
    }

    /// Looks for edits from outside, to the theme or to a file that it needs.
    pub fn refresh(&self, storage: &Storage) -> Task<Message> {
        let (id, last_edit) = (self.id(), self.last_edit.clone());
        let edits = last_edit.load(Ordering::Relaxed);
        storage
            .ask(move |archive| {
                (last_edit.load(Ordering::Relaxed) == edits).then(|| {
                    // Flushes, so that the next read finds the edit in the file.
                    archive.write_themes();
                    let synced = id.with(|file| {
                        file.refresh(archive).then(|| Synced {
                            name: file.name.clone(),
                            path: file.path.clone(),
                            revision: Revision { text: file.text().clone(), edits },
                            is_changed: file.is_changed(),
                        })
                    });
                    Message::Synced(synced)
                })
            })
            .and_then(Task::done)
    }

    pub fn read(&self, text: ThemeText, folder: PathBuf, images: ImageCache) -> Task<Message> {
        let path = self.path.clone();
        background::stream(move |sender| {
            let Reading { text, outcome } = read(&folder, &path, text);
            let load = |plain: LoadedTheme| {
                LoadedTheme::load(plain.theme, &images, |_| sender.is_wanted())
            };
            let outcome = outcome.map(|(plain, base)| (load(plain), base));
            sender.send(Message::Read(Box::new(Reading { text, outcome })));
        })
    }

    /// Copies the files beside the theme.
    pub fn add(&self, prepared: Prepared, storage: &Storage) -> Task<Message> {
        let file = self.id();
        storage.ask(move |_| {
            let paths = file.with(|file| prepared.add_to(file));
            Message::Added(paths.map(|paths| (Box::new(prepared), paths)))
        })
    }

    /// A theme that was changed becomes the player's choice. The task yields the changed settings.
    pub fn close(
        self,
        mut choices: Choices,
        selected_before: String,
        storage: &Storage,
    ) -> Task<Vec<Setting>> {
        let Self { name, file, loaded, .. } = self;
        let is_dark = loaded.is_some_and(|loaded| loaded.theme.is_dark());
        storage.ask(move |archive| {
            let (new_name, is_changed) = file.with(|file| (file.close(archive), file.is_changed()));
            let mut changes = match &new_name {
                Some(new_name) => choices.rename(&name, new_name),
                None => choices.forget(&name, &selected_before),
            };
            if let Some(name) = new_name.filter(|_| is_changed) {
                changes.extend([choices.select(&name), choices.pair_up(&name, is_dark)]);
            }
            // Saved here, because the program may end before the window receives the changes.
            changes.iter().for_each(|change| archive.change_setting(change.clone()));
            changes
        })
    }

    /// Ends the session of a theme that was duplicated or deleted. The file is not renamed, so that
    /// Undo can find it.
    pub fn leave(self, storage: &Storage) {
        storage.run(move |_| self.file.with(ThemeFile::remove_unused_files));
    }
}
