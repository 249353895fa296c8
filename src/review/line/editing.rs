//! Changing the position's cells, by pointer or by typing.

use game_core::{Board, Cell, Shape, Tile};

use super::making::{self, Brush};
use super::{Line, Message};
use crate::keys::{Key, Press};
use crate::review::positions::Node;
use crate::ui::board_pointer::PointerEvent;

impl Line {
    pub(super) fn point(&mut self, pointed: PointerEvent) {
        let (cell, is_up) = match pointed {
            PointerEvent::Cell(cell) => (cell, true),
            PointerEvent::RightClick(cell) => (cell, false),
            PointerEvent::Wheel(cell, is_up) => (cell, is_up),
            PointerEvent::BetweenCells => return,
        };
        let Some(tile) = self.board().cells().get(cell).copied() else { return };
        self.cursor.move_to(cell);
        if let (PointerEvent::Cell(_), Some(brush)) = (pointed, self.brush()) {
            return self.apply_brush(brush);
        }
        let rank = tile.map_or(0, Tile::rank);
        let rank = match is_up {
            false if self.analysis.current().awaits_tile => Tile::FOUR.rank(),
            false => rank.saturating_sub(1),
            true => (rank + 1).min(Tile::MAX_INPUT.rank()),
        };
        self.set_tile(cell, (rank > 0).then(|| Tile::from_rank(rank)));
    }

    pub(super) fn type_key(&mut self, press: Press) {
        match press.key {
            Key::Character(digit @ '0'..='9') => {
                self.is_setting_up |= !self.analysis.current().awaits_tile;
                let tile = self.cursor.type_digit(digit);
                self.set_tile(self.cursor.cell, tile);
            }
            Key::Character('#') if self.has_cursor() => self.apply_brush(Brush::Wall),
            Key::Character('*') if self.has_cursor() => self.apply_brush(Brush::Pin),
            Key::Character('!') if self.has_cursor() => self.apply_brush(Brush::Mark),
            _ => {}
        }
    }

    /// A pinned tile stays pinned when its number changes.
    fn set_tile(&mut self, index: usize, tile: Option<Tile>) {
        match (self.board().cell(index), tile) {
            (Cell::Pinned(_), Some(tile)) => self.set_cell(index, Cell::Pinned(tile)),
            _ => self.set_cell(index, tile.into()),
        }
    }

    pub(super) fn set_cell(&mut self, index: usize, cell: Cell) {
        let current = self.analysis.current();
        let (mut board, old) = (current.board, current.board.cell(index));
        if old == cell {
            return;
        }
        board.put(index, cell);
        if !current.awaits_tile {
            let goal = current.goal.map(|goal| making::following(goal, &current.board, &board));
            self.edit(Node { board, goal, ..current });
        } else if old == Cell::Empty && matches!(cell, Cell::Tile(Tile::TWO | Tile::FOUR)) {
            self.analysis.amend(Node { board, awaits_tile: false, ..current });
            self.cursor.move_to(index);
            self.motion = None;
        }
    }

    /// Editing the result of a move adds a new position, so that the result itself is kept. So
    /// does editing a puzzle, so that every change can be undone.
    pub(super) fn edit(&mut self, node: Node) {
        let edited = Node { direction: None, awaits_tile: false, ..node };
        match (node.direction, node.goal) {
            (None, None) => self.analysis.amend(edited),
            _ => self.analysis.push(edited),
        }
        self.motion = None;
    }

    /// The message that starts on an empty board, still making a puzzle if this is one.
    pub(super) fn clear_to(&self, shape: Shape) -> Message {
        match self.analysis.current() {
            Node { goal: Some(_), .. } => Message::Making(making::Message::Clear(shape)),
            Node { rules, .. } => {
                Message::Start(Box::new(Node::set_up(Board::empty(shape), rules)))
            }
        }
    }
}
