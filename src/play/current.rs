//! The current game: its moves, undo, clock and help. Independent of the window and the disk.

mod autoplay;
mod clock;
mod coaching;
mod guard;
mod milestones;
mod power_ups;
mod timing;
pub(super) mod tutorial;

use std::time::Instant;

use autoplay::Autoplay;
pub use autoplay::MOST_MOVES;
pub use clock::moment;
use clock::{PlayClock, Timing};
use coach::Hint;
pub use coaching::PositionId;
use game_core::{Aid, Direction, Game, Status, Step, Tile};
pub use guard::Warning;
use jiff::civil::Date;
use library::Bests;
use library::record::{Origin, Record};
use library::top_ten::TopTens;
use milestones::Milestones;
pub use power_ups::Choosing;
pub use tutorial::TutorialStep;

use super::Pace;
use crate::keys::Command;
use crate::ui::rules;

#[derive(Debug)]
pub struct CurrentGame {
    record: Record,
    /// Whether there is a game before this one. Only storage knows that game's id.
    has_previous: bool,
    /// Tells this game from the window's earlier ones.
    games_opened: u64,
    bests: Bests,
    /// Decided when the game is opened.
    is_first_on_shape: bool,
    is_teaching: bool,
    /// Whether the player has hardly played a game like this one. Decided when it is opened.
    is_new_kind: bool,
    milestones: Milestones,
    clock: PlayClock,
    /// From the stored games, and from the games that have ended in this window.
    top_tens: TopTens,
    seconds_left: Option<u64>,
    events: Vec<GameEvent>,
    /// Cleared whenever the board changes.
    hint: Option<Hint>,
    warning: Option<Warning>,
    choosing: Option<Choosing>,
    autoplay: Autoplay,
}

/// What happened on the board, for the animation and the sound.
#[derive(Debug, Clone)]
pub enum GameEvent {
    Dealt,
    Played(Step),
    Undone(Step),
    /// Moves that came too fast to show one by one.
    Jumped,
    /// A move that was not played.
    Blocked(Direction),
    /// One of the last seconds has begun.
    Countdown,
    TimeUp,
    /// These follow the `Played` that caused them.
    TopTile(Tile),
    Earned(Aid),
    PassedBest,
    Won,
    Lost,
}

/// What the app must do after a command.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Effect {
    /// The command was taken, and needs no effect.
    Nothing,
    Save,
    Hint,
    /// Autoplay has reached its limit on moves.
    TooLong,
    NewGame,
    /// This game cannot take the command, so a copy continues from its position and takes it.
    Continue(Box<Record>, Command),
    /// Go back to the game that this one replaced.
    PreviousGame,
    /// Go forward to the game that was undone.
    NextGame,
}

impl CurrentGame {
    pub fn new(record: Record, mut bests: Bests) -> Self {
        bests.note(&record);
        Self {
            has_previous: record.previous.is_some(),
            is_first_on_shape: is_first_on_shape(&record.game, &bests),
            is_teaching: tutorial::is_for(&record, &bests),
            is_new_kind: is_new_kind(&record.game, &bests),
            milestones: Milestones::new(&record, &bests),
            games_opened: 0,
            record,
            bests,
            clock: PlayClock::default(),
            top_tens: TopTens::default(),
            seconds_left: None,
            events: Vec::new(),
            hint: None,
            warning: None,
            choosing: None,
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

    /// Whether the arrows are not enough for this board, and the player has not played it before.
    pub fn needs_key_guide(&self) -> bool {
        self.is_first_on_shape && self.game().shape().directions() != Direction::ARROWS
    }

    /// Which of its lessons a game that is new to the player shows, if it has lessons.
    pub fn lesson(&self) -> Option<usize> {
        let moves = self.game().moves();
        (self.is_new_kind && moves < tutorial::MOVES && self.has_strip()).then_some(moves)
    }

    /// Whether a game that is new to the player is still in its first moves.
    pub fn is_learning(&self) -> bool {
        const FIRST_MOVES: usize = 20;
        self.is_new_kind && self.game().moves() < FIRST_MOVES
    }

    /// Whether the page keeps something in view above the board.
    pub fn has_strip(&self) -> bool {
        self.game().timed().is_some() || rules::card(self.game().rules()).is_some()
    }

    pub fn previews_drags(&self) -> bool {
        rules::card(self.game().rules()).is_some_and(|card| card.previews_drags)
    }

    /// Whether this is a stored daily game whose result the calendar shows.
    fn is_first_try(&self) -> bool {
        self.record.daily.is_some() && self.record.origin == Origin::Dealt
    }

    /// A daily game that was dealt on its day but is begun on another day counts as practice.
    pub fn note_date(&mut self, today: Date) {
        let is_untouched = self.game().line().next().is_none();
        if is_untouched && self.record.daily.is_some_and(|day| day != today) {
            self.record.origin = Origin::Seeded;
        }
    }

    pub fn tutorial_step(&self) -> Option<TutorialStep> {
        self.is_teaching.then(|| TutorialStep::of(self.game()))
    }

    /// Whether this game has passed an earlier best score, and still holds the best.
    pub fn holds_new_best(&self) -> bool {
        let best = self.bests.in_mode(self.game().mode()).overall;
        self.milestones.has_passed_best && self.record.counted_score() == best
    }

    pub fn bests(&self) -> &Bests {
        &self.bests
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<GameEvent> {
        std::mem::take(&mut self.events)
    }

    pub fn stop_clock(&mut self) {
        self.clock.stop();
    }

    /// Called when a screen opens or the game changes.
    pub fn pause(&mut self) {
        self.clock.stop();
        self.stop_autoplay();
        self.choosing = None;
    }

    pub fn merge_bests(&mut self, bests: &Bests) {
        self.bests.merge(bests);
    }

    pub fn update(&mut self, command: Command, now: Instant) -> Option<Effect> {
        let timing = if self.record.is_run() { Timing::Run } else { Timing::PlayTime };
        let moves = self.game().moves();
        let is_new_move = match command {
            Command::Move(way) => self.game().next_move() != Some(way),
            _ => self.choosing.is_some(),
        };
        let effect = self.apply_power_up_command(command).or_else(|| self.apply(command));
        if let (Command::Move(direction), None) = (command, &effect) {
            self.events.push(GameEvent::Blocked(direction));
        }
        // The player takes over, even with a move that is not possible.
        if effect.is_some() || matches!(command, Command::Move(_)) {
            self.stop_autoplay();
        }
        let effect = effect.or_else(|| self.apply_coach_command(command));
        if effect == Some(Effect::Save) {
            let new_move = (is_new_move && self.game().moves() > moves).then_some(timing);
            self.clock.count(&mut self.record, now, new_move);
            new_move.inspect(|_| self.note_result());
        }
        effect
    }

    fn apply(&mut self, command: Command) -> Option<Effect> {
        if let (Command::Move(_), Some(rest)) = (command, self.record.continuation()) {
            return Some(Effect::Continue(Box::new(rest), command));
        }
        // A first try that is over keeps its result.
        if command == Command::Undo && self.is_first_try() && self.record.is_finished() {
            let copy = Record { previous: None, next: None, ..self.record.clone() };
            return Some(Effect::Continue(Box::new(copy.into_practice()), command));
        }
        let (redo_switches_game, undo_switches_game) =
            (self.redo_switches_game(), self.undo_switches_game());
        let game = &mut self.record.game;
        let may_keep_going = game.status() == Status::Won && !game.is_finished();
        match command {
            Command::Move(direction) => game.play(direction).then(|| {
                self.record.next = None;
                self.note_move()
            }),
            Command::Undo if undo_switches_game => Some(Effect::PreviousGame),
            Command::Undo => {
                let step = game.last_step().filter(|_| game.undo())?;
                if !game.can_redo() {
                    self.record.clock.take_back(game.moves(), game.biggest_tile());
                }
                self.emit(GameEvent::Undone(step));
                Some(Effect::Save)
            }
            Command::Redo if redo_switches_game => Some(Effect::NextGame),
            Command::Redo => game.redo().then(|| self.note_move()),
            Command::Confirm | Command::Back if may_keep_going => {
                game.keep_going();
                Some(Effect::Save)
            }
            Command::NewGame => Some(Effect::NewGame),
            _ => None,
        }
    }

    /// Whether to ignore key repeats: a held key must not switch games or override the guard,
    /// or spend a second power-up.
    pub fn needs_fresh_press(&self, command: Command) -> bool {
        match command {
            Command::Move(_) => self.warning.is_some(),
            Command::Undo => self.game().moves() == 0 || self.game().rules().has_power_ups,
            Command::Redo => self.redo_switches_game(),
            _ => false,
        }
    }

    /// Starts another game, from which one undo leads back to this one.
    pub fn start(&mut self, record: Record) {
        self.open(record);
        self.has_previous = true;
    }

    pub fn open(&mut self, record: Record) {
        self.bests.note(&record);
        self.has_previous = record.previous.is_some();
        self.is_first_on_shape = is_first_on_shape(&record.game, &self.bests);
        self.milestones = Milestones::new(&record, &self.bests);
        self.is_teaching = false;
        (self.is_new_kind, self.seconds_left) = (is_new_kind(&record.game, &self.bests), None);
        self.note_game_left();
        self.record = record;
        self.clock.reset();
        self.games_opened += 1;
        self.pause();
        self.emit(GameEvent::Dealt);
    }

    /// Redo goes through this game's own undone moves first.
    fn redo_switches_game(&self) -> bool {
        self.record.next.is_some() && !self.game().can_redo()
    }

    /// An undo that was meant as a power-up must not leave the game.
    fn undo_switches_game(&self) -> bool {
        self.has_previous && self.game().moves() == 0 && self.game().undos_spent_at(0) == 0
    }

    pub fn can_undo(&self) -> bool {
        self.game().can_undo() || self.undo_switches_game()
    }

    pub fn can_redo(&self) -> bool {
        self.game().can_redo() || self.redo_switches_game()
    }

    fn note_move(&mut self) -> Effect {
        self.bests.note(&self.record);
        if let Some(step) = self.game().last_step() {
            self.emit(GameEvent::Played(step));
        }
        self.events.extend(self.milestones.after_move(&self.record));
        self.is_teaching &= self.game().moves() < tutorial::MOVES;
        Effect::Save
    }

    fn emit(&mut self, event: GameEvent) {
        self.events.push(event);
        (self.hint, self.warning, self.choosing) = (None, None, None);
    }
}

/// A guess from the best scores: no game like this one has gone past its first few dozen moves.
fn is_new_kind(game: &Game, bests: &Bests) -> bool {
    const FIRST_POINTS: u64 = 100;
    bests.highest_in_game_like(game.mode()) <= game.score().max(FIRST_POINTS)
}

/// A guess from the best scores: no other game on this shape has got far, or scored more.
fn is_first_on_shape(game: &Game, bests: &Bests) -> bool {
    /// Past this, the top score may only mean that this is the player's best game, and the player
    /// knows the keys by then.
    const LEARNING_MOVES: usize = 300;
    /// About fifty moves.
    const SHORT_TRY: u64 = 300;
    bests.highest_on(game.shape()) <= game.score().max(SHORT_TRY) && game.moves() < LEARNING_MOVES
}
