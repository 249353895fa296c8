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
use crate::language::{Language, tr};
use crate::screen::studio::{Added, Reading};
use crate::storage::{FileText, Paths, Saver, ThemeFile};
use crate::theme::{Catalog, Problem};
use crate::ui::LoadedTheme;
use crate::ui::loaded_theme::ImageCache;

pub struct Session {
    pub name: String,
    /// As it was last read.
    pub loaded: Option<LoadedTheme>,
    /// Why the last edit is not in the file.
    pub failure: Option<Problem>,
    file: SessionId,
    path: PathBuf,
    /// Counts the saves that were asked for, so that one which is already out of date is skipped.
    saves: Arc<AtomicU64>,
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
    /// A built-in theme is copied.
    Edit(String),
    /// Starts from this theme.
    New(String),
    Duplicate(SessionId),
}

#[derive(Debug, Clone)]
pub struct Opened {
    file: SessionId,
    name: String,
    pub path: PathBuf,
    pub reading: Reading,
    pub is_new: bool,
}

impl Opening {
    pub fn run(self, paths: Paths, language: Language) -> Result<Opened, Problem> {
        let folder = paths.themes();
        let file = match self {
            Self::Edit(name) if Catalog::scan(&folder).file_of(&name).is_some() => {
                ThemeFile::open(paths, &name)
            }
            Self::Edit(name) => {
                ThemeFile::create(paths, &name, |it| language.write(tr!("my-theme", title = it)))
            }
            Self::New(name) => {
                ThemeFile::create(paths, &name, |_| language.write(tr!("new-theme-title")))
            }
            Self::Duplicate(file) => {
                file.with(|file| file.duplicate(|it| language.write(tr!("copy-of", title = it))))
            }
        }?;
        Ok(Opened {
            reading: read(&folder, &file.path, file.text().clone()),
            name: file.name.clone(),
            path: file.path.clone(),
            is_new: file.is_provisional,
            file: SessionId(Arc::new(Mutex::new(file))),
        })
    }
}

/// The theme in a file's text, without its images.
fn read(folder: &Path, path: &Path, text: FileText) -> Reading {
    let read = Catalog::scan(folder).load_text(text.text.as_str(), path);
    Reading { text, outcome: read.map(|(theme, base)| (LoadedTheme::plain(theme), base)) }
}

impl Session {
    pub fn new(opened: &Opened, selected_before: &str) -> Self {
        Self {
            name: opened.name.clone(),
            loaded: None,
            failure: None,
            file: opened.file.clone(),
            path: opened.path.clone(),
            saves: Arc::default(),
            selected_before: selected_before.to_owned(),
        }
    }

    pub fn id(&self) -> SessionId {
        self.file.clone()
    }

    pub fn duplicating(&self) -> Opening {
        Opening::Duplicate(self.id())
    }

    pub fn save(&self, draft: FileText, saver: &Saver) -> Task<app::Message> {
        let (saves, number) = (self.saves.clone(), self.saves.fetch_add(1, Ordering::Relaxed) + 1);
        self.sync(saver, move |file| {
            (saves.load(Ordering::Relaxed) == number).then(|| file.save(draft))
        })
    }

    /// Looks for edits from outside, to the theme or to a file that it needs.
    pub fn refresh(&self, saver: &Saver) -> Task<app::Message> {
        self.sync(saver, |file| Some(file.sync()))
    }

    /// Reports on the file after `work`, unless that does nothing.
    fn sync(
        &self,
        saver: &Saver,
        work: impl FnOnce(&mut ThemeFile) -> Option<Result<(), Problem>> + Send + 'static,
    ) -> Task<app::Message> {
        let file = self.id();
        on_saver(saver, move |_| {
            let outcome =
                file.with(|it| Some(work(it)?.map(|()| (it.text().clone(), it.is_changed()))));
            outcome.map(|outcome| Event::Synced(file, outcome).into())
        })
        .and_then(Task::done)
    }

    pub fn read(&self, text: FileText, folder: PathBuf, images: ImageCache) -> Task<app::Message> {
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
        let is_dark = loaded.is_some_and(|it| it.theme.is_dark());
        on_saver(saver, move |archive| {
            let (new_name, is_changed) = file.with(|file| (file.close(), file.is_changed()));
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

    /// For a theme that was deleted, which no save may bring back. Returns the choice before it.
    pub fn abandon(self) -> String {
        self.saves.fetch_add(1, Ordering::Relaxed);
        self.selected_before
    }
}
