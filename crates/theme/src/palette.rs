//! A few choices, from which all of a theme's colours follow.

mod list;
mod photo;
mod ramp;

use game_core::Tile;
pub(crate) use photo::vivid;
use ramp::Ramp;

use crate::catalog::built_in_themes;
use crate::check::{Swatch, kept_apart};
use crate::color::{Oklch, YELLOW, turn};
use crate::{Color, Edit, Part, Theme, USUAL_TILES};

/// The exponents of the tiles that have the chosen colours: 8, 128 and 2048.
const FIRST: u8 = 3;
const MIDDLE: u8 = 7;
const LAST: u8 = 11;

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
        let color =
            |(hue, chroma), lightness| Oklch { lightness, chroma, hue }.turned(0.0).fitted();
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
        self.edits_with(self.tiles(), |_| true)
    }

    /// Like [`Self::edits`], but a tile with a picture keeps the colour that goes with it.
    pub fn edits_around_pictures(&self, theme: &Theme) -> Vec<Edit> {
        self.edits_with(self.tiles(), |tile| theme.tile(tile).picture.is_none())
    }

    /// The edits that put a theme's tiles on this palette's page. Only the smallest and the rarest are
    /// made again, and only if the player did not choose them. The others keep their colours, unless
    /// an empty cell would hide them.
    pub fn page_edits(&self, theme: &Theme) -> Vec<Edit> {
        let old = Self::of(theme);
        let (made, cell) = (old.tiles(), [Swatch::new(Part::Cell, self.seen_cell())]);
        let main = (FIRST..=LAST).map(|rank| (rank, Part::Tile(Tile::from_rank(rank)).seen(theme)));
        let around =
            Ramp { stops: main.collect(), is_dark: theme.is_dark() }.tiles(old.possible_cells());
        let kept = tiles().zip(made).zip(around).filter_map(|((tile, made), around)| {
            let color = Part::Tile(tile).seen(theme);
            let is_chosen = color != made && color != around && !is_inherited(theme, tile);
            let color = kept_apart(tile, color, &cell);
            (is_chosen || (FIRST..=LAST).contains(&tile.rank())).then_some((tile.rank(), color))
        });
        let ramp = Ramp { stops: kept.collect(), is_dark: self.is_dark };
        self.edits_with(ramp.tiles(self.possible_cells()), |tile| {
            theme.tile(tile).picture.is_none()
        })
    }

    fn edits_with(&self, colors: Vec<Color>, is_changed: impl Fn(Tile) -> bool) -> Vec<Edit> {
        let page = self.page().into_iter().flat_map(|(part, color)| match part {
            Part::Page | Part::Panel => {
                [vec![part.fill_edit(color)], part.set_text(self.text())].concat()
            }
            _ => part.repaint(color, color),
        });
        let tiles = tiles().zip(colors).filter(|&(tile, _)| is_changed(tile));
        page.chain(tiles.flat_map(|(tile, color)| Part::Tile(tile).repaint(color, color))).collect()
    }

    /// With an accent in the shade nearest to `color` that stands out from the page.
    fn with_accent(self, color: Color) -> Self {
        let page = Self { accent: color, ..self }.background();
        // On a light page, a button is deep enough for white text or light enough for dark.
        let stands_out = |shade: Color| match self.is_dark {
            true => shade.distance(page) >= 0.42,
            false => {
                shade.distance(page) >= 0.2
                    && (shade.ink() == Color::WHITE || shade.oklch().lightness > 0.72)
            }
        };
        Self { accent: color.nearest_shade(stands_out).unwrap_or(color), ..self }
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
        let mut kept =
            Vec::from_iter(tiles().filter(|&tile| !is_made(tile) && !is_inherited(theme, tile)));
        if kept.len() > USUAL_TILES / 3 {
            kept.retain(|tile| set_by_hand.contains(tile));
        }
        let follows = |tile: Tile| {
            let [was, is] = [&old, self].map(|palette| palette.ramp().wanted(tile.rank()).fitted());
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

    fn seen_cell(&self) -> Color {
        let [(_, page), (_, board), (_, cell), ..] = self.page();
        cell.over(board.over(page))
    }

    /// The empty cell's colour for a grey accent and for hues all round the wheel, with and without
    /// a backdrop. Tiles keep clear of them all, and so depend on neither accent nor backdrop.
    fn possible_cells(&self) -> impl Iterator<Item = Color> {
        (0..10u8).map(|index| {
            let chroma = if index < 8 { 0.2 } else { 0.0 };
            let accent = Oklch { lightness: 0.6, chroma, hue: f32::from(index / 2) * 90.0 };
            let other = Self { accent: accent.into(), is_see_through: index % 2 == 1, ..*self };
            other.seen_cell()
        })
    }

    fn ramp(&self) -> Ramp {
        let stops = [(FIRST, Some(self.first)), (MIDDLE, self.middle), (LAST, Some(self.last))];
        let stops = stops.into_iter().filter_map(|(rank, color)| Some((rank, color?)));
        Ramp { stops: stops.collect(), is_dark: self.is_dark }
    }

    fn tiles(&self) -> Vec<Color> {
        self.ramp().tiles(self.possible_cells())
    }
}

/// Whether a tile has the colour that it has in some built-in theme.
fn is_inherited(theme: &Theme, tile: Tile) -> bool {
    built_in_themes().any(|other| other.tile(tile).color == theme.tile(tile).color)
}

fn tiles() -> impl Iterator<Item = Tile> {
    (1..=USUAL_TILES as u8).map(Tile::from_rank)
}
