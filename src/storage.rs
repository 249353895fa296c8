//! Keeps the player's games, best scores and settings on disk, and gets them back after damage.

mod archive;
mod bests;
mod desktop;
pub mod disk;
pub mod files;
pub mod games;
pub mod library;
mod notice;
mod paths;
pub mod progress;
mod saver;
mod settings;
pub mod stored;
mod tables;
mod theme_file;
mod themes;

#[cfg(test)]
mod tests;

pub use archive::{Archive, Destination, UnsavedTheme};
pub use bests::{Best, Bests};
pub use desktop::SavedWindowState;
pub use disk::write;
pub use library::{GameBatch, GameEntry, games_in_progress, list_games, read_game};
pub use notice::Notice;
pub use paths::Paths;
use progress::Slot;
pub use saver::{Saver, StorageEvent, finish_writing};
pub use settings::{Located, ThemeNames};
pub use stored::Document;
pub use tables::{TableFault, Tables};
pub use theme_file::ThemeFile;
pub use themes::{DeletedTheme, delete_theme, install_theme, remove_unfinished_themes};
