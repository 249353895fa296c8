//! The effects behind choosing, editing and installing themes.

use std::fs;
use std::path::PathBuf;

use iced::{Subscription, Task};

use super::appearance::Fitting;
use super::banners::Topic;
use super::dialog::Question;
use super::screens::Effect;
use super::{Model, Screen, background, watch};
use crate::language::{Phrase, say};
use crate::screen::gallery::{self, Action, Card, Gallery};
use crate::storage::{self, Paths};
use crate::theme::{Bundle, Catalog, Problem, SYSTEM};
use crate::ui::banner::Banner;
use crate::ui::skin::Skin;
use crate::ui::words;

#[derive(Debug, Clone)]
pub enum Message {
    Gallery(gallery::Message),
    Listed(Vec<Card>),
    CardDecoded(Card),
    Decoded(Fitting<Result<Skin, Problem>>),
    FilesChanged(Result<Vec<PathBuf>, String>),
    DesktopIsDark(bool),
    Import(PathBuf),
    Installed { name: String, is_copy: bool },
    Failed(Phrase),
}

impl From<Message> for super::Message {
    fn from(message: Message) -> Self {
        Self::Theming(Box::new(message))
    }
}

/// Starts to follow the themes folder and the desktop's colours.
pub(super) fn boot(model: &mut Model) -> Effect {
    Task::batch([
        watch::themes(model.paths.themes()).map(|files| Message::FilesChanged(files).into()),
        watch::desktop_is_dark().map(|is_dark| Message::DesktopIsDark(is_dark).into()),
    ])
}

pub(super) fn subscription() -> Subscription<super::Message> {
    watch::desktop_changes().map(|is_dark| Message::DesktopIsDark(is_dark).into())
}

impl Model {
    /// Applies the theme that the command line names, or finishes loading the remembered one.
    pub(super) fn open_theme(&mut self, named: Option<String>, problem: Option<Problem>) -> Effect {
        let effect = match (named, problem) {
            (Some(name), _) => self.keep_theme(&name),
            (None, Some(problem)) => {
                self.warn_of_theme(problem);
                None
            }
            (None, None) => self.skin().theme.has_pictures().then(|| self.reload_theme()),
        };
        effect.unwrap_or_else(Task::none)
    }

    pub(super) fn next_theme(&mut self) -> Effect {
        self.keep_theme(&self.appearance.next_name()).unwrap_or_else(Task::none)
    }

    pub(super) fn theming(&mut self, message: Message) -> Effect {
        match message {
            Message::Gallery(message) => return self.in_gallery(|gallery| gallery.update(message)),
            Message::Listed(cards) => return self.in_gallery(|gallery| gallery.show(cards)),
            Message::CardDecoded(card) => {
                if let Screen::Gallery(gallery) = &mut self.screen {
                    gallery.refresh(card);
                }
            }
            Message::Decoded(fitting) => {
                if let Err(problem) = self.appearance.wear(fitting) {
                    self.warn_of_theme(problem);
                }
            }
            Message::FilesChanged(Ok(files)) => {
                return Task::batch([
                    self.reload_theme(),
                    self.list_themes(),
                    self.check_themes(&files),
                ]);
            }
            Message::FilesChanged(Err(reason)) => {
                return self.theming(Message::Failed(say!("themes-unwatched", reason = reason)));
            }
            Message::DesktopIsDark(is_dark) => return self.follow_desktop(is_dark),
            Message::Import(file) => {
                return self.install(false, move |catalog| Bundle::import(&file, catalog));
            }
            Message::Installed { name, is_copy } => return self.adopt(&name, is_copy),
            Message::Failed(text) => self.banners.show(Topic::Theme, Banner::warning(text)),
        }
        Task::none()
    }

    pub(super) fn keep_theme(&mut self, choice: &str) -> Option<Effect> {
        let setting =
            self.appearance.keep(choice).map_err(|problem| self.warn_of_theme(problem)).ok()?;
        self.saver.change(setting);
        Some(self.reload_theme())
    }

    pub(super) fn reload_theme(&mut self) -> Effect {
        self.banners.withdraw(Topic::Theme);
        match self.appearance.reload() {
            Ok(Some(fitting)) => {
                return background::run(|| Message::Decoded(fitting.decode()).into());
            }
            Ok(None) => {}
            Err(problem) => self.warn_of_theme(problem),
        }
        Task::none()
    }

    pub(super) fn warn_of_theme(&mut self, problem: impl ToString) {
        self.banners.show(Topic::Theme, Banner::warning(unusable(problem)));
    }

    fn in_gallery(&mut self, change: impl FnOnce(&mut Gallery) -> Option<Action>) -> Effect {
        let Screen::Gallery(gallery) = &mut self.screen else {
            return Task::none();
        };
        match change(gallery) {
            None => Task::none(),
            Some(Action::Keep(name)) => self
                .keep_from_gallery(&name)
                .map_or_else(Task::none, |effect| Task::batch([effect, self.go(Screen::Play)])),
            Some(Action::Customise(choice)) => {
                let name = self.appearance.resolve(&choice).to_owned();
                self.install(true, move |catalog| Bundle::copy(&name, &catalog.load(&name)?))
            }
            Some(Action::Import) => {
                self.ask_for_file(say!("choose-theme"), Question::Open, |file| {
                    Message::Import(file).into()
                })
            }
            Some(Action::OpenFolder) => open_folder(&self.paths),
            Some(Action::Scroll(scroll)) => scroll.perform(),
            Some(Action::Close) => self.go(Screen::Play),
        }
    }

    fn keep_from_gallery(&mut self, choice: &str) -> Option<Effect> {
        let effect = self.keep_theme(choice)?;
        if let Some(setting) = self.appearance.pair_up() {
            self.saver.change(setting);
        }
        Some(effect)
    }

    /// Reads every theme for an open gallery, and then the pictures that its cards show.
    pub(super) fn list_themes(&mut self) -> Effect {
        if !matches!(self.screen, Screen::Gallery(_)) {
            return Task::none();
        }
        let (catalog, system) =
            (self.appearance.catalog(), self.appearance.resolve(SYSTEM).to_owned());
        self.load(background::stream(move |outbox| {
            let card = |name: String, theme: &str| Card {
                skin: catalog.load(theme).map(Skin::plain),
                name,
            };
            let themes = catalog.names().into_iter().map(|name| card(name.clone(), &name));
            let cards: Vec<_> =
                [card(SYSTEM.to_owned(), &system)].into_iter().chain(themes).collect();
            let has_pictures =
                |card: &&Card| card.skin.as_ref().is_ok_and(|skin| skin.theme.has_pictures());
            let pictured: Vec<_> = cards.iter().filter(has_pictures).cloned().collect();

            let decoded = pictured.into_iter().map(|Card { name, skin }| {
                let skin = skin
                    .and_then(|skin| Skin::decode_thumbnails(skin.theme, &gallery::sample_tiles()));
                Message::CardDecoded(Card { name, skin })
            });
            [Message::Listed(cards)]
                .into_iter()
                .chain(decoded)
                .all(|message| outbox.send(message.into()));
        }))
    }

    /// Tells of a mistake in a theme that was just saved, also one that is not in use.
    fn check_themes(&self, files: &[PathBuf]) -> Effect {
        let names: Vec<_> = files
            .iter()
            .filter(|file| file.exists())
            .filter_map(|file| Catalog::name_of(file))
            .collect();
        let catalog = self.appearance.catalog();
        background::run(move || {
            let mut known = names.iter().filter(|name| catalog.spelling_of(name).is_some());
            known.find_map(|name| catalog.load(name).err())
        })
        .and_then(|problem| Task::done(Message::Failed(unusable(problem)).into()))
    }

    fn follow_desktop(&mut self, is_dark: bool) -> Effect {
        if std::mem::replace(&mut self.desktop.is_dark, is_dark) == is_dark {
            return Task::none();
        }
        self.saver.remember(self.desktop);
        self.appearance.follow_desktop(is_dark);
        Task::batch([self.reload_theme(), self.list_themes()])
    }

    fn install(
        &self,
        is_copy: bool,
        make: impl FnOnce(&Catalog) -> Result<Bundle, Problem> + Send + 'static,
    ) -> Effect {
        let (paths, catalog) = (self.paths.clone(), self.appearance.catalog());
        background::run(move || {
            let bundle = make(&catalog).map_err(unusable);
            let name =
                bundle.and_then(|bundle| storage::install_theme(&paths, &bundle).map_err(unusable));
            name.map_or_else(Message::Failed, |name| Message::Installed { name, is_copy }).into()
        })
    }

    fn adopt(&mut self, name: &str, is_copy: bool) -> Effect {
        let effect = self.keep_from_gallery(name).unwrap_or_else(Task::none);
        if let Screen::Gallery(gallery) = &mut self.screen {
            gallery.restart_at(name);
        }
        let file = self.paths.themes().join(format!("{name}.toml"));
        let text = match is_copy {
            true => say!("theme-copied", file = &file),
            false => say!("theme-installed", file = &file),
        };
        self.banners.show(Topic::Transfer, Banner::info(text));
        Task::batch([effect, self.list_themes()])
    }
}

fn unusable(problem: impl ToString) -> Phrase {
    say!("theme-problem", reason = words::reason(problem))
}

fn open_folder(paths: &Paths) -> Effect {
    let folder = paths.themes();
    background::run(move || {
        let error = fs::create_dir_all(&folder).and_then(|()| open::that(&folder)).err()?;
        Some(say!("no-file-manager", folder = &folder, reason = error.kind().to_string()))
    })
    .and_then(|reason| Task::done(Message::Failed(reason).into()))
}
