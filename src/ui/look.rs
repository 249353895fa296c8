//! The theme and scale of the interface, and the controls that are made from them.

use std::time::Duration;

use iced::widget::text::{IntoFragment, Shaping, Wrapping};
use iced::widget::{Button, Text, button, center, container, scrollable, text, tooltip};
use iced::{Element, Fill, Length, Shrink, Size, border};

use super::font;
use super::icon::Icon;
use crate::theme::{Color, Theme};

/// The spacing scale, before scaling.
pub const SMALL: f32 = 4.0;
pub const MEDIUM: f32 = 8.0;
pub const LARGE: f32 = 16.0;

/// The height of a button.
pub const CONTROL: f32 = 40.0;
pub const BODY_TEXT: f32 = 14.0;

const RADIUS: f32 = 10.0;
const SMALLEST_TEXT: f32 = 11.0;

/// Rounds down to an even length, which is whole pixels at scale factors 1, 1.5 and 2.
pub fn crisp(length: f32) -> f32 {
    (length / 2.0).floor() * 2.0
}

#[derive(Debug, Clone, Copy)]
pub struct Look<'a> {
    pub theme: &'a Theme,
    scale: f32,
}

/// How much a button asks for attention.
#[derive(Debug, Clone, Copy)]
pub enum Tone {
    Primary,
    Secondary,
    Quiet,
}

impl<'a> Look<'a> {
    pub fn new(theme: &'a Theme, scale: f32) -> Self {
        Self { theme, scale: scale.clamp(0.75, 4.0) }
    }

    /// The scale for text and controls that need not match a board.
    pub fn for_window(theme: &'a Theme, window: Size) -> Self {
        Self::new(theme, (window.width / 540.0).min(window.height / 700.0).min(2.5))
    }

    pub fn radius(self) -> f32 {
        self.px(RADIUS)
    }

    /// A design length at this scale.
    pub fn px(self, length: f32) -> f32 {
        crisp(length * self.scale + 0.9)
    }

    pub fn line_height(self, size: f32) -> f32 {
        crisp(self.font_size(size) * 1.3 + 1.0)
    }

    pub fn text(self, content: impl IntoFragment<'a>, size: f32) -> Text<'a> {
        let (size, line_height) = (self.font_size(size), iced::Pixels(self.line_height(size)));
        text(content)
            .font(font::TEXT)
            .size(size)
            .line_height(line_height)
            .shaping(Shaping::Advanced)
    }

    pub fn bold(self, content: impl IntoFragment<'a>, size: f32) -> Text<'a> {
        self.text(content, size).font(font::BOLD).wrapping(Wrapping::None)
    }

    pub fn icon(self, icon: Icon) -> Text<'a> {
        text(icon.0).font(font::ICONS).size(self.px(20.0)).line_height(1.0)
    }

    /// A rounded box like those of the scores.
    pub fn panel<T>(self) -> impl Fn(&T) -> container::Style + use<T> {
        let colors = &self.theme.colors;
        self.filled(colors.panel, colors.panel_text)
    }

    pub fn filled<T>(self, fill: Color, ink: Color) -> impl Fn(&T) -> container::Style + use<T> {
        self.filled_rounded(fill, ink, self.radius())
    }

    pub fn filled_rounded<T>(
        self,
        fill: Color,
        ink: Color,
        radius: f32,
    ) -> impl Fn(&T) -> container::Style + use<T> {
        let border = border::rounded(radius);
        move |_| container::Style {
            background: Some(fill.into()),
            text_color: Some(ink.into()),
            border,
            ..Default::default()
        }
    }

    pub fn button<Message: 'a>(
        self,
        label: impl IntoFragment<'a>,
        tone: Tone,
    ) -> Button<'a, Message> {
        let label = container(self.bold(label, 15.0)).center_y(Fill).center_x(Shrink);
        self.bare_button(label, tone).padding([0.0, self.px(LARGE)])
    }

    /// A button whose label is centred in a given width.
    pub fn wide_button<Message: 'a>(
        self,
        label: impl IntoFragment<'a>,
        tone: Tone,
        width: impl Into<Length>,
    ) -> Button<'a, Message> {
        self.bare_button(center(self.bold(label, 15.0)), tone).width(width)
    }

    /// A square button, disabled when it has no message. The tip names its key.
    pub fn icon_button<Message: Clone + 'a>(
        self,
        icon: Icon,
        tone: Tone,
        tip: impl IntoFragment<'a>,
        message: Option<Message>,
    ) -> Element<'a, Message> {
        let button = self.bare_button(center(self.icon(icon)), tone).width(self.px(CONTROL));
        self.with_tip(button.on_press_maybe(message), tip)
    }

    pub fn scroll_bar(
        self,
    ) -> impl Fn(&iced::Theme, scrollable::Status) -> scrollable::Style + use<> {
        let colors = self.theme.colors;
        move |stock, status| {
            let share =
                if matches!(status, scrollable::Status::Dragged { .. }) { 0.7 } else { 0.35 };
            let background = colors.background.mix(colors.text, share).into();
            let scroller = scrollable::Scroller { background, border: border::rounded(RADIUS) };
            let vertical_rail =
                scrollable::Rail { background: None, border: border::rounded(0), scroller };
            let mut style =
                scrollable::Style { vertical_rail, ..scrollable::default(stock, status) };
            style.auto_scroll.shadow = iced::Shadow::default();
            style
        }
    }

    pub fn with_tip<Message: 'a>(
        self,
        content: impl Into<Element<'a, Message>>,
        tip: impl IntoFragment<'a>,
    ) -> Element<'a, Message> {
        let colors = &self.theme.colors;
        let tip = container(self.text(tip, 13.0))
            .padding([self.px(SMALL), self.px(MEDIUM)])
            .style(self.filled(colors.text, colors.background));
        tooltip(content, tip, tooltip::Position::Bottom)
            .delay(Duration::from_millis(400))
            .padding(self.px(SMALL))
            .into()
    }

    fn font_size(self, size: f32) -> f32 {
        (size * self.scale).round().max(SMALLEST_TEXT)
    }

    pub fn bare_button<Message: 'a>(
        self,
        content: impl Into<Element<'a, Message>>,
        tone: Tone,
    ) -> Button<'a, Message> {
        let colors = self.theme.colors;
        let (fill, ink) = match tone {
            Tone::Primary => (colors.accent, colors.accent_text),
            Tone::Secondary => (colors.panel, colors.panel_text),
            Tone::Quiet => (colors.background, colors.text),
        };
        let border = border::rounded(self.radius());
        button(content).height(self.px(CONTROL)).padding(0).style(move |_, status| {
            let (fill, ink) = match status {
                button::Status::Active => (fill, ink),
                button::Status::Hovered => (fill.mix(ink, 0.1), ink),
                button::Status::Pressed => (fill.mix(ink, 0.2), ink),
                button::Status::Disabled => (fill, fill.mix(ink, 0.3)),
            };
            button::Style {
                background: Some(fill.into()),
                text_color: ink.into(),
                border,
                ..Default::default()
            }
        })
    }
}
