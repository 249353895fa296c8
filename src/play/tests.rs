//! The board, through the whole interface.

mod clock;
mod coaching;
mod feel;
mod guard;
mod layout;
mod moves;
mod other_tiles;
mod power_ups;
mod records;
mod shapes;
mod tutorial;
mod undo;
