//! The colours of all the tiles, from the colours that a few are given.

use game_core::Tile;

use crate::check::{Swatch, set_apart};
use crate::color::{GREY, Oklch, YELLOW, turn};
use crate::{Color, Part};

const PURPLE: f32 = 320.0;
/// The length in OKLab that a ramp needs for each of its steps to be plain to see.
const STEP: f32 = 0.06;
/// The way from one stop to the next is measured in this many pieces.
const PIECES: u8 = 32;

pub struct Ramp {
    /// The given colours with their tiles' ranks, lowest first. There are at least two.
    pub stops: Vec<(u8, Color)>,
    pub is_dark: bool,
}

impl Ramp {
    /// From tile 2 up. Derived colours shift until each stands apart from the others and from `cells`.
    pub fn tiles(&self, cells: impl Iterator<Item = Color>) -> Vec<Color> {
        let swatch = |rank, color| Swatch::new(Part::Tile(Tile::from_rank(rank)), color);
        let mut placed = Vec::from_iter(cells.map(|cell| Swatch::new(Part::Cell, cell)));
        placed.extend(self.stops.iter().map(|&(rank, color)| swatch(rank, color)));
        let tiles = super::tiles().map(|tile| {
            if let Some(&(_, given)) = self.stops.iter().find(|(rank, _)| *rank == tile.rank()) {
                return given;
            }
            let color = set_apart(tile, self.wanted(tile.rank()).fitted(), &placed);
            placed.push(swatch(tile.rank(), color));
            color
        });
        tiles.collect()
    }

    pub fn wanted(&self, rank: u8) -> Oklch {
        let ((lowest, first), (highest, _)) = (self.stops[0], self.stops[self.stops.len() - 1]);
        match self.stops.windows(2).find(|pair| (pair[0].0..pair[1].0).contains(&rank)) {
            Some(&[(start, from), (end, to)]) => {
                let steps = f32::from(end - start);
                along(from.oklch(), to.oklch(), f32::from(rank - start) / steps, steps * STEP)
            }
            // The smallest tiles are the commonest, so they are quiet.
            _ if rank < lowest => {
                let (first, (lightness, share)) =
                    (first.oklch(), if self.is_dark { (0.4, 0.4) } else { (0.985, 0.14) });
                let quiet = Oklch { lightness, chroma: first.chroma * share, ..first };
                between(quiet, first, f32::from(rank - 1) * 0.42).turned(first.muddiness())
            }
            // The rarest tiles go back through the ramp's hues, deepest on a light page and palest
            // on a dark.
            _ => {
                let past = rank.saturating_sub(highest + 1);
                let echo = self.wanted((highest - 1).saturating_sub(past * 7 / 5).max(lowest));
                let shades = if self.is_dark { [0.95, 0.86] } else { [0.32, 0.45] };
                Oklch { lightness: shades[usize::from(past % 2)], ..echo }.turned(0.0)
            }
        }
    }
}

/// The colour at `share` of the way, by distance. The way is no muddier than its ends: it passes
/// yellow in full light, and otherwise keeps clear of it. If the ends are too close for a ramp of
/// `length`, it swings through lighter or darker shades.
fn along(from: Oklch, to: Oklch, share: f32, length: f32) -> Oklch {
    let [before, after] = [0.0, 1.0].map(|end| turn(YELLOW, between(from, to, end).hue));
    let passes_yellow = before * after < 0.0
        && before.abs().min(after.abs()) > 12.0
        && turn(YELLOW, between(from, to, 0.5).hue).abs() < 90.0;
    let far_end = if before.abs() > after.abs() { before } else { after };
    let clean = |point: Oklch, share: f32| {
        let allowed = from.muddiness() + (to.muddiness() - from.muddiness()) * share;
        if passes_yellow {
            point.lifted(allowed)
        } else {
            point.turned_towards(YELLOW + far_end, allowed)
        }
    };
    let way = |depth: f32| {
        Vec::from_iter((0..=PIECES).map(|piece| {
            let share = f32::from(piece) / f32::from(PIECES);
            let (point, swing) = (between(from, to, share), 1.0 - (2.0 * share - 1.0).abs());
            let lightness = (point.lightness + depth * swing).clamp(0.15, 0.97);
            clean(Oklch { lightness, ..point }, share)
        }))
    };
    let direct = way(0.0).windows(2).map(|pair| distance(pair[0], pair[1])).sum::<f32>();
    let depth = (length.powi(2) - direct.powi(2)).max(0.0).sqrt() / 2.0;
    let goes_darker = from.lightness + to.lightness > 1.3 && !passes_yellow;
    let way = way(if goes_darker { -depth } else { depth });

    let pieces = way.windows(2).map(|pair| distance(pair[0], pair[1]));
    let mut left = share * pieces.clone().sum::<f32>();
    let passed = pieces.take_while(|piece| {
        left -= piece;
        left > -piece / 2.0
    });
    way[passed.count()]
}

fn distance(from: Oklch, to: Oklch) -> f32 {
    let arc = turn(from.hue, to.hue).to_radians() * from.chroma.min(to.chroma);
    arc.hypot(to.lightness - from.lightness).hypot(to.chroma - from.chroma)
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
