//! A game's moments and its praise, in words.

use coach::{Cause, Damage, Explanation, Moment, Praise, RISK_HORIZON};
use i18n::{Phrase, tr};

use crate::keys::Command;
use crate::ui::{board, phrases, reasons};

pub fn title(moment: &Moment) -> Phrase {
    let kind = match (moment.cause, moment.reason) {
        (Cause::Luck, _) => tr!("bad-luck"),
        (_, None) => tr!("better-move-there"),
        (_, reason) => reasons::name(reason),
    };
    tr!("moment-title", number = moment.number, kind = kind)
}

/// What happened, and what came of it. It keeps the better move back.
pub fn account(moment: &Moment, why: Option<&Explanation>) -> Phrase {
    let played = Command::Move(moment.played).name();
    let first = match (moment.cause, moment.damage) {
        (Cause::Mistake, Damage::Corner { tile, moves_later: 0, is_for_good }) => {
            let tile = board::number(tile);
            let first = match moment.slid_along_row() {
                true => tr!("cause-slid-along", played = played, tile = tile),
                false => tr!("cause-left-corner", played = played, tile = tile),
            };
            let next = if is_for_good { tr!("damage-never-back") } else { tr!("damage-long-away") };
            return tr!("two-sentences", first = first, next = next);
        }
        (Cause::Mistake, _) if why.is_some() => reasons::sentence(why, moment.played, false),
        (Cause::Mistake, _) => tr!("moment-played", played = played),
        (Cause::Risk(chance), Damage::Corner { .. }) => {
            tr!("cause-risked-box", played = played, chance = phrases::whole_percent(chance))
        }
        (Cause::Risk(chance), _) => {
            let chance = phrases::whole_percent(chance);
            tr!("cause-risked-end", played = played, chance = chance, count = RISK_HORIZON)
        }
        (Cause::Luck, _) => tr!("cause-luck", played = played),
    };
    let next = match moment.damage {
        Damage::Corner { tile, .. } => tr!("damage-corner", tile = board::number(tile)),
        Damage::Safety => return first,
        Damage::End => tr!("damage-end"),
    };
    tr!("two-sentences", first = first, next = next)
}

pub fn praise(praise: Praise) -> Phrase {
    match praise {
        Praise::Escape(number) => tr!("praise-escape", number = number),
        Praise::Corner(count) => tr!("praise-corner", moves = tr!("moves", count = count)),
        Praise::Streak(count) => tr!("praise-streak", moves = tr!("moves", count = count)),
    }
}
