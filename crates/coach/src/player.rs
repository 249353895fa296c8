//! The engine as a player of a whole game, power-ups included.

use game_core::{Action, Aid, Game, Rules, Step};

use super::exact::ExactSource;
use super::heuristic::Heuristic;
use super::{Level, MoveValues};

/// Whether the coach can tell how much a move costs, and why. It has been measured only on classic
/// tiles, and does not plan with power-ups. Under other rules it only names the move it would play.
pub fn can_grade(rules: Rules) -> bool {
    rules.has_classic_tiles() && !rules.has_power_ups
}

/// The rules by which tiles slide and arrive.
pub(super) fn without_power_ups(rules: Rules) -> Rules {
    if rules.has_power_ups { Rules::CLASSIC } else { rules }
}

/// The engine's turn. It keeps its power-ups for a locked board, and never undoes.
pub fn next_action(game: &Game, level: Level, exact: ExactSource<'_>) -> Option<Action> {
    let (board, rules) = (game.board(), without_power_ups(game.rules()));
    let slide = match rules.has_classic_tiles() {
        true => MoveValues::choose(&board, rules, level, exact),
        false => {
            let budget = level.budget(&board, rules);
            MoveValues::within(&board, rules, &game.next_tiles(), budget, &|| true).best()
        }
    };
    slide.map(Action::Slide).or_else(|| best_rescue(game))
}

/// The use of a power-up that leaves the best board on which a tile can move.
fn best_rescue(game: &Game) -> Option<Action> {
    let board = game.board();
    let uses =
        Aid::ALL.into_iter().filter(|&aid| game.can_use(aid)).flat_map(|aid| board.uses_of(aid));
    // A board looks tidier without its big tiles, so their loss must count against it.
    let value = |Step { after, .. }: &Step| {
        let kept = after.values().sum::<u64>() as f32 / board.values().sum::<u64>() as f32;
        Heuristic::TUNED.evaluate(after) * kept.powi(8)
    };
    let open = uses.filter(|step| !step.after.is_locked());
    open.max_by(|one, other| value(one).total_cmp(&value(other))).map(|step| step.action)
}
