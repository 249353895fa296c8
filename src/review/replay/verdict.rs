//! What the coach makes of the game, and of the move that comes next.

use coach::exact::Goal;
use coach::{Comparison, Grade, GradedMove, Review};
use i18n::{Phrase, tr};
use iced::font::Weight;
use iced::widget::{Column, Row, column, container, row, space};
use iced::{Center, Fill};
use theme::widget_style;

use super::{Message, Replay};
use crate::keys::Command;
use crate::ui::TextSize::{Body, Caption, Display, Title};
use crate::ui::reader::Mark;
use crate::ui::{Element, LARGE, MEDIUM, SMALL, ViewContext, advice, phrases, reasons};

/// Text lengths in ems, with some to spare for line breaks.
const LONGEST_VERDICT: f32 = 90.0;
const LONGEST_OFFER: f32 = 38.0;

impl Replay {
    /// The accuracy, and the count of each grade.
    pub(super) fn figures<'a>(
        &self,
        review: &Review,
        is_row: bool,
        ui: ViewContext<'a>,
    ) -> Element<'a, Message> {
        let accuracy = review
            .accuracy()
            .map_or("–".into(), |accuracy| tr!("percent", number = accuracy as u8));
        let graded = review.graded_moves().len();
        let progress = (graded < self.length).then(|| ui.meter(graded as f32 / self.length as f32));
        let words = tr!("list", first = tr!("accuracy"), next = accuracy.clone());
        let accuracy = column![
            ui.text(tr!("accuracy"), Caption),
            ui.with_tip(ui.bold(accuracy, Display), tr!("accuracy-tip")),
            progress
        ];
        let is_final = graded >= self.length;
        let accuracy =
            ui.marked(accuracy, || if is_final { Mark::Says(words) } else { Mark::Silent });
        let count = |grade| {
            let color = advice::grade_color(grade, ui)
                .unwrap_or(ui.theme.shade(if grade == Grade::Best { 0.8 } else { 0.25 }));
            let dot = container(space())
                .width(ui.px(MEDIUM))
                .height(ui.px(MEDIUM))
                .class(widget_style::filled(color, color, ui.px(SMALL)));
            let (name, count) = (
                container(ui.label_in(advice::grade_name(grade), Caption, Weight::Medium))
                    .width(Fill),
                ui.bold(review.count(grade), Caption),
            );
            row![dot, name, count].spacing(ui.px(SMALL)).align_y(Center).into()
        };
        let counts = |grades: &[Grade]| {
            Column::with_children(grades.iter().copied().map(count)).spacing(ui.px(SMALL))
        };
        match is_row {
            true => Row::with_children([
                container(accuracy).width(Fill).into(),
                counts(&Grade::ALL[..2]).into(),
                counts(&Grade::ALL[2..]).into(),
            ])
            .spacing(ui.px(LARGE))
            .into(),
            false => column![accuracy, counts(&Grade::ALL)].spacing(ui.px(MEDIUM)).into(),
        }
    }

    /// The card has room for all but the longest verdicts, so that the buttons do not move.
    pub(super) fn verdict<'a>(&self, width: f32, ui: ViewContext<'a>) -> Element<'a, Message> {
        let ([headline, remark], padding) =
            (self.verdict_lines(), ui.px(if ui.is_wide() { 12.0 } else { MEDIUM }));
        let graded = self.review().and_then(|review| review.graded_moves().get(self.game.moves()));
        let line = graded.and_then(|graded| advice::grade_color(graded.grade(), ui));
        let class = ui.card().border(
            ui.card()
                .border
                .width(if line.is_some() { 2 } else { 0 })
                .color(line.unwrap_or(ui.accent())),
        );
        let longest = if self.review.is_some() { LONGEST_VERDICT } else { LONGEST_OFFER };
        let lines = (longest * ui.font_size(Body) / (width - 2.0 * padding)).ceil();
        let content = column![
            ui.fitted(headline, Title, width - 2.0 * padding),
            row![ui.text(remark, Body), space().width(1).height(lines * ui.line_height(Body))]
        ];
        container(ui.announced(content)).padding(padding).width(Fill).class(class).into()
    }

    fn verdict_lines(&self) -> [Phrase; 2] {
        let at = self.game.moves();
        let place = tr!("move-of", place = (at + 1).min(self.length), count = self.length);
        let Some(review) = self.review() else {
            let headline =
                if at < self.length { place } else { tr!("points", count = self.game.score()) };
            let time = self.record.clock.time_after(at).map(|ms| phrases::stopwatch(ms, 1));
            return [
                phrases::dotted([Some(headline), time]),
                if self.grades_cost_records {
                    tr!("review-is-advice")
                } else {
                    tr!("review-offer")
                },
            ];
        };
        let Some(graded) = review.graded_moves().get(at) else {
            let count = review.turning_points().len();
            return match count {
                _ if review.graded_moves().len() < self.length => {
                    [tr!("reviewing"), Phrase::default()]
                }
                0 => [tr!("no-faults"), tr!("no-faults-remark")],
                _ => [tr!("turning-points", count = count), tr!("turning-points-remark")],
            };
        };
        let [played, best] = move_names(graded);
        let (grade, remark) = match graded.grade() {
            _ if graded.is_forced => (tr!("only-move"), tr!("verdict-forced", played = played)),
            Grade::Best => (tr!("grade-best"), tr!("verdict-best", played = played)),
            Grade::Good => (tr!("grade-good"), tr!("verdict-good", played = played, best = best)),
            grade => (advice::grade_name(grade), fault_remark(graded)),
        };
        let exact = exact_remark(graded).filter(|_| !graded.is_forced);
        let remark = exact.unwrap_or(remark);
        let remark = match graded.explanation.as_deref() {
            None => remark,
            why => tr!(
                "two-sentences",
                first = reasons::sentence(why, graded.played, true),
                next = remark
            ),
        };
        [phrases::dotted([Some(grade), Some(place)]), remark]
    }
}

/// The names of the played move and the best move.
fn move_names(graded: &GradedMove) -> [Phrase; 2] {
    [graded.played, graded.best].map(|direction| Command::Move(direction).name())
}

fn fault_remark(graded: &GradedMove) -> Phrase {
    let [played, best] = move_names(graded);
    let percent = phrases::percent(graded.cost);
    match graded.goal {
        Some(Goal::Tile(tile)) => {
            let tile = tile.to_string();
            tr!("verdict-less-chance", played = played, best = best, percent = percent, tile = tile)
        }
        Some(Goal::Score) => {
            tr!("verdict-less-score", played = played, best = best, percent = percent)
        }
        None => tr!("verdict-fault", played = played, best = best, percent = percent),
    }
}

fn exact_remark(graded: &GradedMove) -> Option<Phrase> {
    let (Comparison { played, best }, goal) = graded.exact.zip(graded.goal)?;
    let [own, most] = [played, best].map(|value| advice::amount(goal, value));
    let [played, best] = move_names(graded);
    Some(match (goal, graded.grade() == Grade::Best) {
        (Goal::Tile(tile), true) => {
            tr!("exact-best-chance", played = played, tile = tile.to_string(), own = own)
        }
        (Goal::Score, true) => tr!("exact-best-score", played = played, own = own),
        (Goal::Tile(tile), false) => {
            tr!(
                "exact-less-chance",
                played = played,
                best = best,
                tile = tile.to_string(),
                own = own,
                most = most
            )
        }
        (Goal::Score, false) => {
            tr!("exact-less-score", played = played, best = best, own = own, most = most)
        }
    })
}
