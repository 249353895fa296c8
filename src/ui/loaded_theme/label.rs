//! Draws a label with the system's fonts, as the image of a whole tile.
//!
//! iced would read those fonts on the UI thread, and leave the tile blank if the label starts right
//! to left, or its font is condensed or COLRv1, or no font has it.

use std::sync::{Arc, LazyLock, Mutex};

use fontdb::{Database, FaceInfo, Source, Stretch};
use iced::advanced::graphics::text::cosmic_text::skrifa::{FontRef, MetadataProvider};
use iced::advanced::graphics::text::cosmic_text::{
    self, Buffer, FontSystem, Metrics, PhysicalGlyph, Shaping, SwashCache,
};
use iced::advanced::graphics::text::{font_system, to_attributes};
use iced::{Font, Rectangle};
use image::RgbaImage;
use theme::{Color, installed_fonts};
use tiny_skia::{ColorU8, Pixmap, PixmapPaint, Transform};

use super::color_glyph;
use super::label_layout::{LabelLayout, LabelPlace};
use crate::ui::font;

/// iced's default line height, so that a label image lines up with a label written as text.
const LINE_HEIGHT: f32 = 1.3;

/// The image, and the share of it that the text takes. `None` if the fonts lack any character.
pub fn draw(
    text: &str,
    color: Color,
    place: LabelPlace,
    side: u32,
) -> Option<(RgbaImage, Rectangle)> {
    // Separate from iced's font system, whose lock must not be held while a font is read.
    static FONTS: LazyLock<Mutex<FontSystem>> = LazyLock::new(|| {
        let locale = font_system().write().expect("iced's fonts").raw().locale().to_owned();
        Mutex::new(fonts(locale, installed_fonts().clone()))
    });
    draw_in(&mut *FONTS.lock().ok()?, font::bold_for(text), (text, place), color, side)
}

/// Tests a theme's font in a separate font system, since a damaged font could blank or crash the
/// window.
pub(super) fn can_write_digits(face: FaceInfo, font: Font) -> bool {
    let mut database = Database::new();
    database.push_face_info(face);
    let trial = std::panic::AssertUnwindSafe(|| {
        let mut fonts = FontSystem::new_with_locale_and_db("en".into(), database);
        let mut writes = |digit: char| {
            draw_in(&mut fonts, font, (&digit.to_string(), LabelPlace::Alone), Color::BLACK, 64)
        };
        ('0'..='9').all(|digit| writes(digit).is_some())
    });
    std::panic::catch_unwind(trial).unwrap_or(false)
}

/// The installed fonts and the embedded ones.
pub(super) fn fonts(locale: String, mut installed: Database) -> FontSystem {
    for file in font::FILES {
        installed.load_font_source(Source::Binary(Arc::new(file)));
    }
    // cosmic-text tries fonts in this order, and never one that is narrow or wide, as Symbola is.
    let mut faces: Vec<_> = installed.faces().cloned().collect();
    faces.sort_by_key(|face| {
        (face.stretch != Stretch::Normal, !face.post_script_name.contains("Color"))
    });
    let mut database = Database::new();
    for face in faces {
        database.push_face_info(FaceInfo { stretch: Stretch::Normal, ..face });
    }
    FontSystem::new_with_locale_and_db(locale, database)
}

pub(super) fn draw_in(
    fonts: &mut FontSystem,
    font: Font,
    (text, place): (&str, LabelPlace),
    color: Color,
    side: u32,
) -> Option<(RgbaImage, Rectangle)> {
    let mut canvas = Pixmap::new(side, side)?;
    let side = side as f32;
    let layout = LabelLayout::new(text, place, |text| {
        shape(fonts, font, text, side).layout_runs().next().map_or(0.0, |line| line.line_w / side)
    });
    for (text, middle) in layout.lines() {
        let buffer = shape(fonts, font, text, layout.size * side);
        let line = buffer.layout_runs().next()?;
        let left = (side - line.line_w) / 2.0;
        let baseline = side * middle - line.line_height / 2.0 + line.line_y;
        for glyph in line.glyphs {
            // Glyph 0 stands for a character that no font has.
            if glyph.glyph_id == 0 {
                return None;
            }
            draw_glyph(fonts, &glyph.physical((left, baseline), 1.0), color, &mut canvas)?;
        }
    }
    let pixels = canvas.pixels().iter().map(|pixel| pixel.demultiply());
    let bytes = pixels
        .flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()])
        .collect();
    RgbaImage::from_raw(canvas.width(), canvas.height(), bytes)
        .filter(|image| image.pixels().any(|pixel| pixel[3] > 0))
        .map(|image| (image, layout.area))
}

fn shape(fonts: &mut FontSystem, font: Font, text: &str, size: f32) -> Buffer {
    let mut buffer = Buffer::new(fonts, Metrics::relative(size.max(1.0), LINE_HEIGHT));
    buffer.set_text(fonts, text, &to_attributes(font), Shaping::Advanced, None);
    buffer
}

fn draw_glyph(
    fonts: &mut FontSystem,
    &PhysicalGlyph { cache_key: key, x, y }: &PhysicalGlyph,
    color: Color,
    canvas: &mut Pixmap,
) -> Option<()> {
    let file = fonts.get_font(key.font_id, key.font_weight)?;
    let font = FontRef::from_index(file.data(), fonts.db().face(key.font_id)?.index).ok()?;
    let mut layer = Pixmap::new(canvas.width(), canvas.height())?;

    if let Some(glyph) = font.color_glyphs().get(key.glyph_id.into()) {
        let size = f32::from_bits(key.font_size_bits);
        let origin = Transform::from_translate(x as f32, y as f32);
        layer = color_glyph::paint(&font, &glyph, size, origin, color, layer)?;
    } else {
        let ([red, green, blue, _], side) = (color.0, layer.width() as i32);
        let (ink, pixels) = (cosmic_text::Color::rgb(red, green, blue), layer.pixels_mut());
        SwashCache::new().with_pixels(fonts, key, ink, |across, down, pixel| {
            let (x, y) = (x + across, y + down);
            if (0..side).contains(&x) && (0..side).contains(&y) {
                let [red, green, blue, alpha] = pixel.as_rgba();
                pixels[(y * side + x) as usize] =
                    ColorU8::from_rgba(red, green, blue, alpha).premultiply();
            }
        });
    }
    let paint = PixmapPaint { opacity: f32::from(color.0[3]) / 255.0, ..PixmapPaint::default() };
    canvas.draw_pixmap(0, 0, layer.as_ref(), &paint, Transform::identity(), None);
    Some(())
}
