//! The buttons of a game that goes on.

use iced::widget::{center, column, row};
use iced::{Center, Fill};

use super::PlayView;
use crate::app::Place;
use crate::keys::Command;
use crate::play::result;
use crate::ui::TextSize::Caption;
use crate::ui::{Control, Element, Emphasis, GAP, Icon, LARGE, Role, SMALL, round_even};

type Tool = (Icon, Command, bool);

const PLACES: [Tool; 2] = [
    (Icon::THEME, Command::Open(Place::Themes), true),
    (Icon::MENU, Command::Open(Place::Menu), true),
];
/// The least width of a tool with its label below.
const TOOL: f32 = 60.0;

impl<'a> PlayView<'a> {
    /// Each tool's icon and command, and whether it is enabled.
    fn aids(self) -> impl Iterator<Item = Tool> {
        let settings = self.ui.settings;
        let undo =
            settings.show_undo.then_some((Icon::UNDO, Command::Undo, self.current.can_undo()));
        undo.into_iter().chain(settings.show_hint.then_some((Icon::HINT, Command::Hint, true)))
    }

    /// New Game, between two pairs of tools.
    pub(super) fn toolbar(self) -> Element<'a, Command> {
        let ui = self.ui;
        let tool = move |(icon, command, is_enabled): Tool| {
            let width = round_even(ui.width_of(command.name(), Caption) + ui.px(GAP))
                .clamp(ui.px(TOOL), ui.px(1.45 * TOOL));
            let content = column![ui.icon(icon), ui.label(command.name(), Caption)].align_x(Center);
            let button = ui
                .bare_button(center(content), Emphasis::Quiet)
                .width(width)
                .on_press_maybe(is_enabled.then_some(command));
            let control = Control::new(Role::Button, command.name()).enabled(is_enabled);
            // A tip would cover the hint.
            match self.current.hint() {
                Some(_) => control.wrap(button),
                None => ui.with_tip(control.wrap(button), ui.with_key(command.name(), command)),
            }
        };
        let [aids, places] =
            [row(self.aids().map(tool)), row(PLACES.map(tool))].map(|tools| self.veiled(tools));
        row![aids, self.new_game(), places]
            .spacing(ui.px(if self.layout.width >= ui.px(440.0) { LARGE } else { SMALL }))
            .into()
    }

    pub(super) fn column_buttons(self) -> Element<'a, Command> {
        let (ui, gap) = (self.ui, self.ui.px(GAP));
        let aids = self.aids().map(|(icon, command, is_enabled)| {
            ui.labelled_tool((icon, command.name()), Emphasis::Secondary, Fill, command, is_enabled)
        });
        column![row(aids).spacing(gap), self.new_game()].spacing(gap).into()
    }

    /// Themes and Menu, where there is no room for their labels.
    pub(super) fn place_icons(self) -> Element<'a, Command> {
        let icons =
            PLACES.map(|(icon, command, _)| self.ui.tool(icon, Emphasis::Quiet, command, true));
        self.veiled(row(icons).spacing(self.ui.px(SMALL)))
    }

    fn new_game(self) -> Element<'a, Command> {
        let (ui, label) = (self.ui, result::new_game_label(self.current.record()));
        let button = ui.button(label.clone(), Emphasis::Primary, Fill, Some(Command::NewGame));
        ui.with_tip(button, ui.with_key(label, Command::NewGame))
    }
}
