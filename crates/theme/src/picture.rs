//! A tile's picture, or a backdrop.

mod bare_jpeg;
mod crop;
mod decode;
mod jpeg;
mod profile;
mod square;
mod subject;

use std::borrow::Cow;
use std::io::{self, BufReader, Cursor};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

pub use crop::Crop;
use i18n::Phrase;
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageFormat, RgbaImage};
pub use square::{fit, shrink};
use store::memory;
use store::text::{self, Limit};
pub(crate) use subject::Survey;

use crate::asset::{FileKind, FileLookup, FileReference, Source};
use crate::problem::Problem;

const FILE_LIMIT: Limit = Limit::mib(100);
/// The most pixels ever needed along a tile's side, and along a backdrop's shorter side.
pub const TILE_SIDE: u32 = 384;
pub const BACKDROP_SIDE: u32 = 1600;
/// A tile's picture is stored with room to zoom. A 12-megapixel JPEG decodes to just over this at a
/// quarter of its size.
const STORED_TILE_SIDE: u32 = 720;
const JPEG_QUALITY: u8 = 88;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Picture {
    source: Source,
    format: ImageFormat,
    reference: FileReference,
    crop: Crop,
}

impl Picture {
    /// Checks the picture's place, size and header, and decodes nothing.
    pub(super) fn find(reference: &FileReference, lookup: FileLookup) -> io::Result<Self> {
        if let FileLookup::Known(theme) = lookup {
            let mut known = theme.pictures().chain(&theme.style.backdrop);
            let known = known.find(|picture| picture.path() == reference.written).cloned();
            let uncropped = known.map(|picture| picture.with_crop(Crop::default()));
            return uncropped.ok_or(io::ErrorKind::NotFound.into());
        }
        Self::at(reference.find(FILE_LIMIT)?, reference)
    }

    /// Opens a picture that the player has picked, from any folder.
    pub fn open(file: &Path) -> Result<Self, Problem> {
        let reference = FileReference::of_picked(FileKind::Picture, file);
        let source = Source::of_file(file.to_owned(), FILE_LIMIT);
        source
            .and_then(|source| Self::at(source, &reference))
            .map_err(|error| reference.problem(&error))
    }

    fn at(source: Source, reference: &FileReference) -> io::Result<Self> {
        let format = match &source {
            Source::File { path, .. } => {
                decode::check_header(BufReader::new(text::open(path, FILE_LIMIT)?))?
            }
            built_in => decode::check_header(Cursor::new(built_in.read(FILE_LIMIT)?))?,
        };
        Ok(Self { source, format, reference: reference.clone(), crop: Crop::default() })
    }

    pub fn path(&self) -> &str {
        &self.reference.written
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn crop(&self) -> Crop {
        self.crop
    }

    pub(super) fn with_crop(self, crop: Crop) -> Self {
        Self { crop, ..self }
    }

    pub(super) fn bytes(&self) -> Result<Cow<'static, [u8]>, Problem> {
        self.source.read(FILE_LIMIT).map_err(|error| self.reference.problem(&error))
    }

    pub(super) fn extension(&self) -> &'static str {
        self.format.extensions_str()[0]
    }

    /// The square that a tile shows, upright and in sRGB.
    pub fn decode(&self, side: u32) -> Result<RgbaImage, Problem> {
        // With a little slack, a stored 12-megapixel photo decodes at half its size.
        let needed = (0.95 * side as f32 * self.crop.zoom().max(1.0)).ceil() as u32;
        // A centred square is the same either way up, so it is cut before the picture is turned.
        if self.crop == Crop::default() {
            return self.decode_with(needed, |pixels| square::fit(pixels, side, self.crop));
        }
        let whole = self.decode_with(needed, |pixels| shrink_evenly(pixels, needed))?;
        Ok(square::fit(whole.into(), side, self.crop))
    }

    /// The whole picture, at the size at which a theme stores it for a tile.
    pub(super) fn decode_to_store(&self) -> Result<RgbaImage, Problem> {
        self.decode_with(STORED_TILE_SIDE, shrink_to_store)
    }

    /// The whole picture, upright and in sRGB, shrunk until its shorter side is at most `side`.
    pub fn decode_whole(&self, side: u32) -> Result<RgbaImage, Problem> {
        self.decode_with(side, |pixels| shrink_whole(pixels, side))
    }

    /// The extension and bytes of a file that looks the same and holds nothing but the picture.
    pub(super) fn without_metadata(&self) -> Result<(&'static str, Vec<u8>), Problem> {
        let pixels = self.decode_whole(BACKDROP_SIDE)?;
        if self.format != ImageFormat::Jpeg {
            return encode_as(ImageFormat::Png, pixels);
        }
        let file = self.bytes()?;
        memory::check(2 * file.len() as u64).map_err(|error| self.reference.problem(&error))?;
        // A JPEG that needs its orientation or its colour profile has to be compressed again.
        let bare = bare_jpeg::strip(&file).filter(|bare| {
            let shrink = |pixels| shrink_whole(pixels, BACKDROP_SIDE);
            let seen = one_at_a_time(|| decode::upright(bare, self.format, BACKDROP_SIDE, shrink));
            seen.is_ok_and(|seen| seen == pixels)
        });
        bare.map_or_else(|| encode(pixels), |bare| Ok((self.extension(), bare)))
    }

    fn decode_with(
        &self,
        side: u32,
        shrink: impl FnOnce(DynamicImage) -> RgbaImage,
    ) -> Result<RgbaImage, Problem> {
        one_at_a_time(|| decode::upright(&self.source.read(FILE_LIMIT)?, self.format, side, shrink))
            .map_err(|error| self.reference.problem(&error))
    }
}

/// One picture can take hundreds of megabytes, so the program decodes one at a time.
fn one_at_a_time<T>(decode: impl FnOnce() -> T) -> T {
    static DECODING: Mutex<()> = Mutex::new(());
    let _lock = DECODING.lock().unwrap_or_else(PoisonError::into_inner);
    decode()
}

/// The shorter side, or for a panorama wider than 3:1 the side that a 3:1 picture would have.
fn measure(pixels: &DynamicImage) -> u32 {
    let (width, height) = (pixels.width(), pixels.height());
    width.min(height).max(width.max(height) / 3)
}

pub(super) fn shrink_to_store(pixels: DynamicImage) -> RgbaImage {
    shrink_evenly(pixels, STORED_TILE_SIDE)
}

/// Shrinks by a whole factor, at which averaging leaves no pattern, to less than twice `side`.
fn shrink_evenly(pixels: DynamicImage, side: u32) -> RgbaImage {
    let measure = measure(&pixels);
    shrink_whole(pixels, measure / (measure / side).max(1))
}

pub fn shrink_whole(pixels: DynamicImage, side: u32) -> RgbaImage {
    let (width, height, measure) = (pixels.width(), pixels.height(), measure(&pixels));
    let shrunk = |length| (u64::from(length) * u64::from(side) / u64::from(measure)) as u32;
    match measure > side {
        true => pixels.thumbnail_exact(shrunk(width).max(1), shrunk(height).max(1)),
        false => pixels,
    }
    .into_rgba8()
}

pub fn is_opaque(picture: &RgbaImage) -> bool {
    picture.pixels().all(|pixel| pixel[3] == u8::MAX)
}

/// A file's extension and bytes: JPEG for a large opaque picture, and otherwise PNG.
pub fn encode(pixels: RgbaImage) -> Result<(&'static str, Vec<u8>), Problem> {
    let is_photo = pixels.width().max(pixels.height()) > TILE_SIDE && is_opaque(&pixels);
    encode_as(if is_photo { ImageFormat::Jpeg } else { ImageFormat::Png }, pixels)
}

fn encode_as(format: ImageFormat, pixels: RgbaImage) -> Result<(&'static str, Vec<u8>), Problem> {
    memory::check(3 * pixels.len() as u64).map_err(Problem::new)?;
    let mut bytes = Cursor::new(Vec::new());
    match format {
        ImageFormat::Jpeg => JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY)
            .encode_image(&DynamicImage::from(pixels).into_rgb8()),
        _ => pixels.write_to(&mut bytes, format),
    }
    .map_err(|error| Problem::new(Phrase::unexpected(error)))?;
    Ok((format.extensions_str()[0], bytes.into_inner()))
}
