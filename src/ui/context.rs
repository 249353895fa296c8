//! What every view is given: the theme, settings, language and scale. It also derives lengths and
//! box styles from these.

use game_core::Shape;
use i18n::{Language, Phrase, tr};
use iced::widget::container;
use iced::{Padding, Size};
use theme::{Color, Theme, widget_style};

use super::LoadedTheme;
use super::board::Grid;
use crate::keys::{Command, Key, KeyScope, Press};
use crate::settings::{Settings, Speed};

/// The spacing scale, before scaling.
pub const SMALL: f32 = 4.0;
pub const MEDIUM: f32 = 8.0;
pub const GAP: f32 = 12.0;
pub const LARGE: f32 = 16.0;
const MARGIN: f32 = 24.0;
/// A narrower window has half the margin.
const ROOM_FOR_MARGIN: f32 = 400.0;

/// The height of a button.
pub const CONTROL: f32 = 44.0;

const RADIUS: f32 = 12.0;

/// The window size at which a page has its design scale, and the smallest that fits a page at that
/// scale.
const ROOMY: Size = Size::new(520.0, 700.0);
const TIGHT: Size = Size::new(428.0, 588.0);
/// Text grows again only in a window larger than this, which is likely to have small pixels.
const LARGE_WINDOW: Size = Size::new(1440.0, 800.0);
const LARGEST_SCALE: f32 = 1.8;
/// The least and the most zoom at which every screen fits.
const ZOOM: [f32; 2] = [0.75, 1.25];

/// The width, before scaling, from which a page has columns.
const WIDE: f32 = 860.0;
const RAIL: f32 = 224.0;
const PANEL: f32 = 376.0;
/// A page does not fit a narrower panel at any scale.
const NARROWEST_PANEL: f32 = 332.0;

/// Rounds down to an even length, which is whole pixels at scale factors 1, 1.5 and 2.
pub fn round_even(length: f32) -> f32 {
    (length / 2.0).floor() * 2.0
}

/// The padding that centres one size in another, on whole pixels.
pub fn centre(room: Size, used: Size) -> Padding {
    let offset = |room: f32, used: f32| round_even((room - used) / 2.0).max(0.0);
    Padding::ZERO.left(offset(room.width, used.width)).top(offset(room.height, used.height))
}

#[derive(Debug, Clone, Copy)]
pub struct ViewContext<'a> {
    pub theme: &'a Theme,
    /// The same theme, with its images.
    pub loaded: &'a LoadedTheme,
    pub settings: &'a Settings,
    pub language: Language,
    pub speed: Speed,
    pub window: Size,
    /// Whether the board is in view beside this screen.
    pub is_in_panel: bool,
    /// Whether the list of places beside this screen leads here, so that it needs no back button.
    pub is_listed: bool,
    /// Whether a screen reader is running.
    pub has_reader: bool,
    key_scope: KeyScope,
    /// Whether the controls lie along the bottom of the window.
    pub(super) is_at_foot: bool,
    scale: f32,
}

impl<'a> ViewContext<'a> {
    /// Picks the scale that suits a page in this window.
    pub fn new(
        loaded: &'a LoadedTheme,
        settings: &'a Settings,
        language: Language,
        window: Size,
    ) -> Self {
        let ui = Self {
            theme: &loaded.theme,
            loaded,
            settings,
            language,
            speed: Speed::Off,
            window,
            key_scope: KeyScope::default(),
            is_in_panel: false,
            is_listed: false,
            has_reader: false,
            is_at_foot: false,
            scale: 1.0,
        };
        ui.with_text_scale(1.0)
    }

    /// Applies the desktop's text size, a multiple of the usual.
    pub fn with_text_scale(self, text_scale: f32) -> Self {
        let zoom = (self.settings.interface_scale.factor() * text_scale).clamp(ZOOM[0], ZOOM[1]);
        let Size { width, height } = self.window;
        let fit = |design: Size| (width / design.width).min(height / design.height);
        let natural = fit(ROOMY).min(fit(LARGE_WINDOW).clamp(1.0, LARGEST_SCALE));
        self.at_scale((natural * zoom).min(fit(TIGHT)))
    }

    pub fn at_scale(self, scale: f32) -> Self {
        Self { scale: scale.clamp(0.75, 4.0), ..self }
    }

    pub fn scale(self) -> f32 {
        self.scale
    }

    /// For a part of the window, at the same scale.
    pub fn within(self, window: Size) -> Self {
        Self { window, ..self }
    }

    /// For a side panel of this size, at a scale at which a page fits it.
    pub fn in_panel(self, window: Size) -> Self {
        Self { window, is_in_panel: true, ..self }
            .at_scale(self.scale.min(window.width / TIGHT.width))
    }

    /// For a part of a place, which always has a way back.
    pub fn as_part(self) -> Self {
        Self { is_listed: false, ..self }
    }

    /// For a page that is one column however wide the window is.
    pub fn in_column(self, width: f32) -> Self {
        self.within(Size { width: self.window.width.min(self.px(width)), ..self.window })
    }

    /// The width of the list of places at the window's left, or 0 if that would leave too little
    /// room for the board, or for a page's columns.
    pub fn rail_width(self) -> f32 {
        let rest = Size { width: self.window.width - self.px(RAIL), ..self.window };
        let keeps_board_large = rest.width >= 0.85 * rest.height + self.panel_width();
        if keeps_board_large && self.within(rest).is_wide() { self.px(RAIL) } else { 0.0 }
    }

    /// The least width of a side panel. The board's page keeps it free, so that the board stays put.
    pub fn panel_width(self) -> f32 {
        self.px(PANEL).max(NARROWEST_PANEL)
    }

    /// The space between the window's edge and its content.
    pub fn margin(self) -> f32 {
        match self.window.width < ROOM_FOR_MARGIN || self.is_in_panel && self.scale < 1.0 {
            true => MARGIN / 2.0,
            false => self.px(MARGIN).max(MARGIN),
        }
    }

    pub fn is_wide(self) -> bool {
        self.window.width >= self.px(WIDE).max(1.15 * self.window.height)
    }

    pub fn with_speed(self, speed: Speed) -> Self {
        Self { speed, ..self }
    }

    pub fn with_reader(self, has_reader: bool) -> Self {
        Self { has_reader, ..self }
    }

    pub fn with_key_scope(self, key_scope: KeyScope) -> Self {
        Self { key_scope, ..self }
    }

    pub fn at_foot(self) -> Self {
        Self { is_at_foot: true, ..self }
    }

    pub fn with_theme(self, loaded: &'a LoadedTheme) -> Self {
        Self { theme: &loaded.theme, loaded, ..self }
    }

    pub fn with_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// The largest board within `room`, in the theme's style.
    pub fn grid(self, shape: Shape, room: Size) -> Grid {
        Grid::fit(shape, room, &self.theme.style)
    }

    pub fn radius(self) -> f32 {
        self.px(RADIUS)
    }

    /// A design length at this scale.
    pub fn px(self, length: f32) -> f32 {
        round_even(length * self.scale + 0.9)
    }

    /// The key that gives a command, as it is bound.
    pub fn key(self, command: Command) -> Phrase {
        let mut keys = self.settings.keys.keys_for(command, self.key_scope);
        keys.next().map_or("–".into(), Key::label)
    }

    /// Like [`Self::key`], but prefers a rebindable key, such as a letter, to an arrow.
    pub fn letter_key(self, command: Command) -> Phrase {
        self.settings
            .keys
            .changeable_keys_for(command)
            .next()
            .map_or_else(|| self.key(command), Key::label)
    }

    /// A label followed by the command's key, or the label alone if the command has no key.
    pub fn with_key(self, label: Phrase, command: Command) -> Phrase {
        match self.has_key(command) {
            true => tr!("with-key", label = label, key = self.key(command)),
            false => label,
        }
    }

    pub fn has_key(self, command: Command) -> bool {
        self.settings.keys.keys_for(command, self.key_scope).next().is_some()
    }

    /// The command that a key gives on every screen.
    pub fn command(self, press: Press) -> Option<Command> {
        self.settings.keys.command(press, KeyScope::default())
    }

    /// The class of a rounded box.
    pub fn filled(self, fill: Color, ink: Color) -> container::Style {
        widget_style::filled(fill, ink, self.radius())
    }

    /// The class of a box for sentences.
    pub fn card(self) -> container::Style {
        self.filled(self.theme.colors.panel, self.theme.colors.panel_prose())
    }

    /// The class of a box that floats over others. Its edge stands in for a shadow.
    pub fn sheet(self) -> container::Style {
        let (colors, line) = (self.theme.colors, self.theme.shade(0.22));
        let border = iced::border::rounded(self.radius() + self.px(SMALL)).width(1).color(line);
        self.filled(colors.background, colors.text).border(border)
    }

    /// The accent colour, made readable for marks and large text on the page.
    pub fn accent(self) -> Color {
        self.theme.colors.accent.readable_on(self.theme.colors.background, 3.0)
    }
}
