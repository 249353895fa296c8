//! The list of languages.

use i18n::{Language, Phrase, tr};
use iced::Fill;
use iced::widget::{Column, Row, column, container, space};

use crate::app::screen::{Context, Response, Screen, takes_commands};
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::settings::Setting;
use crate::ui::TextSize::{Caption, Label};
use crate::ui::{Control, Element, FocusKeys, Role, ViewContext};

pub struct Languages;

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    /// `None` follows the system.
    Choose(Option<Language>),
}

takes_commands!(Message);

impl Screen for Languages {
    type Message = Message;

    fn title(&self) -> Phrase {
        Place::Languages.name()
    }

    fn update(&mut self, message: Message, _: Context<'_>) -> Response<Message> {
        match message {
            Message::Command(Command::Back) => Event::Close.into(),
            Message::Command(_) => Response::none(),
            Message::Choose(language) => Event::change(Setting::Language(language)).into(),
        }
    }

    fn focus_keys(&self) -> FocusKeys {
        FocusKeys::TabAndArrows
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, _: Context<'a>) -> Element<'a, Message> {
        let ui = ui.in_column(super::COLUMN);
        let gap = ui.px(6.0);
        let languages = Vec::from_iter(Language::all());
        let pairs = languages.chunks(2).map(|pair| {
            let cells = pair.iter().map(|&language| choice(Some(language), ui));
            let filler = (pair.len() == 1).then(|| space::horizontal().into());
            Row::with_children(cells.chain(filler)).spacing(gap).into()
        });
        let rows = Column::with_children([choice(None, ui)].into_iter().chain(pairs));
        let body =
            column![rows.spacing(gap).height(Fill), ui.text(tr!("machine-written"), Caption)];
        ui.page(self.title(), ui.inset(container(body.spacing(gap)).max_height(ui.px(520.0))))
    }
}

/// Each language is named in its own words, for a player who cannot read the current one.
fn choice(language: Option<Language>, ui: ViewContext<'_>) -> Element<'_, Message> {
    let is_selected = language == ui.settings.language;
    let (name, writer) = match language {
        Some(language) => (language.name().into(), ui.with_language(Language::default())),
        None => (tr!("follow-system"), ui),
    };
    let text = match is_selected {
        true => writer.bold(name.clone(), Label),
        false => writer.text(name.clone(), Label),
    };
    Control::new(Role::Choice { is_selected }, name)
        .starting_focused(is_selected)
        .wrap(ui.choice(text, is_selected).on_press(Message::Choose(language)))
}
