//! The widgets, styles and input that every screen shares.

pub mod advice;
pub mod board;
pub mod board_page;
pub mod board_pointer;
pub mod chart;
pub mod color_picker;
pub mod decorator;
pub mod entrance;
pub mod focus;
pub mod font;
pub mod frame;
pub mod gain;
pub mod input;
pub mod list;
pub mod loaded_theme;
pub mod motion;
pub mod pace;
pub mod paint;
pub mod phrases;
pub mod picture;
pub mod reader;
pub mod reasons;
pub mod repaint;
pub mod rules;
pub mod stopwatch;
pub mod text;
pub mod top_ten;
pub mod two_boards;
pub mod verdict;

mod chips;
mod choices;
mod context;
mod control;
mod icon;
mod keyboard;
mod notice_card;
mod page;
mod widgets;

pub use context::{CONTROL, GAP, LARGE, MEDIUM, SMALL, ViewContext, centre, round_even};
pub use control::{Control, Role, Value};
pub use focus::FocusKeys;
pub use icon::Icon;
pub use loaded_theme::LoadedTheme;
pub use notice_card::{Answers, NoticeCard};
#[cfg(not(target_os = "macos"))]
pub use render::show_next_frame_whole;
pub use render::{PlacedStamp, Renderer};
pub use text::TextSize;
pub use theme::widget_style::Emphasis;
pub use widgets::LINK_CARD;

/// iced's `Element`, with our own theme and renderer.
pub type Element<'a, Message> = iced::Element<'a, Message, theme::Theme, Renderer>;

/// A renderer for drawing off screen.
pub fn renderer() -> Renderer {
    Renderer::with_font(font::TEXT, iced::Pixels(16.0))
}
