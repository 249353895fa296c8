//! NSAccessibility.

use std::cell::RefCell;

use accesskit::TreeUpdate;
use accesskit_macos::{QueuedEvents, SubclassingAdapter};
use iced::window::Window;
use iced::window::raw_window_handle::RawWindowHandle;

use super::Handler;

thread_local! {
    /// The adapter must stay on the main thread.
    static ADAPTER: RefCell<Option<SubclassingAdapter>> = const { RefCell::new(None) };
}

pub fn attach(window: &dyn Window, handler: Handler) {
    if let Ok(RawWindowHandle::AppKit(handle)) =
        window.window_handle().map(|handle| handle.as_raw())
    {
        let view = handle.ns_view.as_ptr();
        // SAFETY: the handle is that of a live NSView, which the adapter retains.
        ADAPTER.set(Some(unsafe { SubclassingAdapter::new(view, handler.clone(), handler) }));
    }
}

pub fn publish(tree: impl FnOnce() -> TreeUpdate) {
    change(|adapter| adapter.update_if_active(tree));
}

pub fn note_window_focus(is_focused: bool) {
    change(|adapter| adapter.update_view_focus_state(is_focused));
}

/// Raising the events may call back into the view, so the adapter's borrow ends first.
fn change(make: impl FnOnce(&mut SubclassingAdapter) -> Option<QueuedEvents>) {
    if let Some(events) = ADAPTER.with_borrow_mut(|adapter| make(adapter.as_mut()?)) {
        events.raise();
    }
}
