use game_core::{Aid, Direction};

/// A picture from the embedded Lucide subset, which `assets/fonts/build.py` cuts from this list.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Icon(pub char);

impl Icon {
    pub const AUTOPLAY: Self = Self('\u{e1bb}');
    pub const BACK: Self = Self('\u{e048}');
    pub const BOARD: Self = Self('\u{e4ff}');
    pub const CHECK: Self = Self('\u{e06c}');
    pub const CLEAR: Self = Self('\u{e28f}');
    pub const CLOCK: Self = Self('\u{e087}');
    pub const CLOSE: Self = Self('\u{e1b2}');
    pub const COLLAPSE: Self = Self('\u{e070}');
    pub const COPY: Self = Self('\u{e09e}');
    pub const DELETE: Self = Self('\u{e18e}');
    pub const DICE: Self = Self('\u{e2c5}');
    pub const EDIT: Self = Self('\u{e1f9}');
    pub const EXPAND: Self = Self('\u{e06d}');
    pub const EXPORT: Self = Self('\u{e0b2}');
    pub const FILTER: Self = Self('\u{e460}');
    pub const FULL_SCREEN: Self = Self('\u{e112}');
    pub const GUARD: Self = Self('\u{e158}');
    pub const HELP: Self = Self('\u{e082}');
    pub const HINT: Self = Self('\u{e1c2}');
    pub const IMPORT: Self = Self('\u{e22f}');
    pub const INFO: Self = Self('\u{e0f9}');
    pub const KEYS: Self = Self('\u{e284}');
    pub const LANGUAGE: Self = Self('\u{e0fe}');
    pub const LEARN: Self = Self('\u{e234}');
    pub const LIST: Self = Self('\u{e106}');
    pub const LOCKED: Self = Self('\u{e10b}');
    pub const MENU: Self = Self('\u{e115}');
    pub const MINUS: Self = Self('\u{e11c}');
    pub const MODES: Self = Self('\u{e0e9}');
    pub const NEXT: Self = Self('\u{e06f}');
    pub const OPEN: Self = Self('\u{e247}');
    pub const PASTE: Self = Self('\u{e3e8}');
    pub const PAUSE: Self = Self('\u{e12e}');
    pub const PICTURE: Self = Self('\u{e0f6}');
    pub const PIN: Self = Self('\u{e259}');
    pub const PLAY: Self = Self('\u{e13c}');
    pub const PLUS: Self = Self('\u{e13d}');
    pub const PRACTICE: Self = Self('\u{e180}');
    pub const PREVIOUS: Self = Self('\u{e06e}');
    pub const PUZZLE: Self = Self('\u{e29c}');
    pub const REDO: Self = Self('\u{e2a0}');
    pub const REPLAY: Self = Self('\u{e0d0}');
    pub const RESTART: Self = Self('\u{e148}');
    pub const REVIEW: Self = Self('\u{e038}');
    pub const SETTINGS: Self = Self('\u{e154}');
    pub const SHARE: Self = Self('\u{e156}');
    pub const SHUFFLE: Self = Self('\u{e15e}');
    pub const SILENT: Self = Self('\u{e1ac}');
    pub const SLIDERS: Self = Self('\u{e29a}');
    pub const SORT: Self = Self('\u{e37d}');
    pub const SOUND: Self = Self('\u{e1ab}');
    pub const SPARKLES: Self = Self('\u{e412}');
    pub const STATISTICS: Self = Self('\u{e2a3}');
    pub const STREAK: Self = Self('\u{e0d2}');
    pub const SWAP: Self = Self('\u{e24a}');
    pub const THEME: Self = Self('\u{e1dd}');
    pub const TIMER: Self = Self('\u{e1e0}');
    pub const UNDO: Self = Self('\u{e2a1}');
    pub const WAND: Self = Self('\u{e357}');
    pub const WARNING: Self = Self('\u{e193}');
    pub const WAYS: Self = Self('\u{e4b3}');
    pub const YOU: Self = Self('\u{e373}');
    pub const ZOOM_IN: Self = Self('\u{e1b6}');
    pub const ZOOM_OUT: Self = Self('\u{e1b7}');

    pub fn of_aid(aid: Aid) -> Self {
        [Self::UNDO, Self::SWAP, Self::CLEAR][aid as usize]
    }

    pub fn arrow(direction: Direction) -> Self {
        match direction {
            Direction::Left => Self::BACK,
            Direction::Right => Self('\u{e049}'),
            Direction::Up => Self('\u{e04a}'),
            Direction::Down => Self('\u{e042}'),
            Direction::UpLeft => Self('\u{e04b}'),
            Direction::UpRight | Direction::Back => Self('\u{e04d}'),
            Direction::DownLeft | Direction::Front => Self('\u{e043}'),
            Direction::DownRight => Self('\u{e045}'),
        }
    }
}
