//! The aids of the `power-ups` rules: how they are earned, and what they do to a board.

use super::{Action, Board, Cell, Movement, Step, Tile};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Aid {
    Undo,
    Swap,
    Clear,
}

impl Aid {
    pub const ALL: [Self; 3] = [Self::Undo, Self::Swap, Self::Clear];

    /// Every join that makes this tile earns one more.
    pub fn earned_by(self) -> Tile {
        Tile::from_rank([7, 8, 9][self as usize])
    }
}

/// How many of each aid the player holds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PowerUps([u8; Aid::ALL.len()]);

impl PowerUps {
    pub const MOST: u8 = 2;
    pub(crate) const AT_START: Self = Self([2, 1, 0]);

    pub fn count(self, aid: Aid) -> u8 {
        self.0[aid as usize]
    }

    pub(crate) fn spend(&mut self, aid: Aid, count: u8) {
        self.0[aid as usize] = self.count(aid).saturating_sub(count);
    }

    pub(crate) fn earn(&mut self, step: &Step) {
        for (_, made) in step.merges() {
            for aid in Aid::ALL.into_iter().filter(|aid| aid.earned_by() == made) {
                self.0[aid as usize] = (self.count(aid) + 1).min(Self::MOST);
            }
        }
    }
}

#[doc(hidden)]
impl Board {
    /// Exchanges two tiles. `None` if they are equal, or if either is pinned or is no tile.
    pub fn swapped(&self, one: usize, other: usize) -> Option<Step> {
        let free_tile =
            |cell: usize| self.cells().get(cell).copied()?.filter(|_| !self.is_fixed(cell));
        let tiles = [free_tile(one)?, free_tile(other)?];
        let mut step =
            self.at_rest(Action::Swap(one as u8, other as u8), |cell| cell != one && cell != other);
        for (tile, from, to) in [(tiles[0], one, other), (tiles[1], other, one)] {
            step.after.set(to, tile);
            step.movements.push(Movement { tile, from, to, was_pinned: false });
        }
        (tiles[0] != tiles[1]).then_some(step)
    }

    /// Removes every tile like the one in this cell. `None` if that would leave no tile.
    pub fn cleared(&self, cell: usize) -> Option<Step> {
        let chosen = self.cells().get(cell).copied()??;
        let mut step =
            self.at_rest(Action::Clear(cell as u8), |cell| self.cells()[cell] != Some(chosen));
        step.removed = self.tiles().filter(|&(_, tile)| tile == chosen).collect();
        step.removed.iter().for_each(|&(cell, _)| step.after.put(cell, Cell::Empty));
        (!step.movements.is_empty()).then_some(step)
    }

    /// Every way to use an aid on this board. Undo is no action, and has none.
    pub fn uses_of(&self, aid: Aid) -> impl Iterator<Item = Step> {
        let cells = 0..self.cells().len();
        let pairs = cells.flat_map(|one| (0..=one).map(move |other| (one, other)));
        pairs.filter_map(move |(one, other)| match aid {
            Aid::Swap => self.swapped(other, one),
            Aid::Clear if one == other => self.cleared(one),
            _ => None,
        })
    }

    /// A step in which the tiles of the `kept` cells stay where they are.
    fn at_rest(&self, action: Action, kept: impl Fn(usize) -> bool) -> Step {
        let movements = self.tiles().filter(|&(cell, _)| kept(cell)).map(|(cell, tile)| Movement {
            tile,
            from: cell,
            to: cell,
            was_pinned: self.is_fixed(cell),
        });
        Step {
            action,
            movements: movements.collect(),
            removed: Vec::new(),
            after: *self,
            points: 0,
        }
    }
}
