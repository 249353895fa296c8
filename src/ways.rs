//! Ways to play: a card for each, which resumes its own game.

mod cards;
mod own;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use game_core::{Board, Mode, Tile};
use i18n::{Phrase, tr};
use library::progress::Slot;
use library::record::{Record, Summary};

use crate::app::screen::{Context, Response, Screen, takes_commands};
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::platform::background::ResultSender;
use crate::play::{self, deal};
use crate::puzzles;
use crate::storage::Destination;
use crate::ui::{Element, FocusKeys, ViewContext};

#[derive(Debug)]
pub struct Ways {
    /// The game that waits in each slot.
    waiting: BTreeMap<Slot, Waiting>,
    /// The mode that is being put together, while "Your own" is open.
    own: Option<Mode>,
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
    /// Opens "Your own" on this mode.
    Own(Mode),
    /// Resumes the mode's game in progress, or starts a new game.
    Play(Mode),
    Race(Mode),
    WaitingGames(Vec<Summary>),
    Scrolled,
}

takes_commands!(Message);

impl Ways {
    pub fn new(current: &Record) -> Self {
        let game = &current.game;
        let own = Waiting { mode: game.mode(), board: game.board(), score: game.score() };
        let waits = game.moves() > 0 && !current.is_finished();
        Self { waiting: waits.then(|| (Slot::of(current), own)).into_iter().collect(), own: None }
    }

    /// The game in progress in a mode, or else a position to stand for the mode.
    fn picture(&self, mode: Mode) -> Board {
        const RANKS: [u8; 11] = [1, 0, 2, 3, 0, 5, 1, 4, 0, 7, 6];
        let mut sample = Board::empty(mode.shape);
        let cells = (0..mode.shape.cells().len()).zip(RANKS.into_iter().cycle());
        cells
            .filter(|&(_, rank)| rank > 0)
            .for_each(|(cell, rank)| sample.set(cell, Tile::from_rank(rank)));
        self.waiting.get(&Slot::Mode(mode)).map_or(sample, |game| game.board)
    }
}

impl Screen for Ways {
    type Message = Message;

    fn title(&self) -> Phrase {
        if self.own.is_some() { tr!("your-own") } else { Place::Ways.name() }
    }

    fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        match (message, self.own) {
            (Message::Own(mode), _) => self.own = Some(mode),
            (Message::Play(mode), _) | (Message::Command(Command::Confirm), Some(mode)) => {
                return resume_or(deal::random(mode));
            }
            (Message::Race(mode), _) => return resume_or(deal::race(mode)),
            (Message::Command(Command::Confirm | Command::Daily), _) => {
                return puzzles::open_todays(context.today).into();
            }
            (Message::Command(Command::Open(place @ (Place::Calendar | Place::Puzzles))), _) => {
                return Event::open(place).into();
            }
            (Message::Command(Command::Back), Some(_)) => self.own = None,
            (Message::Command(Command::Back), None) => return Event::Close.into(),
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
        match self.own {
            Some(mode) => self.own_page(mode, ui.as_part()),
            None => self.cards_page(ui, context),
        }
    }

    fn on_open(&mut self, context: Context<'_>) -> Response<Message> {
        let read = |paths: &_, sender: &ResultSender<_>| {
            _ = sender.send(library::games_in_progress(paths))
        };
        context.services.storage.read(read).map(Message::WaitingGames).into()
    }

    fn part(&self) -> u8 {
        self.own.is_some().into()
    }

    fn focus_keys(&self) -> FocusKeys {
        FocusKeys::TabAndArrows
    }
}

fn resume_or(fresh: Record) -> Response<Message> {
    Event::from(play::Message::Switch(Destination::InProgressOr(Box::new(fresh)))).into()
}
