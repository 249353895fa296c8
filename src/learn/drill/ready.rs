//! The drills that Learn lists.

use std::sync::LazyLock;

use coach::Drill;
use game_core::Rules;
use i18n::{Phrase, tr};

use crate::ui::{board, phrases};

/// From the easiest.
pub fn ready_made() -> [(Phrase, Drill); 7] {
    static DRILLS: LazyLock<[(Phrase, Drill); 7]> = LazyLock::new(|| {
        [
            (tr!("drill-finish"), "0,0,0,2/0,2,4,8/4,8,16,32/1024,512,256,128"),
            (tr!("drill-lost-corner"), "2,0,0,0/4,2,0,0/16,32,8,2/4,1024,256,64"),
            (tr!("drill-six"), "0,0,2,0/2,4,8,2/4,16,64,128/2048,1024,512,256"),
            (tr!("drill-four"), "0,0,2,0/2,4,8,2/4,16,128,256/4096,2048,1024,512"),
            (tr!("drill-two-rows"), "0,0,2,0/4,4,2,0/64,128,256,512/8192,4096,2048,1024"),
            (tr!("drill-tight"), "0,0,2,0/16,8,4,2/128,256,512,1024/16384,8192,4096,2048"),
            (tr!("drill-long-odds"), "0,0,2,0/4,8,16,32/256,512,1024,2048/32768,16384,8192,4096"),
        ]
        .map(|(name, board)| {
            let drill = board.parse().ok().and_then(|board| Drill::of(board, Rules::CLASSIC));
            (name, drill.expect("a board with a move"))
        })
    });
    DRILLS.clone()
}

/// The goal, and whether the chances are exact.
pub fn summary(drill: Drill) -> Phrase {
    let goal = tr!("make-goal", tile = board::number(drill.tile));
    phrases::dotted([Some(goal), drill.endgame.map(|_| tr!("drill-exact"))])
}
