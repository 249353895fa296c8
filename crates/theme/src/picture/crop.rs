//! Which part of a picture is shown.

use iced::{Point, Rectangle, Size};
use toml_edit::{InlineTable, Value};

/// In thousandths, so that it can be hashed and is written with few digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Crop {
    centre: [u16; 2],
    zoom: u16,
}

impl Default for Crop {
    fn default() -> Self {
        Self { centre: [500; 2], zoom: 1000 }
    }
}

impl Crop {
    pub const LEAST_ZOOM: f32 = 0.5;
    pub const MOST_ZOOM: f32 = 4.0;

    pub fn new(centre: [f32; 2], zoom: f32) -> Self {
        let thousandths = |number: f32| (number * 1000.0).round() as u16;
        Self {
            centre: centre.map(|share| thousandths(share.clamp(0.0, 1.0))),
            zoom: thousandths(zoom.clamp(Self::LEAST_ZOOM, Self::MOST_ZOOM)),
        }
    }

    /// The point to keep in the middle, as shares of the picture's width and height.
    pub fn centre(self) -> [f32; 2] {
        self.centre.map(|thousandths| f32::from(thousandths) / 1000.0)
    }

    pub fn zoom(self) -> f32 {
        f32::from(self.zoom) / 1000.0
    }

    /// The part of `picture` that fills a frame of this width over height.
    pub fn filling(self, picture: Size, aspect: f32) -> Rectangle {
        let height = picture.height.min(picture.width / aspect);
        self.part(picture, Size::new(height * aspect, height))
    }

    /// Like [`Self::filling`], but a zoom below 1 counts as 1, so that no edge is left bare.
    pub fn covering(self, picture: Size, aspect: f32) -> Rectangle {
        Self::new(self.centre(), self.zoom().max(1.0)).filling(picture, aspect)
    }

    /// The square that a tile shows. At a zoom of 1, a picture with transparent parts is whole.
    pub fn on_tile(self, picture: Size, is_opaque: bool) -> Rectangle {
        let side = picture.width.max(picture.height);
        match is_opaque {
            true => self.filling(picture, 1.0),
            false => self.part(picture, Size::new(side, side)),
        }
    }

    /// The part stays within the picture or, if it is the larger, keeps the picture within it.
    fn part(self, picture: Size, unzoomed: Size) -> Rectangle {
        let (size, [x, y]) = (unzoomed / self.zoom(), self.centre());
        let start = |centre: f32, whole: f32, part: f32| {
            let spare = whole - part;
            (centre * whole - part / 2.0).clamp(spare.min(0.0), spare.max(0.0))
        };
        let corner =
            Point::new(start(x, picture.width, size.width), start(y, picture.height, size.height));
        Rectangle::new(corner, size)
    }
}

impl From<Crop> for Value {
    fn from(Crop { centre: [x, y], zoom }: Crop) -> Self {
        let parts = [("x", x), ("y", y), ("zoom", zoom)];
        InlineTable::from_iter(parts.map(|(key, value)| (key, f64::from(value) / 1000.0))).into()
    }
}
