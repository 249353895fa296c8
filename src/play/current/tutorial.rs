//! What a new player is told before each of the first three moves.

use game_core::{Direction, Game, Mode, Tile};
use library::Bests;
use library::record::Record;

pub const MOVES: usize = 3;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum TutorialStep {
    Slide,
    /// This move joins the tiles in these cells.
    Join(Direction, Vec<usize>),
    /// With the tile that the last move made, if it made one.
    Goal(Option<Tile>),
}

/// Whether to show the tutorial: only in an untouched classic game with no game before it.
pub fn is_for(record: &Record, bests: &Bests) -> bool {
    let game = &record.game;
    let is_untouched = game.setup().is_none() && game.line().next().is_none();
    let is_first = record.previous.is_none() && bests.highest_on(game.shape()) == 0;
    is_untouched && is_first && game.mode() == Mode::default()
}

/// Whether the deal suits the tutorial: every first move slides without merging, leaves a pair to
/// merge next, and leaves the top or the bottom row free for the advice.
pub fn suits(game: &Game) -> bool {
    let is_free = |row: &[Option<Tile>]| row.iter().all(Option::is_none);
    let free_rows = |game: &Game| {
        Vec::from_iter(game.board().cells().chunks(game.shape().rows()[0]).map(is_free))
    };
    let firsts: Vec<_> = after_each_move(game).collect();
    firsts.len() == game.shape().directions().len()
        && firsts.iter().all(|first| {
            matches!(free_rows(first)[..], [true, ..] | [.., true])
                && first.score() == 0
                && join(first).is_some()
                && after_each_move(first).all(|second| free_rows(&second).contains(&true))
        })
}

fn after_each_move(game: &Game) -> impl Iterator<Item = Game> {
    game.shape().directions().iter().filter_map(|&direction| {
        let mut game = game.clone();
        game.play(direction).then_some(game)
    })
}

impl TutorialStep {
    pub fn of(game: &Game) -> Self {
        match game.moves() {
            0 => Self::Slide,
            1 => join(game).unwrap_or(Self::Slide),
            _ => Self::Goal(game.last_step().and_then(|step| Some(step.merges().next()?.1))),
        }
    }
}

fn join(game: &Game) -> Option<TutorialStep> {
    after_each_move(game).find_map(|game| {
        let (step, direction) = (game.last_step()?, game.line().last()?);
        let (cell, _) = step.merges().next()?;
        let pair = step.movements.iter().filter(|slide| slide.to == cell).map(|slide| slide.from);
        Some(TutorialStep::Join(direction, pair.collect()))
    })
}
