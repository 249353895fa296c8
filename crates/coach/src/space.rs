//! The two kinds of board that are searched: a tuned one for 4×4, and the game's own for the rest.

use game_core::{Board, Rules, Shape, Tile};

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

    fn shape(&self) -> Shape {
        Shape::CLASSIC
    }

    fn empty_board(&self) -> Packed {
        Packed::default()
    }

    fn cost(&self) -> f32 {
        1.0
    }

    fn slides(&self, board: Packed) -> impl Iterator<Item = Packed> {
        self.rows.slides(board).into_iter()
    }

    fn empty_cells(board: Packed) -> impl Iterator<Item = usize> + Clone {
        board.empty_cells()
    }

    fn with(board: Packed, cell: usize, tile: Tile) -> Packed {
        board.with(cell, tile.exponent())
    }

    fn has_target(board: Packed) -> bool {
        let target = Shape::CLASSIC.target().exponent();
        (0..16).any(|cell| board.exponent(cell) >= target)
    }

    fn evaluate(&self, board: Packed) -> f32 {
        self.network.moves_left(board.halved_above(self.gap))
    }
}

pub struct GeneralSpace {
    pub rules: Rules,
    pub shape: Shape,
    pub heuristic: Heuristic,
}

impl SearchSpace for GeneralSpace {
    type Board = Board;

    fn rules(&self) -> Rules {
        self.rules
    }

    fn shape(&self) -> Shape {
        self.shape
    }

    fn empty_board(&self) -> Board {
        Board::empty(self.shape)
    }

    fn cost(&self) -> f32 {
        let slides = self.shape.directions().len() as f32 / 4.0;
        (8.0 + self.shape.cells().len() as f32 / 4.0) * slides
    }

    fn slides(&self, board: Board) -> impl Iterator<Item = Board> {
        self.shape.directions().iter().map(move |&direction| board.slide(direction, self.rules).0)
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
