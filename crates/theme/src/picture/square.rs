//! Makes a picture of any shape and size into a square.

use image::imageops::{self, FilterType};
use image::{DynamicImage, RgbaImage};

/// A picture up to this size is taken for pixel art, and enlarged without smoothing.
const PIXEL_ART: u32 = 64;

/// A picture with transparency is fitted whole. Any other is cropped.
pub fn fit(mut picture: DynamicImage, side: u32) -> RgbaImage {
    let mut is_opaque = true;
    if picture.has_alpha() {
        let mut pixels = picture.into_rgba8();
        is_opaque = pixels.pixels().all(|pixel| pixel[3] == u8::MAX);
        premultiply(&mut pixels);
        picture = pixels.into();
    }
    let side_of = |picture: &DynamicImage| match is_opaque {
        true => picture.width().min(picture.height()),
        false => picture.width().max(picture.height()),
    };

    // Averaging does most of the shrinking, since a fine filter is slow and needs much memory.
    let factor = side_of(&picture) / (2 * side);
    if factor > 1 {
        let [width, height] =
            [picture.width(), picture.height()].map(|length| length.div_ceil(factor));
        picture = picture.thumbnail_exact(width, height);
    }
    let source_side = side_of(&picture);
    let centring = |length: u32| (i64::from(source_side) - i64::from(length)) / 2;
    let (left, top) = (centring(picture.width()), centring(picture.height()));
    let mut square = RgbaImage::new(source_side, source_side);
    imageops::replace(&mut square, &picture, left, top);

    let is_pixel_art = source_side <= PIXEL_ART.min(side);
    let filter = if is_pixel_art { FilterType::Nearest } else { FilterType::CatmullRom };
    resize_premultiplied(square, side, filter)
}

pub fn resize(mut square: RgbaImage, side: u32) -> RgbaImage {
    premultiply(&mut square);
    resize_premultiplied(square, side, FilterType::Triangle)
}

/// Multiplies colours by their alpha, so that transparent pixels leave no fringe when resampled.
fn premultiply(picture: &mut RgbaImage) {
    scale_colors(picture, |channel, alpha| channel * alpha / 255);
}

fn resize_premultiplied(square: RgbaImage, side: u32, filter: FilterType) -> RgbaImage {
    let mut resized = DynamicImage::from(square).resize_exact(side, side, filter).into_rgba8();
    scale_colors(&mut resized, |channel, alpha| channel * 255 / alpha.max(1));
    resized
}

fn scale_colors(picture: &mut RgbaImage, scale: impl Fn(u32, u32) -> u32) {
    for pixel in picture.pixels_mut().filter(|pixel| pixel[3] < u8::MAX) {
        let alpha = u32::from(pixel[3]);
        for channel in &mut pixel.0[..3] {
            *channel = scale((*channel).into(), alpha).min(255) as u8;
        }
    }
}
