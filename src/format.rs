//! Turns files into checked values and back. Nothing here knows where a file belongs.

pub mod challenge;
pub mod import;
pub mod record;
pub mod text;
pub mod versioned;
