//! Racing the clock.

use i18n::tr;
use iced::Task;

use super::current::TimeRecords;
use super::{Message, Play, deal, switching};
use crate::app::notices::{Notice, Topic};
use crate::app::screen::Response;
use crate::app::{Event, Services};
use crate::keys::Command;
use crate::storage::Destination;

impl Play {
    /// Goes to the race in this mode, or from there starts a new one.
    pub(super) fn race(&mut self, services: &mut Services) -> Response<Event> {
        if self.current.record().is_race {
            self.deal_again(services);
            return Response::none();
        }
        let fresh = Box::new(deal::race(self.current.game().mode()));
        switching::switch(Destination::InProgressOr(fresh), services).into()
    }

    /// Asks before help keeps a race from setting a record. Returns whether the command must wait
    /// for the answer.
    pub(super) fn warns_of_losing_time(&self, command: Command, services: &mut Services) -> bool {
        let record = self.current.record();
        let is_under_way = record.is_run() && record.game.moves() > 0 && !record.is_finished();
        let warns =
            record.is_race && is_under_way && matches!(command, Command::Undo | Command::Hint);
        if warns {
            let go_on = Message::WarningAccepted(command).into();
            let warning = Notice::info(tr!("costs-time-record")).offering(command.name(), go_on);
            services.notices.show(Topic::UntilMove, warning);
        }
        warns
    }

    /// Finding the time records means reading every game, so that waits for the first race.
    pub(super) fn read_time_records(&mut self, services: &Services) -> Task<Event> {
        if !self.current.record().is_race
            || std::mem::replace(&mut self.has_read_time_records, true)
        {
            return Task::none();
        }
        services.storage.list_games().map(|batch| {
            let mut records = TimeRecords::default();
            let games = batch.entries.iter().map(|entry| &entry.summary);
            games.for_each(|game| records.note(game.mode, &game.deal, &game.splits));
            Message::TimeRecords(records).into()
        })
    }
}
