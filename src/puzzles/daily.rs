//! The daily puzzle: one classic game for each date, the same for everyone.

use game_core::{Board, Game, Mode, Tile};
use jiff::ZonedDateTime;
use jiff::civil::{Date, date};
use library::record::{Origin, Record};

/// The calendar begins here.
pub const FIRST_DAY: Date = date(2026, 1, 1);

/// The seed is the date's digits, and must never change. On any other day the puzzle is practice,
/// because its tiles may be known by then and it must not mend a streak.
pub fn puzzle(day: Date, today: Date) -> Record {
    let [year, month, date] = [day.year(), day.month().into(), day.day().into()]
        .map(|part| u64::from(part.unsigned_abs()));
    let Mode { rules, shape } = Mode::default();
    let game = Game::new(rules, shape, year * 10_000 + month * 100 + date);
    let origin = if day == today { Origin::Dealt } else { Origin::Seeded };
    Record { origin, daily: Some(day), ..game.into() }
}

/// If the game is a daily puzzle in the calendar, its day.
pub fn day_of(game: &Game, today: Date) -> Option<Date> {
    let seed = game.seed();
    let day =
        Date::new((seed / 10_000).try_into().ok()?, (seed / 100 % 100) as i8, (seed % 100) as i8);
    day.ok().filter(|day| (FIRST_DAY..=today).contains(day) && game.mode() == Mode::default())
}

/// Minutes until the next midnight, rounded up. A day on which the clocks change is not 24 hours
/// long.
pub fn minutes_to_next(now: &ZonedDateTime) -> u64 {
    let midnight = now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
    midnight
        .map_or(0, |midnight| now.duration_until(&midnight).as_secs().unsigned_abs().div_ceil(60))
}

/// A board as lines of squares in the default theme's colours, for a message.
pub fn squares(board: &Board) -> String {
    let square = |cell: &Option<Tile>| match cell.map_or(0, Tile::value) {
        0 => '⬛',
        1..8 => '⬜',
        8..32 => '🟧',
        32..128 => '🟥',
        128..512 => '🟪',
        512 => '🟦',
        1024 => '🟩',
        2048 => '🟨',
        _ => '🟫',
    };
    let rows = board.cells().chunks(board.shape().rows()[0]);
    Vec::from_iter(rows.map(|row| String::from_iter(row.iter().map(square)))).join("\n")
}

#[cfg(test)]
mod tests {
    use jiff::tz::TimeZone;

    use super::*;

    #[test]
    fn only_a_classic_game_with_a_past_date_for_its_seed_is_a_puzzle() {
        let today = date(2026, 12, 27);
        let day = |size: &str, seed| {
            day_of(&Game::new(game_core::Rules::CLASSIC, size.parse().unwrap(), seed), today)
        };
        assert_eq!(day("4", 20261227), Some(today));
        assert_eq!(day("4", 20260101), Some(FIRST_DAY));
        assert_eq!(day("5", 20261227), None);
        for seed in [0, 20251231, 20261228, 20260230, 20261300, u64::MAX] {
            assert_eq!(day("4", seed), None, "{seed}");
        }
    }

    #[test]
    fn the_next_puzzle_comes_at_midnight_also_when_the_clocks_change() {
        let zone = TimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap();
        let minutes =
            |now: jiff::civil::DateTime| minutes_to_next(&zone.to_zoned_datetime(now).unwrap());
        assert_eq!(minutes(date(2026, 12, 27).at(23, 59, 30, 0)), 1);
        assert_eq!(minutes(date(2026, 3, 29).at(0, 0, 0, 0)), 23 * 60);
    }
}
