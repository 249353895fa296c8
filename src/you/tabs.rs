//! What the tabs of "Your games" share.

use i18n::{Phrase, tr};
use iced::widget::{container, row, space};
use iced::{Center, Fill, Right};

use crate::app::Place;
use crate::keys::Command;
use crate::ui::TextSize::{Caption, Heading};
use crate::ui::{Element, LARGE, ViewContext};

const TABS: f32 = 290.0;

pub fn page<'a, Message: Clone + From<Command> + 'a>(
    shown: Place,
    note: Phrase,
    body: impl Into<Element<'a, Message>>,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let tabs = [
        (tr!("games-tab"), Place::Games),
        (Place::Statistics.name(), Place::Statistics),
        (Place::Progress.name(), Place::Progress),
    ]
    .map(|(name, place)| ui.segment(name, place == shown, Command::Open(place).into()));
    let (title, tabs) = (ui.bold(Place::Games.name(), Heading), container(ui.segmented(tabs)));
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
