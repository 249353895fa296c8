//! How the coach's advice looks, on the board's page and in a review.

use coach::Grade;
use coach::exact::Goal;
use game_core::Direction;
use i18n::{Phrase, tr};
use iced::widget::{center, container, pin};
use iced::{Point, Rectangle, border};
use theme::Color;

use super::board::{Grid, screen_direction};
use super::input::OnBoard;
use super::text::LEAST_HEIGHT;
use super::{Control, Element, Emphasis, Icon, Role, ViewContext, phrases, round_even};
use crate::keys::Command;
use crate::ui::decorator::Decorator;

const RED: Color = Color([0xd1, 0x2f, 0x3f, 0xff]);
const GREEN: Color = Color([0x1e, 0x8e, 0x4e, 0xff]);

pub fn grade_name(grade: Grade) -> Phrase {
    match grade {
        Grade::Best => tr!("grade-best"),
        Grade::Good => tr!("grade-good"),
        Grade::Inaccuracy => tr!("grade-inaccuracy"),
        Grade::Mistake => tr!("grade-mistake"),
        Grade::Blunder => tr!("grade-blunder"),
    }
}

/// A chance for a tile goal, or a number of points for a score goal.
pub fn amount(goal: Goal, amount: f32) -> Phrase {
    match goal {
        Goal::Tile(_) if amount <= 0.0 || amount >= 1.0 => phrases::percent(amount),
        // Good moves differ by less than a whole percent.
        Goal::Tile(_) => phrases::fine_percent((100.0 * amount).clamp(0.1, 99.9).into()),
        Goal::Score => (amount.round() as u64).into(),
    }
}

/// The colour of the mark beside a fault's name. `None` for a grade that is no fault.
pub fn grade_color(grade: Grade, ui: ViewContext<'_>) -> Option<Color> {
    let hue = match grade {
        Grade::Best | Grade::Good => return None,
        Grade::Inaccuracy => Color([0xd9, 0xa4, 0x00, 0xff]),
        Grade::Mistake => Color([0xe8, 0x6f, 0x1a, 0xff]),
        Grade::Blunder => RED,
    };
    Some(hue.readable_on(ui.theme.colors.background, 2.0))
}

/// Green for what is right about a move, and red for what is wrong.
pub fn verdict_color(is_right: bool, ui: ViewContext<'_>) -> Color {
    let hue = if is_right { GREEN } else { RED };
    hue.readable_on(ui.theme.colors.background, 4.5)
}

/// The look of the best move's button. The accent will not do, since it may be red.
pub fn best_look(ui: ViewContext<'_>) -> Emphasis {
    let fill = verdict_color(true, ui);
    Emphasis::Colored { fill, ink: fill.ink(), ring: 0.0 }
}

pub fn verdict_icon<'a, Message: 'a>(
    is_right: bool,
    size: f32,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    ui.colored_icon(
        if is_right { Icon::CHECK } else { Icon::CLOSE },
        size,
        verdict_color(is_right, ui),
    )
}

/// A round button that makes a move, to stack on a board. It lies between the tiles, so that it
/// hides no number.
pub fn arrow(direction: Direction, grid: Grid, ui: ViewContext<'_>) -> Element<'_, Command> {
    let (middle, size) = between_tiles(direction, grid);
    let size = round_even(size.max(26.0).min(grid.cell * 0.72));
    let [x, y] = [middle.x, middle.y].map(|at| (at - size / 2.0).round());

    let colors = ui.theme.colors;
    let ring = round_even(size / 18.0).max(2.0);
    let icon =
        center(ui.icon(Icon::arrow(direction)).size(round_even(size * 0.62).max(LEAST_HEIGHT)));
    let edge = border::rounded(size / 2.0).width(ring).color(colors.background);
    let look = Emphasis::Colored { fill: colors.text, ink: colors.background, ring: 0.0 };
    let disc = ui
        .bare_button(icon.class(container::Style::default().border(edge)), look)
        .class((look, size / 2.0));
    let command = Command::Move(direction);
    let control = Control::new(Role::Button, tr!("play-move", way = command.name()));
    pin(control.wrap(OnBoard.around(disc.width(size).height(size).on_press(command))))
        .x(x)
        .y(y)
        .into()
}

/// A spot near the board's middle, and the width that there is room for.
fn between_tiles(direction: Direction, grid: Grid) -> (Point, f32) {
    let middle = Rectangle::with_size(grid.size()).center();
    let cells = (0..grid.shape.cells().len()).map(|index| grid.cell_bounds(index));
    match cells.map(|cell| cell.center().distance(middle) / grid.cell).fold(f32::MAX, f32::min) {
        // A tile lies there, so the arrow goes to its edge.
        ..0.25 => {
            (middle + screen_direction(direction) * ((grid.cell + grid.gap) / 2.0), grid.cell * 0.5)
        }
        ..0.7 => (middle, grid.cell * 0.5),
        _ => (middle, grid.cell * 0.72),
    }
}
