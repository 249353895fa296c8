//! Choosing, editing and installing themes. After startup, all file access is in the background.

mod appearance;
mod deleting;
mod editing;
pub mod gallery;
mod loading;
mod sharing;
pub mod studio;

#[cfg(test)]
mod tests;

use std::path::PathBuf;

pub use appearance::Appearance;
use editing::Editing;
pub use gallery::Gallery;
use i18n::{Phrase, tr};
use iced::Task;
use loading::Loader;
pub use studio::Studio;
use studio::{OpenRequest, Opened, Session, Start};
use theme::install::DeletedTheme;
use theme::{Catalog, Problem, SYSTEM, same_name};

use crate::app::notices::{Notice, Topic};
use crate::app::screen::{News, Response};
use crate::app::{Event, Services};
use crate::platform::desktop::DesktopStyle;
use crate::platform::{background, watch};
use crate::settings::Setting;
use crate::storage::UnsavedTheme;
use crate::ui::LoadedTheme;

/// The theme that the window shows, and the state that outlives the gallery and the studio.
pub struct Themes {
    folder: PathBuf,
    appearance: Appearance,
    loader: Loader,
    editing: Editing,
    /// The themes that this window has deleted, oldest first.
    deleted: Vec<DeletedTheme>,
    unsaved: Vec<UnsavedTheme>,
}

#[derive(Debug, Clone)]
pub enum Message {
    Next,
    /// Selects a theme by name, or `SYSTEM`. With `loaded`, the theme shows at once. With `closes`,
    /// the gallery closes.
    Select {
        name: String,
        loaded: Option<Box<LoadedTheme>>,
        closes: bool,
    },
    /// Selects the player's dark or light theme. `None` follows the system.
    SetDark(Option<bool>),
    Desktop(DesktopStyle),
    Loading(Box<loading::LoadEvent>),
    FilesChanged(Vec<PathBuf>),
    /// The themes whose edits cannot be written for now.
    Unsaved(Vec<UnsavedTheme>),
    ChooseImport,
    /// Installs themes, or starts one from pictures.
    Import(Vec<PathBuf>),
    /// Opens the studio on a plain new theme.
    New(Start),
    Installed {
        name: String,
        loaded: Box<LoadedTheme>,
    },
    /// Asks where to save a theme's zip.
    Share {
        name: String,
        title: String,
    },
    Export {
        name: String,
        title: String,
        file: PathBuf,
    },
    /// `then_edit` undoes a duplication: it names the original, which reopens in the studio.
    Delete {
        name: String,
        then_edit: Option<String>,
    },
    Deleted {
        theme: DeletedTheme,
        then_edit: Option<String>,
    },
    /// Brings back the theme that was deleted last.
    Restore,
    Edit(OpenRequest),
    Opened(Result<Box<Opened>, Problem>),
    /// The current name of the studio's theme, and whether the theme has changed since it was
    /// opened.
    Edited {
        name: String,
        is_changed: bool,
    },
    StudioClosed(Box<Session>),
    /// The settings that closing the studio has changed.
    ChoicesChanged(Vec<Setting>),
}

impl Themes {
    /// Applies the theme that the command line names, or finishes loading the remembered one.
    pub fn new(
        (appearance, problem): (Appearance, Option<Problem>),
        named: Option<String>,
        services: &mut Services,
    ) -> (Self, Task<Event>) {
        let paths = services.storage.paths.clone();
        let (loader, editing, deleted, unsaved) = Default::default();
        let mut themes =
            Self { folder: paths.themes(), appearance, loader, editing, deleted, unsaved };
        let is_ready = themes.active().is_complete() && themes.active().problems.is_empty();
        let opening = match (named, problem) {
            (Some(choice), _) => themes.open_named(choice, services),
            (None, Some(problem)) => Task::done(warning(problem)),
            (None, None) if is_ready => Task::none(),
            (None, None) => themes.reload(services),
        };
        let tidying = background::run(move || theme::install::remove_unfinished_themes(&paths));
        (themes, Task::batch([opening, tidying.discard()]))
    }

    pub fn active(&self) -> &LoadedTheme {
        self.appearance.loaded()
    }

    pub fn selected(&self) -> &str {
        self.appearance.selected()
    }

    /// The theme that the player's choice stands for now.
    pub fn wanted(&self) -> &str {
        self.appearance.wanted()
    }

    /// Watches the themes folder for changes.
    pub fn watch(&self) -> Task<Event> {
        watch::themes(self.folder.clone()).map(|files| match files {
            Ok(files) => Message::FilesChanged(files).into(),
            Err(reason) => warning_that(tr!("themes-unwatched", reason = reason)),
        })
    }

    pub fn update(&mut self, message: Message, services: &mut Services) -> Response<Event> {
        match message {
            Message::Next => self.next(services).into(),
            Message::Select { name, loaded, closes } => {
                let loading = self.select_loaded(&name, loaded.map(|loaded| *loaded), services);
                Response::from(closes.then_some(Event::Close)).and(loading)
            }
            Message::SetDark(is_dark) => {
                let pair = self.appearance.pair();
                self.select(is_dark.map_or(SYSTEM, |is_dark| &pair[usize::from(is_dark)]), services)
                    .into()
            }
            Message::Desktop(style) if self.appearance.follow_desktop(style) => {
                self.refresh(services)
            }
            Message::Desktop(_) => Response::none(),
            Message::Loading(event) => self.on_load_event(*event, services),
            Message::FilesChanged(_) if self.editing.is_under_way() => announce(None),
            Message::FilesChanged(files) => self.refresh(services).and(self.check(files)),
            Message::Unsaved(themes) => self.note_unsaved(themes, services),
            Message::ChooseImport => sharing::choose_import(services).into(),
            Message::Import(files) => sharing::import(files, services).into(),
            Message::New(start) => {
                let (plain, _) = Catalog::fallback(self.active().theme.is_dark());
                self.open_studio(OpenRequest::New(plain.to_owned(), start), services).into()
            }
            Message::Installed { name, loaded } => {
                let loading = self.select_loaded(&name, Some(*loaded), services);
                announce(Some(name)).and(loading)
            }
            Message::Share { name, title } => self.share(&name, title, services),
            Message::Export { name, title, file } => {
                sharing::export(name, title, file, services).into()
            }
            Message::Delete { name, then_edit } => {
                deleting::delete(name, then_edit, services).into()
            }
            Message::Deleted { theme, then_edit } => self.on_deleted(theme, then_edit, services),
            Message::Restore => self.restore(services).into(),
            Message::Edit(request) => self.open_studio(request, services).into(),
            Message::Opened(opened) => self.on_opened(opened, services).into(),
            Message::Edited { name, is_changed } => {
                self.on_edited(name, is_changed, services);
                Response::none()
            }
            Message::StudioClosed(session) => self.on_studio_closed(*session, services).into(),
            Message::ChoicesChanged(changes) => {
                changes.iter().for_each(|change| self.appearance.choices.follow(change));
                self.refresh(services)
            }
        }
    }

    /// Reloads the chosen theme, and makes the gallery list the themes again.
    fn refresh(&mut self, services: &mut Services) -> Response<Event> {
        announce(None).and(self.reload(services))
    }

    /// Lets another thread list the themes, including their unsaved edits.
    fn catalog_reader(&self) -> CatalogReader {
        CatalogReader { folder: self.folder.clone(), unsaved: self.unsaved.clone() }
    }

    /// Reads the theme before the first frame, so that no other theme flashes by.
    fn open_named(&mut self, mut choice: String, services: &mut Services) -> Task<Event> {
        let catalog = Catalog::scan(&self.folder);
        if let Ok((name, theme)) = appearance::read(&catalog, self.appearance.resolve(&choice)) {
            if choice != SYSTEM {
                choice.clone_from(&name);
            }
            self.appearance.apply(name, LoadedTheme::plain(theme));
        }
        self.select(&choice, services)
    }

    /// Warns of a mistake in a theme that was just saved, even one that is not in use.
    fn check(&self, files: Vec<PathBuf>) -> Task<Event> {
        let folder = self.folder.clone();
        background::run(move || {
            let catalog = Catalog::scan(&folder);
            let saved = files.iter().filter(|file| file.exists());
            let names = saved.filter_map(|file| Catalog::name_of(file));
            let mut known = names.filter(|name| catalog.spelling_of(name).is_some());
            known.find_map(|name| match catalog.load(&name) {
                Ok(theme) => theme.warnings.into_iter().next().map(|warning| warning.problem),
                Err(problem) => Some(problem),
            })
        })
        .and_then(|problem| Task::done(warning(problem)))
    }
}

struct CatalogReader {
    folder: PathBuf,
    unsaved: Vec<UnsavedTheme>,
}

impl CatalogReader {
    fn scan(&self) -> Catalog {
        let mut catalog = Catalog::scan(&self.folder);
        self.unsaved.iter().for_each(|theme| catalog.use_text(&theme.file, theme.text.clone()));
        catalog
    }
}

/// Finds a theme's name in any letter case, but prefers the exact spelling.
fn position_of(names: &[String], name: &str) -> Option<usize> {
    let exact = names.iter().position(|known| known == name);
    exact.or_else(|| names.iter().position(|known| same_name(known, name)))
}

fn announce(selected: Option<String>) -> Response<Event> {
    Event::Announce(News::ThemesChanged { selected }).into()
}

fn warning(problem: Problem) -> Event {
    warning_that(problem.phrase().opening())
}

fn warning_that(text: Phrase) -> Event {
    Event::notice(Topic::Theme, Notice::warning(text))
}
