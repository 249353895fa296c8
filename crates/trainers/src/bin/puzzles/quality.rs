//! What makes a puzzle good, measured on every position that it can reach.

use game_core::{Board, Cell, Direction, Rules};
use puzzle::{Goal, Puzzle, after_move, solve};
use rustc_hash::FxHashMap;

/// With no more positions than this, a hint from any of them comes at once.
const MOST_POSITIONS: usize = 30_000;
/// The distance of a position from which the goal is out of reach.
const LOST: usize = usize::MAX;

pub struct Quality {
    pub puzzle: Puzzle,
    /// The first of the shortest solutions.
    pub solution: Vec<Direction>,
    pub shortest_solutions: u32,
    /// The chance that keys at random make par. A key that moves nothing is not counted.
    pub random_chance: f64,
    /// The same chance for a player who always takes the most points, and breaks ties at random.
    pub greedy_chance: f64,
    /// The solution's moves that join nothing, though another move would.
    pub holds: usize,
    /// The solution's positions in which a join puts the goal out of reach.
    pub traps: usize,
    /// The solution's longest stretch without a join. A long one can only be found by trial.
    pub longest_wait: usize,
    /// The most joins in one of the solution's moves.
    pub biggest_move: usize,
    pub positions: usize,
}

struct Move {
    direction: Direction,
    points: u64,
    to: usize,
}

/// Every position that can be reached, with the start first.
struct Graph {
    boards: Vec<Board>,
    moves: Vec<Vec<Move>>,
    /// From each position to the goal.
    distances: Vec<usize>,
}

impl Graph {
    fn of(start: Board, goal: Goal) -> Option<Self> {
        let (mut boards, mut indices) = (vec![start], FxHashMap::from_iter([(start, 0)]));
        let (mut moves, mut sources, mut solved) = (Vec::new(), vec![Vec::new()], Vec::new());
        while let Some(&board) = boards.get(moves.len()) {
            let (from, mut own) = (moves.len(), Vec::new());
            let is_solved = goal.met_at(&board).is_some();
            solved.extend(is_solved.then_some(from));
            for &direction in board.shape().directions().iter().filter(|_| !is_solved) {
                let (after, points) = board.slide(direction, Rules::CLASSIC);
                if after != board {
                    let to = *indices.entry(after).or_insert_with(|| {
                        boards.push(after);
                        sources.push(Vec::new());
                        boards.len() - 1
                    });
                    sources[to].push(from);
                    own.push(Move { direction, points, to });
                }
            }
            moves.push(own);
            if boards.len() > MOST_POSITIONS {
                return None;
            }
        }
        let mut distances = vec![LOST; boards.len()];
        solved.iter().for_each(|&index| distances[index] = 0);
        let mut queue = std::collections::VecDeque::from(solved);
        while let Some(index) = queue.pop_front() {
            for &source in &sources[index] {
                if distances[source] == LOST {
                    distances[source] = distances[index] + 1;
                    queue.push_back(source);
                }
            }
        }
        Some(Self { boards, moves, distances })
    }

    fn best_moves(&self, from: usize) -> impl Iterator<Item = &Move> {
        self.moves[from].iter().filter(move |step| self.distances[step.to] < self.distances[from])
    }

    /// The last join can mostly be made from either side, which is no second solution.
    fn shortest_solutions(&self, from: usize) -> u32 {
        match self.distances[from] {
            1 => 1,
            _ => self.best_moves(from).map(|step| self.shortest_solutions(step.to)).sum(),
        }
    }

    fn chance_of_par(&self, from: usize, is_greedy: bool) -> f64 {
        let Some(most) = self.moves[from].iter().map(|step| step.points).max() else { return 1.0 };
        let is_tried = |step: &&Move| !is_greedy || step.points == most;
        let chances = self.best_moves(from).filter(is_tried);
        let chances = chances.map(|step| self.chance_of_par(step.to, is_greedy));
        chances.fold(0.0, |sum, chance| sum + chance)
            / self.moves[from].iter().filter(is_tried).count() as f64
    }
}

impl Quality {
    /// `None` for a board that is solved already, cannot be solved, or has too many positions.
    pub fn of(board: Board, goal: Goal) -> Option<Self> {
        let graph =
            Graph::of(board, goal).filter(|graph| (1..LOST).contains(&graph.distances[0]))?;
        let mut quality = Self {
            puzzle: Puzzle { board, goal, par: graph.distances[0] },
            solution: Vec::new(),
            shortest_solutions: graph.shortest_solutions(0),
            random_chance: graph.chance_of_par(0, false),
            greedy_chance: graph.chance_of_par(0, true),
            holds: 0,
            traps: 0,
            longest_wait: 0,
            biggest_move: 0,
            positions: graph.boards.len(),
        };
        let (mut at, mut wait) = (0, 0);
        while let Some(step) = graph.best_moves(at).next() {
            let mut joins = graph.moves[at].iter().filter(|other| other.points > 0);
            let tiles = |index: usize| graph.boards[index].tiles().count();
            wait = if step.points > 0 { 0 } else { wait + 1 };
            quality.solution.push(step.direction);
            quality.holds += usize::from(step.points == 0 && joins.clone().next().is_some());
            quality.traps += usize::from(joins.any(|other| graph.distances[other.to] == LOST));
            quality.longest_wait = quality.longest_wait.max(wait);
            quality.biggest_move = quality.biggest_move.max(tiles(at) - tiles(step.to));
            at = step.to;
        }
        Some(quality)
    }

    /// Whether the solution works just as well without some tile, wall or pin.
    pub fn has_idle_piece(&self) -> bool {
        let Puzzle { board, goal, par } = self.puzzle;
        board.contents().enumerate().any(|(index, cell)| {
            let mut without = board;
            match cell {
                Cell::Empty => return false,
                Cell::Pinned(tile) => without.put(index, Cell::Tile(tile)),
                Cell::Wall | Cell::Tile(_) => without.put(index, Cell::Empty),
            }
            let end = self.solution.iter().try_fold(without, |board, &way| after_move(&board, way));
            end.is_some_and(|end| goal.met_at(&end).is_some())
                && solve(&without, goal, &|| true).is_ok_and(|moves| moves.len() == par)
        })
    }

    /// Whether the solution only goes back and forth between two keys, as habit would.
    pub fn is_staircase(&self) -> bool {
        let keys = Direction::ALL.iter().filter(|way| self.solution.contains(way)).count();
        self.solution.len() > 3 && keys < 3
    }

    /// The moves that go straight back the way that the last one came, which looks like a waste.
    fn reversals(&self) -> usize {
        let is_reversal = |pair: &&[Direction]| {
            let [one, next] = [pair[0].step(), pair[1].step()];
            [one.x + next.x, one.y + next.y, one.z + next.z] == [0; 3]
        };
        self.solution.windows(2).filter(is_reversal).count()
    }

    /// Ranks puzzles of one par: few pieces, steps that look wrong, and moves that do much at once.
    pub fn score(&self) -> f64 {
        let pieces = self.puzzle.board.contents().filter(|&cell| cell != Cell::Empty).count();
        let surprise =
            1.5 * (self.holds.min(2) + self.reversals().min(2)) as f64 + self.traps.min(2) as f64;
        surprise + self.biggest_move.min(3) as f64
            - 0.7 * pieces as f64
            - 0.6 * self.longest_wait as f64
            - 0.3 * (self.positions as f64).ln()
    }
}
