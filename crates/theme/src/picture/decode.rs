//! Turns a picture's bytes into pixels, within limits.

use std::io::{self, BufRead, Cursor, Seek};

use i18n::tr;
use image::metadata::Orientation;
use image::{
    ColorType, DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbaImage,
};
use store::memory;
use store::picture_file::picture_format;

use super::{jpeg, profile};

const MOST_MEGAPIXELS: u64 = 128;
const MEMORY_LIMIT: u64 = 512 << 20;

/// A picture as its file stores it.
pub struct Decoded {
    pub pixels: DynamicImage,
    pub orientation: Orientation,
    pub icc_profile: Option<Vec<u8>>,
}

pub fn check_header(bytes: impl BufRead + Seek) -> io::Result<ImageFormat> {
    let reader = ImageReader::new(bytes).with_guessed_format()?;
    // Listed, because the clipboard's library turns on other formats, which differ by system.
    use ImageFormat::{Gif, Jpeg, Png, WebP};
    let Some(format @ (Gif | Jpeg | Png | WebP)) = reader.format() else {
        return Err(io::Error::other(match picture_format(reader.into_inner().fill_buf()?) {
            Some(name) => tr!("cause-picture-format", format = name),
            None => tr!("cause-not-a-picture"),
        }));
    };
    let (width, height) = match format {
        // `image` would read the whole file for this.
        ImageFormat::Jpeg => jpeg::dimensions(reader.into_inner())?,
        _ => reader.into_dimensions().map_err(explain)?,
    };
    check_size(width, height)?;
    Ok(format)
}

pub fn check_size(width: u32, height: u32) -> io::Result<()> {
    if (1..=MOST_MEGAPIXELS * 1_000_000).contains(&(u64::from(width) * u64::from(height))) {
        return Ok(());
    }
    Err(io::Error::other(tr!(
        "cause-too-many-pixels",
        size = format!("{width}×{height}"),
        most = MOST_MEGAPIXELS
    )))
}

/// Checks that there is memory for the decoder's `decoding` bytes and a few shrunk copies.
pub fn check_memory(decoding: u64, pixels: u64, side: u32) -> io::Result<()> {
    memory::check(decoding + 16 * pixels.min(2 * u64::from(side).pow(2)))
}

/// Decodes, shrinks, rotates and converts to sRGB. `shrink` needs at most `side` pixels either way.
pub fn upright(
    bytes: &[u8],
    format: ImageFormat,
    side: u32,
    shrink: impl FnOnce(DynamicImage) -> RgbaImage,
) -> io::Result<RgbaImage> {
    let Decoded { pixels, orientation, icc_profile } = match format {
        ImageFormat::Jpeg => jpeg::decode(bytes, side)?,
        _ => decode_whole(bytes, format, side)?,
    };
    // Rotating and converting come last, when few pixels are left.
    let mut small = DynamicImage::from(shrink(pixels));
    small.apply_orientation(orientation);
    let small = small.into_rgba8();
    // As in an image viewer, an unusable profile is ignored.
    Ok(icc_profile.and_then(|icc| profile::to_srgb(&small, &icc)).unwrap_or(small))
}

pub fn cut_short() -> io::Error {
    io::Error::new(io::ErrorKind::UnexpectedEof, tr!("cause-cut-short"))
}

fn decode_whole(bytes: &[u8], format: ImageFormat, side: u32) -> io::Result<Decoded> {
    let mut limits = Limits::default();
    limits.max_alloc = Some(MEMORY_LIMIT);
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.limits(limits.clone());
    let mut decoder = reader.into_decoder().map_err(explain)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    limits.reserve(decoder.total_bytes()).map_err(explain)?;
    // In bytes for each pixel: a decoder's own frames, or the RGBA copy that a tile is cut from.
    let scratch = match (format, decoder.color_type()) {
        (ImageFormat::WebP, _) if bytes.get(12..16) == Some(b"VP8 ") => 2,
        (ImageFormat::WebP, _) => 8,
        (ImageFormat::Gif, _) => 5,
        (_, color) if color.has_alpha() && color != ColorType::Rgba8 => 4,
        _ => 0,
    };
    let pixels = u64::from(width) * u64::from(height);
    check_memory(decoder.total_bytes() + scratch * pixels, pixels, side)?;
    Ok(Decoded {
        orientation: decoder.orientation().map_err(explain)?,
        icc_profile: decoder.icc_profile().ok().flatten(),
        pixels: DynamicImage::from_decoder(decoder).map_err(explain)?,
    })
}

fn explain(error: ImageError) -> io::Error {
    match error {
        ImageError::IoError(error) if error.kind() == io::ErrorKind::UnexpectedEof => cut_short(),
        ImageError::Limits(_) => {
            io::Error::other(tr!("cause-too-much-memory", most = MEMORY_LIMIT >> 20))
        }
        _ => io::Error::other(tr!("cause-damaged-picture", detail = error.to_string())),
    }
}
