//! Turns the ways in which a window cannot open into advice.

use std::{env, panic, process};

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

/// iced and winit panic when they cannot reach a display or load a library.
pub fn explain_failures() {
    let default_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| match info.payload_as_str().and_then(advice) {
        Some(advice) => {
            eprintln!("iced-2048: {advice}");
            process::exit(1);
        }
        None => default_hook(info),
    }));
}

fn advice(failure: &str) -> Option<String> {
    let at_start = failure.starts_with("Create event loop");
    let named =
        LIBRARIES.into_iter().find(|(library, ..)| failure.contains(&format!("{library}.so")));
    let missing = named.or(failure.contains("NoWaylandLib").then_some(WAYLAND));
    match missing {
        Some((library, debian, fedora)) if at_start || failure.starts_with("Library") => {
            Some(format!(
                "cannot open a window: the library {library} is missing. Install the package {debian} (Debian, Ubuntu) or {fedora} (Fedora)."
            ))
        }
        _ if at_start => {
            let display = ["WAYLAND_DISPLAY", "DISPLAY"].into_iter().find_map(|name| {
                let value = env::var(name).ok().filter(|value| !value.is_empty())?;
                Some(format!(" ({name} is {value:?})"))
            });
            Some(format!(
                "cannot open a window: no display could be reached{}. Run this in a desktop session, or set \
                 DISPLAY or WAYLAND_DISPLAY. Commands such as `iced-2048 status` need no display.",
                display.unwrap_or_default()
            ))
        }
        _ => None,
    }
}
