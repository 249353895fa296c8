//! The ways to pass a game on: as a challenge, a file or a picture.

use i18n::{Phrase, tr};
use iced::widget::{column, container, row};
use iced::{Center, Fill};
use library::record::Record;
use library::verse;

use super::ExportFormat;
use crate::app::screen::{Context, Layer, Response, Screen, takes_commands};
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::ui::TextSize::{Caption, Heading, Label};
use crate::ui::{
    Control, Element, Emphasis, FocusKeys, GAP, Icon, LARGE, MEDIUM, Role, ViewContext, focus,
};

pub struct ShareSheet {
    record: Record,
    /// The ways that suit this game. Enter takes the first.
    ways: Vec<Way>,
    /// Whether `record` is the game on the board.
    is_current: bool,
}

#[derive(Debug, Clone, Copy)]
pub enum Way {
    Challenge,
    File(ExportFormat),
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Choose(Way),
}

takes_commands!(Message);

impl ShareSheet {
    /// At [`Place::Export`] the files come first.
    pub fn new(place: Place, record: Record, is_current: bool) -> Self {
        let replay = verse::can_hold(&record.game).then_some(ExportFormat::Replay);
        let formats = [Some(ExportFormat::Game), replay, Some(ExportFormat::Picture)];
        let mut ways = Vec::from_iter(formats.into_iter().flatten().map(Way::File));
        if record.game.setup().is_none() {
            ways.insert(if place == Place::Export { ways.len() } else { 0 }, Way::Challenge);
        }
        Self { record, ways, is_current }
    }
}

impl Screen for ShareSheet {
    type Message = Message;

    fn title(&self) -> Phrase {
        Place::Share.name()
    }

    fn update(&mut self, message: Message, _: Context<'_>) -> Response<Message> {
        let way = match message {
            Message::Command(Command::Back) => return Event::Close.into(),
            Message::Command(Command::Confirm) => self.ways[0],
            Message::Command(_) => return Response::none(),
            Message::Choose(way) => way,
        };
        let record = Box::new(self.record.clone());
        Event::from(match way {
            Way::Challenge => super::Message::Challenge(record),
            Way::File(format) => super::Message::ChooseFile(record, format),
        })
        .into()
    }

    /// A dialog over the board would seem to be about the current game, so another game gets a
    /// page.
    fn layer(&self) -> Layer {
        if self.is_current { Layer::Floating } else { Layer::Page }
    }

    fn focus_keys(&self) -> FocusKeys {
        FocusKeys::TabAndArrows
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, _: Context<'a>) -> Element<'a, Message> {
        let cards = self.ways.iter().map(|&way| card(way, ui));
        let content = column![
            ui.label(self.title(), Heading),
            focus::body(column(cards).spacing(ui.px(MEDIUM))),
            ui.button(tr!("close"), Emphasis::Quiet, Fill, Some(Command::Back.into())),
        ];
        ui.dialog(content.spacing(ui.px(LARGE)).align_x(Center))
    }
}

fn card(way: Way, ui: ViewContext<'_>) -> Element<'_, Message> {
    let (icon, name, about) = match way {
        Way::Challenge => (Icon::COPY, tr!("challenge-friend"), tr!("challenge-friend-about")),
        Way::File(ExportFormat::Game) => {
            (Icon::EXPORT, tr!("export-as-game"), tr!("export-as-game-about"))
        }
        Way::File(ExportFormat::Replay) => {
            (Icon::REPLAY, tr!("export-as-replay"), tr!("export-as-replay-about"))
        }
        Way::File(ExportFormat::Picture) => {
            (Icon::PICTURE, tr!("export-as-picture"), tr!("export-as-picture-about"))
        }
    };
    let words =
        column![ui.label(name.clone(), Label), ui.text(about, Caption).class(ui.faint_on_card())]
            .width(Fill);
    let content = row![ui.icon(icon), words].spacing(ui.px(GAP)).align_y(Center);
    let button = ui.choice(content, false).on_press(Message::Choose(way));
    container(Control::new(Role::Button, name).wrap(button)).height(ui.px(72.0)).into()
}
