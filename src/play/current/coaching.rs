//! Hints and autoplay. The engine answers later, so every answer names the position that it is for.

use coach::{Hint, Level};
use game_core::{Action, Board, Game, Status};
use library::record::Record;

use super::autoplay::{MOST_MOVES, Turn};
use super::{Choosing, CurrentGame, Effect, GameEvent, Pace};
use crate::keys::Command;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PositionId {
    game: u64,
    moves: usize,
    board: Board,
}

impl CurrentGame {
    pub fn position(&self) -> PositionId {
        PositionId {
            game: self.games_opened,
            moves: self.game().moves(),
            board: self.game().board(),
        }
    }

    /// Whether autoplay would take over a game that counts, and that has the player's moves or is
    /// today's puzzle.
    pub fn would_stop_counting(&self) -> bool {
        let conditions = self.record.conditions();
        let counts = !conditions.had_autoplay && conditions.credit().counts_as_best();
        counts
            && self.game().timed().is_none()
            && (self.game().moves() > 0 || self.is_first_try())
            && !self.record.is_finished()
            && !self.autoplay.is_on
    }

    /// Marks this game as advised if it has the same deal as the game that the coach is shown.
    /// Returns whether the mark is new.
    pub fn note_advice_on(&mut self, shown: &Game) -> bool {
        Record::from(shown.clone()).deal() == self.record.deal() && self.record.note_advice()
    }

    pub(super) fn apply_coach_command(&mut self, command: Command) -> Option<Effect> {
        let (game, autoplay) = (&self.record.game, &mut self.autoplay);
        match command {
            _ if game.timed().is_some() => return None,
            Command::Hint | Command::Back if self.hint.is_some() => self.hint = None,
            Command::Hint if game.status() == Status::Playing && game.board().is_locked() => {
                let rescue = coach::next_action(game, Level::Quick, &|_, _| None)?;
                self.choosing = Choosing::of(rescue);
                self.record.help.hints = self.record.help.hints.saturating_add(1);
                return Some(Effect::Save);
            }
            Command::Hint if game.status() == Status::Playing => {
                self.stop_autoplay();
                return Some(Effect::Hint);
            }
            Command::Autoplay | Command::Back if autoplay.is_on => self.stop_autoplay(),
            Command::Autoplay if game.moves() >= MOST_MOVES => return Some(Effect::TooLong),
            Command::Autoplay if !game.is_finished() => {
                (autoplay.is_on, self.hint, self.choosing) = (true, None, None);
                self.clock.stop();
            }
            Command::Faster if autoplay.is_on => autoplay.pace = autoplay.pace.faster()?,
            Command::Slower if autoplay.is_on => autoplay.pace = autoplay.pace.slower()?,
            _ => return None,
        }
        Some(Effect::Nothing)
    }

    pub fn take_hint(&mut self, position: PositionId, hint: Hint) -> Option<Effect> {
        (position == self.position() && !self.autoplay.is_on && self.choosing.is_none()).then(
            || {
                let is_new = self.hint.replace(hint).is_none();
                self.record.help.hints = self.record.help.hints.saturating_add(is_new.into());
                Effect::Save
            },
        )
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// `None` unless autoplay is on.
    pub fn autoplay_pace(&self) -> Option<Pace> {
        self.autoplay.is_on.then_some(self.autoplay.pace)
    }

    /// `None` if autoplay is off, or the previous turn is still being computed.
    pub fn next_turn(&mut self) -> Option<Turn> {
        let is_due =
            self.autoplay.is_on && !std::mem::replace(&mut self.autoplay.is_thinking, true);
        is_due.then(|| Turn { game: self.game().clone(), pace: self.autoplay.pace })
    }

    pub fn take_turn(&mut self, position: PositionId, moves: &[Action]) -> Option<Effect> {
        self.autoplay.is_thinking = false;
        if position != self.position() || !self.autoplay.is_on {
            return None;
        }
        // Only an undo could save this board, and that is the player's to use.
        if moves.is_empty() {
            self.stop_autoplay();
            return None;
        }
        let record = &mut self.record;
        let from = record.help.autoplay_from.unwrap_or(position.moves).min(position.moves);
        (record.help.autoplay_from, record.next) = (Some(from), None);
        record.clock.truncate(position.moves);
        for &action in moves {
            record.game.append(action);
        }
        record.game.keep_going();
        let is_too_long = record.game.moves() >= MOST_MOVES;
        self.autoplay.is_on = !is_too_long && record.game.status() == Status::Playing;
        self.note_move();
        if !self.autoplay.pace.is_animated() {
            self.emit(GameEvent::Jumped);
        }
        Some(if is_too_long { Effect::TooLong } else { Effect::Save })
    }

    pub fn stop_autoplay(&mut self) {
        (self.autoplay.is_on, self.autoplay.is_thinking) = (false, false);
    }
}
