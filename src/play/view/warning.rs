//! Why the guard has held a move back.

use i18n::{Phrase, tr};
use iced::widget::{column, container, row};
use iced::{Alignment, Center, Fill};

use crate::keys::Command;
use crate::play::Warning;
use crate::ui::TextSize::Body;
use crate::ui::reader::Mark;
use crate::ui::two_boards::TwoBoards;
use crate::ui::{Element, GAP, Icon, LARGE, MEDIUM, ViewContext, advice, phrases, reasons};

const BOARD: f32 = 150.0;
const ROOM_FOR_A_BOARD: f32 = 320.0;

fn reason(warning: &Warning, is_drawn: bool) -> Phrase {
    reasons::sentence(warning.explanation.as_ref(), warning.direction, is_drawn)
}

fn way_on(warning: &Warning) -> Phrase {
    let played = Command::Move(warning.direction).name();
    match warning.has_dropped_keys {
        true => tr!("guard-dropped", played = played),
        false => tr!("guard-again", played = played),
    }
}

fn class(ui: ViewContext<'_>) -> container::Style {
    ui.card().border(ui.card().border.width(2).color(advice::verdict_color(false, ui)))
}

/// The line has room for the kind of mistake. Its tip has the reason.
pub fn line<'a>(warning: &Warning, ui: ViewContext<'a>) -> Element<'a, Command> {
    let kind = warning
        .explanation
        .as_ref()
        .map_or(tr!("grade-blunder"), |why| reasons::name(Some(why.reason)));
    let words = column![ui.label(kind, Body), ui.card_note(way_on(warning))].width(Fill);
    let line = container(row![ui.icon(Icon::GUARD), words].spacing(ui.px(GAP)).align_y(Center));
    let line = line.center_y(Fill).padding([0.0, ui.px(GAP)]).class(class(ui));
    let reason = reason(warning, false);
    ui.marked(ui.with_tip(line, reason.clone()), || {
        Mark::Says(phrases::sentences([reason, way_on(warning)]))
    })
}

pub fn card<'a>(warning: &'a Warning, height: f32, ui: ViewContext<'a>) -> Element<'a, Command> {
    let Warning { hint, direction, explanation, .. } = warning;
    let boards = TwoBoards {
        board: hint.board(),
        rules: hint.rules(),
        moves: [*direction; 2],
        explanation: explanation.as_ref(),
    };
    let picture = (height >= ui.px(ROOM_FOR_A_BOARD)).then(|| boards.fault_only(ui.px(BOARD), ui));
    let words =
        tr!("two-lines", first = reason(warning, picture.is_some()), next = way_on(warning));
    let content = column![picture, ui.announced(ui.prose(words, Body, Alignment::Start))];
    container(content.spacing(ui.px(MEDIUM)).align_x(Center))
        .padding(ui.px(LARGE))
        .width(Fill)
        .class(class(ui))
        .into()
}
