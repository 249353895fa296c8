//! Under the board: a hint's four directions, autoplay's controls, or a line about the game.

use iced::widget::{Column, Row, center, column, container, row};
use iced::{Center, Element, Fill};

use super::{Message, Play};
use crate::coach::{Grade, Hint, RISK_HORIZON};
use crate::game::{Direction, Mode};
use crate::ui::icon::Icon;
use crate::ui::keys::Command;
use crate::ui::look::{BODY_TEXT, CONTROL, Look, MEDIUM, SMALL, Tone};
use crate::ui::{advice, words};

const ORDER: [Direction; 4] = [Direction::Left, Direction::Up, Direction::Down, Direction::Right];

impl Play {
    /// A hint's directions go in rows of `columns`.
    pub(super) fn footer<'a>(&'a self, look: Look<'a>, columns: usize) -> Element<'a, Message> {
        if self.autoplay.is_on {
            let stop = look.button("Stop autoplay", Tone::Secondary).on_press(Command::Autoplay);
            let pace = look.pace(self.autoplay.pace, |command| command);
            let controls = row![look.with_tip(stop, "Any move key takes over (P)"), pace];
            return container(controls.spacing(look.px(MEDIUM)).wrap().align_x(Center))
                .center_x(Fill)
                .into();
        }
        let Some(hint) = &self.hint else {
            return look.text(self.caption(), BODY_TEXT).width(Fill).center().into();
        };
        let rows = ORDER.chunks(columns).map(|directions| {
            let options = directions.iter().map(|&direction| option(hint, direction, look));
            Row::with_children(options).spacing(look.px(SMALL)).into()
        });
        Column::with_children(rows).spacing(look.px(SMALL)).into()
    }

    fn caption(&self) -> String {
        let game = self.game();
        if self.is_first_launch() {
            return format!(
                "Join equal tiles with the arrow keys to reach {}.",
                game.side().target()
            );
        }
        let mode = match self.saved.record.facts.daily {
            Some(day) => Some(day.strftime("daily puzzle of %-d %b").to_string()),
            None => (game.mode() != Mode::default()).then(|| game.mode().to_string()),
        };
        words::dotted([
            mode,
            Some(words::count(game.moves(), "move")),
            (game.undos() > 0).then(|| words::count(game.undos(), "undo")),
            self.saved.record.is_past_autoplay().then(|| "autoplayed, not counted".into()),
        ])
    }
}

/// A button that makes the move that it describes.
fn option<'a>(hint: &Hint, direction: Direction, look: Look<'a>) -> Element<'a, Message> {
    let is_best = hint.options.best() == Some(direction);
    let (cost, risk) = (hint.options.cost(direction), hint.risk(direction));
    let name = match hint.options.grade(direction) {
        None => "No move",
        Some(Grade::Best) if !is_best => "As good",
        Some(grade) => advice::grade_name(grade),
    };
    let small = |icon| look.icon(icon).size(look.px(14.0));
    let figure = match cost {
        _ if risk > 0.0 => {
            row![small(Icon::WARNING), look.bold(format!("{} risk", words::percent(risk)), 12.0)]
        }
        Some(cost) if !is_best => row![look.text(format!("−{}", words::percent(cost)), 12.0)],
        _ => row![],
    };
    let lines = [row![small(Icon::arrow(direction)), look.bold(name, 12.0)], figure]
        .map(|line| line.spacing(2.0).align_y(Center).into());
    let tone = if is_best { Tone::Primary } else { Tone::Secondary };
    let button = look
        .bare_button(center(column(lines).align_x(Center)), tone)
        .width(Fill)
        .height(look.px(CONTROL + SMALL))
        .on_press_maybe(cost.map(|_| Command::Move(direction)));
    let tip = match cost {
        _ if risk > 0.0 => {
            format!("{} chance of losing within {RISK_HORIZON} moves", words::percent(risk))
        }
        None => "No tile can go this way".into(),
        Some(_) if is_best => "The coach's choice".into(),
        Some(cost) => format!("Gives away {} of the game's prospects", words::percent(cost)),
    };
    look.with_tip(button, tip)
}
