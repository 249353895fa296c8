//! The formats in which a game can be exported, and the choice among them.

use std::path::Path;

use i18n::{Language, Phrase, tr};
use iced::widget::{Column, column, container, row};
use iced::{Center, Fill};
use library::record::Record;
use library::verse;
use store::versioned::Versioned;
use theme::Theme;

use crate::app::Event;
use crate::app::screen::{Context, Layer, Response, Screen, takes_commands};
use crate::keys::Command;
use crate::platform::file_dialog::{FileRequest, Filter};
use crate::share;
use crate::ui::TextSize::{Caption, Heading, Label};
use crate::ui::{
    Control, Element, Emphasis, FocusKeys, Icon, LARGE, MEDIUM, Role, ViewContext, focus, picture,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ExportFormat {
    Game,
    Replay,
    Picture,
}

impl ExportFormat {
    /// The format for a file's extension.
    pub fn of_file(file: &Path) -> Self {
        match file.extension().map(|ending| ending.to_ascii_lowercase()) {
            Some(ending) if ending == verse::EXTENSION => Self::Replay,
            Some(ending) if ending == "png" => Self::Picture,
            _ => Self::Game,
        }
    }

    pub(super) fn file_request(self) -> FileRequest {
        let (command, name, filter): (_, _, Filter) = match self {
            Self::Game => (Command::Export, "2048-game.toml", (tr!("files-games"), &["*.toml"])),
            Self::Replay => (Command::Export, "2048-game.vrs", (tr!("files-replays"), &["*.vrs"])),
            Self::Picture => {
                (Command::SavePicture, "2048-board.png", (tr!("files-pictures"), &["*.png"]))
            }
        };
        FileRequest { title: command.name(), save_as: Some(name.into()), filters: vec![filter] }
    }
}

pub fn export(
    record: Record,
    format: ExportFormat,
    theme: &Theme,
    language: Language,
    file: &Path,
) -> Result<(), Phrase> {
    let bytes = match format {
        ExportFormat::Game => record.detached().to_text().into_bytes(),
        ExportFormat::Replay => verse::write(&record)?,
        ExportFormat::Picture => picture::png(&record.game, theme, language)?,
    };
    store::write(file, &bytes).map_err(Phrase::from)
}

pub struct ExportChoice {
    record: Record,
    /// The formats that can hold this game.
    formats: Vec<ExportFormat>,
    /// Whether `record` is the game on the board.
    is_current: bool,
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Choose(ExportFormat),
}

takes_commands!(Message);

impl ExportChoice {
    pub fn new(record: Record, is_current: bool) -> Self {
        let replay = verse::can_hold(&record.game).then_some(ExportFormat::Replay);
        let formats = [Some(ExportFormat::Game), replay, Some(ExportFormat::Picture)];
        Self { record, formats: formats.into_iter().flatten().collect(), is_current }
    }
}

impl Screen for ExportChoice {
    type Message = Message;

    fn title(&self) -> Phrase {
        tr!("export-format")
    }

    fn update(&mut self, message: Message, _: Context<'_>) -> Response<Message> {
        let format = match message {
            Message::Command(Command::Back) => return Event::Close.into(),
            Message::Command(Command::Confirm) => ExportFormat::Game,
            Message::Command(_) => return Response::none(),
            Message::Choose(format) => format,
        };
        Event::from(share::Message::ChooseFile(Box::new(self.record.clone()), format)).into()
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
        let cards = self.formats.iter().map(|&format| card(format, ui));
        let content = column![
            ui.label(self.title(), Heading),
            focus::body(Column::with_children(cards).spacing(ui.px(MEDIUM))),
            ui.button(tr!("close"), Emphasis::Quiet, Fill, Some(Command::Back.into())),
        ];
        ui.dialog(content.spacing(ui.px(LARGE)).align_x(Center))
    }
}

fn card(format: ExportFormat, ui: ViewContext<'_>) -> Element<'_, Message> {
    let (icon, name, about) = match format {
        ExportFormat::Game => (Icon::EXPORT, tr!("export-as-game"), tr!("export-as-game-about")),
        ExportFormat::Replay => {
            (Icon::REPLAY, tr!("export-as-replay"), tr!("export-as-replay-about"))
        }
        ExportFormat::Picture => {
            (Icon::PICTURE, tr!("export-as-picture"), tr!("export-as-picture-about"))
        }
    };
    let words = column![ui.label(name.clone(), Label), ui.text(about, Caption)].width(Fill);
    let content = row![ui.icon(icon), words].spacing(ui.px(12.0)).align_y(Center);
    let button = ui.choice(content, false).on_press(Message::Choose(format));
    container(Control::new(Role::Button, name).wrap(button)).height(ui.px(72.0)).into()
}
