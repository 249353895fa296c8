//! Spreads a list of colours over the tiles, in the list's order.

use game_core::Tile;

use super::{FIRST, LAST, MIDDLE, Palette, Ramp};
use crate::check::{Swatch, set_apart, stands_apart};
use crate::color::{Oklch, YELLOW, turn};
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

        let [(_, background), (_, board), (_, cell), ..] = page.page();
        let cell = cell.over(board.over(background));
        let mut placed = vec![Swatch::new(Part::Cell, cell)];
        let stops = stops(&colors).into_iter().map(|(rank, color)| {
            let tile = Tile::from_rank(rank);
            let is_apart = stands_apart(tile, color, &placed);
            let color = if is_apart { color } else { set_apart(tile, color, &placed) };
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
    let rounds = [0.0, 0.22, -0.14, 0.36, 0.11].into_iter().flat_map(|shift: f32| {
        colors.iter().map(move |&color| {
            let own = color.oklch();
            let lightness = own.lightness + if own.lightness < 0.62 { shift } else { -shift };
            let shade = Oklch { lightness: lightness.clamp(0.25, 0.95), ..own };
            if shift == 0.0 { color } else { shade.turned(own.muddiness()).fitted() }
        })
    });
    (1..=USUAL_TILES as u8).zip(rounds).collect()
}

/// The other end of a ramp that has only one colour.
fn partner(color: Oklch) -> Oklch {
    let (lightness, shift) = if color.lightness > 0.65 { (0.45, -50.0) } else { (0.86, 50.0) };
    Oklch { lightness, hue: color.hue + shift * turn(color.hue, YELLOW).signum(), ..color }
}
