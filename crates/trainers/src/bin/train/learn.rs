//! Temporal-difference learning of how long a player survives on a classic 4×4 board. It plays one
//! cycle at a time, from a board that an earlier one ended with, and the hard cycles most often.

use std::collections::BTreeMap;
use std::iter::repeat_n;

use coach::packed::Packed;
use coach::stage::{Cycle, DISCOUNT, HORIZON, is_in_order};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::player::Player;

/// How much of a board's target comes from the rest of the game, not from the next estimate.
const LAMBDA: f32 = 0.45;
const MOVES_PER_ROUND: usize = 50_000_000;
/// How many boards are kept to start each cycle from.
const STARTS: usize = 1_000;
/// The moves that are played on from a careless board.
const RECOVERY: usize = 48;
const MOST_SLIPS: f32 = 0.25;

pub trait Weights {
    fn value(&self, board: Packed) -> f32;

    /// Raises the board's value by `error` at most.
    fn correct(&mut self, board: Packed, error: f32);

    /// Resets the error sums, which would otherwise keep the steps small for good.
    fn forget_errors(&mut self);
}

/// What a network practises.
pub struct Course {
    /// Each cycle, with how often it is played relative to the others.
    pub cycles: Vec<(Cycle, usize)>,
    /// Divided by the sum of the tiles, this is the share of random moves: a player who gets
    /// further slips less.
    pub slips: f32,
    /// How many detours of careless moves branch off each play of a cycle.
    pub detours: usize,
    /// The longest detour has 2 to the power of this many moves.
    pub longest_detour_log2: u32,
    /// Evaluates boards in the cycles just outside the course. If `None`, the learner does.
    pub neighbour: Option<fn(Packed) -> f32>,
}

/// A round's learning rate, and the extra risk charged for each move while the large tiles are out
/// of order. That risk models a person's confusion, and makes the engine play as people do.
#[derive(Clone, Copy)]
pub struct Round {
    pub rate: f32,
    pub disorder: f32,
}

pub struct Learner<W> {
    pub weights: W,
    course: Course,
    player: Player,
    starts: BTreeMap<Cycle, Vec<Packed>>,
}

impl<W: Weights> Learner<W> {
    pub fn new(weights: W, course: Course, seed: u64) -> Self {
        Self { weights, course, player: Player::new(seed), starts: BTreeMap::new() }
    }

    /// Returns the percentage of plays of each cycle that were lost. `on_weighed` sees every board
    /// that a move could have led to.
    pub fn round(
        &mut self,
        round: Round,
        mut on_weighed: impl FnMut(Packed),
    ) -> BTreeMap<u32, f32> {
        self.weights.forget_errors();
        let cycles = self.course.cycles.iter().flat_map(|&(cycle, count)| repeat_n(cycle, count));
        let (cycles, mut moves) = (Vec::from_iter(cycles), 0);
        let mut losses = BTreeMap::<u32, (f32, f32)>::new();
        while moves < MOVES_PER_ROUND {
            let cycle = *cycles.choose(&mut self.player.generator).expect("a course has cycles");
            let start = self.start(cycle);
            let (boards, has_survived) = self.play(start, cycle, usize::MAX, &mut on_weighed);
            self.learn(&boards, has_survived, round);
            moves += boards.len();
            let (lost, played) = losses.entry(cycle.0).or_default();
            (*lost, *played) = (*lost + f32::from(!has_survived), *played + 1.0);
            if has_survived {
                self.keep_start(cycle.next(), boards[boards.len() - 1]);
            }

            for _ in 0..self.course.detours {
                let from = boards.choose(&mut self.player.generator).copied().unwrap_or(start);
                let length =
                    1 << self.player.generator.random_range(0..=self.course.longest_detour_log2);
                let careless = self.player.wander(from, length);
                let (boards, has_survived) = self.play(careless, cycle, RECOVERY, &mut on_weighed);
                self.learn(&boards, has_survived, round);
                moves += boards.len();
            }
        }
        losses.into_iter().map(|(cycle, (lost, played))| (cycle, 100.0 * lost / played)).collect()
    }

    fn is_taught(&self, cycle: Cycle) -> bool {
        self.course.cycles.iter().any(|&(taught, _)| taught == cycle)
    }

    fn start(&mut self, cycle: Cycle) -> Packed {
        let kept =
            self.starts.get(&cycle).and_then(|boards| boards.choose(&mut self.player.generator));
        if let Some(&board) = kept {
            return board;
        }
        let Some(neighbour) = self.course.neighbour else { return ordered(cycle) };
        // Starting boards come from playing the cycle before with the neighbouring network.
        let before = Cycle(cycle.0 - 1);
        while self.starts.get(&cycle).map_or(0, Vec::len) < STARTS && !self.is_taught(before) {
            let first = Some(ordered(before));
            let mut boards =
                std::iter::successors(first, |&slid| self.player.step(slid, 0.0, neighbour));
            if let Some(board) = boards.find(|board| board.sum() >= cycle.start()) {
                self.keep_start(cycle, board);
            }
        }
        ordered(cycle)
    }

    fn keep_start(&mut self, cycle: Cycle, board: Packed) {
        let starts = self.starts.entry(cycle).or_default();
        match starts.len() < STARTS {
            true => starts.push(board),
            false => starts[self.player.generator.random_range(0..STARTS)] = board,
        }
    }

    /// Plays from `start` to the end of the cycle, or for `most` moves. Returns the boards, and
    /// whether the game survived.
    fn play(
        &mut self,
        start: Packed,
        cycle: Cycle,
        most: usize,
        mut on_weighed: impl FnMut(Packed),
    ) -> (Vec<Packed>, bool) {
        let (mut boards, mut slid) = (vec![start], start);
        while boards.len() <= most {
            let sum = slid.sum();
            if sum >= cycle.next().start() {
                break;
            }
            let slips = (self.course.slips / sum.max(1) as f32).min(MOST_SLIPS);
            let value = |option| {
                on_weighed(option);
                self.weights.value(option)
            };
            let Some(next) = self.player.step(slid, slips, value) else { return (boards, false) };
            slid = next;
            boards.push(slid);
        }
        (boards, true)
    }

    fn learn(&mut self, boards: &[Packed], has_survived: bool, round: Round) {
        let mut boards = boards.iter().rev();
        let mut later = 0.0;
        if has_survived && let Some(&last) = boards.next() {
            let is_own = self.is_taught(Cycle::of(last.sum()));
            let neighbour = self.course.neighbour.filter(|_| !is_own);
            let value =
                neighbour.map_or_else(|| self.weights.value(last), |evaluate| evaluate(last));
            later = 1.0 + DISCOUNT * value.clamp(0.0, HORIZON);
        }
        for &slid in boards {
            let target = later * if is_in_order(slid) { 1.0 } else { 1.0 - round.disorder };
            let value = self.weights.value(slid);
            self.weights.correct(slid, round.rate * (target - value));
            later = 1.0 + DISCOUNT * (LAMBDA * target + (1.0 - LAMBDA) * value);
        }
    }
}

/// The cycle's first tiles, winding down from a corner. The first cycle starts from an empty board.
fn ordered(cycle: Cycle) -> Packed {
    let sum = if cycle.0 == 0 { 0 } else { cycle.start() };
    let exponents = (1..16).rev().filter(|exponent| sum >> exponent & 1 == 1);
    let cells = [0, 1, 2, 3, 7, 6, 5].into_iter().zip(exponents);
    cells.fold(Packed::default(), |board, (cell, exponent)| board.with(cell, exponent))
}
