//! An endgame: make a tile while the large ones stay where they are. With those fixed, what is left
//! is small enough to solve.

use std::collections::HashMap;

use game_core::{Board, Direction, Rules, Tile};

use super::Prospects;
use super::moves::{KEPT, Key, Moves};
use super::solve::{LISTING_SHARE, list, value, value_backwards};
use crate::search::PerDirection;

/// The lookup tables hold lanes of at most this many cells.
const LONGEST_SIDE: usize = 4;
/// The share of the boards in [`Endgame::size`]'s count that play reaches, at most.
const REACHED_SHARE: f64 = 0.4;
/// Measured on two cores.
const BOARDS_A_SECOND: f64 = 2_000_000.0;

/// Up to this estimate play reaches far fewer boards, and solving takes about a second at most.
const QUICK: f64 = 10e6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Endgame {
    board: Board,
    /// Tiles from this one up never join, and a move that shifts one loses.
    keep: Tile,
    tile: Tile,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Unsolvable {
    #[error("a drill needs a rectangle of at most 4 by 4 cells, with no walls or pins")]
    Shape,
    #[error("the tile to make must be from 8 to 8192, and no bigger than the tiles to keep")]
    Tile,
    #[error("the board already holds the tile to make")]
    Made,
    #[error("the tiles that are not kept must add up to less than 16384")]
    FreeTile,
}

/// What solving takes.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub struct Size {
    /// An estimate, which errs on the high side.
    pub boards: f64,
}

impl Size {
    pub const LIMIT: Self = Self { boards: 60e6 };

    pub fn seconds(self) -> f64 {
        self.boards / BOARDS_A_SECOND
    }

    pub fn bytes(self) -> f64 {
        self.boards * (size_of::<Key>() + size_of::<f32>()) as f64
    }

    pub fn mebibytes(self) -> f64 {
        self.bytes() / 1_048_576.0
    }

    /// Whether nobody need be told to wait.
    pub fn is_quick(self) -> bool {
        self.boards < QUICK
    }
}

/// The chance of the goal from every board that an endgame can reach.
pub struct Solution {
    endgame: Endgame,
    moves: Moves,
    /// The boards that await a new tile, sorted, and their chances. The first layer's sum is 2 more
    /// than the start's.
    layers: Vec<(Vec<Key>, Vec<f32>)>,
}

impl Endgame {
    pub fn new(board: Board, keep: Tile, tile: Tile) -> Result<Self, Unsolvable> {
        let endgame = Self { board, keep, tile };
        let fits = |(rows, columns): (usize, usize)| rows.max(columns) <= LONGEST_SIDE;
        // Two of the highest would join into what marks a kept tile.
        let is_too_big = |tile: Tile| Key::from(tile.rank()) >= KEPT - 1;
        if !board.is_plain() || !board.shape().dimensions().is_some_and(fits) {
            Err(Unsolvable::Shape)
        } else if tile <= Tile::FOUR || tile > keep || is_too_big(tile) {
            Err(Unsolvable::Tile)
        } else if endgame.free_tiles(&board).any(|free| free == tile) {
            Err(Unsolvable::Made)
        } else if endgame.free_tiles(&board).map(Tile::value).sum::<u64>() >= 1 << (KEPT - 1) {
            Err(Unsolvable::FreeTile)
        } else {
            Ok(endgame)
        }
    }

    pub fn board(self) -> Board {
        self.board
    }

    pub fn keep(self) -> Tile {
        self.keep
    }

    pub fn tile(self) -> Tile {
        self.tile
    }

    /// The cells of the tiles that must stay.
    pub fn kept_cells(self) -> Vec<usize> {
        self.board.tiles().filter(|&(_, tile)| tile >= self.keep).map(|(cell, _)| cell).collect()
    }

    /// Whether a move on a board of this endgame shifts a kept tile.
    pub fn is_broken_by(self, board: &Board, direction: Direction) -> bool {
        let movements =
            self.with_distinct_kept_tiles(board).step(direction, Rules::CLASSIC).movements;
        let is_kept = |cell: usize| board.cells()[cell] >= Some(self.keep);
        movements.iter().any(|movement| is_kept(movement.from) && movement.from != movement.to)
    }

    /// Counts the boards that could follow this one: tiles only join, so the sum of those from any
    /// rank up never falls.
    pub fn size(self) -> Size {
        let free = Vec::from_iter(self.free_tiles(&self.board));
        let cells = self.board.cells().len() - self.kept_cells().len();
        let bigger = free.iter().filter(|&&tile| tile > self.tile).count();
        // By the cells that are left and the sum so far, the number of ways to get there.
        let mut ways = HashMap::from([((cells - bigger, 0), arrangements(cells, bigger))]);
        for rank in (1..self.tile.rank()).rev() {
            let from_here =
                free.iter().filter(|tile| (rank..self.tile.rank()).contains(&tile.rank()));
            let least: u64 = from_here.map(|tile| tile.value()).sum();
            let mut next = HashMap::new();
            for (&(left, sum), &count) in &ways {
                for placed in 0..=left {
                    let sum = sum + ((placed as u64) << rank);
                    if sum >= least {
                        // Any sum past all the free tiles is as good as another.
                        let sum = sum.min(self.tile.value() * cells as u64);
                        *next.entry((left - placed, sum)).or_default() +=
                            count * choices(left, placed);
                    }
                }
            }
            ways = next;
        }
        let with_a_gap = ways.into_iter().filter(|&((left, _), _)| left > 0);
        Size { boards: REACHED_SHARE * with_a_gap.map(|(_, count)| count).sum::<f64>() }
    }

    /// Runs on rayon's threads. `go_on` gets the progress, from 0 to 1, and returns false to cancel.
    pub fn solve(self, go_on: &mut (dyn FnMut(f32) -> bool + Send)) -> Option<Solution> {
        let sum: u64 = self.free_tiles(&self.board).map(Tile::value).sum();
        // Only a free tile that is already bigger than the goal can grow past it.
        let highest = match self.free_tiles(&self.board).any(|tile| tile > self.tile) {
            true => (sum + self.tile.value() * self.board.cells().len() as u64).ilog2(),
            false => 0,
        };
        let highest = Key::from(highest).min(KEPT - 1);
        let moves = Moves::of_endgame(self.board.shape(), self.tile, highest);
        let slid = moves.slides(self.key(&self.board)).map(|(slid, _)| slid);
        let openings = [slid.filter(|&slid| !moves.is_won(slid)).collect(), Vec::new()];
        let expected = self.size().boards as f32;
        let listed = list(&moves, openings, &mut |count| {
            go_on(LISTING_SHARE * (count as f32 / expected).min(1.0))
        })?;

        let (whole, mut valued) = (listed.iter().map(Vec::len).sum::<usize>().max(1), 0);
        let mut layers = Vec::new();
        value_backwards(&moves, listed, &mut |values| {
            layers.push(values.iter().map(|&(key, prospects)| (key, prospects.target)).unzip());
            valued += values.len();
            go_on(LISTING_SHARE + (1.0 - LISTING_SHARE) * valued as f32 / whole as f32)
        })?;
        layers.reverse();
        Some(Solution { endgame: self, moves, layers })
    }

    /// Kept tiles never join, even if two are equal.
    fn with_distinct_kept_tiles(self, board: &Board) -> Board {
        let mut distinct = *board;
        for (cell, _) in board.tiles().filter(|&(_, tile)| tile >= self.keep) {
            distinct.set(cell, Tile::from_rank(KEPT as u8 + cell as u8));
        }
        distinct
    }

    fn free_tiles(self, board: &Board) -> impl Iterator<Item = Tile> {
        board.tiles().map(|(_, tile)| tile).filter(move |&tile| tile < self.keep)
    }

    fn key(self, board: &Board) -> Key {
        let exponent = |tile: Tile| if tile >= self.keep { KEPT } else { tile.rank().into() };
        board.tiles().map(|(cell, tile)| exponent(tile) << (4 * cell)).sum()
    }
}

fn arrangements(places: usize, taken: usize) -> f64 {
    (0..taken).map(|index| (places - index) as f64).product()
}

fn choices(places: usize, taken: usize) -> f64 {
    arrangements(places, taken) / arrangements(taken, taken)
}

impl Solution {
    /// The first of the best moves that shift no kept tile, and its chance.
    pub fn best(&self, board: &Board) -> Option<(Direction, f32)> {
        let chances = self.chances(board);
        let allowed = |direction| {
            chances[direction as usize].filter(|_| !self.endgame.is_broken_by(board, direction))
        };
        let best = crate::values::first_best(allowed)?;
        Some((best, allowed(best)?))
    }

    /// For each legal move on a board that the endgame has reached, the chance of the goal with
    /// perfect play after it.
    pub fn chances(&self, board: &Board) -> PerDirection<Option<f32>> {
        let free_sum = |board: &Board| self.endgame.free_tiles(board).map(Tile::value).sum::<u64>();
        let gained = free_sum(board).saturating_sub(free_sum(&self.endgame.board)) as usize;
        let later = |exponent: Key, slid: Key| {
            let layer = self.layers.get(gained / 2 + exponent as usize - 1);
            let chance =
                layer.and_then(|(keys, chances)| Some(chances[keys.binary_search(&slid).ok()?]));
            Prospects { score: 0.0, target: chance.unwrap_or(0.0) }
        };
        let distinct = self.endgame.with_distinct_kept_tiles(board);
        Direction::ALL.map(|direction| {
            let is_legal = distinct.slide(direction, Rules::CLASSIC).0 != distinct;
            let slid =
                is_legal.then(|| self.moves.slide(self.endgame.key(board), direction as usize))?;
            Some(slid.map_or(0.0, |(slid, _)| value(&self.moves, slid, later).target))
        })
    }
}

impl std::fmt::Debug for Solution {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:?}, solved", self.endgame)
    }
}
