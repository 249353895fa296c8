//! The effects behind the play screen: saving, and changing from one game to another.

use std::time::Instant;

use super::banners::Topic;
use super::{Message, Model, fresh_seed};
use crate::format::record::GameId;
use crate::game::Game;
use crate::screen::play::{Action, Play};
use crate::storage::{Report, SavedGame};
use crate::ui::banner::Banner;

impl Model {
    pub(super) fn perform(&mut self, action: Action) {
        match action {
            Action::Save => self.save(),
            Action::NewGame => {
                let old = self.play.game();
                self.start(Game::new(old.rules(), old.side(), fresh_seed()));
            }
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
