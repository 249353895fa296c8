//! How two versions of one game are related.

use game_core::{Action, Game, Spawn};

use super::Record;

impl Record {
    /// Whether this record has every move that `other` has played, and all of its help.
    pub fn contains(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.game, &other.game);
        self.shared_moves(other) == Some(theirs.moves())
            && ours.undos() >= theirs.undos()
            && ours.kept_going() >= theirs.kept_going()
            && ours.has_stopped() >= theirs.has_stopped()
            && self.help.hints >= other.help.hints
            && self.help.advice >= other.help.advice
            && self.counted_moves().min(theirs.moves()) <= other.counted_moves()
    }

    /// Whether this record contains `other` and goes further.
    pub fn is_ahead_of(&self, other: &Self) -> bool {
        self.contains(other) && !other.contains(self)
    }

    /// Whether both records have played exactly the same moves, not counting undone ones.
    pub fn has_moves_of(&self, other: &Self) -> bool {
        let moves = other.game.moves();
        self.game.moves() == moves && self.shared_moves(other) == Some(moves)
    }

    /// Whether a player could have got here from `earlier`: any move that is missing here may have
    /// been undone.
    pub fn may_follow(&self, earlier: &Self) -> bool {
        let undone = self.game.undos().checked_sub(earlier.game.undos());
        let shared = self.shared_moves(earlier);
        shared
            .zip(undone)
            .is_some_and(|(shared, undone)| earlier.game.moves() - shared <= undone as usize)
    }

    /// How many played moves the two records share from the start. `None` if their starts differ.
    fn shared_moves(&self, other: &Self) -> Option<usize> {
        let (ours, theirs) = (&self.game, &other.game);
        let start = |game: &Game| (game.mode(), game.seed(), game.setup());
        let moves = moves_with_tiles(ours)
            .zip(moves_with_tiles(theirs))
            .take(ours.moves().min(theirs.moves()));
        (start(ours) == start(theirs))
            .then(|| moves.take_while(|(one, other)| one == other).count())
    }
}

fn moves_with_tiles(game: &Game) -> impl Iterator<Item = (Action, Option<Spawn>)> {
    game.actions().zip(game.listed_tiles().map(Some).chain(std::iter::repeat(None)))
}
