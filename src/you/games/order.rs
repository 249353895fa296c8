//! The ways to sort and filter the list of games.

use std::cmp::Reverse;

use game_core::Tile;
use i18n::{Phrase, tr};
use library::GameEntry;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Sort {
    #[default]
    Date,
    Score,
    TopTile,
    Moves,
    Time,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Filter {
    #[default]
    All,
    Unfinished,
    Finished,
    Won,
    Unaided,
    Deleted,
}

impl Sort {
    pub fn next(self) -> Self {
        [Self::Score, Self::TopTile, Self::Moves, Self::Time, Self::Date][self as usize]
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Date => tr!("by-date"),
            Self::Score => tr!("by-score"),
            Self::TopTile => tr!("by-top-tile"),
            Self::Moves => tr!("by-moves"),
            Self::Time => tr!("by-time"),
        }
    }

    /// Largest first, and then newest first.
    pub fn key(self, GameEntry { id, summary, .. }: &GameEntry) -> impl Ord + use<> {
        let measure = match self {
            Self::Date => 0,
            Self::Score => summary.score,
            Self::TopTile => summary.biggest_tile.map_or(0, Tile::value),
            Self::Moves => summary.moves as u64,
            Self::Time => summary.times.played_ms,
        };
        Reverse((measure, *id))
    }
}

impl Filter {
    pub fn next(self) -> Self {
        [Self::Unfinished, Self::Finished, Self::Won, Self::Unaided, Self::Deleted, Self::All]
            [self as usize]
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::All => tr!("filter-all"),
            Self::Unfinished => tr!("filter-unfinished"),
            Self::Finished => tr!("filter-finished"),
            Self::Won => tr!("filter-won"),
            Self::Unaided => tr!("filter-unaided"),
            Self::Deleted => tr!("filter-deleted"),
        }
    }

    pub fn admits(self, GameEntry { summary, is_deleted, .. }: &GameEntry) -> bool {
        match self {
            Self::Deleted => *is_deleted,
            _ if *is_deleted => false,
            Self::All => true,
            Self::Unfinished => !summary.is_finished,
            Self::Finished => summary.is_finished,
            Self::Won => summary.is_won(),
            Self::Unaided => summary.conditions.are_dealt_and_unaided(),
        }
    }
}
