use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize, Serializer};

use crate::chance;

const TAG_DIGITS: usize = 8;

/// Names a stored game, and its file: the Unix time of its start, then a random tag.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct GameId {
    seconds: u64,
    tag: u32,
}

impl GameId {
    pub fn fresh() -> Self {
        Self::at(chance::start_time())
    }

    pub fn at(start: Timestamp) -> Self {
        Self { seconds: start.as_second().try_into().unwrap_or(0), tag: chance::random() }
    }

    /// The first id in a file's name, whatever a sync tool has put round it.
    pub fn within(name: &str) -> Option<Self> {
        name.match_indices('-').find_map(|(dash, _)| {
            let start =
                name[..dash].trim_end_matches(|character: char| character.is_ascii_digit()).len();
            Self::try_from(name.get(start..dash + 1 + TAG_DIGITS)?.to_owned()).ok()
        })
    }

    /// A new id with the same start time.
    pub fn sibling(self) -> Self {
        Self { tag: chance::random(), ..self }
    }

    /// The id for another version of this game: a hash of its bytes, which no release may change.
    pub fn of_version(self, bytes: &[u8]) -> Self {
        let mut checksum = crc32fast::Hasher::new_with_initial(self.tag);
        checksum.update(bytes);
        Self { tag: checksum.finalize(), ..self }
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
        write!(f, "{}-{:0TAG_DIGITS$x}", self.seconds, self.tag)
    }
}

impl Serialize for GameId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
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
