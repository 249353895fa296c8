//! The evaluation for boards that the network cannot read: a tidy board with room has promise.

use game_core::{Board, Shape, Tile};

/// The promise of a board with no fault. It is on the scale of the network's values.
const FLAWLESS: f32 = 10_000.0;

/// What each fault costs. `bin/train` tunes these by self-play.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Heuristic {
    /// Lines that both rise and fall.
    pub disorder: f32,
    /// Tiles that meet one far from their own value.
    pub roughness: f32,
    /// Tiles that are yet to be merged.
    pub clutter: f32,
    /// Few empty cells.
    pub crowding: f32,
}

impl Heuristic {
    pub const TUNED: Self = Self { disorder: 2.7, roughness: 0.0075, clutter: 0.6, crowding: 0.4 };

    pub fn evaluate(&self, board: &Board) -> f32 {
        let cells = board.cells();
        let mut ranks = [0; Shape::MOST_CELLS];
        let (mut clutter, mut empty) = (0, 0);
        for (rank, cell) in ranks.iter_mut().zip(cells) {
            *rank = i32::from(cell.map_or(0, Tile::exponent));
            clutter += mass(*rank);
            empty += i32::from(cell.is_none());
        }
        let (mut disorder, mut roughness, mut lines) = (0, 0, 0);
        for line in board.shape().lines() {
            let faults = faults(line.iter().map(|&cell| ranks[usize::from(cell)]));
            (disorder, roughness, lines) = (disorder + faults.0, roughness + faults.1, lines + 1);
        }
        // Masses are taken against that of a 1024 tile, and the whole against the 8 lines of 4×4.
        let faults = (self.disorder * disorder as f32 + self.clutter * clutter as f32) / 1000.0
            + self.roughness * roughness as f32;
        FLAWLESS / (1.0 + faults * 8.0 / lines as f32 + self.crowding / (empty * empty + 1) as f32)
    }
}

/// Grows with a tile, yet slowly enough that a merge lightens the board.
fn mass(rank: i32) -> i32 {
    rank * rank * rank
}

/// A line's disorder and roughness.
fn faults(mut line: impl Iterator<Item = i32>) -> (i32, i32) {
    let mut last = line.next().unwrap_or(0);
    let mut last_tile = last;
    let (mut rise, mut fall, mut roughness) = (0, 0, 0);
    for rank in line {
        let step = mass(rank) - mass(last);
        (rise, fall, last) = (rise + step.max(0), fall - step.min(0), rank);
        if rank > 0 {
            roughness += if last_tile > 0 { (rank - last_tile).abs() } else { 0 };
            last_tile = rank;
        }
    }
    (rise.min(fall), roughness)
}
