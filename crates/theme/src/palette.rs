//! A few choices, from which all of a theme's colours follow.

mod photo;

use game_core::Tile;

use crate::catalog::built_in_themes;
use crate::check::{Swatch, set_apart};
use crate::color::Oklch;
use crate::{Color, Edit, Part, Theme, USUAL_TILES};

/// The exponents of the tiles that have the chosen colours: 8, 128 and 2048.
const FIRST: u8 = 3;
const MIDDLE: u8 = 7;
const LAST: u8 = 11;
/// With less chroma, a colour's hue means nothing.
const GREY: f32 = 0.02;
const YELLOW: f32 = 100.0;
const PURPLE: f32 = 320.0;
/// The length in OKLab that a ramp needs for each of its steps to be plain to see.
const STEP: f32 = 0.06;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Palette {
    pub is_dark: bool,
    pub accent: Color,
    pub first: Color,
    pub middle: Option<Color>,
    pub last: Color,
    /// Whether a backdrop is to show through the board.
    pub is_see_through: bool,
}

impl Palette {
    /// Reads the palette back from the accent and three tiles, so a theme file needs no keys for
    /// it.
    pub fn of(theme: &Theme) -> Self {
        let [first, middle, last] =
            [FIRST, MIDDLE, LAST].map(|exponent| Part::Tile(Tile::from_rank(exponent)).seen(theme));
        let two = Self {
            is_dark: theme.is_dark(),
            accent: Part::Accent.seen(theme),
            first,
            middle: None,
            last,
            is_see_through: theme.style.backdrop.is_some(),
        };
        Self {
            middle: Some(middle).filter(|&color| color != two.tiles()[usize::from(MIDDLE) - 1]),
            ..two
        }
    }

    /// Other colours that go well together, picked by the random number `chance`.
    pub fn shuffled(self, chance: u32) -> Self {
        let [start, sweep, side, _] = chance.to_le_bytes().map(|byte| f32::from(byte) / 255.0);
        // The hues lead away from yellow, which only looks good while it is light.
        let way = if side < 0.5 { 1.0 } else { -1.0 };
        let (start, sweep) = (10.0 + 110.0 * start, 100.0 + 70.0 * sweep);
        let hues = [0.0, 0.5, 1.0].map(|share| YELLOW + way * (start + sweep * share));
        self.with_hues(hues.map(|hue| (hue, 0.16)), (hues[1], 0.16))
    }

    /// Adds a middle colour, with its hue a little off the ramp between the first and the last.
    pub fn with_middle(self) -> Self {
        let between = self.tiles()[usize::from(MIDDLE) - 1].oklch();
        let middle = Oklch { hue: between.hue + 50.0, chroma: between.chroma.max(0.1), ..between };
        Self { middle: Some(middle.fitted()), ..self }
    }

    /// Takes hues with their chroma. Tiles grow darker on a light page, and brighter on a dark one.
    fn with_hues(self, mut tiles: [(f32, f32); 3], accent: (f32, f32)) -> Self {
        // A dark yellow is mud, so the hue nearest to yellow goes to the light end.
        let from_yellow = |(hue, _): (f32, f32)| turn(hue, YELLOW).abs();
        if (from_yellow(tiles[0]) < from_yellow(tiles[2])) == self.is_dark {
            tiles.reverse();
        }
        let color = |(hue, chroma), lightness| Oklch { lightness, chroma, hue }.fitted();
        let [first, middle, last, button] =
            if self.is_dark { [0.5, 0.68, 0.86, 0.77] } else { [0.83, 0.64, 0.44, 0.5] };
        Self {
            accent: color(accent, button),
            first: color(tiles[0], first),
            middle: Some(color(tiles[1], middle)),
            last: color(tiles[2], last),
            ..self
        }
    }

    /// The edits that set every colour.
    pub fn edits(&self) -> Vec<Edit> {
        let page = self.page().into_iter().flat_map(|(part, color)| match part {
            Part::Page | Part::Panel => {
                [vec![part.fill_edit(color)], part.set_text(self.text())].concat()
            }
            _ => part.repaint(color, color),
        });
        let tiles = tiles().map(Part::Tile).zip(self.tiles());
        page.chain(tiles.flat_map(|(part, color)| part.repaint(color, color))).collect()
    }

    /// The edits that set the accent, and the page colours that were derived from the old accent.
    pub fn accent_edits(&self, theme: &Theme) -> Vec<Edit> {
        let (old, mut edits) = (Self::of(theme), Vec::new());
        for ((part, made), (_, color)) in old.page().into_iter().zip(self.page()) {
            if part == Part::Accent || part.fill(theme) == made {
                edits.extend(part.set_fill(color, theme));
                if part != Part::Accent && part.text(theme) == Some(old.text()) {
                    edits.extend(part.set_text(self.text()));
                }
            }
        }
        edits
    }

    /// The edits for the tiles that derive from whichever colour differs from the theme's palette.
    /// Tiles in `set_by_hand` keep their colours, and so do a few others that look hand-picked.
    pub fn tile_edits(&self, theme: &Theme, set_by_hand: &[Tile]) -> Vec<Edit> {
        let old = Self::of(theme);
        let (before, after) = (old.tiles(), self.tiles());
        let at = |tile: Tile| usize::from(tile.rank()) - 1;
        let is_made = |tile: Tile| Part::Tile(tile).seen(theme) == before[at(tile)];
        let is_inherited =
            |tile| built_in_themes().any(|other| other.tile(tile).color == theme.tile(tile).color);
        let mut kept =
            Vec::from_iter(tiles().filter(|&tile| !is_made(tile) && !is_inherited(tile)));
        if kept.len() > USUAL_TILES / 3 {
            kept.retain(|tile| set_by_hand.contains(tile));
        }
        let follows = |tile: Tile| {
            let [was, is] = [&old, self].map(|palette| palette.wanted(tile.rank()).fitted());
            was != is && !kept.contains(&tile)
        };
        let changed = tiles().filter(|&tile| {
            if is_made(tile) { before[at(tile)] != after[at(tile)] } else { follows(tile) }
        });
        changed.flat_map(|tile| Part::Tile(tile).set_fill(after[at(tile)], theme)).collect()
    }

    pub fn background(&self) -> Color {
        self.tint(0.975, 0.19, 0.012)
    }

    pub fn text(&self) -> Color {
        self.tint(0.3, 0.94, 0.025)
    }

    /// A near grey with the accent's hue, at one lightness for a light theme and another for a
    /// dark.
    fn tint(&self, light: f32, dark: f32, chroma: f32) -> Color {
        let accent = self.accent.oklch();
        let (lightness, boost) = if self.is_dark { (dark, 1.4) } else { (light, 1.0) };
        Oklch { lightness, chroma: (chroma * boost).min(accent.chroma / 3.0), ..accent }.fitted()
    }

    fn page(&self) -> [(Part, Color); 5] {
        let board = self.tint(0.86, 0.245, 0.028);
        let [board, cell] = match (self.is_see_through, self.is_dark) {
            (false, _) => [board, self.tint(0.905, 0.29, 0.022)],
            (true, false) => [board.with_alpha(0xb8), Color::WHITE.with_alpha(0x50)],
            (true, true) => [board.with_alpha(0xb8), Color::WHITE.with_alpha(0x12)],
        };
        [
            (Part::Page, self.background()),
            (Part::Board, board),
            (Part::Cell, cell),
            (Part::Panel, self.tint(0.925, 0.27, 0.02)),
            (Part::Accent, self.accent),
        ]
    }

    /// The empty cell's colour for a grey accent and for hues all round the wheel, with and without
    /// a backdrop. Tiles keep clear of them all, and so depend on neither accent nor backdrop.
    fn possible_cells(&self) -> impl Iterator<Item = Color> {
        (0..10u8).map(|index| {
            let chroma = if index < 8 { 0.2 } else { 0.0 };
            let accent = Oklch { lightness: 0.6, chroma, hue: f32::from(index / 2) * 90.0 };
            let other = Self { accent: accent.into(), is_see_through: index % 2 == 1, ..*self };
            let [(_, page), (_, board), (_, cell), ..] = other.page();
            cell.over(board.over(page))
        })
    }

    /// Each chosen colour, with its tile's exponent.
    fn stops(&self) -> Vec<(u8, Color)> {
        let stops = [(FIRST, Some(self.first)), (MIDDLE, self.middle), (LAST, Some(self.last))];
        stops.into_iter().filter_map(|(at, color)| Some((at, color?))).collect()
    }

    /// The tiles' colours from 2 up. Derived colours shift until each stands apart from the others.
    fn tiles(&self) -> Vec<Color> {
        let stops = self.stops();
        let swatch = |at, color| Swatch::new(Part::Tile(Tile::from_rank(at)), color);
        let mut placed =
            Vec::from_iter(self.possible_cells().map(|cell| Swatch::new(Part::Cell, cell)));
        placed.extend(stops.iter().map(|&(at, color)| swatch(at, color)));
        let tiles = (1..=USUAL_TILES as u8).map(|at| {
            if let Some(&(_, chosen)) = stops.iter().find(|(stop, _)| *stop == at) {
                return chosen;
            }
            let color = set_apart(Tile::from_rank(at), self.wanted(at).fitted(), &placed);
            placed.push(swatch(at, color));
            color
        });
        tiles.collect()
    }

    fn wanted(&self, at: u8) -> Oklch {
        let first = self.first.oklch();
        match self.stops().windows(2).find(|pair| (pair[0].0..pair[1].0).contains(&at)) {
            Some(&[(start, from), (end, to)]) => {
                let steps = f32::from(end - start);
                bowed(from, to, f32::from(at - start) / steps, steps * STEP)
            }
            // The smallest tiles are the commonest, so they are quiet.
            _ if at < FIRST => {
                let (lightness, share) = if self.is_dark { (0.4, 0.4) } else { (0.985, 0.14) };
                let quiet = Oklch { lightness, chroma: first.chroma * share, ..first };
                between(quiet, first, f32::from(at - 1) * 0.42)
            }
            // The rarest tiles go back through the ramp's hues, deepest on a light page and palest
            // on a dark.
            _ => {
                let echo = self.wanted(LAST - 1 - (at - LAST - 1) * 7 / 5);
                let shades = if self.is_dark { [0.95, 0.86] } else { [0.3, 0.43] };
                Oklch { lightness: shades[usize::from((at - LAST + 1) % 2)], ..echo }
            }
        }
    }
}

fn tiles() -> impl Iterator<Item = Tile> {
    (1..=USUAL_TILES as u8).map(Tile::from_rank)
}

/// The shorter turn from one hue to another, in degrees.
fn turn(from: f32, to: f32) -> f32 {
    (to - from + 180.0).rem_euclid(360.0) - 180.0
}

/// Interpolates round the hue wheel rather than through grey.
fn between(from: Oklch, to: Oklch, share: f32) -> Oklch {
    let start = if from.chroma < GREY { to.hue } else { from.hue };
    let end = if to.chroma < GREY { start } else { to.hue };
    // Between nearly opposite hues, the way through purple is the one without olive and mud.
    let (short, purple) = (turn(start, end), turn(start, PURPLE));
    let is_long_way = short.abs() > 150.0
        && short * purple < 0.0
        && purple.abs() > 30.0
        && turn(end, PURPLE).abs() > 30.0;
    let way = if is_long_way { short - 360.0 * short.signum() } else { short };
    let mix = |from: f32, to: f32| from + (to - from) * share;
    Oklch {
        lightness: mix(from.lightness, to.lightness),
        chroma: mix(from.chroma, to.chroma),
        hue: start + way * share,
    }
}

/// Like [`between`], but if the colours are too close for a ramp of `length`, the ramp swings
/// through lighter or darker shades.
fn bowed(from: Color, to: Color, share: f32, length: f32) -> Oklch {
    let [from, to] = [from, to].map(Color::oklch);
    let arc = turn(from.hue, to.hue).to_radians() * from.chroma.min(to.chroma);
    let straight = arc.hypot(to.lightness - from.lightness).hypot(to.chroma - from.chroma);
    let depth = (length.powi(2) - straight.powi(2)).max(0.0).sqrt() / 2.0;
    let way = if from.lightness + to.lightness > 1.3 { -1.0 } else { 1.0 };
    let point = between(from, to, share);
    let swing = way * depth * (1.0 - (2.0 * share - 1.0).abs());
    Oklch { lightness: (point.lightness + swing).clamp(0.15, 0.97), ..point }
}
