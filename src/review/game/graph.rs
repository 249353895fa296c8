//! The course of a game: how safe the board was, or before any grading the score.

use std::ops::Range;

use i18n::{Phrase, tr};
use iced::widget::{center, container, responsive, row, space, stack};
use iced::{Fill, Padding};
use theme::widget_style;

use super::{GameReview, Message, Part};
use crate::ui::TextSize::Caption;
use crate::ui::chart::{Axis, Chart, Datum, Kind};
use crate::ui::{Control, Element, Emphasis, LARGE, Role, ViewContext, phrases, round_even};

/// The least room for one point of the line.
const POINT: f32 = 4.0;
const MARK: f32 = 26.0;
/// The fewest moves that the graph zooms in on.
const SHORTEST_SPAN: usize = 16;

/// The stretch of the game that the graph shows beside all the moves.
#[derive(Debug, Clone, Copy, Default)]
pub struct Zoom {
    /// How often the whole game is halved.
    level: u32,
    start: usize,
}

impl Zoom {
    pub fn can_step(self, is_in: bool, length: usize) -> bool {
        if is_in { length >> (self.level + 1) >= SHORTEST_SPAN } else { self.level > 0 }
    }

    pub fn step(&mut self, is_in: bool, at: usize, length: usize) {
        if self.can_step(is_in, length) {
            self.level = if is_in { self.level + 1 } else { self.level - 1 };
            self.centre_on(at, length);
        }
    }

    pub fn keep_in_view(&mut self, at: usize, length: usize) {
        if !self.moves(length).contains(&at) {
            self.centre_on(at, length);
        }
    }

    fn centre_on(&mut self, at: usize, length: usize) {
        let span = length >> self.level;
        self.start = at.saturating_sub(span / 2).min(length - span);
    }

    fn moves(self, length: usize) -> Range<usize> {
        self.start..self.start + (length >> self.level)
    }
}

impl GameReview {
    pub fn graph<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let (length, is_list) = (self.playback.length, matches!(self.part, Part::Moves));
        let is_detailed = is_list && ui.is_wide();
        let height = ui.px(match ui.is_wide() {
            true if is_list => 140.0,
            true => 72.0,
            false => 52.0,
        });
        // A single move makes no graph. Its room is kept, so that the board keeps its size.
        if length < 2 {
            return space().width(Fill).height(height).into();
        }
        let span = if is_list { self.zoom } else { Zoom::default() }.moves(length);
        responsive(move |room| {
            let chart = self.chart(span.clone(), room.width, is_detailed, ui);
            let [left, right] = chart.margins();
            let marks = self.marks_over(span.clone(), left..room.width - right, ui);
            let below = if is_detailed { ui.px(2.5 * LARGE) } else { 0.0 };
            stack![
                chart.view(),
                container(marks).align_bottom(Fill).padding(Padding::ZERO.bottom(below))
            ]
            .into()
        })
        .height(height)
        .into()
    }

    fn chart<'a>(
        &self,
        span: Range<usize>,
        width: f32,
        has_axes: bool,
        ui: ViewContext<'a>,
    ) -> Chart<'a, Message> {
        let (length, game) = (self.playback.length, &self.playback.record.game);
        let places = ((width / ui.px(POINT)) as usize).clamp(1, span.len()) + 1;
        let moves_at = |place: usize| span.start + place * span.len() / (places - 1);
        let datum = |height, moves: usize, value: Phrase| {
            let tip = phrases::dotted([
                Some(tr!("move-number", number = (moves + 1).min(length))),
                Some(value),
            ]);
            (Datum { height, color: ui.accent(), tip }, moves)
        };
        let (up, (data, moves)): (_, (Vec<_>, Vec<_>)) =
            match self.grades.as_ref().map(|grades| grades.review.graded_moves()) {
                Some(graded) => {
                    // Each point is the worst of its moves, so that no dip is missed.
                    let worst = (0..places).map_while(|place| {
                        if moves_at(place) == length
                            && game.board().is_locked()
                            && graded.len() == length
                        {
                            return Some(datum(0.0, length, tr!("axis-lost")));
                        }
                        let first = moves_at(place).min(length - 1);
                        let stretch =
                            graded.get(first..moves_at(place + 1).clamp(first + 1, length))?;
                        let (worst, moves) = stretch
                            .iter()
                            .zip(first..)
                            .min_by(|a, b| a.0.safety.total_cmp(&b.0.safety))?;
                        Some(datum(
                            worst.safety,
                            moves,
                            tr!("safety-of", number = (100.0 * worst.safety) as u8),
                        ))
                    });
                    (
                        Axis {
                            name: tr!("axis-safety"),
                            ticks: vec![(0.0, tr!("axis-lost")), (1.0, tr!("axis-safe"))],
                        },
                        worst.unzip(),
                    )
                }
                None => {
                    let (up, end) = Axis::reaching(tr!("axis-points"), game.score_after(span.end));
                    let scores = (0..places).map(moves_at).map(|moves| {
                        datum(
                            game.score_after(moves) as f32 / end,
                            moves,
                            tr!("points", count = game.score_after(moves)),
                        )
                    });
                    (up, scores.unzip())
                }
            };
        let across = Axis::between(
            tr!("fact-moves"),
            span.start as u64..span.end as u64,
            (width / ui.px(110.0)) as u64 + 1,
        );
        let axes = if has_axes { [across, up] } else { [Axis::hidden(), Axis::hidden()] };
        let at = self.playback.at().saturating_sub(span.start) as f32 / span.len() as f32;
        Chart::new(Kind::Line, data, axes, ui)
            .places(places)
            .marker(at)
            .on_pick(move |place| Message::Seek(moves[place]))
    }

    /// A moment's number on a disc, which stands out while the board is at that moment.
    pub(super) fn moment_disc<'a>(
        &self,
        index: usize,
        ui: ViewContext<'a>,
    ) -> Element<'a, Message> {
        let fill = if self.moment().is_some_and(|(open, _)| open == index) {
            ui.theme.colors.text
        } else {
            ui.theme.shade(0.22)
        };
        let side = ui.px(MARK);
        center(ui.bold(index + 1, Caption))
            .width(side)
            .height(side)
            .class(widget_style::filled(fill, fill.ink(), side / 2.0))
            .into()
    }

    /// A button for each moment, or before any grading for each new biggest tile that fits.
    fn marks_over<'a>(
        &self,
        span: Range<usize>,
        plot: Range<f32>,
        ui: ViewContext<'a>,
    ) -> Element<'a, Message> {
        let side = ui.px(MARK);
        let (mut parts, mut edge) = (Vec::new(), plot.end + ui.slider_radius());
        // From the right, so that bigger tiles get room first. The few moments push each other
        // aside instead of being dropped.
        for (index, moves) in self
            .marks()
            .into_iter()
            .enumerate()
            .rev()
            .filter(|(_, moves)| (span.start..=span.end).contains(moves))
        {
            let share = (moves - span.start) as f32 / span.len() as f32;
            let wanted = round_even(plot.start + (plot.end - plot.start) * share + side / 2.0)
                .max(side * (index + 1).min(self.moments().len()) as f32);
            let right = wanted.min(edge);
            let mark = match self.grades {
                Some(_) => self.moment_disc(index, ui),
                None if right < side || wanted - right > side / 2.0 => continue,
                None => ui.tile(self.milestones[index].1, side),
            };
            let mark = ui
                .bare_button(mark, Emphasis::None)
                .width(side)
                .height(side)
                .on_press(Message::Seek(moves));
            let control = Control::new(
                Role::ListItem { is_selected: moves == self.playback.at() },
                tr!("move-number", number = moves + 1),
            );
            parts.extend([Element::from(space().width(edge - right)), control.wrap(mark)]);
            edge = right - side;
        }
        row(parts.into_iter().rev())
            .padding(Padding::ZERO.left(edge.max(0.0)))
            .width(Fill)
            .height(side)
            .into()
    }
}
