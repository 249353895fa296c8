//! Deleting a theme, and bringing it back.

use i18n::tr;
use iced::Task;
use theme::install::DeletedTheme;
use theme::{Catalog, SYSTEM};

use super::studio::OpenRequest;
use super::{Message, Themes, warning};
use crate::app::notices::{Notice, Topic};
use crate::app::screen::{News, Response};
use crate::app::{Event, Services};
use crate::keys::Command;
use crate::ui::{Icon, LoadedTheme};

pub fn delete(name: String, then_edit: Option<String>, services: &Services) -> Task<Event> {
    let paths = services.storage.paths.clone();
    services.storage.ask(move |archive| match theme::install::delete_theme(&paths, &name) {
        Ok(theme) => {
            // Unsaved edits would recreate the file.
            archive.stash_theme_edits(&theme.file(&paths));
            let catalog = Catalog::scan(&paths.themes());
            if let Some(original) = then_edit.as_ref().and_then(|name| catalog.file_of(name)) {
                archive.restore_theme_edits(original);
            }
            Message::Deleted { theme, then_edit }.into()
        }
        Err(problem) => warning(problem.brief()),
    })
}

impl Themes {
    pub(super) fn on_deleted(
        &mut self,
        theme: DeletedTheme,
        then_edit: Option<String>,
        services: &mut Services,
    ) -> Response<Event> {
        let before = self.editing.abandon(&theme.name);
        // If the file overrode a built-in theme, the name is still valid.
        if Catalog::default().spelling_of(&theme.name).is_none() {
            let changes =
                self.appearance.choices.forget(&theme.name, before.as_deref().unwrap_or(SYSTEM));
            changes.into_iter().for_each(|change| services.storage.change_setting(change));
        }
        let news = Event::Announce(News::ThemeDeleted(theme.name.clone()));
        let response = Response::from(news).and(self.reload(services));
        if let Some(original) = then_edit {
            return response.and(self.open_studio(OpenRequest::Edit(original), services));
        }
        let notice = Notice {
            icon: Icon::DELETE,
            ..Notice::info(tr!("theme-deleted", title = theme.title.as_str()))
        };
        services
            .notices
            .show(Topic::UntilMove, notice.offering(Command::Undo.name(), Message::Restore.into()));
        self.deleted.push(theme);
        response
    }

    pub(super) fn restore(&mut self, services: &mut Services) -> Task<Event> {
        let Some(theme) = self.deleted.pop() else { return Task::none() };
        let paths = services.storage.paths.clone();
        services.notices.withdraw(Topic::UntilMove);
        services.storage.ask(move |archive| {
            let restored = theme.restore(&paths).and_then(|()| {
                archive.restore_theme_edits(&theme.file(&paths));
                Catalog::scan(&paths.themes()).load(&theme.name)
            });
            restored.map_or_else(warning, |restored| {
                Message::Installed {
                    name: theme.name,
                    loaded: Box::new(LoadedTheme::plain(restored)),
                }
                .into()
            })
        })
    }
}
