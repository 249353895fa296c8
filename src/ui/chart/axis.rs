//! A chart's axes: where their labels go, and what room that leaves.

use std::ops::Range;

use i18n::Phrase;
use iced::advanced::{Renderer as _, renderer};
use iced::{Padding, Point, Rectangle, Size};

use crate::ui::TextSize::Caption;
use crate::ui::{MEDIUM, Renderer, ViewContext, round_even};

/// A chart shorter than this has no room for its axes' names.
const ROOM_FOR_NAMES: f32 = 130.0;

#[derive(Debug, Clone)]
pub struct Axis {
    pub name: Phrase,
    /// Each tick's position, as a share of the axis's length, and its label.
    pub ticks: Vec<(f32, Phrase)>,
}

impl Axis {
    /// An axis that takes no room.
    pub fn hidden() -> Self {
        Self { name: Phrase::default(), ticks: Vec::new() }
    }

    /// With about `count` round numbers along it.
    pub fn between(name: Phrase, Range { start, end }: Range<u64>, count: u64) -> Self {
        let step = round_step(end - start, count);
        let ticks = (start.next_multiple_of(step)..=end).step_by(step as usize);
        Self {
            name,
            ticks: ticks
                .map(|value| ((value - start) as f32 / (end - start).max(1) as f32, value.into()))
                .collect(),
        }
    }

    /// An axis from 0 to the first round number that reaches `highest`. Also returns that number.
    pub fn reaching(name: Phrase, highest: u64) -> (Self, f32) {
        const TICKS: u64 = 4;
        let end = highest.max(1).next_multiple_of(round_step(highest, TICKS));
        (Self::between(name, 0..end, TICKS), end as f32)
    }
}

/// The least of 1, 2, 5, 10, 20 … that reaches `end` in `count` steps.
fn round_step(end: u64, count: u64) -> u64 {
    let mut steps = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    steps.find(|step| step.saturating_mul(count) >= end).unwrap_or(end)
}

pub(super) struct Axes<'a> {
    pub x: Axis,
    pub y: Axis,
    pub ui: ViewContext<'a>,
}

impl Axes<'_> {
    pub fn margins(&self) -> [f32; 2] {
        let widest =
            self.y.ticks.iter().map(|(_, label)| self.measure(label).1.width).fold(0.0, f32::max);
        [(widest + self.ui.px(MEDIUM)).max(self.ui.slider_radius()), self.ui.slider_radius()]
    }

    pub fn plot(&self, bounds: Rectangle) -> Rectangle {
        let (line, [left, right]) = (self.ui.line_height(Caption), self.margins());
        let names = if self.has_names(bounds) { line } else { 0.0 };
        bounds.shrink(Padding {
            top: line / 2.0 + names * 1.25,
            bottom: if self.x.ticks.is_empty() { 0.0 } else { line + 2.0 + names },
            left,
            right,
        })
    }

    /// A label that would touch an earlier one is left out.
    pub fn labels(&self, bounds: Rectangle) -> Vec<(String, Rectangle)> {
        let (plot, line) = (self.plot(bounds), self.ui.line_height(Caption));
        let place = |label: &Phrase, corner: &dyn Fn(f32) -> Point| {
            let (text, size) = self.measure(label);
            let Point { x, y } = corner(size.width);
            let x = x.min(bounds.x + bounds.width - size.width).max(bounds.x);
            (text, Rectangle::new(Point::new(x.round(), y.round()), size))
        };
        let floor = plot.y + plot.height;
        let names = [
            place(&self.y.name, &|_| bounds.position()),
            place(&self.x.name, &|width| {
                Point::new(plot.center_x() - width / 2.0, floor + line + 2.0)
            }),
        ];
        let across = self.x.ticks.iter().map(|(share, label)| {
            place(label, &|width| {
                Point::new(plot.x + share * plot.width - width / 2.0, floor + 2.0)
            })
        });
        let up = self.y.ticks.iter().rev().map(|(share, label)| {
            let left = |width| plot.x - self.ui.px(MEDIUM) - width;
            place(label, &|width| Point::new(left(width), floor - share * plot.height - line / 2.0))
        });
        let mut labels: Vec<(String, Rectangle)> = Vec::new();
        for label in names.into_iter().filter(|_| self.has_names(bounds)).chain(across).chain(up) {
            if !labels.iter().any(|(_, other)| other.intersects(&label.1)) {
                labels.push(label);
            }
        }
        labels
    }

    pub fn draw_lines(&self, renderer: &mut Renderer, plot: Rectangle) {
        for &(share, _) in &self.y.ticks {
            let bounds = Rectangle {
                y: (plot.y + (1.0 - share) * plot.height).round(),
                height: 1.0,
                ..plot
            };
            let color = self.ui.theme.shade(if share == 0.0 { 0.4 } else { 0.12 });
            renderer.fill_quad(renderer::Quad { bounds, ..Default::default() }, color);
        }
    }

    fn has_names(&self, bounds: Rectangle) -> bool {
        bounds.height >= self.ui.px(ROOM_FOR_NAMES) && !self.x.ticks.is_empty()
    }

    fn measure(&self, label: &Phrase) -> (String, Size) {
        let text = self.ui.language.write(label.clone());
        let width = round_even(self.ui.width_of(text.as_str().into(), Caption) + 2.0);
        (text, Size::new(width, self.ui.line_height(Caption)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_ends_on_a_round_number_above_its_highest_value() {
        for (highest, labels) in
            [(0, "0 1"), (3, "0 1 2 3"), (7, "0 2 4 6 8"), (17_300, "0 5,000 10,000 15,000 20,000")]
        {
            let (axis, _) = Axis::reaching(Phrase::default(), highest);
            let ticks: Vec<_> = axis.ticks.iter().map(|(_, label)| label.to_string()).collect();
            assert_eq!(ticks.join(" "), labels);
        }
    }
}
