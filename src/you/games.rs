//! Every game that was played: which are listed, in what order, and which is selected.

mod details;
mod order;
mod view;

use std::collections::BTreeSet;

use game_core::{Board, Direction, Mode};
use i18n::{Phrase, tr};
use library::record::{GameId, Record, Summary};
use library::{GameBatch, GameEntry};
use order::{Filter, Sort};

use super::Message;
use crate::app::notices::{Notice, Topic};
use crate::app::screen::{Context, Response};
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::play::{self, GameAction};
use crate::ui::list::{self, List, Rows};
use crate::ui::{Icon, rules};

#[derive(Debug, Default)]
pub struct Games {
    pub entries: Vec<GameEntry>,
    /// The modes that were played.
    pub modes: BTreeSet<Mode>,
    pub is_complete: bool,
    unreadable: usize,
    /// The deal and the position of the game on the board.
    current: Option<(String, Board)>,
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
}

pub fn name(game: &Summary) -> Phrase {
    rules::game_name(game.mode, game.daily)
}

impl Games {
    pub fn extend(&mut self, batch: GameBatch) {
        // Keep the selected game, unless the selection is still on the top row.
        let selected = self.selection().filter(|_| self.selected > 0).map(|entry| entry.id);
        self.modes.extend(batch.entries.iter().map(|entry| entry.summary.mode));
        self.entries.extend(batch.entries);
        self.unreadable += batch.unreadable;
        self.is_complete = batch.is_last;
        self.arrange(selected);
    }

    pub fn follow(&mut self, event: list::Event) -> Response<Message> {
        if self.list.follow(event) { self.select(self.selected) } else { Response::none() }
    }

    pub fn reset_order(&mut self) -> Response<Message> {
        self.rearrange(|games| (games.sort, games.filter, games.mode) = Default::default())
    }

    pub fn forget(&mut self, id: GameId) {
        self.entries.retain(|entry| entry.id != id);
        self.deleted.retain(|&(earlier, _)| earlier != id);
        self.arrange(None);
    }

    /// The mode in play, unless the player has hardly tried it: then the one most played.
    pub fn mode_to_show(&self, in_play: Mode) -> Mode {
        const FEW_MOVES: usize = 100;
        let moves = |mode: Mode| -> usize {
            let games = self
                .entries
                .iter()
                .filter(|game| !game.is_deleted)
                .filter_map(|game| game.summary.counted());
            games
                .filter(|game| game.mode == mode && game.conditions.credit().counts_as_best())
                .map(|game| game.moves)
                .sum()
        };
        // Triples or a race may be over in fewer.
        let is_own_game = in_play.timed.is_some() || rules::card(in_play.rules).is_some();
        if moves(in_play) >= if is_own_game { 1 } else { FEW_MOVES } {
            return in_play;
        }
        self.modes
            .iter()
            .copied()
            .chain([in_play])
            .max_by_key(|&mode| moves(mode))
            .unwrap_or(in_play)
    }

    pub fn set_current(&mut self, current: &Record) {
        self.current = Some((current.deal(), current.game.board()));
    }

    fn is_current(&self, game: &Summary) -> bool {
        self.current
            .as_ref()
            .is_some_and(|(deal, board)| *board == game.board && *deal == game.deal)
    }

    pub fn on_command(&mut self, command: Command, context: Context<'_>) -> Response<Message> {
        let page = (self.list.area.height / self.list.row_height.max(1.0)).max(1.0) as usize;
        let chosen = self.selection().map(|entry| (entry.id, entry.is_deleted));
        match (command, chosen) {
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
            (Command::Confirm, Some((id, true))) if context.services.notices.has(Topic::Erase) => {
                act_on(id, GameAction::Erase)
            }
            (Command::Confirm, Some((id, true))) => act_on(id, GameAction::Restore),
            (Command::Confirm, Some((id, false))) => act_on(id, GameAction::Resume),
            (Command::Open(Place::Replay), Some((id, false))) => {
                act_on(id, GameAction::Show(Place::Replay))
            }
            (Command::Review, Some((id, false))) => act_on(id, GameAction::Show(Place::Review)),
            (Command::Export, Some((id, false))) => act_on(id, GameAction::Show(Place::Export)),
            (Command::Delete, Some((id, false))) => act_on(id, GameAction::Delete),
            // No undo can follow this, so it asks.
            (Command::Delete, Some((id, true))) => {
                let erase = play::Message::Stored(id, GameAction::Erase).into();
                Event::notice(
                    Topic::Erase,
                    Notice::brief(Icon::WARNING, tr!("erase-question"))
                        .offering(tr!("remove"), erase),
                )
                .into()
            }
            _ => Response::none(),
        }
    }

    pub fn selection(&self) -> Option<&GameEntry> {
        self.entries.get(*self.shown.get(self.selected)?)
    }

    pub fn select(&mut self, row: usize) -> Response<Message> {
        self.selected = row.min(self.shown.len().saturating_sub(1));
        let rows = Rows { count: self.shown.len(), height: self.list.row_height };
        self.list.scroll_to_row(self.selected, rows).map(Response::from).unwrap_or_default()
    }

    /// Cycles through the modes that were played, and then `None` for all modes.
    fn next_mode(&self) -> Option<Mode> {
        self.modes.iter().copied().find(|&mode| Some(mode) > self.mode)
    }

    pub fn set_deleted(&mut self, id: GameId, is_deleted: bool, is_current: bool) {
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
        let mut shown: Vec<_> =
            (0..self.entries.len()).filter(|&index| is_shown(&self.entries[index])).collect();
        // The game on the board is the one that was played last, whenever it began.
        let is_latest =
            |entry: &GameEntry| self.sort == Sort::Date && self.is_current(&entry.summary);
        shown.sort_by_cached_key(|&index| {
            (!is_latest(&self.entries[index]), self.sort.key(&self.entries[index]))
        });
        self.shown = shown;
        let found = self.shown.iter().position(|&index| Some(self.entries[index].id) == wanted);
        self.selected = found.unwrap_or(self.selected).min(self.shown.len().saturating_sub(1));
    }
}

fn act_on(id: GameId, action: GameAction) -> Response<Message> {
    Event::from(play::Message::Stored(id, action)).into()
}
