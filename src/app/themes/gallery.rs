//! What the gallery asks for: reading its cards, and selecting or deleting a theme.

use std::fs;
use std::sync::Arc;

use iced::Task;

use super::studio::Opening;
use super::{Message, Neighbours, Themes, on_saver, sharing, unusable, warning};
use crate::app::navigation::Navigation;
use crate::app::toasts::Topic;
use crate::app::{self, background};
use crate::keys::Command;
use crate::language::tr;
use crate::screen::gallery::{Card, Gallery, GalleryAction, GalleryMessage, ThemeList};
use crate::storage::DeletedTheme;
use crate::theme::{Catalog, SYSTEM};
use crate::ui::{Icon, LoadedTheme, Toast};
use crate::{screen, storage};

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
                self.open_studio(Opening::Edit(name), parts)
            }
            GalleryAction::New(choice) => {
                self.open_studio(Opening::New(self.appearance.resolve(&choice).to_owned()), parts)
            }
            GalleryAction::Restore => self.restore(parts),
            GalleryAction::Import => parts.ask(sharing::import_question()),
            GalleryAction::Share { name, title } => {
                self.share(self.appearance.resolve(&name), &title, parts)
            }
            GalleryAction::Delete(name) => self.delete(name, None, parts),
            GalleryAction::OpenFolder => {
                let folder = self.paths.themes();
                background::run(move || {
                    let opened = fs::create_dir_all(&folder).and_then(|()| open::that(&folder));
                    opened.is_err().then(|| tr!("no-file-manager", folder = &folder))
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
        let (catalog, pair) = (self.catalog_reader(), self.appearance.pair());
        let system = self.appearance.resolve(SYSTEM).to_owned();
        parts.navigation.run_for::<Gallery>(background::run(move || {
            let list = ThemeList::new(catalog.scan(), system, pair);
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

    pub(super) fn delete(
        &self,
        name: String,
        then_edit: Option<String>,
        parts: &mut Neighbours<'_>,
    ) -> Task<app::Message> {
        let paths = self.paths.clone();
        on_saver(parts.saver, move |archive| match storage::delete_theme(&paths, &name) {
            Ok(theme) => {
                // They would bring it back.
                archive.set_theme_edits_aside(&theme.file(&paths));
                let catalog = Catalog::scan(&paths.themes());
                if let Some(original) = then_edit.as_ref().and_then(|name| catalog.file_of(name)) {
                    archive.restore_theme_edits(original);
                }
                Message::Deleted { theme, then_edit }.into()
            }
            Err(problem) => warning(unusable(problem.brief())),
        })
    }

    pub(super) fn on_deleted(
        &mut self,
        theme: DeletedTheme,
        then_edit: Option<String>,
        parts: &mut Neighbours<'_>,
    ) -> Task<app::Message> {
        let before = self.abandon_session(&theme.name, parts);
        // A built-in theme that the file stood in for is there again.
        if Catalog::default().spelling_of(&theme.name).is_none() {
            let changes =
                self.appearance.choices.forget(&theme.name, before.as_deref().unwrap_or(SYSTEM));
            changes.into_iter().for_each(|change| parts.saver.change(change));
        }
        let reloading = Task::batch([self.reload(parts), self.list(parts)]);
        if let Some(original) = then_edit {
            return Task::batch([reloading, self.open_studio(Opening::Edit(original), parts)]);
        }
        let toast = Toast {
            icon: Icon::DELETE,
            ..Toast::info(tr!("theme-deleted", title = theme.title.as_str()))
        };
        parts
            .toasts
            .show(Topic::UntilMove, toast.offering(Command::Undo.name(), Message::Restore.into()));
        self.deleted.push(theme);
        reloading
    }

    pub(super) fn restore(&mut self, parts: &mut Neighbours<'_>) -> Task<app::Message> {
        let (Some(theme), paths) = (self.deleted.pop(), self.paths.clone()) else {
            return Task::none();
        };
        parts.toasts.withdraw(Topic::UntilMove);
        on_saver(parts.saver, move |archive| {
            let restored = theme
                .restore(&paths)
                .map(|()| archive.restore_theme_edits(&theme.file(&paths)))
                .and_then(|()| Catalog::scan(&paths.themes()).load(&theme.name));
            restored.map_or_else(
                |problem| warning(unusable(problem)),
                |it| {
                    Message::Installed {
                        name: theme.name,
                        loaded: Box::new(LoadedTheme::plain(it)),
                    }
                    .into()
                },
            )
        })
    }

    /// Shows a theme at once, as its card did, and makes it one of the pair that follows the desktop.
    pub(super) fn select_card(
        &mut self,
        choice: &str,
        loaded: LoadedTheme,
        parts: &mut Neighbours<'_>,
    ) -> Task<app::Message> {
        if choice != SYSTEM {
            parts.saver.change(self.appearance.choices.pair_up(choice, loaded.theme.is_dark()));
        }
        let name = self.appearance.resolve(choice).to_owned();
        self.appearance.apply(name, loaded);
        self.select(choice, parts)
    }
}
