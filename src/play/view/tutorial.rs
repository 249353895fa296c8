//! The first three moves' advice, which lies on an empty row of the board.

use game_core::{Direction, Game};
use i18n::tr;
use iced::widget::{Row, Stack, center, column, container, pin, space};
use iced::{Center, border};
use theme::widget_style;

use crate::keys::Command;
use crate::play::TutorialStep;
use crate::ui::TextSize::Label;
use crate::ui::board::Grid;
use crate::ui::decorator::Decorator;
use crate::ui::input::OnBoard;
use crate::ui::reader::Mark;
use crate::ui::{Control, Element, Emphasis, Icon, MEDIUM, Role, SMALL, ViewContext, phrases};

/// The side of a key.
const CAP: f32 = 28.0;

pub fn view<'a>(
    step: &TutorialStep,
    game: &Game,
    grid: Grid,
    ui: ViewContext<'a>,
) -> Element<'a, Command> {
    use Direction::*;
    let target = game.shape().target().to_string();
    let (text, keys, cells) = match step {
        TutorialStep::Slide => (tr!("tutorial-slide"), vec![Left, Up, Down, Right], &[][..]),
        TutorialStep::Join(direction, cells) => {
            (tr!("tutorial-join"), vec![*direction], &cells[..])
        }
        TutorialStep::Goal(Some(tile)) => {
            (tr!("tutorial-joined", tile = tile.to_string(), target = target), vec![], &[][..])
        }
        TutorialStep::Goal(None) => (tr!("tutorial-goal", target = target), vec![], &[][..]),
    };
    let (colors, ui) = (ui.theme.colors, ui.at_scale(grid.cell / 96.0));
    let cap = |direction| {
        let cap = ui
            .bare_button(center(ui.icon(Icon::arrow(direction)).size(ui.px(18.0))), Emphasis::Page);
        let cap = cap.class((Emphasis::Page, ui.px(6.0))).width(ui.px(CAP)).height(ui.px(CAP));
        let command = Command::Move(direction);
        Control::new(Role::Button, command.name()).wrap(OnBoard.around(cap.on_press(command)))
    };
    let way = if let [only] = keys[..] { Some(Command::Move(only).name()) } else { None };
    let said = text.clone();
    let words = || Mark::Says(phrases::sentences([said].into_iter().chain(way)));
    let caps = (!keys.is_empty())
        .then(|| Row::with_children(keys.into_iter().map(cap)).spacing(ui.px(SMALL)));
    let room = grid.cell - ui.px(if caps.is_some() { CAP + 3.0 * SMALL } else { MEDIUM });
    let text = container(ui.prose(text, Label, Center)).max_height(room);
    let content = column![ui.marked(text, words), caps].spacing(ui.px(SMALL)).align_x(Center);
    let corner = grid.cell_bounds(free_row(game, cells) * game.shape().rows()[0]);
    let card = center(content)
        .width(grid.size().width - 2.0 * corner.x)
        .height(grid.cell)
        .padding([0.0, ui.px(MEDIUM)])
        .class(widget_style::filled(colors.text, colors.background, grid.tile_radius(grid.cell)));

    let rings = cells.iter().map(|&cell| {
        let bounds = grid.cell_bounds(cell).expand(2.0);
        let border =
            border::rounded(grid.tile_radius(grid.cell) + 2.0).width(ui.px(4.0)).color(ui.accent());
        let ring = container(space())
            .width(bounds.width)
            .height(bounds.height)
            .class(container::Style { border, ..Default::default() });
        pin(ring).x(bounds.x).y(bounds.y).into()
    });
    Stack::with_children([pin(card).x(corner.x).y(corner.y).into()]).extend(rings).into()
}

/// An empty row near the middle, preferably not between the tiles of `pair`.
fn free_row(game: &Game, pair: &[usize]) -> usize {
    let (board, rows) = (game.board(), game.shape().rows());
    let tiles = |row: usize| board.cells()[row * rows[0]..][..rows[0]].iter().flatten().count();
    let is_between = |row| {
        pair.iter().any(|cell| cell / rows[0] < row) && pair.iter().any(|cell| cell / rows[0] > row)
    };
    (0..rows.len())
        .min_by_key(|&row| (tiles(row), is_between(row), (2 * row).abs_diff(rows.len() - 1)))
        .unwrap_or(0)
}
