//! Two-finger swipes, which arrive as scrolling with no mark of their start.

use std::time::{Duration, Instant};

use game_core::{Direction, Shape};
use iced::Vector;
use iced::mouse::ScrollDelta;

use super::length;
use crate::platform::Platform;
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
    phase: Phase,
}

#[derive(Default, Clone, Copy, PartialEq)]
enum Phase {
    #[default]
    Touching,
    /// macOS goes on scrolling after the fingers have lifted, from a swipe that made this move.
    Coasting(Option<Direction>),
}

impl Trackpad {
    pub fn follow(
        &mut self,
        delta: ScrollDelta,
        shape: Shape,
        platform: Platform,
        now: Instant,
    ) -> Option<Direction> {
        if self.last_event.is_none_or(|last| now - last >= PAUSE) {
            *self = Self::default();
        }
        self.last_event = Some(now);
        match delta {
            // A zero delta marks a lift of the fingers. On macOS it also marks their touch, and the
            // end of the coasting, which a touch cuts short.
            ScrollDelta::Pixels { x: 0.0, y: 0.0 } => {
                let is_lift = self.phase == Phase::Touching && self.travel != Vector::ZERO;
                let phase = match platform {
                    Platform::MacOs if is_lift => Phase::Coasting(self.made),
                    _ => Phase::Touching,
                };
                *self = Self { last_event: Some(now), phase, ..Self::default() };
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
        self.made.filter(|_| self.phase != Phase::Coasting(self.made))
    }
}

#[cfg(test)]
mod tests {
    use Direction::{Down, Left, Up};

    use super::*;

    fn moves(events: &[&[(u64, ScrollDelta)]]) -> Vec<Direction> {
        moves_on(Platform::Linux, events)
    }

    /// Each delta comes so many milliseconds after the last.
    fn moves_on(platform: Platform, events: &[&[(u64, ScrollDelta)]]) -> Vec<Direction> {
        let (mut trackpad, mut now) = (Trackpad::default(), Instant::now());
        let follow = |(ms, delta)| {
            now += Duration::from_millis(ms);
            trackpad.follow(delta, Shape::CLASSIC, platform, now)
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
    fn on_macos_coasting_is_no_move_but_a_swipe_that_cuts_it_short_is() {
        let (swipe, flick, coasting) = (&[LEFTWARD; 9], &[LEFTWARD; 3], &[LEFTWARD; 40]);
        let count = |events: &[&[_]]| moves_on(Platform::MacOs, events).len();
        assert_eq!(count(&[swipe, &[LIFT], coasting, &[LIFT]]), 1);
        // The end of the coasting is always marked, and the touch only if the fingers rest first.
        for marks in [&[LIFT][..], &[LIFT; 2]] {
            for start in [&swipe[..], flick] {
                let gesture = [start, &[LIFT], coasting, marks].concat();
                assert_eq!(count(&[&gesture, &gesture, &gesture]), 3);
            }
        }
        assert_eq!(count(&[swipe, &[LIFT; 2], swipe]), 2);
        assert_eq!(count(&[swipe, &[LIFT], &[UPWARD; 9]]), 2);
        assert_eq!(moves(&[swipe, &[LIFT], swipe]), [Left, Left]);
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
