//! Draws a palette from a photo: its three strongest hues, on a page as dark as the photo is.

use image::RgbaImage;
use image::imageops::thumbnail;

use super::{GREY, Palette, turn};
use crate::Color;
use crate::color::Oklch;

/// Hues within `SAME` degrees count as one. The chosen hues differ by at least `APART` degrees.
const SAME: f32 = 15.0;
const APART: f32 = 40.0;
/// A hue with less than this share of the strongest one's weight is noise.
const FAINTEST: f32 = 0.03;

impl Palette {
    pub fn of_photo(photo: &RgbaImage) -> Self {
        let small = thumbnail(photo, 64, 64);
        let visible = small.pixels().filter(|pixel| pixel[3] > u8::MAX / 2);
        let pixels: Vec<_> = visible.map(|pixel| Color(pixel.0).oklch()).collect();
        let lightness: f32 = pixels.iter().map(|pixel| pixel.lightness).sum();

        let mut hues = strongest_hues(&pixels);
        let accent = hues.first().copied().unwrap_or((0.0, 0.0));
        let has_two = hues.len() == 2;
        // A photo with a single hue gets the hues on either side of it.
        hues.extend([-25.0, 25.0].map(|shift| (accent.0 + shift, accent.1)));
        hues.resize(3, accent);
        // Orders the three hues so that the ramp is shortest.
        let way = |hues: &[(f32, f32); 3]| {
            turn(hues[0].0, hues[1].0).abs() + turn(hues[1].0, hues[2].0).abs()
        };
        let orders = [[0, 1, 2], [1, 0, 2], [0, 2, 1]].map(|order| order.map(|index| hues[index]));
        let order = orders.into_iter().min_by(|a, b| way(a).total_cmp(&way(b)));
        let blank = Self {
            is_dark: lightness < 0.6 * pixels.len() as f32,
            accent: Color::BLACK,
            first: Color::BLACK,
            middle: None,
            last: Color::BLACK,
            is_see_through: true,
        };
        match has_two {
            true => Self { middle: None, ..blank.with_hues(orders[2], accent) },
            false => blank.with_hues(order.unwrap_or(orders[0]), accent),
        }
    }
}

/// Up to three hues, each with a chroma. A small vivid patch outweighs a large dull one.
fn strongest_hues(pixels: &[Oklch]) -> Vec<(f32, f32)> {
    let weighed = (0..72u8).map(|step| {
        let hue = f32::from(step) * 5.0;
        let near = pixels.iter().filter(|pixel| pixel.chroma > GREY).filter_map(|pixel| {
            let nearness = 1.0 - turn(hue, pixel.hue).abs() / SAME;
            (nearness > 0.0).then_some((nearness * pixel.chroma.powi(2), pixel.chroma))
        });
        let (weight, chroma) = near
            .fold((0.0, 0.0), |sum, (weight, chroma)| (sum.0 + weight, sum.1 + weight * chroma));
        (weight, hue, chroma / weight)
    });
    let mut weighed: Vec<_> = weighed.filter(|&(weight, ..)| weight > 0.0).collect();
    weighed.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut hues: Vec<(f32, f32)> = Vec::new();
    for &(weight, hue, chroma) in &weighed {
        let is_new = hues.iter().all(|&(chosen, _)| turn(chosen, hue).abs() >= APART);
        if hues.len() < 3 && is_new && weight >= weighed[0].0 * FAINTEST {
            // A photo's colours are duller than a tile's should be.
            hues.push((hue, (chroma * 1.3).clamp(0.09, 0.18)));
        }
    }
    hues
}
