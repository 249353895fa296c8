//! iced's tiny-skia renderer, with a backdrop and a board painted beneath whatever iced draws.
//!
//! As ordinary images and shapes, both would be resampled and filled in every frame. Only the
//! compositor, which owns the window's pixels, can do better, and iced picks the compositor by the
//! renderer's type. Hence this wrapper, which delegates everything else.

mod backdrop;
mod frames;
mod painting;
mod pixels;
mod stamps;
mod window;

use std::hash::{DefaultHasher, Hash, Hasher};

use backdrop::FittedBackdrop;
pub use backdrop::{Backdrop, BackdropPicture};
use iced::advanced::graphics::{Viewport, compositor, geometry};
use iced::advanced::renderer::{Headless, Quad};
use iced::advanced::{image, text};
use iced::{Background, Color, Font, Pixels, Point, Rectangle, Size, Transformation};
use iced_tiny_skia::Renderer as Skia;
pub use stamps::{PlacedStamp, Stamps};
#[cfg(not(target_os = "macos"))]
pub use window::show_next_frame_whole;

pub struct Renderer {
    skia: Skia,
    /// The current frame's backdrop.
    backdrop: Option<Backdrop>,
    stamps: Stamps,
    /// Whether another frame is sure to follow this one soon.
    is_ticking: bool,
    fitted: Option<FittedBackdrop>,
    /// iced's clip mask, reused between frames.
    mask: Option<tiny_skia::Mask>,
}

impl Renderer {
    pub fn with_font(font: Font, size: Pixels) -> Self {
        Self {
            skia: Skia::new(font, size),
            backdrop: None,
            stamps: Stamps::default(),
            is_ticking: false,
            fitted: None,
            mask: None,
        }
    }

    pub fn layers(&mut self) -> &[iced_tiny_skia::Layer] {
        self.skia.layers()
    }

    /// A frame has at most one backdrop.
    pub fn set_backdrop(&mut self, backdrop: Backdrop) {
        self.backdrop = Some(backdrop);
    }

    pub fn stamps(&mut self) -> &mut Stamps {
        &mut self.stamps
    }

    /// Lets the window show only what has changed in this frame.
    pub fn expect_more_frames(&mut self) {
        self.is_ticking = true;
    }

    /// The whole frame, as RGBA.
    fn picture(&mut self, viewport: &Viewport, page: Color) -> Vec<u8> {
        let pixels = self.pixels(viewport, page);
        pixels.into_iter().flat_map(|argb| argb.rotate_left(8).to_be_bytes()).collect()
    }
}

/// A cache key for what is drawn.
pub fn hash_of(picture: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    picture.hash(&mut hasher);
    hasher.finish()
}

impl Default for Renderer {
    fn default() -> Self {
        Self::with_font(Font::DEFAULT, Pixels(16.0))
    }
}

impl compositor::Default for Renderer {
    type Compositor = window::Compositor;
}

impl Headless for Renderer {
    async fn new(font: Font, size: Pixels, _: Option<&str>) -> Option<Self> {
        Some(Self::with_font(font, size))
    }

    fn name(&self) -> String {
        self.skia.name()
    }

    fn screenshot(&mut self, size: Size<u32>, scale: f32, page: Color) -> Vec<u8> {
        self.picture(&Viewport::with_physical_size(size, scale), page)
    }
}

/// Defines methods that delegate to iced's renderer.
macro_rules! delegate {
    ($(fn $name:ident($($argument:ident: $kind:ty),*);)*) => {$(
        fn $name(&mut self, $($argument: $kind),*) {
            self.skia.$name($($argument),*);
        }
    )*};
}

type Allocated = Result<image::Allocation, image::Error>;

impl iced::advanced::Renderer for Renderer {
    fn reset(&mut self, bounds: Rectangle) {
        (self.backdrop, self.is_ticking) = Default::default();
        self.stamps.placed.clear();
        self.skia.reset(bounds);
    }

    delegate! {
        fn start_layer(bounds: Rectangle);
        fn end_layer();
        fn start_transformation(transformation: Transformation);
        fn end_transformation();
        fn fill_quad(quad: Quad, fill: impl Into<Background>);
        fn allocate_image(handle: &image::Handle, then: impl FnOnce(Allocated) + Send + 'static);
    }
}

impl text::Renderer for Renderer {
    type Font = Font;
    type Paragraph = <Skia as text::Renderer>::Paragraph;
    type Editor = <Skia as text::Renderer>::Editor;

    const ICON_FONT: Font = Skia::ICON_FONT;
    const CHECKMARK_ICON: char = Skia::CHECKMARK_ICON;
    const ARROW_DOWN_ICON: char = Skia::ARROW_DOWN_ICON;
    const ICED_LOGO: char = Skia::ICED_LOGO;
    const SCROLL_UP_ICON: char = Skia::SCROLL_UP_ICON;
    const SCROLL_DOWN_ICON: char = Skia::SCROLL_DOWN_ICON;
    const SCROLL_LEFT_ICON: char = Skia::SCROLL_LEFT_ICON;
    const SCROLL_RIGHT_ICON: char = Skia::SCROLL_RIGHT_ICON;

    fn default_font(&self) -> Font {
        self.skia.default_font()
    }

    fn default_size(&self) -> Pixels {
        self.skia.default_size()
    }

    delegate! {
        fn fill_paragraph(text: &Self::Paragraph, at: Point, color: Color, clip: Rectangle);
        fn fill_editor(text: &Self::Editor, at: Point, color: Color, clip: Rectangle);
        fn fill_text(text: text::Text, at: Point, color: Color, clip: Rectangle);
    }
}

impl image::Renderer for Renderer {
    type Handle = image::Handle;

    fn load_image(&self, handle: &image::Handle) -> Allocated {
        self.skia.load_image(handle)
    }

    fn measure_image(&self, handle: &image::Handle) -> Option<Size<u32>> {
        self.skia.measure_image(handle)
    }

    delegate! {
        fn draw_image(image: image::Image, bounds: Rectangle, clip: Rectangle);
    }
}

impl geometry::Renderer for Renderer {
    type Geometry = <Skia as geometry::Renderer>::Geometry;
    type Frame = <Skia as geometry::Renderer>::Frame;

    fn new_frame(&self, bounds: Rectangle) -> Self::Frame {
        self.skia.new_frame(bounds)
    }

    delegate! {
        fn draw_geometry(geometry: Self::Geometry);
    }
}
