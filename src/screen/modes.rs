//! The chooser of board, rule set and daily puzzle. The rarer choices are under More.

mod view;

use game_core::{Direction, Mode, Rules, Shape};

use super::{Action, Context, Message, Screen};
use crate::keys::Command;
use crate::storage::Slot;
use crate::ui::{Element, ViewContext};

/// The daily puzzle's row follows those of the rule sets.
const DAILY: usize = Rules::ALL.len();

#[derive(Debug)]
pub struct Modes {
    row: usize,
    shape: Shape,
    shows_more: bool,
    streak: u32,
}

#[derive(Debug, Clone, Copy)]
pub enum ModesMessage {
    Row(usize),
    Shape(Shape),
    More,
}

/// The boards that have a picture of their own. They go round, so 3×3 is also left of 4×4.
fn featured() -> Vec<Shape> {
    let square = |side| Shape::rectangle(side, side);
    [4, 5].into_iter().filter_map(square).chain(Shape::named()).chain(square(3)).collect()
}

impl Modes {
    pub fn new(current: Slot, streak: u32) -> Self {
        let (row, shape) = match current {
            Slot::Mode(Mode { rules, shape }) => {
                (Rules::ALL.iter().position(|&it| it == rules).unwrap_or(0), shape)
            }
            Slot::Daily => (DAILY, Shape::CLASSIC),
        };
        Self {
            row,
            shape,
            shows_more: (1..DAILY).contains(&row) || !featured().contains(&shape),
            streak,
        }
    }

    fn slot(&self) -> Slot {
        Rules::ALL
            .get(self.row)
            .map_or(Slot::Daily, |&rules| Slot::Mode(Mode { rules, shape: self.shape }))
    }

    fn select_row(&mut self, row: usize) {
        self.row = row % (DAILY + 1);
        self.shows_more = self.row != DAILY && (self.shows_more || self.row > 0);
    }

    /// The daily puzzle has one board, so choosing another leaves it.
    fn select_shape(&mut self, shape: Shape) {
        (self.shape, self.row) = (shape, self.row % DAILY);
    }

    fn step_shape(&mut self, step: isize) {
        let shapes = featured();
        let next =
            shapes.iter().position(|&it| it == self.shape).map_or(0, |it| it as isize + step);
        self.select_shape(shapes[next.rem_euclid(shapes.len() as isize) as usize]);
    }
}

impl Screen for Modes {
    fn update(&mut self, message: Message, _: &Context<'_>) -> Option<Action> {
        match message {
            Message::Modes(ModesMessage::Row(row)) => self.select_row(row),
            Message::Modes(ModesMessage::Shape(shape)) => self.select_shape(shape),
            Message::Modes(ModesMessage::More) => {
                (self.shows_more, self.row) = (!self.shows_more, self.row % DAILY);
            }
            Message::Command(Command::Move(Direction::Up)) => self.select_row(self.row + DAILY),
            Message::Command(Command::Move(Direction::Down)) => self.select_row(self.row + 1),
            Message::Command(Command::Move(Direction::Left)) => self.step_shape(-1),
            Message::Command(Command::Move(Direction::Right)) => self.step_shape(1),
            Message::Command(Command::Confirm) => return Some(Action::Play(self.slot())),
            Message::Command(Command::Back | Command::Modes) => return Some(Action::Close),
            _ => {}
        }
        None
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        self.page(ui)
    }
}
