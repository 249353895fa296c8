//! The replay and the analysis board, through the whole interface.

mod analysis;
mod replay;
