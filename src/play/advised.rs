//! The positions that the analysis board has shown during the game in hand. If the game comes to
//! one of them, however it is turned or mirrored, it has had advice.

use std::collections::HashSet;

use game_core::Board;

/// Positions with fewer tiles turn up in many games by chance.
const FEWEST_TILES: usize = 5;

#[derive(Debug, Default)]
pub struct Advised(HashSet<Vec<Vec<(u8, i16)>>>);

impl Advised {
    pub fn note(&mut self, board: &Board) {
        if board.tiles().count() >= FEWEST_TILES {
            self.0.insert(pattern(board));
        }
    }

    pub fn has(&self, board: &Board) -> bool {
        !self.0.is_empty() && self.0.contains(&pattern(board))
    }
}

pub fn is_like(one: &Board, other: &Board) -> bool {
    pattern(one) == pattern(other)
}

/// For each tile, the value of every cell and its distance, which no turn or mirror changes.
fn pattern(board: &Board) -> Vec<Vec<(u8, i16)>> {
    let (places, is_hexagonal) =
        (board.shape().cells(), board.shape().directions().contains(&game_core::Direction::UpLeft));
    let seen_from = |(from, _): (usize, _)| {
        let cells = board.cells().iter().zip(places).map(|(tile, to)| {
            let from = places[from];
            let [x, y, z] = [to.x - from.x, to.y - from.y, to.z - from.z].map(i16::from);
            // Columns are counted in halves.
            (
                tile.map_or(0, |it| it.exponent()),
                x * x + if is_hexagonal { 3 } else { 4 } * (y * y + z * z),
            )
        });
        let mut cells = Vec::from_iter(cells);
        cells.sort();
        cells
    };
    let mut pattern = Vec::from_iter(board.tiles().map(seen_from));
    pattern.sort();
    pattern
}
