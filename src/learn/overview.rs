//! Learn's first page, which leads to the last game's moments, the lessons, practice, progress and
//! the guard.

mod view;

use game_core::Mode;
use i18n::Phrase;

use super::{Learner, learner};
use crate::app::screen::{Context, News, Response, Screen, takes_commands};
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::ui::{Element, FocusKeys, ViewContext};

pub struct Overview {
    /// The mode whose games are studied.
    mode: Mode,
    learner: Learner,
    /// Whether Enter was pressed before the finished lessons were known.
    is_enter_pending: bool,
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Event(Event),
    Learner(learner::Message),
    Reload,
    Scrolled,
}

takes_commands!(Message);

impl Overview {
    pub fn new(mode: Mode) -> Self {
        Self { mode, learner: Learner::default(), is_enter_pending: false }
    }
}

impl Screen for Overview {
    type Message = Message;

    fn title(&self) -> Phrase {
        Place::Learn.name()
    }

    fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        match message {
            Message::Command(Command::Back) => Event::Close.into(),
            Message::Command(Command::Confirm) if self.learner.learning.is_none() => {
                self.is_enter_pending = true;
                Response::none()
            }
            Message::Command(Command::Confirm) => {
                Event::open(self.learner.next_lesson(0).map_or(Place::Practice, Place::Lesson))
                    .into()
            }
            Message::Event(event) => {
                // The Progress page runs its own study of the games.
                if matches!(event, Event::Open(Place::Progress, _)) {
                    self.learner.study.cancel();
                }
                event.into()
            }
            Message::Learner(message) => {
                let study = self.learner.update(message, context).map(Message::Learner);
                match std::mem::take(&mut self.is_enter_pending) {
                    true => self.update(Command::Confirm.into(), context).and(study),
                    false => study.into(),
                }
            }
            Message::Reload => self.on_open(context),
            Message::Command(_) | Message::Scrolled => Response::none(),
        }
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Message> {
        view::page(&self.learner, context.today, ui)
    }

    fn on_open(&mut self, context: Context<'_>) -> Response<Message> {
        Learner::load(Some(self.mode), context).map(Message::Learner).into()
    }

    fn message_for(&self, news: &News) -> Option<Message> {
        matches!(news, News::Uncovered).then_some(Message::Reload)
    }

    fn focus_keys(&self) -> FocusKeys {
        FocusKeys::TabAndArrows
    }
}
