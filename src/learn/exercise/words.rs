//! What an exercise says at each stage.

use coach::{Grade, Hint, Merit};
use game_core::Direction;
use i18n::{Phrase, tr};

use super::{Challenge, Exercise, Stage};
use crate::keys::Command;
use crate::ui::{board, reasons};

fn name(direction: Direction) -> Phrase {
    Command::Move(direction).name()
}

/// How far off a move was that did not solve the exercise.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Miss {
    /// It is clearly better than the move that was played in the game.
    Improvement,
    Slight,
    Mistake,
}

impl Exercise {
    /// `None` unless the board shows a move that missed. A lesson is strict, since it teaches a rule.
    pub(super) fn miss(&self) -> Option<Miss> {
        let (Stage::Wrong(direction, _), Some(puzzle)) = (self.stage, &self.puzzle) else {
            return None;
        };
        let Challenge::BetterMove(played) = self.challenge else { return Some(Miss::Mistake) };
        let cost = puzzle.hint.cost(direction)?;
        Some(match played.and_then(|played| puzzle.hint.cost(played)) {
            Some(played) if cost < 0.75 * played => Miss::Improvement,
            _ if Grade::of(cost) < Grade::Mistake => Miss::Slight,
            _ => Miss::Mistake,
        })
    }

    /// A headline, and a sentence or two.
    pub(super) fn words(&self, asking: [Phrase; 2]) -> [Phrase; 2] {
        let Some(puzzle) = &self.puzzle else { return asking };
        match (self.stage, self.challenge) {
            (Stage::Asking, _) => self
                .answer()
                .map_or(asking, |best| [tr!("answer-is", best = name(best)), tr!("answer-advice")]),
            (Stage::Wrong(direction, _), challenge) => {
                let played = name(direction);
                let headline = match self.miss() {
                    _ if challenge == Challenge::BetterMove(Some(direction)) => tr!("same-move"),
                    _ if challenge == Challenge::OneTry
                        && let Some(best) = puzzle.hint.best() =>
                    {
                        tr!("run-missed", played = played, best = name(best))
                    }
                    Some(Miss::Improvement) => tr!("better-not-best", played = played),
                    Some(Miss::Slight) => tr!("not-the-best", played = played),
                    _ => tr!("wrong-move", played = played),
                };
                let why = self.outcome().and_then(|outcome| outcome.explanation.as_ref());
                [headline, reasons::sentence(why, direction, true)]
            }
            (Stage::Right(..), Challenge::Make(goal)) => {
                [tr!("made-tile", tile = board::number(goal)), tr!("made-tile-remark")]
            }
            (Stage::Right(direction, _), _) => {
                let sentences = [
                    Merit::of(&puzzle.hint, direction).map(reasons::merit),
                    self.contrast(&puzzle.hint),
                ];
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

    /// What is wrong with another move, once the right move is found.
    fn contrast(&self, hint: &Hint) -> Option<Phrase> {
        match &self.fault {
            Some(_) if self.is_playing_out() => Some(tr!("playing-on")),
            Some((fault, None)) => Some(tr!("compare-boards", played = name(*fault))),
            Some((fault, why)) => Some(reasons::sentence(why.as_ref(), *fault, true)),
            None => reasons::why_not(hint)
                .map(|(other, why)| tr!("why-not", played = name(other), reason = why)),
        }
    }
}
