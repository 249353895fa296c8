//! A theme that is ready to draw, with its pictures decoded.

use std::collections::HashMap;

use iced::advanced::image::Handle;
use image::RgbaImage;
use image::imageops::FilterType;

use super::board::CORNER_SHARE;
use crate::game::Tile;
use crate::theme::{Picture, Problem, Theme};

/// tiny-skia aliases when it shrinks a picture much, so each is kept in several sizes.
const SIDES: [u32; 4] = [384, 192, 96, 48];
const THUMBNAIL_SIDES: [u32; 1] = [96];

#[derive(Debug, Clone)]
pub struct Skin {
    pub theme: Theme,
    /// Largest first.
    pictures: HashMap<Tile, Vec<(u32, Handle)>>,
}

impl Skin {
    /// Picture tiles show their label or number instead.
    pub fn plain(theme: Theme) -> Self {
        Self { theme, pictures: HashMap::new() }
    }

    /// Slow: not for the UI thread.
    pub fn decode(theme: Theme) -> Result<Self, Problem> {
        Self::decode_at(theme, &SIDES, |_| true)
    }

    /// Small pictures of some tiles only. Slow: not for the UI thread.
    pub fn decode_thumbnails(theme: Theme, tiles: &[Tile]) -> Result<Self, Problem> {
        Self::decode_at(theme, &THUMBNAIL_SIDES, |tile| tiles.contains(&tile))
    }

    pub fn picture(&self, tile: Tile, cell: f32) -> Option<&Handle> {
        let sizes = self.pictures.get(&tile)?;
        // A margin for scale factors above 1, which widgets are not told.
        let sharp = sizes.iter().rfind(|(side, _)| *side as f32 >= cell * 1.3);
        sharp.or(sizes.first()).map(|(_, handle)| handle)
    }

    fn decode_at(
        theme: Theme,
        sides: &[u32],
        is_wanted: impl Fn(Tile) -> bool,
    ) -> Result<Self, Problem> {
        let mut pictures = HashMap::new();
        for (tile, picture) in theme.pictures().filter(|(tile, _)| is_wanted(*tile)) {
            let mut square = picture.decode(sides[0])?;
            let sizes = sides.iter().map(|&side| {
                if square.width() != side {
                    square =
                        Picture::resize(std::mem::take(&mut square), side, FilterType::Triangle);
                }
                (side, Handle::from_rgba(side, side, rounded(square.clone()).into_raw()))
            });
            pictures.insert(tile, sizes.collect());
        }
        Ok(Self { theme, pictures })
    }
}

/// tiny-skia ignores an image's corner radius, so the corners are cut from its pixels.
fn rounded(mut square: RgbaImage) -> RgbaImage {
    let side = square.width() as f32;
    let radius = side * CORNER_SHARE;
    let past_straight =
        |at: u32| ((at as f32 + 0.5 - side / 2.0).abs() - (side / 2.0 - radius)).max(0.0);
    for (x, y, pixel) in square.enumerate_pixels_mut() {
        let (across, down) = (past_straight(x), past_straight(y));
        if across > 0.0 && down > 0.0 {
            pixel[3] =
                (f32::from(pixel[3]) * (radius + 0.5 - across.hypot(down)).clamp(0.0, 1.0)) as u8;
        }
    }
    square
}
