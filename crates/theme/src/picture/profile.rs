//! Colour profiles, such as the Display P3 of a phone's photos.

use image::RgbaImage;
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};

/// Converts a picture to sRGB. `None` unless the profile is a usable one for RGB or grey.
pub fn to_srgb(picture: &RgbaImage, icc_profile: &[u8]) -> Option<RgbaImage> {
    let profile = ColorProfile::new_from_slice(icc_profile).ok()?;
    let (layout, samples) = match profile.color_space {
        DataColorSpace::Rgb => (Layout::Rgba, picture.to_vec()),
        DataColorSpace::Gray => {
            (Layout::GrayAlpha, picture.pixels().flat_map(|pixel| [pixel[0], pixel[3]]).collect())
        }
        _ => return None,
    };
    let (srgb, options) = (ColorProfile::new_srgb(), TransformOptions::default());
    let transform = profile.create_transform_8bit(layout, &srgb, Layout::Rgba, options).ok()?;
    let mut converted = RgbaImage::new(picture.width(), picture.height());
    transform.transform(&samples, &mut converted).ok()?;
    Some(converted)
}
