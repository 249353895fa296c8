//! Makes a picture of any shape and size into a square.

use iced::Size;
use image::imageops::{self, FilterType};
use image::{DynamicImage, RgbaImage};

use super::Crop;

/// A picture up to this size is taken for pixel art, and enlarged without smoothing.
const PIXEL_ART: u32 = 64;

pub fn fit(mut picture: DynamicImage, side: u32, crop: Crop) -> RgbaImage {
    let mut is_opaque = true;
    if picture.has_alpha() {
        let mut pixels = picture.into_rgba8();
        is_opaque = super::is_opaque(&pixels);
        premultiply(&mut pixels);
        picture = pixels.into();
    }
    let part_of = |picture: &DynamicImage| {
        crop.on_tile(Size::new(picture.width() as f32, picture.height() as f32), is_opaque)
    };

    // Averaging does most of the shrinking, since a fine filter is slow and needs much memory.
    let factor = part_of(&picture).width as u32 / (2 * side);
    if factor > 1 {
        let [width, height] =
            [picture.width(), picture.height()].map(|length| length.div_ceil(factor));
        picture = picture.thumbnail_exact(width, height);
    }
    let part = part_of(&picture);
    let source_side = (part.width as u32).max(1);
    let [left, top] = [part.x, part.y].map(|start| -(start as i64));
    let mut square = RgbaImage::new(source_side, source_side);
    imageops::replace(&mut square, &picture.into_rgba8(), left, top);

    let is_pixel_art = source_side <= PIXEL_ART.min(side);
    let filter = if is_pixel_art { FilterType::Nearest } else { FilterType::CatmullRom };
    demultiplied(imageops::resize(&square, side, side, filter))
}

pub fn shrink(mut square: RgbaImage, side: u32) -> RgbaImage {
    premultiply(&mut square);
    demultiplied(imageops::resize(&square, side, side, FilterType::Triangle))
}

/// Multiplies colours by their alpha, so that transparent pixels leave no fringe when resampled.
fn premultiply(picture: &mut RgbaImage) {
    scale_colors(picture, |channel, alpha| channel * alpha / 255);
}

fn demultiplied(mut picture: RgbaImage) -> RgbaImage {
    scale_colors(&mut picture, |channel, alpha| channel * 255 / alpha.max(1));
    picture
}

fn scale_colors(picture: &mut RgbaImage, scale: impl Fn(u32, u32) -> u32) {
    for pixel in picture.pixels_mut().filter(|pixel| pixel[3] < u8::MAX) {
        let alpha = u32::from(pixel[3]);
        for channel in &mut pixel.0[..3] {
            *channel = scale((*channel).into(), alpha).min(255) as u8;
        }
    }
}
