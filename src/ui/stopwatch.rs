//! A clock that ticks by itself. It sends no message, and repaints nothing else.

use std::time::{Duration, Instant};

use i18n::Language;
use iced::advanced::widget::Operation;
use iced::advanced::{Renderer as _, Shell};
use iced::widget::space;
use iced::{Event, Rectangle, window};
use theme::Color;

use super::decorator::{Area, Decorator};
use super::{Element, Renderer, font, paint, phrases, repaint};

/// A stopwatch that fills its width. `read` gives the milliseconds to show, and whether the clock
/// is running. With a `limit_ms` it shows what is left of that.
pub fn view<'a, Message: 'a>(
    read: impl Fn() -> (u64, bool) + 'a,
    (decimals, limit_ms): (u32, Option<u64>),
    size: f32,
    ink: Color,
    language: Language,
) -> Element<'a, Message> {
    let stopwatch = Stopwatch { reading: read(), read, decimals, limit_ms, size, ink, language };
    stopwatch.around(space().width(iced::Fill).height(super::round_even(size * 1.25)))
}

struct Stopwatch<Read> {
    read: Read,
    reading: (u64, bool),
    decimals: u32,
    limit_ms: Option<u64>,
    size: f32,
    ink: Color,
    language: Language,
}

impl<Read> Stopwatch<Read> {
    fn text(&self) -> String {
        let left = |limit: u64| limit.saturating_sub(self.reading.0).next_multiple_of(1000);
        let shown = self.limit_ms.map_or(self.reading.0, left);
        self.language.write(phrases::stopwatch(shown, self.decimals))
    }
}

impl<Message, Read: Fn() -> (u64, bool)> Decorator<Message> for Stopwatch<Read> {
    type State = ();

    fn describe(&mut self, bounds: Rectangle, operation: &mut dyn Operation) {
        operation.text(None, bounds, &self.text());
    }

    fn animate(&mut self, event: &Event, shell: &mut Shell<'_, Message>) {
        if let Event::Window(window::Event::RedrawRequested(_)) = event {
            self.reading = (self.read)();
            if let (milliseconds, true) = self.reading {
                let tick = 1000 / 10u64.pow(self.decimals);
                shell.request_redraw_at(
                    Instant::now() + Duration::from_millis(tick - milliseconds % tick),
                );
            }
        }
    }

    fn draw(&self, _: &(), renderer: &mut Renderer, area: Area, _: impl FnOnce(&mut Renderer)) {
        let (text, bounds) = (self.text(), area.bounds);
        // Each digit has a place of one width, so that none jumps as the others change.
        let widths = Vec::from_iter(
            text.chars().map(|character| font::width_at(&character.to_string(), 1.0)),
        );
        let whole: f32 = widths.iter().sum();
        let size = self.size.min(bounds.width / whole);
        let mut x = (bounds.center_x() - size * whole / 2.0).round();
        if self.reading.1 {
            renderer.expect_more_frames();
        }
        renderer.with_layer(repaint::layer(bounds, &text), |renderer| {
            for (character, width) in text.chars().zip(widths) {
                let place = Rectangle { x: x.round(), width: size * width, ..bounds };
                paint::centred(renderer, character.into(), size, place, self.ink);
                x += size * width;
            }
        });
    }
}
