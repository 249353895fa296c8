//! The errors of the system and of the rules, as phrases.

use std::io::{self, ErrorKind};

use game_core::{Error, Rules, Setup, Shape, Tile};

use crate::{Phrase, tr};

impl Phrase {
    /// A player's input, in quotes and with unprintable characters escaped.
    pub fn quoted(text: impl AsRef<str>) -> Self {
        Self::Text(format!("{:?}", text.as_ref()))
    }

    /// A library's own words for a failure that has no message here.
    pub fn unexpected(error: impl ToString) -> Self {
        tr!("cause-unexpected", error = error.to_string())
    }
}

impl From<&io::Error> for Phrase {
    fn from(error: &io::Error) -> Self {
        if let Some(cause) = error.get_ref().and_then(|inner| inner.downcast_ref::<Self>()) {
            return cause.clone();
        }
        match error.kind() {
            ErrorKind::NotFound => tr!("cause-not-found"),
            ErrorKind::PermissionDenied => tr!("cause-no-permission"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => tr!("cause-disk-full"),
            ErrorKind::ReadOnlyFilesystem => tr!("cause-disk-read-only"),
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => tr!("cause-file-in-the-way"),
            ErrorKind::IsADirectory => tr!("cause-folder"),
            ErrorKind::InvalidFilename => tr!("cause-bad-file-name"),
            ErrorKind::UnexpectedEof => tr!("cause-cut-short"),
            _ => Self::unexpected(error),
        }
    }
}

impl From<io::Error> for Phrase {
    fn from(error: io::Error) -> Self {
        (&error).into()
    }
}

impl From<&Error> for Phrase {
    fn from(error: &Error) -> Self {
        let names = |names: Vec<&str>| names.join(", ");
        match error {
            Error::Tile(text) => {
                let most = Tile::MAX_INPUT.to_string();
                tr!("cause-not-a-tile", text = Self::quoted(text), most = most)
            }
            Error::Cell { row, place, text, rules } => {
                let (text, numbers) = (Self::quoted(text), rules.first_numbers());
                tr!(
                    "cause-not-a-tile-at",
                    row = *row,
                    cell = *place,
                    text = text,
                    numbers = numbers
                )
            }
            Error::OnlyShape { rules, only, .. } => {
                tr!("cause-only-shape", rules = rules.name(), shape = only.to_string())
            }
            Error::Shape(text) => {
                let named =
                    Vec::from_iter(Shape::named().map(|shape| shape.to_string())).join(", ");
                tr!("cause-not-a-size", text = Self::quoted(text), names = named)
            }
            Error::Rows(count) => tr!("cause-row-count", count = *count),
            &Error::Ragged { first, row, cells } => {
                tr!("cause-ragged", first = first, row = row, cells = cells)
            }
            Error::Layers => tr!("cause-layers"),
            Error::EmptyBoard => tr!("cause-empty-board"),
            Error::Score(score) => {
                tr!("cause-high-score", score = score.to_string(), most = Setup::MAX_SCORE)
            }
            Error::Rules(text) => {
                let known = names(Rules::ALL.map(Rules::name).into());
                tr!("cause-not-rules", text = Self::quoted(text), names = known)
            }
            Error::Direction(text, shape) => {
                let known =
                    names(shape.directions().iter().map(|direction| direction.name()).collect());
                tr!("cause-not-a-direction", text = Self::quoted(text), names = known)
            }
            other => Self::unexpected(other),
        }
    }
}
