//! How the player has done, one mode at a time.

mod chart;
mod figures;
mod view;

use std::collections::BTreeSet;

use game_core::{Direction, Mode};

use crate::keys::Command;
use crate::storage::{Bests, GameBatch, GameEntry};
use figures::Figures;

#[derive(Debug)]
pub struct Statistics {
    entries: Vec<GameEntry>,
    /// The modes among the entries, which the view asks for at every change.
    played: BTreeSet<Mode>,
    bests: Bests,
    mode: Mode,
    /// None until every game has been read.
    figures: Option<Figures>,
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Listed(GameBatch),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Close,
}

impl Statistics {
    pub fn new(mode: Mode, bests: Bests) -> Self {
        Self { entries: Vec::new(), played: BTreeSet::new(), bests, mode, figures: None }
    }

    pub fn update(&mut self, message: Message) -> Option<Action> {
        match message {
            Message::Listed(batch) => {
                self.played.extend(batch.entries.iter().map(|entry| entry.summary.mode));
                self.entries.extend(batch.entries);
                if batch.is_last {
                    self.count();
                }
            }
            Message::Command(Command::Move(Direction::Left)) => self.turn(false),
            Message::Command(Command::Move(Direction::Right) | Command::Modes) => self.turn(true),
            Message::Command(Command::Back | Command::Statistics) => return Some(Action::Close),
            Message::Command(_) => {}
        }
        None
    }

    fn count(&mut self) {
        self.figures = Some(Figures::of(self.mode, &self.entries, self.bests.in_mode(self.mode)));
    }

    fn other_modes(&self) -> BTreeSet<Mode> {
        self.played.iter().copied().filter(|&mode| mode != self.mode).collect()
    }

    fn turn(&mut self, is_forward: bool) {
        let others = self.other_modes();
        let next = match is_forward {
            true => others.range(self.mode..).next().or(others.first()),
            false => others.range(..self.mode).next_back().or(others.last()),
        };
        self.mode = next.copied().unwrap_or(self.mode);
        if self.figures.is_some() {
            self.count();
        }
    }
}
