//! Finds the practice positions, and rates them by how simulated players fare. `docs/dev/engine.md`
//! has the method.
//!
//!     cargo run --release -p trainers --bin practice > assets/practice.txt

use coach::heuristic::Heuristic;
use coach::home::has_top_in_corner;
use coach::{Hint, Level, MoveValues};
use game_core::{Board, Direction, Game, Rules, Shape, Tile};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

/// The ranks of the top tiles, from 128 to 8192.
const TOP_RANKS: std::ops::RangeInclusive<u8> = 7..=13;
/// Most positions are easy. So of those found for a tile, the hardest are kept, and one in so many
/// of the rest.
const FOUND: usize = 300;
const HARDEST: usize = 70;
const ONE_IN: usize = 8;
const SLIP_CHANCE: f64 = 0.2;
/// The least that every move but the best must cost.
const CLEARLY_WORSE: f32 = 0.03;
/// With fewer, a guess would do too well.
const FEWEST_WRONG_MOVES: usize = 2;
/// How much of a simulated player's judgement is the engine's. The rest is rules of thumb.
const SKILLS: [f32; 6] = [0.0, 0.15, 0.3, 0.45, 0.6, 0.75];
/// Each judgement is off by up to this much, where the moves' range is 1.
const NOISE: f32 = 0.6;
const TRIES: u32 = 200;
/// The rating of the simulated player who has only rules of thumb.
const WEAKEST: f64 = 1200.0;

fn main() {
    let ranks = TOP_RANKS.into_par_iter();
    let hints: Vec<_> = ranks.flat_map_iter(|rank| positions(Tile::from_rank(rank))).collect();
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(0);
    let shares = Vec::from_iter(
        hints.iter().map(|hint| SKILLS.map(|skill| share_right(hint, skill, &mut generator))),
    );
    let (players, ratings) = fit(&shares);
    eprintln!("the simulated players are rated {players:.0?}");
    let mut rated = Vec::from_iter(hints.iter().map(Hint::board).zip(ratings));
    for of_one_tile in rated.chunks_mut(FOUND) {
        of_one_tile.sort_by(|a, b| b.1.total_cmp(&a.1));
        let (hardest, rest) = of_one_tile.split_at(HARDEST);
        for (board, rating) in hardest.iter().chain(rest.iter().step_by(ONE_IN)) {
            println!("{board} {rating:.0}");
        }
    }
}

/// One position from each game, in which the engine makes this tile and then begins to slip.
fn positions(top: Tile) -> impl Iterator<Item = Hint> {
    let games = (0..).filter_map(move |number: u64| {
        let seed = u64::from(top.rank()) << 32 | number;
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(!seed);
        let mut game = Game::new(Rules::CLASSIC, Shape::CLASSIC, seed);
        // Positions come from every part of the way to the next tile.
        let from_sum = top.value() + generator.random_range(0..top.value() * 7 / 8);
        while game.board().top_tile() <= Some(top) {
            let board = game.board();
            let values = MoveValues::evaluate(&board, Rules::CLASSIC, Level::Quick);
            let is_reached =
                board.top_tile() == Some(top) && board.values().sum::<u64>() >= from_sum;
            if is_reached && let Some(hint) = fair_question(&board, &values) {
                return Some(hint);
            }
            let slip = Direction::ARROWS.choose(&mut generator).filter(|&&direction| {
                let slid = board.slide(direction, Rules::CLASSIC).0;
                is_reached && has_top_in_corner(&slid) && generator.random_bool(SLIP_CHANCE)
            });
            slip.copied()
                .into_iter()
                .chain([values.best()?])
                .any(|direction| game.append(direction));
        }
        None
    });
    games.take(FOUND)
}

/// A board with one clearly best move, and a reason against every other.
fn fair_question(board: &Board, quick: &MoveValues) -> Option<Hint> {
    let costs = Direction::ARROWS.into_iter().filter_map(|direction| quick.cost(direction));
    if !has_top_in_corner(board)
        || costs.filter(|&cost| cost > CLEARLY_WORSE / 2.0).count() < FEWEST_WRONG_MOVES
    {
        return None;
    }
    let hint = Hint::new(board, Rules::CLASSIC, &|_, _| None, &|| true);
    let is_worse =
        |other| hint.cost(other) >= Some(CLEARLY_WORSE) && hint.explanation(other).is_some();
    let is_fair =
        hint.moves().all(|direction| Some(direction) == hint.best() || is_worse(direction));
    is_fair.then_some(hint)
}

/// The rules of thumb are to keep the corner and the board tidy, and to join what can be joined.
fn share_right(hint: &Hint, skill: f32, generator: &mut Xoshiro256PlusPlus) -> f64 {
    let moves = Vec::from_iter(hint.moves());
    let slide = |direction| hint.board().slide(direction, Rules::CLASSIC);
    let scaled = |measure: &dyn Fn(Direction) -> f32| {
        let values = Vec::from_iter(moves.iter().map(|&direction| measure(direction)));
        let [least, most] =
            [f32::min, f32::max].map(|pick| values.iter().copied().fold(values[0], pick));
        Vec::from_iter(
            values.iter().map(|value| (value - least) / (most - least).max(f32::EPSILON)),
        )
    };
    let engine = scaled(&|direction| -hint.cost(direction).unwrap_or(0.0).sqrt());
    let thumbs = [
        scaled(&|direction| Heuristic::TUNED.evaluate(&slide(direction).0)),
        scaled(&|direction| has_top_in_corner(&slide(direction).0).into()),
        scaled(&|direction| slide(direction).1 as f32),
    ];
    let right = (0..TRIES).filter(|_| {
        let judgements = moves.iter().enumerate().map(|(index, &direction)| {
            let thumb = thumbs.iter().map(|thumb| thumb[index]).sum::<f32>() / thumbs.len() as f32;
            (
                skill * engine[index] + (1.0 - skill) * thumb + NOISE * generator.random::<f32>(),
                direction,
            )
        });
        judgements.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, direction)| direction) == hint.best()
    });
    // Half a try either way keeps the rating finite where everyone is right.
    (right.count() as f64 + 0.5) / f64::from(TRIES + 1)
}

/// The ratings of players and positions that best predict the shares, by Elo's formula.
fn fit(shares: &[[f64; SKILLS.len()]]) -> ([f64; SKILLS.len()], Vec<f64>) {
    let (mut players, mut positions) = ([WEAKEST; SKILLS.len()], vec![WEAKEST; shares.len()]);
    for _ in 0..2_000 {
        for (shares, position) in shares.iter().zip(&mut positions) {
            for (share, player) in shares.iter().zip(&mut players) {
                let surprise = share - coach::expected_score(*player, *position);
                *position -= 20.0 * surprise;
                *player += 0.2 * surprise;
            }
        }
    }
    let shift = WEAKEST - players[0];
    (players.map(|rating| rating + shift), positions.iter().map(|rating| rating + shift).collect())
}
