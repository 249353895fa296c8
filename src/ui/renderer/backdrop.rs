//! A picture behind a part of the window. It is fitted to that part once, and then only copied.

use std::sync::Arc;

use iced::{Color, Rectangle};
use image::RgbaImage;
use image::imageops::thumbnail;
use tiny_skia::{ColorU8, FilterQuality, Pixmap, PixmapPaint, Transform};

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

    /// Makes a patch of the window opaque: with the backdrop where that lies, and elsewhere with `page`.
    pub fn underlay(&self, window: &mut [u32], width: u32, patch: Rectangle, page: Color) {
        let page = u32::from_be_bytes(page.into_rgba8()).rotate_right(8);
        let (patch, area) = (pixels_of(patch), self.area);
        let own: &[u32] = bytemuck::cast_slice(self.pixels.data());
        let [left, right] = [patch.x, patch.x + patch.width].map(|x| x.min(width) as usize);
        let [from, to] = [area.x, area.x + area.width].map(|x| (x as usize).clamp(left, right));
        let rows = window.chunks_exact_mut(width as usize).zip(0..);
        for (row, y) in rows.skip(patch.y as usize).take(patch.height as usize) {
            let is_crossed = (area.y..area.y + area.height).contains(&y) && from < to;
            let (from, to) = if is_crossed { (from, to) } else { (right, right) };
            if is_crossed {
                let start = ((y - area.y) * area.width) as usize + from - area.x as usize;
                underlay_run(&mut row[from..to], &own[start..][..to - from]);
            }
            for outside in [left..from, to..right] {
                row[outside].iter_mut().for_each(|pixel| *pixel = over(*pixel, page));
            }
        }
    }
}

/// Most runs are wholly covered by the board or wholly bare, and need no blending.
fn underlay_run(pixels: &mut [u32], beneath: &[u32]) {
    const RUN: usize = 16;
    let ((runs, rest), (under_runs, under_rest)) =
        (pixels.as_chunks_mut::<RUN>(), beneath.as_chunks::<RUN>());
    for (run, under) in runs.iter_mut().zip(under_runs) {
        let (all, any) = run.iter().fold((u32::MAX, 0), |(all, any), it| (all & it, any | it));
        if any == 0 {
            *run = *under;
        } else if all >> 24 != 0xff {
            *run = std::array::from_fn(|index| over(run[index], under[index]));
        }
    }
    rest.iter_mut().zip(under_rest).for_each(|(pixel, &under)| *pixel = over(*pixel, under));
}

/// A premultiplied pixel on an opaque one, two channels at a time.
#[inline(always)]
fn over(top: u32, beneath: u32) -> u32 {
    const EVERY_OTHER: u32 = 0x00ff_00ff;
    let share = 256 - (top >> 24);
    let scaled = |channels: u32| ((channels & EVERY_OTHER) * share) >> 8 & EVERY_OTHER;
    top.wrapping_add(scaled(beneath) | scaled(beneath >> 8) << 8) | 0xff00_0000
}

/// Every pixel that a rectangle touches.
fn pixels_of(bounds: Rectangle) -> Rectangle<u32> {
    let [x, y] = [bounds.x, bounds.y].map(|start| start as u32);
    let [right, bottom] =
        [bounds.x + bounds.width, bounds.y + bounds.height].map(|end| end.ceil() as u32);
    Rectangle { x, y, width: right.saturating_sub(x), height: bottom.saturating_sub(y) }
}
