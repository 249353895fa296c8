mod shipped;
mod solving;
mod text;

use game_core::Board;

use crate::Goal;

fn read(text: &str) -> (Board, Goal) {
    crate::text::read(text).unwrap()
}
