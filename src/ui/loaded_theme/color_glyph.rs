//! Paints a glyph of a COLR font, such as Fedora's emoji: skrifa reads it, and tiny-skia fills it.

use iced::advanced::graphics::text::cosmic_text::skrifa;
use skrifa::color::{Brush, ColorGlyph, ColorPainter, ColorStop, CompositeMode, Extend};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::raw::TableProvider;
use skrifa::raw::tables::cpal::ColorRecord;
use skrifa::raw::types::BoundingBox;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tiny_skia::{
    BlendMode, Color, FillRule, GradientStop, LinearGradient, Mask, Paint, Path, PathBuilder,
    Pixmap, PixmapPaint, Point, RadialGradient, Rect, Shader, SpreadMode, Transform,
};

/// `origin` places the glyph's baseline, and `ink` is for the parts that take the text's colour.
pub fn paint(
    font: &FontRef,
    glyph: &ColorGlyph,
    size: f32,
    origin: Transform,
    theme::Color([red, green, blue, _]): theme::Color,
    canvas: Pixmap,
) -> Option<Pixmap> {
    let scale = size / f32::from(font.head().ok()?.units_per_em());
    let palettes = font.cpal().ok()?;
    let first = usize::from(palettes.color_record_indices().first()?.get());
    let mut painter = Painter {
        font,
        palette: palettes.color_records_array()?.ok()?.get(first..)?,
        ink: Color::from_rgba8(red, green, blue, u8::MAX),
        transforms: vec![origin.pre_scale(scale, -scale)],
        clips: Vec::new(),
        canvas,
        layers_below: Vec::new(),
    };
    glyph.paint(LocationRef::default(), &mut painter).ok()?;
    Some(painter.canvas)
}

struct Painter<'a> {
    font: &'a FontRef<'a>,
    palette: &'a [ColorRecord],
    ink: Color,
    /// In these two stacks, the last entry includes those before it.
    transforms: Vec<Transform>,
    clips: Vec<Mask>,
    canvas: Pixmap,
    layers_below: Vec<Pixmap>,
}

impl Painter<'_> {
    fn transform(&self) -> Transform {
        self.transforms.last().copied().unwrap_or_default()
    }

    fn outline(&self, glyph: GlyphId) -> Option<Path> {
        let mut pen = Pen(PathBuilder::new());
        self.font.outline_glyphs().get(glyph)?.draw(Size::unscaled(), &mut pen).ok()?;
        pen.0.finish()
    }

    /// An empty shape hides everything.
    fn push_clip(&mut self, shape: Option<Path>) {
        let mut mask =
            Mask::new(self.canvas.width(), self.canvas.height()).expect("a nonempty canvas");
        match (shape, self.clips.last()) {
            (Some(shape), Some(outer)) => {
                mask.clone_from(outer);
                mask.intersect_path(&shape, FillRule::Winding, true, self.transform());
            }
            (Some(shape), None) => {
                mask.fill_path(&shape, FillRule::Winding, true, self.transform())
            }
            (None, _) => {}
        }
        self.clips.push(mask);
    }

    fn color(&self, palette_index: u16, alpha: f32) -> Color {
        let record = self.palette.get(usize::from(palette_index));
        let mut color = record.map_or(self.ink, |rgba| {
            Color::from_rgba8(rgba.red, rgba.green, rgba.blue, rgba.alpha)
        });
        color.apply_opacity(alpha);
        color
    }

    fn shader(&self, brush: Brush, transform: Transform) -> Option<Shader<'static>> {
        let point = |point: skrifa::raw::types::Point<f32>| Point::from_xy(point.x, point.y);
        let stops = |stops: &[ColorStop], start: f32| {
            let placed = stops.iter().map(|stop| {
                let color = self.color(stop.palette_index, stop.alpha);
                GradientStop::new(start + stop.offset * (1.0 - start), color)
            });
            placed.collect()
        };
        match brush {
            Brush::Solid { palette_index, alpha } => {
                Some(Shader::SolidColor(self.color(palette_index, alpha)))
            }
            Brush::LinearGradient { p0, p1, color_stops, extend } => {
                let stops = stops(color_stops, 0.0);
                LinearGradient::new(point(p0), point(p1), stops, spread(extend), transform)
            }
            // tiny-skia's radial gradient starts from a point, so the stops are moved out to the
            // first circle.
            Brush::RadialGradient { c0, r0, c1, r1, color_stops, extend } => {
                let stops = stops(color_stops, r0 / r1);
                RadialGradient::new(point(c0), point(c1), r1, stops, spread(extend), transform)
            }
            // tiny-skia has no sweep gradient, so the middle colour stands in.
            Brush::SweepGradient { color_stops, .. } => {
                let middle = color_stops.get(color_stops.len() / 2)?;
                Some(Shader::SolidColor(self.color(middle.palette_index, middle.alpha)))
            }
        }
    }

    /// `shape` is in the canvas's pixels.
    fn fill_shape(&mut self, shape: Option<Path>, brush: Brush, brush_transform: Transform) {
        if let Some((shape, shader)) = shape.zip(self.shader(brush, brush_transform)) {
            let (paint, clip) = (Paint { shader, ..Paint::default() }, self.clips.last());
            self.canvas.fill_path(&shape, &paint, FillRule::Winding, Transform::identity(), clip);
        }
    }
}

impl ColorPainter for Painter<'_> {
    fn push_transform(&mut self, transform: skrifa::color::Transform) {
        self.transforms.push(self.transform().pre_concat(matrix(transform)));
    }

    fn pop_transform(&mut self) {
        self.transforms.pop();
    }

    fn push_clip_glyph(&mut self, glyph: GlyphId) {
        self.push_clip(self.outline(glyph));
    }

    fn push_clip_box(&mut self, BoundingBox { x_min, y_min, x_max, y_max }: BoundingBox<f32>) {
        self.push_clip(Rect::from_ltrb(x_min, y_min, x_max, y_max).map(PathBuilder::from_rect));
    }

    fn pop_clip(&mut self) {
        self.clips.pop();
    }

    fn fill(&mut self, brush: Brush) {
        let all =
            Rect::from_xywh(0.0, 0.0, self.canvas.width() as f32, self.canvas.height() as f32);
        self.fill_shape(all.map(PathBuilder::from_rect), brush, self.transform());
    }

    fn fill_glyph(&mut self, glyph: GlyphId, own: Option<skrifa::color::Transform>, brush: Brush) {
        let shape = self.outline(glyph).and_then(|shape| shape.transform(self.transform()));
        let own = own.map(matrix).unwrap_or_default();
        self.fill_shape(shape, brush, self.transform().pre_concat(own));
    }

    fn push_layer(&mut self, _: CompositeMode) {
        self.layers_below.push(self.canvas.clone());
        self.canvas.fill(Color::TRANSPARENT);
    }

    fn pop_layer_with_mode(&mut self, mode: CompositeMode) {
        if let Some(below) = self.layers_below.pop() {
            let layer = std::mem::replace(&mut self.canvas, below);
            let paint = PixmapPaint { blend_mode: blend(mode), ..PixmapPaint::default() };
            self.canvas.draw_pixmap(0, 0, layer.as_ref(), &paint, Transform::identity(), None);
        }
    }
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

fn matrix(affine: skrifa::color::Transform) -> Transform {
    Transform::from_row(affine.xx, affine.yx, affine.xy, affine.yy, affine.dx, affine.dy)
}

fn spread(extend: Extend) -> SpreadMode {
    match extend {
        Extend::Repeat => SpreadMode::Repeat,
        Extend::Reflect => SpreadMode::Reflect,
        _ => SpreadMode::Pad,
    }
}

fn blend(mode: CompositeMode) -> BlendMode {
    use BlendMode::*;
    // In the order of their numbers in the COLR table.
    #[rustfmt::skip]
    const MODES: [BlendMode; 28] = [
        Clear, Source, Destination, SourceOver, DestinationOver, SourceIn, DestinationIn, SourceOut,
        DestinationOut, SourceAtop, DestinationAtop, Xor, Plus, Screen, Overlay, Darken, Lighten,
        ColorDodge, ColorBurn, HardLight, SoftLight, Difference, Exclusion, Multiply, Hue,
        Saturation, Color, Luminosity,
    ];
    MODES.get(mode as usize).copied().unwrap_or(SourceOver)
}
