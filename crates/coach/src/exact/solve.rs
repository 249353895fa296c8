//! The sum of a board's tiles only grows, by 2 or 4 a move. So the boards are listed forwards, in
//! a layer for each sum, and valued backwards from the two layers above.

use game_core::Rules;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::moves::{Key, Moves};
use super::table::TableWriter;
use super::{Prospects, Solvable};

/// The share of the solving time that listing the boards takes.
pub(super) const LISTING_SHARE: f32 = 0.45;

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
    let (moves, whole) = (Moves::of_whole_game(solvable), solvable.boards() as f32);
    // The opening's first tile awaits the second, as if it had slid there.
    let openings = [1, 2].map(|exponent| Vec::from_iter(moves.deals(0, exponent)));
    let layers = list(&moves, openings, &mut |listed| {
        progress(LISTING_SHARE * listed as f32 / whole);
        true
    });
    let mut valued = 0;
    value_backwards(&moves, layers.unwrap_or_default(), &mut |values| {
        values.iter().for_each(|&(key, prospects)| on_board(key, prospects));
        valued += values.len();
        progress(LISTING_SHARE + (1.0 - LISTING_SHARE) * valued as f32 / whole);
        true
    });
}

/// The boards that await a new tile, sorted, for each sum above that of the first `openings`. The
/// second have a sum of 2 more. `go_on` gets the number listed so far, and returns false to cancel.
pub(super) fn list(
    moves: &Moves,
    openings: [Vec<Key>; 2],
    go_on: &mut dyn FnMut(usize) -> bool,
) -> Option<Vec<Vec<Key>>> {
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
            return Some(layers);
        }
        let slid = dealt.par_iter().flat_map_iter(|&key| moves.slides(key).map(|(slid, _)| slid));
        let layer = distinct(slid.filter(|&key| !moves.is_won(key)).collect());
        listed += layer.len();
        go_on(listed).then_some(())?;
        layers.push(layer.to_vec());
    }
}

/// Gives `on_layer` the values of each layer, from the last. It returns false to cancel.
pub(super) fn value_backwards(
    moves: &Moves,
    layers: Vec<Vec<Key>>,
    on_layer: &mut (impl FnMut(&[(Key, Prospects)]) -> bool + Send),
) -> Option<()> {
    let mut above = [Values::default(), Values::default()];
    for layer in layers.into_iter().rev() {
        let later = |exponent: Key, slid: Key| above[exponent as usize - 1][&slid];
        let values: Vec<_> = layer.par_iter().map(|&key| (key, value(moves, key, later))).collect();
        above.swap(0, 1);
        let goes_on;
        (above[0], goes_on) =
            rayon::join(|| values.iter().copied().collect(), || on_layer(&values));
        goes_on.then_some(())?;
    }
    Some(())
}

fn distinct(mut keys: Vec<Key>) -> Vec<Key> {
    keys.par_sort_unstable();
    keys.dedup();
    keys
}

/// `later` gives the value of a board that follows a new tile of some exponent.
pub(super) fn value(moves: &Moves, key: Key, later: impl Fn(Key, Key) -> Prospects) -> Prospects {
    const WON: Prospects = Prospects { score: 0.0, target: 1.0 };
    if moves.is_won(key) {
        return WON;
    }
    let four = f64::from(Rules::CLASSIC.percent_fours) / 100.0;
    let (mut score, mut chance, mut cells) = (0.0, 0.0, 0.0);
    for (exponent, share) in [(1, 1.0 - four), (2, four)] {
        for dealt in moves.deals(key, exponent) {
            let best = moves.slides(dealt).fold(Prospects::default(), |best, (slid, points)| {
                let later = if moves.is_won(slid) { WON } else { later(exponent, slid) };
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
    Prospects {
        score: (score / cells) as f32,
        target: if moves.has_target(key) { 1.0 } else { (chance / cells) as f32 },
    }
}
