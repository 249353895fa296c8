//! The evaluation for boards that no network covers. It rewards order and empty cells.

use game_core::{Board, Shape, Tile};

/// The value of a flawless board, on the same scale as the networks' values.
const FLAWLESS: f32 = 10_000.0;

/// The weight of each flaw. The `train` program tunes them by self-play.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Heuristic {
    /// Lines that both rise and fall.
    pub disorder: f32,
    /// Neighbouring tiles that are far apart in value.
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
        for (index, (rank, cell)) in ranks.iter_mut().zip(cells).enumerate() {
            *rank = i32::from(cell.map_or(0, Tile::rank));
            clutter += mass(*rank);
            empty += i32::from(cell.is_none() & !board.is_fixed(index));
        }
        let (mut disorder, mut roughness, mut lines) = (0, 0, 0);
        for line in board.shape().lines() {
            let faults = faults(line.iter().map(|&cell| ranks[usize::from(cell)]));
            (disorder, roughness, lines) = (disorder + faults.0, roughness + faults.1, lines + 1);
        }
        // Masses are relative to a 1024 tile's, and the total is scaled to the 8 lines of 4×4.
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
