//! Numbers, times and names, as the player reads them.

use i18n::{DateForm, Phrase, tr};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use library::record::{Conditions, Origin};

/// A share of 1, with a decimal where it is small. Only a share that is really none or all is
/// written as 0% and 100%.
pub fn percent(share: f32) -> Phrase {
    let whole = match share * 100.0 {
        ..=0.0 => 0,
        percent @ ..9.95 => return fine_percent(percent.max(0.1).into()),
        percent @ ..99.99 => percent.min(99.0).round() as u8,
        _ => 100,
    };
    tr!("percent", number = whole)
}

/// Like [`percent`], with no decimal.
pub fn whole_percent(share: f32) -> Phrase {
    match share * 100.0 {
        percent @ ..0.5 if percent > 0.0 => tr!("under-one-percent"),
        percent @ ..9.95 => tr!("percent", number = percent.round() as u8),
        _ => percent(share),
    }
}

pub fn fine_percent(percent: f64) -> Phrase {
    tr!("percent", number = one_decimal(percent))
}

pub fn one_decimal(number: f64) -> Phrase {
    Phrase::Tenths((number * 10.0).round() as u64)
}

pub fn duration(milliseconds: u64) -> Phrase {
    let seconds = milliseconds / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, 0, seconds) => tr!("seconds", seconds = seconds),
        (0, minutes, seconds) => tr!("minutes", minutes = minutes, seconds = seconds),
        (hours, minutes, _) => tr!("hours", hours = hours, minutes = minutes),
    }
}

/// As `1:23.45` or `2:01:23.45`, with `decimals` decimal places, rounded down.
pub fn stopwatch(milliseconds: u64, decimals: u32) -> Phrase {
    let (seconds, width) = (milliseconds / 1000, decimals as usize);
    let whole = match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    };
    Phrase::Stopwatch(match decimals {
        0 => whole,
        _ => format!("{whole}.{:0width$}", milliseconds % 1000 / 10u64.pow(3 - decimals)),
    })
}

pub fn next_puzzle(minutes: u64) -> Phrase {
    let time = match minutes {
        ..60 => tr!("whole-minutes", minutes = minutes),
        _ => duration(minutes * 60_000),
    };
    tr!("next-puzzle", time = time)
}

pub fn streak(days: u32) -> Phrase {
    if days == 0 { tr!("no-streak") } else { tr!("streak", count = days) }
}

pub fn day(date: Date) -> Phrase {
    Phrase::Date(date, DateForm::Day)
}

/// In the player's time zone.
pub fn date(moment: Timestamp) -> Phrase {
    day_and_year(TimeZone::system().to_datetime(moment).date())
}

pub fn day_and_year(date: Date) -> Phrase {
    Phrase::Date(date, DateForm::DayAndYear)
}

/// The aids that a game used and its origin. `None` for an ordinary game without aids.
pub fn conditions(conditions: Conditions) -> Option<Phrase> {
    let origin = match conditions.origin {
        Origin::Dealt => None,
        Origin::Seeded => Some(tr!("aid-known-tiles")),
        Origin::Imported | Origin::Replay => Some(tr!("aid-imported")),
        Origin::Typed => Some(tr!("aid-setup")),
    };
    let help = [
        conditions.had_undo.then(|| tr!("aid-undo")),
        conditions.had_advice.then(|| tr!("aid-advice")),
        conditions.had_autoplay.then(|| tr!("aid-autoplay")),
    ];
    Phrase::list(help.into_iter().chain([origin]).flatten())
}

pub fn sentences(parts: impl IntoIterator<Item = Phrase>) -> Phrase {
    Phrase::Sentences(parts.into_iter().collect())
}

/// Joins the parts that are `Some`, with dots between.
pub fn dotted(parts: impl IntoIterator<Item = Option<Phrase>>) -> Phrase {
    let parts = parts.into_iter().flatten();
    parts.reduce(|first, next| tr!("dotted", first = first, next = next)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_times_read_naturally() {
        let english = |phrase: Phrase| phrase.to_string();
        let moves = [1_u64, 1_002_003].map(|count| tr!("moves", count = count));
        assert_eq!(moves.map(english), ["1 move", "1,002,003 moves"]);
        let shares = [0.0, 1e-6, 0.0254, 0.5, 0.998, 1.0].map(percent);
        assert_eq!(shares.map(english), ["0%", "0.1%", "2.5%", "50%", "99%", "100%"]);
        let times = [59_999, 61_000, 7_380_000].map(duration);
        assert_eq!(times.map(english), ["59 s", "1 min 1 s", "2 h 3 min"]);
    }
}
