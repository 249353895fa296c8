//! Runs the engine off the UI thread.

use std::time::{Duration, Instant};

use coach::Hint;
use game_core::{Direction, Game};
use iced::{Subscription, Task};

use super::background::{self, Outbox};
use super::banners::Topic;
use super::screens::Effect;
use super::{Model, screens};
use crate::keys::Command;
use crate::language::say;
use crate::screen::play::Place;
use crate::screen::replay::{self, ReviewId};
use crate::ui::banner::Banner;

/// Each batch of verdicts repaints the window.
const REVIEW_BATCH: Duration = Duration::from_millis(80);

#[derive(Debug, Clone)]
pub enum Message {
    Hinted(Place, Hint),
    Tick,
    Played(Place, Vec<Direction>),
}

impl From<Message> for super::Message {
    fn from(message: Message) -> Self {
        Self::Coaching(Box::new(message))
    }
}

impl Model {
    pub(super) fn coaching(&mut self, message: Message) -> Effect {
        let action = match message {
            Message::Tick => return self.ask_for_turn(),
            Message::Hinted(place, hint) => self.play.take_hint(place, hint),
            Message::Played(place, moves) => self.play.take_turn(place, &moves, (self.now)()),
        };
        action.map_or_else(Task::none, |action| self.perform(action))
    }

    /// Warns first. Enter, or the same key again, then starts it.
    pub(super) fn confirm_autoplay(&mut self) -> Effect {
        if self.banners.has(Topic::Autoplay) {
            return self.start_autoplay();
        }
        let warning = Banner::warning(say!("autoplay-warning"));
        let offer = warning.offering(Command::Autoplay.name(), super::Message::StartAutoplay);
        self.banners.show(Topic::Autoplay, offer);
        Task::none()
    }

    pub(super) fn start_autoplay(&mut self) -> Effect {
        self.banners.withdraw(Topic::Autoplay);
        let action = self.play.update(Command::Autoplay, (self.now)());
        action.map_or_else(Task::none, |action| self.perform(action))
    }

    pub(super) fn autoplay_ticks(&self) -> Subscription<super::Message> {
        let ticks = self.play.tick_interval().map_or_else(Subscription::none, iced::time::every);
        ticks.map(|_| Message::Tick.into())
    }

    pub(super) fn ask_for_hint(&mut self) -> Effect {
        let (place, board, rules) =
            (self.play.place(), self.play.game().board(), self.play.game().rules());
        self.think(move |outbox| {
            let hint = Hint::new(&board, rules, &|| outbox.is_wanted());
            outbox.send(Message::Hinted(place, hint).into());
        })
    }

    fn ask_for_turn(&mut self) -> Effect {
        let (place, Some(turn)) = (self.play.place(), self.play.next_turn()) else {
            return Task::none();
        };
        self.think(move |outbox| {
            outbox.send(Message::Played(place, turn.play(&|| outbox.is_wanted())).into());
        })
    }

    pub(super) fn review(&mut self, id: ReviewId, game: Game) -> Effect {
        self.think(move |outbox| {
            let mut verdicts = coach::verdicts(game).peekable();
            while verdicts.peek().is_some() && outbox.is_wanted() {
                let (started, mut batch) = (Instant::now(), Vec::new());
                while started.elapsed() < REVIEW_BATCH
                    && let Some(verdict) = verdicts.next()
                {
                    batch.push(verdict);
                }
                outbox.send(screens::Message::Replay(replay::Message::Graded(id, batch)).into());
            }
        })
    }

    /// Sets the engine to work, and cancels whatever it was doing.
    fn think(&mut self, work: impl FnOnce(&Outbox<super::Message>) + Send + 'static) -> Effect {
        let (effect, handle) = background::stream(work).abortable();
        self.engine = Some(handle.abort_on_drop());
        effect
    }
}
