//! Turns the ways in which a display can fail into one line that names the cause.

use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, panic, process, thread};

pub const LOST: &str = "the connection to the display was lost";

/// Parts of the paths of the sources that panic when the display fails them.
const DISPLAY_CODE: [&str; 7] =
    ["winit-", "softbuffer-", "x11rb-", "tiny-xlib-", "xkbcommon-dl-", "wayland-", "smithay-"];

/// Libraries that are loaded at run time, with their Debian and Fedora packages.
const LIBRARIES: [(&str, &str, &str); 7] = [
    ("libxkbcommon-x11", "libxkbcommon-x11-0", "libxkbcommon-x11"),
    ("libxkbcommon", "libxkbcommon0", "libxkbcommon"),
    ("libX11-xcb", "libx11-xcb1", "libX11-xcb"),
    ("libX11", "libx11-6", "libX11"),
    ("libXcursor", "libxcursor1", "libXcursor"),
    ("libXi", "libxi6", "libXi"),
    ("libxcb", "libxcb1", "libxcb"),
];
const WAYLAND: (&str, &str, &str) =
    ("libwayland-client", "libwayland-client0", "libwayland-client");

static IS_OPEN: AtomicBool = AtomicBool::new(false);

/// iced and winit panic when they cannot use a display or load a library.
pub fn explain_failures() {
    let default_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let source = info.location().map_or("", |location| location.file()).replace('\\', "/");
        if !is_display_code(&source) {
            return default_hook(info);
        }
        let failure =
            info.payload_as_str().and_then(|text| text.lines().next()).unwrap_or_default();
        match IS_OPEN.load(Ordering::Relaxed) {
            false => fail(&format!("cannot open a window: {}", cause(failure))),
            true if is_lost(failure) => fail(LOST),
            true => fail(&format!("the window failed: {}", cause(failure))),
        }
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

/// The folders above a crate's own are the builder's, and may be called anything.
fn is_display_code(source: &str) -> bool {
    let Some((above, _)) = source.rsplit_once("/src/") else {
        return source == "src/ui/renderer/window.rs";
    };
    let within_crate = &source[above.rfind('/').unwrap_or(0)..];
    DISPLAY_CODE.iter().any(|part| within_crate.contains(part))
}

fn is_lost(failure: &str) -> bool {
    #[cfg(target_os = "linux")]
    if super::window::platform::x11::is_gone() {
        return true;
    }
    failure.contains("Connection")
}

fn cause(failure: &str) -> String {
    let named =
        LIBRARIES.into_iter().find(|(library, ..)| failure.contains(&format!("{library}.so")));
    let missing = named.or(failure.contains("NoWaylandLib").then_some(WAYLAND));
    if let Some((library, debian, fedora)) = missing {
        format!(
            "the library {library} is missing. Install the package {debian} (Debian, Ubuntu) or {fedora} (Fedora)."
        )
    } else if failure.contains("pixel format") {
        "the X screen's colour depth is not supported. Run the X server with 24 bits.".into()
    } else if failure.contains("XRandR") {
        "the X server lacks the RANDR extension.".into()
    } else if failure.contains("WINIT_X11_SCALE_FACTOR") {
        let value = variable(&["WINIT_X11_SCALE_FACTOR"]);
        format!("the scale factor must be a number above 0, or randr{value}.")
    } else if failure.starts_with("Create event loop") && !failure.contains("Bind") {
        format!(
            "no display could be reached{}. Run this in a desktop session, or set DISPLAY or \
             WAYLAND_DISPLAY. Commands such as `iced-2048 status` need no display.",
            variable(&["WAYLAND_DISPLAY", "DISPLAY"])
        )
    } else {
        // An extreme scale factor gives a size that X refuses, in words that do not say so.
        format!("{failure}{}", variable(&["WINIT_X11_SCALE_FACTOR"]))
    }
}

/// The first of these environment variables that is set, in brackets.
fn variable(names: &[&str]) -> String {
    let set = names.iter().find_map(|name| {
        let value = env::var(name).ok().filter(|value| !value.is_empty())?;
        Some(format!(" ({name} is {value:?})"))
    });
    set.unwrap_or_default()
}
