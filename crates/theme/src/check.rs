//! What makes a theme hard to read, and the smallest change that mends it.

use std::sync::LazyLock;

use game_core::Tile;
use image::RgbaImage;

use crate::color::{Oklab, Oklch};
use crate::{Color, Edit, Part, READABLE, Theme, ThemeKey, Vision};

/// The least distances in OKLab, where 0.02 is just noticeable: between any two tiles; between
/// tiles that are at most `NEAR` doublings apart; and between near tiles for a colour-blind player.
const ANY_TWO: f32 = 0.03;
const NEIGHBOURS: f32 = 0.045;
const COLOR_BLIND: f32 = 0.025;
const NEAR: u8 = 2;
/// A generated colour keeps this multiple of the least distances.
const AMPLE: f32 = 1.25;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Finding {
    /// A part, and the contrast ratio of its text.
    FaintText(Part, f32),
    /// A tile looks like a smaller one, or like an empty cell.
    Alike(Part, Tile, Vision),
    /// The page's text is lost against parts of the backdrop.
    BusyBackdrop,
}

/// A picture's colours at the 2nd and 98th percentiles of luminance.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct LuminanceRange([Color; 2]);

impl LuminanceRange {
    pub fn of(picture: &RgbaImage) -> Self {
        let small = image::imageops::thumbnail(picture, 48, 48);
        let mut colors: Vec<_> = small.pixels().map(|pixel| Color(pixel.0)).collect();
        colors.sort_by_cached_key(|color| color.luminance().to_bits());
        Self([1, 49].map(|fiftieths| colors[colors.len() * fiftieths / 50]))
    }

    /// The edit that dims the backdrop just enough to make the page's text readable.
    pub fn dimming(self, page: Color, text: Color) -> Edit {
        // Adds a margin, since saving the picture changes it slightly.
        let is_enough =
            |&dim: &u8| self.is_readable(page, text, f32::from(dim.saturating_sub(3)) / 100.0);
        Edit::set(
            ThemeKey::Style("dim"),
            f64::from((0..100).find(is_enough).unwrap_or(100)) / 100.0,
        )
    }

    fn is_readable(self, page: Color, text: Color, dim: f32) -> bool {
        let seen = self.0.map(|color| color.over(page).mix(page, dim));
        let [darker, lighter] = seen.map(|color| color.luminance() < text.luminance());
        darker == lighter && seen.iter().all(|&color| text.over(color).contrast(color) >= READABLE)
    }
}

/// A part's colour in each kind of vision.
#[derive(Debug, Clone, Copy)]
pub(super) struct Swatch {
    part: Part,
    seen: [Oklab; 4],
}

impl Swatch {
    pub fn new(part: Part, color: Color) -> Self {
        Self { part, seen: Vision::ALL.map(|vision| vision.sees(color).oklab()) }
    }

    /// The first kind of vision in which two swatches are closer than `margin` times the least
    /// distance.
    fn confusion(&self, other: &Self, margin: f32) -> Option<Vision> {
        let level = |part| if let Part::Tile(tile) = part { tile.rank() } else { 0 };
        let is_near = level(self.part).abs_diff(level(other.part)) <= NEAR;
        let distances = self.seen.iter().zip(other.seen).map(|(own, other)| own.distance(other));
        let confused = Vision::ALL.into_iter().zip(distances).find(|&(vision, distance)| {
            let least = match (vision, is_near) {
                (Vision::Typical, true) => NEIGHBOURS,
                (Vision::Typical, false) => ANY_TWO,
                (_, true) => COLOR_BLIND,
                (_, false) => 0.0,
            };
            distance < least * margin
        });
        confused.map(|(vision, _)| vision)
    }
}

/// Like [`set_apart`], but a colour that the check would find nothing against stays as it is.
pub(super) fn kept_apart(tile: Tile, color: Color, others: &[Swatch]) -> Color {
    let own = Swatch::new(Part::Tile(tile), color);
    let is_apart = others.iter().all(|other| own.confusion(other, 1.0).is_none());
    if is_apart { color } else { set_apart(tile, color, others) }
}

/// The colour nearest to `wanted` with which a tile stands apart from `others`.
pub(super) fn set_apart(tile: Tile, wanted: Color, others: &[Swatch]) -> Color {
    let is_apart = |color| {
        let own = Swatch::new(Part::Tile(tile), color);
        others.iter().all(|other| own.confusion(other, AMPLE).is_none())
    };
    // Among many greys, no other grey may be free.
    let vivid = || Color::from(Oklch { chroma: 0.15, ..wanted.oklch() }).nearest_shade(is_apart);
    let muddiest = wanted.oklch().muddiness() + 0.03;
    let clean = nearby(wanted).find(|&near| near.oklch().muddiness() <= muddiest && is_apart(near));
    clean.or_else(|| wanted.nearest_shade(is_apart)).or_else(vivid).unwrap_or(wanted)
}

/// A colour and those round it in lightness and hue, nearest first.
fn nearby(color: Color) -> impl Iterator<Item = Color> {
    static SHIFTS: LazyLock<Vec<(f32, f32)>> = LazyLock::new(|| {
        let steps =
            |count: i8, step: f32| (-count..=count).map(move |index| f32::from(index) * step);
        let mut shifts = Vec::from_iter(
            steps(10, 0.02).flat_map(|lightness| steps(4, 10.0).map(move |hue| (lightness, hue))),
        );
        let length = |&(lightness, hue): &(f32, f32)| lightness.hypot(hue / 300.0);
        shifts.sort_by(|a, b| length(a).total_cmp(&length(b)));
        shifts
    });
    let own = color.oklch();
    let shifted = SHIFTS[1..].iter().map(move |(lightness, hue)| {
        Oklch { lightness: (own.lightness + lightness).clamp(0.0, 1.0), hue: own.hue + hue, ..own }
            .fitted()
    });
    [color].into_iter().chain(shifted)
}

impl Theme {
    /// `backdrop` is `None` if the theme has none, or until it has been decoded.
    pub fn findings(&self, backdrop: Option<LuminanceRange>) -> Vec<Finding> {
        let tiles = self.usual_tiles().map(|(tile, _)| Part::Tile(tile));
        let faint = Part::OF_PAGE.into_iter().chain(tiles).filter_map(|part| {
            let contrast = part.contrast(self).filter(|&contrast| contrast < READABLE)?;
            Some(Finding::FaintText(part, contrast))
        });
        let (page, text) = (self.colors.background, self.colors.text);
        let busy = backdrop.filter(|extremes| {
            extremes.is_readable(page, text, 1.0)
                && !extremes.is_readable(page, text, self.style.dim)
        });
        let swatches = self.swatches();
        let alike = swatches.iter().enumerate().filter_map(|(index, swatch)| {
            let Part::Tile(tile) = swatch.part else { return None };
            let mut smaller = swatches[..index].iter().rev();
            smaller.find_map(|other| {
                Some(Finding::Alike(other.part, tile, swatch.confusion(other, 1.0)?))
            })
        });
        faint.chain(busy.map(|_| Finding::BusyBackdrop)).chain(alike).collect()
    }

    /// The empty cell and the usual tiles, except those that an outline or a picture sets apart.
    fn swatches(&self) -> Vec<Swatch> {
        let cell = self.style.outline.is_none().then_some(Part::Cell);
        let plain = self.usual_tiles().filter(|(_, style)| style.picture.is_none());
        let parts = cell.into_iter().chain(plain.map(|(tile, _)| Part::Tile(tile)));
        parts.map(|part| Swatch::new(part, part.seen(self))).collect()
    }
}

impl Finding {
    pub fn concerns(self, part: Part) -> bool {
        match self {
            Self::FaintText(own, _) => own == part,
            Self::Alike(other, tile, _) => part == other || part == Part::Tile(tile),
            Self::BusyBackdrop => part == Part::Page,
        }
    }

    pub fn fix(self, theme: &Theme, backdrop: Option<LuminanceRange>) -> Vec<Edit> {
        match self {
            Self::FaintText(part, _) => {
                let seen = part.seen(theme);
                let text = part.text(theme).unwrap_or(seen).over(seen);
                part.set_text(text.readable_on(seen, READABLE))
            }
            Self::Alike(_, tile, _) => {
                let (part, mut others) = (Part::Tile(tile), theme.swatches());
                others.retain(|other| other.part != part);
                part.set_fill(set_apart(tile, part.seen(theme), &others), theme)
            }
            Self::BusyBackdrop => Vec::from_iter(
                backdrop
                    .map(|extremes| extremes.dimming(theme.colors.background, theme.colors.text)),
            ),
        }
    }
}
