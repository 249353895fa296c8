//! A bar or line chart with labelled axes, which shows the value under the pointer.

mod axis;

use std::hash::Hash;

use axis::Axes;
pub use axis::Axis;
use i18n::Phrase;
use iced::advanced::widget::Operation;
use iced::advanced::{Renderer as _, Shell, mouse, renderer};
use iced::font::Weight;
use iced::widget::canvas::{LineJoin, Path, Stroke};
use iced::widget::space;
use iced::{Event, Fill, Point, Rectangle, Size, border};
use theme::Color;

use super::TextSize::Caption;
use super::decorator::{Area, Content, Decorator};
use super::reader::Mark;
use super::repaint::PathCache;
use super::{Element, MEDIUM, Renderer, ViewContext, font, paint, phrases, repaint, round_even};

const WIDEST_BAR: f32 = 72.0;
const MOST_BARS_READ: usize = 16;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Bars,
    Line,
}

#[derive(Debug, Clone)]
pub struct Datum {
    /// From 0 to 1.
    pub height: f32,
    pub color: Color,

    pub tip: Phrase,
}

pub struct Chart<'a, Message> {
    kind: Kind,
    data: Vec<Datum>,
    /// How many data points there will be, once all have arrived.
    places: usize,
    axes: Axes<'a>,
    marker: Option<f32>,
    on_pick: Option<Box<dyn Fn(usize) -> Message + 'a>>,
    /// The index of the datum under the pointer, recomputed for each event.
    hovered: Option<usize>,
    ui: ViewContext<'a>,
}

impl<'a, Message: 'a> Chart<'a, Message> {
    pub fn new(kind: Kind, data: Vec<Datum>, [x, y]: [Axis; 2], ui: ViewContext<'a>) -> Self {
        let (places, axes) = (data.len(), Axes { x, y, ui });
        Self { kind, data, places, axes, marker: None, on_pick: None, hovered: None, ui }
    }

    /// Leaves room for data that is still to come.
    pub fn places(self, places: usize) -> Self {
        Self { places, ..self }
    }

    /// Adds a vertical line at a share of the width.
    pub fn marker(self, share: f32) -> Self {
        Self { marker: Some(share), ..self }
    }

    pub fn on_pick(self, message: impl Fn(usize) -> Message + 'a) -> Self {
        Self { on_pick: Some(Box::new(message)), ..self }
    }

    /// The room that the axes take on the left and the right.
    pub fn margins(&self) -> [f32; 2] {
        self.axes.margins()
    }

    /// Fills the room that it is given.
    pub fn view(self) -> Element<'a, Message> {
        // A screen reader gets only bars: a line has too many points, and its axes alone say
        // nothing.
        let spoken =
            self.data.iter().rev().take(MOST_BARS_READ).rev().filter(|_| self.kind == Kind::Bars);
        let (ui, tips) = (self.ui, Vec::from_iter(spoken.map(|datum| datum.tip.clone())));
        ui.marked(self.around(space().width(Fill).height(Fill)), || {
            Mark::Reads(phrases::sentences(tips))
        })
    }

    /// The top of a datum.
    fn point(&self, index: usize, plot: Rectangle) -> Point {
        let across = match self.kind {
            Kind::Bars => (index as f32 + 0.5) / self.places as f32,
            Kind::Line => index as f32 / (self.places.max(2) - 1) as f32,
        };
        Point::new(
            plot.x + across * plot.width,
            plot.y + (1.0 - self.data[index].height) * plot.height,
        )
    }

    fn index_at(&self, point: Point, plot: Rectangle) -> Option<usize> {
        let across = ((point.x - plot.x) / plot.width).clamp(0.0, 0.9999);
        let index = match self.kind {
            Kind::Bars => across * self.places as f32,
            Kind::Line => across * self.places.saturating_sub(1) as f32 + 0.5,
        };
        Some(index as usize)
            .filter(|&index| index < self.data.len() && plot.expand(8.0).contains(point))
    }

    fn draw_bars(&self, renderer: &mut Renderer, plot: Rectangle) {
        let colors = self.ui.theme.colors;
        let width =
            round_even(plot.width / self.places as f32 * 0.78).clamp(2.0, self.ui.px(WIDEST_BAR));
        for (index, datum) in self.data.iter().enumerate() {
            let top = self.point(index, plot);
            let height = (plot.y + plot.height - top.y).round().max(2.0);
            let bounds = Rectangle {
                x: (top.x - width / 2.0).round(),
                y: plot.y + plot.height - height,
                width,
                height,
            };
            // A hairline shows a bar whose colour is close to the page's.
            let (fill, line) = (datum.color, datum.color.mix(colors.text, 0.25));
            let fill = if self.hovered == Some(index) { fill.mix(colors.text, 0.2) } else { fill };
            let border = border::rounded(round_even(width.min(height) / 6.0)).width(1).color(line);
            renderer.fill_quad(renderer::Quad { bounds, border, ..Default::default() }, fill);
        }
    }

    fn draw_line(&self, renderer: &mut Renderer, cache: &PathCache, plot: Rectangle) {
        let [first, _, ..] = &self.data[..] else { return };
        let points = || (0..self.data.len()).map(|index| self.point(index, plot));
        let (color, floor) = (iced::Color::from(first.color), plot.y + plot.height);
        let area = Path::new(|path| {
            points().for_each(|point| path.line_to(point));
            path.line_to(Point::new(self.point(self.data.len() - 1, plot).x, floor));
            path.line_to(Point::new(plot.x, floor));
            path.close();
        });
        let line = Path::new(|path| points().for_each(|point| path.line_to(point)));
        cache.draw(renderer, plot.expand(self.ui.px(MEDIUM)), self.picture(), |frame| {
            frame.fill(&area, color.scale_alpha(0.2));
            frame.stroke(
                &line,
                Stroke::default()
                    .with_color(color)
                    .with_width(self.ui.px(2.0))
                    .with_line_join(LineJoin::Round),
            );
            if let Some(index) = self.hovered {
                frame.fill(
                    &Path::circle(self.point(index, plot), self.ui.px(4.0)),
                    iced::Color::from(self.ui.theme.colors.text),
                );
            }
        });
    }

    /// A cache key for all that is drawn.
    fn picture(&self) -> impl Hash {
        let data: Vec<_> =
            self.data.iter().map(|datum| (datum.height.to_bits(), datum.color)).collect();
        (data, self.hovered, self.ui.theme.colors)
    }

    /// The tooltip's text and bounds: above the hovered datum, or as near as there is room.
    fn tip(&self, bounds: Rectangle) -> Option<(String, Rectangle)> {
        let (ui, index) = (self.ui, self.hovered?);
        let text = ui.language.write(self.data[index].tip.clone());
        let width = ui.width_of(text.as_str().into(), Caption) + 2.0 * ui.px(MEDIUM);
        let size =
            Size::new(round_even(width).min(bounds.width), ui.line_height(Caption) + ui.px(MEDIUM));
        let top = self.point(index, self.axes.plot(bounds));
        let x = (top.x - size.width / 2.0).min(bounds.x + bounds.width - size.width).max(bounds.x);
        let above = top.y - size.height - ui.px(MEDIUM);
        let y = above.max(bounds.y);
        Some((text, Rectangle::new(Point::new(x.round(), y.round()), size)))
    }
}

#[derive(Default)]
pub struct ChartState {
    paths: PathCache,
    /// Whether a press began on the chart, so that the pointer picks as it moves.
    is_dragged: bool,
}

impl<'a, Message: 'a> Decorator<Message> for Chart<'a, Message> {
    type State = ChartState;

    fn describe(&mut self, bounds: Rectangle, operation: &mut dyn Operation) {
        for (text, bounds) in self.axes.labels(bounds).into_iter().chain(self.tip(bounds)) {
            operation.text(None, bounds, &text);
        }
    }

    fn update(
        &mut self,
        state: &mut ChartState,
        content: &mut Content<'_, '_, Message>,
        event: &Event,
        cursor: mouse::Cursor,
        shell: &mut Shell<'_, Message>,
    ) {
        let plot = self.axes.plot(content.bounds());
        let hovered = cursor.position().and_then(|point| self.index_at(point, plot));
        if std::mem::replace(&mut self.hovered, hovered) != hovered
            && matches!(event, Event::Mouse(_))
        {
            shell.request_redraw();
        }
        let Event::Mouse(event) = event else { return };
        match event {
            mouse::Event::ButtonPressed(mouse::Button::Left) => {
                state.is_dragged = hovered.is_some()
            }
            mouse::Event::ButtonReleased(_) => state.is_dragged = false,
            _ => {}
        }
        if let (true, Some(index), Some(message)) = (state.is_dragged, hovered, &self.on_pick) {
            shell.publish(message(index));
            shell.capture_event();
        }
    }

    fn draw(
        &self,
        state: &ChartState,
        renderer: &mut Renderer,
        area: Area,
        _: impl FnOnce(&mut Renderer),
    ) {
        let (ui, plot, colors) = (self.ui, self.axes.plot(area.bounds), self.ui.theme.colors);
        let layer = repaint::layer(area.bounds, self.picture());
        let write = |renderer: &mut Renderer, (text, bounds): (String, Rectangle), color: Color| {
            let font = font::for_text(&text, ui.language, Weight::Medium);
            paint::centred_in(renderer, text, font, ui.font_size(Caption), bounds, color);
        };
        if plot.width < 8.0 || plot.height < 8.0 {
            return;
        }
        renderer.with_layer(layer, |renderer| {
            self.axes.draw_lines(renderer, plot);
            self.axes
                .labels(area.bounds)
                .into_iter()
                .for_each(|label| write(renderer, label, colors.text));
            match self.kind {
                Kind::Bars => self.draw_bars(renderer, plot),
                Kind::Line => self.draw_line(renderer, &state.paths, plot),
            }
        });
        renderer.with_layer(layer, |renderer| {
            if let Some(share) = self.marker {
                let rule = Rectangle {
                    x: (plot.x + share * plot.width - 1.0).round(),
                    width: 2.0,
                    ..plot
                };
                paint::rounded(renderer, rule, 0.0, colors.text);
            }
            if let Some(tip) = self.tip(area.bounds) {
                paint::rounded(renderer, tip.1, ui.px(6.0), colors.text);
                write(renderer, tip, colors.background);
            }
        });
    }
}
