//! Shifts the whole board a little, after a blocked move or a large merge.

use std::f32::consts::PI;
use std::time::Instant;

use game_core::{Direction, Step};
use iced::Vector;

use super::sprites::POP;
use super::{Grid, screen_direction};
use crate::ui::motion::Phase;

pub const NUDGE: Phase = Phase(0.0, 200.0);
/// The exponent of the largest tile whose merge leaves the board still: 32.
const WEIGHTLESS: u8 = 5;

/// A blocked move.
#[derive(Debug, Clone, Copy)]
pub struct Nudge {
    pub direction: Direction,
    pub started: Instant,
}

/// The furthest that the board goes.
pub fn reach(grid: Grid) -> f32 {
    (grid.gap * 0.7).clamp(3.0, 14.0).round()
}

pub fn of_nudge(direction: Direction, grid: Grid, elapsed_ms: f32) -> Vector {
    there_and_back(screen_direction(direction) * reach(grid), NUDGE.eased(elapsed_ms))
}

/// The shift starts as the tiles meet, and grows with the tile that they make.
pub fn of_merge(step: &Step, grid: Grid, elapsed_ms: f32) -> Vector {
    let heaviest = step.merges().max_by_key(|&(_, tile)| tile).and_then(|(cell, tile)| {
        let mover =
            step.movements.iter().find(|movement| movement.to == cell && movement.from != cell)?;
        let [from, to] = [mover.from, cell].map(|cell| grid.cell_bounds(cell).center());
        let weight = (f32::from(tile.rank().saturating_sub(WEIGHTLESS)) / 7.0).min(1.0);
        Some((to - from) * (weight * reach(grid) / from.distance(to)))
    });
    there_and_back(heaviest.unwrap_or_default(), POP.eased(elapsed_ms))
}

fn there_and_back(furthest: Vector, progress: f32) -> Vector {
    let shift = furthest * (progress * PI).sin();
    Vector::new(shift.x.round(), shift.y.round())
}

#[cfg(test)]
mod tests {
    use game_core::{Game, Rules, Shape};
    use iced::Size;

    use super::*;

    fn grid() -> Grid {
        Grid::fit(Shape::CLASSIC, Size::new(480.0, 480.0), &theme::Style::PLAIN)
    }

    #[test]
    fn a_blocked_move_pushes_the_board_that_way_and_lets_it_back() {
        let at = |ms| of_nudge(Direction::Up, grid(), ms);
        assert_eq!(at(60.0), Vector::new(0.0, -reach(grid())));
        assert_eq!(at(NUDGE.1), Vector::ZERO);
    }

    #[test]
    fn a_heavier_merge_pushes_further() {
        let pushes = [2, 64, 1024].map(|tile| {
            let board = format!("{tile},{tile},0,0/0,0,0,0/0,0,0,0/0,0,0,0").parse().unwrap();
            let mut game = Game::from_board(Rules::CLASSIC, board, 1).unwrap();
            game.play(Direction::Right);
            of_merge(&game.last_step().unwrap(), grid(), 135.0).x
        });
        assert_eq!(pushes[0], 0.0);
        assert!(pushes.is_sorted_by(|lighter, heavier| lighter < heavier), "{pushes:?}");
    }
}
