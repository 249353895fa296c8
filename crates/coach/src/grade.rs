/// How much a move gave away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub const ALL: [Self; 5] =
        [Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// A smaller cost is within the engine's own error.
    pub(super) const NEAR_TIE: f32 = 0.002;
    pub(super) const INACCURACY: f32 = 0.02;
    pub(super) const MISTAKE: f32 = 0.05;
    pub(super) const BLUNDER: f32 = 0.15;

    pub fn of(cost: f32) -> Self {
        match cost {
            ..Self::NEAR_TIE => Self::Best,
            ..Self::INACCURACY => Self::Good,
            ..Self::MISTAKE => Self::Inaccuracy,
            ..Self::BLUNDER => Self::Mistake,
            _ => Self::Blunder,
        }
    }

    pub fn name(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }

    pub fn is_fault(self) -> bool {
        self > Self::Good
    }
}
