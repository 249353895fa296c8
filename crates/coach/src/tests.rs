mod engine;
mod exact;
mod grades;
mod packed;
mod review;

use game_core::Direction::{Down, Left, Right, Up};
use game_core::{Board, Direction, Game, Rules, Shape, Tile};

use super::*;

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// Goes on for `moves` moves, or to the end.
fn engine_play(mut game: Game, moves: usize) -> Game {
    for _ in 0..moves {
        let Some(best) = MoveValues::evaluate(&game.board(), game.rules(), Level::Quick).best()
        else {
            break;
        };
        assert!(game.append(best), "{best:?} is no move on {}", game.board());
    }
    game
}
