use std::fmt;
use std::path::PathBuf;

use i18n::{Phrase, tr};

/// Something about a stored file that the player should know.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Notice {
    Damaged {
        file: PathBuf,
        reason: Phrase,
        kept_as: Option<PathBuf>,
        has_good_copy: bool,
    },
    /// The file may be intact, but this program cannot read it.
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
    /// A change cannot be written until the file is repaired or made writable.
    ChangeWaits {
        file: PathBuf,
        reason: Phrase,
    },
    /// Two programs changed the same thing at once.
    Clash {
        file: PathBuf,
        kept_as: PathBuf,
    },
    /// An older or shorter version has taken the place of a file that is edited by hand.
    Reverted {
        file: PathBuf,
        kept_as: PathBuf,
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
            Self::ChangeWaits { file, reason } => {
                tr!("change-waits", file = &file, reason = reason)
            }
            Self::Clash { file, kept_as } => tr!("edits-clashed", file = &file, copy = &kept_as),
            Self::Reverted { file, kept_as } => tr!("file-reverted", file = &file, copy = &kept_as),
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
