//! The flags that start a new game.

use game_core::Game;
use library::challenge;
use library::record::Record;

use super::Outcome;
use super::arguments::NewGame;
use crate::app::Start;
use crate::play::deal;

impl NewGame {
    pub(super) fn start(&self) -> Outcome<Start> {
        if let Some(name) = &self.puzzle {
            return Ok(Start::Puzzle(Box::new(super::puzzle_command::named(name)?)));
        }
        // Whoever chooses the seed may have played it before.
        let is_chosen = self.seed.is_some();
        let with = |game: Game| {
            let record = Record::from(game);
            Start::With(Box::new(if is_chosen { record.into_practice() } else { record }))
        };
        if let Some(code) = &self.code {
            let game = challenge::game(code)?;
            let score_to_beat = challenge::score_to_beat(code, &game);
            return Ok(Start::With(Box::new(Record {
                score_to_beat,
                ..Record::from(game).into_practice()
            })));
        }
        let (rules, seed) =
            (self.rules.unwrap_or_default(), self.seed.unwrap_or_else(deal::fresh_seed));
        Ok(match (self.board, self.size) {
            (Some(board), Some(size)) if board.shape() != size => {
                return Err(format!(
                    "--board has the shape {}, but --size is {size}: leave --size out",
                    board.shape()
                )
                .into());
            }
            (Some(board), _) => with(Game::from_board(rules, board, seed)?),
            (None, None) if self.new => Start::Again,
            (None, None) if self.rules.is_none() && self.seed.is_none() => Start::Resume,
            (None, size) => with(Game::new(rules, size.unwrap_or_default(), seed)),
        })
    }
}
