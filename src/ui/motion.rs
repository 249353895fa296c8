//! Animation as a function of time. An animation follows the game and never delays it.

use std::time::{Duration, Instant};

use iced::advanced::Shell;
use iced::{Event, window};

use crate::settings::Speed;

/// X11 does not pace redraws, so they are asked for at this interval.
const FRAME: Duration = Duration::from_micros(8333);

/// A widget's view of one animation.
#[derive(Debug, Clone, Copy)]
pub struct Animation {
    started: Option<Instant>,
    rate: f32,
    length_ms: f32,
    elapsed_ms: f32,
}

impl Animation {
    /// With no start, the animation is already over.
    pub fn new(started: Option<Instant>, length_ms: f32, speed: Speed) -> Self {
        let (started, rate) = match speed {
            Speed::Off => (None, 1.0),
            Speed::Slow => (started, 0.5),
            Speed::Normal => (started, 1.0),
            Speed::Fast => (started, 2.0),
        };
        Self { started, rate, length_ms, elapsed_ms: length_ms }
    }

    /// Takes the time from a redraw, and asks for the next one only while something moves.
    pub fn follow<Message>(&mut self, event: &Event, shell: &mut Shell<'_, Message>) {
        if let (Event::Window(window::Event::RedrawRequested(now)), Some(started)) =
            (event, self.started)
        {
            // Each frame shows the end of its interval, so the very first one already answers the
            // key.
            let elapsed = (*now + FRAME).saturating_duration_since(started);
            self.elapsed_ms = (elapsed.as_secs_f32() * 1000.0 * self.rate).min(self.length_ms);
            if self.is_running() {
                shell.request_redraw_at(*now + FRAME);
            }
        }
    }

    pub fn is_running(&self) -> bool {
        self.elapsed_ms < self.length_ms
    }

    pub fn elapsed_ms(&self) -> f32 {
        self.elapsed_ms
    }
}

/// A stretch of an animation, from one millisecond to another.
#[derive(Debug, Clone, Copy)]
pub struct Phase(pub f32, pub f32);

impl Phase {
    /// From 0 before the phase to 1 after it.
    pub fn progress(self, elapsed_ms: f32) -> f32 {
        ((elapsed_ms - self.0) / (self.1 - self.0)).clamp(0.0, 1.0)
    }

    /// Progress that starts fast and settles gently.
    pub fn eased(self, elapsed_ms: f32) -> f32 {
        1.0 - (1.0 - self.progress(elapsed_ms)).powi(2)
    }
}

#[cfg(test)]
mod tests {
    use iced::window::RedrawRequest;

    use super::*;

    #[test]
    fn redraws_are_paced_and_stop_with_the_animation() {
        let start = Instant::now();
        let request_at = |ms, speed| {
            let now = start + Duration::from_millis(ms);
            let mut messages = Vec::<()>::new();
            let mut shell = Shell::new(&mut messages);
            let redraw = Event::Window(window::Event::RedrawRequested(now));
            Animation::new(Some(start), 200.0, speed).follow(&redraw, &mut shell);
            shell.redraw_request()
        };
        assert_eq!(request_at(0, Speed::Normal), RedrawRequest::At(start + FRAME));
        let moving = |ms| Speed::ALL.map(|speed| request_at(ms, speed) != RedrawRequest::Wait);
        assert_eq!(moving(0), [false, true, true, true]);
        assert_eq!(moving(100), [false, true, true, false]);
        assert_eq!(moving(200), [false, true, false, false]);
        assert_eq!(moving(400), [false; 4]);
    }
}
