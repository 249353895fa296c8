//! The cache of a theme's images. A tile's image is kept in several sizes.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use iced::advanced::image::Handle;
use image::RgbaImage;
use theme::picture::{self, BACKDROP_SIDE, TILE_SIDE};
use theme::{Color, Picture, Problem, Source, Style, Theme, TileStyle};

use super::backdrop::{LoadedBackdrop, MINIATURE_SIDE};
use super::label;
use crate::ui::board::{HEXAGON_HEIGHT, hexagon_corner};

/// One image in several sizes, largest first. tiny-skia aliases when it shrinks an image much, so
/// it is given the nearest size.
#[derive(Debug, Clone)]
pub struct Mipmaps {
    sizes: Arc<[SizedImage]>,
    /// The largest image before its corners were cut, if it is opaque.
    opaque: Option<Arc<RgbaImage>>,
    radius: f32,
}

#[derive(Debug)]
struct SizedImage {
    side: u32,
    square: Handle,
    /// Cut on first use, since most games have no hexagons.
    hexagon: OnceLock<Option<Handle>>,
}

impl Mipmaps {
    pub fn is_opaque(&self) -> bool {
        self.opaque.is_some()
    }

    pub fn for_cell(&self, cell: f32) -> &Handle {
        &self.nearest(cell).square
    }

    pub fn hexagon_for_cell(&self, cell: f32) -> Option<&Handle> {
        let SizedImage { side, square, hexagon } = self.nearest(cell * HEXAGON_HEIGHT);
        let cut = || {
            let Handle::Rgba { pixels, .. } = square else { return None };
            let square = RgbaImage::from_raw(*side, *side, pixels.to_vec())?;
            Some(cut_out(square, |x, y| outside_hexagon(x, y, hexagon_corner(self.radius))))
        };
        self.is_opaque().then(|| hexagon.get_or_init(cut).as_ref())?
    }

    fn nearest(&self, cell: f32) -> &SizedImage {
        // A margin for scale factors above 1, which widgets are not told.
        self.sizes.iter().rfind(|image| image.side as f32 >= cell * 1.3).unwrap_or(&self.sizes[0])
    }

    fn new(mut square: RgbaImage, sides: &[u32], radius: f32) -> Self {
        let is_opaque = square.pixels().all(|pixel| pixel[3] == u8::MAX);
        let opaque = is_opaque.then(|| Arc::new(square.clone()));
        // An image with transparent parts keeps plain corners: a rounder tile draws it smaller
        // instead.
        let radius = if is_opaque { radius } else { Style::PLAIN.radius };
        let sizes = sides.iter().map(|&side| {
            if square.width() != side {
                square = picture::resize(std::mem::take(&mut square), side);
            }
            SizedImage { side, square: rounded(square.clone(), radius), hexagon: OnceLock::new() }
        });
        Self { sizes: sizes.collect(), opaque, radius }
    }
}

/// Shared between loads behind a mutex, so that one picture is decoded at a time.
#[derive(Debug, Clone)]
pub struct ImageCache(Arc<Mutex<Images>>);

#[derive(Debug)]
pub(super) struct Images {
    sides: &'static [u32],
    backdrop_side: u32,
    /// With more images than this, a load first evicts those that its theme does not use.
    capacity: usize,
    /// `None` is a label that no font can write.
    made: HashMap<ImageKey, Option<Mipmaps>>,
    backdrops: HashMap<Source, LoadedBackdrop>,
}

#[derive(Debug, PartialEq, Eq, Hash)]
enum ImageKey {
    Picture(Source),
    Label(String, Color),
}

impl ImageKey {
    fn of(style: &TileStyle) -> Option<Self> {
        let picture = style.picture.as_ref().map(|picture| Self::Picture(picture.source().clone()));
        picture.or_else(|| Some(Self::Label(style.label.clone()?, style.text)))
    }
}

impl ImageCache {
    /// Holds one theme's images.
    pub fn for_board() -> Self {
        Self::new(&[TILE_SIDE, 192, 96, 48], BACKDROP_SIDE, 0)
    }

    /// Holds small images for a few screens of the gallery.
    pub fn for_thumbnails() -> Self {
        Self::new(&[96], MINIATURE_SIDE, 256)
    }

    fn new(sides: &'static [u32], backdrop_side: u32, capacity: usize) -> Self {
        let (made, backdrops) = Default::default();
        Self(Arc::new(Mutex::new(Images { sides, backdrop_side, capacity, made, backdrops })))
    }

    pub(super) fn lock_for(&self, theme: &Theme) -> MutexGuard<'_, Images> {
        let mut images = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if images.made.len() > images.capacity {
            let used: HashSet<_> =
                theme.all_tiles().filter_map(|(_, style)| ImageKey::of(style)).collect();
            images.made.retain(|key, _| used.contains(key));
        }
        // A backdrop takes the memory of many tiles.
        if images.backdrops.len() > images.capacity / 16 {
            let used = theme.style.backdrop.as_ref().map(Picture::source);
            images.backdrops.retain(|source, _| Some(source) == used);
        }
        images
    }
}

impl Images {
    pub fn backdrop(&mut self, picture: &Picture) -> Result<LoadedBackdrop, Problem> {
        if let Some(made) = self.backdrops.get(picture.source()) {
            return Ok(made.clone());
        }
        let backdrop = LoadedBackdrop::new(picture.decode_whole(self.backdrop_side)?);
        self.backdrops.insert(picture.source().clone(), backdrop.clone());
        Ok(backdrop)
    }

    pub fn of(&mut self, style: &TileStyle, radius: f32) -> Result<Option<Mipmaps>, Problem> {
        let Some(key) = ImageKey::of(style) else {
            return Ok(None);
        };
        if let Some(made) = self.made.get_mut(&key) {
            if let Some(Mipmaps { opaque: Some(square), radius: old, .. }) = made
                && *old != radius
            {
                *made = Some(Mipmaps::new(RgbaImage::clone(square), self.sides, radius));
            }
            return Ok(made.clone());
        }
        let square = match (&style.picture, &style.label) {
            (Some(picture), _) => Some(picture.decode(self.sides[0])?),
            (None, text) => {
                text.as_ref().and_then(|text| label::draw(text, style.text, self.sides[0]))
            }
        };
        let sizes = square.map(|square| Mipmaps::new(square, self.sides, radius));
        self.made.insert(key, sizes.clone());
        Ok(sizes)
    }
}

/// tiny-skia cannot clip an image to an outline, so the outline is cut into the alpha channel.
/// `outside` gives a point's distance beyond the outline, in a square of side 1 with the origin at
/// its middle.
fn cut_out(mut square: RgbaImage, outside: impl Fn(f32, f32) -> f32) -> Handle {
    let side = square.width();
    for (x, y, pixel) in square.enumerate_pixels_mut() {
        let [x, y] = [x, y].map(|at| ((at as f32 + 0.5) / side as f32 - 0.5).abs());
        let cover = (0.5 - outside(x, y) * side as f32).clamp(0.0, 1.0);
        pixel[3] = (f32::from(pixel[3]) * cover).round() as u8;
    }
    Handle::from_rgba(side, side, square.into_raw())
}

/// `radius` is a share of the side.
pub(super) fn rounded(square: RgbaImage, radius: f32) -> Handle {
    cut_out(square, |x, y| {
        let [x, y] = [x, y].map(|at| at - 0.5 + radius);
        x.max(0.0).hypot(y.max(0.0)) + x.max(y).min(0.0) - radius
    })
}

fn outside_hexagon(x: f32, y: f32, corner: f32) -> f32 {
    let (width, slant) = (HEXAGON_HEIGHT.recip(), y / HEXAGON_HEIGHT);
    let radius = width * corner;
    // How far the point is past the two nearest edges of a hexagon that is smaller by the radius.
    let mut past =
        [x, slant + x / 2.0, slant - x / 2.0].map(|distance| distance - width / 2.0 + radius);
    past.sort_by(f32::total_cmp);
    let [_, second, first] = past;
    let to_corner = ((first * first + second * second - first * second) / 0.75).sqrt();
    (if second > first / 2.0 && first > 0.0 { to_corner } else { first }) - radius
}
