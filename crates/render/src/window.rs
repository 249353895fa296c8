//! Puts frames into the window's buffers, and sends the display what has changed.

use std::num::NonZeroU32;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use iced::advanced::graphics::compositor::{self, Display, Information, SurfaceError, Window};
use iced::advanced::graphics::error::Reason;
use iced::advanced::graphics::{Error, Settings, Shell, Viewport};
use iced::{Color, Rectangle};

use crate::Renderer;
use crate::frames::{Frame, Frames};
use crate::painting::{Canvas, pixels_of};

/// iced does not say when a window was uncovered. So a frame is presented whole unless another is
/// sure to follow, and even then at least this often.
const LONGEST_WITHOUT_WHOLE: Duration = Duration::from_secs(5);

static WAS_UNCOVERED: AtomicBool = AtomicBool::new(false);

/// For X11 and Windows, which forget what a covered window showed.
#[cfg(not(target_os = "macos"))]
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
    frames: Frames,
    /// Since when every frame has been shown only in part.
    in_part_since: Option<Instant>,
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
            is_sized: false,
            frames: Frames::new(cfg!(target_os = "macos")),
            in_part_since: None,
        };
        self.configure_surface(&mut surface, width, height);
        surface
    }

    fn configure_surface(&mut self, surface: &mut Surface, width: u32, height: u32) {
        let size = NonZeroU32::new(width).zip(NonZeroU32::new(height));
        surface.is_sized =
            size.is_some_and(|(wide, high)| surface.buffers.resize(wide, high).is_ok());
        surface.frames = Frames::new(cfg!(target_os = "macos"));
    }

    fn information(&self) -> Information {
        Information { adapter: "processor".into(), backend: "tiny-skia".into() }
    }

    fn present(
        &mut self,
        renderer: &mut Renderer,
        Surface { buffers, is_sized, frames, in_part_since }: &mut Surface,
        viewport: &Viewport,
        page: Color,
        before_showing: impl FnOnce(),
    ) -> Result<(), SurfaceError> {
        if !*is_sized {
            return Err(SurfaceError::Outdated);
        }
        let frame = Frame::of(renderer, page);
        let may_be_part = !WAS_UNCOVERED.swap(false, Ordering::Relaxed)
            && renderer.is_ticking
            && in_part_since.get_or_insert_with(Instant::now).elapsed() < LONGEST_WITHOUT_WHOLE;
        let changed = may_be_part.then(|| {
            let changed = frames.changes(&frame, viewport).into_iter();
            Vec::from_iter(changed.filter_map(|patch| for_softbuffer(patch, viewport)))
        });
        // If sent a frame with no damage, wlroots keeps the other buffer, and softbuffer then waits
        // for that buffer for ever.
        if changed.as_ref().is_some_and(Vec::is_empty) {
            return Ok(());
        }

        let mut buffer = buffers.buffer_mut().map_err(|_| SurfaceError::Lost)?;
        let age = buffer.age();
        frames.paint(frame, renderer, Canvas { pixels: &mut buffer, viewport }, age);
        let changed = changed.filter(|_| age > 0);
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
