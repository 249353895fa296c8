//! The keys for the directions that have no arrow, in the corners that the board leaves free.

use game_core::Direction;
use iced::widget::{Stack, center, column, pin};
use iced::{Center, Rectangle};

use super::{Grid, screen_direction};
use crate::keys::Command;
use crate::ui::TextSize::Body;
use crate::ui::decorator::Decorator;
use crate::ui::input::OnBoard;
use crate::ui::{Control, Element, Emphasis, Icon, Role, ViewContext};

const CAP: f32 = 42.0;

/// To stack on the board. A click on a key makes its move.
pub fn view(grid: Grid, ui: ViewContext<'_>) -> Element<'_, Command> {
    let ui = ui.at_scale(ui.scale().min(grid.cell / 56.0).max(grid.cell / 96.0));
    let cap = ui.px(CAP);
    let directions = grid.shape.directions().iter().filter(|way| !Direction::ARROWS.contains(way));
    let caps = directions.map(|&direction| {
        let (command, way) = (Command::Move(direction), screen_direction(direction));
        // The cube's model runs along its corner's diagonal, so its keys lie across that.
        let (room, is_right) = match grid.free_corner() {
            Some(corner) => (corner, way.x < 0.0),
            None => (Rectangle::with_size(grid.size()), way.x > 0.0),
        };
        let label = ui.fitted(ui.letter_key(command), Body, cap - 4.0).line_height(1.1);
        let content = column![ui.icon(Icon::arrow(direction)).size(ui.px(14.0)), label];
        let key = ui
            .bare_button(center(content.align_x(Center)), Emphasis::Secondary)
            .width(cap)
            .height(cap);
        let x = room.x + if is_right { room.width - cap } else { 0.0 };
        let y = room.y + if way.y > 0.0 { room.height - cap } else { 0.0 };
        pin(Control::new(Role::Button, command.name()).wrap(OnBoard.around(key.on_press(command))))
            .x(x)
            .y(y)
            .into()
    });
    Stack::with_children(caps).into()
}
