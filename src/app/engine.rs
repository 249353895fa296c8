//! Runs the coach off the UI thread.

use std::time::{Duration, Instant};

use coach::Hint;
use game_core::{Direction, Game};
use iced::{Subscription, Task, task};

use super::background::{self, ResultSender};
use crate::play::{CurrentGame, Effect, PositionId};
use crate::screen;
use crate::screen::replay::{ReplayMessage, ReviewId};
use crate::storage::Tables;

/// Each batch of grades repaints the window.
const REVIEW_BATCH: Duration = Duration::from_millis(80);

/// Works on one hint or one turn of autoplay at a time.
#[derive(Default)]
pub struct Engine {
    /// The work stops when this is dropped.
    task: Option<task::Handle>,
}

#[derive(Debug, Clone)]
pub enum Message {
    Hinted(PositionId, Box<Hint>),
    Tick,
    Played(PositionId, Vec<Direction>),
}

impl From<Message> for super::Message {
    fn from(message: Message) -> Self {
        Self::Engine(Box::new(message))
    }
}

impl Engine {
    /// Returns more work, or else what the game asks for.
    pub fn update(
        &mut self,
        message: Message,
        current: &mut CurrentGame,
        tables: Tables,
    ) -> (Task<super::Message>, Option<Effect>) {
        match message {
            Message::Hinted(position, hint) => (Task::none(), current.take_hint(position, *hint)),
            Message::Played(position, moves) => (Task::none(), current.take_turn(position, &moves)),
            Message::Tick => {
                let position = current.position();
                let task = current.next_turn().map(|turn| {
                    self.spawn(move |is_wanted| {
                        Message::Played(
                            position,
                            turn.play(&|board, rules| tables.exact(board, rules), is_wanted),
                        )
                    })
                });
                (task.unwrap_or_else(Task::none), None)
            }
        }
    }

    pub fn hint(&mut self, current: &CurrentGame, tables: Tables) -> Task<super::Message> {
        let (position, board, rules) =
            (current.position(), current.game().board(), current.game().rules());
        self.spawn(move |is_wanted| {
            let hint =
                Hint::new(&board, rules, &|board, rules| tables.exact(board, rules), is_wanted);
            Message::Hinted(position, Box::new(hint))
        })
    }

    pub fn cancel(&mut self) {
        self.task = None;
    }

    /// Cancels whatever it was doing. The work is given a way to ask whether it is still wanted.
    fn spawn(
        &mut self,
        work: impl FnOnce(&dyn Fn() -> bool) -> Message + Send + 'static,
    ) -> Task<super::Message> {
        let work =
            move |sender: &ResultSender<_>| _ = sender.send(work(&|| sender.is_wanted()).into());
        let (task, handle) = background::stream(work).abortable();
        self.task = Some(handle.abort_on_drop());
        task
    }
}

pub fn ticks(current: &CurrentGame) -> Subscription<super::Message> {
    let ticks = current.autoplay_pace().map(|pace| iced::time::every(pace.tick()));
    ticks.unwrap_or_else(Subscription::none).map(|_| Message::Tick.into())
}

pub fn review(id: ReviewId, game: Game, tables: Tables) -> Task<super::Message> {
    background::stream(move |sender| {
        let exact = |board: &_, rules| tables.exact(board, rules);
        let mut moves = coach::graded_moves(game, &exact).peekable();
        while moves.peek().is_some() && sender.is_wanted() {
            let (started, mut batch) = (Instant::now(), Vec::new());
            while started.elapsed() < REVIEW_BATCH
                && let Some(graded) = moves.next()
            {
                batch.push(graded);
            }
            sender.send(super::Message::Screen(screen::Message::Replay(ReplayMessage::Graded(
                id, batch,
            ))));
        }
    })
}
