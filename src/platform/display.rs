//! Turns a display that cannot be used, or that goes away, into a one-line error and exit status 1.
//!
//! iced and winit return no error for a failed display. They panic, which would show the player a
//! backtrace hint and the paths of whoever built the program: see `tests/window/display.rs`.

use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, panic, process, thread};

pub const LOST: &str = "the connection to the display was lost";

/// Path fragments of the source files that panic when the display fails.
const DISPLAY_CODE: [&str; 8] = [
    "/winit-",
    "/iced_winit-",
    "/softbuffer-",
    "/x11rb-",
    "/tiny-xlib-",
    "/xkbcommon-dl-",
    "/wayland-",
    "render/src/window.rs",
];

static IS_OPEN: AtomicBool = AtomicBool::new(false);

pub fn explain_failures() {
    let default_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let source = info.location().map_or("", |location| location.file()).replace('\\', "/");
        if !DISPLAY_CODE.iter().any(|part| source.contains(part)) {
            return default_hook(info);
        }
        if IS_OPEN.load(Ordering::Relaxed) {
            fail(LOST);
        }
        let cause = info.payload_as_str().and_then(|text| text.lines().next()).unwrap_or_default();
        fail(&format!("cannot open a window{}: {cause}", display_variables()))
    }));
}

pub fn note_open() {
    IS_OPEN.store(true, Ordering::Relaxed);
}

/// Ends the program with status 1. Exiting writes whatever is not yet saved.
pub fn fail(reason: &str) -> ! {
    static HAS_FAILED: AtomicBool = AtomicBool::new(false);
    // Several threads may see one failure.
    while HAS_FAILED.swap(true, Ordering::Relaxed) {
        thread::park();
    }
    crate::terminal::warn(reason);
    process::exit(1)
}

/// The display's environment variables that are set, each in brackets, for an error message.
pub fn display_variables() -> String {
    let describe = |name: &str| {
        let value = env::var(name).ok().filter(|value| !value.is_empty())?;
        Some(format!(" ({name} is {value:?})"))
    };
    ["WAYLAND_DISPLAY", "DISPLAY", "WINIT_X11_SCALE_FACTOR"]
        .into_iter()
        .filter_map(describe)
        .collect()
}
