//! The choice of the format in which to export a game.

use std::path::Path;

use iced::widget::{Column, column, container, row};
use iced::{Center, Fill};

use super::{Action, Context, Message, Screen};
use crate::format::record::Record;
use crate::format::verse;
use crate::keys::Command;
use crate::language::{Phrase, tr};
use crate::ui::TextSize::{Caption, Heading, Label};
use crate::ui::{
    Control, Element, Emphasis, FocusKeys, Icon, LARGE, MEDIUM, Role, ViewContext, focus,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ExportFormat {
    Game,
    Replay,
    Picture,
}

impl ExportFormat {
    /// The format that a file's ending asks for.
    pub fn of_file(file: &Path) -> Self {
        match file.extension().map(|ending| ending.to_ascii_lowercase()) {
            Some(ending) if ending == verse::EXTENSION => Self::Replay,
            Some(ending) if ending == "png" => Self::Picture,
            _ => Self::Game,
        }
    }
}

pub struct ExportChoice {
    record: Record,
    /// Those that can hold this game.
    formats: Vec<ExportFormat>,
}

impl ExportChoice {
    pub fn new(record: Record) -> Self {
        let replay = verse::can_hold(&record.game).then_some(ExportFormat::Replay);
        let formats = [Some(ExportFormat::Game), replay, Some(ExportFormat::Picture)];
        Self { record, formats: formats.into_iter().flatten().collect() }
    }

    fn export(&self, format: ExportFormat) -> Action {
        Action::All(vec![Action::Close, Action::Export(Box::new(self.record.clone()), format)])
    }
}

impl Screen for ExportChoice {
    fn title(&self) -> Phrase {
        tr!("export-format")
    }

    fn update(&mut self, message: Message, _: &Context<'_>) -> Option<Action> {
        match message {
            Message::Command(Command::Back) => Some(Action::Close),
            Message::Command(Command::Confirm) => Some(self.export(ExportFormat::Game)),
            Message::Clicked(index) => self.formats.get(index).map(|&format| self.export(format)),
            _ => None,
        }
    }

    fn focus_keys(&self) -> FocusKeys {
        FocusKeys::TabAndArrows
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, _: Context<'a>) -> Element<'a, Message> {
        let cards = self.formats.iter().enumerate().map(|(index, &format)| card(format, index, ui));
        let content = column![
            ui.label(self.title(), Heading),
            focus::body(Column::with_children(cards).spacing(ui.px(MEDIUM))),
            ui.button(tr!("close"), Emphasis::Quiet, Fill, Some(Command::Back.into())),
        ];
        ui.dialog(content.spacing(ui.px(LARGE)).align_x(Center))
    }
}

fn card(format: ExportFormat, index: usize, ui: ViewContext<'_>) -> Element<'_, Message> {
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
    let button = ui.choice(content, false).on_press(Message::Clicked(index));
    container(Control::new(Role::Button, name).wrap(button)).height(ui.px(72.0)).into()
}
