//! What a player does in one turn, and what that does to the tiles.

use super::{Aid, Board, Direction, Movement, Tile};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Action {
    Slide(Direction),
    /// Exchanges the tiles in two cells.
    Swap(u8, u8),
    /// Removes every tile like the one in this cell.
    Clear(u8),
}

impl Action {
    pub fn direction(self) -> Option<Direction> {
        if let Self::Slide(direction) = self { Some(direction) } else { None }
    }

    /// The aid that this spends.
    pub fn aid(self) -> Option<Aid> {
        match self {
            Self::Slide(_) => None,
            Self::Swap(..) => Some(Aid::Swap),
            Self::Clear(_) => Some(Aid::Clear),
        }
    }
}

impl From<Direction> for Action {
    fn from(direction: Direction) -> Self {
        Self::Slide(direction)
    }
}

/// What one move did, for the animation.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    pub action: Action,
    pub movements: Vec<Movement>,
    /// The tiles that were cleared away, each with its cell.
    pub removed: Vec<(usize, Tile)>,
    pub after: Board,
    pub points: u64,
}

impl Step {
    /// The cell and the tile of each merge.
    pub fn merges(&self) -> impl Iterator<Item = (usize, Tile)> + '_ {
        self.after.tiles().filter(|&(cell, _)| self.arrivals(cell) > 1)
    }

    /// The two cells whose tiles met, for each join.
    pub fn pairs(&self) -> impl Iterator<Item = [usize; 2]> + '_ {
        self.merges().filter_map(|(cell, _)| {
            let mut sources = self.movements.iter().filter(|movement| movement.to == cell);
            Some([sources.next()?.from, sources.next()?.from])
        })
    }

    /// How many tiles slid to or stayed in a cell. The new tile is not counted.
    pub fn arrivals(&self, cell: usize) -> usize {
        self.movements.iter().filter(|movement| movement.to == cell).count()
    }
}
