//! The screens. Each has its own `Message`, and asks the app for effects with an `Action`.

pub mod gallery;
pub mod help;
pub mod keys;
pub mod library;
pub mod menu;
pub mod modes;
pub mod play;
pub mod replay;
pub mod settings;
pub mod statistics;
