//! Turns files into checked values and back. Nothing here knows where a file belongs.

pub mod challenge;
pub mod duration_code;
pub mod import;
pub mod merge;
pub mod record;
pub mod text;
pub mod verse;
pub mod versioned;
