//! Spreads a list of colours over the tiles, in the list's order.

use game_core::Tile;

use super::{FIRST, LAST, Palette, Ramp};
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
        // Tiles grow darker on a light page, and brighter on a dark one.
        if (lightness(&colors[0]) < lightness(&colors[colors.len() - 1])) != is_dark {
            colors.reverse();
        }
        let (first, last) = (accent, accent);
        let page = Self { is_dark, accent, first, middle: None, last, is_see_through: false }
            .with_accent(accent);

        let [(_, background), (_, board), (_, cell), ..] = page.page();
        let cell = cell.over(board.over(background));
        let (mut placed, gaps) = (vec![Swatch::new(Part::Cell, cell)], colors.len() as u8 - 1);
        let span = (LAST - FIRST).max(gaps);
        let stops = colors.iter().zip(0..).map(|(&color, index): (_, u16)| {
            let step = (index * u16::from(span) + u16::from(gaps / 2)) / u16::from(gaps);
            let tile = Tile::from_rank(LAST.saturating_sub(span).max(1) + step as u8);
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

/// The other end of a ramp that has only one colour.
fn partner(color: Oklch) -> Oklch {
    let (lightness, shift) = if color.lightness > 0.65 { (0.45, -50.0) } else { (0.86, 50.0) };
    Oklch { lightness, hue: color.hue + shift * turn(color.hue, YELLOW).signum(), ..color }
}
