//! Runs the engine off the UI thread.

use std::time::{Duration, Instant};

use coach::Hint;
use game_core::{Direction, Game};
use iced::{Subscription, Task};

use super::background::{self, ResultSender};
use super::banners::Topic;
use super::screens::Effect;
use super::{Model, screens};
use crate::keys::Command;
use crate::language::tr;
use crate::screen::play::PositionId;
use crate::screen::replay::{self, ReviewId};
use crate::ui::banner::Banner;

/// Each batch of verdicts repaints the window.
const REVIEW_BATCH: Duration = Duration::from_millis(80);

#[derive(Debug, Clone)]
pub enum Message {
    Hinted(PositionId, Hint),
    Tick,
    Played(PositionId, Vec<Direction>),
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
            Message::Hinted(position, hint) => self.play.take_hint(position, hint),
            Message::Played(position, moves) => self.play.take_turn(position, &moves, (self.now)()),
        };
        action.map_or_else(Task::none, |action| self.perform(action))
    }

    /// Warns first. Enter, or the same key again, then starts it.
    pub(super) fn confirm_autoplay(&mut self) -> Effect {
        if self.banners.has(Topic::Autoplay) {
            return self.start_autoplay();
        }
        let warning = Banner::warning(tr!("autoplay-warning"));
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
        let (position, board, rules) =
            (self.play.position(), self.play.game().board(), self.play.game().rules());
        self.spawn_engine_task(move |sender| {
            let hint = Hint::new(&board, rules, &|| sender.is_wanted());
            sender.send(Message::Hinted(position, hint).into());
        })
    }

    fn ask_for_turn(&mut self) -> Effect {
        let (position, Some(turn)) = (self.play.position(), self.play.next_turn()) else {
            return Task::none();
        };
        self.spawn_engine_task(move |sender| {
            sender.send(Message::Played(position, turn.play(&|| sender.is_wanted())).into());
        })
    }

    pub(super) fn review(&mut self, id: ReviewId, game: Game) -> Effect {
        self.spawn_engine_task(move |sender| {
            let mut graded_moves = coach::graded_moves(game).peekable();
            while graded_moves.peek().is_some() && sender.is_wanted() {
                let (started, mut batch) = (Instant::now(), Vec::new());
                while started.elapsed() < REVIEW_BATCH
                    && let Some(graded_move) = graded_moves.next()
                {
                    batch.push(graded_move);
                }
                sender.send(screens::Message::Replay(replay::Message::Graded(id, batch)).into());
            }
        })
    }

    /// Sets the engine to work, and cancels whatever it was doing.
    fn spawn_engine_task(
        &mut self,
        work: impl FnOnce(&ResultSender<super::Message>) + Send + 'static,
    ) -> Effect {
        let (effect, handle) = background::stream(work).abortable();
        self.engine = Some(handle.abort_on_drop());
        effect
    }
}
