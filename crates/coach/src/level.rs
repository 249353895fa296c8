//! How hard the engine thinks.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Level {
    Quick,
    Normal,
    Deep,
}

/// Limits on work rather than on time, so that results repeat exactly.
#[derive(Debug, Clone, Copy)]
pub struct Budget {
    /// A deeper search is begun only if it should visit no more boards than this.
    pub nodes: f32,
    /// A line of play that is less likely than this is judged where it stands.
    pub least_chance: f32,
}

impl Level {
    pub(super) fn budget(self) -> Budget {
        match self {
            Self::Quick => Budget { nodes: 6_000.0, least_chance: 0.004 },
            Self::Normal => Budget { nodes: 60_000.0, least_chance: 0.001 },
            Self::Deep => Budget { nodes: 600_000.0, least_chance: 0.0003 },
        }
    }
}
