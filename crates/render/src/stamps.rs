//! Pictures that are drawn once and then only copied: a board, its cells and its tiles.
//!
//! They lie on the page or its backdrop, beneath all that iced draws.

use std::cell::OnceCell;
use std::collections::HashMap;

use iced::advanced::Renderer as _;
use iced::advanced::graphics::Viewport;
use iced::{Color, Point, Rectangle, Size, Vector};

use crate::pixels::{Bitmap, Stretched};
use crate::{Renderer, hash_of};

/// Draws a stamp with its corner at a point. It is called only once the scale factor is known.
pub type Drawing = Box<dyn Fn(&mut Renderer, Point)>;

/// A stamp in one frame.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PlacedStamp {
    pub id: u64,
    /// The size that the stamp was drawn at. In `bounds` of another size it is stretched.
    pub size: Size,
    pub bounds: Rectangle,
    /// How far the drawing may reach outside `bounds`, as a share of its size.
    pub overhang: f32,
}

#[derive(Default)]
pub struct Stamps {
    /// A key for what all cached stamps have in common. The cache is cleared when it changes.
    set: u64,
    scale: f32,
    cache: HashMap<u64, (Drawing, OnceCell<Bitmap>)>,
    /// The current frame's stamps, lowest first.
    pub placed: Vec<PlacedStamp>,
    /// Moves the stamps that are placed from now on, since they ignore iced's transformations.
    pub offset: Vector,
}

impl PlacedStamp {
    /// The pixels that the stamp may touch. It is snapped to whole pixels, so that it can be
    /// copied.
    pub fn area(&self, scale: f32) -> Rectangle {
        let (own, margin) = (self.own_size(scale), self.margin(scale));
        let stretch = self.bounds.width / self.size.width;
        let [x, y] =
            [self.bounds.x * scale - margin * stretch, self.bounds.y * scale - margin * stretch];
        let [width, height] =
            [own.width, own.height].map(|length| (length as f32 * stretch).round());
        Rectangle { x: x.round(), y: y.round(), width, height }
    }

    fn margin(&self, scale: f32) -> f32 {
        (self.size.width * self.overhang * scale).ceil() + 2.0
    }

    fn own_size(&self, scale: f32) -> Size<u32> {
        let length = |logical: f32| ((logical * scale).ceil() + 2.0 * self.margin(scale)) as u32;
        Size::new(length(self.size.width), length(self.size.height))
    }

    fn render(&self, drawing: &Drawing, scale: f32) -> Bitmap {
        let viewport = Viewport::with_physical_size(self.own_size(scale), scale);
        let mut renderer = Renderer::default();
        renderer.reset(Rectangle::with_size(viewport.logical_size()));
        drawing(
            &mut renderer,
            Point::ORIGIN + Vector::new(1.0, 1.0) * (self.margin(scale) / scale),
        );
        Bitmap::new(
            &renderer.pixels(&viewport, Color::TRANSPARENT),
            viewport.physical_width() as usize,
        )
    }
}

impl Stamps {
    pub fn use_set(&mut self, set: u64) {
        if std::mem::replace(&mut self.set, set) != set {
            self.cache.clear();
        }
    }

    pub fn use_scale(&mut self, scale: f32) {
        if std::mem::replace(&mut self.scale, scale) != scale {
            self.cache.values_mut().for_each(|(_, bitmap)| drop(bitmap.take()));
        }
    }

    /// `drawing` is called only for an id that is new in this set.
    pub fn place(&mut self, stamp: PlacedStamp, drawing: impl FnOnce() -> Drawing) {
        // Hashing in the set makes frames of different sets compare unequal.
        let id = hash_of((self.set, stamp.id));
        if stamp.bounds.width >= 2.0 {
            self.cache.entry(id).or_insert_with(|| (drawing(), OnceCell::new()));
            self.placed.push(PlacedStamp { id, bounds: stamp.bounds + self.offset, ..stamp });
        }
    }

    /// The bounding box of the placed stamps, in pixels.
    pub fn area(&self) -> Option<Rectangle> {
        self.placed.iter().map(|stamp| stamp.area(self.scale)).reduce(|all, area| all.union(&area))
    }

    /// Returns a closure that draws the stamps that reach into `patch`. It takes a row's number,
    /// and the patch's part of that row.
    pub fn painter(&self, patch: Rectangle<u32>) -> impl FnMut(u32, &mut [u32]) {
        let placed = self.placed.iter().map(|stamp| (stamp, stamp.area(self.scale)));
        let prepare = |(stamp, area): (&PlacedStamp, Rectangle)| {
            let (drawing, bitmap) = &self.cache[&stamp.id];
            let bitmap = bitmap.get_or_init(|| stamp.render(drawing, self.scale));
            let size = [area.width, area.height].map(|length| length as usize);
            (area, bitmap, (size != bitmap.size()).then(|| Stretched::new(bitmap, size)))
        };
        let mut stamps =
            Vec::from_iter(placed.filter(|(_, area)| area.intersects(&patch.into())).map(prepare));
        move |y, pixels| {
            for (area, bitmap, stretched) in &mut stamps {
                let (row, first) = (y as f32 - area.y, patch.x as isize - area.x as isize);
                match stretched {
                    _ if !(0.0..area.height).contains(&row) => {}
                    Some(stretched) => stretched.draw_row(row as usize, first, pixels),
                    None => bitmap.draw_row(row as usize, first, pixels),
                }
            }
        }
    }
}
