//! The daily puzzles, which are the same for everyone in every release.
//!
//! The file has 522 weeks. After them the same weeks come round again, each time turned or mirrored
//! in the next of eight ways, so a weekday keeps its difficulty.

use game_core::{Board, Cell, Shape, Tile};
use jiff::ToSpan;
use jiff::civil::{Date, date};

use crate::{Goal, Puzzle};

/// A line for each day, as [`encode`] writes it.
pub(crate) static FILE: &str = include_str!("../../../assets/puzzles/daily.txt");
pub const DAYS_IN_FILE: usize = 522 * 7;
const ORIENTATIONS: usize = 8;

/// A date that has a puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(Date);

impl Day {
    pub const FIRST: Self = Self(date(2027, 1, 1));

    pub fn of(date: Date) -> Option<Self> {
        (date >= Self::FIRST.0).then_some(Self(date))
    }

    /// The puzzle to offer on a date. A clock that is set too early gets the first.
    pub fn nearest(date: Date) -> Self {
        Self::of(date).unwrap_or(Self::FIRST)
    }

    pub fn numbered(number: usize) -> Option<Self> {
        let days = jiff::Span::new().try_days(i64::try_from(number.checked_sub(1)?).ok()?);
        Self::FIRST.0.checked_add(days.ok()?).ok().map(Self)
    }

    /// Every day, from the first.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::FIRST.0.series(1.day()).map(Self)
    }

    pub fn date(self) -> Date {
        self.0
    }

    /// From 1.
    pub fn number(self) -> usize {
        (self.0 - Self::FIRST.0).get_days() as usize + 1
    }

    pub fn puzzle(self) -> Puzzle {
        let (round, index) =
            ((self.number() - 1) / DAYS_IN_FILE, (self.number() - 1) % DAYS_IN_FILE);
        let puzzle = FILE.lines().nth(index).and_then(decode).expect("a test reads every day");
        oriented(puzzle, (round % ORIENTATIONS) as u8)
    }
}

fn oriented(Puzzle { board, goal, par }: Puzzle, orientation: u8) -> Puzzle {
    let cell = goal.cell.and_then(|cell| {
        let mut marked = Board::empty(board.shape());
        marked.set(cell, goal.tile);
        marked.oriented(orientation).tiles().next().map(|(cell, _)| cell)
    });
    Puzzle { board: board.oriented(orientation), goal: Goal { cell, ..goal }, par }
}

/// The shape, the cells, the goal's rank, the par, and the index of any marked cell. A cell is `.`,
/// `#`, a tile's rank from 1 to 9, or a pinned tile's rank as a letter from `a`.
pub fn encode(Puzzle { board, goal, par }: &Puzzle) -> String {
    let cells = String::from_iter(board.contents().map(symbol));
    let cell = goal.cell.map(|cell| format!(" {cell}")).unwrap_or_default();
    format!("{} {cells} {} {par}{cell}", board.shape(), goal.tile.rank())
}

fn symbol(cell: Cell) -> char {
    match cell {
        Cell::Empty => '.',
        Cell::Wall => '#',
        Cell::Tile(tile) => char::from(b'0' + tile.rank()),
        Cell::Pinned(tile) => char::from(b'a' - 1 + tile.rank()),
    }
}

fn decode(line: &str) -> Option<Puzzle> {
    let mut words = line.split(' ');
    let mut board = Board::empty(words.next()?.parse::<Shape>().ok()?);
    let tiles =
        (1..=9).map(Tile::from_rank).flat_map(|tile| [Cell::Tile(tile), Cell::Pinned(tile)]);
    let cells = [Cell::Empty, Cell::Wall].into_iter().chain(tiles);
    for (index, character) in words.next()?.chars().enumerate() {
        board.put(index, cells.clone().find(|&cell| symbol(cell) == character)?);
    }
    let tile = Tile::from_rank(words.next()?.parse().ok()?);
    let par = words.next()?.parse().ok()?;
    let cell = words.next().map(str::parse).transpose().ok()?;
    Some(Puzzle { board, goal: Goal { tile, cell }, par })
}
