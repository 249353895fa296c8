//! Temporal-difference learning of how many moves a classic 4×4 board has left in it.

use coach::packed::{Packed, RowTable};
use coach::patterns::{self, COUNT, FAMILY};
use game_core::Rules;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

/// Four shapes in eight symmetries.
const PER_BOARD: usize = 32;
/// Starting above what play achieves makes the learner try everything once.
const OPTIMISM: f32 = 8_000.0;
/// How much of a board's target comes from the rest of the game, not from the next estimate.
const LAMBDA: f32 = 0.5;
/// A lost game is taken up again from half way, so that late boards are learned too.
const RETRIES: usize = 6;
/// A little past the boards that the early network is asked about, at 2.2 points a move.
const EARLY_MOVES: usize = 2_030;
/// The early network plays this long from every so many boards of a careless game.
const RECOVERY: usize = 64;
const RECOVERY_EVERY: usize = 8;
const MOVES_PER_ROUND: usize = 50_000_000;

/// One cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Family([f32; FAMILY]);

/// Temporal coherence: a weight's steps shrink as its errors cancel out.
#[derive(Clone, Copy)]
struct Errors {
    sum: f32,
    size: f32,
}

impl Errors {
    const NONE: Self = Self { sum: 1e-9, size: 1e-9 };

    fn step(&mut self, error: f32) -> f32 {
        let coherence = self.sum.abs() / self.size;
        *self = Self { sum: self.sum + error, size: self.size + error.abs() };
        coherence * error
    }
}

pub struct Learner {
    families: Vec<Family>,
    family_errors: Vec<Errors>,
    pattern_errors: Vec<Errors>,
    rows: &'static RowTable,
    generator: Xoshiro256PlusPlus,
    /// In the early network, the one that judges where each recovery ends. Judging itself, it diverges.
    late: Option<Box<Self>>,
}

impl Learner {
    pub fn new(seed: u64) -> Self {
        Self {
            families: vec![Family([OPTIMISM / PER_BOARD as f32; FAMILY]); COUNT / FAMILY],
            family_errors: vec![Errors::NONE; COUNT / FAMILY],
            pattern_errors: vec![Errors::NONE; COUNT],
            rows: RowTable::of(Rules::CLASSIC),
            generator: Xoshiro256PlusPlus::seed_from_u64(seed),
            late: None,
        }
    }

    /// A learner of the early game that starts from what this one knows.
    pub fn early(self, seed: u64) -> Self {
        Self { families: self.families.clone(), late: Some(Box::new(self)), ..Self::new(seed) }
    }

    pub fn weights(&self) -> Vec<f32> {
        self.families.iter().flat_map(|family| family.0).collect()
    }

    /// Returns the mean length of the games that were played from the start.
    pub fn learn_round(&mut self, rate: f32) -> usize {
        // Old errors would hold the steps down for good.
        self.family_errors.fill(Errors::NONE);
        self.pattern_errors.fill(Errors::NONE);
        self.round(|_| {}, |learner, game| learner.learn(game, rate))
    }

    /// How often a round consults each pattern, also for the moves that it rejects.
    pub fn usage(&mut self) -> Vec<u32> {
        let mut usage = vec![0; COUNT];
        let count = |board| {
            patterns::on(board).as_flattened().iter().for_each(|&index| usage[index as usize] += 1);
        };
        self.round(count, |_, _| {});
        usage
    }

    fn round(
        &mut self,
        mut on_weighed: impl FnMut(Packed),
        on_game: impl Fn(&mut Self, &[Packed]),
    ) -> usize {
        let (mut moves, mut lengths) = (0, Vec::new());
        while moves < MOVES_PER_ROUND {
            let mut start = self.spawn(Packed::default());
            if self.late.is_some() {
                let careless = self.play_carelessly(start);
                lengths.push(careless.len());
                for &start in careless.iter().rev().step_by(RECOVERY_EVERY) {
                    let game = [vec![start], self.play(start, RECOVERY, &mut on_weighed)].concat();
                    on_game(self, &game);
                    moves += game.len();
                }
                continue;
            }
            for retry in 0..=RETRIES {
                let game = self.play(start, usize::MAX, &mut on_weighed);
                on_game(self, &game);
                moves += game.len();
                lengths.extend((retry == 0).then_some(game.len()));
                start = game.get(game.len() / 2).copied().unwrap_or(start);
            }
        }
        lengths.iter().sum::<usize>() / lengths.len()
    }

    /// The board after each slide of a game that is played without looking ahead.
    fn play(
        &mut self,
        start: Packed,
        most: usize,
        mut on_weighed: impl FnMut(Packed),
    ) -> Vec<Packed> {
        let mut slid = start;
        let moves = std::iter::from_fn(|| {
            let board = self.spawn(slid);
            slid = self.best(board, &mut on_weighed)?;
            Some(slid)
        });
        moves.take(most).collect()
    }

    /// A game in which anything from no move to every move is random, or blindly towards a corner.
    /// It leads to the boards that people get into and the engine does not.
    fn play_carelessly(&mut self, mut slid: Packed) -> Vec<Packed> {
        let (share, keeps_to_corner) = self.generator.random::<(f64, bool)>();
        let moves = std::iter::from_fn(|| {
            let board = self.spawn(slid);
            let [left, right, up, down] = self.rows.slides(board);
            let mut values = [left, down, right, up].into_iter().filter(|&option| option != board);
            slid = match self.generator.random_bool(share * share) {
                true if keeps_to_corner => values.next(),
                true => values.choose(&mut self.generator),
                false => self.best(board, |_| {}),
            }?;
            Some(slid)
        });
        moves.take(EARLY_MOVES).collect()
    }

    fn best(&self, board: Packed, mut on_weighed: impl FnMut(Packed)) -> Option<Packed> {
        let values = self.rows.slides(board).into_iter().filter(|&option| option != board);
        let weighed = values.map(|option| {
            on_weighed(option);
            (self.value(option), option)
        });
        weighed.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, best)| best)
    }

    /// Each error moves a pattern's whole family too, so that rare patterns start from a good guess.
    fn learn(&mut self, game: &[Packed], rate: f32) {
        let late = self.late.as_ref().filter(|_| game.len() > RECOVERY);
        let mut target = late.map_or(0.0, |late| late.value(game[RECOVERY]));
        for &board in game.iter().rev() {
            let value = self.value(board);
            let error = (target - value) * rate / (2 * PER_BOARD) as f32;
            for &pattern in patterns::on(board).as_flattened() {
                let (family, member) = (pattern as usize / FAMILY, pattern as usize % FAMILY);
                let shared = self.family_errors[family].step(error);
                let own = self.pattern_errors[pattern as usize].step(error);
                let weights = &mut self.families[family].0;
                weights.iter_mut().for_each(|weight| *weight += shared);
                weights[member] += own;
            }
            target = 1.0 + LAMBDA * target + (1.0 - LAMBDA) * value;
        }
    }

    fn value(&self, board: Packed) -> f32 {
        let families = &self.families[..COUNT / FAMILY];
        let weight =
            |pattern: u32| families[pattern as usize / FAMILY].0[pattern as usize % FAMILY];
        let view = |[a, b, c, d]: &[u32; 4]| (weight(*a) + weight(*b)) + (weight(*c) + weight(*d));
        patterns::on(board).iter().map(view).sum()
    }

    fn spawn(&mut self, board: Packed) -> Packed {
        let place = self.generator.random_range(0..board.empty_cells().count());
        let is_four = self.generator.random_ratio(Rules::CLASSIC.percent_fours.into(), 100);
        let cell = board.empty_cells().nth(place).expect("a slide leaves an empty cell");
        board.with(cell, 1 + u8::from(is_four))
    }
}
