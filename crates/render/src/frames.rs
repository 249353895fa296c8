//! The frames that the window's buffers hold, so that only what differs from them is repainted.

use std::collections::VecDeque;

use iced::advanced::graphics::{Viewport, damage};
use iced::{Color, Rectangle};
use iced_tiny_skia::Layer;

use crate::painting::Canvas;
use crate::{Backdrop, PlacedStamp, Renderer};

/// X11 has one buffer, and Wayland two that take turns.
const MOST_BUFFERS: usize = 2;

pub struct Frames {
    /// Newest first.
    shown: VecDeque<Frame>,
    /// A copy of the newest frame's pixels. Only on macOS, where every frame gets a blank buffer.
    kept_pixels: Option<Vec<u32>>,
}

impl Frames {
    pub fn new(is_macos: bool) -> Self {
        Self { shown: VecDeque::new(), kept_pixels: is_macos.then(Vec::new) }
    }

    /// Where a frame differs from the one on the screen.
    pub fn changes(&self, frame: &Frame, viewport: &Viewport) -> Vec<Rectangle> {
        frame.differences(self.shown.front(), viewport)
    }

    /// Puts a frame into a buffer that was shown `age` frames ago, or never if that is 0.
    /// Returns the patches that had to be painted.
    pub fn paint(
        &mut self,
        frame: Frame,
        renderer: &mut Renderer,
        Canvas { pixels: buffer, viewport }: Canvas<'_>,
        age: u8,
    ) -> Vec<Rectangle> {
        let (pixels, age) = match &mut self.kept_pixels {
            Some(kept) => {
                kept.resize(buffer.len(), 0);
                (kept.as_mut_slice(), 1)
            }
            None => (&mut *buffer, usize::from(age)),
        };
        let held = age.checked_sub(1).and_then(|index| self.shown.get(index));
        let patches = frame.differences(held, viewport);
        if !patches.is_empty() {
            renderer.paint(Canvas { pixels, viewport }, &patches, frame.page);
        }
        if let Some(kept) = &self.kept_pixels {
            buffer.copy_from_slice(kept);
        }
        self.shown.push_front(frame);
        self.shown.truncate(MOST_BUFFERS);
        patches
    }
}

pub struct Frame {
    layers: Vec<Layer>,
    stamps: Vec<PlacedStamp>,
    page: Color,
    backdrop: Option<Backdrop>,
}

impl Frame {
    /// What has been drawn since the renderer was reset.
    pub fn of(renderer: &mut Renderer, page: Color) -> Self {
        let layers = renderer.skia.layers().to_vec();
        let (stamps, backdrop) = (renderer.stamps.placed.clone(), renderer.backdrop.clone());
        Self { layers, stamps, page, backdrop }
    }

    fn differences(&self, old: Option<&Self>, viewport: &Viewport) -> Vec<Rectangle> {
        let (window, scale) =
            (Rectangle::with_size(viewport.logical_size()), viewport.scale_factor());
        let Some(old) = old.filter(|old| old.page == self.page && old.backdrop == self.backdrop)
        else {
            return vec![window];
        };
        let whole = |layer: &Layer| vec![layer.bounds];
        let mut patches = damage::diff(&old.layers, &self.layers, whole, Layer::damage);
        for (one, other) in [(&old.stamps, &self.stamps), (&self.stamps, &old.stamps)] {
            let changed = one.iter().filter(|stamp| !other.contains(stamp));
            patches.extend(changed.map(|stamp| stamp.area(scale) * scale.recip()));
        }
        merged(damage::group(patches, window))
    }
}

/// Joins any two patches whose union is no larger than their two areas together.
fn merged(patches: Vec<Rectangle>) -> Vec<Rectangle> {
    let mut merged = Vec::<Rectangle>::new();
    for mut patch in patches {
        let is_close = |other: &Rectangle, patch: Rectangle| {
            other.union(&patch).area() <= other.area() + patch.area()
        };
        while let Some(index) = merged.iter().position(|other| is_close(other, patch)) {
            patch = patch.union(&merged.swap_remove(index));
        }
        merged.push(patch);
    }
    merged
}

#[cfg(test)]
mod tests {
    use iced::advanced::Renderer as _;
    use iced::advanced::renderer::Quad;
    use iced::{Point, Size};

    use super::*;

    #[test]
    fn on_macos_a_blank_buffer_gets_the_whole_frame_for_the_cost_of_what_changed() {
        let viewport = &Viewport::with_physical_size(Size::new(400, 300), 1.0);
        let window = Rectangle::with_size(viewport.logical_size());
        let (mut frames, mut renderer) = (Frames::new(true), Renderer::default());
        let mut painted_area = |moving_x| {
            renderer.reset(window);
            for x in [moving_x, 300.0] {
                let bounds = Rectangle::new(Point::new(x, 20.0), Size::new(10.0, 10.0));
                renderer.fill_quad(Quad { bounds, ..Quad::default() }, Color::BLACK);
            }
            let (frame, mut blank) = (Frame::of(&mut renderer, Color::WHITE), vec![0; 400 * 300]);
            let patches =
                frames.paint(frame, &mut renderer, Canvas { pixels: &mut blank, viewport }, 0);
            assert!(blank == renderer.pixels(viewport, Color::WHITE));
            patches.iter().map(Rectangle::area).sum::<f32>()
        };
        assert_eq!(painted_area(20.0), window.area());
        assert!((100.0..1000.0).contains(&painted_area(24.0)));
        assert_eq!(painted_area(24.0), 0.0);
    }
}
