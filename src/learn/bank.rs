//! The rated practice positions, from `assets/practice.txt`.

use std::sync::LazyLock;

use game_core::{Board, Tile};

/// Even a beginner can think about a board with this tile.
const LEAST_TOP_TILE: u64 = 512;
/// A position is drawn from this many that are nearest to the wanted difficulty.
const NEAREST: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RatedPosition {
    pub board: Board,
    /// The rating of a player who gets it right half of the time.
    pub difficulty: u16,
}

pub fn all() -> &'static [RatedPosition] {
    static BANK: LazyLock<Vec<RatedPosition>> = LazyLock::new(|| {
        let parse = |line: &str| {
            let (board, difficulty) = line.split_once(' ')?;
            Some(RatedPosition { board: board.parse().ok()?, difficulty: difficulty.parse().ok()? })
        };
        let lines = include_str!("../../assets/practice.txt").lines();
        lines.map(|line| parse(line).expect("a board and its difficulty")).collect()
    });
    &BANK
}

/// A position of about this difficulty, whose top tile is at most two doublings below the player's
/// biggest. It is none of those `seen`, while others are left.
pub fn pick(difficulty: u16, biggest: u64, seen: &[Board], seed: u64) -> RatedPosition {
    let top = |position: &RatedPosition| position.board.top_tile().map_or(0, Tile::value);
    let highest = all().iter().map(top).max().unwrap_or(0).min(biggest.max(LEAST_TOP_TILE));
    let mut fitting = Vec::from_iter(
        all().iter().filter(|position| (highest / 4..=highest).contains(&top(position))),
    );
    fitting.sort_by_key(|position| {
        (seen.contains(&position.board), position.difficulty.abs_diff(difficulty))
    });
    *fitting[seed as usize % NEAREST]
}
