//! The story of a game: where it got lastingly worse and why, and one thing that went well.

use game_core::{Board, Direction, Rules, Tile};

use super::corner::{FEWEST_CELLS, SMALLEST_KEPT, forced_out};
use super::home::{Home, corner_tiles, has_top_in_corner};
use super::values::general;
use super::{Detail, Grade, GradedMove, RISK_HORIZON, Reason};

const MOST_MOMENTS: usize = 3;
/// Moves this close together belong to one moment.
pub(super) const SAME_MOMENT: usize = 8;
/// A corner that is taken back within this many moves was a slip.
const REPAIR: usize = 25;
/// So was lost safety that is back within this many.
const RECOVERY: usize = 100;
/// A corner that is lost this close to the end was lost with the game.
const DYING: usize = 6;
/// A player has a corner if the top tile was in one for this share of the last moves.
const HAD_CORNER: f32 = 0.3;
/// A player has found another corner if the top tile is in one for this share of the next moves.
const HAS_CORNER: f32 = 0.7;
/// How far back to look for the move that allowed a forced harm.
const LOOK_BACK: usize = 4;
/// The weight of a corner that is lost for long, and for good. Other weights are safety lost.
const CORNER_WEIGHTS: [f32; 2] = [0.2, 2.0];
/// A lighter moment, or one with no reason, is shown only if the game has no other.
const LEAST_WEIGHT: f32 = 0.02;
/// The least safety that a new tile must take for good to be a moment.
const LEAST_BAD_LUCK: f32 = 0.2;
/// A fault was repaired if less than this share of its harm is left.
const LEAST_HARM_SHARE: f32 = 0.4;
/// An escape goes from the first safety to the second.
const ESCAPE: [f32; 2] = [0.35, 0.8];
/// A shorter stay in the corner earns no praise.
const LONG_STAY: usize = 100;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Moment {
    /// The move's number, from 1.
    pub number: usize,
    pub board: Board,
    pub played: Direction,
    pub cause: Cause,
    pub damage: Damage,
    pub reason: Option<Reason>,
    /// Whether the coach knows a clearly better move.
    pub is_fault: bool,
    /// How much it mattered, for comparison with the game's other moments.
    pub weight: f32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Cause {
    Mistake,
    /// The move took this chance of the damage, and the damage came.
    Risk(f32),
    /// No move was clearly better, and the new tile fell badly.
    Luck,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Damage {
    /// The top tile left its corner so many moves later.
    Corner { tile: Tile, moves_later: usize, is_for_good: bool },
    /// The board never became as safe again.
    Safety,
    /// The game ended within a few moves.
    End,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Praise {
    /// The board was close to lost at this move, and became safe again.
    Escape(usize),
    /// The top tile stayed in a corner for this many moves.
    Corner(usize),
    /// This many moves in a row were no fault.
    Streak(usize),
}

impl Moment {
    /// Whether the top tile left its corner by sliding along its own row, which had a gap.
    pub fn slid_along_row(&self) -> bool {
        let slid = self.board.slide(self.played, Rules::CLASSIC).0;
        matches!(self.damage, Damage::Corner { moves_later: 0, .. })
            && Home::of(&self.board).is_some_and(|home| {
                home.gaps(&self.board).next().is_some()
                    && home.weight(&slid) == home.weight(&self.board)
            })
    }

    /// Whether there is more to say than that another move was better.
    fn can_be_told(&self) -> bool {
        self.reason.is_some()
            || self.cause != Cause::Mistake
            || matches!(self.damage, Damage::Corner { .. })
    }
}

/// The last moves of a game.
pub(super) struct Story<'a> {
    /// How many moves came before.
    pub skipped: usize,
    pub rules: Rules,
    /// Before each move, and after the last.
    pub boards: &'a [Board],
    pub graded: &'a [GradedMove],
}

impl Story<'_> {
    /// In the order of play.
    pub fn moments(&self) -> Vec<Moment> {
        let moves = 0..self.graded.len();
        let mut candidates = Vec::from_iter(
            moves.flat_map(|index| [self.lost_corner(index), self.lost_safety(index)]).flatten(),
        );
        candidates.sort_by(|a, b| {
            b.can_be_told().cmp(&a.can_be_told()).then(b.weight.total_cmp(&a.weight))
        });
        let mut chosen = Vec::<Moment>::new();
        for moment in candidates {
            let is_apart =
                chosen.iter().all(|other| other.number.abs_diff(moment.number) > SAME_MOMENT);
            let is_weighty =
                moment.weight >= LEAST_WEIGHT && moment.can_be_told() || chosen.is_empty();
            if is_apart && is_weighty && chosen.len() < MOST_MOMENTS {
                chosen.push(moment);
            }
        }
        chosen.sort_by_key(|moment| moment.number);
        chosen
    }

    pub fn praise(&self) -> Option<Praise> {
        let safety = |index: usize| self.graded[index].best_safety;
        let recovers = |&index: &usize| {
            let mut later = (index..self.graded.len()).take(2 * REPAIR);
            safety(index) < ESCAPE[0] && later.any(|later| safety(later) > ESCAPE[1])
        };
        let escape = (0..self.graded.len())
            .filter(recovers)
            .min_by(|&a, &b| safety(a).total_cmp(&safety(b)));
        let stay = longest_run(self.boards, has_top_in_corner);
        let streak = longest_run(self.graded, |graded| !graded.grade().is_fault());
        (escape.map(|index| Praise::Escape(self.skipped + index + 1)))
            .or((stay > LONG_STAY && self.boards.last().is_some_and(has_top_in_corner))
                .then(|| Praise::Corner(stay - 1)))
            .or((streak > 1).then_some(Praise::Streak(streak)))
    }

    /// The moment for a move that takes the top tile from its corner for long.
    fn lost_corner(&self, index: usize) -> Option<Moment> {
        let (board, later) = (&self.boards[index], &self.boards[index + 1..]);
        let tile = board.top_tile().filter(|&top| top >= SMALLEST_KEPT)?;
        let corner = Home::of(board).filter(|_| board.cells().len() >= FEWEST_CELLS)?.corner;
        let holds_top = |board: &Board| board.cells()[corner] == board.top_tile();
        let away = later.iter().take_while(|board| !holds_top(board)).count();
        let is_for_good = away == later.len();
        // A bigger tile that is made elsewhere takes nothing from the corner.
        let slid = board.slide(self.graded[index].played, self.rules).0;
        let has_left = corner_tiles(&slid).all(|other| other < tile);
        let is_lasting = has_left
            && away >= if is_for_good { DYING } else { REPAIR }
            && share_in_corner(&later[..away]) < HAS_CORNER
            && share_in_corner(&self.boards[index.saturating_sub(2 * REPAIR)..=index])
                >= HAD_CORNER;
        if !is_lasting {
            return None;
        }

        let keeps_corner = |direction| {
            let slid = board.slide(direction, self.rules).0;
            slid != *board && holds_top(&slid)
        };
        let was_forced = !Direction::ARROWS.into_iter().any(keeps_corner);
        let (graded, before) = (&self.graded[index], index.checked_sub(1));
        let risk = self.risk_of_box(index).filter(|_| was_forced);
        let (at, cause) = match risk {
            Some((earlier, chance)) => (earlier, Cause::Risk(chance)),
            None if !was_forced && (keeps_corner(graded.best) || graded.grade().is_fault()) => {
                (index, Cause::Mistake)
            }
            None => match self.fault_before(index) {
                Some(earlier) => (earlier, Cause::Mistake),
                None => (before?, Cause::Luck),
            },
        };
        let damage = Damage::Corner { tile, moves_later: index - at, is_for_good };
        let mut moment = self.moment(at, cause, damage, CORNER_WEIGHTS[usize::from(is_for_good)]);
        moment.reason = match cause {
            Cause::Risk(_) => Some(Reason::BoxedIn),
            Cause::Mistake if at == index => Some(Reason::LeavesCorner),
            _ => moment.reason,
        };
        Some(moment)
    }

    /// The latest move that made this forced one likelier than the best move would have, and the
    /// chance that it gave.
    fn risk_of_box(&self, forced: usize) -> Option<(usize, f32)> {
        (1..LOOK_BACK.min(forced + 1)).find_map(|moves| {
            let (board, graded) = (&self.boards[forced - moves], &self.graded[forced - moves]);
            let [played, best] =
                [graded.played, graded.best].map(|way| board.slide(way, self.rules).0);
            let chance = |slid| forced_out(&general(board, self.rules), slid, moves);
            (has_top_in_corner(&best) && chance(best) < chance(played))
                .then(|| (forced - moves, chance(played)))
        })
    }

    /// The moment for a move, or for its new tile, after which the board stays less safe. A board
    /// that was nearly lost has little safety to lose, so its moves count for little.
    fn lost_safety(&self, index: usize) -> Option<Moment> {
        let graded = &self.graded[index];
        let is_lost = self.boards[self.graded.len()].ends_game(self.rules);
        let later = &self.graded[index + 1..];
        let safety = |ahead: usize| match later.get(ahead) {
            Some(later) => later.best_safety,
            None if is_lost => 0.0,
            None => later.last().unwrap_or(graded).safety,
        };
        // One lucky tile is no repair, so the safety must hold for a few moves.
        let held = |ahead: usize| (ahead..ahead + 3).map(safety).fold(1.0, f32::min);
        let regained = (0..RECOVERY).map(held).fold(0.0, f32::max);
        let ends = is_lost && later.len() < RISK_HORIZON;
        let damage = if ends { Damage::End } else { Damage::Safety };

        if graded.grade().is_fault() {
            let cause = match graded.explanation.as_ref().map(|why| why.detail) {
                Some(Detail::Risks([risk, _])) if ends && risk < 1.0 => Cause::Risk(risk),
                // Whether a box came is the corner's story.
                Some(Detail::Box(..)) => return None,
                _ => Cause::Mistake,
            };
            let own = (graded.best_safety - graded.safety).max(graded.cost * graded.best_safety);
            let harm = own.min(graded.best_safety - regained);
            let weight = harm * graded.best_safety;
            return (harm > LEAST_HARM_SHARE * own)
                .then(|| self.moment(index, cause, damage, weight));
        }
        let harm = graded.safety - safety(0).max(regained);
        // Luck teaches less than a mistake does.
        let weight = harm * graded.safety / 2.0;
        (harm >= LEAST_BAD_LUCK).then(|| match self.fault_before(index) {
            Some(earlier) => self.moment(earlier, Cause::Mistake, Damage::Safety, weight),
            None => self.moment(index, Cause::Luck, damage, weight),
        })
    }

    /// The costliest of the faults just before a move.
    fn fault_before(&self, index: usize) -> Option<usize> {
        let cost = |&earlier: &usize| self.graded[earlier].cost;
        let earlier = index.saturating_sub(LOOK_BACK)..index;
        earlier
            .filter(|earlier| Grade::of(cost(earlier)).is_fault())
            .max_by(|a, b| cost(a).total_cmp(&cost(b)))
    }

    fn moment(&self, index: usize, cause: Cause, damage: Damage, weight: f32) -> Moment {
        let graded = &self.graded[index];
        Moment {
            number: self.skipped + index + 1,
            board: self.boards[index],
            played: graded.played,
            cause,
            damage,
            reason: graded.reason(),
            is_fault: graded.grade().is_fault(),
            weight,
        }
    }
}

fn share_in_corner(boards: &[Board]) -> f32 {
    boards.iter().filter(|board| has_top_in_corner(board)).count() as f32 / boards.len() as f32
}

fn longest_run<T>(items: &[T], holds: impl Fn(&T) -> bool) -> usize {
    items.split(|item| !holds(item)).map(<[T]>::len).max().unwrap_or(0)
}
