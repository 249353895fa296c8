//! The screen reader, through AccessKit. Nothing here runs until a reader asks for the window.

#[cfg_attr(target_os = "linux", path = "reader/linux.rs")]
#[cfg_attr(target_os = "macos", path = "reader/macos.rs")]
#[cfg_attr(windows, path = "reader/windows.rs")]
mod adapter;
mod news;
mod tree;

use std::collections::VecDeque;
use std::time::Duration;

use accesskit::{
    Action, ActionData, ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler,
    TreeUpdate,
};
use i18n::{Phrase, tr};
use iced::futures::channel::mpsc;
use iced::{Event, Subscription, Task, window};
use news::Heard;
use tree::{Announcement, Tree};

use crate::keys::Reading;
use crate::ui::focus::{Link, Request, RequestKind};
use crate::ui::phrases::sentences;
use crate::ui::reader::{ItemId, Outline, board_words};
use crate::ui::{Role, Value};

/// Announcements are debounced by this long: after a move, so that fast play leaves no stale
/// speech, and after a change of focus, which would cut the speech off.
const PAUSE: Duration = Duration::from_millis(300);

#[derive(Default)]
pub struct Reader {
    is_active: bool,
    is_window_focused: bool,
    outline: Outline,
    /// `None` on the board's page.
    title: Option<Phrase>,
    scale_factor: Option<f32>,
    /// The reader's requests, queued for the widgets, which serve one in each frame.
    requests: VecDeque<Request>,
    /// A cell of a board, while the player explores it.
    explored: Option<(ItemId, usize)>,
    /// The item that the arrow keys last selected.
    selected: Option<ItemId>,
    /// The board's description lists the reading keys until one is used, or the focus first leaves
    /// the board.
    knows_the_keys: bool,
    heard: Heard,
    announcement: Announcement,
    /// The id of the running debounce timer.
    pause: Option<u64>,
    pause_count: u64,
}

#[derive(Debug, Clone)]
pub enum Message {
    Activated,
    Deactivated,
    Requested(ActionRequest),
    Served,
    Outlined(Box<Outline>),
    Rescaled(f32),
    PauseEnded(u64),
}

/// The adapter's callbacks, which may run on any thread.
#[derive(Clone)]
struct Handler(mpsc::UnboundedSender<Message>);

impl ActivationHandler for Handler {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        _ = self.0.unbounded_send(Message::Activated);
        None
    }
}

impl ActionHandler for Handler {
    fn do_action(&mut self, request: ActionRequest) {
        _ = self.0.unbounded_send(Message::Requested(request));
    }
}

impl DeactivationHandler for Handler {
    fn deactivate_accessibility(&mut self) {
        _ = self.0.unbounded_send(Message::Deactivated);
    }
}

/// On Windows and macOS this must be called before the window is first shown.
pub fn attach(window: &dyn window::Window) -> Task<Message> {
    let (sender, messages) = mpsc::unbounded();
    adapter::attach(window, Handler(sender));
    Task::stream(messages)
}

impl Reader {
    /// `title` is the top screen's title.
    pub fn update(&mut self, message: Message, title: Option<Phrase>) -> Task<Message> {
        match message {
            Message::Activated => {
                self.reset(true);
                // The window may have had the focus since before it had its adapter.
                adapter::note_window_focus(self.is_window_focused);
                let scale_factor = window::latest().and_then(window::scale_factor);
                return scale_factor.map(Message::Rescaled);
            }
            Message::Deactivated => self.reset(false),
            Message::Requested(request) => self.take_request(request),
            Message::Served => drop(self.requests.pop_front()),
            Message::Outlined(outline) => {
                self.title = title;
                self.follow(*outline);
            }
            Message::Rescaled(factor) => self.scale_factor = Some(factor),
            Message::PauseEnded(number) => {
                if self.pause.take_if(|pending| *pending == number).is_some() {
                    self.announce_news();
                }
            }
        }
        self.publish();
        Task::none()
    }

    pub fn note_window_focus(&mut self, is_focused: bool) {
        self.is_window_focused = is_focused;
        adapter::note_window_focus(is_focused);
    }

    pub fn read(&mut self, reading: Reading) {
        let outline = &self.outline;
        let board = outline.boards().find(|&(id, _)| Some(id) == self.explored.map(|(id, _)| id));
        let board = board.or(outline.main_board()).or(outline.boards().next());
        let words = match (reading, board.map(|(id, item)| (id, item.board))) {
            (Reading::Screen, _) => sentences(outline.texts().map(|(_, text, _)| text.into())),
            (_, None) => tr!("said-no-board"),
            (Reading::Board, Some((_, board))) => board_words::whole(&board),
            (Reading::Row(index), Some((_, board))) => board_words::row(&board, index.into()),
            (Reading::Column(index), Some((_, board))) => board_words::column(&board, index.into()),
            (Reading::Cell(direction), Some((id, board))) => {
                let next = self.explored.map_or(Some(0), |(_, cell)| {
                    board_words::neighbour(board.shape(), cell, direction)
                });
                match next {
                    Some(cell) => return self.explore(id, cell),
                    None => tr!("said-edge"),
                }
            }
        };
        if self.is_active {
            // Drops any move that is still to be announced, since this reading is newer.
            self.heard.note_board(&self.outline);
            self.knows_the_keys = true;
            self.announce(words, true);
            self.publish();
        }
    }

    pub fn link<Outer: From<Message>>(&self) -> Option<Link<'_, Outer>> {
        self.is_active.then(|| Link {
            known: &self.outline,
            request: self.requests.front().copied(),
            on_served: || Message::Served.into(),
            on_change: |outline| Message::Outlined(Box::new(outline)).into(),
        })
    }

    pub fn subscription(&self) -> Subscription<Message> {
        let rescaled = |event, _, _| match event {
            Event::Window(window::Event::Rescaled(factor)) => Some(Message::Rescaled(factor)),
            _ => None,
        };
        let pause = self.pause.map(|number| {
            iced::time::every(PAUSE).with(number).map(|(number, _)| Message::PauseEnded(number))
        });
        Subscription::batch(
            pause.into_iter().chain(self.is_active.then(|| iced::event::listen_with(rescaled))),
        )
    }

    #[cfg(test)]
    pub fn end_of_pause(&self) -> Option<Message> {
        self.pause.map(Message::PauseEnded)
    }

    /// The whole tree. AccessKit finds what has changed.
    pub fn tree(&self) -> TreeUpdate {
        Tree {
            outline: &self.outline,
            title: self.title.clone().unwrap_or_default(),
            focus: self.focus(),
            announcement: &self.announcement,
            explains_keys: !self.knows_the_keys,
            scale_factor: self.scale_factor.unwrap_or(1.0),
        }
        .build()
    }

    fn reset(&mut self, is_active: bool) {
        *self = Self { is_active, is_window_focused: self.is_window_focused, ..Self::default() };
    }

    fn publish(&self) {
        if !self.outline.items.is_empty() {
            adapter::publish(|| self.tree());
        }
    }

    /// The control with the focus ring, or else the item that the arrow keys act on. `None` is the
    /// screen as a whole.
    fn focus(&self) -> Option<ItemId> {
        let cell = self.explored.map(|(board, cell)| tree::cell_id(board, cell));
        let board = self.outline.main_board().map(|(id, _)| id);
        self.outline.focus.or(cell).or(board).or(self.selected)
    }

    fn follow(&mut self, outline: Outline) {
        let focus = self.focus();
        let before = std::mem::replace(&mut self.outline, outline);
        let is_selected = |outline: &Outline, id| outline.selected().any(|(other, _)| other == id);
        let newly_selected = self.outline.selected().filter(|&(id, _)| !is_selected(&before, id));
        self.selected = newly_selected
            .min_by_key(|(_, role)| !matches!(role, Role::ListItem { .. }))
            .map(|(id, _)| id)
            .or(self.selected.filter(|&id| is_selected(&self.outline, id)));
        let has_ring_moved = self.outline.focus.is_some() && self.outline.focus != before.focus;
        self.explored.take_if(|(board, _)| {
            has_ring_moved || self.outline.boards().all(|(id, _)| id != *board)
        });

        let [board, board_before] = [&self.outline, &before].map(Outline::main_board);
        let (has_moved, has_focus_moved) = (board != board_before, self.focus() != focus);
        self.knows_the_keys |= has_focus_moved && focus.is_some();
        self.heard.forget_what_has_gone(&self.outline);
        // Orca announces a selection by itself only if Space made it.
        if !has_focus_moved
            && focus.is_some_and(|id| is_selected(&self.outline, id) && !is_selected(&before, id))
        {
            self.announce(tr!("said-selected"), false);
        }
        if self.pause.is_none() && !has_focus_moved {
            self.announce_news();
        }
        if has_moved || has_focus_moved {
            self.pause_count += 1;
            self.pause = Some(self.pause_count);
        }
    }

    fn announce_news(&mut self) {
        if let Some(news) = self.heard.catch_up(&self.outline, self.title.is_none()) {
            self.announce(news.words, news.is_of_board);
        }
    }

    fn announce(&mut self, words: Phrase, interrupts: bool) {
        let (text, number) = (self.outline.language.write(words), self.announcement.number + 1);
        self.announcement = Announcement { number, text, interrupts };
    }

    fn explore(&mut self, board: ItemId, cell: usize) {
        self.explored = Some((board, cell));
        self.requests.push_back(Request { item: board, kind: RequestKind::Focus });
        self.publish();
    }

    fn take_request(&mut self, ActionRequest { action, target_node, data, .. }: ActionRequest) {
        let item = ItemId(target_node.0);
        let cells = self
            .outline
            .boards()
            .flat_map(|(id, board)| (0..board.cells.len()).map(move |cell| (id, cell)));
        let cell = { cells }.find(|&(board, cell)| tree::cell_id(board, cell) == item);
        if let Some((board, cell)) = cell {
            return self.explore(board, cell);
        }
        let [value, step] =
            match self.outline.control(item).and_then(|target| target.control.value.as_ref()) {
                Some(&Value::Number { value, step, .. }) => {
                    [value, step].map(|number| number as f64)
                }
                _ => [0.0; 2],
            };
        let kind = match (action, data) {
            (Action::Focus | Action::ScrollIntoView, _) => RequestKind::Focus,
            (Action::Click, _) => RequestKind::Press,
            (Action::Increment, _) => RequestKind::Set(value + step),
            (Action::Decrement, _) => RequestKind::Set(value - step),
            (Action::SetValue, Some(ActionData::NumericValue(wanted))) => RequestKind::Set(wanted),
            _ => return,
        };
        self.explored = None;
        self.requests.push_back(Request { item, kind });
    }
}
