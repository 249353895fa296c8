//! Numbers, times and marks, as the player reads them.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::format::record::Aids;

/// With commas between the thousands.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    match number.try_into().unwrap_or(u64::MAX) {
        1 => format!("1 {noun}"),
        number => format!("{} {noun}s", grouped(number)),
    }
}

/// A share of 1, with a decimal where it is small. Only none and all are written as 0% and 100%.
pub fn percent(share: f32) -> String {
    match share * 100.0 {
        ..=0.0 => "0%".into(),
        percent @ ..9.95 => format!("{:.1}%", percent.max(0.1)),
        percent @ ..99.99 => format!("{:.0}%", percent.min(99.0)),
        _ => "100%".into(),
    }
}

pub fn duration(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, 0, seconds) => format!("{seconds} s"),
        (0, minutes, seconds) => format!("{minutes} min {seconds} s"),
        (hours, minutes, _) => format!("{hours} h {minutes} min"),
    }
}

/// In the player's time zone.
pub fn date(moment: Timestamp) -> String {
    TimeZone::system().to_datetime(moment).strftime("%-d %b %Y").to_string()
}

pub fn aids(aids: Aids) -> Option<String> {
    let all = [
        (aids.undo, "undo"),
        (aids.hints, "hints"),
        (aids.autoplay, "autoplay"),
        (aids.setup, "set up"),
    ];
    let used: Vec<_> =
        all.into_iter().filter_map(|(is_used, name)| is_used.then_some(name)).collect();
    aids.any().then(|| used.join(", "))
}

/// The parts that there are, with dots between.
pub fn dotted(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_times_read_naturally() {
        assert_eq!([count(1, "move"), count(1_002_003, "move")], ["1 move", "1,002,003 moves"]);
        assert_eq!(
            [0.0, 1e-6, 0.0254, 0.5, 0.998, 1.0].map(percent),
            ["0%", "0.1%", "2.5%", "50%", "99%", "100%"]
        );
        assert_eq!([59_999, 61_000, 7_380_000].map(duration), ["59 s", "1 min 1 s", "2 h 3 min"]);
    }
}
