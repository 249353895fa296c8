//! The play screen: the game in progress and how it changes.

mod autoplay;
mod clock;
mod coaching;
mod footer;
mod layout;
mod overlay;
mod view;

use std::time::Instant;

use crate::coach::Hint;
use crate::format::record::{GameId, Next, Record};
use crate::game::{Game, Status};
use crate::keys::Command;
use crate::storage::{Bests, SavedGame};
use crate::ui::board::{Change, Motion};
use crate::ui::gain::Gain;
use autoplay::Autoplay;
use clock::Clock;

pub use autoplay::MOST_MOVES;
pub use coaching::Place;

#[derive(Debug)]
pub struct Play {
    saved: SavedGame,
    bests: Bests,
    clock: Clock,
    motion: Option<Motion>,
    gain: Option<Gain>,
    /// Always for the board as it stands.
    hint: Option<Hint>,
    autoplay: Autoplay,
}

/// Buttons do what their keys do.
pub type Message = Command;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// The command was taken, and needs no effect.
    Nothing,
    Save,
    Hint,
    /// Autoplay has reached its limit on moves.
    TooLong,
    NewGame,
    /// Go back to the game that this one replaced.
    Return(GameId),
    /// Go forward to the game that was undone.
    Advance(GameId),
}

impl Play {
    pub fn new(saved: SavedGame, mut bests: Bests) -> Self {
        bests.note(&saved.record);
        Self {
            saved,
            bests,
            clock: Clock::default(),
            motion: None,
            gain: None,
            hint: None,
            autoplay: Autoplay::default(),
        }
    }

    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    pub fn game(&self) -> &Game {
        &self.saved.record.game
    }

    /// Whether the player has yet to make a first move in a first game.
    pub fn is_first_launch(&self) -> bool {
        self.saved.record.previous.is_none() && self.game().line().next().is_none()
    }

    pub fn bests(&self) -> &Bests {
        &self.bests
    }

    pub fn stop_clock(&mut self) {
        self.clock.stop();
    }

    /// For when another screen opens.
    pub fn pause(&mut self) {
        self.clock.stop();
        self.stop_autoplay();
    }

    pub fn merge_bests(&mut self, bests: &Bests) {
        self.bests.merge(bests);
    }

    pub fn update(&mut self, message: Message, now: Instant) -> Option<Action> {
        let action = self.apply(message, now);
        // The player takes over, even with a move that is not possible.
        if action.is_some() || matches!(message, Command::Move(_)) {
            self.stop_autoplay();
        }
        let action = action.or_else(|| self.coach(message));
        if action == Some(Action::Save) {
            self.clock.count(&mut self.saved.record, now);
        }
        action
    }

    fn apply(&mut self, message: Message, now: Instant) -> Option<Action> {
        let record = &mut self.saved.record;
        let game = &mut record.game;
        let may_keep_going = game.status() == Status::Won && !game.rules().target_ends_game;
        match message {
            Command::Move(direction) => game.play(direction).then(|| {
                self.saved.record.next = None;
                self.show_move(now)
            }),
            Command::Undo => match game.last_step() {
                Some(step) => {
                    game.undo();
                    self.show(Change::Undone(step), now);
                    Some(Action::Save)
                }
                None => record.previous.map(Action::Return),
            },
            Command::Redo => match self.next_game() {
                Some(id) => Some(Action::Advance(id)),
                None => self.saved.record.game.redo().then(|| self.show_move(now)),
            },
            Command::Confirm | Command::Back if may_keep_going => {
                game.keep_going();
                Some(Action::Save)
            }
            Command::Confirm if game.status() != Status::Playing => Some(Action::NewGame),
            Command::NewGame => Some(Action::NewGame),
            _ => None,
        }
    }

    /// Whether a command would leave this game for another, which a held key must not do.
    pub fn would_leave(&self, command: Command) -> bool {
        match command {
            Command::Undo => self.game().moves() == 0,
            Command::Redo => self.next_game().is_some(),
            _ => false,
        }
    }

    /// Starts another game, from which one undo leads back to this one.
    pub fn start(&mut self, record: Record, now: Instant) {
        self.open(SavedGame::new(record, Some(self.saved.id)), now);
    }

    /// Goes back to an earlier game, from which one redo leads to this one.
    pub fn return_to(&mut self, mut earlier: SavedGame, now: Instant) {
        earlier.record.next =
            Some(Next { game: self.saved.id, after: earlier.record.game.moves() });
        self.open(earlier, now);
    }

    /// Opens a game from elsewhere, at whose start one undo leads back to this one.
    pub fn take_over(&mut self, mut other: SavedGame, now: Instant) {
        if other.id != self.saved.id {
            other.record.previous = Some(self.saved.id);
            self.open(other, now);
        }
    }

    pub fn open(&mut self, saved: SavedGame, now: Instant) {
        self.bests.note(&saved.record);
        self.saved = saved;
        self.pause();
        self.show(Change::Dealt, now);
    }

    fn next_game(&self) -> Option<GameId> {
        let next = self.saved.record.next?;
        (next.after == self.game().moves()).then_some(next.game)
    }

    fn can_undo(&self) -> bool {
        self.game().moves() > 0 || self.saved.record.previous.is_some()
    }

    fn can_redo(&self) -> bool {
        self.game().can_redo() || self.next_game().is_some()
    }

    fn show_move(&mut self, now: Instant) -> Action {
        self.bests.note(&self.saved.record);
        if let Some(step) = self.game().last_step() {
            let gain = (step.points > 0).then_some(Gain { points: step.points, started: now });
            let rising = gain.or(self.gain);
            self.show(Change::Played(step), now);
            self.gain = rising;
        }
        Action::Save
    }

    fn show(&mut self, change: Change, now: Instant) {
        self.motion = Some(Motion { started: now, change });
        (self.gain, self.hint) = (None, None);
    }
}
