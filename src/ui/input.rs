//! An invisible widget that hears keys, swipes and the window's own events.
//!
//! A widget gets them in order and before the next frame; a subscription gets
//! them a turn later, and `iced_test` not at all.

use std::path::PathBuf;

use iced::advanced::widget::{Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, mouse, renderer};
use iced::{Element, Event, Length, Point, Rectangle, Renderer, Size, touch, window};

use super::keyboard;
use crate::game::Direction;
use crate::keys::Press;

/// A drag this long moves at once, without waiting for its end.
const SURE_SWIPE: f32 = 32.0;
/// A drag that ends sooner than this was a click.
const SHORTEST_SWIPE: f32 = 12.0;

#[derive(Debug, Clone)]
pub enum Input {
    Key(Press),
    Swipe(Direction),
    FileDropped(PathBuf),
    Resized(Size),
    Unfocused,
    CloseRequested,
}

/// Goes last among its siblings, so that it sees which presses the buttons took.
pub fn listener<'a>() -> Element<'a, Input> {
    Element::new(Listener)
}

struct Listener;

#[derive(Default)]
struct Gesture {
    /// Taken from events, because iced gives a whole batch of them the last cursor position.
    cursor: Option<Point>,
    /// The finger, if it is one, and where it came down.
    start: Option<(Option<touch::Finger>, Point)>,
}

impl Gesture {
    fn follow(
        &mut self,
        event: &Event,
        cursor: mouse::Cursor,
        is_taken: bool,
    ) -> Option<Direction> {
        use mouse::Button::Left;
        use touch::Event::{FingerLifted, FingerLost, FingerMoved, FingerPressed};

        if let Event::Mouse(mouse::Event::CursorMoved { position }) = event {
            self.cursor = Some(*position);
        }
        let cursor = self.cursor.or(cursor.position());
        match *event {
            Event::Mouse(mouse::Event::ButtonPressed(Left)) => {
                self.start = cursor.filter(|_| !is_taken).map(|position| (None, position));
                None
            }
            Event::Touch(FingerPressed { id, position }) => {
                self.start = (!is_taken).then_some((Some(id), position));
                None
            }
            Event::Mouse(mouse::Event::CursorMoved { position }) => {
                self.reach(None, position, SURE_SWIPE)
            }
            Event::Touch(FingerMoved { id, position }) => {
                self.reach(Some(id), position, SURE_SWIPE)
            }
            Event::Mouse(mouse::Event::ButtonReleased(Left)) => self.end(None, cursor?),
            Event::Touch(FingerLifted { id, position }) => self.end(Some(id), position),
            Event::Touch(FingerLost { .. }) => {
                self.start = None;
                None
            }
            _ => None,
        }
    }

    fn end(&mut self, finger: Option<touch::Finger>, position: Point) -> Option<Direction> {
        let direction = self.reach(finger, position, SHORTEST_SWIPE);
        self.start.take_if(|(owner, _)| *owner == finger);
        direction
    }

    fn reach(
        &mut self,
        finger: Option<touch::Finger>,
        position: Point,
        needed: f32,
    ) -> Option<Direction> {
        let (_, start) = self
            .start
            .take_if(|(owner, start)| *owner == finger && start.distance(position) >= needed)?;
        let drag = position - start;
        Some(match drag.x.abs() >= drag.y.abs() {
            true if drag.x < 0.0 => Direction::Left,
            true => Direction::Right,
            false if drag.y < 0.0 => Direction::Up,
            false => Direction::Down,
        })
    }
}

impl Widget<Input, iced::Theme, Renderer> for Listener {
    fn size(&self) -> Size<Length> {
        Size::new(Length::Shrink, Length::Shrink)
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Gesture>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Gesture::default())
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
        shell: &mut Shell<'_, Input>,
        _: &Rectangle,
    ) {
        let input = match event {
            // The focus takes some keys, and a slider under the pointer takes Up and Down.
            Event::Keyboard(_) if shell.is_event_captured() => None,
            Event::Keyboard(event) => keyboard::press(event).map(Input::Key),
            Event::Window(window::Event::Resized(size)) => Some(Input::Resized(*size)),
            Event::Window(window::Event::Unfocused) => Some(Input::Unfocused),
            Event::Window(window::Event::CloseRequested) => Some(Input::CloseRequested),
            Event::Window(window::Event::FileDropped(path)) => {
                Some(Input::FileDropped(path.clone()))
            }
            _ => {
                let gesture = tree.state.downcast_mut::<Gesture>();
                gesture.follow(event, cursor, shell.is_event_captured()).map(Input::Swipe)
            }
        };
        if let Some(input) = input {
            shell.publish(input);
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
