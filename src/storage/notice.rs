use std::fmt;
use std::path::PathBuf;

use crate::language::{Phrase, tr};

/// Something about a stored file that the player should know.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Notice {
    Damaged {
        file: PathBuf,
        reason: Phrase,
        kept_as: Option<PathBuf>,
        has_good_copy: bool,
    },
    /// It may be sound, but this program cannot read it.
    LeftAlone {
        file: PathBuf,
        reason: Phrase,
    },
    Missing {
        file: PathBuf,
    },
    /// Undo, redo or an offer led to a game that has been deleted.
    Deleted,
    /// A game could not be deleted or restored.
    NotMoved {
        reason: Phrase,
    },
    UnsavedSetting {
        key: &'static str,
        file: PathBuf,
        reason: Phrase,
    },
    BadSetting {
        file: PathBuf,
        line: usize,
        reason: Phrase,
    },
}

impl Notice {
    pub fn phrase(&self) -> Phrase {
        match self.clone() {
            Self::Damaged { file, reason, kept_as, has_good_copy: true } => {
                tr!("damaged-restored", reason = reason, file = &kept_as.unwrap_or(file))
            }
            Self::Damaged { file, reason, kept_as, .. } => {
                tr!("damaged-lost", reason = reason, file = &kept_as.unwrap_or(file))
            }
            Self::LeftAlone { file, reason } => tr!("left-alone", file = &file, reason = reason),
            Self::Missing { file } => tr!("missing-game", file = &file),
            Self::Deleted => tr!("game-deleted"),
            Self::NotMoved { reason } => tr!("game-not-moved", reason = reason),
            Self::UnsavedSetting { key, file, reason } => {
                tr!("setting-unsaved", key = key, file = &file, reason = reason)
            }
            Self::BadSetting { file, line, reason } => {
                tr!("bad-setting", file = &file, line = line.to_string(), reason = reason)
            }
        }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.phrase().fmt(f)
    }
}
