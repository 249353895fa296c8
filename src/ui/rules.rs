//! The rule sets in words, and by example.

use game_core::{Board, Direction, Mode, Rules, Scoring, Tile};
use iced::widget::{Row, center, row};
use iced::{Center, Element};

use super::look::{Look, SMALL, crisp};
use crate::language::{Phrase, say};

/// A rule set's name, and what sets it apart.
pub fn summary(rules: Rules) -> [Phrase; 2] {
    match rules {
        Rules { merges_repeat: true, .. } => [say!("rules-cascade"), say!("about-cascade")],
        Rules { scoring: Scoring::TileSum, .. } => [say!("rules-tally"), say!("about-tally")],
        Rules { percent_fours: 25, .. } => [say!("rules-quarter"), say!("about-quarter")],
        Rules { percent_fours: 50, .. } => [say!("rules-even"), say!("about-even")],
        _ => [say!("rules-classic"), say!("about-classic")],
    }
}

pub fn mode_name(mode: Mode) -> Phrase {
    let [rules, _] = summary(mode.rules);
    say!("mode", rules = rules, side = mode.side.get())
}

/// A sentence for each rule.
pub fn in_full(rules: Rules) -> impl Iterator<Item = Phrase> {
    let score = match rules.scoring {
        Scoring::MergedValue => say!("help-score-value"),
        Scoring::PerMerge(count) => {
            say!("help-score-merge", points = say!("points", count = count))
        }
        Scoring::TileSum => say!("help-score-sum"),
    };
    let sentences = [
        Some(if rules.merges_repeat { say!("help-merge-repeat") } else { say!("help-merge-once") }),
        Some(score),
        Some(say!("help-new-tiles", percent = rules.percent_fours)),
        rules.blocked_move_spawns.then(|| say!("help-blocked")),
        Some(if rules.target_ends_game { say!("help-end-target") } else { say!("help-end") }),
    ];
    sentences.into_iter().flatten()
}

/// A slide by these rules or, where only the new tiles differ from classic, a typical four of them.
pub fn example<'a, Message: 'a>(rules: Rules, look: Look<'a>) -> Element<'a, Message> {
    let side = look.px(22.0);
    let tile = move |tile: Tile| {
        let style = look.theme.tile(tile);
        let number = look.bold(tile.to_string(), 13.0);
        center(number)
            .width(side)
            .height(side)
            .style(look.filled_rounded(style.color, style.text, crisp(side / 4.0)))
            .into()
    };
    let tiles = |tiles: Vec<Tile>| Row::with_children(tiles.into_iter().map(tile)).spacing(2.0);
    let of = |board: &Board| tiles(board.tiles().map(|(_, tile)| tile).collect());

    let content =
        if rules != Rules::CLASSIC && !rules.merges_repeat && rules.scoring == Scoring::MergedValue
        {
            let fours = usize::from(rules.percent_fours / 25);
            row![
                look.text(say!("new-tiles"), 13.0),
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
            row![of(&before), look.text("→", 13.0), of(&after), look.bold(score, 13.0)]
        };
    content.spacing(look.px(SMALL)).align_y(Center).into()
}
