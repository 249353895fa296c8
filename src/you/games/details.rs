//! The selected game: its last board, its figures, and its buttons.

use i18n::tr;
use iced::widget::{column, row};
use iced::{Fill, Right};
use library::GameEntry;

use super::{Games, Message};
use crate::app::Place;
use crate::keys::Command;
use crate::ui::TextSize::{Body, Title};
use crate::ui::board::BoardPane;
use crate::ui::{Element, Emphasis, Icon, LARGE, MEDIUM, ViewContext, phrases};

impl Games {
    pub fn details<'a>(&self, ui: ViewContext<'a>) -> Option<Element<'a, Message>> {
        let entry @ GameEntry { id, summary, .. } = self.selection()?;
        let facts = [
            Some((tr!("fact-date"), phrases::date(id.start()))),
            Some((tr!("fact-moves"), summary.moves.into())),
            Some((tr!("fact-time"), phrases::duration(summary.times.played_ms))),
            phrases::conditions(summary.conditions).map(|help| (tr!("fact-notes"), help)),
        ];
        let facts = facts.into_iter().flatten().map(|(name, value)| {
            let line = row![
                ui.text(name, Body).class(ui.faint()),
                ui.text(value, Body).width(Fill).align_x(Right)
            ];
            line.spacing(ui.px(MEDIUM)).into()
        });
        let words =
            column![ui.label(self.title(summary), Title)].extend(facts).spacing(ui.px(MEDIUM));
        Some(
            column![BoardPane::picture(summary.board, ui), words, actions(entry, ui.at_foot())]
                .spacing(ui.px(LARGE))
                .into(),
        )
    }
}

fn actions<'a>(entry: &GameEntry, ui: ViewContext<'a>) -> Element<'a, Message> {
    let labelled = |icon, label, emphasis, command| {
        ui.labelled_tool((icon, label), emphasis, Fill, command, true)
    };
    let (look_icon, look) = match coach::can_grade(entry.summary.mode.rules) {
        true => (Icon::REVIEW, Command::Review),
        false => (Icon::REPLAY, Command::Open(Place::Replay)),
    };
    let buttons = match entry.is_deleted {
        true => row![
            labelled(Icon::UNDO, tr!("restore"), Emphasis::Primary, Command::Confirm),
            labelled(Icon::DELETE, tr!("erase"), Emphasis::Secondary, Command::Delete),
        ],
        false => row![
            labelled(
                if entry.summary.is_finished { Icon::BOARD } else { Icon::PLAY },
                if entry.summary.is_finished { tr!("open") } else { tr!("resume") },
                Emphasis::Primary,
                Command::Confirm
            ),
            labelled(look_icon, look.name(), Emphasis::Secondary, look),
            ui.icon_button(Icon::SHARE, Emphasis::Secondary, tr!("share"), Command::Export, true),
            ui.tool(Icon::DELETE, Emphasis::Secondary, Command::Delete, true),
        ],
    };
    buttons.spacing(ui.px(MEDIUM)).into()
}
