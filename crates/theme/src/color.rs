use std::fmt;
use std::str::FromStr;

use csscolorparser::Color as Css;
use i18n::{Phrase, tr};

/// The parser recurses into nested functions, so the length of its input is bounded.
const LONGEST_COLOR: usize = 100;

/// The contrast that WCAG 2 asks of ordinary text.
pub const READABLE: f32 = 4.5;

/// With less chroma, a colour's hue means nothing.
pub const GREY: f32 = 0.02;
pub const YELLOW: f32 = 100.0;
/// Hues round yellow, each with the lightness below which it turns to brown or olive.
const MUD_LINE: [(f32, f32); 8] = [
    (34.0, 0.25),
    (42.0, 0.52),
    (55.0, 0.67),
    (70.0, 0.76),
    (105.0, 0.87),
    (122.0, 0.8),
    (134.0, 0.62),
    (144.0, 0.25),
];

/// An sRGB colour with alpha, 8 bits a channel.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Color(pub [u8; 4]);

/// A colour as perceived lightness (0 to 1), chroma and hue (in degrees).
#[derive(Debug, Clone, Copy)]
pub struct Oklch {
    pub lightness: f32,
    pub chroma: f32,
    pub hue: f32,
}

/// A colour in a space where a distance of about 0.02 is just noticeable.
#[derive(Debug, Clone, Copy)]
pub struct Oklab(pub(super) [f32; 3]);

impl Oklab {
    pub fn distance(self, other: Self) -> f32 {
        (0..3).map(|axis| (self.0[axis] - other.0[axis]).powi(2)).sum::<f32>().sqrt()
    }
}

impl Color {
    pub const WHITE: Self = Self([255; 4]);
    pub const BLACK: Self = Self([0, 0, 0, 255]);

    /// The WCAG 2 contrast ratio of two opaque colours.
    pub fn contrast(self, other: Self) -> f32 {
        let (a, b) = (self.luminance() + 0.05, other.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    pub fn is_dark(self) -> bool {
        self.contrast(Self::WHITE) > self.contrast(Self::BLACK)
    }

    /// A readable colour for text on this one: white, or a deep shade of its own hue.
    pub fn ink(self) -> Self {
        let Oklch { chroma, hue, .. } = self.oklch();
        let shade = |lightness| Oklch { lightness, chroma: chroma.min(0.05), hue }.into();
        let readable = [Self::WHITE, shade(0.27), shade(0.19)]
            .into_iter()
            .find(|ink| ink.contrast(self) >= READABLE);
        readable.unwrap_or(Self::BLACK)
    }

    pub fn distance(self, other: Self) -> f32 {
        self.oklab().distance(other.oklab())
    }

    pub fn oklab(self) -> Oklab {
        let [lightness, a, b, _] = self.css().to_oklaba();
        Oklab([lightness, a, b])
    }

    pub fn oklch(self) -> Oklch {
        let [lightness, chroma, hue, _] = self.css().to_oklcha();
        Oklch { lightness, chroma, hue: hue.to_degrees() }
    }

    /// Moves `share` of the way to another colour.
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(self.css().interpolate_rgb(&other.css(), share).to_rgba8())
    }

    /// The nearest lighter or darker shade that passes a test, this colour included.
    pub fn nearest_shade(self, passes: impl Fn(Self) -> bool) -> Option<Self> {
        let own = self.oklch();
        let shifts =
            (1..=100u8).flat_map(|step| [f32::from(step) / 100.0, -f32::from(step) / 100.0]);
        let shades = shifts.map(|shift| {
            Self::from(Oklch { lightness: (own.lightness + shift).clamp(0.0, 1.0), ..own })
        });
        [self].into_iter().chain(shades).find(|&shade| passes(shade))
    }

    /// The nearest shade that reaches a contrast with `beneath`.
    pub fn readable_on(self, beneath: Self, contrast: f32) -> Self {
        self.nearest_shade(|shade| shade.contrast(beneath) >= contrast).unwrap_or(beneath.ink())
    }

    /// Linear RGB, each channel from 0 to 1.
    pub(super) fn linear(self) -> [f32; 3] {
        let [red, green, blue, _] = self.css().to_linear_rgba();
        [red, green, blue]
    }

    pub(super) fn from_linear([red, green, blue]: [f32; 3]) -> Self {
        Self(Css::from_linear_rgba(red, green, blue, 1.0).clamp().to_rgba8())
    }

    /// Hue, saturation, value and opacity, each from 0 to 1.
    pub fn hsva(self) -> [f32; 4] {
        let [hue, saturation, value, alpha] = self.css().to_hsva();
        [if hue.is_nan() { 0.0 } else { hue / 360.0 }, saturation, value, alpha]
    }

    pub fn from_hsva([hue, saturation, value, alpha]: [f32; 4]) -> Self {
        Self(Css::from_hsva(hue * 360.0, saturation, value, alpha).to_rgba8())
    }

    pub fn with_alpha(self, alpha: u8) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, alpha])
    }

    pub fn is_opaque(self) -> bool {
        self.0[3] == u8::MAX
    }

    pub fn opaque(self) -> Self {
        self.with_alpha(u8::MAX)
    }

    /// What is seen when this colour lies on an opaque one.
    pub fn over(self, beneath: Self) -> Self {
        beneath.mix(self.opaque(), f32::from(self.0[3]) / 255.0)
    }

    pub(super) fn luminance(self) -> f32 {
        let [red, green, blue] = self.linear();
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    pub(super) fn refusal(text: &str) -> Phrase {
        tr!("cause-not-a-color", text = Phrase::quoted(game_core::Error::excerpt(text)))
    }

    fn css(self) -> Css {
        let [red, green, blue, alpha] = self.0;
        Css::from_rgba8(red, green, blue, alpha)
    }
}

impl From<Oklch> for Color {
    /// Clips to sRGB. The colours derived for what a theme leaves out depend on this clipping.
    fn from(color: Oklch) -> Self {
        Self(color.css().clamp().to_rgba8())
    }
}

impl From<Oklab> for Oklch {
    fn from(Oklab([lightness, a, b]): Oklab) -> Self {
        Self { lightness, chroma: a.hypot(b), hue: b.atan2(a).to_degrees() }
    }
}

/// The shorter turn from one hue to another, in degrees.
pub fn turn(from: f32, to: f32) -> f32 {
    (to - from + 180.0).rem_euclid(360.0) - 180.0
}

impl Oklch {
    /// How much lighter this would have to be to look like neither brown nor olive.
    pub fn muddiness(self) -> f32 {
        let hue = self.hue.rem_euclid(360.0);
        match MUD_LINE.windows(2).find(|pair| (pair[0].0..pair[1].0).contains(&hue)) {
            Some(&[(start, low), (end, high)]) if self.chroma > 1.5 * GREY => {
                (low + (high - low) * (hue - start) / (end - start) - self.lightness).max(0.0)
            }
            _ => 0.0,
        }
    }

    /// Lighter, until it is no muddier than `allowed`.
    pub fn lifted(self, allowed: f32) -> Self {
        Self { lightness: self.lightness + (self.muddiness() - allowed).max(0.0), ..self }
    }

    /// Turned to the nearer of red and green, until it is no muddier than `allowed`.
    pub fn turned(self, allowed: f32) -> Self {
        self.turned_towards(self.hue, allowed)
    }

    /// Like [`Self::turned`], to the side of yellow on which `hue` lies.
    pub fn turned_towards(mut self, hue: f32, allowed: f32) -> Self {
        let way = if turn(YELLOW, hue) < 15.0 { -1.0 } else { 1.0 };
        while self.muddiness() > allowed {
            self.hue += way;
        }
        self
    }

    /// Gives up chroma, rather than lightness or hue, to fit in sRGB.
    pub fn fitted(self) -> Color {
        let with = |twentieths| Self { chroma: self.chroma * f32::from(twentieths) / 20.0, ..self };
        let fits = |color: &Self| {
            let Css { r, g, b, .. } = color.css();
            [r, g, b].iter().all(|channel| (0.0..=1.0).contains(channel))
        };
        (1..=20u8).rev().map(with).find(fits).unwrap_or(with(0)).into()
    }

    fn css(self) -> Css {
        Css::from_oklcha(self.lightness, self.chroma, self.hue.to_radians(), 1.0)
    }
}

impl FromStr for Color {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // Terminals' themes write `0x` for `#`.
        let hex = text.strip_prefix("0x").or(text.strip_prefix("0X"));
        let hex = hex.filter(|digits| digits.chars().all(|digit| digit.is_ascii_hexdigit()));
        let parsed = Some(hex.unwrap_or(text))
            .filter(|text| text.is_ascii() && text.len() <= LONGEST_COLOR)
            .and_then(|text| csscolorparser::parse(text).ok());
        parsed.map(|color| Self(color.clamp().to_rgba8())).ok_or_else(|| Self::refusal(text))
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let channels = if self.is_opaque() { &self.0[..3] } else { &self.0 };
        f.write_str("#")?;
        channels.iter().try_for_each(|channel| write!(f, "{channel:02x}"))
    }
}
