//! The keys that move, drawn round a board that is new to the player.

use i18n::tr;
use iced::widget::text::Wrapping;
use iced::widget::{Stack, center, column, container, pin};
use iced::{Center, Point, Right, Size, Vector};

use super::grid::{Grid, screen_direction};
use crate::keys::Command;
use crate::ui::TextSize::{Body, Caption};
use crate::ui::{Control, Element, Emphasis, Icon, MEDIUM, Role, ViewContext, round_even};

const CAP: f32 = 38.0;

/// The room that the guide needs on each side of the board. Layers leave a corner free.
pub fn margin(shape: game_core::Shape, ui: ViewContext<'_>) -> f32 {
    if shape.layers() > 1 { 0.0 } else { ui.px(CAP + 6.0) }
}

/// Puts the keys round `board`. A click on one makes its move.
pub fn around<'a>(
    board: Element<'a, Command>,
    grid: Grid,
    ui: ViewContext<'a>,
) -> Element<'a, Command> {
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
        let place =
            |middle: f32, room: f32| round_even(middle - cap / 2.0 + 1.0).min(room - cap).max(0.0);
        let Point { x, y } = middle_of(direction);
        let key = ui.bare_button(center(content.align_x(Center)), Emphasis::Choice { ring: 0.0 });
        let key = key.width(cap).height(cap).on_press(Command::Move(direction));
        let key = Control::new(Role::Button, Command::Move(direction).name()).wrap(key);
        pin(key).x(place(x, size.width)).y(place(y, size.height)).into()
    });
    let board = container(board).padding(margin).width(size.width).height(size.height);
    Stack::with_children([board.into()]).extend(caps).extend(layer_names(grid, ui)).into()
}

/// The names of the front and back layers, in the two corners that the layers leave free.
fn layer_names(grid: Grid, ui: ViewContext<'_>) -> Vec<Element<'_, Command>> {
    let [front, back] = [0, grid.shape.layers() - 1].map(|z| grid.layer(z));
    if front == back {
        return Vec::new();
    }
    let (gap, line) = (ui.px(MEDIUM), ui.line_height(Caption));
    let (name, keys) =
        (|name| ui.bold(name, Caption).wrapping(Wrapping::Word), 3.0 * (ui.px(CAP) + 2.0));
    vec![
        pin(name(tr!("layer-front")))
            .x(front.x + front.width + 3.0 * gap)
            .y(front.y + front.height - line)
            .into(),
        pin(name(tr!("layer-back")).width(back.x - gap - keys).align_x(Right)).x(keys).into(),
    ]
}
