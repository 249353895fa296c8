//! The search space for tiles that are not powers of two. It asks the rules how they move, join and
//! arrive, so a new family of tiles needs nothing here.

use game_core::{Board, Rules, Shape, Tile};

use super::heuristic::Heuristic;
use super::search::SearchSpace;

/// How much of a board's value depends on its room: empty cells, and neighbours that can join.
const ROOM_WEIGHT: f32 = 0.3;

pub struct OtherTilesSpace {
    rules: Rules,
    shape: Shape,
    /// The chances of the next tile, and of all later ones.
    new_tiles: [Vec<(Tile, f32)>; 2],
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Node {
    board: Board,
    /// After a slide, a bit for each cell in which the new tile may come.
    entries: u64,
    has_had_next_tile: bool,
}

impl From<Board> for Node {
    fn from(board: Board) -> Self {
        Self { board, entries: 0, has_had_next_tile: false }
    }
}

impl OtherTilesSpace {
    /// `shown` is what the player sees of the next tile, if anything.
    pub fn new(rules: Rules, shape: Shape, shown: &[Tile]) -> Self {
        let next = match shown {
            [] => rules.new_tiles(),
            _ => shown.iter().map(|&tile| (tile, 1.0 / shown.len() as f32)).collect(),
        };
        Self { rules, shape, new_tiles: [next, rules.new_tiles()] }
    }
}

impl SearchSpace for OtherTilesSpace {
    type Board = Node;

    fn rules(&self) -> Rules {
        self.rules
    }

    fn shape(&self) -> Shape {
        self.shape
    }

    fn empty_board(&self) -> Node {
        Board::empty(self.shape).into()
    }

    fn cost(&self) -> f32 {
        super::space::cost_of_general_board(self.shape)
    }

    fn slides(&self, node: Node) -> impl Iterator<Item = Node> {
        self.shape.directions().iter().map(move |&direction| {
            match node.board.slide(direction, self.rules).0 {
                board if board == node.board => node,
                board => Node {
                    board,
                    entries: self.rules.entries(&node.board, &board, direction),
                    ..node
                },
            }
        })
    }

    fn empty_cells(node: Node) -> impl Iterator<Item = usize> + Clone {
        (0..node.board.cells().len()).filter(move |cell| node.entries >> cell & 1 == 1)
    }

    fn with(Node { mut board, .. }: Node, cell: usize, tile: Tile) -> Node {
        board.set(cell, tile);
        Node { board, entries: 0, has_had_next_tile: true }
    }

    fn has_target(node: Node) -> bool {
        node.board.has_target()
    }

    fn evaluate(&self, Node { board, .. }: Node) -> f32 {
        let tile = |cell: u8| board.cells()[usize::from(cell)];
        let can_join = |pair: &&[u8]| {
            tile(pair[0]).zip(tile(pair[1])).is_some_and(|(a, b)| a.join(b).is_some())
        };
        let pairs = self.shape.lines().flat_map(|line| line.windows(2)).filter(can_join).count();
        let room = (2 * board.empty_cells().count() + pairs) as f32;
        Heuristic::TUNED.evaluate(&board) * (1.0 + room).powf(ROOM_WEIGHT)
    }

    fn expect(&self, node: Node, mut value: impl FnMut(Node, f32) -> f32) -> f32 {
        let (share, mut mean) = (1.0 / node.entries.count_ones() as f32, 0.0);
        for cell in Self::empty_cells(node) {
            for &(tile, chance) in &self.new_tiles[usize::from(node.has_had_next_tile)] {
                mean += chance * share * value(Self::with(node, cell, tile), chance * share);
            }
        }
        mean
    }
}
