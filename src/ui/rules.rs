//! The rule sets and shapes in words.

use game_core::{Mode, Rules, Scoring, Shape};
use i18n::{Phrase, tr};
use jiff::civil::Date;

use super::phrases;

/// A rule set's name, and what sets it apart.
pub fn summary(rules: Rules) -> [Phrase; 2] {
    match rules {
        Rules { merges_repeat: true, .. } => [tr!("rules-cascade"), tr!("about-cascade")],
        Rules { scoring: Scoring::TileSum, .. } => [tr!("rules-tally"), tr!("about-tally")],
        Rules { percent_fours: 25, .. } => [tr!("rules-quarter"), tr!("about-classic")],
        Rules { percent_fours: 50, .. } => [tr!("rules-even"), tr!("about-classic")],
        _ => [tr!("rules-classic"), tr!("about-classic")],
    }
}

pub fn mode_name(mode: Mode) -> Phrase {
    let [rules, _] = summary(mode.rules);
    match named_shape(mode.shape) {
        _ if mode.shape == Shape::CLASSIC => rules,
        Some([_, title, _]) if mode.rules == Rules::CLASSIC => title,
        _ => tr!("mode", rules = rules, shape = shape_name(mode.shape)),
    }
}

/// What a game is called above its board and in lists.
pub fn game_name(mode: Mode, daily: Option<Date>, is_race: bool) -> Phrase {
    match daily {
        Some(day) => tr!("puzzle-of", day = phrases::day(day)),
        None if is_race => {
            phrases::dotted([Some(tr!("race")), (mode != Mode::default()).then(|| mode_name(mode))])
        }
        None => mode_name(mode),
    }
}

pub fn shape_name(shape: Shape) -> Phrase {
    match shape.dimensions() {
        Some((rows, columns)) => format!("{rows}×{columns}").into(),
        None => named_shape(shape).map_or(shape.to_string().into(), |[name, ..]| name),
    }
}

/// A shape's name as a title.
pub fn shape_title(shape: Shape) -> Phrase {
    named_shape(shape).map_or_else(|| shape_name(shape), |[_, title, _]| title)
}

/// What sets a shape apart, if it is not plain to see.
pub fn about_shape(shape: Shape) -> Option<Phrase> {
    named_shape(shape).map(|[.., about]| about)
}

/// A shape's name within a sentence, its name as a title, and a sentence about it.
fn named_shape(shape: Shape) -> Option<[Phrase; 3]> {
    match shape.to_string().as_str() {
        "hex" => Some([tr!("shape-hex"), tr!("board-hex"), tr!("about-hex")]),
        "cube" => Some([tr!("shape-cube"), tr!("board-cube"), tr!("about-cube")]),
        _ => None,
    }
}

/// A sentence for each rule.
pub fn in_full(rules: Rules) -> impl Iterator<Item = Phrase> {
    let score = match rules.scoring {
        Scoring::MergedValue => tr!("help-score-value"),
        Scoring::PerMerge(count) => {
            tr!("help-score-merge", points = tr!("points", count = count))
        }
        Scoring::TileSum => tr!("help-score-sum"),
    };
    let sentences = [
        Some(if rules.merges_repeat { tr!("help-merge-repeat") } else { tr!("help-merge-once") }),
        Some(score),
        Some(tr!("help-new-tiles", percent = rules.percent_fours)),
        rules.blocked_move_spawns.then(|| tr!("help-blocked")),
        Some(if rules.target_ends_game { tr!("help-end-target") } else { tr!("help-end") }),
    ];
    sentences.into_iter().flatten()
}
