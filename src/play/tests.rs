//! The board, through the whole interface.

mod coaching;
mod feel;
mod guard;
mod layout;
mod moves;
mod race;
mod records;
mod shapes;
mod tutorial;
mod undo;
