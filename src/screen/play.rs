//! The play screen: the game in progress and how it changes.

mod autoplay;
mod clock;
mod coaching;
mod footer;
mod layout;
mod overlay;
mod view;

use std::time::Instant;

use coach::Hint;
use game_core::{Direction, Game, Status};

use crate::format::record::Record;
use crate::keys::Command;
use crate::storage::Bests;
use crate::ui::board::{Change, Motion};
use crate::ui::gain::Gain;
use autoplay::Autoplay;
use clock::PlayClock;

pub use autoplay::MOST_MOVES;
pub use coaching::PositionId;

#[derive(Debug)]
pub struct Play {
    record: Record,
    /// Whether there is a game before this one. Its name is for storage to know.
    has_previous: bool,
    /// Tells this game from the window's earlier ones.
    games_opened: u64,
    bests: Bests,
    clock: PlayClock,
    motion: Option<Motion>,
    gain: Option<Gain>,
    /// Always for the board as it stands.
    hint: Option<Hint>,
    autoplay: Autoplay,
}

/// Buttons do what their keys do.
pub type Message = Command;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    /// The command was taken, and needs no effect.
    Nothing,
    Save,
    Hint,
    /// Autoplay has reached its limit on moves.
    TooLong,
    NewGame,
    RetryDaily,
    /// This game's file is full, so the move is made in a new one from the same position.
    Continue(Box<Record>, Direction),
    /// Go back to the game that this one replaced.
    Return,
    /// Go forward to the game that was undone.
    Advance,
}

impl Play {
    pub fn new(record: Record, mut bests: Bests) -> Self {
        bests.note(&record);
        Self {
            has_previous: record.previous.is_some(),
            games_opened: 0,
            record,
            bests,
            clock: PlayClock::default(),
            motion: None,
            gain: None,
            hint: None,
            autoplay: Autoplay::default(),
        }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn game(&self) -> &Game {
        &self.record.game
    }

    /// Whether the player has yet to make a first move in a first game.
    pub fn is_first_launch(&self) -> bool {
        !self.has_previous && self.game().line().next().is_none()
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
            self.clock.count(&mut self.record, now);
        }
        action
    }

    fn apply(&mut self, message: Message, now: Instant) -> Option<Action> {
        if let (Command::Move(direction), Some(rest)) = (message, self.record.continuation()) {
            return Some(Action::Continue(Box::new(rest), direction));
        }
        let (redo_leaves, is_daily) = (self.redo_leaves(), self.record.metadata.daily.is_some());
        let game = &mut self.record.game;
        let may_keep_going = game.status() == Status::Won && !game.rules().target_ends_game;
        match message {
            Command::Move(direction) => game.play(direction).then(|| {
                self.record.next = None;
                self.show_move(now)
            }),
            Command::Undo => match game.last_step() {
                Some(step) => {
                    game.undo();
                    self.show(Change::Undone(step), now);
                    Some(Action::Save)
                }
                None => self.has_previous.then_some(Action::Return),
            },
            Command::Redo if redo_leaves => Some(Action::Advance),
            Command::Redo => game.redo().then(|| self.show_move(now)),
            Command::Confirm | Command::Back if may_keep_going => {
                game.keep_going();
                Some(Action::Save)
            }
            Command::Confirm if game.status() != Status::Playing => {
                Some(if is_daily { Action::RetryDaily } else { Action::NewGame })
            }
            Command::NewGame => Some(Action::NewGame),
            _ => None,
        }
    }

    /// Whether a command would leave this game for another, which a held key must not do.
    pub fn would_leave(&self, command: Command) -> bool {
        match command {
            Command::Undo => self.game().moves() == 0,
            Command::Redo => self.redo_leaves(),
            _ => false,
        }
    }

    /// Starts another game, from which one undo leads back to this one.
    pub fn start(&mut self, record: Record, now: Instant) {
        self.open(record, now);
        self.has_previous = true;
    }

    pub fn open(&mut self, record: Record, now: Instant) {
        self.bests.note(&record);
        self.has_previous = record.previous.is_some();
        self.record = record;
        self.games_opened += 1;
        self.pause();
        self.show(Change::Dealt, now);
    }

    /// Redo goes through this game's own undone moves first.
    fn redo_leaves(&self) -> bool {
        self.record.next.is_some() && !self.game().can_redo()
    }

    fn can_undo(&self) -> bool {
        self.game().moves() > 0 || self.has_previous
    }

    fn can_redo(&self) -> bool {
        self.game().can_redo() || self.redo_leaves()
    }

    fn show_move(&mut self, now: Instant) -> Action {
        self.bests.note(&self.record);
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
