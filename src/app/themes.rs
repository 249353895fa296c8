//! Choosing, editing and installing themes. Past the start, all reading and writing is done in the
//! background.

mod gallery;
mod loading;
mod material;
mod sharing;
mod studio;

use std::path::PathBuf;

use iced::Task;

use super::appearance::{self, Appearance};
use super::background::on_saver;
use super::file_dialog::Question;
use super::navigation::Navigation;
use super::toasts::{self, Toasts, Topic};
use super::{background, watch};
use crate::language::{Language, Phrase, tr};
use crate::storage::{self, DeletedTheme, Paths, SavedWindowState, Saver, UnsavedTheme};
use crate::theme::{Catalog, Problem, SYSTEM};
use crate::ui::{LoadedTheme, Toast};
use loading::Loader;
use studio::Session;

pub use gallery::read_cards;

pub struct Themes {
    paths: Paths,
    appearance: Appearance,
    loader: Loader,
    session: Option<Session>,
    is_studio_opening: bool,
    /// By this window, oldest first.
    deleted: Vec<DeletedTheme>,
    unsaved: Vec<UnsavedTheme>,
}

/// The other parts of the Model that a change of theme concerns.
pub struct Neighbours<'a> {
    pub toasts: &'a mut Toasts,
    pub navigation: &'a mut Navigation,
    pub saver: &'a Saver,
    pub language: Language,
    /// A file to ask the player for.
    pub question: Option<Question>,
}

#[derive(Debug, Clone)]
pub enum Message {
    Loading(Box<loading::LoadEvent>),
    FilesChanged(Vec<PathBuf>),
    Import(PathBuf),
    Installed {
        name: String,
        loaded: Box<LoadedTheme>,
    },
    Export {
        name: String,
        title: String,
        file: PathBuf,
    },
    /// With `then_edit`, this takes back the duplicating of that theme.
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
    Studio(studio::Event),
}

impl From<Message> for super::Message {
    fn from(message: Message) -> Self {
        Self::Themes(Box::new(message))
    }
}

impl Themes {
    pub fn new(paths: Paths, appearance: Appearance) -> Self {
        Self {
            paths,
            appearance,
            loader: Loader::default(),
            session: None,
            is_studio_opening: false,
            deleted: Vec::new(),
            unsaved: Vec::new(),
        }
    }

    pub fn active(&self) -> &LoadedTheme {
        self.appearance.loaded()
    }

    pub fn selected(&self) -> &str {
        self.appearance.selected()
    }

    /// Follows the themes folder.
    pub fn watch(&self) -> Task<super::Message> {
        watch::themes(self.paths.themes()).map(|files| match files {
            Ok(files) => Message::FilesChanged(files).into(),
            Err(reason) => warning(tr!("themes-unwatched", reason = reason)),
        })
    }

    /// Applies the theme that the command line names, or finishes loading the remembered one.
    pub fn open(
        &mut self,
        named: Option<String>,
        problem: Option<Problem>,
        parts: &mut Neighbours<'_>,
    ) -> Task<super::Message> {
        let paths = self.paths.clone();
        let tidying = background::run(move || storage::remove_unfinished_themes(&paths));
        let opening = match (named, problem) {
            (Some(choice), _) => self.open_named(choice, parts),
            (None, Some(problem)) => {
                parts.warn(problem);
                Task::none()
            }
            (None, None) if self.active().is_complete() && self.active().problems.is_empty() => {
                Task::none()
            }
            (None, None) => self.reload(parts),
        };
        Task::batch([opening, tidying.discard()])
    }

    pub fn update(&mut self, message: Message, parts: &mut Neighbours<'_>) -> Task<super::Message> {
        match message {
            Message::Loading(event) => self.on_load_event(*event, parts),
            Message::FilesChanged(_) if let Some(session) = &self.session => {
                session.refresh(parts.saver)
            }
            Message::FilesChanged(files) => {
                Task::batch([self.reload(parts), self.list(parts), self.check(files)])
            }
            Message::Import(file) => self.import(file),
            Message::Installed { name, loaded } => {
                Task::batch([self.select_card(&name, *loaded, parts), self.list_from(&name, parts)])
            }
            Message::Export { name, title, file } => self.export(name, title, file, parts.saver),
            Message::Delete { name, then_edit } => self.delete(name, then_edit, parts),
            Message::Deleted { theme, then_edit } => self.on_deleted(theme, then_edit, parts),
            Message::Restore => self.restore(parts),
            Message::Studio(event) => self.on_studio_event(event, parts),
        }
    }

    /// Selects the player's dark or light theme, or with `None` leaves that to the system.
    pub fn set_dark(
        &mut self,
        is_dark: Option<bool>,
        parts: &mut Neighbours<'_>,
    ) -> Task<super::Message> {
        let pair = self.appearance.pair();
        self.select(is_dark.map_or(SYSTEM, |is_dark| &pair[usize::from(is_dark)]), parts)
    }

    pub fn follow_desktop(
        &mut self,
        desktop: SavedWindowState,
        parts: &mut Neighbours<'_>,
    ) -> Task<super::Message> {
        self.appearance.follow_desktop(desktop);
        Task::batch([self.reload(parts), self.list(parts)])
    }

    /// For another thread: lists the themes, with the edits that their files do not have yet.
    fn catalog_reader(&self) -> CatalogReader {
        CatalogReader { folder: self.paths.themes(), unsaved: self.unsaved.clone() }
    }

    /// Reads it before the first frame, so that no other theme flashes by.
    fn open_named(
        &mut self,
        mut choice: String,
        parts: &mut Neighbours<'_>,
    ) -> Task<super::Message> {
        let catalog = Catalog::scan(&self.paths.themes());
        if let Ok((name, theme)) = appearance::read(&catalog, self.appearance.resolve(&choice)) {
            if choice != SYSTEM {
                choice.clone_from(&name);
            }
            self.appearance.apply(name, LoadedTheme::plain(theme));
        }
        self.select(&choice, parts)
    }

    /// Tells of a mistake in a theme that was just saved, also one that is not in use.
    fn check(&self, files: Vec<PathBuf>) -> Task<super::Message> {
        let folder = self.paths.themes();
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
        .and_then(|problem| Task::done(warning(unusable(problem))))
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

impl Neighbours<'_> {
    fn ask(&mut self, question: Question) -> Task<super::Message> {
        self.question = Some(question);
        Task::none()
    }

    fn warn(&mut self, problem: Problem) {
        self.toasts.show(Topic::Theme, Toast::warning(unusable(problem)));
    }
}

fn warning(text: Phrase) -> super::Message {
    toasts::show(Topic::Theme, Toast::warning(text))
}

fn unusable(problem: Problem) -> Phrase {
    problem.phrase().opening()
}
