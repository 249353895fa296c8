//! A board as a PNG picture, drawn without a window.

#[cfg(test)]
mod tests;

use std::io::Cursor;

use game_core::Board;
use i18n::{Language, Phrase, tr};
use iced::advanced::graphics::text::font_system;
use iced::advanced::renderer::{Headless, Style};
use iced::advanced::widget::Tree;
use iced::advanced::{Layout, Renderer as _, layout, mouse};
use iced::widget::{column, row, space};
use iced::{Center, Rectangle, Size};
use puzzle::Goal;
use theme::Theme;

use super::TextSize::Heading;
use super::board::BoardPane;
use super::loaded_theme::ImageCache;
use super::{Element, LARGE, LoadedTheme, Renderer, ViewContext, font};
use crate::settings::Settings;

const BOARD: f32 = 500.0;
/// Room for the name and the caption.
const NARROWEST: f32 = 360.0;
const SCALE_FACTOR: f32 = 2.0;

/// The caption stands above the board, beside the logo.
pub fn png(
    (board, goal): (Board, Option<Goal>),
    caption: Phrase,
    theme: &Theme,
    language: Language,
) -> Result<Vec<u8>, Phrase> {
    let is_on_board = |tile| board.tiles().any(|(_, shown)| shown == tile);
    let loaded = LoadedTheme::load(theme.clone(), &ImageCache::for_board(), is_on_board);
    let settings = Settings::default();
    font::load_for(language);
    load_fonts();
    let ui = ViewContext::new(&loaded, &settings, language, Size::ZERO).at_scale(1.0);
    let grid = ui.grid(board.shape(), Size::new(BOARD, BOARD));
    let width = BOARD.min(grid.size().width.max(NARROWEST));
    let caption_width = ui.width_of(caption.clone(), Heading).min(NARROWEST / 1.6);
    let logo = ui.logo(Size::new(width - caption_width - LARGE, 44.0));
    let header = row![logo, space::horizontal(), ui.fitted(caption, Heading, NARROWEST / 1.6)]
        .align_y(Center)
        .width(width);
    let content = column![header, BoardPane::new(board, grid).goal(goal).view(ui)];
    let content = content.align_x(Center).spacing(LARGE / 2.0).padding(LARGE * 1.5);
    let pixels = render(loaded.with_backdrop(content), theme, &mut crate::ui::renderer())
        .ok_or(tr!("cause-not-drawn"))?;

    let mut png = Cursor::new(Vec::new());
    pixels.write_to(&mut png, image::ImageFormat::Png).map_err(Phrase::unexpected)?;
    Ok(png.into_inner())
}

fn load_fonts() {
    let mut fonts = font_system().write().unwrap_or_else(std::sync::PoisonError::into_inner);
    font::FILES.into_iter().for_each(|file| fonts.load_font(file.into()));
}

pub(super) fn render(
    mut element: Element<'_, ()>,
    theme: &Theme,
    renderer: &mut Renderer,
) -> Option<image::RgbaImage> {
    load_fonts();
    let mut tree = Tree::new(&element);
    let limits = layout::Limits::new(Size::ZERO, Size::new(2.0 * BOARD, 2.0 * BOARD));
    let node = element.as_widget_mut().layout(&mut tree, renderer, &limits);

    let (bounds, colors) = (Rectangle::with_size(node.size()), &theme.colors);
    let style = Style { text_color: colors.text.into() };
    renderer.reset(bounds);
    element.as_widget().draw(
        &tree,
        renderer,
        theme,
        &style,
        Layout::new(&node),
        mouse::Cursor::Unavailable,
        &bounds,
    );
    let size =
        Size::new((bounds.width * SCALE_FACTOR) as u32, (bounds.height * SCALE_FACTOR) as u32);
    let pixels = renderer.screenshot(size, SCALE_FACTOR, colors.background.into());
    image::RgbaImage::from_raw(size.width, size.height, pixels)
}
