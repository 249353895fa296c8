//! How the coach's advice looks, on the play screen and in a review.

use coach::Grade;
use game_core::{Direction, Side};
use iced::border;
use iced::widget::{center, pin};

use super::Element;
use super::board::Grid;
use super::context::{ViewContext, round_even};
use super::icon::Icon;
use super::phrases;
use crate::language::{Phrase, tr};

pub fn grade_name(grade: Grade) -> Phrase {
    match grade {
        Grade::Best => tr!("grade-best"),
        Grade::Good => tr!("grade-good"),
        Grade::Inaccuracy => tr!("grade-inaccuracy"),
        Grade::Mistake => tr!("grade-mistake"),
        Grade::Blunder => tr!("grade-blunder"),
    }
}

pub fn cost(share: f32) -> Phrase {
    tr!("cost", percent = phrases::percent(share))
}

/// An arrow on a disc, to stack on a board. It lies between the tiles, so that it hides no number.
pub fn arrow<'a, Message: 'a>(
    direction: Direction,
    side: Side,
    grid: Grid,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let is_even = side.get().is_multiple_of(2);
    let size = round_even((grid.cell * if is_even { 0.72 } else { 0.5 }).max(26.0));
    let shift = if is_even { 0.0 } else { round_even(grid.size() / side.get() as f32 / 2.0) };
    let [x, y] = match direction {
        Direction::Left => [-shift, 0.0],
        Direction::Right => [shift, 0.0],
        Direction::Up => [0.0, -shift],
        Direction::Down => [0.0, shift],
    }
    .map(|shift| (grid.size() - size) / 2.0 + shift);

    let colors = ui.theme.colors;
    let border = border::rounded(size / 2.0)
        .width(round_even(size / 18.0).max(2.0))
        .color(colors.background);
    let disc = center(ui.icon(Icon::arrow(direction)).size(round_even(size * 0.62)))
        .width(size)
        .height(size)
        .class(ui.filled(colors.text, colors.background).border(border));
    pin(disc).x(x).y(y).into()
}
