//! What each chapter and each weekday asks for, and the random boards that are tried for it.

use std::ops::RangeInclusive;

use game_core::{Board, Cell, Shape, Tile};
use puzzle::Goal;
use puzzle::campaign::Chapter;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::quality::Quality;

const CHANGES: usize = 100;
/// The flaws of a par that is just outside the range, and of a board with no solution in sight.
const WRONG_PAR: usize = 2;
const HOPELESS: usize = usize::MAX;

type Range = RangeInclusive<usize>;

#[derive(Clone)]
pub struct Recipe {
    shapes: &'static [&'static str],
    tiles: Range,
    walls: Range,
    pins: Range,
    marked_share: f64,
    pub pars: Range,
    least_holds: usize,
    least_traps: usize,
    longest_wait: usize,
    /// Without walls, a move and its opposite are often equally good.
    most_solutions: u32,
}

const PLAIN: Recipe = Recipe {
    shapes: &["4"],
    tiles: 3..=6,
    walls: 1..=3,
    pins: 0..=0,
    marked_share: 0.0,
    pars: 3..=8,
    least_holds: 0,
    least_traps: 0,
    longest_wait: 2,
    most_solutions: 1,
};
const MIXED: Recipe = Recipe {
    shapes: &["4", "4", "5", "4x5", "hex"],
    tiles: 4..=7,
    pins: 0..=2,
    marked_share: 0.3,
    least_holds: 1,
    longest_wait: 3,
    ..PLAIN
};

impl Recipe {
    pub fn of_chapter(chapter: Chapter) -> Self {
        match chapter {
            Chapter::Joining => Self {
                shapes: &["3", "4"],
                tiles: 3..=8,
                walls: 0..=0,
                pars: 2..=6,
                most_solutions: 2,
                ..PLAIN
            },
            Chapter::Walls => Self { tiles: 2..=6, pars: 3..=7, ..PLAIN },
            Chapter::Apart => Self { walls: 0..=3, least_holds: 1, least_traps: 1, ..PLAIN },
            Chapter::Pins => Self { walls: 0..=1, pins: 1..=3, pars: 2..=9, ..PLAIN },
            Chapter::Marks => Self {
                tiles: 2..=5,
                walls: 0..=3,
                marked_share: 1.0,
                pars: 2..=9,
                longest_wait: 3,
                ..PLAIN
            },
            Chapter::Long => {
                Self { shapes: &["2x6", "2x7", "3x6", "3x7"], pins: 0..=1, pars: 4..=10, ..MIXED }
            }
            Chapter::Hexagon => {
                Self { shapes: &["hex"], walls: 0..=3, pins: 0..=1, pars: 2..=8, ..PLAIN }
            }
            Chapter::Cube => {
                Self { shapes: &["cube"], walls: 0..=3, pins: 0..=1, pars: 2..=8, ..PLAIN }
            }
            Chapter::Mixed => Self { pins: 1..=2, marked_share: 0.6, pars: 7..=12, ..MIXED },
            Chapter::Finale => Self {
                tiles: 5..=8,
                pins: 1..=3,
                marked_share: 0.5,
                pars: 11..=16,
                least_holds: 2,
                ..MIXED
            },
        }
    }

    /// Monday is 0. Each day adds a move, and most add an idea.
    pub fn of_weekday(weekday: usize) -> Self {
        let squares = Self { shapes: &["4", "4", "5"], marked_share: 0.0, ..MIXED };
        let recipe = match weekday {
            0 => Self { pins: 0..=0, tiles: 4..=6, longest_wait: 2, ..squares },
            1 => Self { pins: 1..=1, tiles: 4..=6, longest_wait: 2, ..squares },
            2 => Self { pins: 0..=0, tiles: 4..=6, marked_share: 1.0, longest_wait: 2, ..squares },
            3 => Self { pins: 1..=2, longest_wait: 2, ..squares },
            4 => Self { shapes: &["3x5", "3x6", "4x5"], ..MIXED },
            5 => Self { pins: 1..=2, least_holds: 2, ..squares },
            _ => Self { pins: 1..=2, marked_share: 1.0, least_holds: 2, ..squares },
        };
        Self { pars: 5 + weekday..=5 + weekday, ..recipe }
    }

    /// Scatters a board, and then moves one piece at a time, keeping each change that leaves no
    /// more flaws. `None` if that does not lead to a good puzzle soon.
    pub fn attempt(&self, seed: u64) -> Option<Quality> {
        let generator = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let (mut board, mut goal) = self.scatter(generator)?;
        let mut fewest = match self.judge(board, goal) {
            Ok(quality) => return Some(quality),
            Err(flaws) => Some(flaws).filter(|&flaws| flaws < HOPELESS)?,
        };
        for _ in 0..CHANGES {
            let (changed, new_goal) = changed(board, goal, generator)?;
            match self.judge(changed, new_goal) {
                Ok(quality) => return Some(quality),
                Err(flaws) if flaws <= fewest => (board, goal, fewest) = (changed, new_goal, flaws),
                Err(_) => {}
            }
        }
        None
    }

    /// A good puzzle, or a measure of its flaws.
    fn judge(&self, board: Board, goal: Goal) -> Result<Quality, usize> {
        // Finding the par is far quicker than the rest. A search that lasts long enough to ask
        // whether it is still wanted means a puzzle too wide for a person to think through.
        let par = puzzle::solve(&board, goal, &|| false).map_err(|_| HOPELESS)?.len();
        match par.abs_diff(par.clamp(*self.pars.start(), *self.pars.end())) {
            0 => {}
            distance => return Err(WRONG_PAR + distance),
        }
        let quality = Quality::of(board, goal).ok_or(HOPELESS)?;
        let flaws = usize::from(quality.shortest_solutions > self.most_solutions)
            + usize::from(par > 3 && quality.greedy_chance > 0.0)
            + usize::from(quality.holds < self.least_holds)
            + usize::from(quality.traps < self.least_traps)
            + usize::from(quality.is_staircase())
            + quality.longest_wait.saturating_sub(self.longest_wait);
        match flaws {
            0 if quality.has_idle_piece() => Err(1),
            0 => Ok(quality),
            flaws => Err(flaws),
        }
    }

    /// Splits a goal into tiles, and scatters them with the walls.
    fn scatter(&self, generator: &mut Xoshiro256PlusPlus) -> Option<(Board, Goal)> {
        const GOAL_RANK: u8 = 9;
        let shape: Shape = self.shapes.choose(generator)?.parse().ok()?;
        let mut ranks = vec![GOAL_RANK];
        for _ in 1..generator.random_range(self.tiles.clone()) {
            let index = generator.random_range(0..ranks.len());
            ranks[index] -= 1;
            ranks.push(ranks[index]);
        }
        ranks.shuffle(generator);
        // The smallest tile is 2, 4 or 8, since small numbers are the easiest to add.
        let excess = ranks.iter().min()?.checked_sub(generator.random_range(1..=3))?;
        let pins = generator.random_range(self.pins.clone());
        let tiles = ranks.iter().enumerate().map(|(index, rank)| {
            let tile = Tile::from_rank(rank - excess);
            if index < pins { Cell::Pinned(tile) } else { Cell::Tile(tile) }
        });
        let walls = vec![Cell::Wall; generator.random_range(self.walls.clone())];
        let mut places = Vec::from_iter(0..shape.cells().len());
        places.shuffle(generator);
        let mut board = Board::empty(shape);
        for (&place, cell) in places.iter().zip(tiles.chain(walls)) {
            board.put(place, cell);
        }
        let is_marked = generator.random_bool(self.marked_share);
        let cell = board.empty_cells().nth(generator.random_range(0..shape.cells().len()));
        if is_marked && cell.is_none() {
            return None;
        }
        Some((
            board,
            Goal { tile: Tile::from_rank(GOAL_RANK - excess), cell: cell.filter(|_| is_marked) },
        ))
    }
}

/// Moves a tile, a wall or the mark to an empty cell.
fn changed(
    mut board: Board,
    goal: Goal,
    generator: &mut Xoshiro256PlusPlus,
) -> Option<(Board, Goal)> {
    let is_taken = |cell: &usize| board.cell(*cell) != Cell::Empty || goal.cell == Some(*cell);
    let (taken, free): (Vec<_>, Vec<_>) = (0..board.cells().len()).partition(is_taken);
    let (&from, &to) = (taken.choose(generator)?, free.choose(generator)?);
    board.put(to, board.cell(from));
    board.put(from, Cell::Empty);
    Some((board, Goal { cell: goal.cell.map(|cell| if cell == from { to } else { cell }), ..goal }))
}
