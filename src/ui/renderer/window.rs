//! Puts frames into the window's buffers, and repaints only what differs from each buffer's last.

use std::collections::VecDeque;
use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use iced::advanced::graphics::compositor::{self, Display, Information, SurfaceError, Window};
use iced::advanced::graphics::error::Reason;
use iced::advanced::graphics::{Error, Settings, Shell, Viewport, damage};
use iced::{Color, Rectangle};
use iced_tiny_skia::Layer;
use tiny_skia::Mask;

use super::{Backdrop, Renderer};

/// X11 has one buffer, and Wayland two that take turns.
const MOST_BUFFERS: usize = 2;
/// iced does not say when X11 wants a window that was covered shown again. So a frame is shown
/// whole, unless it is one of a ticking clock's and the last whole one was within this time.
const LONGEST_WITHOUT_WHOLE: Duration = Duration::from_secs(5);

pub struct Compositor {
    context: softbuffer::Context<Box<dyn Display>>,
    settings: Settings,
}

pub struct Surface {
    buffers: softbuffer::Surface<Box<dyn Display>, Box<dyn Window>>,
    /// `None` until the window has a size.
    mask: Option<Mask>,
    /// What the buffers hold, newest first.
    shown: VecDeque<Frame>,
    last_shown_whole: Instant,
}

struct Frame {
    layers: Vec<Layer>,
    page: Color,
    backdrop: Option<Backdrop>,
}

impl Frame {
    fn differences(&self, old: Option<&Self>, window: Rectangle) -> Vec<Rectangle> {
        match old.filter(|old| old.page == self.page && old.backdrop == self.backdrop) {
            Some(old) => {
                let whole = |layer: &Layer| vec![layer.bounds];
                damage::group(damage::diff(&old.layers, &self.layers, whole, Layer::damage), window)
            }
            None => vec![window],
        }
    }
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
        let mut surface = Surface {
            buffers,
            mask: None,
            shown: VecDeque::new(),
            last_shown_whole: Instant::now(),
        };
        self.configure_surface(&mut surface, width, height);
        surface
    }

    fn configure_surface(&mut self, surface: &mut Surface, width: u32, height: u32) {
        let size = NonZeroU32::new(width).zip(NonZeroU32::new(height));
        let is_sized = size.is_some_and(|(wide, high)| surface.buffers.resize(wide, high).is_ok());
        surface.mask = Mask::new(width, height).filter(|_| is_sized);
        surface.shown.clear();
    }

    fn information(&self) -> Information {
        Information { adapter: "processor".into(), backend: "tiny-skia".into() }
    }

    fn present(
        &mut self,
        renderer: &mut Renderer,
        Surface { buffers, mask, shown, last_shown_whole }: &mut Surface,
        viewport: &Viewport,
        page: Color,
        before_showing: impl FnOnce(),
    ) -> Result<(), SurfaceError> {
        let mask = mask.as_mut().ok_or(SurfaceError::Outdated)?;
        let mut buffer = buffers.buffer_mut().map_err(|_| SurfaceError::Lost)?;
        let layers = renderer.skia.layers().to_vec();
        let frame = Frame { layers, page, backdrop: renderer.backdrop.clone() };
        // A buffer's age counts the frames since it was shown, and is 0 for a new one.
        let held = usize::from(buffer.age()).checked_sub(1).and_then(|index| shown.get(index));
        let window = Rectangle::with_size(viewport.logical_size());
        let patches = frame.differences(held, window);
        if !patches.is_empty() {
            renderer.paint(&mut buffer, mask, viewport, &patches, page);
        }
        let may_be_part = renderer.is_ticking
            && held.is_some()
            && last_shown_whole.elapsed() < LONGEST_WITHOUT_WHOLE;
        let changed = may_be_part.then(|| frame.differences(shown.front(), window));
        let changed =
            Vec::from_iter(changed.into_iter().flatten().filter_map(|it| in_pixels(it, viewport)));
        shown.push_front(frame);
        shown.truncate(MOST_BUFFERS);
        before_showing();
        if changed.is_empty() {
            *last_shown_whole = Instant::now();
        }
        let presented = if changed.is_empty() {
            buffer.present()
        } else {
            buffer.present_with_damage(&changed)
        };
        presented.map_err(|_| SurfaceError::Lost)
    }

    fn screenshot(&mut self, renderer: &mut Renderer, viewport: &Viewport, page: Color) -> Vec<u8> {
        renderer.picture(viewport, page)
    }
}

fn in_pixels(patch: Rectangle, viewport: &Viewport) -> Option<softbuffer::Rect> {
    let Rectangle { x, y, width, height } =
        super::backdrop::pixels_of(patch * viewport.scale_factor());
    let width = NonZeroU32::new(width.min(viewport.physical_width().saturating_sub(x)))?;
    let height = NonZeroU32::new(height.min(viewport.physical_height().saturating_sub(y)))?;
    Some(softbuffer::Rect { x, y, width, height })
}
