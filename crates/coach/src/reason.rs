//! Why a move is a fault, and what on the board shows it.

mod corner;
mod order;
mod tiles;

use game_core::{Board, Direction, Rules, Step, Tile};
pub(super) use tiles::{SMALLEST_PAIR, largest_pair, ready_pair};

use super::home::Home;

/// Each reason is true of the played move, and far less or not at all of the better one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// The game may end within a few moves.
    DeadEnd,
    /// The top tile moves out of its corner.
    LeavesCorner,
    /// The top tile slides into another corner.
    ChangesCorner,
    /// The top tile moves off the edge, into the middle.
    LeavesEdge,
    /// The top tile could have gone into a corner.
    MissedReturn,
    /// A new tile may leave no move but one out of the corner.
    BoxedIn,
    /// A tile slides out of the home row.
    LeavesRow,
    /// Two equal tiles could have joined, and are now apart.
    MissedPair,
    /// The home row could have been filled.
    OpenRow,
    /// On a crowded board, the move leaves no two tiles that can join.
    NoMerge,
    /// A small tile is shut in by larger ones.
    BuriedTile,
    /// A large tile is cut off from the chain that falls from the top tile.
    Staircase,
    /// The better move would have lined up two equal tiles.
    MissedSetup,
    /// The move leaves less room on a crowded board.
    NoRoom,
    /// A large tile lands on top of a smaller one, which it cuts off from the open board.
    CoversTile,
    /// The row next to a full home row could have been filled.
    OpenSecondRow,
    /// A small tile lies between two much larger ones.
    WedgedTile,
    /// Two large equal tiles end up further apart.
    DistantPair,
    /// The better move starts a few that make a larger tile.
    MissedJoin,
}

impl Reason {
    /// In order of priority: a fault gets the first reason that applies.
    pub const ALL: [Self; 19] = {
        use Reason::*;
        [
            DeadEnd,
            LeavesCorner,
            ChangesCorner,
            LeavesEdge,
            MissedReturn,
            BoxedIn,
            LeavesRow,
            MissedPair,
            OpenRow,
            NoMerge,
            BuriedTile,
            Staircase,
            MissedSetup,
            OpenSecondRow,
            MissedJoin,
            DistantPair,
            CoversTile,
            WedgedTile,
            NoRoom,
        ]
    };

    pub fn name(self) -> &'static str {
        match self {
            Self::DeadEnd => "dead-end",
            Self::LeavesCorner => "leaves-corner",
            Self::MissedReturn => "missed-return",
            Self::BoxedIn => "boxed-in",
            Self::LeavesRow => "leaves-row",
            Self::MissedPair => "missed-pair",
            Self::OpenRow => "open-row",
            Self::NoMerge => "no-merge",
            Self::BuriedTile => "buried-tile",
            Self::Staircase => "staircase",
            Self::MissedSetup => "missed-setup",
            Self::NoRoom => "no-room",
            Self::ChangesCorner => "changes-corner",
            Self::LeavesEdge => "leaves-edge",
            Self::CoversTile => "covers-tile",
            Self::OpenSecondRow => "open-second-row",
            Self::WedgedTile => "wedged-tile",
            Self::MissedJoin => "missed-join",
            Self::DistantPair => "distant-pair",
        }
    }
}

/// What to draw on a board after a slide, before its new tile.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Marks {
    /// The tiles or gaps in question.
    pub cells: Vec<usize>,
    /// Empty cells in which a new tile does the harm.
    pub landings: Vec<usize>,
    /// Each arrow is `[from, to]`, two cells in one line.
    pub arrows: Vec<[usize; 2]>,
}

impl Marks {
    fn on(cells: impl IntoIterator<Item = usize>) -> Self {
        Self { cells: cells.into_iter().collect(), ..Self::default() }
    }
}

/// The values that a reason's sentence quotes. Arrays are `[played, better]`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Detail {
    Tile(Tile),
    /// A large tile, and a smaller one.
    Tiles(Tile, Tile),
    /// The chances of losing within [`RISK_HORIZON`](super::RISK_HORIZON) moves.
    Risks([f32; 2]),
    /// The top tile, the chance that it is forced out of its corner, and the forced move if that is
    /// always the same.
    Box(Tile, f32, Option<Direction>),
    EmptyCells([usize; 2]),
    None,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Explanation {
    pub reason: Reason,
    pub detail: Detail,
    /// After the played move, and after the better one.
    pub marks: [Marks; 2],
}

/// A fault and a better move to compare it with.
pub(super) struct Choice {
    board: Board,
    rules: Rules,
    home: Option<Home>,
    played: Step,
    better: Step,
    /// Each move's chance of losing soon, if the difference is large enough to be the reason.
    risks: Option<[f32; 2]>,
    /// Whether the fault is so small that a distant danger can be its largest harm.
    pub is_slight: bool,
}

type Evidence = Option<(Detail, [Marks; 2])>;

impl Choice {
    pub fn new(board: Board, rules: Rules, moves: [Direction; 2], risks: Option<[f32; 2]>) -> Self {
        let [played, better] = moves.map(|direction| board.step(direction, rules));
        Self { board, rules, home: Home::of(&board), played, better, risks, is_slight: false }
    }

    pub fn explain(&self) -> Option<Explanation> {
        Reason::ALL.into_iter().find_map(|reason| {
            let (detail, marks) = self.evidence(reason)?;
            Some(Explanation { reason, detail, marks })
        })
    }

    fn evidence(&self, reason: Reason) -> Evidence {
        match reason {
            Reason::DeadEnd => self.dead_end(),
            Reason::LeavesCorner => self.leaves_corner(),
            Reason::MissedReturn => self.missed_return(),
            Reason::BoxedIn => self.boxed_in(),
            Reason::LeavesRow => self.leaves_row(),
            Reason::MissedPair => self.missed_pair(),
            Reason::OpenRow => self.open_row(),
            Reason::NoMerge => self.no_merge(),
            Reason::BuriedTile => self.buried_tile(),
            Reason::Staircase => self.staircase(),
            Reason::MissedSetup => self.missed_setup(),
            Reason::NoRoom => self.no_room(),
            Reason::ChangesCorner => self.changes_corner(),
            Reason::LeavesEdge => self.leaves_edge(),
            Reason::CoversTile => self.covers_tile(),
            Reason::OpenSecondRow => self.open_second_row(),
            Reason::WedgedTile => self.wedged_tile(),
            Reason::MissedJoin => self.missed_join(),
            Reason::DistantPair => self.distant_pair(),
        }
    }

    /// The empty cells after each move.
    fn room(&self) -> [usize; 2] {
        self.steps().map(|step| step.after.empty_cells().count())
    }

    fn steps(&self) -> [&Step; 2] {
        [&self.played, &self.better]
    }
}

/// Where the tile from a cell ends up.
fn destination(step: &Step, from: usize) -> usize {
    step.movements
        .iter()
        .find(|movement| movement.from == from)
        .map_or(from, |movement| movement.to)
}
