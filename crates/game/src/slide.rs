use super::{Board, Cell, Direction, Rules, Shape, Step, Tile};

const LONGEST_LANE: usize = *Shape::SIDES.end();

/// Where one tile went in a slide. Tiles that merged share their `to`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[doc(hidden)]
pub struct Movement {
    pub tile: Tile,
    pub from: usize,
    pub to: usize,
    pub was_pinned: bool,
}

impl Board {
    /// The board after a slide, before any new tile, and the points that it adds.
    pub fn slide(&self, direction: Direction, rules: Rules) -> (Board, u64) {
        self.slide_recording(direction, rules, |_| {})
    }

    /// A slide, with where each tile went.
    #[doc(hidden)]
    pub fn step(&self, direction: Direction, rules: Rules) -> Step {
        let mut movements = Vec::new();
        let (after, points) =
            self.slide_recording(direction, rules, |movement| movements.push(movement));
        Step { movements, after, points }
    }

    /// Slides, and calls `record` for every tile, even one that stays put.
    fn slide_recording(
        &self,
        direction: Direction,
        rules: Rules,
        mut record: impl FnMut(Movement),
    ) -> (Board, u64) {
        if !self.shape().directions().contains(&direction) {
            return (*self, 0);
        }
        let mut after = Board::empty(self.shape());
        let mut points = 0;
        for lane in self.shape().lanes(direction) {
            if self.is_plain() {
                points += self.pile_up(lane, rules, &mut after, &mut record);
                continue;
            }
            // Nothing passes a wall or a pin, so each begins a stretch that slides on its own.
            for stretch in lane.chunk_by(|_, &cell| !self.is_fixed(cell.into())) {
                let first = usize::from(stretch[0]);
                let is_wall = self.cell(first) == Cell::Wall;
                if is_wall {
                    after.put(first, Cell::Wall);
                }
                points += self.pile_up(&stretch[is_wall.into()..], rules, &mut after, &mut record);
            }
        }
        (after, points)
    }

    /// Slides the tiles of a stretch towards its first cell, which alone may hold a pinned tile.
    /// Returns the points.
    #[inline(always)]
    fn pile_up(
        &self,
        stretch: &[u8],
        rules: Rules,
        after: &mut Board,
        record: &mut impl FnMut(Movement),
    ) -> u64 {
        let (cells, index) = (self.cells(), |distance: usize| usize::from(stretch[distance]));
        let is_pinned = stretch.first().is_some_and(|&cell| self.is_fixed(cell.into()));
        let (mut pile, mut points) = (Pile { is_pinned, ..Pile::EMPTY }, 0);
        for distance in 0..stretch.len() {
            if let Some(tile) = cells[index(distance)] {
                points += pile.push(tile, distance, rules);
            }
        }
        for slot in 0..pile.len {
            after.set(index(slot), pile.tiles[slot]);
        }
        if pile.is_pinned {
            after.put(index(0), Cell::Pinned(pile.tiles[0]));
        }
        let mut slot = 0;
        for distance in 0..stretch.len() {
            if let Some(tile) = cells[index(distance)] {
                if slot + 1 < pile.len && distance == pile.first_source[slot + 1] {
                    slot += 1;
                }
                let was_pinned = is_pinned && distance == 0;
                record(Movement { tile, from: index(distance), to: index(slot), was_pinned });
            }
        }
        points
    }
}

/// Tiles piling up against a wall.
struct Pile {
    tiles: [Tile; LONGEST_LANE],
    /// For each piled tile, the distance from the wall of the first tile that went into it.
    first_source: [usize; LONGEST_LANE],
    len: usize,
    last_has_merged: bool,
    /// Whether the first tile is pinned.
    is_pinned: bool,
    /// 1 once a tile has merged into the pinned one. Under any rules the result merges no more.
    settled: usize,
}

impl Pile {
    const EMPTY: Self = Self {
        tiles: [Tile::TWO; _],
        first_source: [0; _],
        len: 0,
        last_has_merged: false,
        is_pinned: false,
        settled: 0,
    };

    /// Lands a tile on the pile and returns the points for its merges.
    fn push(&mut self, mut tile: Tile, distance: usize, rules: Rules) -> u64 {
        let mut points = 0;
        let mut merged = false;
        while self.len > self.settled
            && (rules.merges_repeat || !(merged || self.last_has_merged))
            && let Some(made) = rules.merge(self.tiles[self.len - 1], tile)
        {
            self.len -= 1;
            (tile, merged) = (made, true);
            points += rules.points_for_merged(made);
            if self.is_pinned && self.len == 0 {
                (self.is_pinned, self.settled) = (false, 1);
            }
        }
        if !merged {
            self.first_source[self.len] = distance;
        }
        self.tiles[self.len] = tile;
        self.len += 1;
        self.last_has_merged = merged;
        points
    }
}
