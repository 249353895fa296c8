//! Ways to play: a card for each, which resumes its own game.

mod against_clock;
mod cards;
mod own;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::mem::discriminant;

use game_core::{Board, Mode, Shape};
use i18n::{Phrase, tr};
use library::progress::Slot;
use library::record::{Record, Summary};
use library::top_ten::TopTens;

use crate::app::screen::{Context, Response, Screen, takes_commands};
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::platform::background::{Job, ResultSender};
use crate::play::{self, deal};
use crate::puzzles;
use crate::storage::Destination;
use crate::ui::{Element, FocusKeys, ViewContext};

pub struct Ways {
    /// The game that waits in each slot.
    waiting: BTreeMap<Slot, Waiting>,
    /// The parts that the player has gone through, of which the last is shown.
    parts: Vec<Part>,
    /// `None` until they are wanted.
    top_tens: Option<TopTens>,
    listing: Job,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Cards,
    /// With the mode that is being put together.
    Own(Mode),
    AgainstClock(Mode),
}

#[derive(Debug, Clone, Copy)]
struct Waiting {
    mode: Mode,
    board: Board,
    score: u64,
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Show(Part),
    /// Resumes the mode's game in progress, or starts a new game.
    Play(Mode),
    TopTens(TopTens),
    WaitingGames(Vec<Summary>),
    Scrolled,
}

takes_commands!(Message);

impl Ways {
    pub fn new(current: &Record) -> Self {
        let game = &current.game;
        let own = Waiting { mode: game.mode(), board: game.board(), score: game.score() };
        let waits = game.moves() > 0 && !current.is_finished();
        let waiting = waits.then(|| (Slot::of(current), own)).into_iter().collect();
        Self { waiting, parts: vec![Part::Cards], top_tens: None, listing: Job::default() }
    }

    pub fn against_clock(current: &Record) -> Self {
        let mode = current.game.mode();
        Self { parts: vec![against_clock::part_for(mode, mode.shape)], ..Self::new(current) }
    }

    fn shown(&self) -> Part {
        self.parts[self.parts.len() - 1]
    }

    /// The top tens mean reading every game, so that waits until they are shown.
    fn read_top_tens(&mut self, context: Context<'_>) -> Response<Message> {
        if self.top_tens.is_some() || !matches!(self.shown(), Part::AgainstClock(_)) {
            return Response::none();
        }
        self.top_tens = Some(TopTens::default());
        let batches = self.listing.start(context.services.storage.list_games());
        batches.map(|batch| Message::TopTens(TopTens::of(&batch.entries))).into()
    }

    /// A game whose time ran out while it waited is not resumed.
    fn play(&self, mode: Mode) -> Response<Message> {
        let fresh = Box::new(deal::random(mode));
        Event::from(match mode.timed.is_some() && !self.waiting.contains_key(&Slot::Mode(mode)) {
            true => play::Message::Start(fresh),
            false => play::Message::Switch(Destination::InProgressOr(fresh)),
        })
        .into()
    }

    /// The label of the button that plays a mode.
    fn play_label(&self, mode: Mode) -> Phrase {
        let waiting = self.waiting.get(&Slot::Mode(mode));
        waiting.map_or(tr!("play"), |game| tr!("resume-game", points = game.score))
    }

    /// The game in progress in a mode, or else a position to stand for the mode.
    fn picture(&self, mode: Mode) -> Board {
        const RANKS: [u8; 11] = [1, 0, 2, 3, 0, 5, 1, 4, 0, 7, 6];
        let mut sample = Board::empty(mode.shape);
        let cells = (0..mode.shape.cells().len()).zip(RANKS.into_iter().cycle());
        cells
            .filter(|&(_, rank)| rank > 0)
            .for_each(|(cell, rank)| sample.set(cell, mode.rules.tile(rank)));
        self.waiting.get(&Slot::Mode(mode)).map_or(sample, |game| game.board)
    }
}

impl Screen for Ways {
    type Message = Message;

    fn title(&self) -> Phrase {
        match self.shown() {
            Part::Cards => Place::Ways.name(),
            Part::Own(_) => tr!("your-own"),
            Part::AgainstClock(_) => Place::Clock.name(),
        }
    }

    fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        match (message, self.shown()) {
            (Message::Show(part), shown) => {
                self.parts.pop_if(|_| discriminant(&shown) == discriminant(&part));
                self.parts.push(part);
                return self.read_top_tens(context);
            }
            (Message::Play(mode), _)
            | (Message::Command(Command::Confirm), Part::Own(mode) | Part::AgainstClock(mode)) => {
                return self.play(mode);
            }
            (Message::Command(Command::Open(Place::Clock)), _) => {
                let part = against_clock::part_for(context.current.game().mode(), Shape::CLASSIC);
                return self.update(Message::Show(part), context);
            }
            (Message::TopTens(found), _) => self.top_tens.get_or_insert_default().merge(found),
            (Message::Command(Command::Confirm | Command::Daily), _) => {
                return puzzles::open_todays(context.today).into();
            }
            (Message::Command(Command::Open(place @ (Place::Calendar | Place::Puzzles))), _) => {
                return Event::open(place).into();
            }
            (Message::Command(Command::Back), _) if self.parts.len() > 1 => _ = self.parts.pop(),
            (Message::Command(Command::Back), _) => return Event::Close.into(),
            (Message::WaitingGames(games), _) => {
                for game in games.iter().filter(|game| game.moves > 0) {
                    let Summary { mode, board, score, .. } = *game;
                    self.waiting.entry(Slot::of_summary(game)).or_insert(Waiting {
                        mode,
                        board,
                        score,
                    });
                }
            }
            (Message::Command(_) | Message::Scrolled, _) => {}
        }
        Response::none()
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Message> {
        match self.shown() {
            Part::Cards => self.cards_page(ui, context),
            Part::Own(mode) => self.own_page(mode, ui.as_part()),
            Part::AgainstClock(mode) => self.clock_page(mode, ui.as_part()),
        }
    }

    fn on_open(&mut self, context: Context<'_>) -> Response<Message> {
        let read = |paths: &_, sender: &ResultSender<_>| {
            let mut games = library::games_in_progress(paths);
            games.iter_mut().for_each(|game| game.stop_if_out_of_time(play::moment()));
            games.retain(|game| !game.is_finished);
            _ = sender.send(games)
        };
        self.read_top_tens(context)
            .and(context.services.storage.read(read).map(Message::WaitingGames))
    }

    fn part(&self) -> u8 {
        match self.shown() {
            Part::Cards => 0,
            Part::Own(_) => 1,
            Part::AgainstClock(_) => 2,
        }
    }

    fn focus_keys(&self) -> FocusKeys {
        FocusKeys::TabAndArrows
    }
}
