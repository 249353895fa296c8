//! The screens that lie over the board, each above the one that it was opened from.

use std::time::Instant;

use iced::Task;

use super::screen::{Context, Layer, News, Response, Screen};
use super::screens::{self, AnyMessage, AnyScreen};
use super::{Message, Model, Place, Subject};
use crate::keys::KeyScope;
use crate::ui::FocusKeys;

/// Never reused, so a late message for a closed screen cannot reach another screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ScreenId(u64);

#[derive(Default)]
pub struct Navigation {
    stack: Vec<OpenScreen>,
    /// Counts the changes of the top screen.
    changes: u64,
    /// Counts every reason to repaint the whole window, including changes of the top screen.
    repaints: u64,
}

pub struct OpenScreen {
    pub id: ScreenId,
    pub place: Place,
    pub screen: AnyScreen,
    pub opened: Instant,
}

impl Navigation {
    /// From the bottom up.
    pub fn screens(&self) -> impl DoubleEndedIterator<Item = &OpenScreen> {
        self.stack.iter()
    }

    /// `None` if no screen covers the board.
    pub fn top(&self) -> Option<&OpenScreen> {
        self.stack.last()
    }

    pub fn top_layer(&self) -> Option<Layer> {
        self.top().map(|top| top.screen.layer())
    }

    /// Changes whenever another screen, or another part of one, is on top.
    pub fn focus_key(&self) -> u64 {
        (self.changes << u8::BITS) + self.top().map_or(0, |top| u64::from(top.screen.part()))
    }

    pub fn is_playing(&self) -> bool {
        self.stack.is_empty()
    }

    pub fn focus_keys(&self) -> FocusKeys {
        self.top().map_or(FocusKeys::Tab, |top| top.screen.focus_keys())
    }

    pub fn key_scope(&self, board: KeyScope) -> KeyScope {
        self.top().map_or(board, |OpenScreen { screen, .. }| KeyScope {
            local: screen.local_commands(),
            shape: screen.shape(),
        })
    }

    pub fn repaint(&mut self) {
        self.repaints += 1;
    }

    /// Changes whenever the window must be repainted whole.
    pub fn repaint_key(&self) -> (u64, Option<u32>) {
        (self.repaints, self.top().and_then(|top| top.screen.repaint_key()))
    }

    fn note_change(&mut self) {
        self.changes += 1;
        self.repaint();
    }
}

impl Model {
    pub(super) fn open(&mut self, place: Place, subject: Subject) -> Task<Message> {
        let Some(screen) = screens::open(place, subject, self.context()) else {
            return Task::none();
        };
        self.play.pause(&mut self.services);
        // A page or a panel replaces any open menu, so that Back does not return to the menu.
        let is_floating = screen.layer() == Layer::Floating;
        let closing =
            self.close_screens(|open| open.screen.layer() == Layer::Floating && !is_floating);
        self.navigation.note_change();
        let id = ScreenId(self.navigation.changes);
        self.navigation.stack.push(OpenScreen {
            id,
            place,
            screen,
            opened: self.services.clock.now,
        });
        Task::batch([closing, self.with_screen(id, AnyScreen::on_open)])
    }

    /// Closes the screen with this id, or with `None` the top screen.
    pub(super) fn close(&mut self, id: Option<ScreenId>) -> Task<Message> {
        let id = id.or(self.navigation.top().map(|top| top.id));
        let closing = self.close_screens(|open| Some(open.id) == id);
        Task::batch([closing].into_iter().chain(self.tell_top_screen(&News::Uncovered)))
    }

    pub(super) fn close_screens(&mut self, closes: impl Fn(&OpenScreen) -> bool) -> Task<Message> {
        let closed = Vec::from_iter(self.navigation.stack.extract_if(.., |open| closes(open)));
        if !closed.is_empty() {
            self.navigation.note_change();
        }
        let events = closed.into_iter().rev().filter_map(|mut open| open.screen.on_close());
        Task::batch(events.map(|event| self.on_event(event, None)))
    }

    pub(super) fn update_screen(&mut self, id: ScreenId, message: AnyMessage) -> Task<Message> {
        self.with_screen(id, |screen, context| screen.update(message, context))
    }

    /// `None` if there is no top screen, or if it ignores the news.
    pub(super) fn tell_top_screen(&mut self, news: &News) -> Option<Task<Message>> {
        let top = self.navigation.top()?;
        Some(self.update_screen(top.id, top.screen.message_for(news)?))
    }

    pub(super) fn tell_every_screen(&mut self, news: &News) -> Task<Message> {
        let message = |open: &OpenScreen| Some((open.id, open.screen.message_for(news)?));
        let messages = Vec::from_iter(self.navigation.screens().filter_map(message));
        Task::batch(messages.into_iter().map(|(id, message)| self.update_screen(id, message)))
    }

    fn with_screen(
        &mut self,
        id: ScreenId,
        call: impl FnOnce(&mut AnyScreen, Context<'_>) -> Response<AnyMessage>,
    ) -> Task<Message> {
        let Self { navigation, play, puzzles, themes, services, .. } = self;
        let Some(open) = navigation.stack.iter_mut().find(|open| open.id == id) else {
            return Task::none();
        };
        let Response { task, event } =
            call(&mut open.screen, Context::new(play, puzzles, themes, services));
        if open.screen.repaint_key().is_none() {
            navigation.repaint();
        }
        let task = task.map(move |message| Message::Screen(id, message));
        Task::batch([task].into_iter().chain(event.map(|event| self.on_event(event, Some(id)))))
    }
}
