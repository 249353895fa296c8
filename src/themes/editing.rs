//! What opening, using and closing the studio does to the choice of themes.

use i18n::tr;
use iced::Task;
use theme::{Catalog, Problem};

use super::studio::{OpenRequest, Opened, Session, SessionId};
use super::{Message, Themes, warning};
use crate::app::notices::{Notice, Topic};
use crate::app::screen::Response;
use crate::app::{Event, Place, Services, Subject};
use crate::keys::Command;
use crate::storage::UnsavedTheme;
use crate::ui::Icon;

#[derive(Default)]
pub struct Editing {
    is_opening: bool,
    edited: Option<EditedTheme>,
}

struct EditedTheme {
    session: SessionId,
    name: String,
    /// The player's choice before the studio opened.
    selected_before: String,
}

impl Editing {
    pub fn is_under_way(&self) -> bool {
        self.edited.is_some()
    }

    /// If the deleted theme `name` was being edited, ends the editing and returns the earlier
    /// choice.
    pub fn abandon(&mut self, name: &str) -> Option<String> {
        self.edited.take_if(|edited| edited.name == name).map(|edited| edited.selected_before)
    }
}

impl Themes {
    pub(super) fn open_studio(&mut self, request: OpenRequest, services: &Services) -> Task<Event> {
        if std::mem::replace(&mut self.editing.is_opening, true) {
            return Task::none();
        }
        let language = services.language();
        services.storage.ask(move |archive| {
            Message::Opened(request.run(archive, language).map(Box::new)).into()
        })
    }

    pub(super) fn on_opened(
        &mut self,
        opened: Result<Box<Opened>, Problem>,
        services: &mut Services,
    ) -> Event {
        self.editing.is_opening = false;
        let opened = match opened {
            Ok(opened) => opened,
            Err(problem) => return warning(problem),
        };
        let (name, selected_before) = (opened.session.name.clone(), self.selected().to_owned());
        let edited =
            EditedTheme { session: opened.session.id(), name: name.clone(), selected_before };
        services.notices.withdraw(Topic::Theme);
        if opened.is_duplicate {
            services.storage.change_setting(self.appearance.choices.select(&name));
        }
        // Opening the studio would withdraw a brief notice that was shown now.
        if let Some(original) = self.editing.edited.replace(edited) {
            let undo = Message::Delete { name, then_edit: Some(original.name) };
            let news = Notice::brief(Icon::COPY, tr!("duplicated"));
            (services.outbox)(Event::notice(
                Topic::Outcome,
                news.offering(Command::Undo.name(), undo.into()),
            ));
        }
        if let Some(remark) = opened.remark.clone() {
            services.notices.show(Topic::Outcome, Notice::warning(remark));
        }
        Event::CloseAllAnd(Box::new(Event::Open(Place::Studio, Subject::Theme(opened))))
    }

    pub(super) fn on_edited(&mut self, name: String, is_changed: bool, services: &Services) {
        let (Some(edited), choices) = (&mut self.editing.edited, &mut self.appearance.choices)
        else {
            return;
        };
        let mut changes =
            if edited.name == name { Vec::new() } else { choices.rename(&edited.name, &name) };
        // Selected from the first change on, so that the choice survives a crash.
        changes.extend((is_changed && choices.selected != name).then(|| choices.select(&name)));
        changes.into_iter().for_each(|change| services.storage.change_setting(change));
        edited.name = name;
    }

    pub(super) fn on_studio_closed(
        &mut self,
        session: Session,
        services: &Services,
    ) -> Task<Event> {
        let Some(edited) = self.editing.edited.take_if(|edited| edited.session == session.id())
        else {
            session.leave(&services.storage);
            return Task::none();
        };
        if let Some(loaded) = session.loaded.clone().filter(|_| self.selected() == session.name) {
            self.appearance.apply(session.name.clone(), loaded);
        }
        let choices = self.appearance.choices.clone();
        let changes = session.close(choices, edited.selected_before, &services.storage);
        changes.map(|changes| Message::ChoicesChanged(changes).into())
    }

    /// Keeps the edits that could not be written, so that the themes still show them.
    pub(super) fn note_unsaved(
        &mut self,
        themes: Vec<UnsavedTheme>,
        services: &mut Services,
    ) -> Response<Event> {
        let cause = |theme: &UnsavedTheme| theme.reason.clone();
        let has_new_reason = themes.last().map(cause) != self.unsaved.last().map(cause);
        self.unsaved = themes;
        match self.unsaved.last() {
            Some(theme) if has_new_reason => {
                services.notices.show(Topic::UnsavedTheme, failure_notice(theme))
            }
            Some(_) => {}
            None => services.notices.withdraw(Topic::UnsavedTheme),
        }
        if self.editing.is_under_way() { Response::none() } else { self.refresh(services) }
    }
}

pub fn failure_notice(theme: &UnsavedTheme) -> Notice {
    let copy = OpenRequest::Duplicate(Catalog::name_of(&theme.file).unwrap_or_default());
    let warning = Notice::warning(tr!("theme-not-saved", reason = theme.reason.clone()));
    warning.offering(tr!("save-copy"), Message::Edit(copy).into())
}
