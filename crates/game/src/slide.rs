use super::family::Family;
use super::{Action, Board, Cell, Direction, Rules, Shape, Step, Tile};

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
    /// The board after a slide, before any new tile, and the points that it adds. Tiles that these
    /// rules lack slide, but join nothing.
    pub fn slide(&self, direction: Direction, rules: Rules) -> (Board, u64) {
        rules.family.get().slide(self, direction, rules, None)
    }

    /// A slide, with where each tile went.
    #[doc(hidden)]
    pub fn step(&self, direction: Direction, rules: Rules) -> Step {
        let mut movements = Vec::new();
        let (after, points) =
            rules.family.get().slide(self, direction, rules, Some(&mut movements));
        Step { action: Action::Slide(direction), movements, removed: Vec::new(), after, points }
    }
}

#[doc(hidden)]
impl Board {
    /// The pairs of cells whose tiles some slide would join, each once.
    pub fn joinable_pairs(&self, rules: Rules) -> Vec<[usize; 2]> {
        let mut pairs = Vec::new();
        for &direction in self.shape().directions() {
            pairs.extend(self.step(direction, rules).pairs().map(|[a, b]| [a.min(b), a.max(b)]));
        }
        pairs.sort_unstable();
        pairs.dedup();
        pairs
    }
}

/// A slide that is under way.
pub(crate) struct Slide<'a> {
    pub board: &'a Board,
    rules: Rules,
    after: Board,
    points: u64,
    /// If it is wanted, this gets every tile, even one that stays put.
    movements: Option<&'a mut Vec<Movement>>,
}

pub(crate) fn every_lane(
    family: &(impl Family + ?Sized),
    board: &Board,
    direction: Direction,
    rules: Rules,
    movements: Option<&mut Vec<Movement>>,
) -> (Board, u64) {
    if !board.shape().directions().contains(&direction) {
        return (*board, 0);
    }
    let mut slide = Slide { board, rules, after: board.only_walls(), points: 0, movements };
    for lane in board.shape().lanes(direction) {
        if board.is_plain() {
            family.slide_stretch(lane, &mut slide);
        } else {
            stretches(board, lane).for_each(|stretch| family.slide_stretch(stretch, &mut slide));
        }
    }
    (slide.after, slide.points)
}

/// The parts of a lane that slide on their own. Nothing passes a wall or a pin, so each begins one.
pub(crate) fn stretches<'a>(board: &Board, lane: &'a [u8]) -> impl Iterator<Item = &'a [u8]> {
    lane.chunk_by(|_, &cell| !board.is_fixed(cell.into()))
        .map(|stretch| &stretch[usize::from(board.cell(stretch[0].into()) == Cell::Wall)..])
}

impl Slide<'_> {
    /// The tile that two tiles make under these rules.
    #[inline(always)]
    pub fn join(&self, family: &(impl Family + ?Sized), one: Tile, other: Tile) -> Option<Tile> {
        family.join(one, other).filter(|_| one.family() == self.rules.family)
    }

    /// Takes the tile in `from`, if there is one, to a cell that is empty or holds a tile it joins.
    pub fn carry(&mut self, family: &(impl Family + ?Sized), from: usize, to: usize) {
        let Some(tile) = self.board.cells()[from] else { return };
        match self.after.cells()[to].and_then(|ahead| Some((ahead, family.join(ahead, tile)?))) {
            Some((ahead, made)) => {
                self.points += self.rules.points_for_join(family, [ahead, tile], made);
                self.after.put(to, Cell::Tile(made));
            }
            None => self.after.put(to, self.board.cell(from)),
        }
        if let Some(movements) = &mut self.movements {
            movements.push(Movement { tile, from, to, was_pinned: self.board.is_fixed(from) });
        }
    }

    /// Slides the tiles of a stretch as far as they go.
    #[inline(always)]
    pub fn pile_up(&mut self, family: &(impl Family + ?Sized), stretch: &[u8]) {
        let (cells, index) = (self.board.cells(), |distance: usize| usize::from(stretch[distance]));
        let is_pinned = stretch.first().is_some_and(|&cell| self.board.is_fixed(cell.into()));
        let mut pile = Pile { is_pinned, ..Pile::EMPTY };
        for distance in 0..stretch.len() {
            if let Some(tile) = cells[index(distance)] {
                self.points += pile.push(tile, distance, family, self);
            }
        }
        for slot in 0..pile.len {
            self.after.set(index(slot), pile.tiles[slot]);
        }
        if pile.is_pinned {
            self.after.put(index(0), Cell::Pinned(pile.tiles[0]));
        }
        let Some(movements) = &mut self.movements else { return };
        let mut slot = 0;
        for distance in 0..stretch.len() {
            if let Some(tile) = cells[index(distance)] {
                if slot + 1 < pile.len && distance == pile.first_source[slot + 1] {
                    slot += 1;
                }
                let was_pinned = is_pinned && distance == 0;
                movements.push(Movement {
                    tile,
                    from: index(distance),
                    to: index(slot),
                    was_pinned,
                });
            }
        }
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
    #[inline(always)]
    fn push(
        &mut self,
        mut tile: Tile,
        distance: usize,
        family: &(impl Family + ?Sized),
        slide: &Slide<'_>,
    ) -> u64 {
        let mut points = 0;
        let mut merged = false;
        while self.len > self.settled
            && (slide.rules.merges_repeat || !(merged || self.last_has_merged))
            && let Some(made) = slide.join(family, self.tiles[self.len - 1], tile)
        {
            self.len -= 1;
            points += slide.rules.points_for_join(family, [self.tiles[self.len], tile], made);
            (tile, merged) = (made, true);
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
