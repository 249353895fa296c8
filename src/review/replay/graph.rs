//! The course of a game, above the slider through it: how safe the board was, or else the score.

use i18n::{Phrase, tr};
use iced::widget::{Row, button, center, column, container, space};
use iced::{Fill, Padding};
use theme::widget_style;

use super::{Message, Replay};
use crate::app::Place;
use crate::ui::TextSize::Caption;
use crate::ui::chart::{Axis, Chart, Datum, Kind};
use crate::ui::{Control, Element, Emphasis, Role, ViewContext, advice, phrases, round_even};

/// The least room for one point of the line.
const POINT: f32 = 5.0;
const MARK: f32 = 22.0;

impl Replay {
    pub(super) fn graph<'a>(
        &'a self,
        width: f32,
        height: f32,
        ui: ViewContext<'a>,
    ) -> Element<'a, Message> {
        let places = ((width / ui.px(POINT)) as usize).clamp(1, self.length) + 1;
        let moves_at = move |place: usize| place * self.length / (places - 1);
        let datum = |height, moves: usize, value: Phrase| {
            let tip = phrases::dotted([
                Some(tr!("move-number", number = (moves + 1).min(self.length))),
                Some(value),
            ]);
            Datum { height, color: ui.accent(), is_hollow: false, tip }
        };
        let (up, data, moves): (_, Vec<_>, Vec<_>) = match self.review() {
            Some(review) => {
                // Each point is the worst of its moves, so that no dip is missed.
                let worst = (0..places).map_while(|place| {
                    if place + 1 == places
                        && self.record.game.board().is_locked()
                        && review.graded_moves().len() == self.length
                    {
                        return Some((datum(0.0, self.length, tr!("axis-lost")), self.length));
                    }
                    let first = moves_at(place).min(self.length - 1);
                    let span = review
                        .graded_moves()
                        .get(first..moves_at(place + 1).clamp(first + 1, self.length))?;
                    let (graded, moves) = span
                        .iter()
                        .zip(first..)
                        .min_by(|a, b| a.0.safety.total_cmp(&b.0.safety))?;
                    Some((
                        datum(
                            graded.safety,
                            moves,
                            tr!("safety", percent = phrases::percent(graded.safety)),
                        ),
                        moves,
                    ))
                });
                let (data, moves) = worst.unzip();
                let ticks = vec![(0.0, tr!("axis-lost")), (1.0, tr!("axis-safe"))];
                (Axis { name: tr!("axis-safety"), ticks }, data, moves)
            }
            None => {
                let (up, end) = Axis::reaching(tr!("axis-points"), self.record.game.score());
                let scores = (0..places).map(moves_at).map(|moves| {
                    let score = self.record.game.score_after(moves);
                    (datum(score as f32 / end, moves, tr!("points", count = score)), moves)
                });
                let (data, moves) = scores.unzip();
                (up, data, moves)
            }
        };
        let across =
            Axis::up_to(tr!("fact-moves"), self.length as u64, (width / ui.px(110.0)) as u64 + 1);
        let chart = Chart::new(Kind::Line, data, [across, up], ui)
            .places(places)
            .marker(self.game.moves() as f32 / self.length as f32)
            .on_pick(move |place| Message::Seek(moves[place]));
        let ([left, right], radius) = (chart.margins(), ui.slider_radius());
        let slider =
            ui.slider(Place::Replay.name(), 0..=self.length, self.game.moves(), Message::Seek);
        // A single move makes no graph. Its room is kept, so that the board keeps its size.
        let has_course = self.length > 1;
        column![
            self.mark_row(has_course, left, width - left - right, ui),
            container(has_course.then(|| chart.view())).height(height),
            container(slider).padding(Padding::ZERO.left(left - radius)),
        ]
        .into()
    }

    /// A button above each turning point of a review, or else above each new top tile that fits.
    fn mark_row<'a>(
        &self,
        has_course: bool,
        left: f32,
        width: f32,
        ui: ViewContext<'a>,
    ) -> Element<'a, Message> {
        let side = ui.px(MARK + if self.review.is_some() { 0.0 } else { 6.0 });
        let marks: Vec<(usize, Element<'a, Message>)> = match self.review() {
            _ if !has_course => Vec::new(),
            Some(review) => Vec::from_iter(review.turning_points().iter().zip(1_u8..).map(
                |(&moves, number)| {
                    let fill = advice::grade_color(review.graded_moves()[moves].grade(), ui)
                        .unwrap_or(ui.accent());
                    let class = widget_style::filled(fill, fill.ink(), side / 2.0);
                    (moves, center(ui.bold(number, Caption)).class(class).into())
                },
            )),
            None => {
                self.milestones.iter().map(|&(moves, tile)| (moves, ui.tile(tile, side))).collect()
            }
        };
        let (mut parts, mut edge) = (Vec::new(), left + width + ui.slider_radius());
        // Lay out from the right, so that larger tiles get room first. A review's few marks push
        // each other aside instead of being dropped.
        for (moves, mark) in marks.into_iter().rev() {
            let wanted = round_even(left + width * moves as f32 / self.length as f32 + side / 2.0);
            let right = wanted.min(edge);
            if right < side || (self.review.is_none() && wanted - right > side / 2.0) {
                continue;
            }
            let mark =
                button(mark).width(side).height(side).padding(0).class((Emphasis::None, 0.0));
            let control = Control::new(
                Role::ListItem { is_selected: moves == self.game.moves() },
                tr!("move-number", number = moves + 1),
            );
            parts.extend([
                Element::from(space().width(edge - right)),
                control.wrap(mark.on_press(Message::Seek(moves))),
            ]);
            edge = right - side;
        }
        Row::with_children(parts.into_iter().rev())
            .padding(Padding::ZERO.left(edge))
            .width(Fill)
            .height(side)
            .into()
    }
}
