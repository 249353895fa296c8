//! Where each tile is, and how large, at a moment of an animation.

use std::f32::consts::PI;
use std::time::Instant;

use game_core::{Board, Movement, Step, Tile};
use iced::{Point, Rectangle, Size};

use super::Grid;
use crate::play::GameEvent;
use crate::ui::motion::Phase;

pub const LENGTH_MS: f32 = 220.0;
const SLIDE: Phase = Phase(0.0, 100.0);
pub const POP: Phase = Phase(SLIDE.1, LENGTH_MS);
const GROW: Phase = Phase(70.0, 200.0);
const SHRINK: Phase = Phase(0.0, 60.0);
const DEAL: Phase = Phase(0.0, 160.0);

/// The share by which a merged tile swells. The largest swell stays within the gap round it.
fn pop_growth(tile: Tile) -> f32 {
    (0.08 + 0.015 * f32::from(tile.rank())).min(0.22)
}

/// The event that led to the current board, and when its animation started.
#[derive(Debug, Clone)]
pub struct Motion {
    pub started: Instant,
    pub event: GameEvent,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Sprite {
    pub tile: Tile,
    pub is_pinned: bool,
    /// The tile is `share` of the way from cell `from` to cell `to`.
    from: usize,
    to: usize,
    share: f32,
    scale: f32,
}

impl Sprite {
    /// Relative to the board's corner.
    pub fn bounds(&self, grid: Grid) -> Rectangle {
        let (from, to) = (grid.cell_bounds(self.from), grid.cell_bounds(self.to));
        let between = |from: f32, to: f32| from + ((to - from) * self.share).round();
        let width = between(from.width, to.width);
        let corner = Point::new(between(from.x, to.x), between(from.y, to.y));
        Rectangle::new(corner, Size::new(width, width))
            .expand((width * (self.scale - 1.0) / 2.0).round())
    }

    pub fn resting_size(&self, grid: Grid) -> Size {
        grid.cell_bounds(self.to).size()
    }

    /// Whether the tile hides the whole of a cell.
    pub fn covers(&self, cell: usize) -> bool {
        (self.from, self.to) == (cell, cell) && self.scale >= 1.0
    }
}

/// The tiles of a move that a drag holds `share` of the way. All the way shows what it would make.
pub fn held(step: &Step, share: f32) -> Vec<Sprite> {
    if share < 1.0 { movers(step, share).collect() } else { sprites(&step.after, None, 0.0) }
}

fn movers(step: &Step, share: f32) -> impl Iterator<Item = Sprite> {
    step.movements.iter().map(move |&Movement { tile, from, to, was_pinned }| Sprite {
        tile,
        is_pinned: was_pinned,
        from,
        to,
        share,
        scale: 1.0,
    })
}

/// How far into its animation a move is whose tiles a drag has brought `share` of the way.
pub fn head_start_ms(share: f32) -> f32 {
    (0..SLIDE.1 as u8).map(f32::from).find(|&ms| SLIDE.eased(ms) >= share).unwrap_or(SLIDE.1)
}

/// The tiles to draw, lowest first.
pub fn sprites(board: &Board, event: Option<&GameEvent>, elapsed_ms: f32) -> Vec<Sprite> {
    let resting = |(cell, tile), scale| Sprite {
        tile,
        is_pinned: board.is_fixed(cell),
        from: cell,
        to: cell,
        share: 0.0,
        scale,
    };
    let sliding = |step: &Step, share: f32, spawn_scale: f32| {
        let spawns = step.after.tiles().filter(|&(index, _)| step.arrivals(index) == 0);
        let removed = step.removed.iter().map(|&gone| resting(gone, 1.0 - share));
        spawns
            .map(|spawn| resting(spawn, spawn_scale))
            .chain(removed)
            .chain(movers(step, share))
            .collect()
    };

    let slid = SLIDE.eased(elapsed_ms);
    match event {
        Some(GameEvent::Played(step)) if slid < 1.0 => sliding(step, slid, GROW.eased(elapsed_ms)),
        Some(GameEvent::Undone(step)) if slid < 1.0 => {
            sliding(step, 1.0 - slid, 1.0 - SHRINK.eased(elapsed_ms))
        }
        _ => {
            let scale_at = |index, tile| match event {
                Some(GameEvent::Dealt) => DEAL.eased(elapsed_ms),
                Some(GameEvent::Played(step)) => match step.arrivals(index) {
                    0 => GROW.eased(elapsed_ms),
                    1 => 1.0,
                    _ => 1.0 + pop_growth(tile) * (POP.eased(elapsed_ms) * PI).sin().max(0.0),
                },
                _ => 1.0,
            };
            board
                .tiles()
                .map(|(index, tile)| resting((index, tile), scale_at(index, tile)))
                .collect()
        }
    }
}

#[cfg(test)]
mod tests {
    use game_core::{Direction, Game, Rules};

    use super::*;

    fn column(sprite: Sprite) -> f32 {
        sprite.from as f32 + (sprite.to as f32 - sprite.from as f32) * sprite.share
    }

    fn merge() -> (Board, Step) {
        let before = "2,0,2/0,0,0/0,0,0".parse().unwrap();
        let mut game = Game::from_board(Rules::CLASSIC, before, 1).unwrap();
        game.play(Direction::Left);
        (before, game.last_step().unwrap())
    }

    #[test]
    fn tiles_slide_then_merges_pop_and_spawns_grow() {
        let (_, step) = merge();
        let at = |ms| sprites(&step.after, Some(&GameEvent::Played(step.clone())), ms);

        let [spawn, still, moving] = at(50.0)[..] else { panic!("{:?}", at(50.0)) };
        assert_eq!((spawn.scale, column(still), column(moving)), (0.0, 0.0, 0.5));
        let [merged, spawn] = at(140.0)[..] else { panic!("{:?}", at(140.0)) };
        assert_eq!(merged.tile, Tile::FOUR);
        assert!(merged.scale > 1.1);
        assert!((0.5..1.0).contains(&spawn.scale));
        assert_eq!(at(LENGTH_MS), sprites(&step.after, None, 0.0));
    }

    #[test]
    fn a_larger_merge_swells_more() {
        let growth = [2, 5, 9].map(Tile::from_rank).map(pop_growth);
        assert!(growth.is_sorted_by(|smaller, larger| smaller < larger));
    }

    #[test]
    fn an_undo_slides_the_tiles_back() {
        let (before, step) = merge();
        let at = |ms| sprites(&before, Some(&GameEvent::Undone(step.clone())), ms);
        assert_eq!(column(at(50.0)[2]), 1.5);
        assert_eq!(at(SLIDE.1), sprites(&before, None, 0.0));
    }
}
