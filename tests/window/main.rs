//! The real window on a private X server. `.ci/run` installs what these need and runs
//! `cargo test --test window -- --ignored --test-threads 1`.

#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;
mod desktop;
mod faults;
mod play;
mod screens;
mod themes;
