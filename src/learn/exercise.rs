//! One board to solve by playing. Lessons, practice and a game's moments are series of exercises.

pub(super) mod chain;
mod view;
mod words;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use coach::{Explanation, Outcome, Puzzle};
use game_core::{Board, Direction, Game, Rules, Shape, Tile};
use iced::Task;

use crate::app::Event;
use crate::app::screen::{Context, Response, takes_commands};
use crate::keys::Command;
use crate::platform::background;
use crate::platform::sound::Sound;
use crate::play::GameEvent;
use crate::ui::board::{Celebration, Motion, Nudge, Occasion};

pub use view::Prompt;

const TICK: Duration = Duration::from_millis(800);
/// How many of the coach's moves are played after a right move, in a [`Challenge::BetterMove`].
const FOLLOWING_MOVES: usize = 3;
/// The new tiles are the same at every try.
const SEED: u64 = 1;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Challenge {
    /// Find one good move.
    Move,
    /// Find one good move at the first try. The screen moves on after any answer.
    OneTry,
    /// Find one good move, then see what follows beside the fault. Holds the move that was played
    /// in the game, if any.
    BetterMove(Option<Direction>),
    /// Play good moves until this tile is made.
    Make(Tile),
}

#[derive(Debug)]
pub struct Exercise {
    challenge: Challenge,
    /// At the position that the player is asked about.
    game: Game,
    /// `None` while the coach evaluates the position.
    puzzle: Option<Box<Puzzle>>,
    /// Moves queued until the coach has answered.
    early_moves: VecDeque<Direction>,
    stage: Stage,
    last_miss: Option<Direction>,
    /// Whether the answer to the present position is shown.
    was_shown: bool,
    /// Whether the answer to any position has been shown.
    had_answer: bool,
    /// The fault to compare the right move with, and its explanation.
    fault: Option<(Direction, Option<Explanation>)>,
    motion: Option<Motion>,
    nudge: Option<Nudge>,
    celebration: Option<Celebration>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Stage {
    Asking,
    /// A move, and how many ticks of its outcome have passed.
    Wrong(Direction, usize),
    Right(Direction, usize),
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Tick,
    Prepared(Box<Puzzle>),
}

takes_commands!(Message);

impl Exercise {
    /// The board must have a move.
    pub fn new(board: Board, rules: Rules, challenge: Challenge) -> Self {
        Self {
            challenge,
            game: Game::from_board(rules, board, SEED).expect("a board with a tile"),
            puzzle: None,
            early_moves: VecDeque::new(),
            stage: Stage::Asking,
            last_miss: None,
            was_shown: false,
            had_answer: false,
            fault: None,
            motion: None,
            nudge: None,
            celebration: None,
        }
    }

    /// Has the coach evaluate the position. No move is played until the coach has answered.
    pub fn prepare(&self, context: Context<'_>) -> Task<Message> {
        let more =
            if matches!(self.challenge, Challenge::BetterMove(_)) { FOLLOWING_MOVES } else { 0 };
        let (game, tables) = (self.game.clone(), context.services.tables.without_fault_reports());
        background::run(move || {
            Message::Prepared(Box::new(Puzzle::new(&game, more, &|board, rules| {
                tables.exact(board, rules)
            })))
        })
    }

    pub fn shape(&self) -> Shape {
        self.game.shape()
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.stage, Stage::Right(..))
    }

    /// Whether there was a wrong move, or any answer was asked for.
    pub fn needed_help(&self) -> bool {
        self.last_miss.is_some() || self.had_answer
    }

    pub fn tick_interval(&self) -> Option<Duration> {
        self.is_playing_out().then_some(TICK)
    }

    /// `None` once the player is done with the exercise.
    pub fn update(&mut self, message: Message, context: Context<'_>) -> Option<Response<Message>> {
        let now = context.now;
        match (message, self.stage) {
            (Message::Prepared(mut puzzle), _)
                if self.puzzle.is_none() && puzzle.hint.board() == self.game.board() =>
            {
                if matches!(self.challenge, Challenge::Make(_)) {
                    chain::drawn_moves(&self.game)
                        .for_each(|drawn| puzzle.accept(&self.game, drawn));
                }
                self.puzzle = Some(puzzle);
                let mut response = None;
                while self.puzzle.is_some()
                    && let Some(direction) = self.early_moves.pop_front()
                {
                    response = self.play(direction, context).or(response);
                }
                return Some(response.unwrap_or_default());
            }
            (Message::Tick, _) if self.is_playing_out() => self.advance(now),
            (Message::Command(Command::Move(direction)), Stage::Asking) => {
                return Some(self.play(direction, context).unwrap_or_default());
            }
            (Message::Command(Command::Hint), Stage::Asking | Stage::Wrong(..)) => {
                self.take_back(now);
                (self.was_shown, self.had_answer) = (true, true);
            }
            // A key that was meant for the previous board must not dismiss the explanation unseen.
            (Message::Command(Command::Move(_)), Stage::Wrong(_, 0)) => {}
            (Message::Command(Command::Move(other)), Stage::Wrong(wrong, _)) if other != wrong => {
                self.take_back(now);
                return Some(self.play(other, context).unwrap_or_default());
            }
            (
                Message::Command(Command::Move(_) | Command::Confirm | Command::Undo),
                Stage::Wrong(..),
            ) => self.take_back(now),
            (Message::Command(Command::Confirm), Stage::Right(direction, _)) => {
                if !self.is_playing_out() || self.fault.is_none() {
                    return None;
                }
                (self.stage, self.motion) = (Stage::Right(direction, self.ticks()), None);
            }
            _ => {}
        }
        Some(Response::none())
    }

    fn play(&mut self, direction: Direction, context: Context<'_>) -> Option<Response<Message>> {
        let now = context.now;
        let Some(puzzle) = &self.puzzle else {
            self.early_moves.push_back(direction);
            return None;
        };
        let Some(outcome) = puzzle.outcome(direction) else {
            self.nudge = Some(Nudge { direction, started: now });
            return None;
        };
        let step = outcome.steps.first()?.clone();
        let (after, mut event) = (step.after, GameEvent::Played(step));
        (self.motion, self.nudge) = (Some(Motion { started: now, event: event.clone() }), None);
        let sound = |event| Response::from(Sound::of(&[event]).map(Event::Sound));
        match self.challenge {
            _ if !outcome.is_right => {
                (self.stage, self.last_miss) = (Stage::Wrong(direction, 0), Some(direction));
            }
            Challenge::Make(goal) if after.top_tile() < Some(goal) => {
                self.game.append(direction);
                // Good play can lose too. The board then starts over.
                if after.ends_game(self.game.rules()) {
                    self.game = Game::from_setup(
                        self.game.rules(),
                        self.game.setup()?,
                        self.game.seed() + 1,
                    );
                    self.motion = Some(Motion { started: now, event: GameEvent::Dealt });
                }
                (self.puzzle, self.was_shown) = (None, false);
                return Some(sound(event).and(self.prepare(context)));
            }
            Challenge::Make(goal) => {
                let occasion = if after.has_target() { Occasion::Win } else { Occasion::TopTile };
                self.celebration = Celebration::new(occasion, &after, now);
                (self.stage, event) = (Stage::Right(direction, 0), GameEvent::TopTile(goal));
            }
            Challenge::Move | Challenge::OneTry => self.stage = Stage::Right(direction, 0),
            Challenge::BetterMove(played) => {
                let cost = |direction: &Direction| puzzle.hint.cost(*direction).unwrap_or(0.0);
                let tempting = puzzle.moves(false).min_by(|a, b| cost(a).total_cmp(&cost(b)));
                let played =
                    played.filter(|&played| puzzle.moves(false).any(|wrong| wrong == played));
                let fault = played.or(self.last_miss).or(tempting);
                self.fault =
                    fault.map(|fault| (fault, puzzle.hint.explanation_against(fault, direction)));
                self.stage = Stage::Right(direction, 0);
            }
        }
        self.early_moves.clear();
        Some(sound(event))
    }

    fn outcome(&self) -> Option<&Outcome> {
        let (Stage::Wrong(direction, _) | Stage::Right(direction, _)) = self.stage else {
            return None;
        };
        self.puzzle.as_ref()?.outcome(direction)
    }

    /// The step of the outcome that the board shows. A wrong move's marks stay for an extra tick.
    fn step_shown(&self) -> usize {
        match self.stage {
            Stage::Asking => 0,
            Stage::Wrong(_, ticks) => ticks.saturating_sub(1),
            Stage::Right(_, ticks) => ticks,
        }
    }

    /// How many ticks the outcome takes, including a final pause before any comparison.
    fn ticks(&self) -> usize {
        let steps = self.outcome().map_or(0, |outcome| outcome.steps.len());
        match self.stage {
            Stage::Right(..) if self.fault.is_none() => steps.saturating_sub(1),
            _ => steps,
        }
    }

    fn is_playing_out(&self) -> bool {
        matches!(self.stage, Stage::Wrong(_, ticks) | Stage::Right(_, ticks) if ticks < self.ticks())
    }

    fn advance(&mut self, now: Instant) {
        let before = self.step_shown();
        if let Stage::Wrong(_, ticks) | Stage::Right(_, ticks) = &mut self.stage {
            *ticks += 1;
        }
        let step = self.outcome().and_then(|outcome| outcome.steps.get(self.step_shown()));
        let step = step.filter(|_| self.step_shown() > before).cloned();
        self.motion = step.map(|step| Motion { started: now, event: GameEvent::Played(step) });
    }

    fn take_back(&mut self, now: Instant) {
        if let Some(first) = self.outcome().and_then(|outcome| outcome.steps.first()) {
            self.motion = Some(Motion { started: now, event: GameEvent::Undone(first.clone()) });
        }
        self.stage = Stage::Asking;
    }
}
