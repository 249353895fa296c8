//! The notes below or beside the board: the result, a hint, the guard's warning, autoplay's
//! controls, or a line about the game.

use game_core::{Direction, Mode, Shape, Status};
use i18n::{Phrase, tr};
use iced::widget::{Column, column, container, row, space};
use iced::{Center, Fill, Shrink, Size};
use library::record::Origin;

use super::{hint, race, result, warning};
use crate::app::Place;
use crate::app::screen::Context;
use crate::keys::Command;
use crate::play::CurrentGame;
use crate::settings::ClockMode;
use crate::ui::TextSize::Body;
use crate::ui::reader::Mark;
use crate::ui::{Element, Emphasis, Icon, MEDIUM, SMALL, ViewContext, phrases, rules};

/// The notes stack up beside the board, and spread out below it. `height` is the most that they may
/// take.
pub fn view<'a>(
    context: Context<'a>,
    ui: ViewContext<'a>,
    is_beside: bool,
    height: f32,
) -> Element<'a, Command> {
    let (current, ui) = (context.current, ui.at_foot());
    if let Some(pace) = current.autoplay_pace() {
        let stop =
            ui.button(tr!("stop-autoplay"), Emphasis::Secondary, Shrink, Some(Command::Autoplay));
        let tip = ui.with_key(tr!("stop-autoplay-tip"), Command::Autoplay);
        let controls = row![ui.with_tip(stop, tip), ui.pace(Some(pace))];
        return container(controls.spacing(ui.px(MEDIUM)).wrap().align_x(Center))
            .center_x(Fill)
            .into();
    }
    let is_race = ui.settings.is_racing() && current.record().daily.is_none();
    if current.game().status() != Status::Playing {
        let result = result::view(context, ui, is_beside);
        let room = height - result::height_beside(context, ui);
        return match race::final_splits(current, room, ui).filter(|_| is_race && is_beside) {
            Some(splits) => column![result, splits].spacing(ui.px(MEDIUM)).into(),
            None => result,
        };
    }
    if let Some(hint) = current.hint() {
        return hint::view(hint, current.game().shape(), ui, is_beside);
    }
    if let Some(warning) = current.warning() {
        return warning::view(warning, height, ui);
    }
    // An empty widget that tells a screen reader what kind of game this is.
    let kind = |name: Phrase| ui.marked(space(), || Mark::Says(name));
    if is_race {
        let race = race::view(current, height, is_beside, ui);
        return column![ui.has_reader.then(|| kind(Command::Race.name())), race].into();
    }
    let clock = (ui.settings.clock != ClockMode::Hidden).then(|| race::plain_clock(current, ui));
    let line = |line| Element::from(ui.text(line, Body).width(Fill).center());
    let advice = advice(current, ui).map(|advice| match current.needs_key_guide() {
        true => ui.marked(line(advice), || Mark::Says(keys_in_words(current.game().shape(), ui))),
        false => ui.announced(line(advice)),
    });
    let lines = advice.into_iter().chain(caption(current).into_iter().map(line));
    let ways = current.record().daily.map(|_| {
        let ways =
            [(Icon::BACK, Command::LeaveDaily), (Icon::CALENDAR, Command::Open(Place::Calendar))];
        // These buttons have no room to show their keys, however wide the window is.
        let ui = ui.within(Size::ZERO);
        let buttons = ways.map(|(icon, command)| {
            ui.labelled_tool((icon, command.name()), Emphasis::Quiet, Shrink, command, true)
        });
        row(buttons).wrap().align_x(Center)
    });
    let name = game_name(current).filter(|_| ui.has_reader).map(kind);
    column![clock, Column::with_children(name.into_iter().chain(lines)), ways]
        .spacing(if is_beside { ui.px(SMALL) } else { 0.0 })
        .align_x(Center)
        .into()
}

/// For a player who is new to the game, or to the board.
fn advice(current: &CurrentGame, ui: ViewContext<'_>) -> Option<Phrase> {
    if current.tutorial_step().is_some() {
        return Some(tr!("welcome-help", key = ui.key(Command::Open(Place::Help))));
    }
    let shape = current.game().shape();
    current.needs_key_guide().then(|| match shape.layers() {
        1 => tr!("guide-flat"),
        _ => tr!(
            "guide-layers",
            back = ui.letter_key(Command::Move(Direction::Back)),
            front = ui.letter_key(Command::Move(Direction::Front))
        ),
    })
}

/// The key guide round the board, as text for a screen reader.
fn keys_in_words(shape: Shape, ui: ViewContext<'_>) -> Phrase {
    let commands = shape.directions().iter().map(|&direction| Command::Move(direction));
    phrases::sentences(
        commands.map(|command| tr!("list", first = command.name(), next = ui.letter_key(command))),
    )
}

fn caption(current: &CurrentGame) -> Vec<Phrase> {
    let (game, record) = (current.game(), current.record());
    if current.tutorial_step().is_some() {
        return Vec::new();
    }
    let mode = game_name(current);
    if current.is_first_try() && game.moves() == 0 {
        return mode.into_iter().chain([tr!("first-try-counts")]).collect();
    }
    let (title, mode) = if record.daily.is_some() { (mode, None) } else { (None, mode) };
    let summary = phrases::dotted([
        mode,
        (record.daily.is_some() && record.origin == Origin::Seeded).then(|| tr!("aid-practice")),
        Some(tr!("moves", count = game.moves())),
        (game.undos() > 0).then(|| tr!("undos", count = game.undos())),
        record.is_past_autoplay().then(|| tr!("not-counted")),
    ]);
    title.into_iter().chain([summary]).collect()
}

/// `None` for a classic game that is not a daily puzzle.
fn game_name(current: &CurrentGame) -> Option<Phrase> {
    let mode = current.game().mode();
    match current.record().daily {
        Some(day) => Some(tr!("puzzle-of", day = phrases::day(day))),
        None => (mode != Mode::default()).then(|| rules::mode_name(mode)),
    }
}
