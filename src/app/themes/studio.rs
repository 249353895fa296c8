//! What the studio asks for, and the news that it is given.

mod session;

use std::path::PathBuf;

use iced::Task;

pub use session::{Opening, Session};

use super::material::{self, Material};
use super::{Message, Neighbours, Themes, on_saver, sharing, unusable, warning};
use crate::app::toasts::Topic;
use crate::app::{self, background};
use crate::keys::Command;
use crate::language::tr;
use crate::screen::Layer;
use crate::screen::studio::{Reading, Slot, Studio, StudioAction, StudioMessage};
use crate::settings::Setting;
use crate::storage::{FileText, Saver};
use crate::theme::{Font, Problem};
use crate::ui::{Icon, Toast};
use session::{Opened, SessionId};

#[derive(Debug, Clone)]
pub enum Event {
    Opened(Result<Box<Opened>, Problem>),
    Duplicate,
    /// The file has been written or looked at. Whether it differs from when it was opened.
    Synced(SessionId, Result<(FileText, bool), Problem>),
    Read(Box<Reading>),
    Chosen(SessionId, Slot, PathBuf),
    Prepared(SessionId, Box<Material>),
    /// With what that did to the choice of themes.
    Closed(Vec<Setting>),
}

impl From<Event> for app::Message {
    fn from(event: Event) -> Self {
        Message::Studio(event).into()
    }
}

fn for_studio(message: StudioMessage) -> app::Message {
    app::Message::Screen(message.into())
}

impl Themes {
    pub(super) fn open_studio(
        &mut self,
        opening: Opening,
        parts: &Neighbours<'_>,
    ) -> Task<app::Message> {
        if std::mem::replace(&mut self.is_studio_opening, true) {
            return Task::none();
        }
        let (paths, language) = (self.paths.clone(), parts.language);
        on_saver(parts.saver, move |_| {
            Event::Opened(opening.run(paths, language).map(Box::new)).into()
        })
    }

    pub fn perform_for_studio(
        &mut self,
        action: StudioAction,
        parts: &mut Neighbours<'_>,
    ) -> Task<app::Message> {
        let Some(session) = &self.session else { return Task::none() };
        let id = session.id();
        match action {
            StudioAction::Save(draft) => session.save(draft, parts.saver),
            StudioAction::Choose(slot) => parts
                .ask(material::question(slot, move |file| Event::Chosen(id, slot, file).into())),
            StudioAction::Take(slot, file) => Task::done(Event::Chosen(id, slot, file).into()),
            // The zip would lack the edits.
            StudioAction::Share(_) if let Some(problem) = &session.failure => {
                tell_of_failure(problem, parts);
                Task::none()
            }
            StudioAction::Share(title) => parts.ask(sharing::question(&session.name, &title)),
            StudioAction::Duplicate => self.open_studio(session.duplicating(), parts),
            StudioAction::Delete => self.delete(session.name.clone(), None, parts),
            StudioAction::ListFonts => background::run(|| {
                for_studio(StudioMessage::Families(Font::installed_families().into()))
            }),
            StudioAction::Copy(color) => {
                let news = tr!("color-copied", color = color.as_str());
                parts.toasts.show(Topic::Outcome, Toast::brief(Icon::COPY, news));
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
            Event::Opened(opened) => {
                self.is_studio_opening = false;
                match opened {
                    Ok(opened) => return self.on_opened(*opened, parts),
                    Err(problem) => parts.warn(problem),
                }
            }
            Event::Duplicate => return self.perform_for_studio(StudioAction::Duplicate, parts),
            Event::Synced(id, outcome) => return self.on_synced(&id, outcome, parts),
            Event::Read(reading) => {
                if let (Some(session), Ok((loaded, _))) = (&mut self.session, &reading.outcome) {
                    session.loaded = Some(loaded.clone());
                }
                return Task::done(for_studio(StudioMessage::Read(reading)));
            }
            Event::Chosen(id, slot, file) => {
                return background::run(move || match Material::of(slot, &file) {
                    Ok(material) => Event::Prepared(id, Box::new(material)).into(),
                    Err(problem) => warning(unusable(problem)),
                });
            }
            Event::Prepared(id, material) => match self.session.as_ref().filter(|it| it.id() == id)
            {
                Some(session) => {
                    return session.add(*material, parts.saver).map(|added| match added {
                        Ok(added) => for_studio(StudioMessage::Added(added)),
                        Err(problem) => warning(unusable(problem)),
                    });
                }
                None => parts.toasts.show(Topic::Outcome, Toast::info(tr!("file-came-late"))),
            },
            Event::Closed(changes) => {
                changes.iter().for_each(|change| self.appearance.choices.follow(change));
                return Task::batch([self.reload(parts), self.list(parts)]);
            }
        }
        Task::none()
    }

    fn on_opened(&mut self, opened: Opened, parts: &mut Neighbours<'_>) -> Task<app::Message> {
        let session = Session::new(&opened, self.selected());
        parts.navigation.close_all();
        parts.toasts.withdraw(Topic::Theme);
        if let Some(original) = self.session.take() {
            let undo = Message::Delete {
                name: session.name.clone(),
                then_edit: Some(original.name.clone()),
            };
            let toast = Toast::brief(Icon::COPY, tr!("duplicated"));
            parts.toasts.show(Topic::Outcome, toast.offering(Command::Undo.name(), undo.into()));
            parts.saver.change(self.appearance.choices.select(&session.name));
            original.leave(parts.saver);
        }
        let studio = Studio::new(opened.path, opened.reading, opened.is_new, self.active());
        parts.navigation.open(Layer::Page, Box::new(studio));
        self.session.insert(session).refresh(parts.saver)
    }

    fn on_synced(
        &mut self,
        id: &SessionId,
        outcome: Result<(FileText, bool), Problem>,
        parts: &mut Neighbours<'_>,
    ) -> Task<app::Message> {
        let session = self.session.as_mut().filter(|it| it.id() == *id);
        let (session, (text, is_changed)) = match (session, outcome) {
            (Some(session), Ok(state)) => (session, state),
            (None, Ok(_)) => return Task::none(),
            (session, Err(problem)) => {
                tell_of_failure(&problem, parts);
                session.into_iter().for_each(|session| session.failure = Some(problem.clone()));
                return Task::none();
            }
        };
        if session.failure.take().is_some() {
            parts.toasts.withdraw(Topic::Theme);
        }
        // From the first change on, so that the theme is there after a kill.
        if is_changed && self.appearance.selected() != session.name {
            parts.saver.change(self.appearance.choices.select(&session.name));
        }
        let reading = session.read(text.clone(), self.paths.themes(), self.loader.images());
        let news = Task::done(for_studio(StudioMessage::Saved(text)));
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
        let Some(session) = self.session.take() else { return Task::none() };
        if let Some(loaded) = session.loaded.clone().filter(|_| self.selected() == session.name) {
            self.appearance.apply(session.name.clone(), loaded);
        }
        session.close(self.appearance.choices.clone(), saver)
    }

    /// Closes the studio, if it has a theme that has been deleted. Returns the choice before it.
    pub(super) fn abandon_session(
        &mut self,
        name: &str,
        parts: &mut Neighbours<'_>,
    ) -> Option<String> {
        let session = self.session.take_if(|session| session.name == name)?;
        parts.navigation.close::<Studio>();
        Some(session.abandon())
    }
}

fn tell_of_failure(problem: &Problem, parts: &mut Neighbours<'_>) {
    let toast = Toast::warning(tr!("theme-not-saved", reason = problem.phrase()));
    let toast = match parts.navigation.find::<Studio>() {
        Some(_) => toast.offering(tr!("save-copy"), Event::Duplicate.into()),
        None => toast,
    };
    parts.toasts.show(Topic::Theme, toast);
}
