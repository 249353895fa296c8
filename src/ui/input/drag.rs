//! Drags by the mouse or a finger, and the swipes that they make.

use std::time::{Duration, Instant};

use iced::{Event, Point, Vector, mouse, touch, window};

use super::length;

/// A drag that stays shorter than this is a click that slipped.
const SHORTEST_DRAG: f32 = 20.0;
/// A drag this long makes its move at once, without waiting for its end.
const SURE_SWIPE: f32 = 32.0;
/// The click that gives the window the focus is often careless, so it may slip further.
const SHORTEST_FOCUSING_SWIPE: f32 = 64.0;
/// A click this soon after the window gains the focus is the focusing click. Desktops send it just
/// before the focus event, or just after.
const FOCUSING: Duration = Duration::from_millis(250);

/// Follows a press from its start to its end.
#[derive(Default)]
pub struct Drag {
    /// Taken from events, because iced gives a whole batch of them the last cursor position.
    cursor: Option<Point>,
    /// The finger (`None` for the mouse), and where the press began.
    start: Option<(Option<touch::Finger>, Point)>,
    farthest: f32,
}

enum DragStep {
    Began,
    Moved(Vector),
    Ended(Vector),
}

impl Drag {
    /// The cursor that buttons should get with this event: none at the end of a drag, so that a
    /// drag presses nothing.
    pub fn cursor_for(&mut self, event: &Event, cursor: mouse::Cursor) -> mouse::Cursor {
        match (self.follow(event, cursor), self.cursor) {
            (Some(DragStep::Ended(_)), _) if self.farthest >= SHORTEST_DRAG => {
                mouse::Cursor::Unavailable
            }
            (Some(_), Some(position)) if matches!(event, Event::Mouse(_)) => {
                mouse::Cursor::Available(position)
            }
            _ => cursor,
        }
    }

    fn follow(&mut self, event: &Event, cursor: mouse::Cursor) -> Option<DragStep> {
        use mouse::Button::Left;
        use mouse::Event::{ButtonPressed, ButtonReleased, CursorMoved};
        use touch::Event::{FingerLifted, FingerLost, FingerMoved, FingerPressed};

        if let Event::Mouse(CursorMoved { position }) = event {
            self.cursor = Some(*position);
        }
        let cursor = self.cursor.or(cursor.position());
        match *event {
            Event::Mouse(ButtonPressed(Left)) => Some(self.begin(None, cursor?)),
            Event::Touch(FingerPressed { id, position }) => Some(self.begin(Some(id), position)),
            Event::Mouse(CursorMoved { position }) => {
                self.move_to(None, position).map(DragStep::Moved)
            }
            Event::Touch(FingerMoved { id, position }) => {
                self.move_to(Some(id), position).map(DragStep::Moved)
            }
            Event::Mouse(ButtonReleased(Left)) => self.end(None, cursor?),
            Event::Touch(FingerLifted { id, position }) => self.end(Some(id), position),
            Event::Touch(FingerLost { .. }) => {
                self.start = None;
                None
            }
            _ => None,
        }
    }

    fn begin(&mut self, finger: Option<touch::Finger>, position: Point) -> DragStep {
        (self.start, self.farthest) = (Some((finger, position)), 0.0);
        DragStep::Began
    }

    fn move_to(&mut self, finger: Option<touch::Finger>, position: Point) -> Option<Vector> {
        let (_, start) = self.start.filter(|(owner, _)| *owner == finger)?;
        self.farthest = self.farthest.max(start.distance(position));
        Some(position - start)
    }

    fn end(&mut self, finger: Option<touch::Finger>, position: Point) -> Option<DragStep> {
        let travel = self.move_to(finger, position)?;
        self.start = None;
        Some(DragStep::Ended(travel))
    }
}

/// Makes one move of each drag that no control has taken.
#[derive(Default)]
pub struct Swipe {
    /// Whether a drag makes its move only at its end, so that it can be taken back.
    pub waits_for_release: bool,
    travel: Vector,
    drag: Drag,
    /// The length that the current drag needs. `None` once it has made its move, or if a control
    /// took it.
    shortest: Option<f32>,
    is_unfocused: bool,
    focused_at: Option<Instant>,
}

impl Swipe {
    /// How far a drag has gone that is still held, and has yet to make its move.
    pub fn held(&self) -> Option<Vector> {
        let is_held = self.drag.start.is_some() && self.shortest.is_some();
        (is_held && length(self.travel) >= SHORTEST_DRAG / 2.0).then_some(self.travel)
    }

    pub fn follow(
        &mut self,
        event: &Event,
        cursor: mouse::Cursor,
        is_taken: bool,
        now: Instant,
    ) -> Option<Vector> {
        match event {
            Event::Window(window::Event::Unfocused) => self.is_unfocused = true,
            Event::Window(window::Event::Focused) => {
                (self.is_unfocused, self.focused_at) = (false, Some(now));
            }
            _ => {}
        }
        let (travel, needed) = match self.drag.follow(event, cursor)? {
            DragStep::Began => {
                let is_focusing =
                    self.is_unfocused || self.focused_at.is_some_and(|at| now - at < FOCUSING);
                let shortest = if is_focusing { SHORTEST_FOCUSING_SWIPE } else { SHORTEST_DRAG };
                (self.shortest, self.travel) = ((!is_taken).then_some(shortest), Vector::ZERO);
                return None;
            }
            DragStep::Moved(travel) if self.waits_for_release => {
                self.travel = travel;
                // After a look, only a clear pull makes the move.
                self.shortest = self.shortest.map(|least| match length(travel) > SURE_SWIPE {
                    true => least.max(SURE_SWIPE),
                    false => least,
                });
                return None;
            }
            DragStep::Moved(travel) => (travel, self.shortest?.max(SURE_SWIPE)),
            DragStep::Ended(travel) => (travel, self.shortest?),
        };
        self.shortest.take_if(|_| length(travel) >= needed).map(|_| travel)
    }
}
