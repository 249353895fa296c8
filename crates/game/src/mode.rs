use super::{Rules, Shape};

/// A rule set on a shape. Scores are comparable only within one mode.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mode {
    pub rules: Rules,
    pub shape: Shape,
}
