//! Two-finger swipes, which arrive as scrolling with no mark of their start.

use std::time::{Duration, Instant};

use game_core::{Direction, Shape};
use iced::Vector;
use iced::mouse::ScrollDelta;

use super::length;
use crate::ui::board::{nearest_direction, screen_direction};

const SHORTEST_SWIPE: f32 = 40.0;
/// X11 and Windows count a trackpad's scrolling in a wheel's notches. One or two are not a swipe.
const NOTCH: f32 = 16.0;
/// Scrolling after a pause this long is a new swipe.
const PAUSE: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Trackpad {
    last_event: Option<Instant>,
    travel: Vector,
    /// The move that this swipe has made.
    made: Option<Direction>,
    /// macOS goes on scrolling that way after the fingers have lifted.
    coasting: Option<Direction>,
}

impl Trackpad {
    pub fn follow(&mut self, delta: ScrollDelta, shape: Shape, now: Instant) -> Option<Direction> {
        if self.last_event.is_none_or(|last| now - last >= PAUSE) {
            *self = Self::default();
        }
        self.last_event = Some(now);
        match delta {
            // Wayland and macOS send this when the fingers lift.
            ScrollDelta::Pixels { x: 0.0, y: 0.0 } => {
                let coasting = self.made.or(self.coasting).filter(|_| cfg!(target_os = "macos"));
                *self = Self { last_event: Some(now), coasting, ..Self::default() };
            }
            ScrollDelta::Pixels { x, y } => self.travel += Vector::new(x, y),
            // One notch away from the player pushes the tiles to the back.
            ScrollDelta::Lines { x, y } if shape.layers() > 1 && y.abs() > x.abs() => {
                self.travel += screen_direction(Direction::Back) * (y * (SHORTEST_SWIPE + 1.0));
            }
            ScrollDelta::Lines { x, y } => self.travel += Vector::new(x, y) * NOTCH,
        }
        if self.made.is_some() || length(self.travel) < SHORTEST_SWIPE {
            return None;
        }
        self.made = Some(nearest_direction(shape, self.travel));
        self.made.filter(|_| self.made != self.coasting)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Direction::{Down, Left, Up};

    /// Each delta comes so many milliseconds after the last.
    fn moves(events: &[&[(u64, ScrollDelta)]]) -> Vec<Direction> {
        let (mut trackpad, mut now) = (Trackpad::default(), Instant::now());
        let follow = |(ms, delta)| {
            now += Duration::from_millis(ms);
            trackpad.follow(delta, Shape::CLASSIC, now)
        };
        events.concat().into_iter().filter_map(follow).collect()
    }

    const LEFTWARD: (u64, ScrollDelta) = (10, ScrollDelta::Pixels { x: -8.0, y: 2.0 });
    const UPWARD: (u64, ScrollDelta) = (10, ScrollDelta::Pixels { x: 0.0, y: -8.0 });
    const LIFT: (u64, ScrollDelta) = (10, ScrollDelta::Pixels { x: 0.0, y: 0.0 });

    #[test]
    fn a_swipe_is_one_move_however_long_and_crooked() {
        assert_eq!(moves(&[&[LEFTWARD; 100], &[UPWARD; 100]]), [Left]);
    }

    #[test]
    fn a_pause_or_a_lift_starts_another() {
        assert_eq!(moves(&[&[LEFTWARD; 9], &[(300, LEFTWARD.1)], &[LEFTWARD; 9]]), [Left, Left]);
        assert_eq!(moves(&[&[LEFTWARD; 9], &[LIFT], &[UPWARD; 9]]), [Left, Up]);
    }

    #[test]
    fn a_brush_or_a_notch_is_no_move() {
        assert_eq!(moves(&[&[LEFTWARD; 4], &[LIFT], &[LEFTWARD; 4]]), []);
        assert_eq!(moves(&[&[(300, ScrollDelta::Lines { x: 0.0, y: 1.0 }); 9]]), []);
    }

    #[test]
    fn parts_of_notches_add_up() {
        assert_eq!(moves(&[&[(10, ScrollDelta::Lines { x: 0.0, y: 0.2 }); 60]]), [Down]);
    }
}
