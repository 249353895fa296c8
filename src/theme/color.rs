use std::fmt;
use std::str::FromStr;

use csscolorparser::Color as Css;

/// The contrast that WCAG 2 asks of ordinary text.
pub const READABLE: f32 = 4.5;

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
        let shade = Oklch { lightness: 0.27, chroma: chroma.min(0.05), hue }.into();
        let readable = [Self::WHITE, shade].into_iter().find(|ink| ink.contrast(self) >= READABLE);
        readable.unwrap_or(Self::BLACK)
    }

    /// The distance in OKLab, where about 0.02 is just noticeable.
    pub fn distance(self, other: Self) -> f32 {
        let (a, b) = (self.css().to_oklaba(), other.css().to_oklaba());
        (0..3).map(|axis| (a[axis] - b[axis]).powi(2)).sum::<f32>().sqrt()
    }

    pub fn oklch(self) -> Oklch {
        let [lightness, chroma, hue, _] = self.css().to_oklcha();
        Oklch { lightness, chroma, hue: hue.to_degrees() }
    }

    /// Moves `share` of the way to another colour.
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(self.css().interpolate_rgb(&other.css(), share).to_rgba8())
    }

    pub fn opaque(self) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, 255])
    }

    /// What is seen when this colour lies on an opaque one.
    pub fn over(self, beneath: Self) -> Self {
        beneath.mix(self.opaque(), f32::from(self.0[3]) / 255.0)
    }

    fn luminance(self) -> f32 {
        let [red, green, blue, _] = self.css().to_linear_rgba();
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    fn css(self) -> Css {
        let [red, green, blue, alpha] = self.0;
        Css::from_rgba8(red, green, blue, alpha)
    }
}

impl From<Oklch> for Color {
    /// Gives up chroma, never lightness or hue, to fit in sRGB.
    fn from(Oklch { lightness, chroma, hue }: Oklch) -> Self {
        let at = |tenths: u8| {
            Css::from_oklcha(lightness, chroma * f32::from(tenths) / 10.0, hue.to_radians(), 1.0)
        };
        let fits =
            |color: &Css| color.to_array().iter().all(|channel| (0.0..=1.0).contains(channel));
        Self((1..=10).rev().map(at).find(fits).unwrap_or_else(|| at(0)).clamp().to_rgba8())
    }
}

impl FromStr for Color {
    type Err = csscolorparser::ParseColorError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(Self(csscolorparser::parse(text)?.clamp().to_rgba8()))
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let channels = if self.0[3] == 255 { &self.0[..3] } else { &self.0 };
        f.write_str("#")?;
        channels.iter().try_for_each(|channel| write!(f, "{channel:02x}"))
    }
}
