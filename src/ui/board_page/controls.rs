//! The buttons of a game that goes on.

use i18n::Phrase;
use iced::widget::{center, column, row};
use iced::{Center, Fill};

use super::{PlayLayout, veiled};
use crate::app::Place;
use crate::keys::Command;
use crate::ui::TextSize::Caption;
use crate::ui::{
    Control, Element, Emphasis, GAP, Icon, LARGE, Role, SMALL, ViewContext, round_even,
};

/// A tool's icon and command, and whether it is enabled.
type Tool = (Icon, Command, bool);

const PLACES: [Tool; 2] = [
    (Icon::THEME, Command::Open(Place::Themes), true),
    (Icon::MENU, Command::Open(Place::Menu), true),
];
/// The least width of a tool with its label below.
const TOOL: f32 = 60.0;

/// Whether Undo is enabled, if the game has that button, and whether it has hints.
type Helpers = (Option<bool>, bool);

fn aids((can_undo, has_hint): Helpers, ui: ViewContext<'_>) -> impl Iterator<Item = Tool> + use<> {
    let undo =
        can_undo.filter(|_| ui.settings.show_undo).map(|can| (Icon::UNDO, Command::Undo, can));
    let hint = (has_hint && ui.settings.show_hint).then_some((Icon::HINT, Command::Hint, true));
    undo.into_iter().chain(hint)
}

/// The button that starts afresh, between two pairs of tools.
pub fn toolbar<'a>(
    helpers: Helpers,
    restart: &Phrase,
    has_tips: bool,
    layout: PlayLayout<'a>,
) -> Element<'a, Command> {
    let ui = layout.ui.at_foot();
    let tool = move |(icon, command, is_enabled): Tool| {
        let width = round_even(ui.width_of(command.name(), Caption) + ui.px(GAP))
            .clamp(ui.px(TOOL), ui.px(1.45 * TOOL));
        let content = column![ui.icon(icon), ui.label(command.name(), Caption)].align_x(Center);
        let button = ui
            .bare_button(center(content), Emphasis::Quiet)
            .width(width)
            .on_press_maybe(is_enabled.then_some(command));
        let control = Control::new(Role::Button, command.name()).enabled(is_enabled);
        match has_tips {
            true => ui.with_tip(control.wrap(button), ui.with_key(command.name(), command)),
            false => control.wrap(button),
        }
    };
    let [aids, places] =
        [row(aids(helpers, ui).map(tool)), row(PLACES.map(tool))].map(|tools| veiled(tools, ui));
    row![aids, restart_button(restart, ui), places]
        .spacing(ui.px(if layout.width >= ui.px(440.0) { LARGE } else { SMALL }))
        .into()
}

pub fn column_buttons<'a>(
    helpers: Helpers,
    restart: &Phrase,
    ui: ViewContext<'a>,
) -> Element<'a, Command> {
    let aids = aids(helpers, ui).map(|(icon, command, is_enabled)| {
        ui.labelled_tool((icon, command.name()), Emphasis::Secondary, Fill, command, is_enabled)
    });
    column![row(aids).spacing(ui.px(GAP)), restart_button(restart, ui)].spacing(ui.px(GAP)).into()
}

/// Themes and Menu, where there is no room for their labels.
pub fn place_icons(ui: ViewContext<'_>) -> Element<'_, Command> {
    let icons = PLACES.map(|(icon, command, _)| ui.tool(icon, Emphasis::Quiet, command, true));
    veiled(row(icons).spacing(ui.px(SMALL)), ui)
}

fn restart_button<'a>(label: &Phrase, ui: ViewContext<'a>) -> Element<'a, Command> {
    let button = ui.button(label.clone(), Emphasis::Primary, Fill, Some(Command::NewGame));
    ui.with_tip(button, ui.with_key(label.clone(), Command::NewGame))
}
