//! New Game, and the five tools beside it.

use game_core::Status;
use iced::widget::{Column, Row, center, column, container, row};
use iced::{Center, Fill, FillPortion, Length};

use super::layout::TOOLBAR;
use crate::app::Place;
use crate::keys::Command;
use crate::play::CurrentGame;
use crate::ui::TextSize::{Caption, Label};
use crate::ui::{CONTROL, Control, Element, Emphasis, Icon, Role, ViewContext};

/// Labels up to this width get equal room.
const USUAL_LABEL: f32 = 56.0;

/// Each tool's icon and command, and whether it is enabled.
pub fn tools(current: &CurrentGame, ui: ViewContext<'_>) -> Vec<(Icon, Command, bool)> {
    let is_playing = current.game().status() == Status::Playing;
    let tools = [
        ui.settings.show_undo.then_some((Icon::UNDO, Command::Undo, current.can_undo())),
        ui.settings.show_hint.then_some((Icon::HINT, Command::Hint, is_playing)),
        Some((Icon::CALENDAR, Command::Daily, true)),
        Some((Icon::THEME, Command::Open(Place::Themes), true)),
        Some((Icon::MENU, Command::Open(Place::Menu), true)),
    ];
    tools.into_iter().flatten().collect()
}

/// The tools in a row, each with its label under its icon. `each` is the width of one tool; with
/// `None` they fill the row.
pub fn toolbar<'a>(
    current: &CurrentGame,
    ui: ViewContext<'a>,
    each: Option<f32>,
) -> Element<'a, Command> {
    let tools = tools(current, ui);
    let width = each.map_or(Fill, |each| (each * tools.len() as f32).into());
    let buttons = tools.into_iter().map(|(icon, command, is_enabled)| {
        // A long label takes room from the short ones.
        let share =
            FillPortion(ui.width_of(command.name(), Caption).max(ui.px(USUAL_LABEL)) as u16);
        let content =
            column![ui.icon(icon), ui.label(command.name(), Caption)].spacing(2.0).align_x(Center);
        let button =
            ui.bare_button(center(content), Emphasis::Quiet).width(share).height(ui.px(TOOLBAR));
        let control = Control::new(Role::Button, command.name()).enabled(is_enabled);
        ui.with_tip(
            control.wrap(button.on_press_maybe(is_enabled.then_some(command))),
            ui.with_key(command.name(), command),
        )
    });
    veil_backdrop(Row::with_children(buttons).width(width), ui)
}

/// The tools in a column, each with its key.
pub fn list<'a>(current: &CurrentGame, ui: ViewContext<'a>) -> Element<'a, Command> {
    let items = tools(current, ui).into_iter().map(|(icon, command, is_enabled)| {
        ui.menu_item((icon, command.name()), ui.px(CONTROL), command, is_enabled)
    });
    veil_backdrop(Column::with_children(items).width(Fill), ui)
}

/// Veils a theme's backdrop behind the tools, because small labels are hard to read on a photo.
fn veil_backdrop<'a>(
    tools: impl Into<Element<'a, Command>>,
    ui: ViewContext<'a>,
) -> Element<'a, Command> {
    let colors = ui.theme.colors;
    let veil = ui
        .loaded
        .has_backdrop()
        .then(|| ui.filled(colors.background.with_alpha(0xb0), colors.text));
    container(tools).class(veil.unwrap_or_default()).into()
}

pub fn new_game(
    ui: ViewContext<'_>,
    width: impl Into<Length>,
    height: f32,
) -> Element<'_, Command> {
    let command = Command::NewGame;
    let button = ui.bare_button(
        center(
            row![
                ui.label(command.name(), Label),
                (height == TOOLBAR).then(|| ui.key_note(command))
            ]
            .spacing(ui.px(6.0))
            .align_y(Center),
        ),
        Emphasis::Primary,
    );
    let button = button.width(width).height(ui.px(height)).on_press(command);
    ui.with_tip(
        Control::new(Role::Button, command.name()).wrap(button),
        ui.with_key(command.name(), command),
    )
}
