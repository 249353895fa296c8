//! The best time in which a run has made each tile, read from all games, including deleted games.

use std::collections::BTreeMap;

use game_core::{Mode, Tile};
use library::record::Split;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct TimeRecords {
    /// The best two times, from different deals, so that a run can be compared with the best other
    /// run.
    times: BTreeMap<(Mode, Tile), Vec<(u64, String)>>,
}

impl TimeRecords {
    pub fn note(&mut self, mode: Mode, deal: &str, splits: &[Split]) {
        for &(tile, at_ms) in splits {
            let best = self.times.entry((mode, tile)).or_default();
            best.push((at_ms, deal.to_owned()));
            best.sort();
            let first = best[0].1.clone();
            let second = best.iter().find(|(_, deal)| *deal != first).cloned();
            best.truncate(1);
            best.extend(second);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        for (&(mode, tile), best) in &other.times {
            best.iter().for_each(|(at_ms, deal)| self.note(mode, deal, &[(tile, *at_ms)]));
        }
    }

    /// For each tile of a mode, the best time of any game but the one with this deal.
    pub fn without(&self, mode: Mode, deal: &str) -> BTreeMap<Tile, u64> {
        let of_mode = self.times.range((mode, Tile::TWO)..=(mode, Tile::MAX_REACHED));
        let others = of_mode.filter_map(|(&(_, tile), best)| {
            Some((tile, best.iter().find(|time| time.1 != deal)?.0))
        });
        others.collect()
    }
}
