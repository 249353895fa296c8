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
                .map_or(asking, |it| [tr!("answer-is", best = name(it)), tr!("answer-advice")]),
            (Stage::Wrong(direction, _), challenge) => {
                let headline = match challenge == Challenge::BetterMove(Some(direction)) {
                    true => tr!("same-move"),
                    false => tr!("wrong-move", played = name(direction)),
                };
                let why = self.outcome().and_then(|it| it.explanation.as_ref());
                [headline, reasons::reason_or_cost(&puzzle.hint, direction, why)]
            }
            (Stage::Right(..), Challenge::Make(goal)) => {
                [tr!("made-tile", tile = board::number(goal)), tr!("made-tile-remark")]
            }
            (Stage::Right(direction, _), _) => {
                let sentences = [self.merit(&puzzle.hint, direction), self.contrast(&puzzle.hint)];
                let join = |first, next| tr!("two-sentences", first = first, next = next);
                let remark = sentences.into_iter().flatten().reduce(join);
                [tr!("right-move", played = name(direction)), remark.unwrap_or_default()]
            }
        }
    }

    /// Only if it sets the right move apart from the fault, and the reason against that does not say the same.
    fn merit(&self, hint: &Hint, right: Direction) -> Option<Phrase> {
        let merit = |direction| Merit::of(&hint.board(), hint.rules(), direction);
        let fault =
            self.fault.as_ref().map(|it| it.0).or_else(|| Some(reasons::why_not(hint, None)?.0));
        let reason = fault.and_then(|it| hint.explanation_against(it, right)).map(|it| it.reason);
        match (merit(right)?, reason) {
            (Merit::KeepsCorner(_), _) if reason != Some(Reason::LeavesCorner) => None,
            (Merit::LinesUp(_), Some(Reason::MissedSetup)) => None,
            (own, _) => (fault.and_then(merit) != Some(own)).then(|| reasons::merit(own)),
        }
    }

    /// What is wrong with another move, once the right one is found.
    fn contrast(&self, hint: &Hint) -> Option<Phrase> {
        match &self.fault {
            Some(_) if self.is_playing_out() => Some(tr!("playing-on")),
            Some((fault, None)) => Some(tr!("compare-boards", played = name(*fault))),
            Some((fault, why)) => Some(reasons::sentence(why.as_ref(), *fault, true)),
            None => reasons::why_not(hint, None)
                .map(|(it, why)| tr!("why-not", played = name(it), reason = why)),
        }
    }
}
