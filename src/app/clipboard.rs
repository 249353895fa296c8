//! Text to and from the desktop's clipboard.

use iced::Task;

use super::{Message, Model, transfer};

impl Model {
    pub(super) fn copy(&mut self, text: String) -> Task<Message> {
        iced::clipboard::write(text)
    }

    pub(super) fn paste(&mut self) -> Task<Message> {
        iced::clipboard::read()
            .map(|text| transfer::Message::Pasted(text.unwrap_or_default()).into())
    }
}
