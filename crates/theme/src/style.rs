use std::hash::{Hash, Hasher};

use crate::{Color, Font, Picture};

/// Everything in a theme except its colours and its tiles' labels and pictures.
#[derive(Debug, Clone, PartialEq)]
pub struct Style {
    /// The radius of a tile's corners, as a share of its side, up to [`Style::DISC`].
    pub radius: f32,
    /// The gap between tiles, as a share of a tile's side.
    pub gap: f32,
    pub outline: Option<Color>,
    pub font: Option<Font>,
    pub backdrop: Option<Picture>,
    /// How far the backdrop fades into the page's colour, from 0 to 1.
    pub dim: f32,
    /// Stands in place of "2048" on the board's page.
    pub heading: Option<String>,
    /// Whether a tile with a label or a picture also shows its number.
    pub has_corner_numbers: bool,
    /// Whether the tiles past the last picture show the pictures again, faintly.
    pub repeats_pictures: bool,
}

impl Style {
    pub const DISC: f32 = 0.5;
    pub const WIDEST_GAP: f32 = 0.5;
    /// The default style.
    pub const PLAIN: Self = Self {
        radius: 0.09,
        gap: 1.0 / 9.0,
        outline: None,
        font: None,
        backdrop: None,
        dim: 0.0,
        heading: None,
        has_corner_numbers: true,
        repeats_pictures: false,
    };
}

impl Hash for Style {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self {
            radius,
            gap,
            outline,
            font,
            backdrop,
            dim,
            heading,
            has_corner_numbers,
            repeats_pictures,
        } = self;
        (heading, has_corner_numbers, repeats_pictures).hash(state);
        ([radius, gap, dim].map(|share| share.to_bits()), outline, font, backdrop).hash(state);
    }
}

/// The shortest decimal that gives this number, so that 0.1 is not written with seventeen digits.
pub fn decimal(number: f32) -> f64 {
    number.to_string().parse().unwrap_or_default()
}
