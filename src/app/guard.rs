//! Has the coach look at a move before it is played. Input that comes meanwhile waits its turn.

use std::collections::VecDeque;

use coach::Hint;
use game_core::{Direction, Status};
use iced::Task;

use super::{Message, Model, background};
use crate::keys::Command;

#[derive(Debug, Default)]
pub struct Guard {
    is_waiting: bool,
    held: VecDeque<Message>,
}

impl Guard {
    /// Keeps a message for later while a move is being looked at, and otherwise gives it back.
    pub fn hold(&mut self, message: Message) -> Option<Message> {
        if self.is_waiting && !matches!(message, Message::Judged(..) | Message::Reader(_)) {
            self.held.push_back(message);
            return None;
        }
        Some(message)
    }
}

impl Model {
    /// A race would end at the first guarded move.
    pub(super) fn is_guarding(&self) -> bool {
        self.settings.guard && !self.is_racing() && self.current.game().status() == Status::Playing
    }

    pub(super) fn guard_move(&mut self, direction: Direction) -> Task<Message> {
        if let Some(warning) = self.current.warning() {
            return self.play_if_passed(direction, warning.hint);
        }
        // The board must stand still until the answer.
        self.current.stop_autoplay();
        self.guard.is_waiting = true;
        let (board, rules, tables) =
            (self.current.game().board(), self.current.game().rules(), self.solver.tables());
        background::run(move || {
            let hint =
                Hint::new(&board, rules, &|board, rules| tables.exact(board, rules), &|| true);
            Message::Judged(direction, Box::new(hint))
        })
    }

    pub(super) fn on_judged(&mut self, direction: Direction, hint: Hint) -> Task<Message> {
        self.guard.is_waiting = false;
        let mut tasks = vec![self.play_if_passed(direction, hint), self.follow_events()];
        while let Some(held) = self.guard.held.pop_front_if(|_| !self.guard.is_waiting) {
            tasks.push(self.update(held));
        }
        Task::batch(tasks)
    }

    fn play_if_passed(&mut self, direction: Direction, hint: Hint) -> Task<Message> {
        if self.current.passes_guard(direction, hint, (self.now)()) {
            return self.play(Command::Move(direction)).unwrap_or_else(Task::none);
        }
        self.storage.save(self.current.record());
        self.navigation.repaint();
        Task::none()
    }
}
