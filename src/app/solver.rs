//! Offers to solve 3×3 when the coach lacks its table, and solves it in the background.

use coach::exact::Solvable;
use i18n::{Phrase, tr};
use iced::Task;

use super::notices::{Notice, Topic};
use super::screen::{News, Response};
use super::{Event, Services};
use crate::platform::background;
use crate::storage::{TableFault, Tables};
use crate::ui::Icon;

const BOARD: Solvable = Solvable::ThreeByThree;
const PERCENT_PER_REPORT: u8 = 5;

#[derive(Default)]
pub struct Solver {
    has_offered: bool,
    /// Stays set after a failure, because a retry would fail too.
    has_started: bool,
}

#[derive(Debug, Clone)]
pub enum Message {
    /// The coach could not use the table.
    Fault(TableFault),
    Start,
    Progress(u8),
    Ended(Result<(), Phrase>),
    /// Another process may have written a table that the coach found missing.
    LookForTables,
    TableArrived,
}

impl Solver {
    pub fn update(&mut self, message: Message, services: &mut Services) -> Response<Event> {
        let (notices, tables) = (&mut services.notices, services.tables.clone());
        let progress =
            |percent| Notice::info(tr!("solving", percent = tr!("percent", number = percent)));
        match message {
            Message::Fault(_) | Message::Start if self.has_started => {}
            Message::Fault(TableFault::Missing) => {
                if !std::mem::replace(&mut self.has_offered, true) {
                    let megabytes = BOARD.table_bytes().div_ceil(1_000_000);
                    let offer = Notice::info(tr!("solve-offer", megabytes = megabytes));
                    notices.show(
                        Topic::Solver,
                        offer.offering(tr!("solve"), Event::Solver(Message::Start)),
                    );
                }
            }
            Message::Fault(TableFault::Damaged) | Message::Start => {
                self.has_started = true;
                notices.show(Topic::Solver, progress(0));
                return solve(tables).map(Event::Solver).into();
            }
            Message::Progress(percent) => notices.amend(Topic::Solver, progress(percent)),
            Message::Ended(Ok(())) => {
                self.has_started = false;
                tables.take_fault();
                notices.show(Topic::Solver, Notice::brief(Icon::CHECK, tr!("solved")));
                return Event::Announce(News::BoardSolved).into();
            }
            Message::Ended(Err(reason)) => {
                notices.show(Topic::Solver, Notice::warning(tr!("not-solved", reason = reason)));
            }
            Message::LookForTables if tables.is_table_missing() => {
                let arrival = background::run(move || {
                    tables.take_new_table().then_some(Message::TableArrived)
                });
                return arrival.and_then(Task::done).map(Event::Solver).into();
            }
            Message::LookForTables => {}
            Message::TableArrived => {
                if !self.has_started {
                    notices.withdraw(Topic::Solver);
                }
                return Event::Announce(News::BoardSolved).into();
            }
        }
        Response::none()
    }
}

fn solve(tables: Tables) -> Task<Message> {
    background::stream(move |sender| {
        // Lower the priority, so that the window stays responsive. On Linux `nice` affects only
        // this thread and the threads that it starts.
        // SAFETY: `nice` takes no pointers.
        #[cfg(target_os = "linux")]
        let _ = unsafe { libc::nice(10) };
        let mut reported = 0;
        let outcome = tables.solve(BOARD, &mut |share| {
            let percent = (share * 100.0) as u8;
            if percent >= reported + PERCENT_PER_REPORT {
                reported = percent;
                sender.send(Message::Progress(percent));
            }
        });
        // Stop awaiting the table, because `Ended` reports it.
        tables.take_new_table();
        sender.send(Message::Ended(outcome.map(drop)));
    })
}
