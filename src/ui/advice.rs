//! How the coach's advice looks, on the play screen and in a review.

use coach::Grade;
use game_core::Direction;
use iced::border;
use iced::widget::{center, pin};

use super::Element;
use super::board::{Grid, screen_direction};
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
    grid: Grid,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let middle = grid.layer(grid.shape.layers() / 2).center();
    let cells = (0..grid.shape.cells().len()).map(|index| grid.cell_bounds(index));
    let clearance =
        cells.map(|cell| cell.center().distance(middle)).fold(f32::MAX, f32::min) / grid.cell;
    let size = round_even((grid.cell * if clearance > 0.7 { 0.72 } else { 0.5 }).max(26.0));
    // Where a tile lies in the middle, the arrow goes to that tile's edge or corner.
    let reach = if direction.step().z == 0 { 0.5 } else { 0.65 };
    let shift = if clearance < 0.25 { (grid.cell + grid.gap) * reach } else { 0.0 };
    let middle = middle + screen_direction(direction) * shift;
    let [x, y] = [middle.x, middle.y].map(|at| (at - size / 2.0).round());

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
