//! Fills in what a theme file leaves out.

use std::sync::LazyLock;

use game_core::Tile;

use crate::color::{Oklab, Oklch};
use crate::spec::Inheritable::{Inherited, Own};
use crate::spec::{Spec, TileSpec};
use crate::{Color, Colors, Crop, Picture, Style, Theme, TileStyle};

/// Tiles up to 2^47, one doubling past the sum of the largest board that is accepted.
const TILE_COUNT: u8 = 47;

/// How far in OKLab a derived tile stays from the two tiles below it.
const NEIGHBOUR_DISTANCE: f32 = 0.1;

impl Spec {
    /// Fills the gaps from `base` or, with none, from the colours that are given.
    pub fn resolve(&self, name: &str, base: Option<&Theme>) -> Theme {
        let colors = self.resolve_colors(base.map(|base| &base.colors));
        let cell = colors.seen_cell();

        let mut warnings = self.warnings.clone();
        let (mut tiles, mut seen) = (Vec::new(), Vec::new());
        for tile in (1..=TILE_COUNT).map(Tile::from_rank) {
            let given = self.tiles.get(&tile).cloned().unwrap_or_default();
            let inherited = base.map(|base| base.tile(tile));
            let color = given.color.or(inherited.map(|style| style.color));
            let color = color.unwrap_or_else(|| color_after(&seen, cell.oklab()));
            seen.push(color.over(cell).oklab());
            let inherited_text =
                inherited.map(|style| style.text).filter(|_| given.color.is_none());
            let text = given.text.or(inherited_text).unwrap_or_else(|| color.over(cell).ink());
            // The studio names a base theme's picture when it labels or moves one.
            let of_base = given.missing_picture.zip(base).and_then(|((path, location), base)| {
                let picture = base.pictures().find(|picture| picture.path() == path)?;
                warnings.retain(|warning| warning.problem.location != location);
                Some(picture.clone().with_crop(Crop::default()))
            });
            let (label, picture) = match inherited {
                Some(style) if !given.has_own_face => (style.label.clone(), style.picture.clone()),
                _ => (given.label, given.picture.map(|(picture, _)| picture).or(of_base)),
            };
            let picture = cropped(picture, given.crop);
            tiles.push(TileStyle { color, text, label, picture });
        }
        Theme {
            title: self.title.as_deref().unwrap_or(name).to_owned(),
            colors,
            tiles: tiles.into(),
            style: self.resolve_style(base.map_or(&Style::PLAIN, |base| &base.style)),
            warnings: [&warnings[..], base.map_or(&[], |base| &base.warnings)].concat(),
        }
    }

    fn resolve_style(&self, base: &Style) -> Style {
        let given = self.style.clone();
        let backdrop = match given.backdrop {
            Inherited => base.backdrop.clone(),
            Own(backdrop) => backdrop.map(|(picture, _)| picture),
        };
        Style {
            radius: given.radius.unwrap_or(base.radius),
            gap: given.gap.unwrap_or(base.gap),
            dim: given.dim.unwrap_or(base.dim),
            outline: match given.outline {
                Inherited => base.outline,
                Own(outline) => outline,
            },
            font: match given.font {
                Inherited => base.font.clone(),
                Own(font) => font.map(|(font, _)| font),
            },
            backdrop: cropped(backdrop, given.backdrop_crop),
            heading: match given.heading {
                Inherited => base.heading.clone(),
                Own(heading) => heading,
            },
            has_corner_numbers: given.has_corner_numbers.unwrap_or(base.has_corner_numbers),
            repeats_pictures: given.repeats_pictures.unwrap_or(base.repeats_pictures),
        }
    }

    fn resolve_colors(&self, base: Option<&Colors>) -> Colors {
        let given = |key| self.colors.get(key).copied();
        let fill = |key, of: fn(&Colors) -> Color| given(key).or(base.map(of));
        let ink = |key, beneath_key, beneath: Color, of: fn(&Colors) -> Color| {
            let inherited = base.map(of).filter(|_| given(beneath_key).is_none());
            given(key).or(inherited).unwrap_or_else(|| beneath.ink())
        };

        // The window cannot be transparent.
        let background =
            fill("background", |base| base.background).unwrap_or(Color::WHITE).opaque();
        let text = ink("text", "background", background, |base| base.text);
        let board = fill("board", |base| base.board).unwrap_or(background.mix(text, 0.16));
        let cell = fill("cell", |base| base.cell).unwrap_or(background.mix(text, 0.08));
        let panel = fill("panel", |base| base.panel).unwrap_or(board);
        let accent = fill("accent", |base| base.accent).unwrap_or(text);
        Colors {
            background,
            text,
            board,
            cell,
            panel,
            panel_text: ink("panel_text", "panel", panel.over(background), |base| base.panel_text),
            accent,
            accent_text: ink("accent_text", "accent", accent.over(background), |base| {
                base.accent_text
            }),
        }
    }
}

impl Theme {
    /// The tiles that a file must give to be this theme: the usual ones, if the rest follow from
    /// them.
    pub(super) fn tiles_to_write(&self) -> impl Iterator<Item = (Tile, &TileStyle)> {
        let only_color = |color| TileSpec { color: Some(color), ..TileSpec::default() };
        let usual = Spec {
            colors: self.colors.by_key().collect(),
            tiles: self
                .usual_tiles()
                .map(|(tile, style)| (tile, only_color(style.color)))
                .collect(),
            ..Spec::default()
        };
        let (derived, count) = (usual.resolve("", None), usual.tiles.len());
        let follows = derived.tiles[count..] == self.tiles[count..];
        let writable = self.all_tiles().filter(|(tile, _)| *tile <= Tile::MAX_INPUT);
        writable.take(if follows { count } else { usize::MAX })
    }
}

/// With no crop of its own, an inherited picture keeps the one that it has.
fn cropped(picture: Option<Picture>, crop: Option<Crop>) -> Option<Picture> {
    let crop = crop.or(picture.as_ref().map(Picture::crop))?;
    Some(picture?.with_crop(crop))
}

/// The colour on a fixed wheel that is least like the preceding tiles.
fn color_after(tiles: &[Oklab], cell: Oklab) -> Color {
    static WHEEL: LazyLock<Vec<(Color, Oklab)>> = LazyLock::new(|| {
        let hues = (0..12u8).map(|hour| f32::from(hour) * 30.0);
        let colors = hues.flat_map(|hue| {
            [0.42, 0.53, 0.78].map(|lightness| Color::from(Oklch { lightness, chroma: 0.14, hue }))
        });
        colors.map(|color| (color, color.oklab())).collect()
    });
    let last = |count: usize| &tiles[tiles.len().saturating_sub(count)..];
    let rated = WHEEL.iter().map(|&(color, location)| {
        let nearest = |others: &[Oklab]| {
            others.iter().map(|other| other.distance(location)).fold(1.0, f32::min)
        };
        let stands_out = nearest(last(2)).min(cell.distance(location)) >= NEIGHBOUR_DISTANCE;
        (f32::from(stands_out) + nearest(last(16)), color)
    });
    rated.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(Color::BLACK, |(_, color)| color)
}
