//! The cache of a theme's images. A tile's image is kept in several sizes.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use iced::Rectangle;
use iced::advanced::image::Handle;
use image::RgbaImage;
use theme::picture::{self, BACKDROP_SIDE, TILE_SIDE};
use theme::{Color, Crop, Picture, Problem, Source, Style, Theme, TileStyle};

use super::backdrop::{LoadedBackdrop, MINIATURE_SIDE};
use super::label;
use super::label_layout::LabelPlace;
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
        let is_opaque = picture::is_opaque(&square);
        let opaque = is_opaque.then(|| Arc::new(square.clone()));
        // An image with transparent parts keeps plain corners: a rounder tile draws it smaller
        // instead.
        let radius = if is_opaque { radius } else { Style::PLAIN.radius };
        let sizes = sides.iter().map(|&side| {
            if square.width() != side {
                square = picture::shrink(std::mem::take(&mut square), side);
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
    pictures: HashMap<PictureKey, Mipmaps>,
    /// `None` is a label that no font can write.
    labels: HashMap<LabelKey, Option<LabelImage>>,
    backdrops: HashMap<Source, LoadedBackdrop>,
}

/// A label as the image of a whole tile, and the share of it that the text takes.
pub type LabelImage = (Mipmaps, Rectangle);
type PictureKey = (Source, Crop);
type LabelKey = (String, Color, LabelPlace);

fn picture_key(picture: &Picture) -> PictureKey {
    (picture.source().clone(), picture.crop())
}

fn label_key(style: &TileStyle, theme: &Theme) -> Option<LabelKey> {
    Some((style.label.clone()?, style.text, LabelPlace::of(style.picture.is_some(), theme)))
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
        let (pictures, labels, backdrops) = Default::default();
        Self(Arc::new(Mutex::new(Images {
            sides,
            backdrop_side,
            capacity,
            pictures,
            labels,
            backdrops,
        })))
    }

    pub(super) fn lock_for(&self, theme: &Theme) -> MutexGuard<'_, Images> {
        let mut images = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if images.pictures.len() + images.labels.len() > images.capacity {
            let styles = || theme.all_tiles().map(|(_, style)| style);
            let used =
                HashSet::<_>::from_iter(styles().flat_map(|style| &style.picture).map(picture_key));
            images.pictures.retain(|key, _| used.contains(key));
            let used =
                HashSet::<_>::from_iter(styles().filter_map(|style| label_key(style, theme)));
            images.labels.retain(|key, _| used.contains(key));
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
        if let Some(made) = self.backdrops.get_mut(picture.source()) {
            made.set_crop(picture.crop());
            return Ok(made.clone());
        }
        let backdrop =
            LoadedBackdrop::new(picture.decode_whole(self.backdrop_side)?, picture.crop());
        self.backdrops.insert(picture.source().clone(), backdrop.clone());
        Ok(backdrop)
    }

    pub fn picture(&mut self, picture: &Picture, radius: f32) -> Result<Mipmaps, Problem> {
        let square = match self.pictures.get(&picture_key(picture)) {
            Some(Mipmaps { opaque: Some(square), radius: old, .. }) if *old != radius => {
                RgbaImage::clone(square)
            }
            Some(made) => return Ok(made.clone()),
            None => picture.decode(self.sides[0])?,
        };
        let made = Mipmaps::new(square, self.sides, radius);
        self.pictures.insert(picture_key(picture), made.clone());
        Ok(made)
    }

    pub fn label(&mut self, style: &TileStyle, theme: &Theme) -> Option<LabelImage> {
        let sides = self.sides;
        let draw = |(text, color, place): &LabelKey| {
            let (square, area) = label::draw(text, *color, *place, sides[0])?;
            Some((Mipmaps::new(square, sides, 0.0), area))
        };
        self.labels.entry(label_key(style, theme)?).or_insert_with_key(draw).clone()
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
