//! An invisible widget that hears keys, swipes and the window's own events.
//!
//! A widget gets them in order and before the next frame; a subscription gets
//! them a turn later, and `iced_test` not at all.

mod drag;
mod trackpad;

use std::path::PathBuf;
use std::time::Instant;

use iced::advanced::widget::{Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, mouse, renderer};
use iced::keyboard::Event::ModifiersChanged;
use iced::{Element, Event, Length, Rectangle, Renderer, Size, Vector, window};

pub use drag::Drag;

use game_core::Direction;

use super::keyboard;
use crate::keys::Press;
use drag::Swipe;
use trackpad::Trackpad;

#[derive(Debug, Clone)]
pub enum Input {
    Key(Press),
    Swipe(Direction),
    FileDropped(PathBuf),
    Resized(Size),
    /// Wayland reports a change of keyboard layout as this.
    ModifiersChanged,
    Focused,
    Unfocused,
    CloseRequested,
}

/// Goes last among its siblings, so that it sees which events they took. `Element::map` would hide
/// that from it.
pub fn listener<'a, Message: From<Input>>() -> Element<'a, Message> {
    Element::new(Listener)
}

struct Listener;

#[derive(Default)]
struct Gestures {
    swipe: Swipe,
    trackpad: Trackpad,
}

fn length(travel: Vector) -> f32 {
    travel.x.hypot(travel.y)
}

fn direction(travel: Vector) -> Direction {
    match travel.x.abs() >= travel.y.abs() {
        true if travel.x < 0.0 => Direction::Left,
        true => Direction::Right,
        false if travel.y < 0.0 => Direction::Up,
        false => Direction::Down,
    }
}

impl<Message: From<Input>> Widget<Message, iced::Theme, Renderer> for Listener {
    fn size(&self) -> Size<Length> {
        Size::new(Length::Shrink, Length::Shrink)
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Gestures>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Gestures::default())
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, _: &layout::Limits) -> layout::Node {
        layout::Node::new(Size::ZERO)
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        _: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Renderer,
        _: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        _: &Rectangle,
    ) {
        let (gestures, now) = (tree.state.downcast_mut::<Gestures>(), Instant::now());
        let swipe = gestures.swipe.follow(event, cursor, shell.is_event_captured(), now);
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
            Event::Mouse(mouse::Event::WheelScrolled { delta }) => {
                gestures.trackpad.follow(*delta, now).map(Input::Swipe)
            }
            _ => swipe.map(Input::Swipe),
        };
        if let Some(input) = input {
            shell.publish(input.into());
        }
    }

    fn draw(
        &self,
        _: &Tree,
        _: &mut Renderer,
        _: &iced::Theme,
        _: &renderer::Style,
        _: Layout<'_>,
        _: mouse::Cursor,
        _: &Rectangle,
    ) {
    }
}
