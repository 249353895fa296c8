//! The screens that lie over the play screen, each above the one that it was opened from.

use std::any::Any;

use game_core::Shape;
use iced::{Subscription, Task, task};

use super::Message;
use crate::keys::KeyScope;
use crate::language::Phrase;
use crate::screen::{self, Action, Context, Layer, Screen};
use crate::ui::FocusKeys;

#[derive(Default)]
pub struct Navigation {
    stack: Vec<OpenScreen>,
    /// Counts the changes of the top screen.
    changes: u64,
    /// Counts those too, and all else for which the window is repainted whole.
    repaints: u64,
}

struct OpenScreen {
    layer: Layer,
    screen: Box<dyn Screen>,
    /// Its background work, which stops when this is dropped.
    task: Option<task::Handle>,
}

impl OpenScreen {
    fn is<S: Screen>(&self) -> bool {
        (&*self.screen as &dyn Any).is::<S>()
    }

    fn run(&mut self, work: Task<Message>) -> Task<Message> {
        let (work, handle) = work.abortable();
        self.task = Some(handle.abort_on_drop());
        work
    }
}

impl Navigation {
    /// A page or a panel takes the place of any menu, so that Back does not lead to that.
    pub fn open(&mut self, layer: Layer, screen: Box<dyn Screen>) {
        self.stack.retain(|open| open.layer != Layer::Floating || layer == Layer::Floating);
        self.stack.push(OpenScreen { layer, screen, task: None });
        self.note_change();
    }

    pub fn close_top(&mut self) {
        self.stack.pop();
        self.note_change();
    }

    pub fn close<S: Screen>(&mut self) {
        self.stack.retain(|open| !open.is::<S>());
        self.note_change();
    }

    pub fn close_all(&mut self) {
        if !self.is_playing() {
            self.stack.clear();
            self.note_change();
        }
    }

    pub fn update(&mut self, message: screen::Message, context: &Context<'_>) -> Vec<Action> {
        use screen::Message::{Act, Clicked, Command, FileDropped, Key, List, Pasted, Tick};

        if self.top().is_some_and(|top| top.repaint_key().is_none()) {
            self.repaint();
        }
        let count = match message {
            Act(action) => return vec![*action],
            Command(_) | Key(_) | Tick | List(_) | Clicked(_) | Pasted(_) | FileDropped(_) => 1,
            _ => usize::MAX,
        };
        let open = self.stack.iter_mut().rev().take(count);
        open.filter_map(|it| it.screen.update(message.clone(), context)).collect()
    }

    /// Runs work for the top screen, in place of any earlier work, until it closes.
    pub fn run_while_open(&mut self, work: Task<Message>) -> Task<Message> {
        self.stack.last_mut().map_or_else(Task::none, |open| open.run(work))
    }

    /// The same for the screen of this type.
    pub fn run_for<S: Screen>(&mut self, work: Task<Message>) -> Task<Message> {
        self.stack
            .iter_mut()
            .rfind(|open| open.is::<S>())
            .map_or_else(Task::none, |it| it.run(work))
    }

    /// `None` if that is the play screen.
    pub fn top(&self) -> Option<&dyn Screen> {
        Some(&*self.stack.last()?.screen)
    }

    pub fn top_layer(&self) -> Option<Layer> {
        self.stack.last().map(|open| open.layer)
    }

    pub fn title(&self) -> Option<Phrase> {
        self.top().map(Screen::title)
    }

    pub fn top_id(&self) -> u64 {
        self.changes
    }

    pub fn is_playing(&self) -> bool {
        self.stack.is_empty()
    }

    pub fn is_on_top<S: Screen>(&self) -> bool {
        self.stack.last().is_some_and(OpenScreen::is::<S>)
    }

    /// The open screen of this type.
    pub fn find<S: Screen>(&self) -> Option<&S> {
        self.stack.iter().rev().find_map(|open| (&*open.screen as &dyn Any).downcast_ref())
    }

    pub fn find_mut<S: Screen>(&mut self) -> Option<&mut S> {
        self.stack
            .iter_mut()
            .rev()
            .find_map(|open| (&mut *open.screen as &mut dyn Any).downcast_mut())
    }

    pub fn focus_keys(&self) -> FocusKeys {
        self.top().map_or(FocusKeys::Tab, Screen::focus_keys)
    }

    /// `shape` is that of the board.
    pub fn key_scope(&self, shape: Shape) -> KeyScope {
        let of_screen =
            |top: &dyn Screen| KeyScope { local: top.local_commands(), shape: top.shape() };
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
