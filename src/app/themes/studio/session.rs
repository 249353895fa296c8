//! The theme that is open in the studio. Its file is read and written on the saving thread, which
//! keeps the order and finishes before the program ends.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use iced::Task;

use super::Event;
use crate::app::appearance::Choices;
use crate::app::themes::material::Material;
use crate::app::themes::on_saver;
use crate::app::{self, background};
use crate::language::{Language, Phrase, tr};
use crate::screen::studio::{Added, Reading, Revision, TextEdit};
use crate::storage::{Archive, Saver, ThemeFile};
use crate::theme::{Catalog, Problem, ThemeText};
use crate::ui::LoadedTheme;
use crate::ui::loaded_theme::ImageCache;

pub struct Session {
    pub name: String,
    pub path: PathBuf,
    /// As it was last read.
    pub loaded: Option<LoadedTheme>,
    file: SessionId,
    /// The number of the studio's last edit, so that an answer which is out of date is not given.
    last_edit: Arc<AtomicU64>,
    /// The player's choice before the studio opened.
    selected_before: String,
}

/// A session's file, which is equal only to itself.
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

pub enum Opening {
    /// A built-in theme is copied, and so is one that cannot be written again without loss.
    Edit(String),
    /// Starts from this theme.
    New(String),
    Duplicate(String),
}

#[derive(Debug, Clone)]
pub struct Opened {
    file: SessionId,
    name: String,
    pub path: PathBuf,
    pub reading: Reading,
    pub is_duplicate: bool,
    /// Why this is a copy of the theme that the player chose.
    pub remark: Option<Phrase>,
}

/// The theme's file after an edit, or after news that something in its folder has changed.
#[derive(Debug, Clone)]
pub struct Synced {
    /// Another window may have renamed it.
    pub name: String,
    pub path: PathBuf,
    pub revision: Revision,
    /// Whether it differs from when it was opened.
    pub is_changed: bool,
}

impl Opening {
    pub fn run(self, archive: &mut Archive, language: Language) -> Result<Opened, Problem> {
        let (folder, mut remark) = (archive.paths().themes(), None);
        let is_duplicate = matches!(self, Self::Duplicate(_));
        let copy_of = |title| language.write(tr!("copy-of", title = title));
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
            Self::Edit(name) => ThemeFile::create(archive, &name, |title| {
                language.write(tr!("my-theme", title = title))
            })?,
            Self::New(name) => {
                ThemeFile::create(archive, &name, |_| language.write(tr!("new-theme-title")))?
            }
            Self::Duplicate(name) => {
                ThemeFile::open(archive, &name)?.duplicate(archive, copy_of)?
            }
        };
        Ok(Opened {
            reading: read(&folder, &file.path, file.text().clone()),
            name: file.name.clone(),
            path: file.path.clone(),
            is_duplicate,
            remark,
            file: SessionId(Arc::new(Mutex::new(file))),
        })
    }
}

/// The theme in a file's text, without its images.
fn read(folder: &Path, path: &Path, text: ThemeText) -> Reading {
    let read = Catalog::scan(folder).load_text(text.as_str(), path);
    Reading { text, outcome: read.map(|(theme, base)| (LoadedTheme::plain(theme), base)) }
}

impl Session {
    pub fn new(opened: &Opened, selected_before: &str) -> Self {
        Self {
            name: opened.name.clone(),
            path: opened.path.clone(),
            loaded: None,
            file: opened.file.clone(),
            last_edit: Arc::default(),
            selected_before: selected_before.to_owned(),
        }
    }

    pub fn id(&self) -> SessionId {
        self.file.clone()
    }

    pub fn save(&self, TextEdit { number, change }: TextEdit, saver: &Saver) -> Task<app::Message> {
        self.last_edit.store(number, Ordering::Relaxed);
        let file = self.id();
        saver.run(move |archive| file.with(|file| file.edit(archive, change)));
        self.refresh(saver)
    }

    /// Looks for edits from outside, to the theme or to a file that it needs.
    pub fn refresh(&self, saver: &Saver) -> Task<app::Message> {
        let (id, last_edit) = (self.id(), self.last_edit.clone());
        let edits = last_edit.load(Ordering::Relaxed);
        on_saver(saver, move |archive| {
            (last_edit.load(Ordering::Relaxed) == edits).then(|| {
                // What is read next must find the edit in the file.
                archive.write_themes();
                let synced = id.with(|file| {
                    file.refresh(archive).then(|| Synced {
                        name: file.name.clone(),
                        path: file.path.clone(),
                        revision: Revision { text: file.text().clone(), edits },
                        is_changed: file.is_changed(),
                    })
                });
                Event::Synced(id, synced).into()
            })
        })
        .and_then(Task::done)
    }

    pub fn read(&self, text: ThemeText, folder: PathBuf, images: ImageCache) -> Task<app::Message> {
        let path = self.path.clone();
        background::stream(move |sender| {
            let Reading { text, outcome } = read(&folder, &path, text);
            let load = |plain: LoadedTheme| {
                LoadedTheme::load(plain.theme, &images, |_| sender.is_wanted())
            };
            let outcome = outcome.map(|(plain, base)| (load(plain), base));
            sender.send(Event::Read(Box::new(Reading { text, outcome })).into());
        })
    }

    pub fn add(&self, material: Material, saver: &Saver) -> Task<Result<Added, Problem>> {
        let file = self.id();
        on_saver(saver, move |_| file.with(|file| material.add_to(file)))
    }

    /// A theme that was changed becomes the player's choice.
    pub fn close(self, mut choices: Choices, saver: &Saver) -> Task<app::Message> {
        let Self { name, file, selected_before, loaded, .. } = self;
        let is_dark = loaded.is_some_and(|loaded| loaded.theme.is_dark());
        on_saver(saver, move |archive| {
            let (new_name, is_changed) = file.with(|file| (file.close(archive), file.is_changed()));
            let mut changes = match &new_name {
                Some(new_name) => choices.rename(&name, new_name),
                None => choices.forget(&name, &selected_before),
            };
            if let Some(name) = new_name.filter(|_| is_changed) {
                changes.extend([choices.select(&name), choices.pair_up(&name, is_dark)]);
            }
            // Here, because the program may end before the window hears of them.
            changes.iter().for_each(|change| archive.change(change.clone()));
            Event::Closed(changes).into()
        })
    }

    /// For a theme that was duplicated. It keeps its file's name, by which Undo finds it.
    pub fn leave(self, saver: &Saver) {
        saver.run(move |_| self.file.with(ThemeFile::remove_unused_files));
    }

    /// For a theme that was deleted. Returns the choice before it.
    pub fn abandon(self) -> String {
        self.selected_before
    }
}
