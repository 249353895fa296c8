//! You: the tiles that the player has made, their records, and their games.

mod figures;
mod games;
mod records;
mod shelf;
mod view;

#[cfg(test)]
mod tests;

use figures::Figures;
use game_core::{Direction, Mode};
use games::Games;
use i18n::{Phrase, tr};
use library::GameBatch;
use library::record::{GameId, Record};

use crate::app::notices::Topic;
use crate::app::screen::{Context, News, Response, Screen, takes_commands};
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::platform::background::Job;
use crate::ui::{Element, ViewContext, list};

pub struct You {
    /// The parts that the player has gone through, of which the last is shown.
    parts: Vec<Part>,
    games: Games,
    /// The mode of the shelf and the records.
    mode: Mode,
    /// `None` until every game has been read.
    figures: Option<Figures>,
    listing: Job,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Overview,
    Records,
    AllGames,
    /// The selected game, in a window too narrow to have it beside the list.
    Details,
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Show(Part),
    Games(GameBatch),
    GameMoved {
        id: GameId,
        is_deleted: bool,
        is_current: bool,
    },
    GameErased(GameId),
    /// Selects a row, and with `opens` shows its details.
    Clicked {
        row: usize,
        opens: bool,
    },
    List(list::Event),
}

takes_commands!(Message);

impl You {
    pub fn new(part: Part, current: &Record) -> Self {
        Self {
            parts: vec![part],
            games: Games::default(),
            mode: current.game.mode(),
            figures: None,
            listing: Job::default(),
        }
    }

    fn shown_part(&self) -> Part {
        self.parts[self.parts.len() - 1]
    }

    fn show(&mut self, part: Part) {
        if self.shown_part() != part {
            self.parts.push(part);
        }
    }

    fn recount(&mut self, context: Context<'_>) {
        let best = context.current.bests().in_mode(self.mode);
        self.figures =
            self.games.is_complete.then(|| Figures::of(self.mode, &self.games.entries, best));
    }

    fn step_mode(&mut self, is_forward: bool, context: Context<'_>) {
        let (modes, mode) = (&self.games.modes, self.mode);
        let next = match is_forward {
            true => modes.iter().find(|&&other| other > mode).or(modes.first()),
            false => modes.iter().rfind(|&&other| other < mode).or(modes.last()),
        };
        self.mode = next.copied().unwrap_or(mode);
        self.recount(context);
    }

    fn handle(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        match message {
            Message::Command(command) => return self.on_command(command, context),
            Message::Show(part) => self.show(part),
            Message::Games(batch) => {
                self.games.extend(batch);
                if self.games.is_complete {
                    self.mode = self.games.mode_to_show(self.mode);
                }
                self.recount(context);
            }
            Message::GameMoved { id, is_deleted, is_current } => {
                self.games.set_deleted(id, is_deleted, is_current);
                self.on_games_changed(context);
            }
            Message::GameErased(id) => {
                self.games.forget(id);
                self.on_games_changed(context);
            }
            Message::Clicked { row, opens } => {
                self.parts.extend(opens.then_some(Part::Details));
                return self.games.select(row);
            }
            Message::List(event) => return self.games.follow(event),
        }
        Response::none()
    }

    fn on_command(&mut self, command: Command, context: Context<'_>) -> Response<Message> {
        match (command, self.shown_part()) {
            (Command::Back, _) if self.parts.len() == 1 => return Event::Close.into(),
            (Command::Back, part) => {
                self.parts.pop();
                if part == Part::AllGames {
                    return self.games.reset_order();
                }
            }
            (Command::Open(Place::Records), _) => self.show(Part::Records),
            (Command::Open(Place::You), _) => self.parts = vec![Part::Overview],
            (
                Command::Move(way @ (Direction::Left | Direction::Right)),
                Part::Overview | Part::Records,
            ) => self.step_mode(way == Direction::Right, context),
            (_, Part::Records) => {}
            (Command::NextOrder | Command::NextFilter | Command::Open(Place::Ways), _) => {
                self.show(Part::AllGames);
                return self.games.on_command(command, context);
            }
            _ => return self.games.on_command(command, context),
        }
        Response::none()
    }

    /// The details of a game that has left the list give way to the list.
    fn on_games_changed(&mut self, context: Context<'_>) {
        self.parts.pop_if(|part| *part == Part::Details);
        self.recount(context);
    }
}

impl Screen for You {
    type Message = Message;

    fn title(&self) -> Phrase {
        match self.shown_part() {
            Part::Overview => Place::You.name(),
            Part::Records => Place::Records.name(),
            Part::AllGames => tr!("library"),
            Part::Details => {
                self.games.selection().map(|game| games::name(&game.summary)).unwrap_or_default()
            }
        }
    }

    fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        let selected = |you: &Self| you.games.selection().map(|game| game.id);
        let before = selected(self);
        self.games.set_current(context.current.record());
        let mut response = self.handle(message, context);
        if selected(self) != before && context.services.notices.has(Topic::Erase) {
            // The question was about the game that was selected.
            response.event.get_or_insert(Event::Notice(Topic::Erase, None));
        }
        response
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, _: Context<'a>) -> Element<'a, Message> {
        self.page(if self.parts.len() > 1 { ui.as_part() } else { ui })
    }

    fn on_open(&mut self, context: Context<'_>) -> Response<Message> {
        self.listing.start(context.services.storage.list_games()).map(Message::Games).into()
    }

    fn message_for(&self, news: &News) -> Option<Message> {
        match *news {
            News::GameMoved { id, is_deleted, is_current } => {
                Some(Message::GameMoved { id, is_deleted, is_current })
            }
            News::GameErased(id) => Some(Message::GameErased(id)),
            _ => None,
        }
    }

    fn part(&self) -> u8 {
        self.shown_part() as u8
    }

    fn local_commands(&self) -> &'static [Command] {
        use Command::*;
        &[NextOrder, NextFilter, Delete, Open(Place::Ways), Open(Place::You)]
    }
}
