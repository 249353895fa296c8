/// Why a move is a fault. It is true of that move, and far less or not at all of the best one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// The game may end within a few moves, and the best move risks less.
    DeadEnd,
    /// The top tile moves out of its corner.
    LeavesCorner,
    /// A new tile may leave no move but one out of the corner.
    BoxedIn,
}

impl Reason {
    pub fn name(self) -> &'static str {
        ["dead-end", "leaves-corner", "boxed-in"][self as usize]
    }
}
