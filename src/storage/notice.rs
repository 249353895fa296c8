use std::fmt;
use std::path::PathBuf;

/// Something about a stored file that the player should know.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Notice {
    Damaged {
        file: PathBuf,
        reason: String,
        kept_as: Option<PathBuf>,
        has_good_copy: bool,
    },
    /// It may be sound, but this program cannot read it.
    LeftAlone {
        file: PathBuf,
        reason: String,
    },
    Missing {
        file: PathBuf,
    },
    BadSetting {
        file: PathBuf,
        line: usize,
        reason: String,
    },
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged { file, reason, kept_as, has_good_copy } => {
                write!(f, "A saved file was damaged ({reason}). ")?;
                f.write_str(match has_good_copy {
                    true => "The last good state is back from its backup copy. ",
                    false => "It has no good backup. ",
                })?;
                let place = kept_as.as_ref().unwrap_or(file);
                write!(f, "The damaged file is kept at {}", place.display())
            }
            Self::LeftAlone { file, reason } => {
                write!(f, "{} was left untouched: {reason}.", file.display())
            }
            Self::Missing { file } => write!(f, "The saved game {} is missing.", file.display()),
            Self::BadSetting { file, line, reason } => {
                write!(f, "{}, line {line}: {reason}", file.display())
            }
        }
    }
}
