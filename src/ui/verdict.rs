//! What the coach makes of one move.

use coach::{Comparison, Grade, GradedMove};
use i18n::{Phrase, tr};

use crate::keys::Command;
use crate::ui::{advice, reasons};
use coach::exact::Goal;

/// The move's grade, and a sentence or two about it. They may point to marks that are drawn.
pub fn of(graded: &GradedMove, is_drawn: bool) -> (Phrase, Phrase) {
    let [played, best] = move_names(graded);
    let (grade, remark) = match graded.grade() {
        _ if graded.is_forced => (tr!("only-move"), tr!("verdict-forced", played = played)),
        Grade::Best => (tr!("grade-best"), tr!("verdict-best", played = played)),
        Grade::Good => (tr!("grade-good"), tr!("verdict-good", played = played, best = best)),
        grade => (advice::grade_name(grade), tr!("verdict-worse", played = played, best = best)),
    };
    let remark = exact_remark(graded).filter(|_| !graded.is_forced).unwrap_or(remark);
    match graded.explanation.as_deref() {
        None => (grade, remark),
        why => (
            grade,
            tr!(
                "two-sentences",
                first = reasons::sentence(why, graded.played, is_drawn),
                next = remark
            ),
        ),
    }
}

/// The names of the played move and the best move.
fn move_names(graded: &GradedMove) -> [Phrase; 2] {
    [graded.played, graded.best].map(|direction| Command::Move(direction).name())
}

fn exact_remark(graded: &GradedMove) -> Option<Phrase> {
    let (Comparison { played, best }, goal) = graded.exact.zip(graded.goal)?;
    let [own, most] = [played, best].map(|value| advice::amount(goal, value));
    let [played, best] = move_names(graded);
    Some(match (goal, graded.grade() == Grade::Best) {
        (Goal::Tile(tile), true) => {
            tr!("exact-best-chance", played = played, tile = tile.to_string(), own = own)
        }
        (Goal::Score, true) => tr!("exact-best-score", played = played, own = own),
        (Goal::Tile(tile), false) => {
            tr!(
                "exact-less-chance",
                played = played,
                best = best,
                tile = tile.to_string(),
                own = own,
                most = most
            )
        }
        (Goal::Score, false) => {
            tr!("exact-less-score", played = played, best = best, own = own, most = most)
        }
    })
}
