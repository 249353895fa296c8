//! Drawing steps for the custom widgets.

use iced::advanced::text::{self, Renderer as _};
use iced::advanced::{Renderer as _, renderer};
use iced::{Color, Font, Rectangle, alignment, border};

use super::{Renderer, font};

pub fn rounded(renderer: &mut Renderer, bounds: Rectangle, radius: f32, color: impl Into<Color>) {
    // tiny-skia can panic on a rounded shape under one pixel.
    if bounds.width >= 2.0 && bounds.height >= 2.0 {
        let quad = renderer::Quad { bounds, border: border::rounded(radius), ..Default::default() };
        renderer.fill_quad(quad, color.into());
    }
}

/// A rounded rectangle, with an outline just inside its edge.
pub fn outlined(
    renderer: &mut Renderer,
    bounds: Rectangle,
    radius: f32,
    fill: impl Into<Color>,
    (width, line): (f32, impl Into<Color>),
) {
    // iced misplaces a border whose corner radius is smaller than its width.
    let border =
        border::rounded(if radius > width { radius } else { 0.0 }).width(width).color(line);
    if bounds.width >= 2.0 && bounds.height >= 2.0 {
        renderer.fill_quad(renderer::Quad { bounds, border, ..Default::default() }, fill.into());
    }
}

pub fn outline(
    renderer: &mut Renderer,
    bounds: Rectangle,
    radius: f32,
    width: f32,
    color: impl Into<Color>,
) {
    outlined(renderer, bounds, radius, Color::TRANSPARENT, (width, color));
}

/// One bold line in the middle of `bounds`.
pub fn centred(
    renderer: &mut Renderer,
    content: String,
    size: f32,
    bounds: Rectangle,
    color: impl Into<Color>,
) {
    let font = font::bold_for(&content);
    centred_in(renderer, content, font, size, bounds, color);
}

/// One line in the middle of `bounds`, in any font.
pub fn centred_in(
    renderer: &mut Renderer,
    content: String,
    font: Font,
    size: f32,
    bounds: Rectangle,
    color: impl Into<Color>,
) {
    if size < 2.0 {
        return;
    }
    // A clip within the repainted area keeps tiny-skia off its slow, masked path.
    renderer.fill_text(line(content, font, size), bounds.center(), color.into(), bounds);
}

pub fn line<Content>(content: Content, font: Font, size: f32) -> text::Text<Content> {
    text::Text {
        font,
        content,
        // Constant, so that a line is shaped once however its tile moves. Infinity would turn to
        // NaN.
        bounds: iced::Size::new(10_000.0, 10_000.0),
        size: size.into(),
        line_height: text::LineHeight::default(),
        align_x: text::Alignment::Center,
        align_y: alignment::Vertical::Center,
        shaping: text::Shaping::Advanced,
        wrapping: text::Wrapping::None,
    }
}
