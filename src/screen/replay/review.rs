//! A review's figures beside the board, and its verdict on the next move.

use coach::{Grade, Report};
use iced::widget::{Column, column, container, row, space};
use iced::{Center, Element, Fill};

use super::{Message, Replay};
use crate::language::{Phrase, say};
use crate::ui::icon::Icon;
use crate::ui::look::{BODY_TEXT, Look, MEDIUM, SMALL};
use crate::ui::{advice, words};

impl Replay {
    pub(super) fn figures<'a>(&self, report: &Report, look: Look<'a>) -> Element<'a, Message> {
        let accuracy = report.accuracy().map_or("–".into(), words::fine_percent);
        let graded = report.verdicts().len();
        let progress =
            (graded < self.length).then(|| look.meter(graded as f32 / self.length as f32));
        let counts = Grade::ALL.map(|grade| {
            let count = look.bold(report.count(grade), 13.0);
            row![look.text(advice::grade_name(grade), 13.0), space::horizontal(), count].into()
        });
        column![
            column![look.text(say!("accuracy"), 13.0), look.bold(accuracy, 30.0)],
            progress,
            Column::with_children(counts).spacing(look.px(SMALL))
        ]
        .spacing(look.px(MEDIUM))
        .into()
    }

    pub(super) fn verdict<'a>(&self, report: &Report, look: Look<'a>) -> Element<'a, Message> {
        let at = self.game.moves();
        let text = |text: Phrase| look.text(text, BODY_TEXT);
        let arrow = |direction| look.icon(Icon::arrow(direction)).size(look.px(16.0));
        let line = match report.verdicts().get(at) {
            Some(verdict) if verdict.is_forced => {
                row![arrow(verdict.played), text(say!("only-move"))]
            }
            Some(verdict) => {
                let grade = look.bold(advice::grade_name(verdict.grade()), BODY_TEXT);
                let better = (verdict.grade() != Grade::Best).then(|| {
                    let cost = text(say!("better", cost = advice::cost(verdict.cost)));
                    row![cost, arrow(verdict.best)].spacing(look.px(SMALL)).align_y(Center)
                });
                let rank = report.turning_points().iter().position(|&point| point == at);
                let rank = rank.map(|rank| {
                    text(say!(
                        "turning-point",
                        place = rank + 1,
                        count = report.turning_points().len()
                    ))
                });
                row![rank, arrow(verdict.played), grade, better]
            }
            None if report.verdicts().len() < self.length => row![text(say!("reviewing"))],
            None if report.turning_points().is_empty() => row![text(say!("no-faults"))],
            None => row![text(say!("graph-caption"))],
        };
        container(line.spacing(look.px(SMALL)).align_y(Center))
            .center_x(Fill)
            .center_y(look.line_height(BODY_TEXT) + 2.0)
            .into()
    }
}
