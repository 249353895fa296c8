//! What a player can learn from one game: its story, its accuracy and its kinds of fault.

use std::collections::BTreeMap;

use game_core::{Game, Tile};

use super::exact::ExactSource;
use super::home::has_top_in_corner;
use super::review::graded_moves_after;
use super::story::{Moment, Praise, SAME_MOMENT, Story};
use super::{GradedMove, Reason, Review};

/// Only this many final moves are examined. Earlier ones hardly affect how a game ends.
const LAST_MOVES: usize = 1_000;
/// The place of a smaller top tile does not matter.
const WORTH_A_CORNER: Tile = Tile::from_rank(5);
const LEAST_SHARE_IN_CORNER: f32 = 0.4;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Findings {
    /// The number of moves examined.
    pub moves: usize,
    pub accuracy: Option<f64>,
    /// A run of faults of one kind counts once.
    pub faults: BTreeMap<Option<Reason>, u32>,
    /// In the order of play.
    pub moments: Vec<Moment>,
    pub praise: Option<Praise>,
    /// The share of moves with the top tile in a corner. `None` where that does not matter.
    pub share_in_corner: Option<f32>,
}

impl Findings {
    /// `None` once the answer is no longer wanted.
    pub fn of(game: &Game, exact: ExactSource<'_>, is_wanted: &dyn Fn() -> bool) -> Option<Self> {
        let graded = graded_moves_after(Self::skipped(game), game.clone(), exact);
        let graded = Vec::from_iter(graded.take_while(|_| is_wanted()));
        is_wanted().then(|| Self::of_graded(game, &graded))
    }

    /// How many of a game's first moves are not examined.
    pub fn skipped(game: &Game) -> usize {
        game.moves().saturating_sub(LAST_MOVES)
    }

    /// From the grades of the game's last moves, which must cover all that are examined.
    pub fn of_graded(game: &Game, graded: &[GradedMove]) -> Self {
        let (skipped, mut replay) = (Self::skipped(game), game.clone());
        let graded = &graded[graded.len() - (game.moves() - skipped)..];
        replay.seek(skipped);
        let mut boards = vec![replay.board()];
        boards.extend(graded.iter().map(|_| {
            replay.redo();
            replay.board()
        }));

        let (mut faults, mut last_of_kind) = (BTreeMap::new(), BTreeMap::new());
        for (index, fault) in
            graded.iter().enumerate().filter(|(_, graded)| graded.grade().is_fault())
        {
            let last = last_of_kind.insert(fault.reason(), index);
            *faults.entry(fault.reason()).or_default() +=
                u32::from(last.is_none_or(|last| index - last > SAME_MOMENT));
        }
        let cornered = boards[..graded.len()].iter().filter(|board| {
            board.shape().dimensions().is_some() && board.top_tile() >= Some(WORTH_A_CORNER)
        });
        let corners = Vec::from_iter(cornered.map(|board| f32::from(has_top_in_corner(board))));
        let mut review = Review::default();
        review.extend(graded.iter().cloned());
        let story = Story { skipped, rules: game.rules(), boards: &boards, graded };
        Self {
            moves: graded.len(),
            accuracy: review.accuracy(),
            faults,
            moments: story.moments(),
            praise: story.praise(),
            share_in_corner: (!corners.is_empty())
                .then(|| corners.iter().sum::<f32>() / corners.len() as f32),
        }
    }

    /// Whether the top tile was so seldom in a corner that nothing else matters as much.
    pub fn had_no_corner(&self) -> bool {
        self.share_in_corner.is_some_and(|share| share < LEAST_SHARE_IN_CORNER)
    }

    /// The moments, from the one that mattered most.
    pub fn moments_by_weight(&self) -> Vec<&Moment> {
        let mut moments = Vec::from_iter(&self.moments);
        moments.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        moments
    }
}
