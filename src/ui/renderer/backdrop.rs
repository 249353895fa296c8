//! A picture behind a part of the window. It is fitted to that part once, and then only copied.

use std::sync::Arc;

use bytemuck::cast;
use iced::{Color, Rectangle};
use image::RgbaImage;
use image::imageops::thumbnail;
use tiny_skia::{ColorU8, FilterQuality, Pixmap, PixmapPaint, Transform};
use wide::{u16x16, u32x8};

/// No smaller copy is kept than one with this many pixels each way.
const SMALLEST: u32 = 200;

/// A picture and its halvings, largest first, because tiny-skia aliases when it shrinks one much.
/// Red and blue have changed places, as they have in the window.
#[derive(Debug, Clone)]
pub struct BackdropPicture(Arc<[Pixmap]>);

impl BackdropPicture {
    pub fn new(picture: RgbaImage) -> Self {
        let halved = |it: &RgbaImage| {
            let (width, height) = (it.width() / 2, it.height() / 2);
            (width.min(height) >= SMALLEST).then(|| thumbnail(it, width, height))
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
}

impl PartialEq for BackdropPicture {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Backdrop {
    pub picture: BackdropPicture,
    /// The picture is cropped to fill these.
    pub bounds: Rectangle,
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
    /// `None` if it has no area.
    pub(super) fn fit(&self, scale: f32) -> Option<FittedBackdrop> {
        let area = pixels_of(self.bounds * scale);
        let (width, height) = (area.width as f32, area.height as f32);
        let zoom = |it: &Pixmap| (width / it.width() as f32).max(height / it.height() as f32);
        let sizes = &self.picture.0;
        let source = sizes.iter().rfind(|it| zoom(it) <= 1.0).or(sizes.first())?;
        let zoom = zoom(source);
        let [left, top] = [(width, source.width()), (height, source.height())]
            .map(|(room, length)| (room - length as f32 * zoom) / 2.0);

        let mut pixels = Pixmap::new(area.width, area.height)?;
        let Color { r, g, b, .. } = self.page;
        pixels.fill(tiny_skia::Color::from_rgba(b, g, r, 1.0)?);
        let (opacity, quality) = (1.0 - self.dim, FilterQuality::Bilinear);
        let paint = PixmapPaint { opacity, quality, ..PixmapPaint::default() };
        let placing = Transform::from_scale(zoom, zoom).post_translate(left, top);
        pixels.draw_pixmap(0, 0, source.as_ref(), &paint, placing, None);
        Some(FittedBackdrop { backdrop: self.clone(), scale, area, pixels })
    }
}

impl FittedBackdrop {
    pub fn is_of(&self, backdrop: &Backdrop, scale: f32) -> bool {
        self.backdrop == *backdrop && self.scale == scale
    }

    /// Makes a patch of the window opaque: with the backdrop where that lies, and elsewhere with
    /// `page`. It need not look at what is `covered`.
    pub fn underlay(
        &self,
        window: &mut [u32],
        width: u32,
        [patch, covered]: [Rectangle; 2],
        page: Color,
    ) {
        let page = [u32::from_be_bytes(page.into_rgba8()).rotate_right(8); RUN];
        let (patch, covered, area) = (pixels_of(patch), pixels_of(covered), self.area);
        let own: &[u32] = bytemuck::cast_slice(self.pixels.data());
        let [left, right] = [patch.x, patch.x + patch.width].map(|x| x.min(width) as usize);
        // The part of a stretch of a row that lies in a rectangle. If none does, it is empty and at the end.
        let within = |it: Rectangle<u32>, y, [left, right]: [usize; 2]| match (it.y..it.y
            + it.height)
            .contains(&y)
        {
            true => [it.x, it.x + it.width].map(|x| (x as usize).clamp(left, right)),
            false => [right, right],
        };
        let rows = window.chunks_exact_mut(width as usize).zip(0..);
        for (row, y) in rows.skip(patch.y as usize).take(patch.height as usize) {
            let [from, to] = within(area, y, [left, right]);
            let [hidden_from, hidden_to] = within(covered, y, [from, to]);
            for seen in [from..hidden_from, hidden_to..to].into_iter().filter(|it| !it.is_empty()) {
                let start = ((y - area.y) * area.width) as usize + seen.start - area.x as usize;
                underlay_stretch(&mut row[seen], &own[start..]);
            }
            for outside in [left..from, to..right] {
                row[outside].chunks_mut(RUN).for_each(|run| underlay_stretch(run, &page));
            }
        }
    }
}

/// The pixels that are blended at once.
const RUN: usize = 8;

fn underlay_stretch(pixels: &mut [u32], beneath: &[u32]) {
    let (runs, rest) = pixels.as_chunks_mut::<RUN>();
    for (run, under) in runs.iter_mut().zip(beneath.as_chunks::<RUN>().0) {
        *run = over(*run, *under);
    }
    let (mut last, mut under) = ([0; RUN], [0; RUN]);
    last[..rest.len()].copy_from_slice(rest);
    under[..rest.len()].copy_from_slice(&beneath[runs.len() * RUN..][..rest.len()]);
    rest.copy_from_slice(&over(last, under)[..rest.len()]);
}

/// Premultiplied pixels on opaque ones. The crate is built for size, so nothing else would
/// vectorise this, and `splat` would be a loop.
#[inline(always)]
fn over(top: [u32; RUN], beneath: [u32; RUN]) -> [u32; RUN] {
    let top = u32x8::from_array(top);
    let share = const { u32x8::from_array([256; _]) } - (top >> 24u32);
    let (share, beneath): (u16x16, u16x16) = (cast(share | share << 16u32), cast(beneath));
    let low = ((beneath & const { u16x16::from_array([0xff; _]) }) * share) >> 8u16;
    let high = ((beneath >> 8u16) * share) & const { u16x16::from_array([0xff00; _]) };
    cast((top + cast::<_, u32x8>(low | high)) | const { u32x8::from_array([0xff00_0000; _]) })
}

/// Every pixel that a rectangle touches.
pub(super) fn pixels_of(bounds: Rectangle) -> Rectangle<u32> {
    let [x, y] = [bounds.x, bounds.y].map(|start| start as u32);
    let [right, bottom] =
        [bounds.x + bounds.width, bounds.y + bounds.height].map(|end| end.ceil() as u32);
    Rectangle { x, y, width: right.saturating_sub(x), height: bottom.saturating_sub(y) }
}
