//! Everything that the play screen has no button for.

use iced::widget::{Column, Row, column};
use iced::{Center, Fill};

use super::{Action, Context, Message, Screen};
use crate::keys::Command;
use crate::language::Phrase;
use crate::ui::TextSize::{Caption, Label};
use crate::ui::{Control, Element, FocusKeys, Icon, MEDIUM, Role, ViewContext};

const COLUMNS: usize = 3;
const ITEMS: &[(Icon, Command)] = &[
    (Icon::MODES, Command::Modes),
    (Icon::LIBRARY, Command::Library),
    (Icon::STATISTICS, Command::Statistics),
    (Icon::REPLAY, Command::Replay),
    (Icon::REVIEW, Command::Review),
    (Icon::AUTOPLAY, Command::Autoplay),
    (Icon::COPY, Command::Copy),
    (Icon::PASTE, Command::Paste),
    (Icon::PICTURE, Command::SavePicture),
    (Icon::EXPORT, Command::Export),
    (Icon::OPEN, Command::Import),
    (Icon::FULL_SCREEN, Command::FullScreen),
    (Icon::GALLERY, Command::Gallery),
    (Icon::SETTINGS, Command::Settings),
    (Icon::HELP, Command::Help),
];

pub struct Menu;

impl Screen for Menu {
    fn update(&mut self, message: Message, _: &Context<'_>) -> Option<Action> {
        let Message::Command(command) = message else { return None };
        let is_item = ITEMS.iter().any(|item| item.1 == command);
        match command {
            Command::Back | Command::Menu => Some(Action::Close),
            _ => is_item.then_some(Action::Run(command)),
        }
    }

    fn focus_keys(&self) -> FocusKeys {
        FocusKeys::TabAndArrows
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let item = |(icon, command): (Icon, Command)| {
            let icon = ui.icon(icon).size(ui.px(26.0));
            let content =
                column![icon, ui.bold(command.name(), Label), ui.text(ui.key(command), Caption)];
            let button = ui.choice(content.spacing(2.0).width(Fill).align_x(Center), false);
            Control::new(Role::Button, command.name())
                .wrap(button.padding(0).on_press(command.into()))
        };
        let gap = ui.px(MEDIUM);
        let rows = ITEMS
            .chunks(COLUMNS)
            .map(|items| Row::with_children(items.iter().copied().map(item)).spacing(gap).into());
        ui.page(
            [Command::Menu.name(), Phrase::default()],
            ui.page_width(),
            ui.inset(Column::with_children(rows).spacing(gap)),
        )
    }
}
