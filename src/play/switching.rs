//! Putting another game on the board, and acting on a stored one.

use game_core::Game;
use i18n::{Phrase, tr};
use iced::Task;
use library::record::{GameId, Record};

use super::{Message, Play, deal};
use crate::app::notices::{Notice, Topic};
use crate::app::screen::{News, Response};
use crate::app::{Event, Place, Services, Subject, Wait};
use crate::keys::Command;
use crate::storage::{Archive, Destination};
use crate::ui::Icon;

/// What to do with a stored game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameAction {
    Resume,
    /// Opens this place on the game.
    Show(Place),
    Delete,
    Restore,
    /// Removes a deleted game for good.
    Erase,
    /// Restores a deleted game, and makes it the current game again.
    Reopen,
}

/// Storage's answer.
#[derive(Debug, Clone)]
pub enum Outcome {
    /// The game that is now the current one.
    Current {
        record: Record,
        is_by_undo: bool,
    },
    Fetched(Place, GameId, Record),
    /// A game was deleted or restored. `replacement` is the new current game, if that changed.
    Moved {
        id: GameId,
        is_deleted: bool,
        replacement: Option<Record>,
    },
    Erased(GameId),
}

/// Runs a storage job, and holds input until the job has answered.
pub fn ask(
    services: &mut Services,
    job: impl FnOnce(&mut Archive) -> Result<Outcome, store::Notice> + Send + 'static,
) -> Task<Event> {
    let answer = services.storage.ask(job).map(|answer| match answer {
        Ok(outcome) => Message::Switched(Box::new(outcome)).into(),
        Err(failure) => Event::notice(Topic::Outcome, Notice::warning(failure.phrase())),
    });
    services.held_input.until(Wait::Disk, answer)
}

pub fn switch(destination: Destination, services: &mut Services) -> Task<Event> {
    let is_by_undo = matches!(destination, Destination::Previous);
    ask(services, move |archive| {
        Ok(Outcome::Current { record: archive.switch(destination)?, is_by_undo })
    })
}

/// Shows a notice whose Undo leads to the game before this one.
pub fn offer_way_back(icon: Icon, news: Phrase, services: &mut Services) {
    let undo = Message::Switch(Destination::Previous).into();
    services
        .notices
        .show(Topic::UntilMove, Notice::brief(icon, news).offering(Command::Undo.name(), undo));
}

fn withdraw_game_news(services: &mut Services) {
    services.notices.withdraw(Topic::Game);
    services.notices.withdraw(Topic::UntilMove);
}

impl Play {
    pub(super) fn start(&mut self, record: Record, services: &mut Services) {
        withdraw_game_news(services);
        self.current.start(record.clone());
        services.storage.run(|archive| drop(archive.start(record)));
    }

    /// Starts a game, and closes whatever covers the board.
    pub(super) fn start_on_top(
        &mut self,
        record: Record,
        services: &mut Services,
    ) -> Response<Event> {
        self.start(record, services);
        self.pause(services);
        Event::CloseAll.into()
    }

    pub(super) fn start_from_outside(
        &mut self,
        record: Record,
        news: Phrase,
        services: &mut Services,
    ) -> Response<Event> {
        let is_replay = record.game.listed_tiles().next().is_some();
        let response = self.start_on_top(record, services);
        services.notices.withdraw(Topic::Outcome);
        offer_way_back(Icon::CHECK, news, services);
        if is_replay { Event::on_board(Command::Open(Place::Replay)).into() } else { response }
    }

    /// Starts a new game in the same mode.
    pub(super) fn deal_again(&mut self, services: &mut Services) {
        let record = self.current.record();
        let was_under_way = record.game.moves() > 0 && !record.is_finished();
        self.start(deal::random(record.game.mode()), services);
        if was_under_way {
            offer_way_back(Icon::SPARKLES, tr!("new-game-begun"), services);
        }
    }

    /// Starts a set position again.
    pub(super) fn try_again(&mut self, services: &mut Services) -> Response<Event> {
        let record = self.current.record();
        if let Some(setup) = record.game.setup() {
            self.start(
                Game::from_setup(record.game.rules(), setup, deal::fresh_seed())
                    .against_clock(record.game.timed())
                    .into(),
                services,
            );
        }
        Response::none()
    }

    pub(super) fn act_on(
        &self,
        id: GameId,
        action: GameAction,
        services: &mut Services,
    ) -> Task<Event> {
        let moved = move |is_deleted, replacement| Outcome::Moved { id, is_deleted, replacement };
        match action {
            GameAction::Resume => switch(Destination::Game(id), services),
            GameAction::Show(place) => ask(services, move |archive| {
                Ok(Outcome::Fetched(place, id, archive.fetch_game(id)?))
            }),
            GameAction::Delete => {
                let spare = deal::random(self.current.game().mode());
                ask(services, move |archive| Ok(moved(true, archive.delete(id, spare)?)))
            }
            GameAction::Restore => {
                ask(services, move |archive| archive.restore(id).map(|()| moved(false, None)))
            }
            GameAction::Erase => {
                ask(services, move |archive| archive.erase(id).map(|()| Outcome::Erased(id)))
            }
            GameAction::Reopen => ask(services, move |archive| {
                archive.restore(id)?;
                Ok(moved(false, Some(archive.switch(Destination::Game(id))?)))
            }),
        }
    }

    pub(super) fn on_switched(
        &mut self,
        outcome: Outcome,

        services: &mut Services,
    ) -> Response<Event> {
        match outcome {
            Outcome::Current { record, is_by_undo } => {
                self.resume(record, is_by_undo, services);
                Event::CloseAll.into()
            }
            Outcome::Fetched(place, id, mut record) => {
                record.stop_if_out_of_time(super::moment());
                Event::Open(place, Subject::Game(Box::new(record), Some(id))).into()
            }
            Outcome::Moved { id, is_deleted, replacement } => {
                let is_current = replacement.is_some();
                replacement.into_iter().for_each(|record| self.current.open(record));
                services.notices.withdraw(Topic::Game);
                if is_deleted {
                    let action = if is_current { GameAction::Reopen } else { GameAction::Restore };
                    let news = Notice::brief(Icon::DELETE, tr!("deleted"));
                    let undo = Message::Stored(id, action).into();
                    services.notices.show(Topic::Game, news.offering(Command::Undo.name(), undo));
                }
                Event::Announce(News::GameMoved { id, is_deleted, is_current }).into()
            }
            Outcome::Erased(id) => {
                services.notices.withdraw(Topic::Game);
                Event::Announce(News::GameErased(id)).into()
            }
        }
    }

    fn resume(&mut self, record: Record, is_by_undo: bool, services: &mut Services) {
        // Redo goes through the game's own undone moves first.
        let redo = (!record.game.can_redo())
            .then(|| (Command::Redo.name(), Event::Command(Command::Redo)));
        withdraw_game_news(services);
        self.current.open(record);
        self.current.note_date(services.clock.today);
        self.pause(services);
        if is_by_undo {
            let news = Notice::brief(Icon::UNDO, tr!("earlier-game"));
            services.notices.show(Topic::UntilMove, Notice { offer: redo, ..news });
        }
    }
}
