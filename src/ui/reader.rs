//! What a screen reader is told. Controls and texts describe themselves, and a view marks the rest.

pub mod board_words;
mod outline;
mod walk;

use i18n::{Phrase, tr};
use iced::Rectangle;
use iced::advanced::widget::Operation;

use super::decorator::Decorator;
use super::{Element, ViewContext};
use crate::keys::{Command, Key, Reading};

pub use outline::{
    BoardChange, BoardItem, BoardRole, ControlItem, Item, ItemId, ItemKind, Outline,
};

/// How a screen reader treats the part of a view that the mark wraps.
#[derive(Debug, Clone)]
pub enum Mark {
    /// The wrapped texts are announced when they appear.
    Announced,
    /// These words replace the wrapped texts, and are announced when they appear.
    Says(Phrase),
    /// Like `Says`, but announced once for each id, whichever screens it lies over.
    Notice(Phrase, ItemId),
    /// These words replace the wrapped texts, and are not announced.
    Reads(Phrase),
    /// The wrapped texts are decoration, and are left out.
    Silent,
    /// A description of the wrapped control.
    Tip(Phrase),
    /// The wrapped controls form a group with this name.
    Group(Phrase),
}

impl<Message> Decorator<Message> for Mark {
    type State = Marked;

    fn describe(&mut self, bounds: Rectangle, operation: &mut dyn Operation) {
        operation.custom(None, bounds, self);
    }
}

#[derive(Default)]
pub struct Marked;

impl<'a> ViewContext<'a> {
    /// Without a reader the mark is not even made.
    pub fn marked<Message: 'a>(
        self,
        content: impl Into<Element<'a, Message>>,
        mark: impl FnOnce() -> Mark,
    ) -> Element<'a, Message> {
        if self.has_reader { mark().around(content) } else { content.into() }
    }

    pub fn announced<Message: 'a>(
        self,
        content: impl Into<Element<'a, Message>>,
    ) -> Element<'a, Message> {
        self.marked(content, || Mark::Announced)
    }

    /// The words that tell a screen reader's user which key accepts an offer.
    pub fn offer_by_key(self, label: Phrase, command: Command) -> Phrase {
        tr!("said-offer", key = self.key(command), action = label)
    }
}

/// The keys that only a screen reader's user needs.
pub fn keys() -> Phrase {
    let key = |reading: Reading| reading.key().label();
    tr!(
        "reader-keys",
        board = key(Reading::Board),
        row = key(Reading::Row(0)),
        column = key(Reading::Column(0)),
        screen = key(Reading::Screen),
        explore = tr!("with-arrows", modifier = Key::modifier()),
    )
}
