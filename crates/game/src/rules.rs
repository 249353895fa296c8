use std::fmt;
use std::str::FromStr;

use super::family::{Family, FamilyId};
use super::{Board, Direction, Error, Shape, Tile};

/// How tiles merge, score and appear. Parse one from its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    name: &'static str,
    pub(crate) family: FamilyId,
    #[doc(hidden)]
    pub merges_repeat: bool,
    #[doc(hidden)]
    pub scoring: Scoring,
    #[doc(hidden)]
    pub percent_fours: u8,
    #[doc(hidden)]
    pub blocked_move_spawns: bool,
    #[doc(hidden)]
    pub target_ends_game: bool,
    #[doc(hidden)]
    pub has_power_ups: bool,
    /// The one shape that the rules are played on, if they do not suit all.
    only_shape: Option<Shape>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(hidden)]
pub enum Scoring {
    MergedValue,
    PerMerge(u8),
    /// The sum of what the tiles on the board are worth.
    TileSum,
}

impl Rules {
    /// The original game: a tile merges once a move, and one new tile in ten is a 4.
    pub const CLASSIC: Self = Self {
        name: "classic",
        family: FamilyId::DOUBLING,
        merges_repeat: false,
        scoring: Scoring::MergedValue,
        percent_fours: 10,
        blocked_move_spawns: false,
        target_ends_game: false,
        has_power_ups: false,
        only_shape: None,
    };

    /// Every rule set. New ones go last, because challenge codes hold the index.
    pub const ALL: [Self; 8] = [
        Self::CLASSIC,
        Self { name: "quarter", percent_fours: 25, ..Self::CLASSIC },
        Self { name: "even", percent_fours: 50, ..Self::CLASSIC },
        Self {
            name: "cascade",
            merges_repeat: true,
            scoring: Scoring::PerMerge(4),
            percent_fours: 50,
            ..Self::CLASSIC
        },
        Self {
            name: "tally",
            scoring: Scoring::TileSum,
            percent_fours: 50,
            blocked_move_spawns: true,
            target_ends_game: true,
            ..Self::CLASSIC
        },
        Self { name: "power-ups", has_power_ups: true, ..Self::CLASSIC },
        Self { name: "fibonacci", family: FamilyId::FIBONACCI, percent_fours: 0, ..Self::CLASSIC },
        Self {
            name: "triples",
            family: FamilyId::TRIPLES,
            scoring: Scoring::TileSum,
            only_shape: Some(Shape::CLASSIC),
            ..Self::CLASSIC
        },
    ];

    /// The name that `--rules` takes.
    pub fn name(self) -> &'static str {
        self.name
    }
}

#[doc(hidden)]
impl Rules {
    pub fn tile(self, rank: u8) -> Tile {
        Tile::new(self.family, rank)
    }

    /// The rules' tiles from the smallest up, as far as play can reach.
    pub fn tiles(self) -> impl Iterator<Item = Tile> + Clone {
        let headroom = Tile::MAX_REACHED.rank() - Tile::MAX_INPUT.rank();
        (1..=self.largest_input().rank() + headroom).map(move |rank| self.tile(rank))
    }

    /// Enough of the rules' numbers to show how they go on, as `1, 2, 3, 5, 8, 13`.
    pub fn first_numbers(self) -> String {
        Vec::from_iter(self.tiles().take(6).map(|tile| tile.to_string())).join(", ")
    }

    pub fn tile_numbered(self, number: u64) -> Option<Tile> {
        self.tiles().find(|tile| tile.value() >= number).filter(|tile| tile.value() == number)
    }

    pub fn largest_input(self) -> Tile {
        self.tile(self.family.get().highest_input())
    }

    /// No game on this shape makes a bigger tile from an empty board.
    pub fn largest_on(self, shape: Shape) -> Tile {
        let rank = self.family.get().highest_rank(shape.cells().len() as u8);
        self.tile(rank.min(self.largest_input().rank()))
    }

    /// The tile that wins, if one does.
    pub fn target(self, shape: Shape) -> Option<Tile> {
        self.family.get().target(shape).map(|rank| self.tile(rank))
    }

    /// Whether the tiles are powers of two.
    pub fn has_classic_tiles(self) -> bool {
        self.family == FamilyId::DOUBLING
    }

    /// Refuses a shape that the rules are not played on.
    pub fn check(self, shape: Shape) -> Result<(), Error> {
        match self.only_shape {
            Some(only) if only != shape => Err(Error::OnlyShape { rules: self, only, shape }),
            _ => Ok(()),
        }
    }

    /// Each usual new tile, with its chance.
    pub fn new_tiles(self) -> Vec<(Tile, f32)> {
        let ranks = self.family.get().new_ranks(self).into_iter();
        ranks.map(|(rank, chance)| (self.tile(rank), chance)).collect()
    }

    /// A bit for each cell in which the new tile may come, after `board` has slid to `slid`.
    pub fn entries(self, board: &Board, slid: &Board, direction: Direction) -> u64 {
        self.family.get().entries(board, slid, direction)
    }
}

impl Rules {
    /// The points for joining two tiles into `made`.
    pub(crate) fn points_for_join(
        self,
        family: &(impl Family + ?Sized),
        [one, other]: [Tile; 2],
        made: Tile,
    ) -> u64 {
        match self.scoring {
            Scoring::MergedValue => family.number(made.rank()),
            Scoring::PerMerge(points) => points.into(),
            Scoring::TileSum => family.worth(made) - family.worth(one) - family.worth(other),
        }
    }

    pub(crate) fn points_for_new(self, tile: Tile) -> u64 {
        if self.scoring == Scoring::TileSum { self.family.get().worth(tile) } else { 0 }
    }

    /// The score of a game that starts from a board, with a score that came with it.
    pub(crate) fn starting_score(self, board: &Board, given: u64) -> u64 {
        match self.scoring {
            Scoring::TileSum => board.tiles().map(|(_, tile)| self.points_for_new(tile)).sum(),
            _ => given,
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::ALL
            .into_iter()
            .find(|rules| rules.name.eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| Error::Rules(Error::excerpt(text)))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
