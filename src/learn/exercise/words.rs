//! What an exercise says at each stage.

use coach::{Hint, Merit, Reason};
use game_core::Direction;
use i18n::{Phrase, tr};

use super::{Challenge, Exercise, Stage};
use crate::keys::Command;
use crate::ui::{board, reasons};

fn name(direction: Direction) -> Phrase {
    Command::Move(direction).name()
}

impl Exercise {
    /// A headline, and a sentence or two.
    pub(super) fn words(&self, asking: [Phrase; 2]) -> [Phrase; 2] {
        let Some(puzzle) = &self.puzzle else { return asking };
        match (self.stage, self.challenge) {
            (Stage::Asking, _) => self
                .answer()
                .map_or(asking, |best| [tr!("answer-is", best = name(best)), tr!("answer-advice")]),
            (Stage::Wrong(direction, _), challenge) => {
                let headline = match challenge == Challenge::BetterMove(Some(direction)) {
                    true => tr!("same-move"),
                    false => tr!("wrong-move", played = name(direction)),
                };
                let why = self.outcome().and_then(|outcome| outcome.explanation.as_ref());
                [headline, reasons::reason_or_cost(&puzzle.hint, direction, why)]
            }
            (Stage::Right(..), Challenge::Make(goal)) => {
                [tr!("made-tile", tile = board::number(goal)), tr!("made-tile-remark")]
            }
            (Stage::Right(direction, _), _) => {
                let sentences = [self.merit(&puzzle.hint, direction), self.contrast(&puzzle.hint)];
                let join = |first, next| tr!("two-sentences", first = first, next = next);
                let remark = sentences.into_iter().flatten().reduce(join);
                let played = name(direction);
                let headline = if self.was_shown {
                    tr!("shown-move", played = played)
                } else {
                    tr!("right-move", played = played)
                };
                [headline, remark.unwrap_or_default()]
            }
        }
    }

    /// What is good about the right move. `None` if the fault has that merit too, or if the reason
    /// against the fault already says as much.
    fn merit(&self, hint: &Hint, right: Direction) -> Option<Phrase> {
        let merit = |direction| Merit::of(&hint.board(), hint.rules(), direction);
        let fault = self
            .fault
            .as_ref()
            .map(|&(fault, _)| fault)
            .or_else(|| Some(reasons::why_not(hint, None)?.0));
        let reason =
            fault.and_then(|fault| hint.explanation_against(fault, right)).map(|why| why.reason);
        match (merit(right)?, reason) {
            (Merit::KeepsCorner(_), _) if reason != Some(Reason::LeavesCorner) => None,
            (Merit::LinesUp(_), Some(Reason::MissedSetup)) => None,
            (own, _) => (fault.and_then(merit) != Some(own)).then(|| reasons::merit(own)),
        }
    }

    /// What is wrong with another move, once the right move is found.
    fn contrast(&self, hint: &Hint) -> Option<Phrase> {
        match &self.fault {
            Some(_) if self.is_playing_out() => Some(tr!("playing-on")),
            Some((fault, None)) => Some(tr!("compare-boards", played = name(*fault))),
            Some((fault, why)) => Some(reasons::sentence(why.as_ref(), *fault, true)),
            None => reasons::why_not(hint, None)
                .map(|(other, why)| tr!("why-not", played = name(other), reason = why)),
        }
    }
}
