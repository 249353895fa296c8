//! A review's figures beside the board, and its verdict on the next move.

use coach::{Grade, Review};
use iced::widget::{Column, column, container, row, space};
use iced::{Center, Fill};

use super::{Message, Replay};
use crate::language::{Phrase, tr};
use crate::ui::TextSize::{Body, Caption, Display};
use crate::ui::{Element, Icon, MEDIUM, SMALL, ViewContext, advice, phrases};

impl Replay {
    pub(super) fn figures<'a>(&self, review: &Review, ui: ViewContext<'a>) -> Element<'a, Message> {
        let accuracy = review.accuracy().map_or("–".into(), phrases::fine_percent);
        let graded = review.graded_moves().len();
        let progress = (graded < self.length).then(|| ui.meter(graded as f32 / self.length as f32));
        let counts = Grade::ALL.map(|grade| {
            let count = ui.bold(review.count(grade), Caption);
            row![ui.text(advice::grade_name(grade), Caption), space::horizontal(), count].into()
        });
        column![
            column![ui.text(tr!("accuracy"), Caption), ui.bold(accuracy, Display)],
            progress,
            Column::with_children(counts).spacing(ui.px(SMALL))
        ]
        .spacing(ui.px(MEDIUM))
        .into()
    }

    pub(super) fn graded_move<'a>(
        &self,
        review: &Review,
        ui: ViewContext<'a>,
    ) -> Element<'a, Message> {
        let at = self.game.moves();
        let text = |text: Phrase| ui.text(text, Body);
        let arrow = |direction| ui.icon(Icon::arrow(direction)).size(ui.px(16.0));
        let line = match review.graded_moves().get(at) {
            Some(graded_move) if graded_move.is_forced => {
                row![arrow(graded_move.played), text(tr!("only-move"))]
            }
            Some(graded_move) => {
                let grade = ui.bold(advice::grade_name(graded_move.grade()), Body);
                let better = (graded_move.grade() != Grade::Best).then(|| {
                    let cost = text(tr!("better", cost = advice::cost(graded_move.cost)));
                    row![cost, arrow(graded_move.best)].spacing(ui.px(SMALL)).align_y(Center)
                });
                let rank = review.turning_points().iter().position(|&point| point == at);
                let rank = rank.map(|rank| {
                    text(tr!(
                        "turning-point",
                        place = rank + 1,
                        count = review.turning_points().len()
                    ))
                });
                row![rank, arrow(graded_move.played), grade, better]
            }
            None if review.graded_moves().len() < self.length => row![text(tr!("reviewing"))],
            None if review.turning_points().is_empty() => row![text(tr!("no-faults"))],
            None => row![text(tr!("graph-caption"))],
        };
        container(line.spacing(ui.px(SMALL)).align_y(Center))
            .center_x(Fill)
            .center_y(ui.line_height(Body) + 2.0)
            .into()
    }
}
