//! The two kinds of board that are searched: a tuned one for 4×4, and the game's own for the rest.

use game_core::{Board, Direction, Rules, Side, Tile};

use super::heuristic::Heuristic;
use super::network::Network;
use super::packed::{Packed, RowTable};
use super::search::SearchSpace;

pub struct PackedSpace {
    rules: Rules,
    rows: &'static RowTable,
    network: &'static Network,
    /// The network sees the tiles above this exponent at half their value.
    gap: u8,
}

impl PackedSpace {
    /// For a search from this board.
    pub fn new(rules: Rules, root: &Board) -> Self {
        // Training seldom gets far past 16384. But such a board plays like one whose largest tiles
        // are halved, down to the first that is missing.
        let top = root.top_tile().map(Tile::exponent).filter(|&top| top >= 14);
        let is_missing = |&exponent: &u8| root.tiles().all(|(_, tile)| tile.exponent() != exponent);
        let gap = top.and_then(|top| (10..top).rfind(is_missing)).unwrap_or(15);
        Self {
            rules,
            rows: RowTable::of(rules),
            network: Network::for_sum(root.values().sum()),
            gap,
        }
    }
}

impl SearchSpace for PackedSpace {
    type Board = Packed;

    fn rules(&self) -> Rules {
        self.rules
    }

    fn side(&self) -> Side {
        Side::default()
    }

    fn empty_board(&self) -> Packed {
        Packed::default()
    }

    fn cost(&self) -> f32 {
        1.0
    }

    fn slides(&self, board: Packed) -> [Packed; 4] {
        self.rows.slides(board)
    }

    fn empty_cells(board: Packed) -> impl Iterator<Item = usize> + Clone {
        board.empty_cells()
    }

    fn with(board: Packed, cell: usize, tile: Tile) -> Packed {
        board.with(cell, tile.exponent())
    }

    fn has_target(board: Packed) -> bool {
        (0..16).any(|cell| board.exponent(cell) >= Side::default().target().exponent())
    }

    fn evaluate(&self, board: Packed) -> f32 {
        self.network.moves_left(board.halved_above(self.gap))
    }
}

pub struct GeneralSpace {
    pub rules: Rules,
    pub side: Side,
    pub heuristic: Heuristic,
}

impl SearchSpace for GeneralSpace {
    type Board = Board;

    fn rules(&self) -> Rules {
        self.rules
    }

    fn side(&self) -> Side {
        self.side
    }

    fn empty_board(&self) -> Board {
        Board::empty(self.side)
    }

    fn cost(&self) -> f32 {
        8.0 + self.side.get().pow(2) as f32 / 4.0
    }

    fn slides(&self, board: Board) -> [Board; 4] {
        Direction::ALL.map(|direction| board.slide(direction, self.rules).0)
    }

    fn empty_cells(board: Board) -> impl Iterator<Item = usize> + Clone {
        (0..board.cells().len()).filter(move |&cell| board.cells()[cell].is_none())
    }

    fn with(mut board: Board, cell: usize, tile: Tile) -> Board {
        board.set(cell, tile);
        board
    }

    fn has_target(board: Board) -> bool {
        board.has_target()
    }

    fn evaluate(&self, board: Board) -> f32 {
        self.heuristic.evaluate(&board)
    }
}
