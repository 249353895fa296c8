use super::{Rules, Shape};

/// A rule set on a shape. Scores compare only within one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mode {
    pub rules: Rules,
    pub shape: Shape,
}
