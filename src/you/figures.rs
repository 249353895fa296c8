//! What a mode's games add up to.

use std::collections::{BTreeMap, HashMap, HashSet};

use game_core::{Mode, Tile};
use jiff::Timestamp;
use library::top_ten::{Entry, TopTens};
use library::{Best, GameEntry};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Figures {
    pub best: Best,
    /// Oldest first, each with the game's start.
    pub scores: Vec<(Timestamp, u64)>,
    /// How many games have each tile as their largest.
    pub top_tiles: BTreeMap<Tile, usize>,
    pub wins: usize,
    /// Games that ended without the target. An unfinished game is neither won nor lost.
    pub losses: usize,
    pub fewest_moves: Option<u64>,
    /// The best time to each tile in any run.
    pub least_ms: BTreeMap<Tile, u64>,
    /// The least play time to the target, without pauses. Only games saved before runs were timed
    /// have one.
    pub least_played_ms: Option<u64>,
    /// Empty unless the mode is against the clock.
    pub top_ten: Vec<Entry>,
}

impl Figures {
    pub fn of(mode: Mode, entries: &[GameEntry], best: Best) -> Self {
        let top_ten = mode.timed.map(|_| TopTens::of(entries).in_mode(mode).to_vec());
        let mut figures = Self { best, top_ten: top_ten.unwrap_or_default(), ..Self::default() };
        let mut games: Vec<_> = entries.iter().filter(|entry| entry.summary.mode == mode).collect();
        games.sort_by_key(|entry| entry.id);
        // Games with the same deal count as one game: its first result, and its largest tile.
        let (mut decided, mut top_tiles) = (HashSet::new(), HashMap::new());
        for GameEntry { id, summary, is_deleted } in games {
            // Against the clock, even a game with known tiles has splits.
            let sets_times = mode.timed.is_none() || summary.conditions.are_dealt_and_unaided();
            for &(tile, at_ms) in summary.splits.iter().filter(|_| sets_times) {
                figures
                    .least_ms
                    .entry(tile)
                    .and_modify(|least| *least = at_ms.min(*least))
                    .or_insert(at_ms);
            }
            let Some(summary) = summary.counted() else {
                continue;
            };
            let credit = summary.conditions.credit();

            figures.best.raise(summary.score, credit);
            if *is_deleted || !credit.counts_as_best() {
                continue;
            }
            figures.scores.push((id.start(), summary.score));
            let top_tile: &mut Option<Tile> = top_tiles.entry(&summary.deal).or_default();
            *top_tile = summary.biggest_tile.max(*top_tile);
            let is_lost =
                summary.is_finished && summary.target_move.is_none() && mode.target().is_some();
            if (summary.is_won() || is_lost) && decided.insert(&summary.deal) {
                *(if is_lost { &mut figures.losses } else { &mut figures.wins }) += 1;
            }
            if credit.counts_for_fewest_moves() {
                let least = |old: Option<u64>, new: Option<u64>| old.into_iter().chain(new).min();
                figures.fewest_moves =
                    least(figures.fewest_moves, summary.target_move.map(|moves| moves as u64));
                figures.least_played_ms = least(figures.least_played_ms, summary.times.target_ms);
            }
        }
        for tile in top_tiles.into_values().flatten() {
            *figures.top_tiles.entry(tile).or_default() += 1;
        }
        figures
    }

    pub fn percent_won(&self) -> Option<usize> {
        let decided = self.wins + self.losses;
        (100 * self.wins + decided / 2).checked_div(decided)
    }

    /// At most `bars` scores. With more games than bars, each is the best of consecutive games.
    pub fn score_bars(&self, bars: usize) -> Vec<(Timestamp, u64)> {
        let runs = self.scores.chunks(self.scores.len().div_ceil(bars).max(1));
        runs.filter_map(|run| run.iter().copied().max_by_key(|&(_, score)| score)).collect()
    }
}

#[cfg(test)]
mod tests {
    use library::record::{Conditions, GameId, Origin, Summary, Times};

    use super::*;

    const OPEN: &str = "64,0,0,0/0,0,0,0/0,0,0,0/0,0,0,2";
    const LOST: &str = "512,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2";
    const WON: &str = "2048,0,0,0/0,0,0,0/0,0,0,0/0,0,0,2";
    const WON_THEN_OVER: &str = "4096,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2";

    /// A game's day, board, score, winning move and time, and a word for what is special about it.
    fn entry(
        (day, board, score, target, kind): (i64, &str, u64, Option<(usize, u64)>, &str),
    ) -> GameEntry {
        let rules = if kind == "other mode" { "even" } else { "classic" }.parse().unwrap();
        let board: game_core::Board = board.parse().unwrap();
        let summary = Summary {
            mode: Mode { rules, ..Mode::default() },
            board,
            biggest_tile: board.top_tile(),
            score,
            moves: 5000,
            target_move: target.map(|(moves, _)| moves),
            deal: if kind == "again" { 1 } else { day }.to_string(),
            conditions: Conditions {
                origin: match kind {
                    "typed" => Origin::Typed,
                    "imported" => Origin::Imported,
                    "again" => Origin::Seeded,
                    _ => Origin::Dealt,
                },
                had_undo: kind == "undo",
                ..Conditions::default()
            },
            daily: None,
            is_finished: board.is_locked(),
            times: Times { target_ms: target.map(|(_, ms)| ms), ..Times::default() },
            splits: Vec::new(),
            before_autoplay: None,
        };
        GameEntry {
            id: GameId::at(Timestamp::from_second(day * 86400).unwrap()),
            summary,
            is_deleted: kind == "deleted",
        }
    }

    #[test]
    fn every_figure_of_a_scripted_player() {
        let games = [
            (8, OPEN, 300, None, ""),
            (1, LOST, 5_000, None, ""),
            (2, WON, 20_000, Some((990, 400_000)), ""),
            (3, WON_THEN_OVER, 50_000, Some((950, 900_000)), "undo"),
            (4, WON, 2_048, Some((1, 10)), "imported"),
            (5, WON_THEN_OVER, 45_000, Some((900, 1_000)), "deleted"),
            (6, WON, 99_000, Some((500, 1_000)), "other mode"),
            (7, WON_THEN_OVER, 0, Some((0, 0)), "imported"),
            (9, WON_THEN_OVER, 70_000, Some((1, 1)), "typed"),
        ];
        let figures =
            Figures::of(Mode::default(), &games.map(entry), Best { overall: 60_000, unaided: 100 });

        assert_eq!(figures.best, Best { overall: 60_000, unaided: 45_000 });
        let scores = [5_000, 20_000, 50_000, 2_048, 0, 300];
        let bars =
            |count| Vec::from_iter(figures.score_bars(count).into_iter().map(|(_, score)| score));
        assert_eq!(bars(60), scores);
        assert_eq!(bars(3), [scores[1], scores[2], scores[5]]);
        let top_tiles: Vec<_> =
            figures.top_tiles.iter().map(|(tile, &games)| (tile.value(), games)).collect();
        assert_eq!(top_tiles, [(64, 1), (512, 1), (2048, 2), (4096, 2)]);
        assert_eq!((figures.wins, figures.losses, figures.percent_won()), (3, 1, Some(75)));
        assert_eq!((figures.fewest_moves, figures.least_played_ms), (Some(950), Some(400_000)));
    }

    #[test]
    fn a_game_that_is_tried_again_has_one_result_and_sets_no_time() {
        let games = [(1, LOST, 5_000, None, ""), (2, WON, 20_000, Some((990, 1)), "again")];
        let figures = Figures::of(Mode::default(), &games.map(entry), Best::default());
        assert_eq!((figures.wins, figures.losses), (0, 1));
        assert_eq!(figures.top_tiles.values().sum::<usize>(), 1);
        assert_eq!((figures.fewest_moves, figures.least_played_ms), (None, None));
        assert_eq!(figures.best, Best { overall: 20_000, unaided: 5_000 });
    }

    #[test]
    fn an_open_game_gives_no_win_rate() {
        let figures =
            Figures::of(Mode::default(), &[entry((1, OPEN, 300, None, ""))], Best::default());
        assert_eq!((figures.percent_won(), figures.fewest_moves), (None, None));
    }
}
