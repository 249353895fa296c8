//! Everything that the play screen has no button for.

use iced::widget::{Column, Row, column};
use iced::{Center, Element, Fill};

use crate::keys::Command;
use crate::language::Phrase;
use crate::ui::context::{MEDIUM, ViewContext};
use crate::ui::focus;
use crate::ui::icon::Icon;

const ITEMS: [[(Icon, Command); 3]; 5] = [
    [
        (Icon::MODES, Command::Modes),
        (Icon::LIBRARY, Command::Library),
        (Icon::STATISTICS, Command::Statistics),
    ],
    [
        (Icon::REPLAY, Command::Replay),
        (Icon::REVIEW, Command::Review),
        (Icon::AUTOPLAY, Command::Autoplay),
    ],
    [
        (Icon::COPY, Command::Copy),
        (Icon::PASTE, Command::Paste),
        (Icon::PICTURE, Command::SavePicture),
    ],
    [
        (Icon::EXPORT, Command::Export),
        (Icon::OPEN, Command::Import),
        (Icon::FULL_SCREEN, Command::FullScreen),
    ],
    [
        (Icon::GALLERY, Command::Gallery),
        (Icon::SETTINGS, Command::Settings),
        (Icon::HELP, Command::Help),
    ],
];

/// An item does what its key does.
pub type Message = Command;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Run(Command),
    Close,
}

pub fn update(message: Message) -> Option<Action> {
    match message {
        Command::Back | Command::Menu => Some(Action::Close),
        _ => ITEMS
            .as_flattened()
            .iter()
            .any(|item| item.1 == message)
            .then_some(Action::Run(message)),
    }
}

pub fn view(ui: ViewContext<'_>) -> Element<'_, Message> {
    let item = |(icon, command): (Icon, Command)| {
        let icon = ui.icon(icon).size(ui.px(26.0));
        let content = column![icon, ui.bold(command.name(), 15.0), ui.text(ui.key(command), 12.0)];
        let button = ui.choice(content.spacing(2.0).width(Fill).align_x(Center), false);
        focus::stop(button.padding(0).on_press(command))
    };
    let gap = ui.px(MEDIUM);
    let rows = ITEMS.map(|items| Row::with_children(items.map(item)).spacing(gap).into());
    ui.page(
        [Command::Menu.name(), Phrase::default()],
        Command::Back,
        ui.page_width(),
        ui.inset(Column::with_children(rows).spacing(gap)),
    )
}
