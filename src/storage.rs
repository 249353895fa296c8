//! The player's files as one window or command holds them, and the thread that saves them.

mod archive;
mod saver;
mod tables;

#[cfg(test)]
mod tests;

pub use archive::{Archive, Destination, UnsavedTheme};
pub use saver::{Saver, StorageEvent, finish_writing};
pub use tables::{TableFault, Tables};
