//! What the tabs of "Your games" share.

use iced::widget::{container, row, space};
use iced::{Center, Fill, Right};

use super::Message;
use crate::keys::Command;
use crate::language::{Phrase, tr};
use crate::ui::TextSize::{Caption, Heading};
use crate::ui::{Element, LARGE, ViewContext};

const TABS: f32 = 290.0;

/// `tab` is the command that opens the one that is shown.
pub fn page<'a>(
    tab: Command,
    note: Phrase,
    body: impl Into<Element<'a, Message>>,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let tabs = [
        (tr!("games-tab"), Command::Library),
        (Command::Statistics.name(), Command::Statistics),
        (Command::Progress.name(), Command::Progress),
    ]
    .map(|(name, command)| {
        // The shown tab's own command would close the page, so it gets a message that does nothing.
        let message = if command == tab { Message::Tick } else { command.into() };
        ui.segment(name, command == tab, message)
    });
    let (title, tabs) = (ui.bold(Command::Library.name(), Heading), container(ui.segmented(tabs)));
    let header = match ui.is_wide() {
        true => row![
            title,
            tabs.width(ui.px(TABS + 70.0)),
            ui.text(note, Caption).width(Fill).align_x(Right)
        ]
        .spacing(ui.px(2.0 * LARGE)),
        false if ui.page_width() >= ui.px(480.0) => {
            row![title, space::horizontal(), tabs.width(ui.px(TABS))]
        }
        false => row![tabs],
    };
    ui.page_with_header(header.align_y(Center), body)
}
