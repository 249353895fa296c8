//! The keys that move, drawn round a board that is new to the player.

use iced::widget::{Stack, center, column, pin, space};
use iced::{Center, Point, Size, Vector};

use super::grid::{Grid, screen_direction};
use crate::keys::Command;
use crate::ui::TextSize::Body;
use crate::ui::{Element, Icon, ViewContext, round_even, style};

const CAP: f32 = 38.0;

/// The room that it needs on each side of the board. Layers leave a corner free.
pub fn margin(shape: game_core::Shape, ui: ViewContext<'_>) -> f32 {
    if shape.layers() > 1 { 0.0 } else { ui.px(CAP + 6.0) }
}

/// Puts the keys round `board`.
pub fn around<'a, Message: 'a>(
    board: Element<'a, Message>,
    grid: Grid,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let (cap, margin) = (ui.px(CAP), margin(grid.shape, ui));
    let size = grid.size().expand(Size::new(2.0 * margin, 2.0 * margin));
    let middle_of = |direction| {
        let way = screen_direction(direction);
        match grid.shape.layers() {
            1 => Point::new(size.width / 2.0, size.height / 2.0) + way * ((size.width - cap) / 2.0),
            _ => {
                Point::new(1.5 * cap + 2.0, 1.5 * cap + 2.0)
                    + Vector::new(way.x.round(), way.y.round()) * (cap + 2.0)
            }
        }
    };
    let caps = grid.shape.directions().iter().map(|&direction| {
        let label = ui.fitted(ui.letter_key(Command::Move(direction)), Body, cap - 4.0);
        let content =
            column![ui.icon(Icon::arrow(direction)).size(ui.px(14.0)), label.line_height(1.1)];
        let colors = ui.theme.colors;
        let class = style::filled(colors.panel, colors.panel_prose(), ui.px(8.0));
        let place =
            |middle: f32, room: f32| round_even(middle - cap / 2.0 + 1.0).min(room - cap).max(0.0);
        let Point { x, y } = middle_of(direction);
        let key = center(content.align_x(Center)).width(cap).height(cap).class(class);
        pin(key).x(place(x, size.width)).y(place(y, size.height)).into()
    });
    let base = space().width(size.width).height(size.height);
    Stack::with_children([base.into(), pin(board).x(margin).y(margin).into()]).extend(caps).into()
}
