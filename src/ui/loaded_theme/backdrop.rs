//! A theme's backdrop: behind the board's page, and in miniature on its card.

use std::sync::Arc;

use iced::advanced::Renderer as _;
use iced::advanced::image::{Handle, Image, Renderer as _};
use image::RgbaImage;
use render::{Backdrop, BackdropPicture};
use theme::{Crop, LuminanceRange, Picture, Style, picture};

use super::{LoadedTheme, images};
use crate::ui::decorator::{Area, Decorator};
use crate::ui::{Element, Renderer};

pub const MINIATURE_SIDE: u32 = 256;

#[derive(Debug, Clone)]
pub struct LoadedBackdrop {
    picture: BackdropPicture,
    small: Arc<RgbaImage>,
    miniature: (Crop, Handle),
    pub extremes: LuminanceRange,
}

impl LoadedBackdrop {
    pub fn new(whole: RgbaImage, crop: Crop) -> Self {
        let factor = (whole.width().min(whole.height()) / MINIATURE_SIDE).max(1);
        let small =
            image::imageops::thumbnail(&whole, whole.width() / factor, whole.height() / factor);
        Self {
            extremes: LuminanceRange::of(&whole),
            miniature: miniature(&small, crop),
            small: Arc::new(small),
            picture: BackdropPicture::new(whole),
        }
    }

    pub fn set_crop(&mut self, crop: Crop) {
        if self.miniature.0 != crop {
            self.miniature = miniature(&self.small, crop);
        }
    }
}

fn miniature(small: &RgbaImage, crop: Crop) -> (Crop, Handle) {
    let covering = Crop::new(crop.centre(), crop.zoom().max(1.0));
    let square = picture::fit(small.clone().into(), MINIATURE_SIDE, covering);
    (crop, images::rounded(square, Style::PLAIN.radius / 2.0))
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
                let image = Image::new(&backdrop.miniature.1).opacity(1.0 - dim);
                renderer.with_layer(visible, |renderer| renderer.draw_image(image, bounds, bounds));
            }
            (Some(LoadedBackdrop { picture, .. }), Some(_)) => {
                let crop = theme.style.backdrop.as_ref().map(Picture::crop).unwrap_or_default();
                let part = crop.covering(picture.size(), bounds.width / bounds.height);
                renderer.set_backdrop(Backdrop {
                    picture: picture.clone(),
                    bounds,
                    part,
                    page,
                    dim,
                });
            }
            _ => {}
        }
        content(renderer);
    }
}
