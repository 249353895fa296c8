//! An invisible widget that hears keys, swipes and the window's own events.
//!
//! A widget gets events in order and before the next frame. A subscription gets them a turn later,
//! and under `iced_test` not at all.

mod drag;
mod on_board;
mod paste;
mod trackpad;

use std::path::PathBuf;

use game_core::{Direction, Shape};
use iced::advanced::{Shell, mouse};
use iced::keyboard::Event::ModifiersChanged;
use iced::widget::space;
use iced::{Event, Size, Vector, window};
use trackpad::Trackpad;

use super::board::nearest_direction;
use super::decorator::{Content, Decorator};
use super::{Element, keyboard};
use crate::keys::Press;
use crate::platform::Platform;

pub use drag::{Drag, Swipe};
pub use on_board::OnBoard;
pub use paste::without_empty_pastes;

#[derive(Debug, Clone)]
pub enum Input {
    Key(Press),
    Swipe(Direction),
    /// How far a drag that is still held has gone. `None` once it has ended or come back.
    Dragged(Option<Pull>),
    FileDropped(PathBuf),
    Resized(Size),
    /// Wayland reports a change of keyboard layout as this.
    ModifiersChanged,
    Focused,
    Unfocused,
    CloseRequested,
}

/// A direction, and a share of one cell's distance.
pub type Pull = (Direction, f32);

/// A pull is reported in this many steps.
const PULL_STEPS: f32 = 32.0;

/// Goes last among its siblings, so that it sees which events they captured. `Element::map` would
/// hide the captures. Swipes go in the directions of `shape`, and count only left of `right_edge`.
/// With a `preview_pitch`, the distance between two cells, a drag moves only when it is let go.
pub fn listener<'a, Message: From<Input> + 'a>(
    shape: Shape,
    right_edge: f32,
    preview_pitch: Option<f32>,
) -> Element<'a, Message> {
    Listener { shape, right_edge, preview_pitch }.around(space())
}

struct Listener {
    shape: Shape,
    right_edge: f32,
    preview_pitch: Option<f32>,
}

#[derive(Default)]
struct Gestures {
    swipe: Swipe,
    trackpad: Trackpad,
    pull: Option<Pull>,
}

/// The clock that separates gestures. Tests use a fake clock, so that a busy machine cannot affect
/// them.
pub(super) fn gesture_time() -> std::time::Instant {
    #[cfg(test)]
    return crate::test_doubles::long_ago();
    #[cfg(not(test))]
    std::time::Instant::now()
}

fn length(travel: Vector) -> f32 {
    travel.x.hypot(travel.y)
}

impl<Message: From<Input>> Decorator<Message> for Listener {
    type State = Gestures;

    fn update(
        &mut self,
        gestures: &mut Gestures,
        _: &mut Content<'_, '_, Message>,
        event: &Event,
        cursor: mouse::Cursor,
        shell: &mut Shell<'_, Message>,
    ) {
        let now = gesture_time();
        let is_outside =
            cursor.position().map_or(self.right_edge == 0.0, |point| point.x >= self.right_edge);
        gestures.swipe.waits_for_release = self.preview_pitch.is_some();
        let swipe =
            gestures.swipe.follow(event, cursor, shell.is_event_captured() || is_outside, now);
        let input = match event {
            // The focus takes some keys, and a slider under the pointer takes Up and Down.
            Event::Keyboard(_) if shell.is_event_captured() => None,
            Event::Keyboard(ModifiersChanged(_)) => Some(Input::ModifiersChanged),
            Event::Keyboard(event) => keyboard::press(event).map(Input::Key),
            Event::Window(window::Event::Resized(size)) => Some(Input::Resized(*size)),
            Event::Window(window::Event::Focused) => Some(Input::Focused),
            Event::Window(window::Event::Unfocused) => Some(Input::Unfocused),
            Event::Window(window::Event::CloseRequested) => Some(Input::CloseRequested),
            Event::Window(window::Event::FileDropped(path)) => {
                Some(Input::FileDropped(path.clone()))
            }
            Event::Mouse(mouse::Event::WheelScrolled { delta }) if !is_outside => gestures
                .trackpad
                .follow(*delta, self.shape, Platform::CURRENT, now)
                .map(Input::Swipe),
            _ => swipe.map(|travel| Input::Swipe(nearest_direction(self.shape, travel))),
        };
        if let Some(input) = input {
            shell.publish(input.into());
        }
        let pull = self.preview_pitch.zip(gestures.swipe.held()).map(|(pitch, travel)| {
            let share = (length(travel) / pitch * PULL_STEPS).round() / PULL_STEPS;
            (nearest_direction(self.shape, travel), share.min(1.0))
        });
        if std::mem::replace(&mut gestures.pull, pull) != pull {
            shell.publish(Input::Dragged(pull).into());
        }
    }
}
