//! The real window on private X11 and Wayland desktops. `.ci/run` installs what these need and
//! runs `cargo test --test window -- --ignored --test-threads 1`.
//!
//! A test is a function of the [`desktop::Server`], named in its file's `on_both!`. A few more, in
//! [`gnome`], run on GNOME Shell.

#![cfg(target_os = "linux")]

/// Makes the tests `NAME::x11` and `NAME::wayland` from each function.
macro_rules! on_both {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            #[test]
            #[ignore = "needs Xvfb"]
            fn x11() {
                super::$test(crate::desktop::Server::X11);
            }

            #[test]
            #[ignore = "needs sway"]
            fn wayland() {
                super::$test(crate::desktop::Server::Wayland);
            }
        }
    )*};
}

mod clipboard;
#[path = "../common/mod.rs"]
mod common;
mod desktop;
mod dialogs;
mod display;
mod faults;
mod gnome;
mod keyboard;
mod learning;
mod other_games;
mod painting;
mod play;
mod pointer;
mod puzzles;
mod racing;
mod screen_reader;
mod screens;
mod shapes;
mod size;
mod solving;
mod sound;
mod storage;
mod themes;
