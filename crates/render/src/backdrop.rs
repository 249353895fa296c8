//! A picture behind a part of the window. It is fitted to that part once, and then only copied.

use std::sync::Arc;

use iced::advanced::graphics::Viewport;
use iced::{Color, Rectangle, Size};
use image::RgbaImage;
use image::imageops::thumbnail;
use tiny_skia::{ColorU8, FilterQuality, Pixmap, PixmapPaint, Transform};

/// The smallest mipmap has at least this many pixels each way.
const SMALLEST: u32 = 200;

/// A picture and its mipmaps, largest first, because tiny-skia aliases when it shrinks a picture
/// much. Red and blue are swapped, to match the window's buffer.
#[derive(Debug, Clone)]
pub struct BackdropPicture(Arc<[Pixmap]>);

impl BackdropPicture {
    pub fn new(picture: RgbaImage) -> Self {
        let halved = |picture: &RgbaImage| {
            let (width, height) = (picture.width() / 2, picture.height() / 2);
            (width.min(height) >= SMALLEST).then(|| thumbnail(picture, width, height))
        };
        let sizes = std::iter::successors(Some(picture), halved).filter_map(|picture| {
            let mut pixmap = Pixmap::new(picture.width(), picture.height())?;
            for (to, from) in pixmap.pixels_mut().iter_mut().zip(picture.pixels()) {
                *to = ColorU8::from_rgba(from[2], from[1], from[0], from[3]).premultiply();
            }
            Some(pixmap)
        });
        Self(sizes.collect())
    }

    pub fn size(&self) -> Size {
        self.0
            .first()
            .map_or(Size::UNIT, |whole| Size::new(whole.width() as f32, whole.height() as f32))
    }
}

impl PartialEq for BackdropPicture {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Backdrop {
    pub picture: BackdropPicture,
    pub bounds: Rectangle,
    /// The part of the picture that fills the bounds, in the pixels of [`BackdropPicture::size`].
    pub part: Rectangle,
    /// The picture fades to this colour by `dim`, from 0 to 1.
    pub page: Color,
    pub dim: f32,
}

pub struct FittedBackdrop {
    backdrop: Backdrop,
    scale: f32,
    /// In pixels.
    area: Rectangle<u32>,
    pixels: Pixmap,
}

impl Backdrop {
    /// `None` if the backdrop covers no pixel.
    pub(super) fn fit(&self, viewport: &Viewport) -> Option<FittedBackdrop> {
        let scale = viewport.scale_factor();
        let area = super::painting::pixels_of(self.bounds * scale, viewport)?;
        let (sizes, whole) = (&self.picture.0, self.picture.size());
        let zoom = (area.width as f32 / self.part.width).max(area.height as f32 / self.part.height);
        let is_enough = |pixmap: &&Pixmap| pixmap.width() as f32 >= whole.width * zoom;
        let source = sizes.iter().rfind(is_enough).or(sizes.first())?;

        let mut pixels = Pixmap::new(area.width, area.height)?;
        let Color { r, g, b, .. } = self.page;
        pixels.fill(tiny_skia::Color::from_rgba(b, g, r, 1.0)?);
        let (opacity, quality) = (1.0 - self.dim, FilterQuality::Bilinear);
        let paint = PixmapPaint { opacity, quality, ..PixmapPaint::default() };
        let placing = Transform::from_scale(
            whole.width / source.width() as f32,
            whole.height / source.height() as f32,
        )
        .post_translate(-self.part.x, -self.part.y)
        .post_scale(zoom, zoom);
        pixels.draw_pixmap(0, 0, source.as_ref(), &paint, placing, None);
        Some(FittedBackdrop { backdrop: self.clone(), scale, area, pixels })
    }
}

impl FittedBackdrop {
    pub fn is_of(&self, backdrop: &Backdrop, scale: f32) -> bool {
        self.backdrop == *backdrop && self.scale == scale
    }

    /// Fills `row`, the part of the window's row `y` from column `left` on. Pixels outside the
    /// backdrop get the colour `page`.
    pub fn copy_row(&self, y: u32, left: u32, row: &mut [u32], page: u32) {
        let Rectangle { x, y: top, width, height } = self.area;
        if !(top..top + height).contains(&y) {
            return crate::pixels::fill(row, page);
        }
        let [from, to] =
            [x, x + width].map(|edge| (edge.saturating_sub(left) as usize).min(row.len()));
        let own: &[u32] = bytemuck::cast_slice(self.pixels.data());
        let start = (y - top) * width + left.clamp(x, x + width) - x;
        crate::pixels::fill(&mut row[..from], page);
        row[from..to].copy_from_slice(&own[start as usize..][..to - from]);
        crate::pixels::fill(&mut row[to..], page);
    }
}
