//! A theme's backdrop: behind the board's page, and in miniature on its card.

use iced::advanced::Renderer as _;
use iced::advanced::image::{Handle, Image, Renderer as _};
use image::RgbaImage;
use render::{Backdrop, BackdropPicture};
use theme::{LuminanceRange, Style, picture};

use super::{LoadedTheme, images};
use crate::ui::decorator::{Area, Decorator};
use crate::ui::{Element, Renderer};

pub const MINIATURE_SIDE: u32 = 256;

#[derive(Debug, Clone)]
pub struct LoadedBackdrop {
    picture: BackdropPicture,
    miniature: Handle,
    pub extremes: LuminanceRange,
}

impl LoadedBackdrop {
    pub fn new(whole: RgbaImage) -> Self {
        let square = picture::fit(whole.clone().into(), MINIATURE_SIDE);
        Self {
            extremes: LuminanceRange::of(&whole),
            miniature: images::rounded(square, Style::PLAIN.radius / 2.0),
            picture: BackdropPicture::new(whole),
        }
    }
}

impl LoadedTheme {
    /// Puts the backdrop, if there is one, behind some content that paints no page of its own.
    pub fn with_backdrop<'a, Message: 'a>(
        &'a self,
        content: impl Into<Element<'a, Message>>,
    ) -> Element<'a, Message> {
        Behind { loaded: self, is_miniature: false }.around(content)
    }

    /// Like [`Self::with_backdrop`], for a small square, of which a window may have many.
    pub fn with_miniature_backdrop<'a, Message: 'a>(
        &'a self,
        content: impl Into<Element<'a, Message>>,
    ) -> Element<'a, Message> {
        Behind { loaded: self, is_miniature: true }.around(content)
    }

    pub fn has_backdrop(&self) -> bool {
        self.backdrop.is_some()
    }
}

struct Behind<'a> {
    loaded: &'a LoadedTheme,
    is_miniature: bool,
}

impl<Message> Decorator<Message> for Behind<'_> {
    type State = ();

    fn draw(
        &self,
        _: &(),
        renderer: &mut Renderer,
        area: Area,
        content: impl FnOnce(&mut Renderer),
    ) {
        let (theme, bounds) = (&self.loaded.theme, area.bounds);
        let (page, dim) = (theme.colors.background.into(), theme.style.dim);
        match (&self.loaded.backdrop, area.viewport.intersection(&bounds)) {
            (Some(backdrop), Some(visible)) if self.is_miniature => {
                let image = Image::new(&backdrop.miniature).opacity(1.0 - dim);
                renderer.with_layer(visible, |renderer| renderer.draw_image(image, bounds, bounds));
            }
            (Some(LoadedBackdrop { picture, .. }), Some(_)) => {
                renderer.set_backdrop(Backdrop { picture: picture.clone(), bounds, page, dim });
            }
            _ => {}
        }
        content(renderer);
    }
}
