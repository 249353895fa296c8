//! Finding the tries at a daily puzzle, and the way back from them.

use jiff::civil::Date;
use library::listing;
use library::open_game::{self, OpenGame};
use library::record::{GameId, Record, Summary};
use store::text;
use store::versioned::Versioned;

use super::Archive;

/// A puzzle is not played before its day, whatever the time zone.
const EARLIEST_START: jiff::SignedDuration = jiff::SignedDuration::from_hours(-24);
/// The most `previous` links that are followed, in case they form a cycle.
const LONGEST_CHAIN: usize = 1000;

impl Archive {
    /// The try to open at `fresh`'s puzzle: one under way, else the first finished one, else
    /// `fresh`.
    pub(super) fn daily(&mut self, fresh: &Record) -> OpenGame {
        let open = self.in_progress_or(fresh);
        let Some(day) = fresh.daily.filter(|_| open.record.game.moves() == 0) else {
            return open;
        };
        let held = self.games.iter().filter(|game| game.record.daily == Some(day));
        let mut ids: Vec<_> = held.map(|game| game.id).chain(self.puzzles_of(day)).collect();
        ids.sort();
        let mut tries = ids.into_iter().filter_map(|id| self.fetch(id).ok());
        tries.find(|game| game.record.is_finished()).unwrap_or(open)
    }

    /// The current game, or the nearest one before it, that is neither a puzzle nor a race.
    pub(super) fn own_game(&mut self) -> Option<OpenGame> {
        let mut game = self.games.last()?.clone();
        for _ in 0..LONGEST_CHAIN {
            if !game.record.is_side_game() && game.record.game.moves() > 0 {
                return Some(game);
            }
            let earlier = game.record.previous.and_then(|id| self.fetch(id).ok());
            // An untouched game that was dealt from a puzzle is a stray click on New Game.
            let is_stray = earlier.as_ref().is_some_and(|earlier| earlier.record.daily.is_some());
            if !game.record.is_side_game() && !is_stray {
                return Some(game);
            }
            game = earlier?;
        }
        None
    }

    /// The tries at one day's puzzle, newest first, including deleted ones.
    pub(super) fn puzzles_of(&self, day: Date) -> Vec<GameId> {
        /// The latest games are searched whatever their start time, in case the clock was wrong.
        const LATEST_GAMES: usize = 200;
        let mut ids = open_game::classify(listing::game_files(&self.files)).0;
        ids.sort_by(|one, other| other.cmp(one));
        ids.dedup();
        let midnight = jiff::tz::TimeZone::UTC.to_timestamp(day.into());
        let earliest =
            midnight.and_then(|time| time.checked_add(EARLIEST_START)).unwrap_or_default();
        ids.truncate(ids.partition_point(|id| id.start() >= earliest).max(LATEST_GAMES));
        ids.retain(|&id| {
            self.files.paths.copies_of(id).iter().any(|path| {
                let bytes = self.files.disk.read(path, Record::LIMIT).unwrap_or_default();
                let text = text::decode(&bytes).unwrap_or_default();
                text.contains(&day.to_string())
                    && Summary::parse(&text).is_ok_and(|game| game.daily == Some(day))
            })
        });
        ids
    }
}
