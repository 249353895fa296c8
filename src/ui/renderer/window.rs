//! Puts frames into the window's buffers, and repaints only what differs from each buffer's last.

use std::collections::VecDeque;
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use iced::advanced::graphics::compositor::{self, Display, Information, SurfaceError, Window};
use iced::advanced::graphics::error::Reason;
use iced::advanced::graphics::{Error, Settings, Shell, Viewport, damage};
use iced::{Color, Rectangle};
use iced_tiny_skia::Layer;

use super::painting::{Canvas, pixels_of};
use super::{Backdrop, Renderer, Stamped};

/// X11 has one buffer, and Wayland two that take turns.
const MOST_BUFFERS: usize = 2;
/// iced does not say when a frame is for a window that was covered. So a frame is shown whole,
/// unless another is sure to follow it. Even a ticking clock's is, this often.
const LONGEST_WITHOUT_WHOLE: Duration = Duration::from_secs(5);

static WAS_UNCOVERED: AtomicBool = AtomicBool::new(false);

/// For X11, which forgets what a covered window showed.
#[cfg(target_os = "linux")]
pub fn show_next_frame_whole() {
    WAS_UNCOVERED.store(true, Ordering::Relaxed);
}

pub struct Compositor {
    context: softbuffer::Context<Box<dyn Display>>,
    settings: Settings,
}

pub struct Surface {
    buffers: softbuffer::Surface<Box<dyn Display>, Box<dyn Window>>,
    is_sized: bool,
    /// What the buffers hold, newest first.
    shown: VecDeque<Frame>,
    /// Since when every frame has been shown only in part.
    in_part_since: Option<Instant>,
}

struct Frame {
    layers: Vec<Layer>,
    stamps: Vec<Stamped>,
    page: Color,
    backdrop: Option<Backdrop>,
}

impl Frame {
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

/// Joins any two patches that together take no more painting than apart.
fn merged(patches: Vec<Rectangle>) -> Vec<Rectangle> {
    let mut merged = Vec::<Rectangle>::new();
    for mut patch in patches {
        let is_close =
            |it: &Rectangle, patch: Rectangle| it.union(&patch).area() <= it.area() + patch.area();
        while let Some(index) = merged.iter().position(|it| is_close(it, patch)) {
            patch = patch.union(&merged.swap_remove(index));
        }
        merged.push(patch);
    }
    merged
}

impl compositor::Compositor for Compositor {
    type Renderer = Renderer;
    type Surface = Surface;

    async fn with_backend(
        settings: Settings,
        display: impl Display + Clone,
        _: impl Window + Clone,
        _: Shell,
        _: Option<&str>,
    ) -> Result<Self, Error> {
        match softbuffer::Context::new(Box::new(display) as Box<dyn Display>) {
            Ok(context) => Ok(Self { context, settings }),
            Err(error) => Err(Error::GraphicsAdapterNotFound {
                backend: "softbuffer",
                reason: Reason::RequestFailed(error.to_string()),
            }),
        }
    }

    fn create_renderer(&self) -> Renderer {
        Renderer::with_font(self.settings.default_font, self.settings.default_text_size)
    }

    fn create_surface<W: Window + Clone>(&mut self, window: W, width: u32, height: u32) -> Surface {
        let buffers = softbuffer::Surface::new(&self.context, Box::new(window) as Box<dyn Window>);
        let buffers = buffers.expect("iced has no way to report a window without pixels");
        let mut surface =
            Surface { buffers, is_sized: false, shown: VecDeque::new(), in_part_since: None };
        self.configure_surface(&mut surface, width, height);
        surface
    }

    fn configure_surface(&mut self, surface: &mut Surface, width: u32, height: u32) {
        let size = NonZeroU32::new(width).zip(NonZeroU32::new(height));
        surface.is_sized =
            size.is_some_and(|(wide, high)| surface.buffers.resize(wide, high).is_ok());
        surface.shown.clear();
    }

    fn information(&self) -> Information {
        Information { adapter: "processor".into(), backend: "tiny-skia".into() }
    }

    fn present(
        &mut self,
        renderer: &mut Renderer,
        Surface { buffers, is_sized, shown, in_part_since }: &mut Surface,
        viewport: &Viewport,
        page: Color,
        before_showing: impl FnOnce(),
    ) -> Result<(), SurfaceError> {
        if !*is_sized {
            return Err(SurfaceError::Outdated);
        }
        let layers = renderer.skia.layers().to_vec();
        let (stamps, backdrop) = (renderer.stamps.placed.clone(), renderer.backdrop.clone());
        let frame = Frame { layers, stamps, page, backdrop };
        let may_be_part = !WAS_UNCOVERED.swap(false, Ordering::Relaxed)
            && renderer.is_ticking
            && in_part_since.get_or_insert_with(Instant::now).elapsed() < LONGEST_WITHOUT_WHOLE;
        let changed = may_be_part.then(|| {
            let changed = frame.differences(shown.front(), viewport).into_iter();
            Vec::from_iter(changed.filter_map(|it| for_softbuffer(it, viewport)))
        });
        // Sent a frame with no change, wlroots keeps the other buffer, for which softbuffer then waits for ever.
        if changed.as_ref().is_some_and(Vec::is_empty) {
            return Ok(());
        }

        let mut buffer = buffers.buffer_mut().map_err(|_| SurfaceError::Lost)?;
        // A buffer's age counts the frames since it was shown, and is 0 for a new one.
        let held = usize::from(buffer.age()).checked_sub(1).and_then(|index| shown.get(index));
        let patches = frame.differences(held, viewport);
        if !patches.is_empty() {
            renderer.paint(Canvas { pixels: &mut buffer, viewport }, &patches, page);
        }
        let changed = changed.filter(|_| held.is_some());
        shown.push_front(frame);
        shown.truncate(MOST_BUFFERS);
        before_showing();
        let presented = match changed {
            Some(changed) => buffer.present_with_damage(&changed),
            None => {
                *in_part_since = None;
                buffer.present()
            }
        };
        presented.map_err(|_| SurfaceError::Lost)
    }

    fn screenshot(&mut self, renderer: &mut Renderer, viewport: &Viewport, page: Color) -> Vec<u8> {
        renderer.picture(viewport, page)
    }
}

fn for_softbuffer(patch: Rectangle, viewport: &Viewport) -> Option<softbuffer::Rect> {
    let Rectangle { x, y, width, height } = pixels_of(patch * viewport.scale_factor(), viewport)?;
    Some(softbuffer::Rect {
        x,
        y,
        width: NonZeroU32::new(width)?,
        height: NonZeroU32::new(height)?,
    })
}
