//! Which screens lie over the play screen: pages, a side panel and a dialog.

use std::any::Any;

use game_core::Shape;
use iced::{Subscription, Task, task};

use super::Message;
use crate::keys::KeyScope;
use crate::screen::{self, Action, Context, Layer, Screen};
use crate::ui::FocusKeys;

#[derive(Default)]
pub struct Navigation {
    /// A page may open another, and is there again when that closes.
    pages: Vec<OpenScreen>,
    panel: Option<OpenScreen>,
    dialog: Option<OpenScreen>,
    /// Counts the changes of the top screen.
    changes: u64,
    /// Counts those too, and all else for which the window is repainted whole.
    repaints: u64,
}

struct OpenScreen {
    screen: Box<dyn Screen>,
    /// Its background work, which stops when this is dropped.
    task: Option<task::Handle>,
}

impl Navigation {
    pub fn open(&mut self, layer: Layer, screen: Box<dyn Screen>) {
        let screen = OpenScreen { screen, task: None };
        match layer {
            Layer::Page => {
                (self.panel, self.dialog) = (None, None);
                self.pages.push(screen);
            }
            Layer::Panel => (self.panel, self.dialog) = (Some(screen), None),
            Layer::Dialog => self.dialog = Some(screen),
        }
        self.note_change();
    }

    pub fn close_top(&mut self) {
        drop(self.dialog.take().or_else(|| self.panel.take()).or_else(|| self.pages.pop()));
        self.note_change();
    }

    pub fn close_all(&mut self) {
        if !self.is_playing() {
            (self.pages, self.panel, self.dialog) = Default::default();
            self.note_change();
        }
    }

    pub fn update(&mut self, message: &screen::Message, context: &Context<'_>) -> Vec<Action> {
        use screen::Message::{Command, Key, Tick};

        if self.top().is_some_and(|top| top.repaint_key().is_none()) {
            self.repaint();
        }
        let count = if matches!(message, Command(_) | Key(_) | Tick) { 1 } else { usize::MAX };
        let open = self.dialog.iter_mut().chain(&mut self.panel).chain(self.pages.iter_mut().rev());
        open.take(count).filter_map(|it| it.screen.update(message.clone(), context)).collect()
    }

    /// Runs work for the side panel or else the top page, in place of any earlier work, until it closes.
    pub fn run_while_open(&mut self, work: Task<Message>) -> Task<Message> {
        let Some(open) = self.panel.as_mut().or(self.pages.last_mut()) else {
            return Task::none();
        };
        let (work, handle) = work.abortable();
        open.task = Some(handle.abort_on_drop());
        work
    }

    /// `None` if that is the play screen.
    pub fn top(&self) -> Option<&dyn Screen> {
        Some(&*self.dialog.as_ref().or(self.panel.as_ref()).or(self.pages.last())?.screen)
    }

    pub fn top_id(&self) -> u64 {
        self.changes
    }

    pub fn is_playing(&self) -> bool {
        self.top().is_none()
    }

    pub fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    /// The side panel, if it is of this type.
    pub fn panel<S: Screen>(&self) -> Option<&S> {
        (&*self.panel.as_ref()?.screen as &dyn Any).downcast_ref()
    }

    pub fn panel_mut<S: Screen>(&mut self) -> Option<&mut S> {
        (&mut *self.panel.as_mut()?.screen as &mut dyn Any).downcast_mut()
    }

    pub fn focus_keys(&self) -> FocusKeys {
        self.top().map_or(FocusKeys::Tab, Screen::focus_keys)
    }

    /// `shape` is that of the board.
    pub fn key_scope(&self, shape: Shape) -> KeyScope {
        let of_screen =
            |top: &dyn Screen| KeyScope { local: top.local_commands(), ..KeyScope::default() };
        self.top().map_or(KeyScope::of_board(shape), of_screen)
    }

    pub fn ticks(&self) -> Subscription<Message> {
        let interval = self.top().and_then(Screen::tick_interval);
        let ticks = interval.map_or_else(Subscription::none, iced::time::every);
        ticks.map(|_| Message::Screen(screen::Message::Tick))
    }

    pub fn repaint(&mut self) {
        self.repaints += 1;
    }

    /// Changes whenever the window must be repainted whole.
    pub fn repaint_key(&self) -> (u64, Option<u32>) {
        (self.repaints, self.top().and_then(Screen::repaint_key))
    }

    fn note_change(&mut self) {
        self.changes += 1;
        self.repaint();
    }
}
