//! Every game that was played: which are listed, in what order, and which is selected.

mod order;
mod preview;
mod view;

use std::collections::BTreeSet;

use game_core::{Direction, Mode};
use i18n::Phrase;
use library::record::GameId;
use library::{GameBatch, GameEntry};
use order::{Filter, Sort};

use crate::app::screen::{Context, News, Response, Screen, takes_commands};
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::platform::background::Job;
use crate::play::{self, GameAction};
use crate::ui::list::{self, List, Rows};
use crate::ui::{Element, ViewContext};

#[derive(Debug, Default)]
pub struct Games {
    entries: Vec<GameEntry>,
    unreadable: usize,
    is_complete: bool,
    sort: Sort,
    filter: Filter,
    mode: Option<Mode>,
    /// Indices into `entries`, in the order shown.
    shown: Vec<usize>,
    /// An index into `shown`.
    selected: usize,
    /// The undo stack: each deleted game, and the action that brings it back.
    deleted: Vec<(GameId, GameAction)>,
    list: List,
    listing: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Games(GameBatch),
    GameMoved { id: GameId, is_deleted: bool, is_current: bool },
    Clicked(usize),
    List(list::Event),
}

takes_commands!(Message);

impl Screen for Games {
    type Message = Message;

    fn title(&self) -> Phrase {
        Place::Games.name()
    }

    fn update(&mut self, message: Message, _: Context<'_>) -> Response<Message> {
        match message {
            Message::Command(command) => return self.on_command(command),
            Message::Games(batch) => {
                // Keep the selected game, unless the selection is still on the top row.
                let selected = self.selection().filter(|_| self.selected > 0).map(|entry| entry.id);
                self.entries.extend(batch.entries);
                self.unreadable += batch.unreadable;
                self.is_complete = batch.is_last;
                self.arrange(selected);
            }
            Message::GameMoved { id, is_deleted, is_current } => {
                self.set_deleted(id, is_deleted, is_current)
            }
            Message::Clicked(row) => self.selected = row,
            Message::List(event) if self.list.follow(event) => return self.select(self.selected),
            Message::List(_) => {}
        }
        Response::none()
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Message> {
        self.page(ui, context.current.record())
    }

    fn on_open(&mut self, context: Context<'_>) -> Response<Message> {
        self.listing.start(context.services.storage.list_games()).map(Message::Games).into()
    }

    fn message_for(&self, news: &News) -> Option<Message> {
        let &News::GameMoved { id, is_deleted, is_current } = news else { return None };
        Some(Message::GameMoved { id, is_deleted, is_current })
    }

    fn local_commands(&self) -> &'static [Command] {
        &[Command::NextOrder, Command::NextFilter, Command::Delete]
    }
}

impl Games {
    fn on_command(&mut self, command: Command) -> Response<Message> {
        let page = (self.list.area.height / self.list.row_height.max(1.0)).max(1.0) as usize;
        let chosen = self.selection().map(|entry| (entry.id, entry.is_deleted));
        match (command, chosen) {
            (Command::Back, _) => Event::Close.into(),
            (Command::Open(tab @ (Place::Statistics | Place::Progress)), _) => {
                Event::Replace(tab).into()
            }
            (Command::Move(Direction::Up), _) => self.select(self.selected.saturating_sub(1)),
            (Command::Move(Direction::Down), _) => self.select(self.selected + 1),
            (Command::PageUp, _) => self.select(self.selected.saturating_sub(page)),
            (Command::PageDown, _) => self.select(self.selected + page),
            (Command::First, _) => self.select(0),
            (Command::Last, _) => self.select(usize::MAX),
            (Command::NextOrder, _) => self.rearrange(|games| games.sort = games.sort.next()),
            (Command::NextFilter, _) => self.rearrange(|games| games.filter = games.filter.next()),
            (Command::Open(Place::Ways), _) => {
                self.rearrange(|games| games.mode = games.next_mode())
            }
            (Command::Undo, _) if let Some(&(id, undo)) = self.deleted.last() => act_on(id, undo),
            (Command::Confirm, Some((id, true))) => act_on(id, GameAction::Restore),
            (Command::Confirm, Some((id, false))) => act_on(id, GameAction::Resume),
            (Command::Open(Place::Replay), Some((id, false))) => {
                act_on(id, GameAction::Show(Place::Replay))
            }
            (Command::Review, Some((id, false))) => act_on(id, GameAction::Show(Place::Review)),
            (Command::Export, Some((id, false))) => act_on(id, GameAction::Show(Place::Export)),
            (Command::Delete, Some((id, false))) => act_on(id, GameAction::Delete),
            _ => Response::none(),
        }
    }

    fn selection(&self) -> Option<&GameEntry> {
        self.entries.get(*self.shown.get(self.selected)?)
    }

    fn select(&mut self, row: usize) -> Response<Message> {
        self.selected = row.min(self.shown.len().saturating_sub(1));
        let rows = Rows { count: self.shown.len(), height: self.list.row_height };
        self.list.scroll_to_row(self.selected, rows).map(Response::from).unwrap_or_default()
    }

    /// Cycles through the modes that were played, and then `None` for all modes.
    fn next_mode(&self) -> Option<Mode> {
        let played: BTreeSet<_> = self.entries.iter().map(|entry| entry.summary.mode).collect();
        played.into_iter().find(|&mode| Some(mode) > self.mode)
    }

    fn set_deleted(&mut self, id: GameId, is_deleted: bool, is_current: bool) {
        self.entries
            .iter_mut()
            .filter(|entry| entry.id == id)
            .for_each(|entry| entry.is_deleted = is_deleted);
        self.deleted.retain(|&(earlier, _)| earlier != id);
        let undo = if is_current { GameAction::Reopen } else { GameAction::Restore };
        self.deleted.extend(is_deleted.then_some((id, undo)));
        self.arrange(Some(id));
    }

    fn rearrange(&mut self, change: impl FnOnce(&mut Self)) -> Response<Message> {
        change(self);
        self.arrange(None);
        self.select(0)
    }

    /// Filters and sorts the games again, and selects `wanted` if it is shown.
    fn arrange(&mut self, wanted: Option<GameId>) {
        let is_shown = |entry: &GameEntry| {
            self.filter.admits(entry) && self.mode.is_none_or(|mode| mode == entry.summary.mode)
        };
        self.shown =
            (0..self.entries.len()).filter(|&index| is_shown(&self.entries[index])).collect();
        self.shown.sort_by_cached_key(|&index| self.sort.key(&self.entries[index]));
        let found = self.shown.iter().position(|&index| Some(self.entries[index].id) == wanted);
        self.selected = found.unwrap_or(self.selected).min(self.shown.len().saturating_sub(1));
    }
}

fn act_on(id: GameId, action: GameAction) -> Response<Message> {
    Event::from(play::Message::Stored(id, action)).into()
}
