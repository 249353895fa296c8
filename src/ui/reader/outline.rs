//! The window as a list of what a screen reader can find in it.

use std::hash::Hash;
use std::time::Instant;

use game_core::{Board, Direction, Step};
use i18n::{Language, Phrase};
use iced::Rectangle;
use render::hash_of;

use crate::ui::{Control, Role};

/// An outline leaves out what lies under a menu or beside a panel, as Tab does.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Outline {
    /// The number of the screen.
    pub screen: u64,
    pub language: Language,
    /// The theme's title.
    pub theme: Phrase,
    /// In the order of the widgets.
    pub items: Vec<Item>,
    /// The control with the focus ring.
    pub focus: Option<ItemId>,
}

/// A hash of what the item is rather than where, so the id survives changes round the item.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct ItemId(pub u64);

#[derive(Debug, Clone, PartialEq)]
pub struct Item {
    pub id: ItemId,
    pub kind: ItemKind,
    /// In the window, after any scrolling.
    pub bounds: Rectangle,
    pub group: Option<Phrase>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum ItemKind {
    Text { text: String, is_announced: bool },
    Control(ControlItem),
    Board(Box<BoardItem>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct ControlItem {
    pub control: Control,
    /// The index among all the window's controls.
    pub order: usize,
    /// The control's other texts, and its tip.
    pub details: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct BoardItem {
    pub board: Board,
    /// A puzzle's marked cell.
    pub marked: Option<usize>,
    pub role: BoardRole,
    /// Each cell's bounds, relative to the board's corner.
    pub cells: Vec<Rectangle>,
    /// The cells in which the coach's explanation warns of a new tile.
    pub landings: Vec<usize>,
    /// The latest change, with a start time that tells it from an equal change.
    pub change: Option<(Instant, BoardChange)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BoardRole {
    Picture,
    /// The keys play on it, and its changes are announced.
    Played,
    /// The main board while it plays by itself. Announcing its moves would drown the explanation.
    Watched,
}

#[derive(Debug, Clone, PartialEq)]
pub enum BoardChange {
    Played(Step),
    Undone,
    Blocked(Direction),
}

impl ItemId {
    pub fn of(identity: impl Hash) -> Self {
        Self(hash_of(identity))
    }
}

impl Outline {
    pub fn controls(&self) -> impl Iterator<Item = (ItemId, &ControlItem)> {
        self.items.iter().filter_map(|item| match &item.kind {
            ItemKind::Control(control) => Some((item.id, control)),
            _ => None,
        })
    }

    pub fn control(&self, id: ItemId) -> Option<&ControlItem> {
        self.controls().find(|&(other, _)| other == id).map(|(_, control)| control)
    }

    /// The choices and the items of lists that are selected.
    pub fn selected(&self) -> impl Iterator<Item = (ItemId, Role)> {
        self.controls().map(|(id, item)| (id, item.control.role)).filter(|(_, role)| {
            matches!(
                role,
                Role::Choice { is_selected: true } | Role::ListItem { is_selected: true }
            )
        })
    }

    pub fn boards(&self) -> impl Iterator<Item = (ItemId, &BoardItem)> {
        self.items.iter().filter_map(|item| match &item.kind {
            ItemKind::Board(board) => Some((item.id, &**board)),
            _ => None,
        })
    }

    /// The board that the keys play on.
    pub fn main_board(&self) -> Option<(ItemId, &BoardItem)> {
        self.boards().find(|(_, board)| board.role != BoardRole::Picture)
    }

    /// Each text outside the controls, and whether it is announced.
    pub fn texts(&self) -> impl Iterator<Item = (ItemId, &str, bool)> {
        self.items.iter().filter_map(|item| match &item.kind {
            ItemKind::Text { text, is_announced } => Some((item.id, text.as_str(), *is_announced)),
            _ => None,
        })
    }
}
