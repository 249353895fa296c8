//! Why the guard has held a move back.

use i18n::tr;
use iced::widget::text::Wrapping;
use iced::widget::{column, container, row};
use iced::{Alignment, Center, Fill, Padding};

use super::layout::FOOTER;
use crate::keys::Command;
use crate::play::Warning;
use crate::ui::TextSize::{Body, Caption};
use crate::ui::two_boards::TwoBoards;
use crate::ui::{Element, MEDIUM, SMALL, ViewContext, advice, reasons};

/// The side of the warning's small board, where there is height to spare.
const BOARD_BESIDE: f32 = 150.0;
const ROOM_FOR_A_COLUMN: f32 = 290.0;

pub fn view<'a>(warning: &'a Warning, height: f32, ui: ViewContext<'a>) -> Element<'a, Command> {
    let Warning { hint, direction, explanation, .. } = warning;
    let comparison = TwoBoards {
        board: hint.board(),
        rules: hint.rules(),
        moves: [*direction; 2],
        explanation: explanation.as_ref(),
    };
    let reason = reasons::reason_or_cost(hint, *direction, explanation.as_ref());
    let is_tall = height >= ui.px(ROOM_FOR_A_COLUMN);
    let again = tr!("guard-again", played = Command::Move(*direction).name());
    let words = match is_tall {
        true => column![ui.text(reason, Body), ui.bold(again, Body).wrapping(Wrapping::Word)]
            .spacing(ui.px(SMALL)),
        false => {
            let both = tr!("two-lines", first = reason, next = again);
            column![ui.prose(both, Caption, Alignment::Start)]
        }
    };
    let (words, gap) = (ui.announced(words.width(Fill)), ui.px(MEDIUM));
    let content: Element<'a, Command> = match is_tall {
        true => column![comparison.fault_only(ui.px(BOARD_BESIDE), ui), words]
            .spacing(gap)
            .padding(ui.px(MEDIUM))
            .align_x(Center)
            .into(),
        false => row![comparison.fault_only(ui.px(FOOTER) - 2.0 * ui.px(SMALL), ui), words]
            .spacing(gap)
            .align_y(Center)
            .into(),
    };
    let card = ui.card().border(ui.card().border.width(2).color(advice::verdict_color(false, ui)));
    container(content).padding(Padding::new(ui.px(SMALL)).right(gap)).width(Fill).class(card).into()
}
