//! Tiles' images, each made once and kept in several sizes.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use iced::advanced::image::Handle;
use image::RgbaImage;

use super::label;
use crate::theme::{Color, PictureSource, Problem, Theme, TileStyle, resize_picture};
use crate::ui::board::{CORNER_SHARE, HEXAGON_CORNER_SHARE, HEXAGON_HEIGHT};

/// Largest first. tiny-skia aliases when it shrinks an image much, so it is given one that is near.
#[derive(Debug, Clone)]
pub struct Sizes {
    sizes: Arc<[SizedImage]>,
    is_opaque: bool,
}

#[derive(Debug)]
struct SizedImage {
    side: u32,
    square: Handle,
    /// Cut when it is first drawn, since most games need none.
    hexagon: OnceLock<Option<Handle>>,
}

impl Sizes {
    pub fn for_cell(&self, cell: f32) -> &Handle {
        &self.nearest(cell).square
    }

    pub fn hexagon_for_cell(&self, cell: f32) -> Option<&Handle> {
        let SizedImage { side, square, hexagon } = self.nearest(cell * HEXAGON_HEIGHT);
        let cut = || {
            let Handle::Rgba { pixels, .. } = square else { return None };
            let square = RgbaImage::from_raw(*side, *side, pixels.to_vec())?;
            Some(cut_out(square, outside_hexagon))
        };
        self.is_opaque.then(|| hexagon.get_or_init(cut).as_ref())?
    }

    fn nearest(&self, cell: f32) -> &SizedImage {
        // A margin for scale factors above 1, which widgets are not told.
        self.sizes.iter().rfind(|it| it.side as f32 >= cell * 1.3).unwrap_or(&self.sizes[0])
    }

    fn new(mut square: RgbaImage, sides: &[u32]) -> Self {
        let is_opaque = square.pixels().all(|pixel| pixel[3] == u8::MAX);
        let sizes = sides.iter().map(|&side| {
            if square.width() != side {
                square = resize_picture(std::mem::take(&mut square), side);
            }
            SizedImage {
                side,
                square: cut_out(square.clone(), outside_square),
                hexagon: OnceLock::new(),
            }
        });
        Self { sizes: sizes.collect(), is_opaque }
    }
}

/// Shared between loads, which take turns with it, so that one picture is decoded at a time.
#[derive(Debug, Clone)]
pub struct ImageCache(Arc<Mutex<Images>>);

#[derive(Debug)]
pub(super) struct Images {
    sides: &'static [u32],
    /// With more than this, a load first drops those that its theme does not use.
    capacity: usize,
    /// `None` is a label that no font can write.
    made: HashMap<ImageKey, Option<Sizes>>,
}

#[derive(Debug, PartialEq, Eq, Hash)]
enum ImageKey {
    Picture(PictureSource),
    Label(String, Color),
}

impl ImageKey {
    fn of(style: &TileStyle) -> Option<Self> {
        let picture = style.picture.as_ref().map(|it| Self::Picture(it.source().clone()));
        picture.or_else(|| Some(Self::Label(style.label.clone()?, style.text)))
    }
}

impl ImageCache {
    /// Holds one theme's images.
    pub fn for_board() -> Self {
        Self::new(&[384, 192, 96, 48], 0)
    }

    /// Holds small images for a few screens of the gallery.
    pub fn for_thumbnails() -> Self {
        Self::new(&[96], 256)
    }

    fn new(sides: &'static [u32], capacity: usize) -> Self {
        Self(Arc::new(Mutex::new(Images { sides, capacity, made: HashMap::new() })))
    }

    pub(super) fn lock_for(&self, theme: &Theme) -> MutexGuard<'_, Images> {
        let mut images = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if images.made.len() > images.capacity {
            let used: HashSet<_> =
                theme.all_tiles().filter_map(|(_, it)| ImageKey::of(it)).collect();
            images.made.retain(|key, _| used.contains(key));
        }
        images
    }
}

impl Images {
    pub fn of(&mut self, style: &TileStyle) -> Result<Option<Sizes>, Problem> {
        let Some(key) = ImageKey::of(style) else {
            return Ok(None);
        };
        if let Some(made) = self.made.get(&key) {
            return Ok(made.clone());
        }
        let square = match (&style.picture, &style.label) {
            (Some(picture), _) => Some(picture.decode(self.sides[0])?),
            (None, text) => text.as_ref().and_then(|it| label::draw(it, style.text, self.sides[0])),
        };
        let sizes = square.map(|square| Sizes::new(square, self.sides));
        self.made.insert(key, sizes.clone());
        Ok(sizes)
    }
}

/// tiny-skia cannot clip an image to an outline, so that is cut from its pixels. `outside` gives a
/// point's distance beyond the outline, in a square of side 1 with the origin at its middle.
fn cut_out(mut square: RgbaImage, outside: fn(f32, f32) -> f32) -> Handle {
    let side = square.width();
    for (x, y, pixel) in square.enumerate_pixels_mut() {
        let [x, y] = [x, y].map(|at| ((at as f32 + 0.5) / side as f32 - 0.5).abs());
        let cover = (0.5 - outside(x, y) * side as f32).clamp(0.0, 1.0);
        pixel[3] = (f32::from(pixel[3]) * cover).round() as u8;
    }
    Handle::from_rgba(side, side, square.into_raw())
}

fn outside_square(x: f32, y: f32) -> f32 {
    let [x, y] = [x, y].map(|at| (at - 0.5 + CORNER_SHARE).max(0.0));
    x.hypot(y) - CORNER_SHARE
}

fn outside_hexagon(x: f32, y: f32) -> f32 {
    let (width, slant) = (HEXAGON_HEIGHT.recip(), y / HEXAGON_HEIGHT);
    let radius = width * HEXAGON_CORNER_SHARE;
    // How far the point is past the two nearest edges of a hexagon that is smaller by the radius.
    let mut past = [x, slant + x / 2.0, slant - x / 2.0].map(|it| it - width / 2.0 + radius);
    past.sort_by(f32::total_cmp);
    let [_, second, first] = past;
    let to_corner = ((first * first + second * second - first * second) / 0.75).sqrt();
    (if second > first / 2.0 && first > 0.0 { to_corner } else { first }) - radius
}
