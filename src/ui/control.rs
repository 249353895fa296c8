//! The wrapper round everything that can be pressed, dragged or typed into. It describes the
//! control to the keyboard focus and the screen reader, and operates the control on their behalf.

use std::any::Any;
use std::ops::RangeInclusive;

use i18n::Phrase;
use iced::advanced::widget::{Id, Operation};
use iced::advanced::{Shell, mouse};
use iced::{Event, Point, Rectangle};

use super::decorator::{Content, Decorator};
use super::{Element, Emphasis};

#[derive(Debug, Clone, PartialEq)]
pub struct Control {
    pub role: Role,
    /// The accessible name, needed even if the control shows only an icon or a picture.
    pub label: Phrase,
    pub is_enabled: bool,
    /// Whether the focus starts here, on a screen that is opened by a key. The last to ask gets it.
    pub starts_focused: bool,
    pub value: Option<Value>,
    input: Option<SyntheticInput>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Button,
    /// One of several that exclude each other.
    Choice {
        is_selected: bool,
    },
    CheckBox {
        is_checked: bool,
    },
    /// The arrows select among list items, so Tab skips them.
    ListItem {
        is_selected: bool,
    },
    Slider,
    /// A slider in two directions.
    Pad,
    TextField,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Value {
    Number { value: usize, range: RangeInclusive<usize>, step: usize },
    Text(String),
}

/// Events for one control, which it gets even if it is scrolled away or a notice covers it.
#[derive(Debug, Clone, PartialEq)]
pub struct SyntheticInput {
    pub events: Vec<Event>,
    /// Where the pointer is, as a share of the control's width.
    pub across: f32,
}

impl Control {
    pub fn new(role: Role, label: impl Into<Phrase>) -> Self {
        Self {
            role,
            label: label.into(),
            is_enabled: true,
            starts_focused: false,
            value: None,
            input: None,
        }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn starting_focused(self, starts_focused: bool) -> Self {
        Self { starts_focused, ..self }
    }

    /// The focus starts on a screen's accent-coloured button, unless something is selected.
    pub fn emphasised(self, emphasis: Emphasis) -> Self {
        self.starting_focused(matches!(emphasis, Emphasis::Primary))
    }

    pub fn value(self, value: Value) -> Self {
        Self { value: Some(value), ..self }
    }

    pub fn wrap<'a, Message: 'a>(
        self,
        widget: impl Into<Element<'a, Message>>,
    ) -> Element<'a, Message> {
        self.around(widget)
    }
}

impl<Message> Decorator<Message> for Control {
    type State = ();

    fn describe(&mut self, bounds: Rectangle, operation: &mut dyn Operation) {
        operation.custom(None, bounds, self);
    }

    fn update(
        &mut self,
        _: &mut (),
        content: &mut Content<'_, '_, Message>,
        event: &Event,
        cursor: mouse::Cursor,
        shell: &mut Shell<'_, Message>,
    ) {
        let Some(SyntheticInput { events, across }) = self.input.take() else {
            return content.update(event, cursor, shell);
        };
        let bounds = content.bounds();
        // The right edge itself is outside.
        let x = bounds.x + (across * bounds.width).min(bounds.width - 0.01);
        let cursor = mouse::Cursor::Available(Point::new(x, bounds.center_y()));
        for event in events {
            // Widgets ignore an event that is already captured, so each gets a shell of its own.
            let mut messages = Vec::new();
            let mut own = Shell::new(&mut messages);
            content.update(&event, cursor, &mut own);
            shell.merge(own, std::convert::identity);
        }
    }
}

impl SyntheticInput {
    pub fn of(events: impl Into<Vec<Event>>) -> Self {
        Self { events: events.into(), across: 0.5 }
    }

    pub fn click() -> Self {
        let halves = [mouse::Event::ButtonPressed, mouse::Event::ButtonReleased];
        Self::of(halves.map(|half| Event::Mouse(half(mouse::Button::Left))))
    }

    /// Delivers the events to the control with index `order` among all the controls in `content`.
    pub fn send<Message>(
        self,
        order: usize,
        content: &mut Content<'_, '_, Message>,
        shell: &mut Shell<'_, Message>,
    ) {
        content.operate(&mut Delivery { input: Some(self), controls_before: order });
        // An event that reaches every widget, and means nothing to any.
        let (mut messages, event) = (Vec::new(), Event::Mouse(mouse::Event::CursorEntered));
        let mut own = Shell::new(&mut messages);
        content.update(&event, mouse::Cursor::Unavailable, &mut own);
        shell.merge(own, std::convert::identity);
    }
}

struct Delivery {
    input: Option<SyntheticInput>,
    controls_before: usize,
}

impl Operation for Delivery {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn custom(&mut self, _: Option<&Id>, _: Rectangle, state: &mut dyn Any) {
        if let Some(control) = state.downcast_mut::<Control>() {
            control.input = self.input.take_if(|_| self.controls_before == 0);
            self.controls_before = self.controls_before.saturating_sub(1);
        }
    }
}
