//! iced's tiny-skia renderer, with a backdrop that is put in beneath whatever it has drawn.
//!
//! As an ordinary image, a backdrop would be sampled whole in every frame. Only the owner of the
//! window's pixels can do better, and iced finds that owner through the renderer's type. So this
//! type exists, and passes everything else on.

mod backdrop;
mod window;

use iced::advanced::graphics::{Viewport, compositor, geometry};
use iced::advanced::renderer::{Headless, Quad};
use iced::advanced::{image, text};
use iced::{Background, Color, Font, Pixels, Point, Rectangle, Size, Transformation};
use iced_tiny_skia::Renderer as Skia;
use tiny_skia::{Mask, PixmapMut};

pub use backdrop::{Backdrop, BackdropPicture};

use backdrop::FittedBackdrop;

pub struct Renderer {
    skia: Skia,
    /// This frame's.
    backdrop: Option<Backdrop>,
    /// A part of this frame that is known to hide it.
    covered: Rectangle,
    /// Whether another frame is sure to follow this one soon.
    is_ticking: bool,
    fitted: Option<FittedBackdrop>,
}

impl Renderer {
    fn with_font(font: Font, size: Pixels) -> Self {
        Self {
            skia: Skia::new(font, size),
            backdrop: None,
            covered: Rectangle::default(),
            is_ticking: false,
            fitted: None,
        }
    }

    #[cfg(test)]
    pub fn layers(&mut self) -> &[iced_tiny_skia::Layer] {
        self.skia.layers()
    }

    /// A frame has at most one.
    pub fn set_backdrop(&mut self, backdrop: Backdrop) {
        self.backdrop = Some(backdrop);
    }

    /// Spares the backdrop a part that is opaque, with a margin of some pixels.
    pub fn note_covered(&mut self, bounds: Rectangle) {
        // Any later board lies on something else, such as a card beside the play screen.
        if self.covered == Rectangle::default() {
            self.covered = bounds;
        }
    }

    /// Lets the window show only what has changed in this frame.
    pub fn expect_more_frames(&mut self) {
        self.is_ticking = true;
    }

    /// Paints the frame within `patches`. A pixel is `0xAARRGGBB`.
    fn paint(
        &mut self,
        pixels: &mut [u32],
        mask: &mut Mask,
        viewport: &Viewport,
        patches: &[Rectangle],
        page: Color,
    ) {
        let (Size { width, height }, scale) = (viewport.physical_size(), viewport.scale_factor());
        let Some(mut canvas) =
            PixmapMut::from_bytes(bytemuck::cast_slice_mut(pixels), width, height)
        else {
            return;
        };
        let old = self.fitted.take();
        self.fitted = self.backdrop.as_ref().and_then(|backdrop| {
            old.filter(|it| it.is_of(backdrop, scale)).or_else(|| backdrop.fit(scale))
        });
        let beneath = if self.fitted.is_some() { Color::TRANSPARENT } else { page };
        self.skia.draw(&mut canvas, mask, viewport, patches, beneath);
        if let Some(fitted) = &self.fitted {
            patches.iter().for_each(|&it| {
                fitted.underlay(pixels, width, [it * scale, self.covered * scale], page)
            });
        }
    }

    /// The whole frame, as RGBA.
    fn picture(&mut self, viewport: &Viewport, page: Color) -> Vec<u8> {
        let Size { width, height } = viewport.physical_size();
        let mut pixels = vec![0; width as usize * height as usize];
        if let Some(mut mask) = Mask::new(width, height) {
            let whole = Rectangle::with_size(viewport.logical_size());
            self.paint(&mut pixels, &mut mask, viewport, &[whole], page);
        }
        pixels.into_iter().flat_map(|argb| argb.rotate_left(8).to_be_bytes()).collect()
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

/// Writes methods that only call the same one of iced's renderer.
macro_rules! pass_on {
    ($(fn $name:ident($($argument:ident: $kind:ty),*);)*) => {$(
        fn $name(&mut self, $($argument: $kind),*) {
            self.skia.$name($($argument),*);
        }
    )*};
}

type Allocated = Result<image::Allocation, image::Error>;

impl iced::advanced::Renderer for Renderer {
    fn reset(&mut self, bounds: Rectangle) {
        (self.backdrop, self.covered, self.is_ticking) = Default::default();
        self.skia.reset(bounds);
    }

    pass_on! {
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

    pass_on! {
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

    pass_on! {
        fn draw_image(image: image::Image, bounds: Rectangle, clip: Rectangle);
    }
}

impl geometry::Renderer for Renderer {
    type Geometry = <Skia as geometry::Renderer>::Geometry;
    type Frame = <Skia as geometry::Renderer>::Frame;

    fn new_frame(&self, bounds: Rectangle) -> Self::Frame {
        self.skia.new_frame(bounds)
    }

    pass_on! {
        fn draw_geometry(geometry: Self::Geometry);
    }
}
