//! A position to play again and again: its goal, and whether it can be solved exactly.

use game_core::{Board, Direction, Rules, Step, Tile};

use super::exact::{Endgame, Size};

/// Smaller tiles are made too quickly to be worth a drill.
const SMALLEST_KEPT: Tile = Tile::from_rank(6);
const SMALLEST_GOAL: Tile = Tile::from_rank(7);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Drill {
    pub board: Board,
    pub rules: Rules,
    /// The tile to make.
    pub tile: Tile,
    /// Set if the large tiles can stay fixed, and the rest is small enough to solve.
    pub endgame: Option<Endgame>,
}

impl Drill {
    /// `None` if the board has no move, or if the coach cannot grade its moves.
    pub fn of(board: Board, rules: Rules) -> Option<Self> {
        if board.top_tile().is_none() || board.ends_game(rules) || !super::can_grade(rules) {
            return None;
        }
        let mut tiles = Vec::from_iter(board.tiles().map(|(_, tile)| tile));
        tiles.retain(|&tile| tile >= SMALLEST_KEPT && rules == Rules::CLASSIC);
        tiles.sort_unstable();
        let exact = tiles.into_iter().find_map(|keep| {
            let endgame = Endgame::new(board, keep, keep).ok()?;
            let drill = Self { board, rules, tile: keep, endgame: Some(endgame) };
            (can_stay(endgame) && drill.can_go_on(&board) && endgame.size() <= Size::LIMIT)
                .then_some(drill)
        });
        Some(exact.unwrap_or_else(|| Self {
            board,
            rules,
            tile: next_new_tile(&board),
            endgame: None,
        }))
    }

    pub fn is_won_by(self, step: &Step) -> bool {
        step.merges().any(|(_, tile)| tile == self.tile)
    }

    /// Whether the move shifts a tile that must stay.
    pub fn is_broken_by(self, board: &Board, direction: Direction) -> bool {
        self.endgame.is_some_and(|endgame| endgame.is_broken_by(board, direction))
    }

    /// Whether any move is left that keeps the drill going.
    pub fn can_go_on(self, board: &Board) -> bool {
        board.shape().directions().iter().any(|&direction| {
            board.slide(direction, self.rules).0 != *board && !self.is_broken_by(board, direction)
        })
    }
}

/// Whether the kept tiles are packed into a corner, so that two directions never shift them.
fn can_stay(endgame: Endgame) -> bool {
    let mut kept = Board::empty(endgame.board().shape());
    let tiles = endgame.board();
    tiles
        .tiles()
        .filter(|&(_, tile)| tile >= endgame.keep())
        .for_each(|(cell, tile)| kept.set(cell, tile));
    let stays = |direction| kept.slide(direction, Rules::CLASSIC).0 == kept;
    [Direction::Left, Direction::Right].into_iter().any(stays)
        && [Direction::Up, Direction::Down].into_iter().any(stays)
}

/// The smallest big tile that the board lacks, and that its smaller tiles do not yet add up to.
fn next_new_tile(board: &Board) -> Tile {
    let sum_up_to = |tile: Tile| board.values().filter(|&value| value <= tile.value()).sum::<u64>();
    let mut tile = SMALLEST_GOAL.min(board.shape().target());
    while sum_up_to(tile) >= tile.value() {
        tile = tile.next();
    }
    // If that is far off, joining what is there makes a goal, unless the board has that tile too.
    let half = Tile::from_rank(tile.rank() - 1);
    let is_far = tile.value() - sum_up_to(tile) > SMALLEST_GOAL.value();
    if is_far && board.tiles().all(|(_, other)| other != half) { half } else { tile }
}
