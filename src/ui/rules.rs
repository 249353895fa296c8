//! The rule sets and shapes in words.

mod cards;

pub use cards::{Basics, Card, card};
use game_core::{Mode, Rules, Scoring, Shape, Timed};
use i18n::{Phrase, tr};
use jiff::civil::Date;

use super::phrases;

/// A rule set's name, and what sets it apart.
pub fn summary(rules: Rules) -> [Phrase; 2] {
    match rules {
        _ if let Some(Card { name, about, .. }) = card(rules) => [name, about],
        Rules { merges_repeat: true, .. } => [tr!("rules-cascade"), tr!("about-cascade")],
        Rules { scoring: Scoring::TileSum, .. } => [tr!("rules-tally"), tr!("about-tally")],
        Rules { percent_fours: 25, .. } => [tr!("rules-quarter"), tr!("about-classic")],
        Rules { percent_fours: 50, .. } => [tr!("rules-even"), tr!("about-classic")],
        _ => [tr!("rules-classic"), tr!("about-classic")],
    }
}

/// A mode's name without its shape.
pub fn game_title(mode: Mode) -> Phrase {
    match mode.timed {
        Some(Timed::Race(tile)) => tr!("race-to", tile = tile.to_string()),
        Some(Timed::Minutes(minutes)) => tr!("minutes-game", count = minutes),
        None => summary(mode.rules)[0].clone(),
    }
}

pub fn mode_name(mode: Mode) -> Phrase {
    let rules = game_title(mode);
    match named_shape(mode.shape) {
        _ if mode.shape == Shape::CLASSIC => rules,
        Some([_, title, _]) if mode == Mode::new(Rules::CLASSIC, mode.shape) => title,
        _ => tr!("mode", rules = rules, shape = shape_name(mode.shape)),
    }
}

/// What a game is called above its board and in lists.
pub fn game_name(mode: Mode, daily: Option<Date>) -> Phrase {
    daily.map_or_else(|| mode_name(mode), |day| tr!("puzzle-of", day = phrases::day(day)))
}

/// A friend's score to beat, which in a race is a time.
pub fn to_beat(mode: Mode, score: u64) -> Phrase {
    if matches!(mode.timed, Some(Timed::Race(_))) {
        phrases::stopwatch(score, 2)
    } else {
        score.into()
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

/// What Help's pictures show of these rules.
pub fn basics(rules: Rules) -> Basics {
    card(rules).map_or_else(Basics::classic, |card| card.basics)
}

/// What a new player of this game is told before each of the first moves, if it is not the classic
/// one. `restart` is the key that starts again.
pub fn lessons(mode: Mode, restart: Phrase) -> Option<[Phrase; 3]> {
    let aim = match mode.timed {
        None => return card(mode.rules).map(|card| card.lessons),
        Some(Timed::Race(tile)) => tr!("lesson-race", tile = tile.to_string()),
        Some(Timed::Minutes(minutes)) => tr!("lesson-minutes", count = minutes),
    };
    Some([aim, tr!("lesson-clock"), tr!("lesson-again", key = restart)])
}

/// A sentence for each rule.
pub fn in_full(mode: Mode) -> Vec<Phrase> {
    match (card(mode.rules), lessons(mode, Phrase::default())) {
        (Some(card), _) => card.rules,
        (None, Some([aim, clock, _])) => {
            [aim, clock].into_iter().chain(of_moves(mode.rules)).collect()
        }
        (None, None) => of_moves(mode.rules).chain([of_end(mode.rules)]).collect(),
    }
}

fn of_end(rules: Rules) -> Phrase {
    if rules.target_ends_game { tr!("help-end-target") } else { tr!("help-end") }
}

fn of_moves(rules: Rules) -> impl Iterator<Item = Phrase> {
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
    ];
    sentences.into_iter().flatten()
}
