//! The sum of a board's tiles only grows, by 2 or 4 a move. So the boards are listed forwards, in
//! a layer for each sum, and valued backwards from the two layers above.

use game_core::Rules;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::small_board::{Key, Moves, exponents};
use super::table::TableWriter;
use super::{Prospects, Solvable};

/// The share of the solving time that listing the boards takes.
const LISTING_SHARE: f32 = 0.45;

type Values = FxHashMap<Key, Prospects>;

impl Solvable {
    /// What [`solve`] holds at its peak: the table, and a key for every board.
    pub fn memory_to_solve(self) -> usize {
        self.table_bytes() + self.boards() * size_of::<Key>()
    }
}

/// Returns the bytes of a [`Table`](super::Table). Runs on rayon's threads, and reports `progress`
/// from 0 to 1.
pub fn solve(solvable: Solvable, progress: &mut (dyn FnMut(f32) + Send)) -> Vec<u8> {
    let mut table = TableWriter::new(solvable);
    value_every_board(solvable, progress, &mut |key, prospects| table.push(key, prospects));
    table.finish()
}

/// Gives `on_board` each board that awaits its new tile, the largest sums first.
pub fn value_every_board(
    solvable: Solvable,
    progress: &mut (dyn FnMut(f32) + Send),
    on_board: &mut (impl FnMut(Key, Prospects) + Send),
) {
    let (moves, whole) = (Moves::new(solvable), solvable.boards() as f32);
    let layers = list(&moves, &mut |listed| progress(LISTING_SHARE * listed as f32 / whole));
    let target = solvable.shape().target().rank();
    let mut valued = 0;
    let mut above = [Values::default(), Values::default()];
    for layer in layers.into_iter().rev() {
        let values: Vec<_> =
            layer.par_iter().map(|&key| (key, value(&moves, key, target, &above))).collect();
        above.swap(0, 1);
        let write = || values.iter().for_each(|&(key, prospects)| on_board(key, prospects));
        (above[0], ()) = rayon::join(|| values.iter().copied().collect(), write);
        valued += layer.len();
        progress(LISTING_SHARE + (1.0 - LISTING_SHARE) * valued as f32 / whole);
    }
}

/// The boards that await a new tile, sorted, for each sum from 4.
fn list(moves: &Moves, progress: &mut dyn FnMut(usize)) -> Vec<Vec<Key>> {
    let first_tile = |exponent| Vec::from_iter(moves.deals(0, exponent));
    // The opening's first tile awaits the second, as if it had slid there.
    let openings = [first_tile(1), first_tile(2)];
    let (mut layers, mut listed) = (Vec::<Vec<Key>>::new(), 0);
    loop {
        let below = |exponent: usize| {
            let slid = layers.len().checked_sub(exponent).map(|index| &layers[index]);
            let opening =
                (layers.len() + 1).checked_sub(exponent).and_then(|index| openings.get(index));
            let boards = slid.into_par_iter().flatten().chain(opening.into_par_iter().flatten());
            boards.flat_map_iter(move |&key| {
                moves.deals(key, exponent as Key).map(|dealt| moves.canonical(dealt))
            })
        };
        let dealt = distinct(below(1).chain(below(2)).collect());
        if dealt.is_empty() && layers.last().is_some_and(Vec::is_empty) {
            return layers;
        }
        let layer = distinct(
            dealt
                .par_iter()
                .flat_map_iter(|&key| moves.slides(key).map(|(slid, _)| slid))
                .collect(),
        );
        listed += layer.len();
        progress(listed);
        layers.push(layer.to_vec());
    }
}

fn distinct(mut keys: Vec<Key>) -> Vec<Key> {
    keys.par_sort_unstable();
    keys.dedup();
    keys
}

/// `above` has the layers that a 2 and a 4 lead to.
fn value(moves: &Moves, key: Key, target: u8, above: &[Values; 2]) -> Prospects {
    let four = f64::from(Rules::CLASSIC.percent_fours) / 100.0;
    let (mut score, mut chance, mut cells) = (0.0, 0.0, 0.0);
    for (exponent, share, values) in [(1, 1.0 - four, &above[0]), (2, four, &above[1])] {
        for dealt in moves.deals(key, exponent) {
            let best = moves.slides(dealt).fold(Prospects::default(), |best, (slid, points)| {
                let later = values[&slid];
                Prospects {
                    score: best.score.max(later.score + points as f32),
                    target: best.target.max(later.target),
                }
            });
            score += share * f64::from(best.score);
            chance += share * f64::from(best.target);
            cells += share;
        }
    }
    let has_target = exponents(key).any(|exponent| exponent >= target);
    Prospects {
        score: (score / cells) as f32,
        target: if has_target { 1.0 } else { (chance / cells) as f32 },
    }
}
