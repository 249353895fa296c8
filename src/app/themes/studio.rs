//! What the studio asks for. Its file is read and written on the saving thread, which keeps the
//! order and finishes before the program ends.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use iced::Task;

use super::material::{self, Material};
use super::{Neighbours, Themes, on_saver, unusable, warning};
use crate::app::toasts::Topic;
use crate::app::{self, background};
use crate::keys::Command;
use crate::language::tr;
use crate::screen::Layer;
use crate::screen::studio::{Reading, Slot, Studio, StudioAction, StudioMessage};
use crate::settings::Setting;
use crate::storage::{FileText, Saver, ThemeFile};
use crate::theme::{Catalog, Font, Problem};
use crate::ui::{Icon, LoadedTheme, Toast};

/// The theme that is open in the studio.
pub struct Session {
    name: String,
    file: SharedFile,
    /// Counts the saves that were asked for, so that one which is already out of date is skipped.
    saves: Arc<AtomicU64>,
    /// The player's choice before the studio opened.
    selected_before: String,
    /// As it was last read.
    loaded: Option<LoadedTheme>,
}

#[derive(Debug, Clone)]
pub struct SharedFile(Arc<Mutex<ThemeFile>>);

impl SharedFile {
    fn with<T>(&self, work: impl FnOnce(&mut ThemeFile) -> T) -> T {
        work(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

#[derive(Debug, Clone)]
pub enum Event {
    /// With the theme that it duplicates, if it does.
    Opened {
        file: SharedFile,
        name: String,
        path: PathBuf,
        reading: Box<Reading>,
        original: Option<String>,
    },
    NotOpened(Problem),
    /// The file has been written or looked at. Whether it differs from when it was opened.
    Synced(SharedFile, Result<(FileText, bool), Problem>),
    Read(Box<Reading>),
    Chosen(Slot, PathBuf),
    Prepared(Box<Material>),
    /// With what that did to the choice of themes.
    Closed(Vec<Setting>),
}

impl From<Event> for app::Message {
    fn from(event: Event) -> Self {
        super::Message::Studio(event).into()
    }
}

fn for_studio(message: StudioMessage) -> app::Message {
    app::Message::Screen(message.into())
}

/// The theme in a file's text, without its images.
fn read(catalog: &Catalog, path: &Path, text: FileText) -> Reading {
    let read = catalog.load_text(text.text.as_str(), path);
    Reading { text, outcome: read.map(|(theme, base)| (LoadedTheme::plain(theme), base)) }
}

impl Themes {
    /// Opens a theme, or with `duplicates` a new copy of it.
    pub(super) fn open_studio(
        &mut self,
        name: String,
        duplicates: bool,
        parts: &mut Neighbours<'_>,
    ) -> Task<app::Message> {
        if std::mem::replace(&mut self.is_studio_opening, true) {
            return Task::none();
        }
        let (paths, language) = (self.paths.clone(), parts.language);
        on_saver(parts.saver, move |_| {
            let folder = paths.themes();
            let file = match duplicates {
                true => ThemeFile::open_copy(paths, &name, |it| {
                    language.write(tr!("copy-of", title = it))
                }),
                false => {
                    ThemeFile::open(paths, &name, |it| language.write(tr!("my-theme", title = it)))
                }
            };
            file.map_or_else(Event::NotOpened, |file| Event::Opened {
                reading: Box::new(read(&Catalog::scan(&folder), &file.path, file.text().clone())),
                name: file.name.clone(),
                path: file.path.clone(),
                file: SharedFile(Arc::new(Mutex::new(file))),
                original: duplicates.then_some(name),
            })
        })
        .map(Into::into)
    }

    pub fn perform_for_studio(
        &mut self,
        action: StudioAction,
        parts: &mut Neighbours<'_>,
    ) -> Task<app::Message> {
        let Some(Session { name, saves, .. }) = &self.session else { return Task::none() };
        match action {
            StudioAction::Save(draft) => {
                let (saves, number) = (saves.clone(), saves.fetch_add(1, Ordering::Relaxed) + 1);
                self.sync(parts.saver, move |file| {
                    (saves.load(Ordering::Relaxed) == number).then(|| file.save(draft))
                })
            }
            StudioAction::Choose(slot) => parts.ask(material::question(slot)),
            StudioAction::Take(slot, file) => {
                self.on_studio_event(Event::Chosen(slot, file), parts)
            }
            StudioAction::Share(title) => parts.ask(super::sharing::question(name, &title)),
            StudioAction::Duplicate => self.open_studio(name.clone(), true, parts),
            StudioAction::Delete => self.delete(name.clone(), None, parts),
            StudioAction::ListFonts => background::run(|| {
                for_studio(StudioMessage::Families(Font::installed_families().into()))
            }),
            StudioAction::Copy(color) => {
                parts.toasts.show(
                    Topic::Outcome,
                    Toast::brief(Icon::COPY, tr!("color-copied", color = color.as_str())),
                );
                app::clipboard::copy(color)
            }
        }
    }

    pub(super) fn on_studio_event(
        &mut self,
        event: Event,
        parts: &mut Neighbours<'_>,
    ) -> Task<app::Message> {
        match event {
            Event::Opened { file, name, path, reading, original } => {
                self.is_studio_opening = false;
                // The theme that was duplicated keeps its file's name, by which Undo finds it.
                if let Some(Session { file, .. }) = self.session.take() {
                    parts.saver.run(move |_| file.with(ThemeFile::remove_unused_files));
                }
                let selected_before = self.selected().to_owned();
                parts.navigation.close_all();
                parts.toasts.withdraw(Topic::Theme);
                if let Some(original) = original {
                    let undo =
                        super::Message::Delete { name: name.clone(), then_edit: Some(original) };
                    let toast = Toast::brief(Icon::COPY, tr!("duplicated"));
                    parts
                        .toasts
                        .show(Topic::Outcome, toast.offering(Command::Undo.name(), undo.into()));
                }
                parts
                    .navigation
                    .open(Layer::Page, Box::new(Studio::new(path, *reading, self.active())));
                self.session = Some(Session {
                    name,
                    file,
                    saves: Arc::default(),
                    selected_before,
                    loaded: None,
                });
                self.refresh_studio(parts.saver)
            }
            Event::NotOpened(problem) => {
                self.is_studio_opening = false;
                parts.warn(problem);
                Task::none()
            }
            Event::Synced(file, _)
                if !self.session.as_ref().is_some_and(|it| Arc::ptr_eq(&it.file.0, &file.0)) =>
            {
                Task::none()
            }
            Event::Synced(_, Ok((text, is_changed))) => self.on_synced(text, is_changed, parts),
            Event::Synced(_, Err(problem)) => {
                let text = tr!("theme-not-saved", reason = problem.to_string());
                parts.toasts.show(Topic::Theme, Toast::warning(text));
                Task::none()
            }
            Event::Read(reading) => {
                if let (Some(session), Ok((loaded, _))) = (&mut self.session, &reading.outcome) {
                    session.loaded = Some(loaded.clone());
                }
                Task::done(for_studio(StudioMessage::Read(reading)))
            }
            Event::Chosen(slot, file) => background::run(move || match Material::of(slot, &file) {
                Ok(material) => Event::Prepared(Box::new(material)).into(),
                Err(problem) => warning(unusable(problem)),
            }),
            Event::Prepared(material) => {
                let Some(Session { file, .. }) = &self.session else { return Task::none() };
                let file = file.clone();
                on_saver(parts.saver, move |_| match file.with(|file| material.add_to(file)) {
                    Ok(added) => for_studio(StudioMessage::Added(added)),
                    Err(problem) => warning(unusable(problem)),
                })
            }
            Event::Closed(changes) => {
                changes.iter().for_each(|change| self.appearance.choices.follow(change));
                Task::batch([self.reload(parts), self.list(parts)])
            }
        }
    }

    /// Looks for edits from outside, to the theme or to a file that it needs.
    pub(super) fn refresh_studio(&self, saver: &Saver) -> Task<app::Message> {
        self.sync(saver, |file| Some(file.refresh()))
    }

    /// Reports on the file after `work`, unless that does nothing.
    fn sync(
        &self,
        saver: &Saver,
        work: impl FnOnce(&mut ThemeFile) -> Option<Result<(), Problem>> + Send + 'static,
    ) -> Task<app::Message> {
        let Some(file) = self.session.as_ref().map(|it| it.file.clone()) else {
            return Task::none();
        };
        on_saver(saver, move |_| {
            let outcome =
                file.with(|it| Some(work(it)?.map(|()| (it.text().clone(), it.is_changed()))));
            outcome.map(|outcome| Event::Synced(file, outcome).into())
        })
        .and_then(Task::done)
    }

    fn on_synced(
        &mut self,
        text: FileText,
        is_changed: bool,
        parts: &mut Neighbours<'_>,
    ) -> Task<app::Message> {
        let Some(Session { name, .. }) = &self.session else { return Task::none() };
        // From the first change on, so that the theme is there after a kill.
        if is_changed && self.appearance.selected() != name {
            parts.saver.change(self.appearance.choices.select(name));
        }
        let (folder, name, images) = (self.paths.themes(), name.clone(), self.loader.images());
        let news = Task::done(for_studio(StudioMessage::Saved(text.clone())));
        let reading = background::stream(move |sender| {
            let catalog = Catalog::scan(&folder);
            let path =
                catalog.file_of(&name).map_or(folder.join(format!("{name}.toml")), Into::into);
            let Reading { text, outcome } = read(&catalog, &path, text);
            let load = |plain: LoadedTheme| {
                LoadedTheme::load(plain.theme, &images, |_| sender.is_wanted())
            };
            let outcome = outcome.map(|(plain, base)| (load(plain), base));
            sender.send(Event::Read(Box::new(Reading { text, outcome })).into());
        });
        Task::batch([news, parts.navigation.run_for::<Studio>(reading)])
    }

    /// Finishes with the theme once the studio has gone, by whatever way.
    pub fn follow_navigation(&mut self, parts: &mut Neighbours<'_>) -> Task<app::Message> {
        match parts.navigation.find::<Studio>() {
            Some(_) => Task::none(),
            None => self.close_session(parts.saver),
        }
    }

    pub fn close_session(&mut self, saver: &Saver) -> Task<app::Message> {
        let Some(Session { name, file, selected_before, loaded, .. }) = self.session.take() else {
            return Task::none();
        };
        let is_selected = self.appearance.selected() == name;
        let is_dark = loaded.as_ref().is_some_and(|it| it.theme.is_dark());
        if let Some(loaded) = loaded.filter(|_| is_selected) {
            self.appearance.apply(name.clone(), loaded);
        }
        let mut choices = self.appearance.choices.clone();
        on_saver(saver, move |archive| {
            let (new_name, is_changed) = file.with(|file| (file.close(), file.is_changed()));
            let mut changes = match &new_name {
                Some(new_name) => choices.rename(&name, new_name),
                None => choices.forget(&name, &selected_before),
            };
            if let Some(name) = new_name.filter(|_| is_changed || is_selected) {
                changes.extend([choices.select(&name), choices.pair_up(&name, is_dark)]);
            }
            // Here, because the program may end before the window hears of them.
            changes.iter().for_each(|change| archive.change(change.clone()));
            Event::Closed(changes).into()
        })
    }

    /// Closes the studio, if it has a theme that has been deleted. Returns the choice before it.
    pub(super) fn abandon_session(
        &mut self,
        name: &str,
        parts: &mut Neighbours<'_>,
    ) -> Option<String> {
        let session = self.session.take_if(|session| session.name == name)?;
        // No save that is still waiting may bring the file back.
        session.saves.fetch_add(1, Ordering::Relaxed);
        parts.navigation.close::<Studio>();
        Some(session.selected_before)
    }
}
