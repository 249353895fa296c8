//! The effects behind the play screen: saving, and changing from one game to another.

use std::time::Instant;

use iced::Task;
use jiff::civil::Date;

use super::banners::Topic;
use super::{Message, Model, fresh_seed};
use crate::format::record::{Facts, GameId, Record};
use crate::game::{Game, Rules, Side};
use crate::language::say;
use crate::screen::play::{Action, MOST_MOVES, Play};
use crate::storage::{Report, SavedGame, Slot, Wanted};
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

/// Everyone's puzzle for a day, for ever: the seed is the date's digits.
fn daily_puzzle(day: Date) -> Record {
    let [year, month, date] = [day.year(), day.month().into(), day.day().into()]
        .map(|part| u64::from(part.unsigned_abs()));
    let game = Game::new(Rules::CLASSIC, Side::default(), year * 10_000 + month * 100 + date);
    Record { facts: Facts { daily: Some(day), ..Facts::default() }, ..game.into() }
}

impl Model {
    pub(super) fn perform(&mut self, action: Action) -> Task<Message> {
        match action {
            Action::Nothing => {}
            Action::Hint => return self.ask_for_hint(),
            Action::TooLong => {
                self.save();
                let text = say!("autoplay-limit", count = MOST_MOVES);
                self.banners.show(Topic::Transfer, Banner::info(text));
            }
            Action::Save => self.save(),
            Action::NewGame => self.start(another(self.play.game())),
            Action::Return(id) => self.switch_game(Wanted::Game(id), Play::return_to),
            Action::Advance(id) => self.switch_game(Wanted::Game(id), Play::open),
        }
        Task::none()
    }

    pub(super) fn start(&mut self, record: impl Into<Record>) {
        self.play.start(record.into(), Instant::now());
        self.save();
    }

    pub(super) fn switch_game(
        &mut self,
        wanted: Wanted,
        switch: fn(&mut Play, SavedGame, Instant),
    ) {
        if let Some(saved) = self.saver.load(wanted) {
            switch(&mut self.play, saved, Instant::now());
            self.save();
        }
    }

    /// Resumes the game in progress in a mode, or starts one.
    pub(super) fn enter(&mut self, slot: Slot) {
        let fresh = match slot {
            Slot::Mode(mode) => Game::new(mode.rules, mode.side, fresh_seed()).into(),
            Slot::Daily => daily_puzzle((self.today)()),
        };
        let goes_on = |last: &SavedGame| {
            !last.record.game.board().ends_game(last.record.game.rules())
                && last.record.facts.daily == fresh.facts.daily
        };
        match self.saver.load(Wanted::LastIn(slot)).filter(goes_on) {
            Some(last) => {
                self.play.take_over(last, Instant::now());
                self.save();
            }
            None => self.start(fresh),
        }
    }

    /// The game on the board is first replaced, or the next move would store it again.
    pub(super) fn delete(&mut self, file: GameId) {
        if self.saver.load(Wanted::File(file)).is_some_and(|saved| saved.id == self.play.saved().id)
        {
            self.start(another(self.play.game()));
        }
        self.saver.set_deleted(file, true);
    }

    pub(super) fn save(&self) {
        self.saver.save(self.play.saved());
    }

    pub(super) fn hear(&mut self, report: Report) {
        match report {
            Report::Notice(notice) => {
                self.banners.show(Topic::File, Banner::warning(notice.phrase()))
            }
            Report::Failure(Some(reason)) => {
                let text = say!("not-saving", reason = reason);
                self.banners.show(Topic::Saving, Banner::warning(text));
            }
            Report::Failure(None) => self.banners.withdraw(Topic::Saving),
            Report::Bests(bests) => self.play.merge_bests(&bests),
            Report::OtherGame(id) => {
                let banner = Banner::info(say!("other-game"));
                self.banners.show(
                    Topic::OtherGame,
                    banner.offering(say!("open-it"), Message::OpenGame(id)),
                );
            }
        }
    }
}
