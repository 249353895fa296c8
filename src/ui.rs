//! The widgets, styles and input that every screen shares.

pub mod advice;
pub mod banner;
pub mod board;
pub mod context;
pub mod control;
pub mod fade_in;
pub mod focus;
pub mod font;
pub mod gain;
pub mod icon;
pub mod input;
pub mod list;
pub mod loaded_theme;
pub mod motion;
pub mod pace;
pub mod paint;
pub mod phrases;
pub mod picture;
pub mod repaint;
pub mod rules;
pub mod style;

mod decorator;
mod keyboard;
mod page;
mod widgets;

/// iced's, styled by our own theme.
pub type Element<'a, Message> = iced::Element<'a, Message, crate::theme::Theme>;
