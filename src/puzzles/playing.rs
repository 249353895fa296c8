//! Commands for the puzzle on the board, and the search that follows each move.

use game_core::{Board, Direction};
use i18n::tr;
use iced::Task;
use puzzle::{Goal, PuzzleId};
use store::merge::{Merge, Winner};

use super::attempt::MOST_MOVES;
use super::stars::Solution;
use super::{Attempt, Attempts, Message, Puzzles, load_stars, open_shipped};
use crate::app::notices::{Notice, Topic};
use crate::app::screen::Response;
use crate::app::{Event, Place, Services};
use crate::keys::Command;
use crate::platform::background;
use crate::platform::sound::Sound;
use crate::play::GameEvent;
use crate::ui::Icon;
use crate::ui::board::{Celebration, Occasion};

/// What the solver says of the position on the board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Outlook {
    #[default]
    Searching,
    /// The first move of a shortest solution.
    Next(Direction),
    /// The goal is out of reach until so many moves are undone.
    Lost(usize),
    /// The search passed its limit.
    Unknown,
}

impl Puzzles {
    /// `None` if no puzzle is on the board, or if the command is the app's.
    pub fn on_command(
        &mut self,
        command: Command,
        services: &mut Services,
    ) -> Option<Response<Event>> {
        let mut attempt = self.open()?.clone();
        let event = match command {
            Command::Move(direction) => match attempt.play(direction) {
                Some(step) => GameEvent::Played(step),
                None => return Some(self.refuse_move(&attempt, direction, services)),
            },
            Command::Undo if let Some(step) = attempt.undo() => GameEvent::Undone(step),
            Command::Redo if let Some(step) = attempt.redo() => GameEvent::Played(step),
            Command::NewGame | Command::TryAgain => {
                attempt = attempt.restarted();
                GameEvent::Dealt
            }
            _ => return self.on_other_command(command, &attempt, services),
        };
        services.notices.withdraw(Topic::UntilMove);
        services.notices.withdraw(Topic::Outcome);
        let is_won = attempt.is_solved();
        if is_won {
            services.notices.withdraw_brief();
            self.note_solution(&attempt, services);
        }
        self.store(Attempts::opening(attempt), services);
        let shown =
            self.show([event].into_iter().chain(is_won.then_some(GameEvent::Won)), services);
        // Another window may have solved it first.
        Some(Task::batch([shown].into_iter().chain(is_won.then(|| load_stars(services)))).into())
    }

    fn on_other_command(
        &mut self,
        command: Command,
        attempt: &Attempt,
        services: &mut Services,
    ) -> Option<Response<Event>> {
        match command {
            Command::Hint if !attempt.is_solved() => {
                services.notices.withdraw_brief();
                self.wants_hint = true;
                self.note_hint(services);
            }
            Command::Confirm if attempt.is_solved() => {
                return Some(
                    match (attempt.id(), self.choices(attempt, services.clock.today)[0].1) {
                        (Some(PuzzleId::Campaign(level)), Command::Confirm) => {
                            open_shipped(PuzzleId::Campaign(self.stars.next_after(Some(level))?))
                        }
                        (_, first) => Event::Command(first),
                    }
                    .into(),
                );
            }
            Command::OwnGame => self.leave(services),
            Command::Undo | Command::Redo | Command::Hint => {}
            Command::Autoplay | Command::Review | Command::Open(Place::Review | Place::Replay) => {
                let notice = Notice::brief(Icon::INFO, tr!("not-for-puzzles"));
                services.notices.show(Topic::UntilMove, notice);
            }
            _ => return None,
        }
        Some(Response::none())
    }

    fn refuse_move(
        &mut self,
        attempt: &Attempt,
        direction: Direction,
        services: &Services,
    ) -> Response<Event> {
        if !attempt.is_solved() {
            self.animation.follow(
                GameEvent::Blocked(direction),
                &attempt.board(),
                services.clock.now,
            );
        }
        let limit = || Event::refusal(tr!("puzzle-move-limit", count = MOST_MOVES));
        (attempt.moves() == MOST_MOVES && !attempt.is_solved()).then(limit).into()
    }

    /// Animates and sounds what has just happened on the board, and asks the solver about it.
    pub(super) fn show(
        &mut self,
        events: impl IntoIterator<Item = GameEvent>,
        services: &mut Services,
    ) -> Task<Event> {
        let Some(attempt) = self.open().cloned() else { return Task::none() };
        let (events, board, now) = (Vec::from_iter(events), attempt.board(), services.clock.now);
        if let Some(sound) = Sound::of(&events) {
            services.play_sound(sound);
        }
        // No move brings a lost goal back within reach.
        let lost = match (self.outlook, &events[..]) {
            (Outlook::Lost(moves), [GameEvent::Played(_)]) => Some(moves + 1),
            _ => None,
        };
        events.into_iter().for_each(|event| self.animation.follow(event, &board, now));
        let Goal { tile, .. } = attempt.puzzle.goal;
        let occasion =
            if attempt.stars() == puzzle::MOST_STARS { Occasion::Win } else { Occasion::FirstEver };
        let cell = attempt.puzzle.goal.met_at(&board).filter(|_| attempt.is_solved());
        self.animation.celebration =
            cell.map(|cell| Celebration { occasion, cell, tile, started: now });
        self.wants_hint = false;
        if let Some(moves) = lost {
            self.outlook = Outlook::Lost(moves);
            return Task::none();
        }
        self.search_from_here()
    }

    pub(super) fn search_from_here(&mut self) -> Task<Event> {
        self.outlook = Outlook::Searching;
        let Some(attempt) = self.open().filter(|attempt| !attempt.is_solved()) else {
            self.search.cancel();
            return Task::none();
        };
        let (board, goal) = (attempt.board(), attempt.puzzle.goal);
        let boards = Vec::from_iter(attempt.boards());
        self.search.start(background::stream(move |sender| {
            let solve = |board: &Board| puzzle::solve(board, goal, &|| sender.is_wanted());
            let is_lost = |board: &Board| solve(board).is_err_and(|error| error.is_unsolvable());
            let outlook = match solve(&board) {
                Ok(moves) => Outlook::Next(moves[0]),
                Err(error) if error.is_unsolvable() => {
                    Outlook::Lost(boards.len() - boards.partition_point(|board| !is_lost(board)))
                }
                Err(_) => Outlook::Unknown,
            };
            sender.send(Message::Searched(Box::new((board, goal)), outlook).into());
        }))
    }

    pub(super) fn take_outlook(
        &mut self,
        position: (Board, Goal),
        outlook: Outlook,
        services: &Services,
    ) {
        if self.open().is_some_and(|attempt| (attempt.board(), attempt.puzzle.goal) == position) {
            self.outlook = outlook;
            self.note_hint(services);
        }
    }

    /// The move that a hint shows.
    pub(super) fn hint(&self) -> Option<Direction> {
        match self.outlook {
            Outlook::Next(direction) if self.wants_hint => Some(direction),
            _ => None,
        }
    }

    /// Only a hint that shows a move costs a star.
    fn note_hint(&mut self, services: &Services) {
        let is_first_hint = |attempt: &&Attempt| !attempt.is_hinted && self.hint().is_some();
        if let Some(mut attempt) = self.open().filter(is_first_hint).cloned() {
            attempt.is_hinted = true;
            self.store(Attempts::opening(attempt), services);
        }
    }

    pub(super) fn note_solution(&mut self, attempt: &Attempt, services: &Services) {
        let time = services.clock.today.to_datetime(services.clock.time_of_day);
        let solution = Solution { time, moves: attempt.moves(), stars: attempt.stars() };
        if let Some(change) = attempt.id().and_then(|id| self.stars.adding(id, solution)) {
            self.stars.merge(&change, Winner::Change);
            services.storage.change(change);
        }
    }
}
