//! Positions to practise on, from the games of a player who sometimes moves at random.

use game_core::{Board, Direction, Game, Rules, Shape, Tile};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::home::has_top_in_corner;
use crate::{Grade, Hint, Level, MoveValues, Reason};

const SLIP_CHANCE: f64 = 0.2;
const TOP_TILES: [Tile; 2] = [Tile::from_rank(7), Tile::from_rank(10)];
/// The least that every move but the best must cost.
const CLEARLY_WORSE: f32 = 0.035;
/// With fewer, a guess would do too well.
const FEWEST_WRONG_MOVES: usize = 2;
/// This many boards in a row have different reasons against their second best move.
const VARIETY: usize = 3;

/// Classic 4×4 boards, each with one clearly best move and a reason against every other.
pub fn generated_boards(seed: u64) -> impl Iterator<Item = Board> {
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut recent = Vec::new();
    let from_one_game = move || {
        let game = Game::new(Rules::CLASSIC, Shape::CLASSIC, generator.random());
        let mut boards = careless_boards(game, &mut generator).filter(is_candidate);
        let is_new = |reason: &Reason| {
            !recent.iter().rev().take(VARIETY - 1).any(|earlier| earlier == reason)
        };
        let (board, reason) =
            boards.find_map(|board| Some((board, lesson_of(&board).filter(is_new)?)))?;
        recent.push(reason);
        Some(board)
    };
    std::iter::repeat_with(from_one_game).flatten()
}

fn careless_boards(
    mut game: Game,
    generator: &mut Xoshiro256PlusPlus,
) -> impl Iterator<Item = Board> {
    let boards = std::iter::from_fn(move || {
        let best = MoveValues::evaluate(&game.board(), game.rules(), Level::Quick).best()?;
        let slip = Direction::ARROWS.choose(generator).filter(|&&direction| {
            let slid = game.board().slide(direction, game.rules()).0;
            has_top_in_corner(&slid) && generator.random_bool(SLIP_CHANCE)
        });
        slip.copied()
            .into_iter()
            .chain([best])
            .any(|direction| game.append(direction))
            .then(|| game.board())
    });
    let boards = boards.skip_while(|board| board.top_tile() < Some(TOP_TILES[0]));
    boards.take_while(|board| board.top_tile() <= Some(TOP_TILES[1]))
}

/// A quick search, which rules out most boards before the full one.
fn is_candidate(board: &Board) -> bool {
    if !has_top_in_corner(board) {
        return false;
    }
    let values = MoveValues::evaluate(board, Rules::CLASSIC, Level::Quick);
    let costs = Direction::ARROWS.into_iter().filter_map(|direction| values.cost(direction));
    costs.filter(|&cost| Grade::of(cost).is_fault()).count() >= FEWEST_WRONG_MOVES
}

/// The reason against the second best move, if the board makes a fair puzzle.
fn lesson_of(board: &Board) -> Option<Reason> {
    let hint = Hint::new(board, Rules::CLASSIC, &|_, _| None, &|| true);
    let others = Direction::ARROWS.into_iter().filter(|&direction| Some(direction) != hint.best());
    let others = others.filter_map(|direction| Some((hint.cost(direction)?, direction)));
    let reasons = others.map(|(cost, direction)| {
        Some((cost, hint.explanation(direction).filter(|_| cost >= CLEARLY_WORSE)?.reason))
    });
    let reasons = reasons
        .collect::<Option<Vec<_>>>()
        .filter(|reasons| reasons.len() >= FEWEST_WRONG_MOVES)?;
    reasons.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, reason)| reason)
}
