use std::hash::{Hash, Hasher};

use crate::{Color, Font, Picture};

/// All of a theme but its colours and its tiles' faces.
#[derive(Debug, Clone, PartialEq)]
pub struct Style {
    /// Of a tile's corners, as a share of its side. [`Style::DISC`] is the most.
    pub radius: f32,
    /// Between tiles, as such a share.
    pub gap: f32,
    pub outline: Option<Color>,
    pub font: Option<Font>,
    pub backdrop: Option<Picture>,
    /// How far the backdrop fades into the page's colour, from 0 to 1.
    pub dim: f32,
}

impl Style {
    pub const DISC: f32 = 0.5;
    pub const WIDEST_GAP: f32 = 0.5;
    /// That of a theme which gives none.
    pub const PLAIN: Self =
        Self { radius: 0.09, gap: 1.0 / 9.0, outline: None, font: None, backdrop: None, dim: 0.0 };
}

impl Hash for Style {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { radius, gap, outline, font, backdrop, dim } = self;
        ([radius, gap, dim].map(|share| share.to_bits()), outline, font, backdrop).hash(state);
    }
}

/// The shortest decimal that gives this number, so that 0.1 is not written with seventeen digits.
pub fn decimal(number: f32) -> f64 {
    number.to_string().parse().unwrap_or_default()
}
