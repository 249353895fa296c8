//! The buttons of a game that has ended.

use i18n::Phrase;
use iced::widget::{column, row};
use iced::{Fill, FillPortion, Length};

use super::PlayLayout;
use crate::app::Place;
use crate::keys::Command;
use crate::ui::TextSize::Label;
use crate::ui::{CONTROL, Element, Emphasis, Icon, MEDIUM, ViewContext};

type Choice = (Phrase, Command);

pub fn in_a_row<'a>(
    choices: &[Choice],
    undo: Option<bool>,
    layout: PlayLayout<'a>,
) -> Element<'a, Command> {
    let ui = layout.ui.at_foot();
    let need = |label: &Phrase| ui.width_of(label.clone(), Label) + ui.px(20.0);
    let needed: f32 = choices.iter().map(|(label, _)| need(label) + ui.px(MEDIUM)).sum();
    let is_crowded = undo.is_some() && needed + ui.px(CONTROL) > layout.width;
    let buttons =
        choices.iter().cloned().enumerate().map(|(index, (label, command))| match index {
            2.. if is_crowded => {
                ui.icon_button(icon_of(command), Emphasis::Secondary, label, command, true)
            }
            _ => {
                let spare = if index == 0 { (layout.width - needed).max(0.0) / 3.0 } else { 0.0 };
                let width = FillPortion((need(&label) + spare) as u16);
                button((label, command), index == 0, width, ui)
            }
        });
    row(undo_button(undo, ui)).extend(buttons).spacing(ui.px(MEDIUM)).into()
}

pub fn in_a_column<'a>(
    choices: &[Choice],
    undo: Option<bool>,
    ui: ViewContext<'a>,
) -> Element<'a, Command> {
    let (gap, mut choices) = (ui.px(MEDIUM), choices.iter().cloned());
    let first = choices.next().map(|choice| button(choice, true, Fill, ui));
    let others = choices.map(|(label, command)| {
        let key = ui.has_key(command).then(|| ui.key_note(command));
        ui.icon_and_label((icon_of(command), label), key, Emphasis::Secondary, Fill, Some(command))
    });
    column(others).push(row![undo_button(undo, ui), first].spacing(gap)).spacing(gap).into()
}

fn undo_button(is_enabled: Option<bool>, ui: ViewContext<'_>) -> Option<Element<'_, Command>> {
    Some(ui.tool(Icon::UNDO, Emphasis::Secondary, Command::Undo, is_enabled?))
}

fn button(
    (label, command): Choice,
    is_first: bool,
    width: Length,
    ui: ViewContext<'_>,
) -> Element<'_, Command> {
    let emphasis = if is_first { Emphasis::Primary } else { Emphasis::Secondary };
    let tip = ui.with_key(label.clone(), if is_first { Command::Confirm } else { command });
    ui.with_tip(ui.button(label, emphasis, width, Some(command)), tip)
}

fn icon_of(choice: Command) -> Icon {
    match choice {
        Command::Review => Icon::REVIEW,
        Command::Open(Place::Replay) => Icon::REPLAY,
        Command::Open(Place::Clock) => Icon::YOU,
        Command::OwnGame => Icon::BOARD,
        Command::NewGame => Icon::PLUS,
        Command::TryAgain => Icon::RESTART,
        Command::Open(Place::Puzzles) => Icon::PUZZLE,
        _ => Icon::SHARE,
    }
}
