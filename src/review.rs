//! Review: a game's story, its moments and moves, and any line that the player tries beside it.

pub mod game;
pub mod line;
pub mod positions;

#[cfg(test)]
mod tests;

use std::time::Duration;

use game::GameReview;
use game_core::{Game, Mode, Shape};
use i18n::Phrase;
use library::record::{GameId, Record};
use line::Line;
use positions::Node;

use crate::app::Place;
use crate::app::screen::{Context, News, Response, Screen, takes_commands};
use crate::keys::Command;
use crate::ui::{Element, ViewContext};

pub struct Review {
    /// `None` when the review is of the saved analysis alone.
    game: Option<GameReview>,
    line: Line,
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Game(game::Message),
    Line(line::Message),
}

takes_commands!(Message);

impl Review {
    /// The id is set for a game opened from You. Grades are help in a game that can go on, so only
    /// a finished game is graded unasked.
    pub fn of(record: Record, stored: Option<GameId>) -> Self {
        Self::beside(GameReview::at_end(record, stored))
    }

    pub fn replaying(record: Record, stored: Option<GameId>) -> Self {
        Self::beside(GameReview::from_start(record, stored))
    }

    /// Without a saved analysis, it opens on an empty board in `mode`.
    pub fn of_saved_analysis(mode: Mode) -> Self {
        Self { game: None, line: Line::new(mode, true) }
    }

    /// Opens on the puzzle that was set up last, or on an empty board.
    pub fn making_puzzle() -> Self {
        Self { game: None, line: Line::making_puzzle() }
    }

    fn beside(game: GameReview) -> Self {
        Self { line: Line::new(game.position().mode(), false), game: Some(game) }
    }

    fn on_command(&mut self, command: Command, context: Context<'_>) -> Response<Message> {
        let Some(game) = &mut self.game else { return self.tell_line(command.into(), context) };
        let first_move = match command {
            _ if self.line.is_left_by(command) => {
                self.line.leave();
                return Response::none();
            }
            Command::Review if self.line.is_shown() && game.is_coach_help() => {
                let grading =
                    Response::from(game.advised()).and(game.grade(context).task.map(Message::Game));
                return grading.and(self.tell_line(line::Message::CoachAsked, context).task);
            }
            _ if self.line.is_shown() => return self.tell_line(command.into(), context),
            Command::Move(direction) if game.is_left_by(direction) => Some(direction),
            Command::Open(Place::Analysis) if game.has_coach() => None,
            _ => return game.update(command.into(), context).map(Message::Game),
        };
        game.stop();
        let start = Box::new(Node::set_up(game.position().board(), game.position().rules()));
        let has_coach = !game.is_coach_help();
        self.tell_line(line::Message::Begin { start, first_move, has_coach }, context)
    }

    fn tell_line(&mut self, message: line::Message, context: Context<'_>) -> Response<Message> {
        self.line.update(message, context).map(Message::Line)
    }
}

/// The coach cannot grade every rule set, and gives no advice while a game against the clock goes on.
fn has_coach(game: &Game) -> bool {
    coach::can_grade(game.rules()) && (game.timed().is_none() || game.is_finished())
}

impl Screen for Review {
    type Message = Message;

    fn title(&self) -> Phrase {
        self.game.as_ref().map_or(Place::Review, GameReview::place).name()
    }

    fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        match (message, &mut self.game) {
            (
                Message::Command(command)
                | Message::Game(game::Message::Command(command))
                | Message::Line(line::Message::Command(command)),
                _,
            ) => self.on_command(command, context),
            (Message::Line(message), _) => self.tell_line(message, context),
            (Message::Game(message), Some(game)) => {
                if matches!(message, game::Message::Seek(_)) {
                    self.line.leave();
                }
                game.update(message, context).map(Message::Game)
            }
            (Message::Game(_), None) => Response::none(),
        }
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, _: Context<'a>) -> Element<'a, Message> {
        match &self.game {
            Some(game) if !self.line.is_shown() => game.view(ui).map(Message::Game),
            game => {
                let mut frame = self
                    .line
                    .frame(game.as_ref().map(|game| game.position().moves()), ui)
                    .map(Message::Line);
                frame.graph = game
                    .as_ref()
                    .filter(|_| ui.is_wide())
                    .map(|game| game.graph(ui).map(Message::Game));
                frame.view(ui)
            }
        }
    }

    fn on_open(&mut self, context: Context<'_>) -> Response<Message> {
        let analysis = context
            .services
            .storage
            .load()
            .map(|stored| Message::Line(line::Message::Loaded(stored)));
        self.game
            .as_mut()
            .map(|game| game.on_open(context).map(Message::Game))
            .unwrap_or_default()
            .and(analysis)
    }

    fn message_for(&self, news: &News) -> Option<Message> {
        let of_line = self.line.is_shown().then(|| line::Message::of(news)).flatten();
        of_line
            .map(Message::Line)
            .or_else(|| self.game.as_ref()?.message_for(news).map(Message::Game))
    }

    fn local_commands(&self) -> &'static [Command] {
        use Command::*;
        match &self.game {
            Some(game) if !self.line.is_shown() => game.local_commands(),
            _ => &[Delete, PreviousBranch, NextBranch, StepBack, StepOn],
        }
    }

    fn shape(&self) -> Shape {
        self.game
            .as_ref()
            .filter(|_| !self.line.is_shown())
            .map_or_else(|| self.line.shape(), |game| game.position().shape())
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.game.as_ref()?.tick_interval()
    }
}
