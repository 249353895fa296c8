//! A tile's picture, or a backdrop.

mod decode;
mod jpeg;
mod profile;
mod square;

use std::borrow::Cow;
use std::io::{self, BufReader, Cursor};
use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageFormat, RgbaImage};

use super::asset::{Home, Kind, Mention, Source};
use super::problem::Problem;
use crate::format::text::{self, Limit};
use crate::language::Phrase;

pub use square::{fit, resize};

const FILE_LIMIT: Limit = Limit::mib(100);
/// The most pixels that are ever used of a tile's side, and of a backdrop's shorter side.
pub const TILE_SIDE: u32 = 384;
pub const BACKDROP_SIDE: u32 = 1600;
const JPEG_QUALITY: u8 = 88;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Picture {
    source: Source,
    format: ImageFormat,
    mention: Mention,
}

impl Picture {
    /// Checks the picture's place, size and header, and decodes nothing.
    pub(super) fn find(mention: &Mention, home: Home) -> io::Result<Self> {
        if let Home::Known(theme) = home {
            let mut known = theme.pictures().chain(&theme.style.backdrop);
            let known = known.find(|it| it.path() == mention.written).cloned();
            return known.ok_or(io::ErrorKind::NotFound.into());
        }
        Self::at(mention.find(FILE_LIMIT)?, mention)
    }

    /// One that the player has picked, from anywhere.
    pub fn open(file: &Path) -> Result<Self, Problem> {
        let mention = Mention::of_picked(Kind::Picture, file);
        let source = Source::of_file(file.to_owned(), FILE_LIMIT);
        source.and_then(|source| Self::at(source, &mention)).map_err(|it| mention.problem(&it))
    }

    fn at(source: Source, mention: &Mention) -> io::Result<Self> {
        let format = match &source {
            Source::File { path, .. } => {
                decode::check_header(BufReader::new(text::open(path, FILE_LIMIT)?))?
            }
            built_in => decode::check_header(Cursor::new(built_in.read(FILE_LIMIT)?))?,
        };
        Ok(Self { source, format, mention: mention.clone() })
    }

    pub fn path(&self) -> &str {
        &self.mention.written
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub(super) fn bytes(&self) -> Result<Cow<'static, [u8]>, Problem> {
        self.source.read(FILE_LIMIT).map_err(|error| self.mention.problem(&error))
    }

    pub(super) fn extension(&self) -> &'static str {
        self.format.extensions_str()[0]
    }

    /// The picture as an upright sRGB square. One with see-through parts is fitted whole; any
    /// other is cropped.
    pub fn decode(&self, side: u32) -> Result<RgbaImage, Problem> {
        self.decode_with(side, |pixels| square::fit(pixels, side))
    }

    /// All of it, upright and in sRGB, shrunk until its shorter side is at most `side`.
    pub fn decode_whole(&self, side: u32) -> Result<RgbaImage, Problem> {
        self.decode_with(side, |pixels| {
            // A panorama is as large as it would be at three times as wide as high.
            let (width, height) = (pixels.width(), pixels.height());
            let measure = width.min(height).max(width.max(height) / 3);
            let shrunk = |length| (u64::from(length) * u64::from(side) / u64::from(measure)) as u32;
            match measure > side {
                true => pixels.thumbnail_exact(shrunk(width).max(1), shrunk(height).max(1)),
                false => pixels,
            }
            .into_rgba8()
        })
    }

    fn decode_with(
        &self,
        side: u32,
        shrink: impl FnOnce(DynamicImage) -> RgbaImage,
    ) -> Result<RgbaImage, Problem> {
        let pixels = decode::upright(&self.bytes()?, self.format, side, shrink);
        pixels.map_err(|error| self.mention.problem(&error))
    }
}

/// A file's extension and bytes: JPEG for a large opaque picture, and otherwise PNG.
pub fn encode(pixels: RgbaImage) -> Result<(&'static str, Vec<u8>), Problem> {
    let is_photo = pixels.width().max(pixels.height()) > TILE_SIDE
        && pixels.pixels().all(|pixel| pixel[3] == u8::MAX);
    let mut bytes = Cursor::new(Vec::new());
    match is_photo {
        true => JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY)
            .encode_image(&DynamicImage::from(pixels).into_rgb8()),
        false => pixels.write_to(&mut bytes, ImageFormat::Png),
    }
    .map_err(|error| Problem::new(Phrase::unexpected(error)))?;
    Ok((if is_photo { "jpg" } else { "png" }, bytes.into_inner()))
}
