//! Spreads a list of colours over the tiles, in the list's order.

use game_core::Tile;

use super::{FIRST, LAST, MIDDLE, Palette, Ramp};
use crate::check::{Swatch, kept_apart};
use crate::color::{GREY, Oklch, YELLOW, turn};
use crate::{Color, Edit, Part, USUAL_TILES};

/// A dull colour below this lightness is taken for a dark page, unless the list has a white.
const PAGE_BELOW: f32 = 0.26;

impl Palette {
    /// The edits that set every colour. Each listed one is on a tile, unchanged unless it looks like
    /// an earlier one or an empty cell. The list is not empty.
    pub(crate) fn edits_for_list(colors: &[Color]) -> Vec<Edit> {
        let lightness = |color: &Color| color.oklch().lightness;
        let is_page = |color: &Color| lightness(color) < PAGE_BELOW && color.oklch().chroma < 0.07;
        let has_white = colors.iter().any(|color| lightness(color) > 0.93);
        let own_page = colors.iter().copied().find(is_page).filter(|_| !has_white);
        let is_dark = own_page.is_some();
        let mut colors = colors.to_vec();
        let vividness = |color: &&Color| (color.oklch().chroma * 1000.0) as u32;
        let accent = colors.iter().max_by_key(vividness).copied().unwrap_or(Color::BLACK);
        colors.retain(|&color| Some(color) != own_page);
        colors.truncate(USUAL_TILES);
        if colors.len() < 2 {
            colors = vec![accent, partner(accent.oklch()).fitted()];
        }
        let (first, last) = (accent, accent);
        let page = Self { is_dark, accent, first, middle: None, last, is_see_through: false }
            .with_accent(accent);

        let cell = page.seen_cell();
        let mut placed = vec![Swatch::new(Part::Cell, cell)];
        let stops = stops(&colors).into_iter().map(|(rank, color)| {
            let tile = Tile::from_rank(rank);
            let color = kept_apart(tile, color, &placed);
            placed.push(Swatch::new(Part::Tile(tile), color));
            (tile.rank(), color)
        });
        let ramp = Ramp { stops: stops.collect(), is_dark };
        let mut edits = page.edits_with(ramp.tiles([cell].into_iter()), |_| true);
        edits.extend(own_page.map(|color| Part::Page.fill_edit(color)));
        edits
    }
}

/// Two or three colours make a ramp. More go on the first tiles, where a player sees them together,
/// and then come round again in other shades.
fn stops(colors: &[Color]) -> Vec<(u8, Color)> {
    match *colors {
        [first, last] => return vec![(FIRST, first), (LAST, last)],
        [first, middle, last] => return vec![(FIRST, first), (MIDDLE, middle), (LAST, last)],
        _ => {}
    }
    let rounds =
        (0..USUAL_TILES).flat_map(|round| colors.iter().map(move |&color| in_round(color, round)));
    (1..=USUAL_TILES as u8).zip(rounds).collect()
}

/// A colour's shade when the list has come round so many times. A pale colour gains chroma as it
/// deepens, or it would turn grey.
fn in_round(color: Color, round: usize) -> Color {
    let Some(earlier) = round.checked_sub(1) else { return color };
    let own = color.oklch();
    let shades = [0.54, 0.8, 0.38, 0.68, 0.9, 0.46].into_iter();
    let mut shades = shades.filter(|shade| (shade - own.lightness).abs() > 0.12);
    let lightness = shades.nth(earlier).unwrap_or(own.lightness);
    let chroma = if own.chroma < GREY { own.chroma } else { own.chroma.max(0.12) };
    Oklch { lightness, chroma, ..own }.turned(own.muddiness()).fitted()
}

/// The other end of a ramp that has only one colour.
fn partner(color: Oklch) -> Oklch {
    let (lightness, shift) = if color.lightness > 0.65 { (0.45, -50.0) } else { (0.86, 50.0) };
    Oklch { lightness, hue: color.hue + shift * turn(color.hue, YELLOW).signum(), ..color }
}
