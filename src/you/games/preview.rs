//! The selected game: its last board, its figures, and its buttons.

use i18n::{Phrase, tr};
use iced::widget::{Column, Row, column, container, row, space};
use iced::{Center, Fill};
use library::GameEntry;
use library::record::{Record, Summary};

use super::Message;
use crate::app::Place;
use crate::keys::Command;
use crate::ui::TextSize::{Body, Display, Label};
use crate::ui::board::{self, BoardPane};
use crate::ui::{Element, Emphasis, Icon, LARGE, MEDIUM, ViewContext, phrases, rules};

const FACTS: f32 = 250.0;

pub fn kind(summary: &Summary) -> Phrase {
    summary
        .daily
        .map_or(rules::mode_name(summary.mode), |day| tr!("puzzle-of", day = phrases::day(day)))
}

pub fn state(summary: &Summary, current: &Record) -> Phrase {
    let is_current = summary.board == current.game.board() && summary.deal == current.deal();
    match (summary.is_won(), summary.is_finished()) {
        (_, false) if is_current => tr!("state-current"),
        (true, _) => tr!("state-won"),
        (false, true) => tr!("state-over"),
        (false, false) => tr!("state-unfinished"),
    }
}

pub fn view<'a>(
    entry: &'a GameEntry,
    current: &Record,
    width: f32,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let (summary, gap) = (&entry.summary, ui.px(MEDIUM));
    let title = column![
        ui.fitted(tr!("points", count = summary.score), Display, ui.px(FACTS)),
        ui.text(phrases::dotted([Some(kind(summary)), Some(state(summary, current))]), Label),
    ];
    let board = BoardPane::picture(summary.board, ui);
    if width < ui.px(2.8 * FACTS) {
        let actions = Row::with_children(actions(Some(entry), false, ui.at_foot())).spacing(gap);
        return column![title, board, actions].spacing(gap).width(width).into();
    }
    let facts = [
        (tr!("fact-date"), phrases::date(entry.id.start())),
        (
            tr!("fact-top-tile"),
            summary.board.top_tile().map(board::number).unwrap_or_default().into(),
        ),
        (tr!("fact-moves"), summary.moves.into()),
        (tr!("fact-time"), phrases::duration(summary.times.played_ms)),
        (tr!("fact-help"), phrases::conditions(summary.conditions).unwrap_or(tr!("no-help"))),
    ];
    let facts = facts.map(|(name, value)| {
        let value = ui.text(value, Body).width(Fill).align_x(iced::Right);
        column![ui.rule(), row![ui.text(name, Body), value].spacing(gap).padding([gap, 0.0])].into()
    });
    let side = column![
        title,
        Column::with_children(facts),
        space().height(gap),
        Column::with_children(actions(Some(entry), true, ui)).spacing(gap)
    ];
    row![board, container(side.spacing(gap)).width(ui.px(FACTS))]
        .spacing(ui.px(1.5 * LARGE))
        .align_y(Center)
        .width(width)
        .into()
}

/// The game's buttons. Without room for labels, Export and Delete show only icons.
pub fn actions<'a>(
    entry: Option<&GameEntry>,
    are_labelled: bool,
    ui: ViewContext<'a>,
) -> Vec<Element<'a, Message>> {
    let is_deleted = entry.is_some_and(|entry| entry.is_deleted);
    let is_finished = entry.is_some_and(|entry| entry.summary.is_finished());
    let first = match (is_deleted, is_finished) {
        (true, _) => (Icon::UNDO, tr!("restore")),
        (_, true) => (Icon::PLAY, tr!("open")),
        _ => (Icon::PLAY, tr!("resume")),
    };
    let actions = [
        (first, Command::Confirm),
        (
            (Icon::REVIEW, Command::Review.name()),
            if is_finished { Command::Review } else { Command::Open(Place::Replay) },
        ),
        ((Icon::EXPORT, tr!("export")), Command::Export),
        ((Icon::DELETE, Command::Delete.name()), Command::Delete),
    ];
    let buttons = actions.map(|(face, command)| {
        let is_main = command == Command::Confirm;
        let emphasis = if is_main { Emphasis::Primary } else { Emphasis::Secondary };
        let is_enabled = entry.is_some() && (is_main || !is_deleted);
        match command {
            Command::Export | Command::Delete if !are_labelled => {
                ui.icon_button(face.0, emphasis, face.1, command, is_enabled)
            }
            _ => ui.labelled_tool(face, emphasis, Fill, command, is_enabled),
        }
    });
    buttons.into()
}
