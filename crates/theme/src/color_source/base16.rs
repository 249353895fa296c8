//! Turns a base16 or base24 colour scheme into a theme.

use game_core::Tile;

use super::scheme::Scheme;
use crate::color::{Oklch, READABLE};
use crate::spec::{Spec, TileSpec};
use crate::{Color, Theme};

const BACKGROUND: u8 = 0x00;
const FOREGROUND: u8 = 0x05;
const YELLOW: u8 = 0x0a;
const BLUE: u8 = 0x0d;

/// Tiles 8 to 512 go from cool to hot: blue, cyan, green, orange, red, purple, brown. Yellow is for
/// 2048.
const ACCENTS: [u8; 7] = [BLUE, 0x0c, 0x0b, 0x09, 0x08, 0x0e, 0x0f];
/// Tiles from 4096 take base24's bright colours, or a shade of the plain ones.
const BRIGHT_ACCENTS: [(u8, u8); 6] =
    [(0x16, BLUE), (0x14, 0x0b), (0x12, 0x08), (0x15, 0x0c), (0x17, 0x0e), (0x13, YELLOW)];

/// A tile's least distances in OKLab: from the two tiles below it and the empty cell; and, where
/// possible, from every other tile.
const FROM_NEIGHBOURS: f32 = 0.07;
const FROM_OTHERS: f32 = 0.04;

/// How far a colour is moved merely to differ from a distant tile.
const FURTHEST_SHIFT: f32 = 0.1;
const GREY_CHROMA: f32 = 0.03;

pub fn convert(scheme: &Scheme, name: &str) -> Theme {
    let (background, foreground) = (scheme.color(BACKGROUND), scheme.color(FOREGROUND));
    let own_ink = |beneath: Color| {
        let inks = [background, foreground, scheme.color(0x06), scheme.color(0x07)];
        inks.into_iter().find(|ink| ink.contrast(beneath) >= READABLE).unwrap_or(beneath.ink())
    };

    // Schemes use base01 and base02 too freely for a board, so it is mixed from the page and the
    // text.
    let text = foreground.readable_on(background, READABLE);
    let shares = if background.is_dark() { [0.06, 0.12, 0.3] } else { [0.24, 0.14, 0.0] };
    let [board, cell, two] = shares.map(|share| background.mix(text, share));
    let panel = background.mix(text, 0.1);
    let accent = scheme.color(BLUE);
    let accent = accent.nearest_shade(|shade| shade.distance(background) >= 0.2).unwrap_or(accent);
    let colors = [
        ("background", background),
        ("text", text),
        ("board", board),
        ("cell", cell),
        ("panel", panel),
        ("panel_text", foreground.readable_on(panel, READABLE)),
        ("accent", accent),
        ("accent_text", own_ink(accent)),
    ];

    let mut tiles: Vec<Color> = Vec::new();
    for wanted in wanted_tiles(scheme, two) {
        let apart = |shade: Color, others: &[Color], distance| {
            others.iter().all(|other| other.distance(shade) >= distance)
        };
        let neighbours = [&tiles[tiles.len().saturating_sub(2)..], &[cell]].concat();
        let stands_out = |shade| {
            apart(shade, &neighbours, FROM_NEIGHBOURS) && apart(shade, &[board], FROM_OTHERS)
        };
        let unique =
            wanted.nearest_shade(|shade| stands_out(shade) && apart(shade, &tiles, FROM_OTHERS));
        let unique = unique.filter(|shade| shade.distance(wanted) <= FURTHEST_SHIFT);
        tiles.push(unique.or_else(|| wanted.nearest_shade(stands_out)).unwrap_or(wanted));
    }
    let tiles = tiles.into_iter().map(|color| TileSpec {
        color: Some(color),
        text: Some(own_ink(color)),
        ..TileSpec::default()
    });
    let spec = Spec {
        title: scheme.title.clone(),
        colors: colors.into(),
        tiles: (1..).map(Tile::from_rank).zip(tiles).collect(),
        ..Spec::default()
    };
    spec.resolve(name, None)
}

fn wanted_tiles(scheme: &Scheme, two: Color) -> Vec<Color> {
    if ACCENTS.iter().all(|&slot| scheme.color(slot).oklch().chroma < GREY_CHROMA) {
        return grey_ramp(two, scheme.color(BACKGROUND).is_dark());
    }
    let small = [two, two.mix(scheme.color(BLUE), 0.45)];
    let large = [scheme.color(0x06).mix(scheme.color(FOREGROUND), 0.5), scheme.color(YELLOW)];
    let huge = BRIGHT_ACCENTS.map(|(bright, plain)| {
        scheme.palette.get(&bright).copied().unwrap_or_else(|| {
            let plain = scheme.color(plain).oklch();
            let shift = if plain.lightness > 0.62 { -0.2 } else { 0.2 };
            Oklch { lightness: plain.lightness + shift, ..plain }.into()
        })
    });
    [&small[..], &ACCENTS.map(|slot| scheme.color(slot)), &large, &huge].concat()
}

/// With no hues to use, tiles step away from the page's lightness, and then start over between
/// those steps.
fn grey_ramp(two: Color, is_dark: bool) -> Vec<Color> {
    const STEP: f32 = 0.075;
    let (first, step) = if is_dark { (0.47, STEP) } else { (0.72, -STEP) };
    let steps = (0..16u8).map(|index| f32::from(index % 8) - f32::from(index / 8) * 0.5);
    let ramp = steps.map(|steps| Oklch { lightness: first + step * steps, ..two.oklch() }.into());
    [two].into_iter().chain(ramp).collect()
}
