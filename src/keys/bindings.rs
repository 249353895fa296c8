//! The tables of keys, and the player's changes to them.

use game_core::Direction::{Down, Left, Right, Up};

use super::Command::{self, *};
use super::Key::{self, *};
use super::{KeyboardLayout, Press};

/// Each command whose key can be changed, its name in the settings file, and its default keys.
pub const REBINDABLE: [(Command, &str, &[Key]); 16] = [
    (Move(Left), "key_left", &[Position('a'), Character('h')]),
    (Move(Right), "key_right", &[Position('d'), Character('l')]),
    (Move(Up), "key_up", &[Position('w'), Character('k')]),
    (Move(Down), "key_down", &[Position('s'), Character('j')]),
    (Undo, "key_undo", &[Character('u')]),
    (Redo, "key_redo", &[]),
    (Hint, "key_hint", &[Named("Space")]),
    (Autoplay, "key_autoplay", &[Character('p')]),
    (NewGame, "key_new_game", &[Character('n')]),
    (Modes, "key_modes", &[Character('m')]),
    (Replay, "key_replay", &[Character('r')]),
    (Review, "key_review", &[Character('v')]),
    (Library, "key_library", &[Character('b')]),
    (Statistics, "key_statistics", &[Character('i')]),
    (NextTheme, "key_next_theme", &[Character('t')]),
    (Gallery, "key_themes", &[Character('g')]),
];

const ARROWS: [(Key, Command); 4] = [
    (Named("ArrowLeft"), Move(Left)),
    (Named("ArrowRight"), Move(Right)),
    (Named("ArrowUp"), Move(Up)),
    (Named("ArrowDown"), Move(Down)),
];

const FIXED: &[(Key, Command)] = &[
    (Named("Enter"), Confirm),
    (Named("Escape"), Back),
    (Named("Tab"), NextControl),
    (Named("Home"), First),
    (Named("End"), Last),
    (Named("PageUp"), PageUp),
    (Named("PageDown"), PageDown),
    (Named("F1"), Help),
    (Character('?'), Help),
    (Named("F10"), Menu),
    (Named("ContextMenu"), Menu),
    (Named("F11"), FullScreen),
    (Character('+'), Faster),
    (Character('='), Faster),
    (Character('-'), Slower),
    (Shortcut('n'), NewGame),
    (Shortcut('z'), Undo),
    (Shortcut('y'), Redo),
    (ShiftShortcut('z'), Redo),
    (Shortcut('o'), Import),
    (Shortcut('s'), Export),
    (ShiftShortcut('s'), SavePicture),
    (Shortcut('c'), Copy),
    (Shortcut('v'), Paste),
    (ShiftInsert, Paste),
    (Shortcut(','), Settings),
    (Shortcut('q'), Quit),
];

/// A Mac gets these from an app's Window menu, which winit does not make.
const MAC: [(Key, Command); 3] =
    [(Shortcut('w'), Quit), (Shortcut('m'), Minimize), (ControlShortcut('f'), FullScreen)];

/// Each has its meaning on one screen, where it comes first. Elsewhere it is free to be bound.
const LOCAL: [(Key, Command); 7] = [
    (Character('o'), NextOrder),
    (Character('f'), NextFilter),
    (Named("Delete"), Delete),
    (Named("Backspace"), Delete),
    (Character('c'), Customise),
    (Character('f'), OpenFolder),
    (Named("Space"), Pause),
];

/// Which key gives which command, on this player's keyboard.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Bindings {
    /// The key that replaces each command's defaults, in the order of [`REBINDABLE`].
    chosen: [Option<Key>; REBINDABLE.len()],
    pub layout: KeyboardLayout,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Conflict {
    Reserved,
    Taken(Command),
}

impl Bindings {
    /// A key gives the command of what it types. If that has none, its place counts: for a letter
    /// that the layout lacks, and for W, A, S and D.
    ///
    /// `local` are the commands that only the open screen has.
    pub fn command(&self, press: Press, local: &[Command]) -> Option<Command> {
        let missing = press.place.filter(|&letter| self.layout.lacks(letter));
        let is_plain = matches!(press.key, Character(_));
        let keys = [
            Some(press.key),
            missing.map(|letter| press.key.map(|_| letter)),
            press.place.filter(|_| is_plain).and_then(Key::position),
        ];
        let command = keys.into_iter().flatten().find_map(|key| self.meaning(key, local))?;
        (!press.is_held || command.repeats()).then_some(command)
    }

    /// The keys that give a command on a screen with these `local` ones, as they are printed on the
    /// keyboard. The best known comes first.
    pub fn keys_for(&self, command: Command, local: &[Command]) -> impl Iterator<Item = Key> {
        let keys = self.on_screen(local).filter(move |(_, it)| *it == command);
        let working = keys.filter(move |(key, _)| self.meaning(*key, local) == Some(command));
        working.filter_map(|(key, _)| self.printed(key, local))
    }

    /// Those of them that can be changed.
    pub fn changeable_keys_for(&self, command: Command) -> impl Iterator<Item = Key> {
        let keys = self.bound().filter(move |(_, it)| *it == command);
        keys.filter_map(|(key, _)| self.printed(key, &[]))
    }

    /// The commands whose keys are not the default ones.
    pub fn changed(&self) -> impl Iterator<Item = (Command, Key)> {
        REBINDABLE.iter().zip(self.chosen).filter_map(|((command, ..), key)| Some((*command, key?)))
    }

    /// Why a command cannot have a key.
    pub fn conflict(&self, command: Command, wanted: Key) -> Option<Conflict> {
        let is_fixed = ARROWS.iter().chain(FIXED).any(|(key, _)| *key == wanted);
        if is_fixed || matches!(wanted, Shortcut(_) | ShiftShortcut(_) | ControlShortcut(_)) {
            return Some(Conflict::Reserved);
        }
        let rival = self.bound().find(|(key, other)| *other != command && *key == wanted);
        rival.map(|(_, other)| Conflict::Taken(other))
    }

    /// The same for a press, whose place on the keyboard may be taken too.
    pub fn conflict_of_press(&self, command: Command, press: Press) -> Option<Conflict> {
        let now = self.command(press, &[]).filter(|&other| other != command);
        self.conflict(command, press.key).or(now.map(Conflict::Taken))
    }

    /// `None` brings the defaults back. Conflicts are the caller's to check.
    pub fn bind(&mut self, command: Command, key: Option<Key>) {
        if let Some(index) = REBINDABLE.iter().position(|(known, ..)| *known == command) {
            self.chosen[index] = key;
        }
    }

    fn bound(&self) -> impl Iterator<Item = (Key, Command)> {
        REBINDABLE.iter().zip(&self.chosen).flat_map(|(&(command, _, defaults), own)| {
            let keys = if own.is_some() { own.as_slice() } else { defaults };
            keys.iter().map(move |&key| (key, command))
        })
    }

    fn on_screen(&self, local: &[Command]) -> impl Iterator<Item = (Key, Command)> {
        let own = LOCAL.into_iter().filter(|(_, it)| local.contains(it));
        let mac = MAC.into_iter().filter(|_| cfg!(target_os = "macos"));
        own.chain(ARROWS).chain(self.bound()).chain(FIXED.iter().copied()).chain(mac)
    }

    fn meaning(&self, pressed: Key, local: &[Command]) -> Option<Command> {
        self.on_screen(local).find(|(key, _)| *key == pressed).map(|(_, command)| command)
    }

    /// `None` for a place whose key has a command of its own.
    fn printed(&self, key: Key, local: &[Command]) -> Option<Key> {
        let layout = &self.layout;
        let typed = match key {
            Position(place) => Character(layout.at(place)),
            _ => key.map(|letter| if layout.lacks(letter) { layout.at(letter) } else { letter }),
        };
        let works = typed == key || self.meaning(typed, local).is_none();
        works.then(|| typed.map(|character| layout.cap(character)))
    }
}
