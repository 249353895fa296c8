//! Help: the game in three pictures and ten keys, and one click further all of both.

mod keys;
mod pictures;

use game_core::{Direction, Mode, Tile};
use i18n::{Phrase, tr};
use iced::widget::{column, container, row};
use iced::{Center, Fill, Shrink};

use crate::app::screen::{Context, Response, Screen, takes_commands};
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::ui::TextSize::{Body, Caption, Heading, Label, Title};
use crate::ui::list::{self, Scroll};
use crate::ui::{
    Element, Emphasis, GAP, Icon, LARGE, MEDIUM, SMALL, ViewContext, board, reader, rules,
};

const LINE: f32 = 48.0;
const PAGE: f32 = 320.0;
const TO_THE_END: f32 = 1e6;

#[derive(Default)]
pub struct Help {
    part: Part,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Part {
    #[default]
    Basics,
    Rules,
    Keys,
    About,
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Show(Part),
    Scrolled,
}

takes_commands!(Message);

impl Part {
    fn name(self) -> Phrase {
        match self {
            Self::Basics => Place::Help.name(),
            Self::Rules => tr!("all-rules"),
            Self::Keys => tr!("all-keys"),
            Self::About => tr!("about"),
        }
    }
}

impl Screen for Help {
    type Message = Message;

    fn title(&self) -> Phrase {
        self.part.name()
    }

    fn update(&mut self, message: Message, _: Context<'_>) -> Response<Message> {
        let command = match message {
            Message::Command(command) => command,
            Message::Show(part) => {
                self.part = part;
                return Response::none();
            }
            Message::Scrolled => return Response::none(),
        };
        let distance = match command {
            Command::Back => {
                return (std::mem::take(&mut self.part) == Part::Basics)
                    .then_some(Event::Close)
                    .into();
            }
            Command::Open(Place::Keys) => return Event::open(Place::Keys).into(),
            Command::Move(Direction::Up) => -LINE,
            Command::Move(Direction::Down) => LINE,
            Command::PageUp => -PAGE,
            Command::PageDown => PAGE,
            Command::First => -TO_THE_END,
            Command::Last => TO_THE_END,
            _ => return Response::none(),
        };
        Scroll::By(distance).into()
    }

    fn part(&self) -> u8 {
        self.part as u8
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Message> {
        let mode = context.current.game().mode();
        let ui = match self.part {
            Part::Basics => ui,
            Part::Keys => ui.as_part(),
            Part::Rules | Part::About => ui.as_part().in_column(680.0),
        };
        let content = match self.part {
            Part::Basics => basics(mode, ui),
            Part::Rules => all_rules(mode, ui),
            Part::Keys => keys::all(mode, ui),
            Part::About => about(ui),
        };
        let change = Command::Open(Place::Keys);
        let change = (self.part == Part::Keys).then(|| {
            ui.labelled_tool((Icon::KEYS, change.name()), Emphasis::Secondary, Shrink, change, true)
        });
        let body = list::scrolling(ui.inset(content)).on_scroll(|_| Message::Scrolled);
        ui.page_with_header(row![ui.page_title(self.title()), change].align_y(Center), body)
    }
}

fn basics(mode: Mode, ui: ViewContext<'_>) -> Element<'_, Message> {
    let parts = [Part::Rules, Part::Keys, Part::About]
        .map(|part| ui.button(part.name(), Emphasis::Secondary, Fill, Some(Message::Show(part))));
    let gap = ui.px(if ui.is_wide() { 2.0 * LARGE } else { 20.0 });
    column![
        pictures::view(mode, ui),
        keys::first_ten(mode.shape, ui),
        row(parts).spacing(ui.px(GAP))
    ]
    .spacing(gap)
    .into()
}

fn all_rules(mode: Mode, ui: ViewContext<'_>) -> Element<'_, Message> {
    let rules = rules::about_shape(mode.shape).into_iter().chain(rules::in_full(mode));
    let tips = match mode.timed {
        Some(_) => vec![tr!("help-clock-ends"), tr!("help-corner")],
        None if !coach::can_grade(mode.rules) => vec![tr!("help-saved")],
        None => vec![tr!("help-saved"), tr!("help-undo"), tr!("help-corner"), tr!("help-review")],
    };
    let tips = tips.into_iter().chain(ui.has_reader.then(reader::keys));
    ui.announced(
        column![card(rules::mode_name(mode), rules, ui), card(tr!("good-to-know"), tips, ui)]
            .spacing(ui.px(LARGE)),
    )
}

fn card<'a>(
    title: Phrase,
    sentences: impl IntoIterator<Item = Phrase>,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let gap = ui.px(MEDIUM);
    let sentences = sentences
        .into_iter()
        .map(|sentence| row![ui.text("•", Body), ui.text(sentence, Body)].spacing(gap).into());
    let card = column![ui.bold(title, Title), column(sentences).spacing(ui.px(SMALL))];
    container(card.spacing(gap)).padding(ui.px(LARGE)).width(Fill).class(ui.card()).into()
}

fn about(ui: ViewContext<'_>) -> Element<'_, Message> {
    let content = column![
        board::single_tile(Tile::from_rank(11), ui.px(96.0), ui),
        column![
            ui.bold(env!("CARGO_PKG_NAME"), Heading),
            ui.text(tr!("version", version = env!("CARGO_PKG_VERSION")), Body)
        ]
        .align_x(Center),
        ui.text(tr!("about-app"), Label).center(),
        ui.text(tr!("about-credits"), Caption).center().class(ui.faint()),
    ];
    ui.announced(content.spacing(ui.px(LARGE)).padding(ui.px(LARGE)).width(Fill).align_x(Center))
}
