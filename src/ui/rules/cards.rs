//! All that the window says about a rule set that has a card of its own in Ways to play.

use game_core::Rules;
use i18n::{Phrase, tr};

use crate::ui::Icon;

pub struct Card {
    pub name: Phrase,
    /// A few words under the name.
    pub note: Phrase,
    /// A sentence that sets the rules apart.
    pub about: Phrase,
    /// Stands for rules whose board looks like the classic one.
    pub icon: Option<Icon>,
    /// One before each of a new player's first moves.
    pub lessons: [Phrase; 3],
    /// Stays under the board for the moves after the lessons.
    pub reminder: Phrase,
    /// Whether the board links the tiles that would join, below a row of the numbers in order.
    pub shows_joins: bool,
    /// Whether a drag shows its move, and makes it only when it is let go.
    pub previews_drags: bool,
    pub basics: Basics,
    /// A sentence for each rule.
    pub rules: Vec<Phrase>,
}

/// What Help's pictures show.
pub struct Basics {
    /// The ranks of two tiles that join.
    pub pair: [u8; 2],
    pub slide: Phrase,
    pub join: Phrase,
}

impl Basics {
    pub fn classic() -> Self {
        Self { pair: [3, 3], slide: tr!("help-slide-text"), join: tr!("help-join-text") }
    }
}

pub fn card(rules: Rules) -> Option<Card> {
    Some(match rules.name() {
        "power-ups" => Card {
            name: tr!("power-ups"),
            note: tr!("power-ups-note"),
            about: tr!("power-ups-about"),
            icon: Some(Icon::WAND),
            lessons: [tr!("power-ups-undo"), tr!("power-ups-swap"), tr!("power-ups-clear")],
            reminder: tr!("power-ups-reminder"),
            shows_joins: false,
            previews_drags: false,
            basics: Basics::classic(),
            rules: vec![
                tr!("power-ups-undo"),
                tr!("power-ups-swap"),
                tr!("power-ups-clear"),
                tr!("power-ups-most"),
                tr!("power-ups-end"),
            ],
        },
        "fibonacci" => Card {
            name: tr!("fibonacci"),
            note: tr!("fibonacci-note"),
            about: tr!("fibonacci-about"),
            icon: None,
            lessons: [tr!("fibonacci-neighbours"), tr!("fibonacci-ones"), tr!("fibonacci-plus")],
            reminder: tr!("fibonacci-reminder"),
            shows_joins: true,
            previews_drags: false,
            basics: Basics { pair: [3, 4], join: tr!("fibonacci-join"), ..Basics::classic() },
            rules: vec![
                tr!("fibonacci-about"),
                tr!("fibonacci-plus"),
                tr!("fibonacci-new"),
                tr!("help-score-value"),
                tr!("help-end"),
            ],
        },
        "triples" => Card {
            name: tr!("triples"),
            note: tr!("triples-note"),
            about: tr!("triples-join"),
            icon: None,
            lessons: [tr!("triples-partners"), tr!("triples-twins"), tr!("triples-next")],
            reminder: tr!("triples-drag"),
            shows_joins: false,
            previews_drags: true,
            basics: Basics { pair: [1, 2], slide: tr!("triples-slide"), join: tr!("triples-join") },
            rules: vec![
                tr!("triples-partners"),
                tr!("triples-twins"),
                tr!("triples-next"),
                tr!("triples-drag"),
                tr!("triples-deck"),
                tr!("triples-bonus"),
                tr!("triples-score"),
            ],
        },
        _ => return None,
    })
}
