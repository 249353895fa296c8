//! The effects behind the play screen: saving, and changing from one game to another.

use std::time::Instant;

use super::banners::Topic;
use super::{Message, Model, fresh_seed};
use crate::format::record::GameId;
use crate::game::{Game, Rules, Side};
use crate::screen::play::{Action, Play};
use crate::storage::{Report, SavedGame};
use crate::ui::banner::Banner;

/// The game with which the window opens.
#[derive(Debug, Clone)]
pub enum Start {
    Resume,
    /// A new game like the saved one.
    Again,
    With(Box<Game>),
}

impl Start {
    pub(super) fn after(self, saved: Option<SavedGame>) -> SavedGame {
        match (self, saved) {
            (Self::With(game), old) => SavedGame::new(*game, old.map(|old| old.id)),
            (Self::Again, Some(old)) => SavedGame::new(another(&old.record.game), Some(old.id)),
            (Self::Resume, Some(saved)) => saved,
            (_, None) => {
                SavedGame::new(Game::new(Rules::default(), Side::default(), fresh_seed()), None)
            }
        }
    }
}

fn another(like: &Game) -> Game {
    Game::new(like.rules(), like.side(), fresh_seed())
}

impl Model {
    pub(super) fn perform(&mut self, action: Action) {
        match action {
            Action::Save => self.save(),
            Action::NewGame => self.start(another(self.play.game())),
            Action::Return(id) => self.switch_game(id, Play::return_to),
            Action::Advance(id) => self.switch_game(id, Play::open),
        }
    }

    pub(super) fn start(&mut self, game: Game) {
        self.play.start(game, Instant::now());
        self.save();
    }

    pub(super) fn switch_game(&mut self, id: GameId, switch: fn(&mut Play, SavedGame, Instant)) {
        if let Some(saved) = self.saver.load(id) {
            switch(&mut self.play, saved, Instant::now());
            self.save();
        }
    }

    pub(super) fn save(&self) {
        self.saver.save(self.play.saved());
    }

    pub(super) fn hear(&mut self, report: Report) {
        match report {
            Report::Notice(notice) => self.banners.show(Topic::File, Banner::warning(notice)),
            Report::Failure(Some(reason)) => {
                let text = format!(
                    "Progress is not being saved: {reason}. You can play on, and saving resumes when it can."
                );
                self.banners.show(Topic::Saving, Banner::warning(text));
            }
            Report::Failure(None) => self.banners.withdraw(Topic::Saving),
            Report::Bests(bests) => self.play.merge_bests(&bests),
            Report::OtherGame(id) => {
                let banner = Banner::info(
                    "Another game was imported or played in another window. Both games are kept.",
                );
                self.banners
                    .show(Topic::OtherGame, banner.offering("Open it", Message::OpenGame(id)));
            }
        }
    }
}
