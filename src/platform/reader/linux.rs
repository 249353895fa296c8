//! AT-SPI. The adapter's thread sleeps until the desktop says that a reader is running.

use std::cell::RefCell;

use accesskit::TreeUpdate;
use accesskit_unix::Adapter;
use iced::window::Window;

use super::Handler;

thread_local! {
    static ADAPTER: RefCell<Option<Adapter>> = const { RefCell::new(None) };
}

pub fn attach(_: &dyn Window, handler: Handler) {
    ADAPTER.set(Some(Adapter::new(handler.clone(), handler.clone(), handler)));
}

pub fn publish(tree: impl FnOnce() -> TreeUpdate) {
    ADAPTER.with_borrow_mut(|slot| slot.as_mut().map(|adapter| adapter.update_if_active(tree)));
}

pub fn note_window_focus(is_focused: bool) {
    ADAPTER.with_borrow_mut(|slot| {
        slot.as_mut().map(|adapter| adapter.update_window_focus_state(is_focused))
    });
}
