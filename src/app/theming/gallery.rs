//! The effects behind the gallery: reading its cards, and keeping, copying or importing a theme.

use std::fs;
use std::sync::Arc;

use iced::Task;

use super::{Message, unusable};
use crate::app::banners::Topic;
use crate::app::dialog::Question;
use crate::app::screens::Effect;
use crate::app::{Model, Screen, background};
use crate::language::{Phrase, tr};
use crate::screen::gallery::{Action, Card, Gallery, ThemeList};
use crate::storage::{self, Paths};
use crate::theme::{Bundle, Catalog, Problem, SYSTEM};
use crate::ui::banner::Banner;
use crate::ui::loaded_theme::LoadedTheme;

impl Model {
    /// Changes the gallery if it is open, and reads the cards that it then lacks.
    pub(super) fn in_gallery(
        &mut self,
        change: impl FnOnce(&mut Gallery) -> Option<Action>,
    ) -> Effect {
        let Screen::Gallery(gallery) = &mut self.screen else {
            return Task::none();
        };
        let action = change(gallery);
        let reading = gallery.take_request().map(|request| {
            self.load(background::stream(move |sender| {
                request.run(|| sender.is_wanted(), |it| _ = sender.send(Message::Cards(it).into()));
            }))
        });
        let acting = action.map(|action| self.perform_for_gallery(action));
        Task::batch(reading.into_iter().chain(acting))
    }

    /// Lists the themes folder, if the gallery is open.
    pub(in crate::app) fn list_themes(&mut self) -> Effect {
        let Screen::Gallery(gallery) = &mut self.screen else {
            return Task::none();
        };
        gallery.expect_listing();
        let (folder, system) = (self.paths.themes(), self.appearance.resolve(SYSTEM).to_owned());
        self.load(background::run(move || {
            Message::Listed(Arc::new(ThemeList::new(Catalog::scan(&folder), system))).into()
        }))
    }

    pub(super) fn install(
        &self,
        is_copy: bool,
        make: impl FnOnce(&Catalog) -> Result<Bundle, Problem> + Send + 'static,
    ) -> Effect {
        let paths = self.paths.clone();
        let install = move || {
            let bundle = make(&Catalog::scan(&paths.themes())).map_err(unusable)?;
            let name = storage::install_theme(&paths, &bundle).map_err(unusable)?;
            let theme = Catalog::scan(&paths.themes()).load(&name).map_err(unusable)?;
            Ok::<_, Phrase>(Message::Installed { name, loaded: LoadedTheme::plain(theme), is_copy })
        };
        background::run(move || install().unwrap_or_else(Message::Failed).into())
    }

    pub(super) fn adopt(&mut self, name: &str, loaded: LoadedTheme, is_copy: bool) -> Effect {
        let effect = self.select_from_gallery(name, loaded);
        if let Screen::Gallery(gallery) = &mut self.screen {
            gallery.restart_at(name);
        }
        let file = self.paths.themes().join(format!("{name}.toml"));
        let text = match is_copy {
            true => tr!("theme-copied", file = &file),
            false => tr!("theme-installed", file = &file),
        };
        self.banners.show(Topic::Transfer, Banner::info(text));
        Task::batch([effect, self.list_themes()])
    }

    fn perform_for_gallery(&mut self, action: Action) -> Effect {
        match action {
            Action::Select(card) => match *card {
                Card { name, loaded: Ok(loaded) } => {
                    Task::batch([self.select_from_gallery(&name, loaded), self.go(Screen::Play)])
                }
                // Its theme may be mended, or the desktop may change.
                Card { name, .. } if name == SYSTEM => {
                    Task::batch([self.select_theme(SYSTEM), self.go(Screen::Play)])
                }
                Card { loaded: Err(problem), .. } => {
                    self.warn_of_theme(problem);
                    Task::none()
                }
            },
            Action::Customise(choice) => {
                let name = self.appearance.resolve(&choice).to_owned();
                self.install(true, move |catalog| Bundle::copy(&name, &catalog.load(&name)?))
            }
            Action::Import => self.ask_for_file(tr!("choose-theme"), Question::OpenTheme, |file| {
                Message::Import(file).into()
            }),
            Action::OpenFolder => open_folder(&self.paths),
            Action::Scroll(scroll) => scroll.perform(),
            Action::Close => self.go(Screen::Play),
        }
    }

    /// Shows a theme at once, as its card did, and makes it one of the pair that follows the desktop.
    fn select_from_gallery(&mut self, choice: &str, loaded: LoadedTheme) -> Effect {
        if choice != SYSTEM {
            self.saver.change(self.appearance.pair_up(choice, loaded.theme.is_dark()));
        }
        let name = self.appearance.resolve(choice).to_owned();
        self.appearance.apply(name, loaded);
        self.select_theme(choice)
    }
}

fn open_folder(paths: &Paths) -> Effect {
    let folder = paths.themes();
    background::run(move || {
        let error = fs::create_dir_all(&folder).and_then(|()| open::that(&folder)).err()?;
        Some(tr!("no-file-manager", folder = &folder, reason = error.kind().to_string()))
    })
    .and_then(|reason| Task::done(Message::Failed(reason).into()))
}
