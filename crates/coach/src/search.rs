//! Expectimax: the best slide, averaged over the new tiles that may follow it.

use std::hash::Hash;

use game_core::{Direction, Rules, Shape, Tile};
use rustc_hash::FxHashMap;

use super::level::Budget;

const MAX_DEPTH: u8 = 10;
/// A win is worth this many times the target tile on an otherwise empty board.
const WIN: f32 = 1.05;

/// One way to hold, move and judge boards.
pub trait SearchSpace {
    type Board: Copy + Eq + Hash;

    fn rules(&self) -> Rules;

    fn shape(&self) -> Shape;

    fn empty_board(&self) -> Self::Board;

    /// The time that one board takes to visit, relative to a packed 4×4 board.
    fn cost(&self) -> f32;

    /// The boards before the new tile, in the order of the shape's directions.
    fn slides(&self, board: Self::Board) -> impl Iterator<Item = Self::Board>;

    fn empty_cells(board: Self::Board) -> impl Iterator<Item = usize> + Clone;

    fn with(board: Self::Board, cell: usize, tile: Tile) -> Self::Board;

    fn has_target(board: Self::Board) -> bool;

    /// The value of a board that awaits its new tile. A lost game is worth 0.
    fn evaluate(&self, board: Self::Board) -> f32;

    /// The value of the move from `board` to `slid`, where `later` is the value of `slid`.
    fn with_move(&self, _board: Self::Board, _slid: Self::Board, later: f32) -> f32 {
        1.0 + later
    }

    /// Moves that look worse than the best by this share are pruned. That leaves more of the budget
    /// for the others, and keeps a network away from boards that it has never seen.
    fn margin(&self) -> Option<f32> {
        None
    }

    /// The slides, with `None` for a slide that the rules do not count as a move.
    fn moves(&self, board: Self::Board) -> impl Iterator<Item = Option<Self::Board>> {
        let may_pass =
            self.rules().blocked_move_spawns && Self::empty_cells(board).next().is_some();
        self.slides(board).map(move |slid| (slid != board || may_pass).then_some(slid))
    }

    fn is_won(&self, board: Self::Board) -> bool {
        self.rules().target_ends_game && Self::has_target(board)
    }

    /// The mean of `value` over every new tile. `value` gets the board and that tile's chance.
    fn expect(&self, board: Self::Board, mut value: impl FnMut(Self::Board, f32) -> f32) -> f32 {
        let cells = Self::empty_cells(board);
        let share = 1.0 / cells.clone().count() as f32;
        let four = f32::from(self.rules().percent_fours) / 100.0 * share;
        let mut mean = 0.0;
        for cell in cells {
            for (tile, chance) in [(Tile::TWO, share - four), (Tile::FOUR, four)] {
                mean += chance * value(Self::with(board, cell, tile), chance);
            }
        }
        mean
    }
}

/// Indexed by `Direction as usize`.
pub type PerDirection<T> = [T; Direction::ALL.len()];

pub fn legal_moves<S: SearchSpace>(space: &S, board: S::Board) -> PerDirection<Option<S::Board>> {
    let mut moves = [None; _];
    for (&direction, slid) in space.shape().directions().iter().zip(space.moves(board)) {
        moves[direction as usize] = slid;
    }
    moves
}

/// Iterative deepening, while the budget lasts and `is_wanted` holds. Returns the value of each
/// move, and the value of `tidy`: the same tiles, merged and in order.
pub fn deepen<S: SearchSpace>(
    space: &S,
    board: S::Board,
    tidy: S::Board,
    budget: Budget,
    is_wanted: &dyn Fn() -> bool,
) -> (PerDirection<Option<f32>>, f32) {
    let (moves, par) = (legal_moves(space, board), space.evaluate(tidy));
    let win =
        space.evaluate(S::with(space.empty_board(), 0, space.shape().target())).max(par) * WIN;
    let mut search = Search {
        space,
        win,
        least_chance: budget.least_chance,
        seen: FxHashMap::default(),
        nodes: 0,
    };
    // A first guess at the branching factor: two tiles for each empty cell, each answered by about
    // all slides but one.
    let answers = space.shape().directions().len() - 1;
    let mut growth = (2 * answers * (S::empty_cells(board).count() + 1)) as f32;
    let mut last_nodes = None;
    for depth in 0.. {
        let values = moves
            .map(|slid| Some(space.with_move(board, slid?, search.after_slide(slid?, depth, 1.0))));
        let nodes = std::mem::take(&mut search.nodes) as f32;
        if let Some(last) = last_nodes.replace(nodes.max(1.0)) {
            growth = nodes / last;
        }
        let is_affordable = nodes * growth * space.cost() <= budget.nodes;
        if depth == MAX_DEPTH || growth <= 1.0 || !is_affordable || !is_wanted() {
            return (values, par);
        }
        search.seen.clear();
    }
    unreachable!("the depth is bounded")
}

struct Search<'a, S: SearchSpace> {
    space: &'a S,
    win: f32,
    least_chance: f32,
    /// The transposition table: for each board, the depth searched and the value found.
    seen: FxHashMap<S::Board, (u8, f32)>,
    nodes: u32,
}

impl<S: SearchSpace> Search<'_, S> {
    fn after_slide(&mut self, board: S::Board, depth: u8, chance: f32) -> f32 {
        self.nodes += 1;
        if self.space.is_won(board) {
            // Each move adds one on the way up, so this makes the sooner win the better one.
            return self.win + 2.0 * f32::from(depth);
        }
        if depth == 0 || chance < self.least_chance {
            return self.space.evaluate(board);
        }
        if let Some(&(_, value)) = self.seen.get(&board).filter(|(known, _)| *known >= depth) {
            return value;
        }
        let space = self.space;
        let value = space.expect(board, |dealt, share| {
            let mut moves = space.moves(dealt).flatten();
            let mut value = |slid, depth| {
                space.with_move(dealt, slid, self.after_slide(slid, depth, chance * share))
            };
            let Some(margin) = space.margin().filter(|_| depth > 1) else {
                return moves.map(|slid| value(slid, depth - 1)).fold(0.0, f32::max);
            };
            let estimates: PerDirection<_> =
                std::array::from_fn(|_| moves.next().map(|slid| (slid, value(slid, 0))));
            let estimates = estimates.into_iter().flatten();
            let least = estimates.clone().map(|(_, estimate)| estimate).fold(0.0, f32::max)
                * (1.0 - margin);
            let kept = estimates.filter(|&(_, estimate)| estimate >= least);
            kept.map(|(slid, _)| value(slid, depth - 1)).fold(0.0, f32::max)
        });
        self.seen.insert(board, (depth, value));
        value
    }
}
