//! Checks that the review's grades mean something. `docs/dev/engine.md` has the method.
//!
//!     cargo run --release -p trainers --bin grades

use coach::heuristic::Heuristic;
use coach::space::GeneralSpace;
use coach::{Grade, GradedMove, Level, MoveValues, Review, search};
use game_core::{Board, Direction, Game, Rules, Shape};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

const GAMES: u64 = 30;
const LONGEST_GAME: usize = 1_000;
const MISTAKES: usize = 100;
const ROLLOUTS: u64 = 400;
/// Rollouts stop here, since a game that has survived this long is out of trouble.
const HORIZON: usize = 100;

#[derive(Debug, Clone, Copy)]
enum Player {
    Random,
    /// Left if it can, else down, right, up.
    Corner,
    /// Makes the tidiest board, and looks no further. It uses no network.
    Tidy,
    /// The engine at `Level::Quick`, with this share of random moves.
    Engine(f64),
}

impl Player {
    fn play(self, mut game: Game, most_moves: usize) -> Game {
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(!game.seed());
        let mut order = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
        while game.moves() < most_moves && !game.board().is_locked() {
            let best = match self {
                Self::Engine(slips) if !generator.random_bool(slips) => {
                    MoveValues::evaluate(&game.board(), game.rules(), Level::Quick).best()
                }
                Self::Tidy => tidiest(&game),
                _ => None,
            };
            if !matches!(self, Self::Corner) {
                order.shuffle(&mut generator);
            }
            best.into_iter().chain(order).any(|direction| game.append(direction));
        }
        game
    }

    fn game(self, seed: u64) -> Game {
        self.play(Game::new(Rules::CLASSIC, Shape::default(), seed), LONGEST_GAME)
    }
}

fn tidiest(game: &Game) -> Option<Direction> {
    let space =
        GeneralSpace { rules: game.rules(), shape: Shape::CLASSIC, heuristic: Heuristic::TUNED };
    let moves = search::legal_moves(&space, game.board()).into_iter().zip(Direction::ALL);
    let values =
        moves.filter_map(|(slid, direction)| Some((space.heuristic.evaluate(&slid?), direction)));
    values.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, direction)| direction)
}

fn main() {
    for player in
        [Player::Engine(0.0), Player::Engine(0.1), Player::Tidy, Player::Corner, Player::Random]
    {
        rank(player);
    }
    let mut mistakes: Vec<_> =
        (1..=2 * MISTAKES as u64).into_par_iter().filter_map(first_mistake).collect();
    mistakes.truncate(MISTAKES);
    for player in [Player::Random, Player::Corner, Player::Tidy, Player::Engine(0.0)] {
        roll_out(&mistakes, player);
    }
}

fn rank(player: Player) {
    let games: Vec<_> = (1..=GAMES).map(|seed| player.game(seed)).collect();
    let review = |game| {
        let mut review = Review::default();
        review.extend(coach::graded_moves(game, &|_, _| None));
        review
    };
    let reviews: Vec<_> = games.into_par_iter().map(review).collect();
    let counts =
        Grade::ALL.map(|grade| reviews.iter().map(|review| review.count(grade)).sum::<usize>());
    let shares = counts.map(|count| 100.0 * count as f64 / counts.iter().sum::<usize>() as f64);
    let accuracy = mean(reviews.iter().filter_map(Review::accuracy));
    println!("{player:?}: accuracy {accuracy}, grades {shares:.1?}%");
}

/// Takes one mistake from each game, so that the mistakes are independent.
fn first_mistake(seed: u64) -> Option<(Board, GradedMove)> {
    let mut game = [Player::Random, Player::Corner, Player::Tidy, Player::Engine(0.1)]
        [seed as usize % 4]
        .game(seed);
    let mut graded_moves = coach::graded_moves(game.clone(), &|_, _| None).enumerate();
    let (moves, graded_move) =
        graded_moves.find(|(_, graded_move)| graded_move.grade() >= Grade::Mistake)?;
    game.seek(moves);
    Some((game.board(), graded_move))
}

fn roll_out(mistakes: &[(Board, GradedMove)], player: Player) {
    let survival = |board, first, place: u64| {
        let lengths = (0..ROLLOUTS).map(|rollout| {
            let seed = place << 32 | rollout;
            let mut game = Game::from_board(Rules::CLASSIC, board, seed).expect("a playable board");
            game.append(first);
            player.play(game, HORIZON).moves()
        });
        lengths.sum::<usize>() as f64 / ROLLOUTS as f64
    };
    let pairs: Vec<_> = (mistakes.par_iter().zip(1..usize::MAX))
        .map(|((board, graded_move), place)| {
            [graded_move.best, graded_move.played]
                .map(|first| survival(*board, first, place as u64))
        })
        .collect();
    let [suggested, played] = [0, 1].map(|which| mean(pairs.iter().map(|pair| pair[which])));
    let gain = mean(pairs.iter().map(|[suggested, played]| suggested - played));
    let wins = pairs.iter().filter(|[suggested, played]| suggested > played).count();
    let losses = pairs.iter().filter(|[suggested, played]| suggested < played).count();
    println!(
        "{player:?} rollouts: {suggested} moves against {played}, {gain} more; longer in {wins} and shorter in {losses} of {}",
        pairs.len()
    );
}

/// Formats the mean with its standard error.
fn mean(values: impl Iterator<Item = f64>) -> String {
    let values: Vec<_> = values.collect();
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    format!("{mean:.1} ± {:.1}", (squares / (count - 1.0) / count).sqrt())
}
