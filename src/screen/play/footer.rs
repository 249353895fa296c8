//! Under the board: a hint's four directions, autoplay's controls, or a line about the game.

use coach::{Grade, Hint, RISK_HORIZON};
use game_core::{Direction, Mode};
use iced::widget::{Column, Row, center, column, container, row};
use iced::{Center, Element, Fill, Shrink};

use super::{Message, Play};
use crate::keys::Command;
use crate::language::{Phrase, say};
use crate::ui::icon::Icon;
use crate::ui::look::{BODY_TEXT, CONTROL, Look, MEDIUM, SMALL, Tone};
use crate::ui::{advice, focus, rules, words};

const ORDER: [Direction; 4] = [Direction::Left, Direction::Up, Direction::Down, Direction::Right];

impl Play {
    /// A hint's directions go in rows of `columns`.
    pub(super) fn footer<'a>(&'a self, look: Look<'a>, columns: usize) -> Element<'a, Message> {
        let look = look.at_foot();
        if self.autoplay.is_on {
            let stop = look.button(
                say!("stop-autoplay"),
                Tone::Secondary,
                Shrink,
                Some(Command::Autoplay),
            );
            let tip = look.with_key(say!("stop-autoplay-tip"), Command::Autoplay);
            let controls = row![look.with_tip(stop, tip), look.pace(self.autoplay.pace)];
            return container(controls.spacing(look.px(MEDIUM)).wrap().align_x(Center))
                .center_x(Fill)
                .into();
        }
        let Some(hint) = &self.hint else {
            let line = |line| look.text(line, BODY_TEXT).width(Fill).center().into();
            return Column::with_children(self.caption(look).into_iter().map(line)).into();
        };
        let rows = ORDER.chunks(columns).map(|directions| {
            let options = directions.iter().map(|&direction| option(hint, direction, look));
            Row::with_children(options).spacing(look.px(SMALL)).into()
        });
        Column::with_children(rows).spacing(look.px(SMALL)).into()
    }

    fn caption(&self, look: Look<'_>) -> Vec<Phrase> {
        let game = self.game();
        if self.is_first_launch() {
            return vec![
                say!("welcome", target = game.side().target().to_string()),
                say!("welcome-help", key = look.key(Command::Help)),
            ];
        }
        let mode = match self.record.facts.daily {
            Some(day) => Some(say!("puzzle-of", day = words::day(day))),
            None => (game.mode() != Mode::default()).then(|| rules::mode_name(game.mode())),
        };
        vec![words::dotted([
            mode,
            (self.record.facts.daily.is_some() && self.record.aids().practice)
                .then(|| say!("aid-retry")),
            Some(say!("moves", count = game.moves())),
            (game.undos() > 0).then(|| say!("undos", count = game.undos())),
            self.record.is_past_autoplay().then(|| say!("not-counted")),
        ])]
    }
}

/// A button that makes the move that it describes.
fn option<'a>(hint: &Hint, direction: Direction, look: Look<'a>) -> Element<'a, Message> {
    let is_best = hint.options.best() == Some(direction);
    let (cost, risk) = (hint.options.cost(direction), hint.risk(direction));
    let small = |icon| look.icon(icon).size(look.px(14.0));
    let figure = cost.map(|cost| if is_best { say!("grade-best") } else { advice::cost(cost) });
    let remark = match hint.options.grade(direction) {
        _ if risk > 0.0 => Some(say!("risk", percent = words::percent(risk))),
        None => Some(say!("no-move")),
        Some(Grade::Best) => (!is_best).then(|| say!("as-good")),
        Some(grade) => Some(advice::grade_name(grade)),
    };
    let lines = [
        row![small(Icon::arrow(direction)), figure.map(|figure| look.bold(figure, 13.0))],
        row![(risk > 0.0).then(|| small(Icon::WARNING)), remark.map(|it| look.text(it, 12.0))],
    ]
    .map(|line| line.spacing(2.0).align_y(Center).into());
    let tone = if is_best { Tone::Primary } else { Tone::Secondary };
    // Small print needs more contrast than some themes give a button's label.
    let ink = (!is_best && cost.is_some()).then(|| look.theme.colors.panel_prose().into());
    let style = container::Style { text_color: ink, ..Default::default() };
    let button = look
        .bare_button(center(column(lines).align_x(Center)).style(move |_| style), tone)
        .width(Fill)
        .height(look.px(CONTROL + SMALL))
        .on_press_maybe(cost.map(|_| Command::Move(direction)));
    let tip = match cost {
        _ if risk > 0.0 => {
            say!("risk-tip", percent = words::percent(risk), count = RISK_HORIZON)
        }
        None => say!("no-move-tip"),
        Some(_) if is_best => say!("best-tip"),
        Some(cost) => say!("cost-tip", percent = words::percent(cost)),
    };
    look.with_tip(focus::stop(button), tip)
}
