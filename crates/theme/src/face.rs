//! Edits to what a tile shows. A tile that gives a label or a picture inherits neither, so each edit
//! writes both.

use game_core::Tile;

use crate::{Crop, Edit, Part, Picture, Theme, ThemeKey, TileStyle};

impl Theme {
    pub fn set_label(&self, tile: Tile, label: &str) -> Vec<Edit> {
        face_edits(tile, Some(label).filter(|label| !label.is_empty()), picture_of(self.tile(tile)))
    }

    /// `None` removes the picture.
    pub fn set_picture(&self, tile: Tile, picture: Option<(&str, Crop)>) -> Vec<Edit> {
        face_edits(tile, self.tile(tile).label.as_deref(), picture)
    }

    /// Exchanges two tiles' pictures, with their labels and colours.
    pub fn swap_tiles(&self, one: Tile, other: Tile) -> Vec<Edit> {
        let moved = [(one, other), (other, one)].into_iter().flat_map(|(from, to)| {
            let style = self.tile(from);
            let face = face_edits(to, style.label.as_deref(), picture_of(style));
            [self.paint_like(Part::Tile(to), Part::Tile(from)), face].concat()
        });
        moved.collect()
    }

    /// The edits that give `part` the colours that `model` has in this theme.
    pub(super) fn paint_like(&self, part: Part, model: Part) -> Vec<Edit> {
        let seen = model.seen(self);
        let own_text = model.text(self).filter(|&text| text != seen.ink());
        let text = own_text.into_iter().flat_map(|text| part.set_text(text));
        part.repaint(model.fill(self), seen).into_iter().chain(text).collect()
    }
}

fn picture_of(style: &TileStyle) -> Option<(&str, Crop)> {
    style.picture.as_ref().map(|picture: &Picture| (picture.path(), picture.crop()))
}

fn face_edits(tile: Tile, label: Option<&str>, picture: Option<(&str, Crop)>) -> Vec<Edit> {
    let (key, (path, crop)) = (|key| ThemeKey::Tile(tile, key), picture.unwrap_or_default());
    vec![
        // With neither, an empty label keeps the tile from inheriting them.
        match label.is_some() || picture.is_none() {
            true => Edit::set(key("label"), label.unwrap_or_default()),
            false => Edit::leave_out(key("label"), ""),
        },
        match picture {
            Some(_) => Edit::set(key("image"), path),
            None => Edit::leave_out(key("image"), ""),
        },
        match crop == Crop::default() {
            true => Edit::leave_out(key("crop"), crop),
            false => Edit::set(key("crop"), crop),
        },
    ]
}
