//! The widgets, styles and input that every screen shares.

pub mod advice;
pub mod banner;
pub mod board;
pub mod font;
pub mod gain;
pub mod icon;
pub mod input;
pub mod keys;
pub mod list;
pub mod look;
pub mod motion;
pub mod pace;
pub mod picture;
pub mod reveal;
pub mod skin;
pub mod words;

mod page;
mod paint;
