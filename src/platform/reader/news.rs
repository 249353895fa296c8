//! What is new in the window since the reader last spoke.

use std::collections::HashSet;
use std::time::Instant;

use game_core::Board;
use i18n::{Phrase, tr};

use crate::keys::Command;
use crate::ui::phrases::sentences;
use crate::ui::reader::{BoardChange, BoardItem, BoardRole, ItemId, Outline, board_words};

#[derive(Default)]
pub struct Heard {
    screen: u64,
    texts: HashSet<ItemId>,
    /// Kept across a screen that has no board, so that closing a menu does not read the whole board
    /// again.
    board: Option<Board>,
    change: Option<Instant>,
    theme: Option<Phrase>,
}

pub struct News {
    pub words: Phrase,
    pub is_of_board: bool,
}

impl Heard {
    /// Returns what is new, and marks it as heard. Of several moves, only the last is announced.
    pub fn catch_up(&mut self, outline: &Outline, is_playing: bool) -> Option<News> {
        let announced = outline.texts().filter(|&(_, _, is_announced)| is_announced);
        let texts = announced.filter(|&(id, ..)| self.texts.insert(id));
        let mut parts = Vec::from_iter(texts.map(|(_, text, _)| Phrase::from(text)));
        if !parts.is_empty() {
            parts.extend(landings(outline));
        }
        // On other screens the theme may only be a preview.
        if is_playing
            && self
                .theme
                .replace(outline.theme.clone())
                .is_some_and(|previous| previous != outline.theme)
        {
            parts.push(tr!("list", first = tr!("theme"), next = outline.theme.clone()));
        }
        let board = outline.main_board().filter(|(_, item)| item.role == BoardRole::Played);
        let is_same_screen = self.screen == outline.screen;
        let change = board
            .and_then(|(_, item)| self.describe_change(item, is_playing))
            .filter(|_| is_same_screen);
        let is_of_board = change.is_some();
        // A move is read before its consequences, but a task is read before its board.
        match change {
            Some(change) => parts.insert(0, change),
            None => {
                parts.extend(board.and_then(|(_, item)| self.describe_if_replaced(&item.board)))
            }
        }
        self.note_board(outline);
        (!parts.is_empty()).then(|| News { words: sentences(parts), is_of_board })
    }

    pub fn note_board(&mut self, outline: &Outline) {
        self.screen = outline.screen;
        if let Some((_, item)) = outline.main_board() {
            self.board = Some(item.board);
            self.change = item.change.as_ref().map(|(started, _)| *started);
        }
    }

    /// Forgets the texts that have gone, so that they are announced again if they return.
    pub fn forget_what_has_gone(&mut self, outline: &Outline) {
        self.texts.retain(|&id| outline.texts().any(|(other, ..)| other == id));
    }

    fn describe_change(&self, item: &BoardItem, is_playing: bool) -> Option<Phrase> {
        let (_, change) =
            item.change.as_ref().filter(|(started, _)| Some(*started) > self.change)?;
        Some(match change {
            BoardChange::Played(step) if step.after == item.board => board_words::step(step),
            BoardChange::Played(_) => return None,
            // A review only steps back.
            BoardChange::Undone if !is_playing => board_words::whole(&item.board),
            BoardChange::Undone => sentences([tr!("said-undone"), board_words::whole(&item.board)]),
            BoardChange::Blocked(way) => tr!("said-blocked", way = Command::Move(*way).name()),
        })
    }

    /// Reads the whole board if more than one cell differs. A single edited cell is announced
    /// anyway.
    fn describe_if_replaced(&self, board: &Board) -> Option<Phrase> {
        let known = self.board.filter(|known| known.shape() == board.shape());
        let count = known
            .map(|known| known.contents().zip(board.contents()).filter(|(a, b)| a != b).count());
        count.is_none_or(|count| count > 1).then(|| board_words::whole(board))
    }
}

/// Names the cells that the coach's explanation marks as bad for a new tile.
fn landings(outline: &Outline) -> Vec<Phrase> {
    let marked = outline.boards().map(|(_, item)| item).find(|item| !item.landings.is_empty());
    let places = marked.into_iter().flat_map(|item| {
        item.landings.iter().map(|&cell| board_words::place(item.board.shape(), cell))
    });
    places.map(|place| tr!("said-landing", place = place)).collect()
}
