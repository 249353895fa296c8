//! Review, through the whole interface.

mod analysis;
mod replay;
