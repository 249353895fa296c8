//! What the gallery asks for: reading its cards, and selecting, copying or importing a theme.

use std::fs;
use std::sync::Arc;

use iced::Task;

use super::{Message, Neighbours, Themes, unusable, warning};
use crate::app::file_dialog::Question;
use crate::app::navigation::Navigation;
use crate::app::toasts::Topic;
use crate::app::{self, background};
use crate::language::{Phrase, tr};
use crate::screen::gallery::{Card, Gallery, GalleryAction, GalleryMessage, ThemeList};
use crate::theme::{Bundle, Catalog, Problem, SYSTEM};
use crate::ui::{LoadedTheme, Toast};
use crate::{screen, storage};

pub fn import_question() -> Question {
    let themes = (tr!("files-themes"), &["*.toml", "*.yaml", "*.yml"][..]);
    Question::open(tr!("choose-theme"), themes, |file| Message::Import(file).into())
}

/// Reads the cards that the gallery lacks, if it is open.
pub fn read_cards(navigation: &mut Navigation) -> Task<app::Message> {
    let Some(request) = navigation.find_mut().and_then(Gallery::take_request) else {
        return Task::none();
    };
    navigation.run_for::<Gallery>(background::stream(move |sender| {
        request.run(
            || sender.is_wanted(),
            |it| _ = sender.send(for_gallery(GalleryMessage::Cards(it))),
        );
    }))
}

fn for_gallery(message: GalleryMessage) -> app::Message {
    app::Message::Screen(screen::Message::Gallery(message))
}

impl Themes {
    pub fn perform(
        &mut self,
        action: GalleryAction,
        parts: &mut Neighbours<'_>,
    ) -> Task<app::Message> {
        match action {
            GalleryAction::ListThemes => self.list(parts),
            GalleryAction::Select { card, closes } => {
                let task = match *card {
                    Card { name, loaded: Ok(loaded) } => self.select_card(&name, loaded, parts),
                    // Its theme may be mended, or the desktop may change.
                    Card { name, .. } if name == SYSTEM => self.select(SYSTEM, parts),
                    Card { loaded: Err(problem), .. } => {
                        parts.warn(problem);
                        return Task::none();
                    }
                };
                if closes {
                    parts.navigation.close::<Gallery>();
                }
                parts.navigation.repaint();
                task
            }
            GalleryAction::Customise(choice) => {
                let name = self.appearance.resolve(&choice).to_owned();
                self.install(true, move |catalog| Bundle::copy(&name, &catalog.load(&name)?))
            }
            GalleryAction::OpenFolder => {
                let folder = self.paths.themes();
                background::run(move || {
                    let error =
                        fs::create_dir_all(&folder).and_then(|()| open::that(&folder)).err()?;
                    Some(tr!(
                        "no-file-manager",
                        folder = &folder,
                        reason = error.kind().to_string()
                    ))
                })
                .and_then(|reason| Task::done(warning(reason)))
            }
        }
    }

    /// Lists the themes folder, if the gallery is open.
    pub(super) fn list(&self, parts: &mut Neighbours<'_>) -> Task<app::Message> {
        let Some(gallery) = parts.navigation.find_mut::<Gallery>() else {
            return Task::none();
        };
        gallery.expect_listing();
        let (folder, pair) = (self.paths.themes(), self.appearance.pair());
        let system = self.appearance.resolve(SYSTEM).to_owned();
        parts.navigation.run_for::<Gallery>(background::run(move || {
            let list = ThemeList::new(Catalog::scan(&folder), system, pair);
            for_gallery(GalleryMessage::Listed(Arc::new(list)))
        }))
    }

    /// The same, for a theme that has been selected by other means than its card.
    pub(super) fn list_from(&self, name: &str, parts: &mut Neighbours<'_>) -> Task<app::Message> {
        if let Some(gallery) = parts.navigation.find_mut::<Gallery>() {
            gallery.restart_at(name);
        }
        self.list(parts)
    }

    pub(super) fn install(
        &self,
        is_copy: bool,
        make: impl FnOnce(&Catalog) -> Result<Bundle, Problem> + Send + 'static,
    ) -> Task<app::Message> {
        let paths = self.paths.clone();
        let install = move || {
            let bundle = make(&Catalog::scan(&paths.themes())).map_err(unusable)?;
            let name = storage::install_theme(&paths, &bundle).map_err(unusable)?;
            let theme = Catalog::scan(&paths.themes()).load(&name).map_err(unusable)?;
            Ok::<_, Phrase>(Message::Installed { name, loaded: LoadedTheme::plain(theme), is_copy })
        };
        background::run(move || install().map_or_else(warning, Into::into))
    }

    pub(super) fn on_installed(
        &mut self,
        name: &str,
        loaded: LoadedTheme,
        is_copy: bool,
        parts: &mut Neighbours<'_>,
    ) -> Task<app::Message> {
        let task = self.select_card(name, loaded, parts);
        let file = self.paths.themes().join(format!("{name}.toml"));
        let text = match is_copy {
            true => tr!("theme-copied", file = &file),
            false => tr!("theme-installed", file = &file),
        };
        parts.toasts.show(Topic::Outcome, Toast::info(text));
        Task::batch([task, self.list_from(name, parts)])
    }

    /// Shows a theme at once, as its card did, and makes it one of the pair that follows the desktop.
    fn select_card(
        &mut self,
        choice: &str,
        loaded: LoadedTheme,
        parts: &mut Neighbours<'_>,
    ) -> Task<app::Message> {
        if choice != SYSTEM {
            parts.saver.change(self.appearance.pair_up(choice, loaded.theme.is_dark()));
        }
        let name = self.appearance.resolve(choice).to_owned();
        self.appearance.apply(name, loaded);
        self.select(choice, parts)
    }
}
