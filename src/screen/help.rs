//! How to play under the present rules, and the keys as they are bound.

use game_core::{Direction, Mode};
use iced::widget::{Column, Row, column, container, row, space};
use iced::{Center, Fill, Padding};

use super::{Action, Context, Message, Screen};
use crate::keys::{Command, Key, KeyScope, REBINDABLE};
use crate::language::tr;
use crate::ui::TextSize::{Body, Caption, Label, Title};
use crate::ui::list::{self, Scroll};
use crate::ui::{Element, Emphasis, LARGE, MEDIUM, SMALL, ViewContext, rules, style};

const LINE: f32 = 48.0;
const PAGE: f32 = 320.0;
const WHOLE: f32 = 1e6;

/// They follow the ones that can be changed.
const FIXED: [Command; 14] = {
    use Command::*;
    [
        NextControl,
        Confirm,
        Back,
        Menu,
        Settings,
        Help,
        Copy,
        Paste,
        Import,
        Export,
        SavePicture,
        FullScreen,
        Faster,
        Slower,
    ]
};

pub struct Help(pub Mode);

impl Screen for Help {
    fn update(&mut self, message: Message, _: &Context<'_>) -> Option<Action> {
        let distance = match message {
            Message::Command(Command::Back | Command::Help) => return Some(Action::Close),
            Message::Command(Command::Keys) => return Some(Action::Run(Command::Keys)),
            Message::Command(Command::Move(Direction::Up)) => -LINE,
            Message::Command(Command::Move(Direction::Down)) => LINE,
            Message::Command(Command::PageUp) => -PAGE,
            Message::Command(Command::PageDown) => PAGE,
            Message::Command(Command::First) => -WHOLE,
            Message::Command(Command::Last) => WHOLE,
            _ => return None,
        };
        Some(Action::Scroll(Scroll::By(distance)))
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let Self(mode) = *self;
        let gap = ui.px(MEDIUM);
        let name = row![
            ui.bold(rules::mode_name(mode), Title).width(Fill),
            rules::example(mode.rules, ui)
        ];
        let sentences = rules::about_shape(mode.shape)
            .into_iter()
            .chain(rules::in_full(mode.rules))
            .map(|sentence| row![ui.text("•", Body), ui.text(sentence, Body)].spacing(gap).into());
        let card =
            column![name.align_y(Center), Column::with_children(sentences).spacing(ui.px(SMALL))];
        let card = container(card.spacing(gap)).padding(ui.px(12.0)).class(ui.card());

        let commands = REBINDABLE.map(|(command, ..)| command).into_iter().chain(FIXED);
        let scope = KeyScope::of_board(mode.shape);
        let commands = commands.chain([Command::Quit]).filter(|&command| scope.has(command));
        let keys = commands.map(|command| key_line(command, scope, ui));
        let content = column![
            ui.text(tr!("help-goal", target = mode.shape.target().to_string()), Label),
            card,
            column![ui.bold(tr!("keys"), Title)].extend(keys).spacing(ui.px(SMALL)),
        ];
        let content = ui.inset(content.spacing(ui.px(LARGE)).padding(Padding::ZERO.bottom(gap)));
        let change = Some(Message::Command(Command::Keys));
        let body = column![
            // Any message repaints the window whole, which scrolling needs.
            list::scrolling(content).on_scroll(|_| Message::Tick),
            ui.inset(ui.button(Command::Keys.name(), Emphasis::Secondary, Fill, change))
        ];
        ui.page([tr!("how-to-play"), Default::default()], ui.page_width(), body.spacing(gap))
    }
}

fn key_line(command: Command, scope: KeyScope, ui: ViewContext<'_>) -> Element<'_, Message> {
    let (colors, gap) = (ui.theme.colors, ui.px(SMALL));
    let cap = |key: Key| {
        container(ui.bold(key.label(), Caption))
            .padding([gap, ui.px(MEDIUM)])
            .class(style::filled(colors.panel, colors.panel_prose(), ui.px(6.0)))
            .into()
    };
    let caps = Row::with_children(ui.settings.keys.keys_for(command, scope).map(cap)).spacing(gap);
    let line = container(space()).width(Fill).height(1.0);
    let leader = line.class(style::filled(ui.theme.shade(0.12), colors.text, 0.0));
    row![ui.text(command.name(), Body), leader, caps].spacing(ui.px(MEDIUM)).align_y(Center).into()
}
