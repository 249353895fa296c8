//! Racing the clock.

use i18n::tr;
use iced::Task;

use super::switching::{self, Outcome};
use super::{Message, Play, TimeRecords};
use crate::app::notices::{Notice, Topic};
use crate::app::screen::Response;
use crate::app::{Event, Services};
use crate::keys::Command;
use crate::settings::{ClockMode, Setting};
use crate::storage::Archive;

impl Play {
    /// A race starts with a new game, unless the current game is a run with no moves yet.
    pub(super) fn toggle_race(&mut self, services: &mut Services) -> Response<Event> {
        if services.settings.is_racing() {
            return Event::change(Setting::Clock(ClockMode::Hidden)).into();
        }
        if !self.current.record().is_run() || self.current.game().moves() > 0 {
            services.storage.run(Archive::note_race_start);
            self.deal_again(services);
        }
        Event::change(Setting::Clock(ClockMode::Race)).into()
    }

    /// Called after any change of the settings, to react to the start or the end of racing.
    pub fn follow_clock_setting(&self, before: ClockMode, services: &mut Services) -> Task<Event> {
        match (before == ClockMode::Race, services.settings.is_racing()) {
            (true, false) => {
                switching::ask(services, |archive| Ok(Outcome::RacingEnded(archive.end_racing())))
            }
            (false, true) => read_time_records(services),
            _ => Task::none(),
        }
    }

    /// Asks for confirmation before help ends a run in a race. Returns whether the command must
    /// wait for the answer.
    pub(super) fn warns_of_ending_run(&self, command: Command, services: &mut Services) -> bool {
        let record = self.current.record();
        let is_help = matches!(command, Command::Undo | Command::Hint | Command::Review);
        let is_under_way = record.is_run() && record.game.moves() > 0 && !record.is_finished();
        let warns = services.settings.is_racing() && is_help && is_under_way;
        if warns {
            let warning = Notice::info(tr!("ends-run", action = command.name()));
            let end_run = Message::WarningAccepted(command).into();
            services.notices.show(Topic::UntilMove, warning.offering(tr!("end-run"), end_run));
        }
        warns
    }
}

/// Finding the time records means reading every game, so they are only read while racing.
pub fn read_time_records(services: &Services) -> Task<Event> {
    if !services.settings.is_racing() {
        return Task::none();
    }
    services.storage.list_games().map(|batch| {
        let mut records = TimeRecords::default();
        let games = batch.entries.iter().map(|entry| &entry.summary);
        games.for_each(|game| records.note(game.mode, &game.deal, &game.splits));
        Message::TimeRecords(records).into()
    })
}
