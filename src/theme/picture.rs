//! A tile's picture: finding it within its theme's folder, and decoding it within limits.

use std::borrow::Cow;
use std::fs;
use std::io::{self, BufRead, BufReader, Cursor, Seek};
use std::path::{Component, Path, PathBuf};

use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits, RgbaImage};

use super::built_in;
use super::problem::{Place, Problem};
use crate::format::text::{self, Limit};

const FILE_LIMIT: Limit = Limit::mib(8);
const LONGEST_SIDE: u32 = 4096;
const MEMORY_LIMIT: u64 = 192 << 20;
/// A picture up to this size is taken for pixel art, and enlarged without smoothing.
const PIXEL_ART: u32 = 64;

/// The theme file that names a picture.
#[derive(Debug, Clone, Copy)]
pub enum Home<'a> {
    BuiltIn,
    File(&'a Path),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Picture {
    source: Source,
    format: ImageFormat,
    /// As the theme wrote it, and where.
    path: String,
    place: Place,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
enum Source {
    /// An index into the embedded pictures.
    BuiltIn(usize),
    File {
        picture: PathBuf,
        theme: PathBuf,
    },
}

impl Picture {
    /// Checks the picture's place, size and header, and decodes nothing.
    pub(super) fn find(path: &str, home: Home, place: &Place) -> Result<Self, Problem> {
        let locate = || match home {
            Home::BuiltIn => {
                let index = built_in::PICTURES.iter().position(|(name, _)| *name == path);
                io::Result::Ok((
                    Source::BuiltIn(index.ok_or(io::ErrorKind::NotFound)?),
                    ImageFormat::Png,
                ))
            }
            Home::File(theme) => {
                let picture = confine(path, theme)?;
                let format = check_header(BufReader::new(text::open(&picture, FILE_LIMIT)?))?;
                Ok((Source::File { picture, theme: theme.to_owned() }, format))
            }
        };
        let (source, format) = locate().map_err(|error| unusable(path, place, &error))?;
        Ok(Self { source, format, path: path.to_owned(), place: place.clone() })
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    pub(super) fn bytes(&self) -> Result<Cow<'static, [u8]>, Problem> {
        match &self.source {
            Source::BuiltIn(index) => Ok(built_in::PICTURES[*index].1.into()),
            Source::File { picture, .. } => text::read_bytes(picture, FILE_LIMIT)
                .map(Cow::from)
                .map_err(|error| self.problem(&error)),
        }
    }

    pub(super) fn extension(&self) -> &'static str {
        self.format.extensions_str()[0]
    }

    /// The picture as a square. One with see-through parts is fitted whole; any other is cropped.
    pub fn decode(&self, side: u32) -> Result<RgbaImage, Problem> {
        let whole = self.decode_whole()?;
        let (width, height) = whole.dimensions();
        let is_opaque = whole.pixels().all(|pixel| pixel[3] == u8::MAX);
        let source_side = if is_opaque { width.min(height) } else { width.max(height) };
        let centring = |length: u32| (i64::from(source_side) - i64::from(length)) / 2;
        let mut square = RgbaImage::new(source_side, source_side);
        imageops::replace(&mut square, &whole, centring(width), centring(height));

        let filter = if source_side <= PIXEL_ART.min(side) {
            FilterType::Nearest
        } else {
            FilterType::CatmullRom
        };
        Ok(Self::resize(square, side, filter))
    }

    /// Weighs colours by their alpha, so that hidden ones leave no fringe.
    pub fn resize(mut square: RgbaImage, side: u32, filter: FilterType) -> RgbaImage {
        let scale = |image: &mut RgbaImage, by: fn(u32, u32) -> u32| {
            for pixel in image.pixels_mut().filter(|pixel| pixel[3] < u8::MAX) {
                let alpha = u32::from(pixel[3]);
                pixel.0[..3]
                    .iter_mut()
                    .for_each(|channel| *channel = by((*channel).into(), alpha).min(255) as u8);
            }
        };
        scale(&mut square, |channel, alpha| channel * alpha / 255);
        let mut resized = DynamicImage::from(square).resize_exact(side, side, filter).into_rgba8();
        scale(&mut resized, |channel, alpha| channel * 255 / alpha.max(1));
        resized
    }

    pub(super) fn decode_whole(&self) -> Result<RgbaImage, Problem> {
        let mut reader = ImageReader::with_format(Cursor::new(self.bytes()?), self.format);
        let mut limits = Limits::default();
        (limits.max_image_width, limits.max_image_height) =
            (Some(LONGEST_SIDE), Some(LONGEST_SIDE));
        limits.max_alloc = Some(MEMORY_LIMIT);
        reader.limits(limits);
        let decode = || {
            let mut decoder = reader.into_decoder()?;
            let orientation = decoder.orientation()?;
            let mut picture = DynamicImage::from_decoder(decoder)?;
            picture.apply_orientation(orientation);
            image::ImageResult::Ok(picture.into_rgba8())
        };
        decode().map_err(|error| self.problem(&error))
    }

    fn problem(&self, reason: &dyn ToString) -> Problem {
        let problem = unusable(&self.path, &self.place, reason);
        match &self.source {
            Source::BuiltIn(_) => problem,
            Source::File { theme, .. } => problem.within(theme),
        }
    }
}

fn unusable(path: &str, place: &Place, reason: &dyn ToString) -> Problem {
    place.problem(format!(
        "cannot use the picture \"{}\": {}",
        format!("{path:.80}").escape_debug(),
        reason.to_string()
    ))
}

/// The real place of a picture, if that is in the theme's folder or below it.
fn confine(path: &str, theme: &Path) -> io::Result<PathBuf> {
    let outside = || io::Error::other("it is outside the theme's folder");
    // Themes are shared between systems, so either slash divides folders.
    let path = PathBuf::from(path.replace('\\', "/"));
    if !path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
        return Err(outside());
    }
    let folder = fs::canonicalize(std::path::absolute(theme)?.parent().ok_or_else(outside)?)?;
    let real = fs::canonicalize(folder.join(path))?;
    if real.starts_with(folder) { Ok(real) } else { Err(outside()) }
}

fn check_header(bytes: impl BufRead + Seek) -> io::Result<ImageFormat> {
    let reader = ImageReader::new(bytes).with_guessed_format()?;
    let format = reader.format().filter(ImageFormat::reading_enabled);
    let format =
        format.ok_or_else(|| io::Error::other("it is not a PNG, JPEG, GIF or WebP file"))?;
    match reader.into_dimensions().map_err(io::Error::other)? {
        (1..=LONGEST_SIDE, 1..=LONGEST_SIDE) => Ok(format),
        (width, height) => Err(io::Error::other(format!(
            "it is {width}×{height} pixels, and the limit is {LONGEST_SIDE} a side"
        ))),
    }
}
