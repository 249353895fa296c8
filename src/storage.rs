//! Keeps the player's games, best scores and settings on disk, and gets them back after damage.

mod archive;
mod desktop;
mod disk;
mod files;
mod notice;
mod paths;
mod progress;
mod saver;
mod settings;
mod themes;

#[cfg(test)]
mod tests;

pub use archive::{Archive, SavedGame};
pub use desktop::Desktop;
pub use disk::write;
pub use notice::Notice;
pub use paths::Paths;
pub use progress::Bests;
pub use saver::{Report, Saver};
pub use settings::{Located, Setting, Settings};
pub use themes::install_theme;
