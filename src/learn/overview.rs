//! Learn's first page: what to do next, the lessons, practice, and how the player is getting on.

mod view;

use i18n::Phrase;

use super::{Learner, learner};
use crate::app::screen::{Context, News, Response, Screen, takes_commands};
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::ui::{Element, FocusKeys, ViewContext};

#[derive(Default)]
pub struct Overview {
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
                Event::open(self.learner.next_place(context.today)).into()
            }
            Message::Event(event) => event.into(),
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
        view::page(&self.learner, context, ui)
    }

    fn on_open(&mut self, context: Context<'_>) -> Response<Message> {
        Learner::load(learner::Study::RecentGames, context).map(Message::Learner).into()
    }

    fn message_for(&self, news: &News) -> Option<Message> {
        matches!(news, News::Uncovered).then_some(Message::Reload)
    }

    fn focus_keys(&self) -> FocusKeys {
        FocusKeys::TabAndArrows
    }
}
