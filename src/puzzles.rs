//! Puzzles: the one on the board, the stars earned, and the screens that lead to the others.
//!
//! A puzzle lies over the game in progress, which it never touches.

mod attempt;
mod attempts;
mod calendar;
mod chapters;
mod playing;
pub mod sharing;
mod stars;
pub mod today;
mod view;
pub mod words;

#[cfg(test)]
pub mod tests;

pub use attempt::{Attempt, Source};
pub use attempts::Attempts;
pub use calendar::Calendar;
pub use chapters::Chapters;
use game_core::Board;
use iced::Task;
use jiff::civil::Date;
use playing::Outlook;
use puzzle::daily::Day;
use puzzle::{Goal, PuzzleId};
pub use stars::Stars;
use store::merge::{Change, Merge, Winner};

use crate::app::notices::Topic;
use crate::app::screen::{Context, Response};
use crate::app::{Event, Place, Services, Wait};
use crate::platform::background::Job;
use crate::play::{Animation, GameEvent};

#[derive(Default)]
pub struct Puzzles {
    attempts: Attempts,
    stars: Stars,
    /// False until the stored stars have arrived.
    are_stars_known: bool,
    /// Whether another window may have stored a puzzle as the saved game.
    may_be_open_elsewhere: bool,
    outlook: Outlook,
    /// Whether the player has asked for a hint in this position.
    wants_hint: bool,
    search: Job,
    animation: Animation,
}

#[derive(Debug, Clone)]
pub enum Message {
    /// Puts a puzzle on the board. An earlier attempt at it goes on in place of this fresh one.
    Open(Box<Attempt>),
    /// Storage's answer to `Open`.
    Opened(Attempts, Option<Stars>),
    Searched(Box<(Board, Goal)>, Outlook),
    StarsLoaded(Option<Stars>),
}

impl Puzzles {
    pub fn new(attempts: Attempts, services: &Services) -> (Self, Task<Event>) {
        let mut puzzles = Self { attempts, ..Self::default() };
        let search = puzzles.search_from_here();
        (puzzles, Task::batch([load_stars(services), search]))
    }

    /// The attempt that is on the board. With `None` the board shows the game.
    pub fn open(&self) -> Option<&Attempt> {
        self.attempts.open()
    }

    pub fn stars(&self) -> &Stars {
        &self.stars
    }

    /// Whether today's puzzle is neither solved nor on the board.
    pub fn is_daily_waiting(&self, today: Date) -> bool {
        let day = Day::nearest(today);
        self.are_stars_known
            && !self.stars.is_done(day, today)
            && !self.is_open(PuzzleId::Daily(day))
    }

    pub fn is_open(&self, id: PuzzleId) -> bool {
        self.open().is_some_and(|attempt| attempt.source == Source::Shipped(id))
    }

    pub fn update(&mut self, message: Message, services: &mut Services) -> Response<Event> {
        match message {
            Message::Open(fresh) => {
                // Another window may have played it since this one last looked.
                let today = services.clock.today;
                let opened = services.storage.ask(move |archive| {
                    let attempts = Attempts::put_on_board(*fresh, today, archive);
                    Message::Opened(attempts, archive.load()).into()
                });
                return services.held_input.until(Wait::Disk, opened).into();
            }
            Message::Opened(attempts, stars) => {
                for topic in [Topic::Game, Topic::UntilMove, Topic::Outcome] {
                    services.notices.withdraw(topic);
                }
                self.attempts = attempts;
                self.take_stars(stars, services);
                return Response::from(Event::CloseAll)
                    .and(self.show([GameEvent::Dealt], services));
            }
            Message::Searched(position, outlook) => self.take_outlook(*position, outlook, services),
            Message::StarsLoaded(stars) => self.take_stars(stars, services),
        }
        Response::none()
    }

    /// Gives the board back to the game.
    pub fn leave(&mut self, services: &Services) {
        if self.open().is_some() {
            self.search.cancel();
            self.store(Attempts::default(), services);
        }
    }

    pub fn note_focus(&mut self) {
        self.may_be_open_elsewhere = true;
    }

    /// Makes the game the saved one again, if a puzzle in another window has taken its place.
    pub fn note_move_in_game(&mut self, services: &Services) {
        if std::mem::take(&mut self.may_be_open_elsewhere) {
            services.storage.run(|archive| drop(Attempts::take_off_board(archive)));
        }
    }

    fn take_stars(&mut self, stored: Option<Stars>, services: &Services) {
        self.stars.merge(&Change::adding(stored.unwrap_or_default()), Winner::Present);
        self.are_stars_known = true;
        // A kill may have come between saving the last move and saving its stars.
        let lacks_stars = |open: &&Attempt| {
            open.is_solved() && open.id().is_some_and(|id| self.stars.of(id) == 0)
        };
        if let Some(attempt) = self.open().filter(lacks_stars).cloned() {
            self.note_solution(&attempt, services);
        }
    }

    fn store(&mut self, change: Attempts, services: &Services) {
        let change = Change::adding(change);
        self.attempts.merge(&change, Winner::Change);
        services.storage.change(change);
    }
}

/// Another window may have earned some.
fn load_stars(services: &Services) -> Task<Event> {
    services.storage.load().map(|stars| Message::StarsLoaded(stars).into())
}

pub fn open(attempt: Attempt) -> Event {
    Message::Open(Box::new(attempt)).into()
}

fn open_shipped(id: PuzzleId) -> Event {
    open(Attempt::at_shipped(id))
}

pub fn open_todays(today: Date) -> Event {
    open_shipped(PuzzleId::Daily(Day::nearest(today)))
}

/// The key opens today's puzzle, and from there the calendar.
pub fn press_daily(Context { puzzles, today, .. }: Context<'_>) -> Event {
    match puzzles.is_open(PuzzleId::Daily(Day::nearest(today))) {
        true => Event::open(Place::Calendar),
        false => open_todays(today),
    }
}
