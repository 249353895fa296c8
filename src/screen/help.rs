//! How to play under the present rules, and the keys as they are bound.

use game_core::{Direction, Mode};
use iced::widget::{Column, Row, column, container, row, space};
use iced::{Center, Element, Fill, Padding};

use super::{Action, Context, Message, Screen};
use crate::keys::{Command, Key, REBINDABLE};
use crate::language::tr;
use crate::ui::context::{BODY_TEXT, Emphasis, LARGE, MEDIUM, SMALL, ViewContext};
use crate::ui::list::{self, Scroll};
use crate::ui::loaded_theme::LoadedTheme;
use crate::ui::rules;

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

    fn view<'a>(&'a self, _: &'a LoadedTheme, ui: ViewContext<'a>) -> Element<'a, Message> {
        let Self(mode) = *self;
        let (colors, gap) = (ui.theme.colors, ui.px(MEDIUM));
        let name =
            row![ui.bold(rules::mode_name(mode), 17.0).width(Fill), rules::example(mode.rules, ui)];
        let sentences = rules::in_full(mode.rules).map(|sentence| {
            row![ui.text("•", BODY_TEXT), ui.text(sentence, BODY_TEXT)].spacing(gap).into()
        });
        let card =
            column![name.align_y(Center), Column::with_children(sentences).spacing(ui.px(SMALL))];
        let card = container(card.spacing(gap))
            .padding(ui.px(12.0))
            .style(ui.filled(colors.panel, colors.panel_prose()));

        let commands = REBINDABLE.map(|(command, ..)| command).into_iter().chain(FIXED);
        let keys = commands.chain([Command::Quit]).map(|command| key_line(command, ui));
        let content = column![
            ui.text(tr!("help-goal", target = mode.side.target().to_string()), 15.0),
            card,
            column![ui.bold(tr!("keys"), 17.0)].extend(keys).spacing(ui.px(SMALL)),
        ];
        let content = ui.inset(content.spacing(ui.px(LARGE)).padding(Padding::ZERO.bottom(gap)));
        let change = Some(Message::Command(Command::Keys));
        let body = column![
            // Any message repaints the window whole, which scrolling needs.
            list::scrolling(content, ui).on_scroll(|_| Message::Tick),
            ui.inset(ui.button(Command::Keys.name(), Emphasis::Secondary, Fill, change))
        ];
        ui.page(
            [tr!("how-to-play"), Default::default()],
            Message::Command(Command::Back),
            ui.page_width(),
            body.spacing(gap),
        )
    }
}

fn key_line(command: Command, ui: ViewContext<'_>) -> Element<'_, Message> {
    let (colors, gap) = (ui.theme.colors, ui.px(SMALL));
    let cap = |key: Key| {
        container(ui.bold(key.label(), 13.0))
            .padding([gap, ui.px(MEDIUM)])
            .style(ui.filled_rounded(colors.panel, colors.panel_prose(), ui.px(6.0)))
            .into()
    };
    let caps = Row::with_children(ui.settings.keys.keys_for(command, &[]).map(cap)).spacing(gap);
    let line = container(space()).width(Fill).height(1.0);
    let leader =
        line.style(ui.filled_rounded(colors.background.mix(colors.text, 0.12), colors.text, 0.0));
    row![ui.text(command.name(), BODY_TEXT), leader, caps]
        .spacing(ui.px(MEDIUM))
        .align_y(Center)
        .into()
}
