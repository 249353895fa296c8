//! Turns a frame into pixels. From the bottom up: the page or its backdrop, the stamps, and iced's
//! layers.

use iced::advanced::graphics::{Text, Viewport};
use iced::{Color, Rectangle, Size};
use iced_tiny_skia::Layer;
use tiny_skia::{Mask, PixmapMut};

use crate::Renderer;

/// The mask's height is a multiple of this, so that the mask is seldom reallocated.
const MASK_STEP: u32 = 128;

/// The area of the largest shape that is always repainted whole. It is more than a button's.
const SMALL_SHAPE: f32 = 200.0 * 200.0;

/// A pixel is `0xAARRGGBB`.
pub struct Canvas<'a> {
    pub pixels: &'a mut [u32],
    pub viewport: &'a Viewport,
}

impl Renderer {
    /// Paints the frame within `patches`.
    pub(super) fn paint(&mut self, mut canvas: Canvas<'_>, patches: &[Rectangle], page: Color) {
        let scale = canvas.viewport.scale_factor();
        let old = self.fitted.take();
        self.fitted = self.backdrop.as_ref().and_then(|backdrop| {
            old.filter(|fitted| fitted.is_of(backdrop, scale))
                .or_else(|| backdrop.fit(canvas.viewport))
        });
        self.stamps.use_scale(scale);
        let window = Rectangle::with_size(canvas.viewport.logical_size()) * scale;
        // Outside this area, iced can paint the page itself.
        let own_area = if self.fitted.is_some() { Some(window) } else { self.stamps.area() };
        let drawn = Vec::from_iter(self.skia.layers().iter().flat_map(drawn_areas));
        let (mut on_page, mut with_layers, mut without_layers) = (vec![], vec![], vec![]);
        let patches = patches.iter().map(|&patch| with_whole_shapes(patch, self.skia.layers()));
        for patch in patches.filter_map(|patch| pixels_of(patch * scale, canvas.viewport)) {
            let part = own_area.and_then(|area| area.intersection(&patch.into()));
            let part = part.and_then(|part| pixels_of(part, canvas.viewport));
            if part != Some(patch) {
                on_page.push(patch);
            }
            match part {
                Some(part) if drawn.iter().any(|&area| (area * scale).intersects(&part.into())) => {
                    with_layers.push(part)
                }
                part => without_layers.extend(part),
            }
        }
        self.paint_layers(&mut canvas, &on_page, page);
        self.paint_layers(&mut canvas, &with_layers, Color::TRANSPARENT);
        // Where two patches overlap, the second finds opaque pixels and leaves them as they are.
        for patch in with_layers {
            self.paint_beneath(&mut canvas, patch, page, true);
        }
        for patch in without_layers {
            self.paint_beneath(&mut canvas, patch, page, false);
        }
    }

    /// Paints the whole frame into a new buffer.
    pub(super) fn pixels(&mut self, viewport: &Viewport, page: Color) -> Vec<u32> {
        let Size { width, height } = viewport.physical_size();
        let mut pixels = vec![0; width as usize * height as usize];
        let whole = Rectangle::with_size(viewport.logical_size());
        self.paint(Canvas { pixels: &mut pixels, viewport }, &[whole], page);
        pixels
    }

    /// Takes all patches at once, because after each draw iced evicts the texts and images that it
    /// did not draw from its caches.
    fn paint_layers(&mut self, canvas: &mut Canvas<'_>, patches: &[Rectangle<u32>], ground: Color) {
        let Some(bottom) = patches.iter().map(|patch| patch.y + patch.height).max() else { return };
        let (width, scale) = (canvas.viewport.physical_width(), canvas.viewport.scale_factor());
        // iced clears all of the mask for each layer of each patch, so the rows below are left out.
        let height = bottom.next_multiple_of(MASK_STEP).min(canvas.viewport.physical_height());
        let bytes = bytemuck::cast_slice_mut(canvas.pixels);
        let mask = self.mask.take().filter(|mask| (mask.width(), mask.height()) == (width, height));
        self.mask = mask.or_else(|| Mask::new(width, height));
        if let (Some(mut pixels), Some(mask)) =
            (PixmapMut::from_bytes(bytes, width, height), &mut self.mask)
        {
            let logical = |&patch| Rectangle::<f32>::from(patch) * scale.recip();
            let patches = Vec::from_iter(patches.iter().map(logical));
            self.skia.draw(&mut pixels, mask, canvas.viewport, &patches, ground);
        }
    }

    /// Paints the page or backdrop, and the stamps. With `has_layers` they go beneath what the
    /// patch holds; otherwise they replace it.
    fn paint_beneath(
        &self,
        canvas: &mut Canvas<'_>,
        patch: Rectangle<u32>,
        page: Color,
        has_layers: bool,
    ) {
        let page = u32::from_be_bytes(page.into_rgba8()).rotate_right(8);
        let mut stamp = self.stamps.painter(patch);
        let mut paint_row = |y, row: &mut [u32]| {
            match &self.fitted {
                Some(backdrop) => backdrop.copy_row(y, patch.x, row, page),
                None => crate::pixels::fill(row, page),
            }
            stamp(y, row);
        };
        let mut beneath = vec![0; patch.width as usize];
        let rows = canvas.pixels.chunks_exact_mut(canvas.viewport.physical_width() as usize);
        for (y, row) in (0..).zip(rows).skip(patch.y as usize).take(patch.height as usize) {
            let row = &mut row[patch.x as usize..][..patch.width as usize];
            if has_layers {
                paint_row(y, &mut beneath);
                crate::pixels::put_beneath(row, &beneath);
            } else {
                paint_row(y, row);
            }
        }
    }
}

/// Widens a patch until it cuts through no small shape. iced would draw such a shape through its
/// mask, which is slower, and rounds the colours of its edge in another way.
fn with_whole_shapes(mut patch: Rectangle, layers: &[Layer]) -> Rectangle {
    let shapes = layers.iter().flat_map(|layer| {
        layer.quads.iter().filter_map(|(quad, _)| quad.bounds.intersection(&layer.bounds))
    });
    let small = shapes.filter(|shape| shape.area() <= SMALL_SHAPE);
    let is_cut = |shape: &Rectangle, patch| shape.intersects(&patch) && !shape.is_within(&patch);
    while let Some(shape) = small.clone().find(|shape| is_cut(shape, patch)) {
        // The margin outweighs any rounding, so each shape is added only once.
        patch = patch.union(&shape.expand(1.0));
    }
    patch
}

/// The areas in which a layer may draw.
fn drawn_areas(layer: &Layer) -> impl Iterator<Item = Rectangle> {
    let mut texts = layer.text.iter().flat_map(|item| item.as_slice());
    // iced knows where a paragraph lies, but not other text.
    let has_loose_text = texts.any(|text| !matches!(text, Text::Paragraph { .. }));
    let areas = match has_loose_text {
        true => vec![layer.bounds],
        false => Layer::damage(&Layer { bounds: layer.bounds, ..Layer::default() }, layer),
    };
    areas.into_iter().map(|area| area.expand(2.0))
}

/// Every pixel of the window that a rectangle touches, if it touches any.
pub fn pixels_of(bounds: Rectangle, viewport: &Viewport) -> Option<Rectangle<u32>> {
    let [x, y] = [bounds.x, bounds.y].map(|start| start as u32);
    let right = ((bounds.x + bounds.width).ceil() as u32).min(viewport.physical_width());
    let bottom = ((bounds.y + bounds.height).ceil() as u32).min(viewport.physical_height());
    (x < right && y < bottom).then(|| Rectangle { x, y, width: right - x, height: bottom - y })
}
