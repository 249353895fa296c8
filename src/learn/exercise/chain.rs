//! The chain that an exercise draws on its board, and the moves that follow it.

use coach::Marks;
use coach::chains::Chains;
use game_core::{Board, Direction, Game, Tile};

/// The links between tiles that are equal or a doubling apart, and a ring on two top tiles.
pub fn marks(board: &Board) -> Marks {
    let tile = |cell: usize| board.cells()[cell];
    let mut arrows = Chains::on(board).links;
    arrows.retain(|&[from, to]| tile(from).map(Tile::next) >= tile(to));
    let tops =
        Vec::from_iter((0..board.cells().len()).filter(|&cell| tile(cell) == board.top_tile()));
    Marks { arrows, cells: if tops.len() > 1 { tops } else { Vec::new() }, ..Marks::default() }
}

/// The moves that join two tiles the way that an arrow between them points, or the two ringed ones.
pub fn drawn_moves(game: &Game) -> impl Iterator<Item = Direction> {
    let (board, rules) = (game.board(), game.rules());
    let Marks { arrows, cells, .. } = marks(&board);
    Direction::ARROWS.into_iter().filter(move |&direction| {
        // Of two tiles that join, the one in front is listed first.
        board.step(direction, rules).movements.array_windows().any(|[front, back]| {
            let is_ringed = cells.contains(&front.from) && cells.contains(&back.from);
            front.to == back.to && (is_ringed || arrows.contains(&[back.from, front.from]))
        })
    })
}
