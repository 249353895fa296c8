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
use crate::storage::{Saver, UnsavedTheme};
use crate::theme::{Catalog, Font, Problem};
use crate::ui::{Icon, Toast};
use session::{Opened, SessionId, Synced};

#[derive(Debug, Clone)]
pub enum Event {
    Opened(Result<Box<Opened>, Problem>),
    /// Opens a copy of the theme of this name.
    Duplicate(String),
    /// The file has been written or looked at. `None` if it has gone.
    Synced(SessionId, Option<Synced>),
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
        let language = parts.language;
        on_saver(parts.saver, move |archive| {
            Event::Opened(opening.run(archive, language).map(Box::new)).into()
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
            StudioAction::Save(edit) => session.save(edit, parts.saver),
            StudioAction::Choose(slot) => parts
                .ask(material::question(slot, move |file| Event::Chosen(id, slot, file).into())),
            StudioAction::Take(slot, file) => Task::done(Event::Chosen(id, slot, file).into()),
            StudioAction::Share(title) => self.share(&session.name, &title, parts),
            StudioAction::Duplicate => {
                self.open_studio(Opening::Duplicate(session.name.clone()), parts)
            }
            StudioAction::Delete => self.delete(session.name.clone(), None, parts),
            StudioAction::ListFonts => background::run(|| {
                for_studio(StudioMessage::Families(Font::installed_families().into()))
            }),
            StudioAction::Refuse(reason) => {
                parts.toasts.show(Topic::Outcome, Toast::brief(Icon::INFO, reason));
                Task::none()
            }
            StudioAction::Copy(color) => {
                let news = tr!("color-copied", color = color.as_str());
                parts.toasts.show(Topic::Outcome, Toast::brief(Icon::COPY, news));
                iced::clipboard::write(color)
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
            Event::Duplicate(name) => return self.open_studio(Opening::Duplicate(name), parts),
            Event::Synced(id, synced) => return self.on_synced(&id, synced, parts),
            Event::Read(reading) => {
                if let (Some(session), Ok((loaded, _))) = (&mut self.session, &reading.outcome) {
                    session.loaded = Some(loaded.clone());
                }
                return Task::done(for_studio(StudioMessage::Read(reading)));
            }
            Event::Chosen(id, slot, file) => {
                return material::prepare(slot, file).map(move |material| match material {
                    Ok(material) => Event::Prepared(id.clone(), Box::new(material)).into(),
                    Err(problem) => app::transfer::refusal(problem.phrase()),
                });
            }
            Event::Prepared(id, material) => match self.session.as_ref().filter(|it| it.id() == id)
            {
                Some(session) => {
                    parts.toasts.withdraw(Topic::Outcome);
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
            original.leave(parts.saver);
        }
        if opened.is_duplicate {
            parts.saver.change(self.appearance.choices.select(&session.name));
        }
        if let Some(remark) = opened.remark {
            parts.toasts.show(Topic::Outcome, Toast::warning(remark));
        }
        let studio = Studio::new(opened.path, opened.reading, self.active());
        parts.navigation.open(Layer::Page, Box::new(studio));
        self.session.insert(session).refresh(parts.saver)
    }

    fn on_synced(
        &mut self,
        id: &SessionId,
        synced: Option<Synced>,
        parts: &mut Neighbours<'_>,
    ) -> Task<app::Message> {
        let Some(session) = self.session.as_mut().filter(|session| session.id() == *id) else {
            return Task::none();
        };
        let Some(Synced { name, path, revision, is_changed }) = synced else {
            parts.navigation.close::<Studio>();
            parts.toasts.show(Topic::Outcome, Toast::info(tr!("theme-gone")));
            return Task::none();
        };
        if name != session.name {
            let changes = self.appearance.choices.rename(&session.name, &name);
            changes.into_iter().for_each(|change| parts.saver.change(change));
            (session.name, session.path) = (name, path.clone());
        }
        // From the first change on, so that the theme is there after a kill.
        if is_changed && self.appearance.selected() != session.name {
            parts.saver.change(self.appearance.choices.select(&session.name));
        }
        let reading =
            session.read(revision.text.clone(), self.paths.themes(), self.loader.images());
        let news = Task::done(for_studio(StudioMessage::Saved(path, revision)));
        Task::batch([news, parts.navigation.run_for::<Studio>(reading)])
    }

    /// Until their files take them, the edits are shown from here.
    pub fn note_unsaved(
        &mut self,
        themes: Vec<UnsavedTheme>,
        parts: &mut Neighbours<'_>,
    ) -> Task<app::Message> {
        let cause = |theme: &UnsavedTheme| theme.reason.clone();
        let is_news = themes.last().map(cause) != self.unsaved.last().map(cause);
        self.unsaved = themes;
        match self.unsaved.last() {
            Some(theme) if is_news => tell_of_failure(theme, parts),
            Some(_) => {}
            None => parts.toasts.withdraw(Topic::UnsavedTheme),
        }
        match self.session {
            Some(_) => Task::none(),
            None => Task::batch([self.reload(parts), self.list(parts)]),
        }
    }

    /// Asks where to save a theme's zip, unless that would lack some edits.
    pub(super) fn share(
        &self,
        name: &str,
        title: &str,
        parts: &mut Neighbours<'_>,
    ) -> Task<app::Message> {
        let is_shared =
            |theme: &&UnsavedTheme| Catalog::name_of(&theme.file).as_deref() == Some(name);
        match self.unsaved.iter().find(is_shared) {
            Some(theme) => {
                tell_of_failure(theme, parts);
                Task::none()
            }
            None => parts.ask(sharing::question(name, title)),
        }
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

fn tell_of_failure(theme: &UnsavedTheme, parts: &mut Neighbours<'_>) {
    let copy = Event::Duplicate(Catalog::name_of(&theme.file).unwrap_or_default());
    let toast = Toast::warning(tr!("theme-not-saved", reason = theme.reason.clone()));
    parts.toasts.show(Topic::UnsavedTheme, toast.offering(tr!("save-copy"), copy.into()));
}
