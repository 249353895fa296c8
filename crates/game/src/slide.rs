use super::{Board, Direction, Rules, Shape, Step, Tile};

const LONGEST_LANE: usize = *Shape::SIDES.end();

/// Where one tile went in a slide. Tiles that merged share their `to`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[doc(hidden)]
pub struct Movement {
    pub tile: Tile,
    pub from: usize,
    pub to: usize,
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
        let cells = self.cells();
        let mut after = Board::empty(self.shape());
        let mut points = 0;

        for lane in self.shape().lanes(direction) {
            let index = |distance: usize| usize::from(lane[distance]);
            let mut pile = Pile::EMPTY;
            for distance in 0..lane.len() {
                if let Some(tile) = cells[index(distance)] {
                    points += pile.push(tile, distance, rules);
                }
            }
            for slot in 0..pile.len {
                after.set(index(slot), pile.tiles[slot]);
            }
            let mut slot = 0;
            for distance in 0..lane.len() {
                if let Some(tile) = cells[index(distance)] {
                    if slot + 1 < pile.len && distance == pile.first_source[slot + 1] {
                        slot += 1;
                    }
                    record(Movement { tile, from: index(distance), to: index(slot) });
                }
            }
        }
        (after, points)
    }
}

/// Tiles piling up against a wall.
struct Pile {
    tiles: [Tile; LONGEST_LANE],
    /// For each piled tile, the distance from the wall of the first tile that went into it.
    first_source: [usize; LONGEST_LANE],
    len: usize,
    last_has_merged: bool,
}

impl Pile {
    const EMPTY: Self =
        Self { tiles: [Tile::TWO; _], first_source: [0; _], len: 0, last_has_merged: false };

    /// Lands a tile on the pile and returns the points for its merges.
    fn push(&mut self, mut tile: Tile, distance: usize, rules: Rules) -> u64 {
        let mut points = 0;
        let mut merged = false;
        while self.len > 0
            && (rules.merges_repeat || !(merged || self.last_has_merged))
            && let Some(made) = rules.merge(self.tiles[self.len - 1], tile)
        {
            self.len -= 1;
            (tile, merged) = (made, true);
            points += rules.points_for_merged(made);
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
