//! Going to a daily puzzle and back, and sharing one.

use game_core::{Board, Mode};
use iced::Task;
use jiff::civil::Date;

use super::toasts::Topic;
use super::{Message, Model};
use crate::format::challenge;
use crate::format::record::Conditions;
use crate::keys::Command;
use crate::language::{Language, tr};
use crate::play::{daily, deal};
use crate::storage::Destination;
use crate::ui::input::Input;
use crate::ui::{Icon, Toast, board, phrases};

/// Whether a message can lead to anything that depends on the day. A move cannot.
pub(super) fn may_show_the_date(message: &Message) -> bool {
    match message {
        Message::Command(command) | Message::BesidePanel(command) => {
            !matches!(command, Command::Move(_))
        }
        Message::Input(Input::Focused) | Message::RefreshView => true,
        _ => false,
    }
}

/// In the player's time zone.
pub(super) fn today() -> Date {
    jiff::tz::TimeZone::system().to_datetime(jiff::Timestamp::now()).date()
}

impl Model {
    /// The button leads to today's puzzle. From there, or once that is begun from any practice
    /// puzzle, it leads to the calendar.
    pub(super) fn press_daily(&mut self) -> Task<Message> {
        let today = (self.today)();
        let is_browsing = !self.current.is_first_try() && self.current.bests().has_played(today);
        match self.current.record().daily.is_some_and(|day| day == today || is_browsing) {
            true => self.open_screen(Command::Calendar),
            false => self.play_daily(today),
        }
    }

    pub(super) fn play_daily(&mut self, day: Date) -> Task<Message> {
        self.storage.switch(Destination::Daily(Box::new(daily::puzzle(day, (self.today)()))))
    }

    pub(super) fn retry_daily(&mut self, day: Date) -> Task<Message> {
        self.storage.switch(Destination::InProgressOr(Box::new(daily::puzzle(day, (self.today)()))))
    }

    pub(super) fn leave_daily(&mut self) -> Task<Message> {
        self.storage.switch(Destination::LeaveDaily(Box::new(deal::random(Mode::default()))))
    }

    pub(super) fn share_daily(
        &mut self,
        day: Date,
        board: &Board,
        score: u64,
        conditions: Conditions,
    ) -> Task<Message> {
        let today = (self.today)();
        let streak = if day == today { self.current.bests().streak_on(today) } else { 0 };
        self.toasts.show(Topic::Outcome, Toast::brief(Icon::CHECK, tr!("result-copied")));
        iced::clipboard::write(message(day, board, score, conditions, streak, self.language()))
    }
}

pub(super) fn message(
    day: Date,
    board: &Board,
    score: u64,
    conditions: Conditions,
    streak: u32,
    language: Language,
) -> String {
    let result = phrases::dotted([
        Some(tr!("points", count = score)),
        board.top_tile().map(|tile| tr!("top-tile", tile = board::number(tile))),
        phrases::conditions(conditions),
        (streak > 1).then(|| phrases::streak(streak)),
    ]);
    let code = challenge::code(&daily::puzzle(day, day).game).unwrap_or_default();
    let lines = [
        tr!("share-title", date = phrases::day_and_year(day)),
        result,
        daily::squares(board).into(),
        tr!("share-code", code = code),
    ];
    lines.map(|line| language.write(line)).join("\n")
}
