//! Why a move is a fault, in words.

use coach::{Detail, Explanation, Hint, Merit, RISK_HORIZON, Reason};
use game_core::Direction;
use i18n::{Phrase, tr};

use super::board;
use super::phrases::whole_percent;
use crate::keys::Command;

/// Explains a fault without naming a better move, so that the player can still be asked for one.
pub fn sentence(explanation: Option<&Explanation>, played: Direction, is_drawn: bool) -> Phrase {
    let played = Command::Move(played).name();
    let Some(&Explanation { reason, detail, .. }) = explanation else {
        return tr!("reason-none", played = played);
    };
    let free = |count: usize| tr!("free-cells", count = count);
    match (reason, detail) {
        (_, Detail::Risks(risks)) => {
            let [own, least] = risks.map(whole_percent);
            match is_drawn {
                true => tr!(
                    "reason-dead-end-here",
                    played = played,
                    count = RISK_HORIZON,
                    own = own,
                    least = least
                ),
                false => tr!(
                    "reason-dead-end",
                    played = played,
                    count = RISK_HORIZON,
                    own = own,
                    least = least
                ),
            }
        }
        (_, Detail::Box(tile, chance, only_way)) => {
            let (tile, chance) = (board::number(tile), whole_percent(chance));
            match only_way.map(|direction| Command::Move(direction).name()) {
                Some(forced) if is_drawn => {
                    tr!("reason-boxed-in-here", played = played, forced = forced, chance = chance)
                }
                _ => tr!("reason-boxed-in", played = played, tile = tile, chance = chance),
            }
        }
        (_, Detail::EmptyCells([own, most])) => {
            tr!("reason-no-room", played = played, own = free(own), most = free(most))
        }
        (Reason::OpenRow, Detail::None) => tr!("reason-open-row", played = played),
        (Reason::OpenSecondRow, Detail::None) => tr!("reason-open-second-row", played = played),
        (_, Detail::Tiles(large, small)) => {
            let (large, small) = (board::number(large), board::number(small));
            tr!("reason-covers-tile", played = played, large = large, small = small)
        }
        (_, Detail::None) => tr!("reason-no-merge", played = played),
        (_, Detail::Tile(tile)) => about_tile(reason, played, board::number(tile)),
    }
}

fn about_tile(reason: Reason, played: Phrase, tile: String) -> Phrase {
    match reason {
        Reason::LeavesCorner => tr!("reason-leaves-corner", played = played, tile = tile),
        Reason::MissedReturn => tr!("reason-missed-return", played = played, tile = tile),
        Reason::LeavesRow => tr!("reason-leaves-row", played = played, tile = tile),
        Reason::MissedPair => tr!("reason-missed-pair", played = played, tile = tile),
        Reason::BuriedTile => tr!("reason-buried-tile", played = played, tile = tile),
        Reason::Staircase => tr!("reason-staircase", played = played, tile = tile),
        Reason::MissedSetup => tr!("reason-missed-setup", played = played, tile = tile),
        Reason::ChangesCorner => tr!("reason-changes-corner", played = played, tile = tile),
        Reason::LeavesEdge => tr!("reason-leaves-edge", played = played, tile = tile),
        Reason::WedgedTile => tr!("reason-wedged-tile", played = played, tile = tile),
        Reason::DistantPair => tr!("reason-distant-pair", played = played, tile = tile),
        Reason::MissedJoin => tr!("reason-missed-join", played = played, tile = tile),
        _ => tr!("reason-none", played = played),
    }
}

pub fn merit(merit: Merit) -> Phrase {
    match merit {
        Merit::TakesCorner(tile) => tr!("merit-takes-corner", tile = board::number(tile)),
        Merit::Safest => tr!("merit-safest"),
        Merit::AvoidsBox(tile) => tr!("merit-avoids-box", tile = board::number(tile)),
        Merit::KeepsRow => tr!("merit-keeps-row"),
        Merit::MostRoom => tr!("merit-most-room"),
        Merit::FillsRow => tr!("merit-fills-row"),
        Merit::Joins(tile) => tr!("merit-joins", tile = board::number(tile)),
        Merit::LinesUp(tile) => tr!("merit-lines-up", tile = board::number(tile)),
        Merit::KeepsCorner(tile) => tr!("merit-keeps-corner", tile = board::number(tile)),
    }
}

/// The most tempting fault that has a reason, and that reason.
pub fn why_not(hint: &Hint) -> Option<(Direction, Phrase)> {
    let mut moves = Vec::from_iter(
        Direction::ALL.into_iter().filter_map(|direction| Some((hint.cost(direction)?, direction))),
    );
    moves.sort_by(|a, b| a.0.total_cmp(&b.0));
    moves.into_iter().find_map(|(_, fault)| {
        let why = hint.explanation(fault)?;
        Some((fault, sentence(Some(&why), fault, false)))
    })
}

/// A kind of fault, as a heading.
pub fn name(reason: Option<Reason>) -> Phrase {
    match reason {
        Some(Reason::DeadEnd) => tr!("kind-dead-end"),
        Some(Reason::LeavesCorner) => tr!("kind-leaves-corner"),
        Some(Reason::MissedReturn) => tr!("kind-missed-return"),
        Some(Reason::BoxedIn) => tr!("kind-boxed-in"),
        Some(Reason::LeavesRow) => tr!("kind-leaves-row"),
        Some(Reason::MissedPair) => tr!("kind-missed-pair"),
        Some(Reason::OpenRow) => tr!("kind-open-row"),
        Some(Reason::NoMerge) => tr!("kind-no-merge"),
        Some(Reason::BuriedTile) => tr!("kind-buried-tile"),
        Some(Reason::Staircase) => tr!("kind-staircase"),
        Some(Reason::MissedSetup) => tr!("kind-missed-setup"),
        Some(Reason::NoRoom) => tr!("kind-no-room"),
        Some(Reason::ChangesCorner) => tr!("kind-changes-corner"),
        Some(Reason::LeavesEdge) => tr!("kind-leaves-edge"),
        Some(Reason::WedgedTile) => tr!("kind-wedged-tile"),
        Some(Reason::DistantPair) => tr!("kind-distant-pair"),
        Some(Reason::MissedJoin) => tr!("kind-missed-join"),
        Some(Reason::CoversTile) => tr!("kind-covers-tile"),
        Some(Reason::OpenSecondRow) => tr!("kind-open-second-row"),
        None => tr!("kind-other"),
    }
}
