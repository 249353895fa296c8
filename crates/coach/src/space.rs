//! Two search spaces: a packed one for 4×4, and one on the game's own board for any shape.

use game_core::{Board, Rules, Shape, Tile};

use super::hashed::CROWDED;
use super::heuristic::Heuristic;
use super::network::Network;
use super::packed::{Packed, RowTable};
use super::search::SearchSpace;
use super::stage::{Cycle, DISCOUNT, Stage, is_in_order};

/// Written by the `train` program.
static CROWDED_FILE: &[u8] = include_bytes!("../networks/crowded.bin");

pub struct PackedSpace {
    rules: Rules,
    rows: &'static RowTable,
    /// `None` in the crowded stage, which uses the hashed network.
    network: Option<&'static Network>,
    /// Before evaluation, the tiles above each of these exponents in turn are halved.
    gaps: [u8; 2],
}

impl PackedSpace {
    /// The space for a search from `root`.
    pub fn new(rules: Rules, root: Packed) -> Self {
        // The crowded network was trained mostly on ordered boards, and misjudges others.
        Self::with_networks(rules, root, is_in_order(root))
    }

    pub fn without_crowded_network(rules: Rules, root: Packed) -> Self {
        Self::with_networks(rules, root, false)
    }

    fn with_networks(rules: Rules, root: Packed, may_be_crowded: bool) -> Self {
        // A board plays like one whose largest tiles are halved, down to the first that is missing.
        // So no network learns the game past 32768, and only the crowded one past 16384.
        let first = gap(root, 15);
        let root = root.halved_above(first);
        let (stage, second) = match Cycle::of(root.sum()).stage() {
            Stage::Crowded if may_be_crowded => (Stage::Crowded, NO_GAP),
            Stage::Crowded | Stage::Late => (Stage::Late, gap(root, 14)),
            Stage::Early => (Stage::Early, NO_GAP),
        };
        Self {
            rules,
            rows: RowTable::of(rules),
            network: Network::of(stage),
            gaps: [first, second],
        }
    }

    pub fn is_crowded(&self) -> bool {
        self.network.is_none()
    }
}

const NO_GAP: u8 = 15;

/// The exponent of the largest tile missing below `top`. `NO_GAP` if the board lacks `top` too.
fn gap(board: Packed, top: u8) -> u8 {
    let is_missing = |&exponent: &u8| board.cells_from(exponent) == board.cells_from(exponent + 1);
    (10..top).rfind(is_missing).filter(|_| !is_missing(&top)).unwrap_or(NO_GAP)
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
        board.with(cell, tile.rank())
    }

    fn has_target(board: Packed) -> bool {
        board.cells_from(Shape::CLASSIC.target().rank()) != 0
    }

    fn evaluate(&self, board: Packed) -> f32 {
        let board = self.gaps.into_iter().fold(board, Packed::halved_above);
        match self.network {
            Some(network) => network.value(board),
            None => CROWDED.value(CROWDED_FILE, board.upright()).max(0.0),
        }
    }

    fn margin(&self) -> Option<f32> {
        Some(0.05)
    }

    fn with_move(&self, _: Packed, _: Packed, later: f32) -> f32 {
        1.0 + DISCOUNT * later
    }
}

pub(super) fn cost_of_general_board(shape: Shape) -> f32 {
    let slides = shape.directions().len() as f32 / 4.0;
    (8.0 + shape.cells().len() as f32 / 4.0) * slides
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
        cost_of_general_board(self.shape)
    }

    fn slides(&self, board: Board) -> impl Iterator<Item = Board> {
        self.shape.directions().iter().map(move |&direction| board.slide(direction, self.rules).0)
    }

    fn empty_cells(board: Board) -> impl Iterator<Item = usize> + Clone {
        board.empty_cells()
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
