//! Fits the 3×3 network to the exact values, on the boards that good players and a search meet.

use coach::exact::{self, Solvable};
use coach::hashed::THREE_BY_THREE;
use coach::packed::Packed;
use coach::search::SearchSpace;
use coach::three_by_three::{Ceilings, ThreeByThree, worth};
use game_core::{Rules, Tile};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rustc_hash::FxHashMap;

use super::learn::Weights;
use super::shared_table::SharedTable;

/// The number of games played side by side. A lost game is replaced by a copy of another, so that
/// the rare late boards are met as often as the early ones.
const GAMES: usize = 1_500;
/// Enough moves to get past the 1024 and the 512 that the best games end with.
const MOVES: usize = 800;
const SLIP_CHANCE: f64 = 0.03;
/// From each position, a line of this many moves is followed as a search might.
const DETOUR: usize = 4;
/// The learning rate of each pass over new games.
const RATES: [f32; 9] = [1.0, 1.0, 1.0, 1.0, 0.7, 0.7, 0.4, 0.3, 0.1];

/// The exact points to come for each upright board that awaits its new tile.
type Scores = FxHashMap<Packed, f32>;

pub fn fit() -> Vec<u8> {
    let scores = exact_scores();
    let ceiling_bytes = ceilings(&scores);
    let ceilings = Ceilings(&ceiling_bytes);
    let mut table = SharedTable::new(THREE_BY_THREE, |board| THREE_BY_THREE.slots(board));
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(3);
    for rate in RATES {
        let estimate = |board| ceilings.above(board) - table.value(board).exp();
        let mut examples = examples(&scores, estimate, &mut generator);
        examples.shuffle(&mut generator);
        table.forget_errors();
        let mut missed = 0.0;
        for &board in &examples {
            let error = (ceilings.above(board) - scores[&board]).ln() - table.value(board);
            table.correct(board, rate * error);
            missed += f64::from(error.abs());
        }
        println!("rate {rate}: the logarithm is off by {:.3}", missed / examples.len() as f64);
    }
    [&table.file(), ceiling_bytes.as_flattened()].concat()
}

fn exact_scores() -> Scores {
    let mut scores = Scores::default();
    exact::value_every_board(Solvable::ThreeByThree, &mut |_| {}, &mut |key, prospects| {
        let rows = [0, 1, 2].map(|row| (key >> (12 * row) & 0xfff) << (16 * row));
        scores.insert(ThreeByThree::upright(Packed(rows.iter().sum())), prospects.score);
    });
    scores
}

fn ceilings(scores: &Scores) -> [[u8; 2]; Ceilings::COUNT] {
    let mut ceilings = [0; Ceilings::COUNT];
    for (&board, score) in scores {
        let ceiling = &mut ceilings[board.sum() as usize / 2];
        *ceiling = ((worth(board) + score).ceil() as u16).max(*ceiling);
    }
    ceilings.map(u16::to_le_bytes)
}

/// Every board that a move could have led to. Half of a detour's moves are random. The others are
/// the best by `estimate`, which finds the boards that it overrates.
fn examples(
    scores: &Scores,
    estimate: impl Fn(Packed) -> f32,
    generator: &mut Xoshiro256PlusPlus,
) -> Vec<Packed> {
    let mut games = Vec::from_iter((0..9).map(|_| deal(Packed::default(), generator)));
    let mut examples = Vec::new();
    for _ in 0..MOVES {
        let mut alive = Vec::new();
        for _ in 0..GAMES {
            let Some(&slid) = games.choose(generator) else { break };
            let mut options = answers(slid, generator);
            alive.extend(choose(&options, SLIP_CHANCE, |board| scores[&board], generator));
            for step in 0..DETOUR {
                examples.extend(&options);
                let slip_chance = if step == 0 { 1.0 } else { 0.5 };
                let Some(slid) = choose(&options, slip_chance, &estimate, generator) else { break };
                options = answers(slid, generator);
            }
        }
        games = alive;
    }
    examples
}

/// The upright board after each move that answers a new tile.
fn answers(slid: Packed, generator: &mut Xoshiro256PlusPlus) -> Vec<Packed> {
    let space = ThreeByThree::default();
    space.moves(deal(slid, generator)).flatten().map(ThreeByThree::upright).collect()
}

fn choose(
    options: &[Packed],
    slip_chance: f64,
    score: impl Fn(Packed) -> f32,
    generator: &mut Xoshiro256PlusPlus,
) -> Option<Packed> {
    if generator.random_bool(slip_chance) {
        return options.choose(generator).copied();
    }
    let totals = options.iter().map(|&board| (worth(board) + score(board), board));
    totals.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, best)| best)
}

fn deal(board: Packed, generator: &mut Xoshiro256PlusPlus) -> Packed {
    let cell = ThreeByThree::empty_cells(board).choose(generator).expect("a slide leaves room");
    let is_four = generator.random_ratio(Rules::CLASSIC.percent_fours.into(), 100);
    ThreeByThree::with(board, cell, if is_four { Tile::FOUR } else { Tile::TWO })
}
