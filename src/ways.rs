//! The chooser of board, rule set and daily puzzle. The rarer choices are under More.

mod cards;
mod more;
mod view;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use game_core::{Board, Direction, Mode, Rules, Shape};
use i18n::Phrase;
use library::record::{Record, Summary};

use crate::app::screen::{Context, Response, Screen, takes_commands};
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::platform::background::ResultSender;
use crate::play::{self, deal};
use crate::puzzles;
use crate::storage::Destination;
use crate::ui::{Element, ViewContext};

/// The daily puzzle's row follows those of the rule sets.
const DAILY: usize = Rules::ALL.len();

#[derive(Debug)]
pub struct Ways {
    row: usize,
    shape: Shape,
    shows_more: bool,
    /// The custom rectangle, which the sliders set.
    custom: Shape,
    /// The board and the score of each game in progress.
    waiting: BTreeMap<Mode, (Board, u64)>,
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Row(usize),
    Shape(Shape),
    Custom(Shape),
    More,
    /// Resumes the mode's game in progress, or starts a new game.
    Play(Mode),
    PlayDaily,
    WaitingGames(Vec<Summary>),
}

takes_commands!(Message);

/// The boards that always have a card. The arrows wrap round, so 3×3 is also left of 4×4.
fn featured() -> Vec<Shape> {
    let square = |side| Shape::rectangle(side, side);
    [4, 5].into_iter().filter_map(square).chain(Shape::named()).chain(square(3)).collect()
}

impl Ways {
    pub fn new(current: &Record) -> Self {
        let Mode { rules, shape } = current.game.mode();
        let row = Rules::ALL.iter().position(|&other| other == rules).unwrap_or(0);
        let row = if current.daily.is_some() { DAILY } else { row };
        let is_custom = !featured().contains(&shape);
        let custom = if is_custom { shape } else { Shape::rectangle(3, 6).unwrap_or_default() };
        let waits = current.game.moves() > 0 && !current.is_finished() && row != DAILY;
        let waiting =
            waits.then(|| (current.game.mode(), (current.game.board(), current.game.score())));
        Self {
            row,
            shape,
            custom,
            shows_more: (1..DAILY).contains(&row),
            waiting: waiting.into_iter().collect(),
        }
    }

    /// The mode with the chosen rules and this shape.
    fn mode_on(&self, shape: Shape) -> Mode {
        Mode { rules: Rules::ALL[self.row % DAILY], shape }
    }

    /// The featured boards, and the custom rectangle if More is open, it is selected, or it has a
    /// game in progress.
    fn boards(&self) -> Vec<Shape> {
        let has_custom = self.shows_more
            || self.shape == self.custom
            || self.waiting.contains_key(&self.mode_on(self.custom));
        featured().into_iter().chain(has_custom.then_some(self.custom)).collect()
    }

    fn select_row(&mut self, row: usize) {
        self.row = row % (DAILY + 1);
        self.shows_more = self.row != DAILY && (self.shows_more || self.row > 0);
    }

    /// The daily puzzle has a fixed board, so choosing a board deselects the puzzle.
    fn select_shape(&mut self, shape: Shape) {
        (self.shape, self.row) = (shape, self.row % DAILY);
    }

    fn step_shape(&mut self, step: isize) {
        let shapes = self.boards();
        let next = shapes
            .iter()
            .position(|&shape| shape == self.shape)
            .map_or(0, |index| index as isize + step);
        self.select_shape(shapes[next.rem_euclid(shapes.len() as isize) as usize]);
    }
}

impl Screen for Ways {
    type Message = Message;

    fn title(&self) -> Phrase {
        Place::Ways.name()
    }

    fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        match message {
            Message::Row(row) => self.select_row(row),
            // A second press plays.
            Message::Shape(shape) if shape == self.shape && self.row != DAILY => {
                return play(self.mode_on(shape));
            }
            Message::Shape(shape) => self.select_shape(shape),
            Message::Custom(shape) => {
                self.custom = shape;
                self.select_shape(shape);
            }
            Message::WaitingGames(games) => {
                let played = games.iter().filter(|game| game.moves > 0);
                let rectangle = played
                    .clone()
                    .map(|game| game.mode.shape)
                    .find(|shape| !featured().contains(shape));
                self.custom =
                    rectangle.filter(|_| self.shape != self.custom).unwrap_or(self.custom);
                // The game on the board is newer than its file.
                let others = played.filter(|game| {
                    context.current.record().daily.is_some()
                        || game.mode != context.current.game().mode()
                });
                self.waiting.extend(others.map(|game| (game.mode, (game.board, game.score))));
            }
            Message::More => {
                (self.shows_more, self.row) = (!self.shows_more, self.row % DAILY);
            }
            Message::Command(Command::Move(Direction::Up)) => self.select_row(self.row + DAILY),
            Message::Command(Command::Move(Direction::Down)) => self.select_row(self.row + 1),
            Message::Command(Command::Move(Direction::Left)) => self.step_shape(-1),
            Message::Command(Command::Move(Direction::Right)) => self.step_shape(1),
            Message::Command(Command::Confirm) if self.row == DAILY => {
                return self.update(Message::PlayDaily, context);
            }
            Message::PlayDaily => return puzzles::play_daily(context.today, context.today).into(),
            Message::Play(mode) => return play(mode),
            Message::Command(Command::Confirm) => {
                return play(self.mode_on(self.shape));
            }
            Message::Command(Command::Back) => return Event::Close.into(),
            Message::Command(_) => {}
        }
        Response::none()
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Message> {
        self.page(ui, context)
    }

    fn on_open(&mut self, context: Context<'_>) -> Response<Message> {
        let read = |paths: &_, sender: &ResultSender<_>| {
            _ = sender.send(library::games_in_progress(paths))
        };
        context.services.storage.read(read).map(Message::WaitingGames).into()
    }
}

fn play(mode: Mode) -> Response<Message> {
    Event::from(play::Message::Switch(Destination::InProgressOr(Box::new(deal::random(mode)))))
        .into()
}
