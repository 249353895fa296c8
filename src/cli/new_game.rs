//! The flags that start a new game.

use game_core::{Board, Game, Rules, Shape, Timed};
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
        let board = self.board.as_deref().map(|text| Board::parse(text, rules)).transpose()?;
        let is_timed = self.race.is_some() || self.minutes.is_some();
        let game = match (board, self.size) {
            (Some(board), Some(size)) if board.shape() != size => {
                return Err(format!(
                    "--board has the shape {}, but --size is {size}: leave --size out",
                    board.shape()
                )
                .into());
            }
            (Some(board), _) => Game::from_board(rules, board, seed)?,
            (None, None) if self.new => return Ok(Start::Again),
            (None, None) if self.rules.is_none() && self.seed.is_none() && !is_timed => {
                return Ok(Start::Resume);
            }
            (None, size) => {
                rules.check(size.unwrap_or_default())?;
                Game::new(rules, size.unwrap_or_default(), seed)
            }
        };
        if is_timed && rules != Rules::CLASSIC {
            return Err(format!(
                "a game against the clock has the classic rules, not {rules}: leave --rules out"
            )
            .into());
        }
        let timed = self.timed(game.shape())?;
        let game = game.against_clock(timed);
        if is_timed && game.has_target() {
            return Err("--board already holds the tile of --race: choose a bigger one".into());
        }
        Ok(with(game))
    }

    fn timed(&self, shape: Shape) -> Outcome<Option<Timed>> {
        let Some(text) = &self.race else { return Ok(self.minutes.map(Timed::Minutes)) };
        let tiles = Timed::race_tiles(shape);
        let tile = text.trim().parse().ok().filter(|tile| tiles.contains(tile));
        let (text, least, most) = (game_core::Error::excerpt(text), tiles.start(), tiles.end());
        let refusal = format!(
            "--race {text:?} is not a tile to race to on {shape}: use a power of two from {least} to {most}"
        );
        Ok(Some(Timed::Race(tile.ok_or(refusal)?)))
    }
}
