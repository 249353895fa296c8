//! Lays a view out and sends it events, with no window.
//!
//! `iced_test` does this too, but it turns on a font and an executor that the game does not have.
//! The tests would then see other text than a player does, and could not reuse the player's build.

use iced::advanced::clipboard;
use iced::advanced::graphics::text::font_system;
use iced::advanced::widget::Operation;
use iced::advanced::widget::operation::{Outcome, black_box};
use iced::keyboard::key::{NativeCode, Physical};
use iced::keyboard::{self, Key, Location, Modifiers};
use iced::mouse::{self, Button, Cursor};
use iced::{Event, Point, Size};
use iced_runtime::UserInterface;
use iced_selector::Selector;
use theme::Theme;

use crate::ui::{self, Element, Renderer};

pub struct Simulator<'a, Message> {
    interface: UserInterface<'a, Message, Theme, Renderer>,
    renderer: Renderer,
    cursor: Cursor,
    messages: Vec<Message>,
}

impl<'a, Message> Simulator<'a, Message> {
    pub fn new(view: impl Into<Element<'a, Message>>, size: Size) -> Self {
        for file in ui::font::FILES {
            font_system().write().unwrap().load_font(file.into());
        }
        let mut renderer = ui::renderer();
        let interface = UserInterface::build(view, size, Default::default(), &mut renderer);
        Self { interface, renderer, cursor: Cursor::Unavailable, messages: Vec::new() }
    }

    pub fn find<S: Selector<Output: Clone + Send> + Send>(
        &mut self,
        wanted: S,
    ) -> Option<S::Output> {
        let mut search = wanted.find();
        self.interface.operate(&self.renderer, &mut black_box(&mut search));
        let Outcome::Some(found) = search.finish() else { return None };
        found
    }

    pub fn point_at(&mut self, point: impl Into<Point>) {
        self.cursor = Cursor::Available(point.into());
    }

    pub fn click(&mut self, text: &str) {
        let bounds = self.find(text).and_then(|found| found.visible_bounds());
        self.point_at(bounds.unwrap_or_else(|| panic!("{text:?} is not in view")).center());
        self.simulate(click());
    }

    pub fn typewrite(&mut self, text: &str) {
        let keys = text.chars().map(String::from);
        self.simulate(keys.map(|key| press_key(Key::Character(key.as_str().into()), Some(&key))));
    }

    pub fn simulate(&mut self, events: impl IntoIterator<Item = Event>) {
        let Self { interface, renderer, cursor, messages } = self;
        let events = Vec::from_iter(events);
        let _ = interface.update(&events, *cursor, renderer, &mut clipboard::Null, messages);
    }

    pub fn into_messages(self) -> impl Iterator<Item = Message> + use<Message> {
        self.messages.into_iter()
    }
}

pub fn click() -> [Event; 2] {
    [mouse::Event::ButtonPressed, mouse::Event::ButtonReleased]
        .map(|step| Event::Mouse(step(Button::Left)))
}

/// `text` is what the key types.
pub fn press_key(key: impl Into<Key>, text: Option<&str>) -> Event {
    let key = key.into();
    Event::Keyboard(keyboard::Event::KeyPressed {
        modified_key: key.clone(),
        key,
        physical_key: Physical::Unidentified(NativeCode::Unidentified),
        location: Location::Standard,
        modifiers: Modifiers::empty(),
        text: text.map(Into::into),
        repeat: false,
    })
}
