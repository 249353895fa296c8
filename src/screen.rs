//! The screens. Each has its own `Message`, and asks the app for effects with an `Action`.

pub mod gallery;
pub mod play;
