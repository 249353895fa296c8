//! Racing the clock.

use iced::Task;

use super::toasts::Topic;
use super::{Message, Model};
use crate::format::record::Record;
use crate::keys::Command;
use crate::language::tr;
use crate::play::{Effect, TimeRecords};
use crate::screen::Action;
use crate::settings::{ClockMode, Setting};
use crate::storage::Archive;
use crate::ui::{Icon, Toast};

impl Model {
    pub(super) fn is_racing(&self) -> bool {
        self.settings.clock == ClockMode::Race
    }

    /// A race starts with a new game, unless the present one is fresh.
    pub(super) fn toggle_race(&mut self) -> Task<Message> {
        let clock = if self.is_racing() { ClockMode::Hidden } else { ClockMode::Race };
        let setting = self.perform(Action::Change(vec![Setting::Clock(clock)]));
        let is_fresh = self.current.record().is_run() && self.current.game().moves() == 0;
        if !self.is_racing() || is_fresh {
            return setting;
        }
        self.storage.saver().run(Archive::note_race_start);
        Task::batch([setting, self.run_effect(Effect::NewGame)])
    }

    pub(super) fn resume_after_racing(&mut self, interrupted: Option<Record>) {
        let news = match interrupted {
            Some(record) => {
                self.withdraw_game_news();
                self.engine.cancel();
                self.current.open(record);
                tr!("back-after-race")
            }
            None => tr!("race-off"),
        };
        if self.navigation.is_playing() {
            self.toasts.show(Topic::UntilMove, Toast::brief(Icon::TIMER, news));
        }
    }

    /// Only a player who races needs them, and they take reading every game.
    pub(super) fn read_time_records(&self) -> Task<Message> {
        if !self.is_racing() {
            return Task::none();
        }
        self.storage.list_games(|batch| {
            let mut records = TimeRecords::default();
            let games = batch.entries.iter().map(|entry| &entry.summary);
            games.for_each(|game| records.note(game.mode, &game.deal, &game.splits));
            Some(Message::TimeRecords(records))
        })
    }

    /// In a race a slip must not end the run. Returns whether the command has to wait for an answer.
    pub(super) fn warns_of_ending_run(&mut self, command: Command) -> bool {
        let record = self.current.record();
        let is_help = matches!(command, Command::Undo | Command::Hint | Command::Review);
        let is_under_way = record.is_run() && record.game.moves() > 0 && !record.is_finished();
        let warns = self.is_racing() && is_help && is_under_way;
        if warns {
            let toast = Toast::info(tr!("ends-run", action = command.name()))
                .offering(tr!("end-run"), Message::EndRun(command));
            self.toasts.show(Topic::UntilMove, toast);
        }
        warns
    }
}
