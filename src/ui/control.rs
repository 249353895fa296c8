//! The wrapper round everything that can be pressed, dragged or typed into. It says what the control
//! is, which is all that the focus, or anything else that walks the window, needs to know.

use iced::Rectangle;
use iced::advanced::widget::Operation;

use super::Element;
use super::decorator::Decorator;
use crate::language::Phrase;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Control {
    pub role: Role,
    /// What it is called, also if it shows only an icon or a picture.
    pub label: Phrase,
    pub is_enabled: bool,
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
    /// The arrows select among these, so Tab passes over them.
    ListItem {
        is_selected: bool,
    },
    Slider,
    /// A slider in two directions.
    Pad,
    TextField,
}

impl Control {
    pub fn new(role: Role, label: impl Into<Phrase>) -> Self {
        Self { role, label: label.into(), is_enabled: true }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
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
}
