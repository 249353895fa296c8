//! UI Automation.

use std::cell::RefCell;

use accesskit::TreeUpdate;
use accesskit_windows::{HWND, SubclassingAdapter};
use iced::window::Window;
use iced::window::raw_window_handle::RawWindowHandle;

use super::Handler;

thread_local! {
    /// The adapter must stay on the window's thread.
    static ADAPTER: RefCell<Option<SubclassingAdapter>> = const { RefCell::new(None) };
}

pub fn attach(window: &dyn Window, handler: Handler) {
    if let Ok(RawWindowHandle::Win32(handle)) = window.window_handle().map(|handle| handle.as_raw())
    {
        let window = HWND(handle.hwnd.get() as *mut _);
        ADAPTER.set(Some(SubclassingAdapter::new(window, handler.clone(), handler)));
    }
}

pub fn publish(tree: impl FnOnce() -> TreeUpdate) {
    // Raising the events may call back into the window, so the adapter's borrow ends first.
    if let Some(events) =
        ADAPTER.with_borrow_mut(|adapter| adapter.as_mut()?.update_if_active(tree))
    {
        events.raise();
    }
}

/// Does nothing: the adapter gets focus events from the window itself.
pub fn note_window_focus(_: bool) {}
