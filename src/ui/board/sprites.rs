//! Where each tile is, and how large, at a moment of an animation.

use std::f32::consts::PI;
use std::time::Instant;

use game_core::{Board, Step, Tile};
use iced::Point;

use crate::play::GameEvent;
use crate::ui::motion::Phase;

pub const LENGTH_MS: f32 = 220.0;
const SLIDE: Phase = Phase(0.0, 100.0);
const POP: Phase = Phase(SLIDE.1, LENGTH_MS);
const GROW: Phase = Phase(70.0, 200.0);
const SHRINK: Phase = Phase(0.0, 60.0);
const DEAL: Phase = Phase(0.0, 160.0);

/// Small enough that a popping tile stays within the gap round it.
const POP_GROWTH: f32 = 0.14;

/// How the board came to be as it is.
#[derive(Debug, Clone)]
pub struct Motion {
    pub started: Instant,
    pub event: GameEvent,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Sprite {
    pub tile: Tile,
    /// In cells from the top left one.
    pub at: Point,
    pub scale: f32,
}

/// The tiles to draw, lowest first.
pub fn sprites(board: &Board, event: Option<&GameEvent>, elapsed_ms: f32) -> Vec<Sprite> {
    let side = board.side().get();
    let cell = |index: usize| Point::new((index % side) as f32, (index / side) as f32);
    let resting = |(index, tile), scale| Sprite { tile, at: cell(index), scale };
    let arrivals =
        |step: &Step, index| step.movements.iter().filter(|movement| movement.to == index).count();
    let sliding = |step: &Step, share: f32, spawn_scale: f32| {
        let spawns = step.after.tiles().filter(|&(index, _)| arrivals(step, index) == 0);
        let movers = step.movements.iter().map(|movement| {
            let (from, to) = (cell(movement.from), cell(movement.to));
            Sprite { tile: movement.tile, at: from + (to - from) * share, scale: 1.0 }
        });
        spawns.map(|spawn| resting(spawn, spawn_scale)).chain(movers).collect()
    };

    let slid = SLIDE.eased(elapsed_ms);
    match event {
        Some(GameEvent::Played(step)) if slid < 1.0 => sliding(step, slid, GROW.eased(elapsed_ms)),
        Some(GameEvent::Undone(step)) if slid < 1.0 => {
            sliding(step, 1.0 - slid, 1.0 - SHRINK.eased(elapsed_ms))
        }
        _ => {
            let scale_at = |index| match event {
                Some(GameEvent::Dealt) => DEAL.eased(elapsed_ms),
                Some(GameEvent::Played(step)) => match arrivals(step, index) {
                    0 => GROW.eased(elapsed_ms),
                    1 => 1.0,
                    _ => 1.0 + POP_GROWTH * (POP.eased(elapsed_ms) * PI).sin().max(0.0),
                },
                Some(GameEvent::Undone(_) | GameEvent::Jumped) | None => 1.0,
            };
            board.tiles().map(|(index, tile)| resting((index, tile), scale_at(index))).collect()
        }
    }
}

#[cfg(test)]
mod tests {
    use game_core::{Direction, Game, Rules};

    use super::*;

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
        assert_eq!((spawn.scale, still.at.x, moving.at.x), (0.0, 0.0, 0.5));
        let [merged, spawn] = at(140.0)[..] else { panic!("{:?}", at(140.0)) };
        assert_eq!(merged.tile, Tile::FOUR);
        assert!(merged.scale > 1.1);
        assert!((0.5..1.0).contains(&spawn.scale));
        assert_eq!(at(LENGTH_MS), sprites(&step.after, None, 0.0));
    }

    #[test]
    fn an_undo_slides_the_tiles_back() {
        let (before, step) = merge();
        let at = |ms| sprites(&before, Some(&GameEvent::Undone(step.clone())), ms);
        assert_eq!(at(50.0)[2].at.x, 1.5);
        assert_eq!(at(SLIDE.1), sprites(&before, None, 0.0));
    }
}
