//! When two puzzles are the same but for a turn or a mirror.

use game_core::{Board, Cell, Coordinates, Direction, Shape};

use crate::Goal;

/// A value that is equal for two puzzles just when one is the other turned or mirrored, with all of
/// its numbers doubled or not.
pub fn canonical(board: &Board, goal: Goal) -> impl Ord + Send + use<> {
    let content = |index: usize| {
        let cell = board.cell(index);
        let below_goal = cell.tile().map(|tile| goal.tile.rank().wrapping_sub(tile.rank()));
        (below_goal, board.is_fixed(index), goal.cell == Some(index), cell == Cell::Empty)
    };
    let images = images(board.shape()).into_iter().map(|places| {
        let least = [0, 1, 2].map(|axis| places.iter().map(|place| place[axis]).min().unwrap_or(0));
        let shifted = places.iter().map(|place| [0, 1, 2].map(|axis| place[axis] - least[axis]));
        let mut cells = Vec::from_iter(shifted.zip((0..).map(content)));
        cells.sort();
        cells
    });
    images.min()
}

/// The places of a shape's cells under each of its symmetries. On three axes, those of a rectangle
/// or a cube are any order of the axes with any signs. Those of a hexagon have equal signs.
fn images(shape: Shape) -> Vec<Vec<[i8; 3]>> {
    const ORDERS: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let is_hexagon = shape.directions().contains(&Direction::UpLeft);
    let on_axes = |&Coordinates { x, y, z }: &Coordinates| match is_hexagon {
        true => [x - y, 2 * y, -x - y],
        false => [x / 2, y, z],
    };
    let flips = (0..8).filter(|flips| !is_hexagon || matches!(flips, 0 | 7));
    let symmetries = flips.flat_map(|flips| ORDERS.map(|order| (flips, order)));
    let image = |(flips, order): (u8, [usize; 3])| {
        let moved = |place: [i8; 3]| {
            order.map(|axis| if flips >> axis & 1 == 1 { -place[axis] } else { place[axis] })
        };
        Vec::from_iter(shape.cells().iter().map(on_axes).map(moved))
    };
    symmetries.map(image).collect()
}
