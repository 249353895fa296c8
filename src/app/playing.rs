//! The effects behind the play screen: saving, and changing from one game to another.

use game_core::{Game, Mode, Rules, Side};
use iced::Task;
use jiff::civil::Date;

use super::banners::Topic;
use super::screens::{Effect, Screen};
use super::waiting::Answer;
use super::{Message, Model, fresh_seed};
use crate::format::record::{GameMetadata, Record};
use crate::keys::Command;
use crate::language::tr;
use crate::screen::play::{Action, MOST_MOVES, Play};
use crate::storage::{Archive, Bests, Destination, Slot, StorageEvent};
use crate::ui::banner::Banner;

/// The game with which the window opens.
#[derive(Debug, Clone)]
pub enum Start {
    Resume,
    /// A new game like the saved one.
    Again,
    With(Box<Record>),
}

impl Start {
    pub(super) fn apply(self, archive: &mut Archive, saved: Option<Record>, bests: Bests) -> Play {
        let fresh = match (self, saved) {
            (Self::Resume, Some(saved)) => return Play::new(saved, bests),
            (Self::With(record), _) => *record,
            (_, saved) => deal(saved.map(|old| old.game.mode()).unwrap_or_default()),
        };
        Play::new(archive.start(fresh), bests)
    }
}

pub(super) fn deal(mode: Mode) -> Record {
    Game::new(mode.rules, mode.side, fresh_seed()).into()
}

/// Everyone's puzzle for a day, for ever: the seed is the date's digits.
fn daily_puzzle(day: Date) -> Record {
    let [year, month, date] = [day.year(), day.month().into(), day.day().into()]
        .map(|part| u64::from(part.unsigned_abs()));
    let game = Game::new(Rules::CLASSIC, Side::default(), year * 10_000 + month * 100 + date);
    Record { metadata: GameMetadata { daily: Some(day), ..GameMetadata::default() }, ..game.into() }
}

impl Model {
    pub(super) fn perform(&mut self, action: Action) -> Task<Message> {
        match action {
            Action::Nothing => {}
            Action::Hint => return self.ask_for_hint(),
            Action::TooLong => {
                self.save();
                let text = tr!("autoplay-limit", count = MOST_MOVES);
                self.banners.show(Topic::Transfer, Banner::info(text));
            }
            Action::Save => self.save(),
            Action::NewGame => self.start(deal(self.play.game().mode())),
            Action::Continue(record, direction) => {
                self.start(*record);
                return self.handle_command(Command::Move(direction));
            }
            Action::RetryDaily => return self.enter(Slot::Daily),
            Action::Return => return self.switch_game(Destination::Previous),
            Action::Advance => return self.switch_game(Destination::Next),
        }
        Task::none()
    }

    pub(super) fn start(&mut self, record: Record) {
        self.play.start(record.clone(), (self.now)());
        self.saver.run(|archive| drop(archive.start(record)));
    }

    pub(super) fn switch_game(&mut self, destination: Destination) -> Effect {
        self.ask(|archive| archive.switch(destination).map(Answer::Switched))
    }

    /// Shows the game that the archive has made current.
    pub(super) fn open_game(&mut self, record: Record) -> Effect {
        self.play.open(record, (self.now)());
        self.go(Screen::Play)
    }

    /// Resumes the game in progress in a mode, or starts one.
    pub(super) fn enter(&mut self, slot: Slot) -> Effect {
        let fresh = match slot {
            Slot::Mode(mode) => deal(mode),
            Slot::Daily => daily_puzzle((self.today)()),
        };
        self.switch_game(Destination::InProgressOr(Box::new(fresh)))
    }

    pub(super) fn save(&self) {
        let record = self.play.record().clone();
        self.saver.run(|archive| archive.update(record));
    }

    pub(super) fn merge_bests(&mut self, bests: Bests) {
        self.play.merge_bests(&bests);
        self.saver.run(move |archive| archive.merge_bests(&bests));
    }

    pub(super) fn on_storage_event(&mut self, event: StorageEvent) {
        match event {
            StorageEvent::Notice(notice) => {
                self.banners.show(Topic::File, Banner::warning(notice.phrase()))
            }
            StorageEvent::Failure(Some(text)) => {
                self.banners.show(Topic::Saving, Banner::warning(text));
            }
            StorageEvent::Failure(None) => self.banners.withdraw(Topic::Saving),
            StorageEvent::Stalled(is_stalled) => self.note_stalled_write(is_stalled),
            StorageEvent::Bests(bests) => self.play.merge_bests(&bests),
            StorageEvent::OtherGame(id) => {
                let banner = Banner::info(tr!("other-game"));
                self.banners
                    .show(Topic::OtherGame, banner.offering(tr!("open-it"), Message::OpenGame(id)));
            }
        }
    }
}
