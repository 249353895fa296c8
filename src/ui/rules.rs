//! The rule sets and shapes in words, and by example.

use game_core::{Board, Direction, Mode, Rules, Scoring, Shape, Tile};
use i18n::{Phrase, tr};
use iced::Center;
use iced::widget::{Row, row};

use super::TextSize::Caption;
use super::{Element, SMALL, ViewContext};

/// A rule set's name, and what sets it apart.
pub fn summary(rules: Rules) -> [Phrase; 2] {
    match rules {
        Rules { merges_repeat: true, .. } => [tr!("rules-cascade"), tr!("about-cascade")],
        Rules { scoring: Scoring::TileSum, .. } => [tr!("rules-tally"), tr!("about-tally")],
        Rules { percent_fours: 25, .. } => [tr!("rules-quarter"), tr!("about-quarter")],
        Rules { percent_fours: 50, .. } => [tr!("rules-even"), tr!("about-even")],
        _ => [tr!("rules-classic"), tr!("about-classic")],
    }
}

pub fn mode_name(mode: Mode) -> Phrase {
    let [rules, _] = summary(mode.rules);
    tr!("mode", rules = rules, shape = shape_name(mode.shape))
}

pub fn shape_name(shape: Shape) -> Phrase {
    match shape.dimensions() {
        Some((rows, columns)) => format!("{rows}×{columns}").into(),
        None => named_shape(shape).map_or(shape.to_string().into(), |[name, ..]| name),
    }
}

/// The name on a board's card, and the size if that name does not tell it.
pub fn board_name(shape: Shape) -> (Phrase, Option<Phrase>) {
    let friendly = match (shape.side(), named_shape(shape)) {
        (_, Some([_, name, _])) => return (name, None),
        (Some(3), _) => tr!("board-tiny"),
        (Some(4), _) => tr!("board-classic"),
        (Some(5), _) => tr!("board-roomy"),
        _ => tr!("board-own"),
    };
    (friendly, Some(shape_name(shape)))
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

/// An example slide under these rules or, if only the new tiles differ from classic, four typical
/// new tiles.
pub fn example<'a, Message: 'a>(rules: Rules, ui: ViewContext<'a>) -> Element<'a, Message> {
    let tile = move |tile| ui.tile(tile, ui.px(22.0));
    let tiles = |tiles: Vec<Tile>| Row::with_children(tiles.into_iter().map(tile)).spacing(2.0);
    let of = |board: &Board| tiles(board.tiles().map(|(_, tile)| tile).collect());

    let content =
        if rules != Rules::CLASSIC && !rules.merges_repeat && rules.scoring == Scoring::MergedValue
        {
            let fours = usize::from(rules.percent_fours / 25);
            row![
                ui.text(tr!("new-tiles"), Caption),
                tiles([vec![Tile::TWO; 4 - fours], vec![Tile::FOUR; fours]].concat())
            ]
        } else {
            let before: Board = "2,2,4/0,0,0/0,0,0".parse().expect("a valid board");
            let (after, points) = before.slide(Direction::Left, rules);
            let score = if rules.scoring == Scoring::TileSum {
                format!("= {}", after.values().sum::<u64>())
            } else {
                format!("+{points}")
            };
            row![of(&before), ui.text("→", Caption), of(&after), ui.bold(score, Caption)]
        };
    content.spacing(ui.px(SMALL)).align_y(Center).into()
}
