//! Tiles' images, each made once and kept in several sizes.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use iced::advanced::image::Handle;
use image::RgbaImage;

use super::label;
use crate::theme::{Color, PictureSource, Problem, Theme, TileStyle, resize_picture};
use crate::ui::board::CORNER_SHARE;

/// Largest first. tiny-skia aliases when it shrinks an image much, so it is given one that is near.
#[derive(Debug, Clone)]
pub struct Sizes(Vec<(u32, Handle)>);

impl Sizes {
    pub fn for_cell(&self, cell: f32) -> &Handle {
        // A margin for scale factors above 1, which widgets are not told.
        let sharp = self.0.iter().rfind(|(side, _)| *side as f32 >= cell * 1.3);
        &sharp.unwrap_or(&self.0[0]).1
    }

    fn new(mut square: RgbaImage, sides: &[u32]) -> Self {
        let sizes = sides.iter().map(|&side| {
            if square.width() != side {
                square = resize_picture(std::mem::take(&mut square), side);
            }
            (side, Handle::from_rgba(side, side, rounded(square.clone()).into_raw()))
        });
        Self(sizes.collect())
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

/// tiny-skia ignores an image's corner radius, so the corners are cut from its pixels.
fn rounded(mut square: RgbaImage) -> RgbaImage {
    let side = square.width() as f32;
    let radius = side * CORNER_SHARE;
    let past_straight =
        |at: u32| ((at as f32 + 0.5 - side / 2.0).abs() - (side / 2.0 - radius)).max(0.0);
    for (x, y, pixel) in square.enumerate_pixels_mut() {
        let (across, down) = (past_straight(x), past_straight(y));
        if across > 0.0 && down > 0.0 {
            pixel[3] =
                (f32::from(pixel[3]) * (radius + 0.5 - across.hypot(down)).clamp(0.0, 1.0)) as u8;
        }
    }
    square
}
