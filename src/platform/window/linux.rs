//! The X11 and Wayland features that iced lacks.

pub mod wayland;
pub mod x11;

use std::env;

use iced::Task;
use iced::window::Window;
use iced::window::raw_window_handle::RawWindowHandle;
use wayland_client::Connection;

use crate::keys::KeyboardLayout;
use crate::platform::display;

/// Chooses between Wayland and X11. Call this before starting any thread that reads the
/// environment.
pub fn prepare() {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    // An inherited socket can be used only once.
    if is_set("WAYLAND_SOCKET") || Connection::connect_to_env().is_ok() {
        return;
    }
    if !is_set("DISPLAY") {
        display::fail(&format!(
            "cannot open a window: no display could be reached{}. Run this in a desktop session, or \
             set DISPLAY or WAYLAND_DISPLAY. Commands such as `iced-2048 status` need no display.",
            display::display_variables()
        ));
    }
    // winit would try Wayland alone. SAFETY: no other thread reads the environment yet.
    unsafe { env::remove_var("WAYLAND_DISPLAY") };
    x11::exit_when_lost();
}

/// Connects to the open window, and yields the keyboard layout whenever X11 changes it.
pub fn attach(window: &dyn Window) -> Task<KeyboardLayout> {
    match wayland::attach(window) {
        true => Task::none(),
        false => x11::attach(x11_id(window)),
    }
}

/// The keyboard layout, on Wayland.
pub fn poll_layout() -> Option<KeyboardLayout> {
    wayland::layout()
}

fn x11_id(window: &dyn Window) -> Option<u32> {
    match window.window_handle().ok()?.as_raw() {
        RawWindowHandle::Xlib(handle) => u32::try_from(handle.window).ok(),
        _ => None,
    }
}

/// The character of an XKB keysym. A dead key has none.
fn character(symbol: u32) -> Option<char> {
    // SAFETY: the function takes any number.
    let code = unsafe { (xkbcommon_dl::xkbcommon_option()?.xkb_keysym_to_utf32)(symbol) };
    char::from_u32(code).filter(|character| !character.is_control())
}

/// XKB's key codes are the scan codes plus this.
const FIRST_KEYCODE: u8 = 8;
