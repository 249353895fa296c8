use std::fmt;
use std::path::Path;

use jiff::Timestamp;
use serde::Deserialize;

/// Names a stored game, and its file: the Unix time of its start, then a random tag.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct GameId {
    seconds: u64,
    tag: u32,
}

impl GameId {
    pub fn fresh() -> Self {
        Self::at(Timestamp::now())
    }

    pub fn at(start: Timestamp) -> Self {
        Self { seconds: start.as_second().try_into().unwrap_or(0), tag: rand::random() }
    }

    pub fn of_file(file: &Path) -> Option<Self> {
        Self::try_from(file.file_name()?.to_str()?.strip_suffix(".toml")?.to_owned()).ok()
    }

    /// Another name with the same start.
    pub fn sibling(self) -> Self {
        Self::at(self.start())
    }

    pub fn start(self) -> Timestamp {
        self.seconds
            .try_into()
            .ok()
            .and_then(|seconds| Timestamp::from_second(seconds).ok())
            .unwrap_or_default()
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:08x}", self.seconds, self.tag)
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let parse = || {
            let (seconds, tag) = text.split_once('-')?;
            Some(Self { seconds: seconds.parse().ok()?, tag: u32::from_str_radix(tag, 16).ok()? })
        };
        parse().ok_or("not the name of a stored game")
    }
}
