//! Keeps files safe from kills, full disks, editors and sync tools. A [`stored::Stored`] is one
//! file with its backup, its merging and its retries.

pub mod disk;
pub mod files;
pub mod memory;
pub mod merge;
mod notice;
pub mod paths;
pub mod picture_file;
pub mod stored;
pub mod text;
pub mod versioned;

pub use disk::write;
pub use notice::Notice;
pub use paths::Paths;
pub use stored::Document;
