//! The keys that have a screen reader read something.

use game_core::Direction;

use super::Key;

/// A cube has nine rows across its layers.
const MOST_ROWS: u8 = 9;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    Board,
    /// Rows and columns count from 0.
    Row(u8),
    Column(u8),
    /// The screen's texts, such as the score.
    Screen,
    /// Moves the reader's focus to the next cell in a direction.
    Cell(Direction),
}

impl Reading {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let lines = (0..MOST_ROWS).flat_map(|index| [Self::Row(index), Self::Column(index)]);
        [Self::Board, Self::Screen]
            .into_iter()
            .chain(lines)
            .chain(Direction::ARROWS.map(Self::Cell))
    }

    pub fn key(self) -> Key {
        let digit = |index: u8| char::from(b'1' + index);
        match self {
            Self::Board => Key::Shortcut('b'),
            Self::Screen => Key::Shortcut('0'),
            Self::Row(index) => Key::Shortcut(digit(index)),
            // Cmd+Shift+3 takes a screenshot.
            Self::Column(index) if cfg!(target_os = "macos") => Key::ControlShortcut(digit(index)),
            Self::Column(index) => Key::ShiftShortcut(digit(index)),
            Self::Cell(Direction::Left) => Key::Shortcut('←'),
            Self::Cell(Direction::Right) => Key::Shortcut('→'),
            Self::Cell(Direction::Up) => Key::Shortcut('↑'),
            Self::Cell(_) => Key::Shortcut('↓'),
        }
    }
}
