//! The tables of keys, and the player's changes to them.

use game_core::Direction::{
    self, Down, DownLeft, DownRight, Front, Left, Right, Up, UpLeft, UpRight,
};
use game_core::{Aid, Mode, Shape};

use super::Command::{self, *};
use super::Key::{self, *};
use super::{KeyboardLayout, Press, Reading};
use crate::app::Place;

/// Each command whose key can be changed, its name in the settings file, and its default keys.
pub const REBINDABLE: [(Command, &str, &[Key]); 22] = [
    (Move(Left), "key_left", &[Position('a'), Character('h')]),
    (Move(Right), "key_right", &[Position('d'), Character('l')]),
    (Move(Up), "key_up", &[Position('w'), Character('k')]),
    (Move(Down), "key_down", &[Position('s'), Character('j')]),
    (Move(UpLeft), "key_up_left", &[Position('w')]),
    (Move(UpRight), "key_up_right", &[Position('e')]),
    (Move(DownLeft), "key_down_left", &[Position('z')]),
    (Move(DownRight), "key_down_right", &[Position('x')]),
    (Move(Front), "key_front", &[Position('z')]),
    (Move(Direction::Back), "key_back", &[Position('e')]),
    (Undo, "key_undo", &[Character('u')]),
    (Redo, "key_redo", &[]),
    (Hint, "key_hint", &[Named("Space")]),
    (Autoplay, "key_autoplay", &[Character('p')]),
    (NewGame, "key_new_game", &[Character('n')]),
    (Open(Place::Ways), "key_modes", &[Character('m')]),
    (Open(Place::Replay), "key_replay", &[Character('r')]),
    (Review, "key_review", &[Character('v')]),
    (Open(Place::You), "key_library", &[Character('b')]),
    (Open(Place::Records), "key_statistics", &[Character('i')]),
    (NextTheme, "key_next_theme", &[Character('t')]),
    (Open(Place::Themes), "key_themes", &[Character('g')]),
];

const ARROWS: [(Key, Command); 4] = [
    (Named("ArrowLeft"), Move(Left)),
    (Named("ArrowRight"), Move(Right)),
    (Named("ArrowUp"), Move(Up)),
    (Named("ArrowDown"), Move(Down)),
];

/// Moves for shapes other than rectangles. Most systems report the number pad as Home, End and so
/// on, whatever Num Lock says; the others report digits.
const NUMBER_PAD: [(Key, Direction); 17] = [
    (NumberPad('4'), Left),
    (NumberPad('6'), Right),
    (NumberPad('8'), Up),
    (NumberPad('2'), Down),
    (NumberPad('7'), UpLeft),
    (Named("Home"), UpLeft),
    (NumberPad('9'), UpRight),
    (Named("PageUp"), UpRight),
    (NumberPad('1'), DownLeft),
    (Named("End"), DownLeft),
    (NumberPad('3'), DownRight),
    (Named("PageDown"), DownRight),
    (Named("PageDown"), Front),
    (NumberPad('1'), Front),
    (Named("End"), Front),
    (Named("PageUp"), Direction::Back),
    (NumberPad('9'), Direction::Back),
];

const FIXED: &[(Key, Command)] = &[
    (Named("Enter"), Confirm),
    (Named("Escape"), Back),
    (Named("Tab"), NextControl),
    (Named("Home"), First),
    (Named("End"), Last),
    (Named("PageUp"), PageUp),
    (Named("PageDown"), PageDown),
    (Named("F1"), Open(Place::Help)),
    (Character('?'), Open(Place::Help)),
    (Named("F10"), Open(Place::Menu)),
    (Named("ContextMenu"), Open(Place::Menu)),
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
    (ShiftShortcut('d'), OwnGame),
    (Shortcut('d'), Daily),
    (Shortcut('p'), Open(Place::Puzzles)),
    (Shortcut('r'), Open(Place::Clock)),
    (Shortcut('e'), Open(Place::Analysis)),
    (Shortcut('l'), Open(Place::Learn)),
    (Shortcut('m'), Mute),
    (Shortcut(','), Open(Place::Settings)),
    (Shortcut('q'), Quit),
];

/// A Mac app gets these shortcuts from its Window menu, which winit does not make. Minimize takes
/// Cmd+M, so Mute moves to Cmd+Shift+M.
const MAC: [(Key, Command); 4] = [
    (Shortcut('w'), Quit),
    (Shortcut('m'), Minimize),
    (ControlShortcut('f'), FullScreen),
    (ShiftShortcut('m'), Mute),
];

/// Keys that belong to one screen, where they take priority. Elsewhere they are free to be bound.
const LOCAL: [(Key, Command); 12] = [
    (Character('o'), NextOrder),
    (Character('f'), NextFilter),
    (Named("Delete"), Delete),
    (Named("Backspace"), Delete),
    (Character('c'), Customise),
    (Character('f'), OpenFolder),
    (Named("Space"), Pause),
    (Character('t'), RealPace),
    (Character(','), StepBack),
    (Character('.'), StepOn),
    (Character('['), PreviousBranch),
    (Character(']'), NextBranch),
];

/// These come after every other key, so that they take none that a player has chosen.
const POWER_UPS: [(Key, Command); 3] = [
    (Character('1'), Use(Aid::Undo)),
    (Character('2'), Use(Aid::Swap)),
    (Character('3'), Use(Aid::Clear)),
];

/// Where a key is pressed, which decides what it can mean.
#[derive(Debug, Clone, Copy, Default)]
pub struct KeyScope {
    /// The commands that only the open screen has.
    pub local: &'static [Command],
    /// The shape of the board in play. A screen without a board has a rectangle's four directions.
    pub shape: Shape,
}

impl KeyScope {
    pub fn of_board(shape: Shape) -> Self {
        Self { local: &[], shape }
    }

    pub fn of_game(mode: Mode) -> Self {
        const AIDS: &[Command] = &[Use(Aid::Undo), Use(Aid::Swap), Use(Aid::Clear)];
        Self { local: if mode.rules.has_power_ups { AIDS } else { &[] }, shape: mode.shape }
    }

    pub fn has(self, command: Command) -> bool {
        match command {
            Move(direction) => self.shape.directions().contains(&direction),
            Use(_) => self.local.contains(&command),
            _ => true,
        }
    }
}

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
    /// Looks a press up by the character that it types, then by its physical position. The position
    /// counts only for a letter that the layout lacks, and for movement keys such as WASD.
    pub fn command(&self, press: Press, scope: KeyScope) -> Option<Command> {
        let missing = press.place.filter(|&letter| self.layout.lacks(letter));
        let is_plain = matches!(press.key, Character(_));
        let keys = [
            Some(press.key),
            missing.map(|letter| press.key.map(|_| letter)),
            press.place.filter(|_| is_plain).and_then(Key::position),
        ];
        let command = keys.into_iter().flatten().find_map(|key| self.lookup(key, scope))?;
        (!press.is_repeat || command.repeats()).then_some(command)
    }

    /// The keys that give a command in a scope, as they are printed on the
    /// keyboard. The best known comes first.
    pub fn keys_for(&self, command: Command, scope: KeyScope) -> impl Iterator<Item = Key> {
        let keys = self.active(scope).filter(move |(_, other)| *other == command);
        let working = keys.filter(move |(key, _)| self.lookup(*key, scope) == Some(command));
        working.filter_map(move |(key, _)| self.printed(key, scope))
    }

    /// The rebindable keys of a command, as they are printed on the keyboard.
    pub fn changeable_keys_for(&self, command: Command) -> impl Iterator<Item = Key> {
        let keys = self.bound().filter(move |(_, other)| *other == command);
        keys.filter_map(|(key, _)| self.printed(key, KeyScope::default()))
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
        let rival = self.bound().find(|(key, other)| {
            *other != command && *key == wanted && share_a_shape(command, *other)
        });
        rival.map(|(_, other)| Conflict::Taken(other))
    }

    /// Like [`Self::conflict`], but also checks whether the key's physical position is taken.
    pub fn conflict_of_press(
        &self,
        command: Command,
        press: Press,
        shape: Shape,
    ) -> Option<Conflict> {
        let now = self.command(press, KeyScope::of_board(shape)).filter(|&other| other != command);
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

    fn active(&self, scope: KeyScope) -> impl Iterator<Item = (Key, Command)> {
        let own = LOCAL.into_iter().filter(move |(_, command)| scope.local.contains(command));
        let mac = MAC.into_iter().filter(|_| cfg!(target_os = "macos"));
        let pad = NUMBER_PAD.into_iter().filter(move |_| scope.shape.dimensions().is_none());
        let moves =
            ARROWS.into_iter().chain(self.bound()).chain(pad.map(|(key, way)| (key, Move(way))));
        own.chain(moves)
            .chain(mac)
            .chain(FIXED.iter().copied())
            .chain(POWER_UPS)
            .chain(Reading::all().map(|reading| (reading.key(), Read(reading))))
            .filter(move |(_, command)| scope.has(*command))
    }

    fn lookup(&self, pressed: Key, scope: KeyScope) -> Option<Command> {
        self.active(scope).find(|(key, _)| *key == pressed).map(|(_, command)| command)
    }

    /// The key as it is printed on this keyboard. `None` for a position whose character has a
    /// command of its own.
    fn printed(&self, key: Key, scope: KeyScope) -> Option<Key> {
        let layout = &self.layout;
        let typed = match key {
            Position(place) => Character(layout.at(place)),
            _ => key.map(|letter| if layout.lacks(letter) { layout.at(letter) } else { letter }),
        };
        let works = typed == key || self.lookup(typed, scope).is_none();
        works.then(|| typed.map(|character| layout.cap(character)))
    }
}

/// Two directions that no shape has both of may share a key.
fn share_a_shape(one: Command, other: Command) -> bool {
    Shape::all().map(KeyScope::of_board).any(|scope| scope.has(one) && scope.has(other))
}
