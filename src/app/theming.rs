//! The effects behind choosing, editing and installing themes. Past the start, all their reading
//! and writing is done in the background.

mod desktop;
mod gallery;
mod loading;

use std::path::PathBuf;
use std::sync::Arc;

use iced::{Subscription, Task};

use super::banners::Topic;
use super::screens::Effect;
use super::{Model, appearance, background, watch};
use crate::language::{Phrase, tr};
use crate::screen;
use crate::screen::gallery::{CardBatch, ThemeList};
use crate::storage::SavedWindowState;
use crate::theme::{Bundle, Catalog, Problem, SYSTEM};
use crate::ui::banner::Banner;
use crate::ui::loaded_theme::LoadedTheme;
use crate::ui::phrases;

pub use desktop::DesktopStyle;
pub use loading::Loader;

#[derive(Debug, Clone)]
pub enum Message {
    Gallery(screen::gallery::Message),
    Listed(Arc<ThemeList>),
    Cards(CardBatch),
    Loading(loading::Progress),
    FilesChanged(Result<Vec<PathBuf>, String>),
    Desktop(DesktopStyle),
    Import(PathBuf),
    Installed { name: String, loaded: LoadedTheme, is_copy: bool },
    Failed(Phrase),
}

impl From<Message> for super::Message {
    fn from(message: Message) -> Self {
        Self::Theming(Box::new(message))
    }
}

/// Starts to follow the themes folder and the desktop's style.
pub(super) fn boot(model: &mut Model) -> Effect {
    Task::batch([
        watch::themes(model.paths.themes()).map(|files| Message::FilesChanged(files).into()),
        desktop::style().map(|style| Message::Desktop(style).into()),
    ])
}

pub(super) fn subscription() -> Subscription<super::Message> {
    desktop::changes().map(|style| Message::Desktop(style).into())
}

impl Model {
    /// Applies the theme that the command line names, or finishes loading the remembered one.
    pub(super) fn open_theme(&mut self, named: Option<String>, problem: Option<Problem>) -> Effect {
        match (named, problem) {
            (Some(choice), _) => self.open_named_theme(choice),
            (None, Some(problem)) => {
                self.warn_of_theme(problem);
                Task::none()
            }
            (None, None) if self.loaded().is_complete() => Task::none(),
            (None, None) => self.reload_theme(),
        }
    }

    pub(super) fn theming(&mut self, message: Message) -> Effect {
        match message {
            Message::Gallery(message) => self.in_gallery(|gallery| gallery.update(message)),
            Message::Listed(listing) => self.in_gallery(|gallery| gallery.show(listing)),
            Message::Cards(batch) => self.in_gallery(|gallery| gallery.receive(batch)),
            Message::Loading(progress) => self.take_progress(progress),
            Message::FilesChanged(Ok(files)) => {
                Task::batch([self.reload_theme(), self.list_themes(), self.check_themes(files)])
            }
            Message::FilesChanged(Err(reason)) => {
                self.theming(Message::Failed(tr!("themes-unwatched", reason = reason)))
            }
            Message::Desktop(style) => self.follow_desktop(style),
            Message::Import(file) => {
                self.install(false, move |catalog| Bundle::import(&file, catalog))
            }
            Message::Installed { name, loaded, is_copy } => self.adopt(&name, loaded, is_copy),
            Message::Failed(text) => {
                self.banners.show(Topic::Theme, Banner::warning(text));
                Task::none()
            }
        }
    }

    /// Reads it before the first frame, so that no other theme flashes by.
    fn open_named_theme(&mut self, mut choice: String) -> Effect {
        let catalog = Catalog::scan(&self.paths.themes());
        if let Ok((name, theme)) = appearance::read(&catalog, self.appearance.resolve(&choice)) {
            if choice != SYSTEM {
                choice.clone_from(&name);
            }
            self.appearance.apply(name, LoadedTheme::plain(theme));
        }
        self.select_theme(&choice)
    }

    fn warn_of_theme(&mut self, problem: impl ToString) {
        self.banners.show(Topic::Theme, Banner::warning(unusable(problem)));
    }

    /// Tells of a mistake in a theme that was just saved, also one that is not in use.
    fn check_themes(&self, files: Vec<PathBuf>) -> Effect {
        let folder = self.paths.themes();
        background::run(move || {
            let catalog = Catalog::scan(&folder);
            let saved = files.iter().filter(|file| file.exists());
            let names = saved.filter_map(|file| Catalog::name_of(file));
            let mut known = names.filter(|name| catalog.spelling_of(name).is_some());
            known.find_map(|name| catalog.load(&name).err())
        })
        .and_then(|problem| Task::done(Message::Failed(unusable(problem)).into()))
    }

    fn follow_desktop(&mut self, style: DesktopStyle) -> Effect {
        let DesktopStyle { is_dark, is_high_contrast, is_motion_reduced } = style;
        self.is_motion_reduced = is_motion_reduced;
        let desktop = SavedWindowState { is_dark, is_high_contrast, ..self.desktop };
        if std::mem::replace(&mut self.desktop, desktop) == desktop {
            return Task::none();
        }
        self.saver.remember(desktop);
        self.appearance.follow_desktop(desktop);
        Task::batch([self.reload_theme(), self.list_themes()])
    }
}

fn unusable(problem: impl ToString) -> Phrase {
    tr!("theme-problem", reason = phrases::reason(problem))
}
