//! Lists of commands with their keys, as those are bound on this keyboard.

use game_core::{Aid, Direction, Mode, Shape};
use i18n::{Phrase, tr};
use iced::font::Weight;
use iced::widget::{column, container, row};
use iced::{Center, Fill};

use super::Message;
use crate::app::Place;
use crate::keys::{Command, Key, KeyScope, REBINDABLE};
use crate::ui::TextSize::Body;
use crate::ui::reader::Mark;
use crate::ui::{Element, LARGE, MEDIUM, SMALL, ViewContext, board};

/// The most keys that are listed for one command.
const MOST_KEYS: usize = 4;

/// What a new player needs after the keys that move.
const FIRST: [Command; 9] = {
    use Command::*;
    [
        Undo,
        Hint,
        NewGame,
        Open(Place::Ways),
        Review,
        Open(Place::You),
        NextTheme,
        Open(Place::Menu),
        Back,
    ]
};

/// Commands with fixed keys, which are listed after the commands that can be rebound.
const FIXED: [Command; 24] = {
    use Command::*;
    [
        Open(Place::Learn),
        Open(Place::Puzzles),
        Daily,
        OwnGame,
        Open(Place::Clock),
        Use(Aid::Swap),
        Use(Aid::Clear),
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

pub fn first_ten(shape: Shape, ui: ViewContext<'_>) -> Element<'_, Message> {
    let scope = KeyScope::of_board(shape);
    let mut ways = board::directions_in_a_row(shape);
    ways.sort_by_key(|way| !Direction::ARROWS.contains(way));
    let moves = ways.into_iter().flat_map(|way| keys_of(Command::Move(way), 1, scope, ui));
    let moves = Vec::from_iter(moves.map(|key| ui.language.write(key))).join(" ");
    let others = FIRST.map(|command| line(command.name(), keys_of(command, 1, scope, ui), ui));
    in_columns(
        [line(tr!("help-slide"), vec![moves.into()], ui)].into_iter().chain(others).collect(),
        2,
        ui,
    )
}

pub fn all(mode: Mode, ui: ViewContext<'_>) -> Element<'_, Message> {
    let scope = KeyScope::of_game(mode);
    let commands = REBINDABLE
        .map(|(command, ..)| command)
        .into_iter()
        .chain(FIXED)
        .filter(|&command| scope.has(command));
    let lines =
        commands.map(|command| line(command.name(), keys_of(command, MOST_KEYS, scope, ui), ui));
    in_columns(lines.collect(), if ui.is_wide() { 2 } else { 1 }, ui)
}

fn keys_of(command: Command, most: usize, scope: KeyScope, ui: ViewContext<'_>) -> Vec<Phrase> {
    ui.settings.keys.keys_for(command, scope).take(most).map(Key::label).collect()
}

fn in_columns<'a>(
    lines: Vec<Element<'a, Message>>,
    columns: usize,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let (length, mut lines) = (lines.len().div_ceil(columns), lines.into_iter());
    let columns = (0..columns)
        .map(|_| column(lines.by_ref().take(length)).spacing(ui.px(MEDIUM)).width(Fill).into());
    row(columns).spacing(ui.px(if ui.is_wide() { 3.0 * LARGE } else { 20.0 })).into()
}

fn line(name: Phrase, keys: Vec<Phrase>, ui: ViewContext<'_>) -> Element<'_, Message> {
    let caps = row(keys.iter().map(|key| ui.key_cap(key.clone()))).spacing(ui.px(SMALL));
    let line = row![container(ui.label_in(name.clone(), Body, Weight::Medium)).width(Fill), caps]
        .align_y(Center);
    ui.marked(line, || {
        Mark::Reads(Phrase::list([name].into_iter().chain(keys)).unwrap_or_default())
    })
}
