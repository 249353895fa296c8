//! Maps keys to commands, independently of iced's key events.

mod bindings;
mod command;
mod key;
mod layout;
mod reading;

#[cfg(test)]
mod tests;

pub use bindings::{Bindings, Conflict, KeyScope, REBINDABLE};
pub use command::{CellInput, Command};
pub use key::{Key, Press};
pub use layout::KeyboardLayout;
pub use reading::Reading;
