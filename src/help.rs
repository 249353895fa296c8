//! How to play under the current rules, and the key bindings.

mod about;

pub use about::About;
use game_core::{Board, Direction, Mode};
use i18n::{Phrase, tr};
use iced::widget::{Column, Row, column, container, row};
use iced::{Center, Fill, FillPortion, Shrink};

use crate::app::screen::{Context, Response, Screen, takes_commands};
use crate::app::{Event, Place};
use crate::keys::{Command, Key, KeyScope, REBINDABLE};
use crate::ui::TextSize::{Body, Caption, Label, Title};
use crate::ui::board::BoardPane;
use crate::ui::list::{self, Scroll};
use crate::ui::reader::Mark;
use crate::ui::{Element, Emphasis, Icon, LARGE, MEDIUM, SMALL, ViewContext, reader, rules};

/// The most keys that are listed for one command.
const MOST_KEYS: usize = 4;
const LINE: f32 = 48.0;
const PAGE: f32 = 320.0;
const TO_THE_END: f32 = 1e6;

/// Commands with fixed keys, which are listed after the commands that can be rebound.
const FIXED: [Command; 21] = {
    use Command::*;
    [
        Open(Place::Learn),
        Daily,
        LeaveDaily,
        Race,
        Open(Place::Analysis),
        Mute,
        NextControl,
        Confirm,
        Back,
        Open(Place::Menu),
        Open(Place::Settings),
        Open(Place::Help),
        Copy,
        Paste,
        Import,
        Export,
        SavePicture,
        FullScreen,
        Faster,
        Slower,
        Quit,
    ]
};

pub struct Help;

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Scrolled,
}

takes_commands!(Message);

impl Screen for Help {
    type Message = Message;

    fn title(&self) -> Phrase {
        Place::Help.name()
    }

    fn update(&mut self, message: Message, _: Context<'_>) -> Response<Message> {
        let Message::Command(command) = message else { return Response::none() };
        let distance = match command {
            Command::Back => return Event::Close.into(),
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

    fn view<'a>(&'a self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Message> {
        let (mode, gap) = (context.current.game().mode(), ui.px(LARGE));
        let scope = KeyScope::of_board(mode.shape);
        let commands = REBINDABLE.map(|(command, ..)| command).into_iter().chain(FIXED);
        let commands: Vec<_> = commands.filter(|&command| scope.has(command)).collect();
        let columns = if ui.page_width() >= ui.px(1100.0) { 2 } else { 1 };
        let lists = commands.chunks(commands.len().div_ceil(columns)).map(|commands| {
            let lines = commands.iter().map(|&command| key_line(command, scope, ui));
            Column::with_children(lines)
                .spacing(ui.px(if ui.is_wide() { 10.0 } else { SMALL }))
                .into()
        });
        let change = ui.labelled_tool(
            (Icon::KEYS, Place::Keys.name()),
            Emphasis::Secondary,
            Shrink,
            Command::Open(Place::Keys),
            true,
        );
        let keys = column![
            row![ui.bold(tr!("keys"), Title).width(Fill), change].align_y(Center),
            Row::with_children(lists).spacing(2.0 * gap)
        ]
        .spacing(ui.px(MEDIUM));
        let goal = ui.text(tr!("help-goal", target = mode.shape.target().to_string()), Label);
        let rules = rules::about_shape(mode.shape).into_iter().chain(rules::in_full(mode.rules));
        let tips = [tr!("help-saved"), tr!("help-undo"), tr!("help-corner"), tr!("help-review")];
        let rules = column![
            ui.announced(goal),
            ui.marked(demonstration(mode, ui), || Mark::Silent),
            ui.announced(card(rules::mode_name(mode), rules, ui)),
            ui.announced(card(
                tr!("good-to-know"),
                tips.into_iter().chain(ui.has_reader.then(reader::keys)),
                ui
            ))
        ]
        .spacing(gap);
        let content: Element<'a, Message> = match ui.is_wide() {
            true => {
                row![rules.width(FillPortion(2 + 2 / columns as u16)), keys.width(FillPortion(4))]
                    .spacing(3.0 * gap)
                    .into()
            }
            false => column![rules, keys].spacing(gap).into(),
        };
        let content = ui.inset(container(content).padding([ui.px(MEDIUM), 0.0]));
        ui.page(
            [self.title(), Default::default()],
            list::scrolling(content).on_scroll(|_| Message::Scrolled),
        )
    }
}

/// A small board before and after a move to the left.
fn demonstration(mode: Mode, ui: ViewContext<'_>) -> Element<'_, Message> {
    let before: Board = "2,0,2/0,8,8/0,4,0".parse().expect("a valid board");
    let (after, _) = before.slide(Direction::Left, mode.rules);
    let side = ui.px(if ui.is_wide() { 190.0 } else { 120.0 });
    let board = |board| container(BoardPane::picture(board, ui)).height(side);
    let key = column![
        ui.key_cap(ui.key(Command::Move(Direction::Left))),
        ui.text(tr!("help-gives"), Caption)
    ];
    let steps = row![board(before), key.spacing(ui.px(SMALL)).align_x(Center), board(after)];
    container(container(steps.spacing(ui.px(MEDIUM)).align_y(Center)).max_width(2.6 * side))
        .center_x(Fill)
        .into()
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
    let card =
        column![ui.bold(title, Title), Column::with_children(sentences).spacing(ui.px(SMALL))];
    container(card.spacing(gap)).padding(ui.px(LARGE)).width(Fill).class(ui.card()).into()
}

fn key_line(command: Command, scope: KeyScope, ui: ViewContext<'_>) -> Element<'_, Message> {
    let keys = || ui.settings.keys.keys_for(command, scope).take(MOST_KEYS).map(Key::label);
    let caps = Row::with_children(keys().map(|key| ui.key_cap(key))).spacing(ui.px(SMALL));
    let line = row![ui.text(command.name(), Body), ui.rule(), caps];
    let words = || {
        Mark::Reads(Phrase::list([command.name()].into_iter().chain(keys())).unwrap_or_default())
    };
    ui.marked(line.spacing(ui.px(MEDIUM)).align_y(Center), words)
}
