//! The widgets, styles and input that every screen shares.

pub mod advice;
pub mod banner;
pub mod board;
pub mod focus;
pub mod font;
pub mod gain;
pub mod icon;
pub mod input;
pub mod list;
pub mod look;
pub mod motion;
pub mod pace;
pub mod picture;
pub mod repaint;
pub mod reveal;
pub mod rules;
pub mod skin;
pub mod words;

mod controls;
mod keyboard;
mod page;
mod paint;
