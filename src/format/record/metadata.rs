use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// What is known of a game besides its moves.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GameMetadata {
    pub played_ms: u64,
    /// The time played when the target appeared, if every move was timed.
    pub target_ms: Option<u64>,
    /// Whether some moves were made before timing began.
    pub partly_timed: bool,
    /// The date whose puzzle this is.
    pub daily: Option<Date>,
    /// Whether its tiles could be known beforehand, or its moves came from elsewhere.
    #[serde(rename = "branch")]
    pub is_practice: bool,
    /// How often the coach gave advice.
    pub hints: u32,
    /// How many moves were on the board when autoplay first took over.
    pub autoplay_from: Option<usize>,
}
