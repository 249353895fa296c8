mod drills;
mod engine;
mod exact;
mod grades;
mod packed;
mod puzzles;
mod reasons;
mod review;
mod story;

use game_core::Direction::{Down, Left, Right, Up};
use game_core::{Board, Direction, Game, Rules, Shape, Tile};

use super::*;

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn hint(text: &str) -> Hint {
    Hint::new(&board(text), Rules::CLASSIC, &|_, _| None, &|| true)
}

/// Left if it can, else down, right or up, to the end.
fn corner_play(shape: Shape, seed: u64) -> Game {
    let mut game = Game::new(Rules::CLASSIC, shape, seed);
    while [Left, Down, Right, Up].into_iter().any(|direction| game.append(direction)) {}
    game
}

/// Goes on for `moves` moves, or to the end.
fn engine_play(mut game: Game, moves: usize) -> Game {
    for _ in 0..moves {
        let Some(best) = next_action(&game, Level::Quick, &|_, _| None) else {
            break;
        };
        assert!(game.append(best), "{best:?} is no move on {}", game.board());
    }
    game
}
