//! Offers to solve 3×3 when the coach is asked about it, and does so in the background.

use coach::exact::Solvable;
use iced::Task;

use super::background;
use super::toasts::{Toasts, Topic};
use crate::language::{Phrase, tr};
use crate::screen::{self, replay::ReplayMessage};
use crate::storage::{Lack, Paths, Tables};
use crate::ui::{Icon, Toast};

const BOARD: Solvable = Solvable::ThreeByThree;
const PERCENT_PER_REPORT: u8 = 5;

pub struct Solver {
    tables: Tables,
    has_offered: bool,
    /// It stays set after a failure, which would only be repeated.
    has_started: bool,
}

#[derive(Debug, Clone)]
pub enum Message {
    Start,
    Progress(u8),
    Ended(Result<(), Phrase>),
    /// A table that the coach went without is there now, perhaps from another program.
    Arrived,
}

impl Message {
    pub fn is_success(&self) -> bool {
        matches!(self, Self::Ended(Ok(())) | Self::Arrived)
    }
}

impl From<Message> for super::Message {
    fn from(message: Message) -> Self {
        Self::Solver(message)
    }
}

impl Solver {
    pub fn new(paths: &Paths) -> Self {
        let tables = Tables::new(paths);
        tables.remove_unfinished();
        Self { tables, has_offered: false, has_started: false }
    }

    pub fn tables(&self) -> Tables {
        self.tables.clone()
    }

    /// Offers to solve a board whose table is missing, and makes a damaged one again unasked.
    pub fn follow(&mut self, toasts: &mut Toasts) -> Task<super::Message> {
        match self.tables.take_lack().filter(|_| !self.has_started) {
            Some(Lack::Damaged) => return self.update(Message::Start, toasts),
            Some(Lack::Missing) if !std::mem::replace(&mut self.has_offered, true) => {
                let offer = Toast::info(tr!(
                    "solve-offer",
                    megabytes = BOARD.table_bytes().div_ceil(1_000_000)
                ));
                toasts.show(Topic::Solver, offer.offering(tr!("solve"), Message::Start.into()));
            }
            _ => {}
        }
        if !self.tables.is_any_awaited() {
            return Task::none();
        }
        // Looking after each message, and not on a timer, lets an idle window sleep.
        let tables = self.tables();
        background::stream(move |sender| {
            if tables.take_arrival() {
                sender.send(Message::Arrived.into());
            }
        })
    }

    pub fn update(&mut self, message: Message, toasts: &mut Toasts) -> Task<super::Message> {
        let progress =
            |percent| Toast::info(tr!("solving", percent = tr!("percent", number = percent)));
        match message {
            Message::Start => {
                self.has_started = true;
                toasts.show(Topic::Solver, progress(0));
                return solve(self.tables());
            }
            Message::Progress(percent) => toasts.amend(Topic::Solver, progress(percent)),
            Message::Ended(Ok(())) => {
                self.has_started = false;
                toasts.show(Topic::Solver, Toast::brief(Icon::CHECK, tr!("solved")));
                return grade_again();
            }
            Message::Arrived => {
                if !self.has_started {
                    toasts.withdraw(Topic::Solver);
                }
                return grade_again();
            }
            Message::Ended(Err(reason)) => {
                toasts.show(Topic::Solver, Toast::warning(tr!("not-solved", reason = reason)))
            }
        }
        Task::none()
    }
}

/// Tells each screen that shows the coach's verdicts.
fn grade_again() -> Task<super::Message> {
    let news = [screen::Message::Replay(ReplayMessage::Solved)];
    Task::batch(news.map(|message| Task::done(super::Message::Screen(message))))
}

fn solve(tables: Tables) -> Task<super::Message> {
    background::stream(move |sender| {
        // On Linux this holds for this thread and those that it starts, so the window comes first.
        // SAFETY: it takes only a number.
        #[cfg(target_os = "linux")]
        let _ = unsafe { libc::nice(10) };
        let mut reported = 0;
        let outcome = tables.solve(BOARD, &mut |share| {
            let percent = (share * 100.0) as u8;
            if percent >= reported + PERCENT_PER_REPORT {
                reported = percent;
                sender.send(Message::Progress(percent).into());
            }
        });
        // The next message tells of it.
        tables.take_arrival();
        sender.send(Message::Ended(outcome.map(drop)).into());
    })
}
