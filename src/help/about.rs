//! The program's version and credits.

use game_core::Tile;
use i18n::{Phrase, tr};
use iced::widget::column;
use iced::{Center, Fill};

use crate::app::screen::{Context, Layer, Response, Screen};
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::ui::TextSize::{Body, Caption, Heading};
use crate::ui::{Element, Emphasis, LARGE, ViewContext};

pub struct About;

impl Screen for About {
    type Message = Command;

    fn title(&self) -> Phrase {
        Place::About.name()
    }

    fn update(&mut self, command: Command, _: Context<'_>) -> Response<Command> {
        matches!(command, Command::Back | Command::Confirm).then_some(Event::Close).into()
    }

    fn layer(&self) -> Layer {
        Layer::Floating
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, _: Context<'a>) -> Element<'a, Command> {
        let content = column![
            ui.tile(Tile::from_rank(11), ui.px(88.0)),
            column![
                ui.bold(env!("CARGO_PKG_NAME"), Heading),
                ui.text(tr!("version", version = env!("CARGO_PKG_VERSION")), Body)
            ]
            .align_x(Center),
            ui.text(tr!("about-app"), Body).center(),
            ui.text(tr!("about-credits"), Caption).center(),
            ui.button(tr!("close"), Emphasis::Secondary, Fill, Some(Command::Back)),
        ];
        ui.dialog(ui.announced(content.spacing(ui.px(LARGE)).align_x(Center)))
    }
}
