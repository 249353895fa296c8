//! How a [`Theme`] styles iced's own widgets, so that none looks stock.

use iced::theme::{self, Mode};
use iced::widget::{button, container, progress_bar, scrollable, slider, text, text_input};
use iced::{Border, Shadow, border};

use crate::READABLE;
use crate::{Catalog, Color, Theme};

/// A shape with a larger radius than it has room for is as round as it can be.
const ROUND: f32 = 100.0;

impl From<Color> for iced::Color {
    fn from(Color([red, green, blue, alpha]): Color) -> Self {
        Self::from_rgba8(red, green, blue, f32::from(alpha) / 255.0)
    }
}

impl From<Color> for iced::Background {
    fn from(color: Color) -> Self {
        Self::Color(color.into())
    }
}

impl theme::Base for Theme {
    fn default(mode: Mode) -> Self {
        Catalog::fallback(mode == Mode::Dark).1
    }

    /// Tints the title bar. Outside Linux, setting a mode would hide the desktop's changes of mode.
    fn mode(&self) -> Mode {
        match self.is_dark() {
            _ if cfg!(not(target_os = "linux")) => Mode::None,
            true => Mode::Dark,
            false => Mode::Light,
        }
    }

    fn base(&self) -> theme::Style {
        let colors = self.colors;
        theme::Style { background_color: colors.background.into(), text_color: colors.text.into() }
    }

    fn palette(&self) -> Option<theme::Palette> {
        None
    }

    fn name(&self) -> &str {
        &self.title
    }
}

impl Theme {
    /// The page's colour, mixed with a share of the text's.
    pub fn shade(&self, share: f32) -> Color {
        self.colors.background.mix(self.colors.text, share)
    }

    /// The fill of what is selected, and the ink on it.
    pub fn selection(&self) -> (Color, Color) {
        let fill =
            self.colors.background.mix(self.colors.accent, if self.is_dark() { 0.3 } else { 0.18 });
        (fill, self.colors.text.readable_on(fill, READABLE))
    }
}

/// How much a button asks for attention.
#[derive(Debug, Clone, Copy, Default)]
pub enum Emphasis {
    Primary,
    #[default]
    Secondary,
    Quiet,
    /// In the page's colours, for a button that lies on something else.
    Page,
    /// In colours of its own, with a ring if it is selected.
    Colored {
        fill: Color,
        ink: Color,
        ring: f32,
    },
    /// A row or a card to choose. The selected one is tinted, since a ring is the focus's.
    Choice {
        is_selected: bool,
    },
    /// The button draws nothing but its content.
    None,
}

impl button::Catalog for Theme {
    /// The emphasis and the corners' radius.
    type Class<'a> = (Emphasis, f32);

    fn default<'a>() -> Self::Class<'a> {
        Default::default()
    }

    fn style(
        &self,
        &(emphasis, radius): &Self::Class<'_>,
        status: button::Status,
    ) -> button::Style {
        let (colors, mut border) = (self.colors, border::rounded(radius));
        let (fill, ink) = match emphasis {
            Emphasis::Primary => (colors.accent, colors.accent_text),
            Emphasis::Secondary => (colors.panel, colors.panel_text),
            Emphasis::Quiet | Emphasis::Page => (colors.background, colors.text),

            Emphasis::Colored { fill, ink, ring } => {
                border = border.color(colors.text).width(ring);
                (fill, ink)
            }
            Emphasis::Choice { is_selected: false } => (colors.panel, colors.panel_prose()),
            Emphasis::Choice { is_selected: true } => self.selection(),
            Emphasis::None => {
                return button::Style { text_color: colors.text.into(), ..Default::default() };
            }
        };
        let is_bare = matches!(emphasis, Emphasis::Quiet)
            && matches!(status, button::Status::Active | button::Status::Disabled);
        let (fill, ink) = match status {
            button::Status::Active => (fill, ink),
            button::Status::Hovered => (fill.mix(ink, 0.08), ink),
            button::Status::Pressed => (fill.mix(ink, 0.2), ink),
            button::Status::Disabled => (fill, fill.mix(ink, 0.3)),
        };
        // A bare button has no fill, so that a backdrop shows through.
        let (background, text_color) = ((!is_bare).then(|| fill.into()), ink.into());
        button::Style { background, text_color, border, ..Default::default() }
    }
}

impl container::Catalog for Theme {
    type Class<'a> = container::Style;

    fn default<'a>() -> Self::Class<'a> {
        Default::default()
    }

    fn style(&self, style: &container::Style) -> container::Style {
        *style
    }
}

/// The class of a box with text in it.
pub fn filled(fill: Color, ink: Color, radius: f32) -> container::Style {
    container::background(fill).color(ink).border(border::rounded(radius))
}

impl text::Catalog for Theme {
    /// `None` takes the colour of what the text lies in.
    type Class<'a> = Option<Color>;

    fn default<'a>() -> Self::Class<'a> {
        None
    }

    fn style(&self, color: &Option<Color>) -> text::Style {
        text::Style { color: color.map(Into::into) }
    }
}

impl progress_bar::Catalog for Theme {
    type Class<'a> = ();

    fn default<'a>() -> Self::Class<'a> {}

    fn style(&self, _: &()) -> progress_bar::Style {
        let (background, bar) = (self.shade(0.15).into(), self.colors.accent.into());
        progress_bar::Style { background, bar, border: border::rounded(4) }
    }
}

impl scrollable::Catalog for Theme {
    type Class<'a> = ();

    fn default<'a>() -> Self::Class<'a> {}

    fn style(&self, _: &(), status: scrollable::Status) -> scrollable::Style {
        let share = if matches!(status, scrollable::Status::Dragged { .. }) { 0.7 } else { 0.35 };
        let border = border::rounded(ROUND);
        let scroller = scrollable::Scroller { background: self.shade(share).into(), border };
        let rail = scrollable::Rail { background: None, border: Border::default(), scroller };
        scrollable::Style {
            container: container::Style::default(),
            vertical_rail: rail,
            horizontal_rail: rail,
            gap: None,
            auto_scroll: scrollable::AutoScroll {
                background: self.colors.panel.into(),
                border,
                shadow: Shadow::default(),
                icon: self.colors.panel_text.into(),
            },
        }
    }
}

impl slider::Catalog for Theme {
    /// The handle's radius.
    type Class<'a> = f32;

    fn default<'a>() -> Self::Class<'a> {
        8.0
    }

    fn style(&self, &radius: &f32, _: slider::Status) -> slider::Style {
        let ink = self.colors.text;
        slider::Style {
            rail: slider::Rail {
                backgrounds: (ink.into(), self.shade(0.2).into()),
                width: radius / 2.0,
                border: border::rounded(2),
            },
            handle: slider::Handle {
                shape: slider::HandleShape::Circle { radius },
                background: ink.into(),
                border_width: 0.0,
                border_color: ink.into(),
            },
        }
    }
}

impl text_input::Catalog for Theme {
    /// The corners' radius.
    type Class<'a> = f32;

    fn default<'a>() -> Self::Class<'a> {
        0.0
    }

    fn style(&self, &radius: &f32, status: text_input::Status) -> text_input::Style {
        let (colors, is_focused) =
            (self.colors, matches!(status, text_input::Status::Focused { .. }));
        let line = if is_focused { colors.text } else { self.shade(0.3) };
        text_input::Style {
            background: self.shade(0.05).into(),
            border: border::rounded(radius).width(1).color(line),
            icon: colors.text.into(),
            placeholder: self.shade(0.6).into(),
            value: colors.text.into(),
            selection: colors.background.mix(colors.accent, 0.4).into(),
        }
    }
}
