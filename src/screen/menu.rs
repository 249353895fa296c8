//! Everything that the play screen has no button for.

use iced::widget::{Column, row, space};
use iced::{Center, Element, Size};

use crate::game::Direction;
use crate::theme::Theme;
use crate::ui::icon::Icon;
use crate::ui::keys::{Command, MODIFIER};
use crate::ui::look::{LARGE, Look, SMALL};

/// Each one's icon, name, key and command. A `+` stands for the shortcut modifier.
const ITEMS: [(Icon, &str, &str, Command); 9] = [
    (Icon::MODES, "Modes and daily puzzle", "M", Command::Modes),
    (Icon::LIBRARY, "Library", "B", Command::Library),
    (Icon::REPLAY, "Replay this game", "R", Command::Replay),
    (Icon::STATISTICS, "Statistics", "I", Command::Statistics),
    (Icon::COPY, "Copy challenge code", "+C", Command::Copy),
    (Icon::PASTE, "Paste challenge code", "+V", Command::Paste),
    (Icon::PICTURE, "Save a picture", "+Shift+S", Command::SavePicture),
    (Icon::EXPORT, "Export this game", "+S", Command::Export),
    (Icon::OPEN, "Import a game", "+O", Command::Import),
];

#[derive(Debug, Default)]
pub struct Menu {
    selected: usize,
}

/// A row does what its key does.
pub type Message = Command;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Run(Command),
    Close,
}

impl Menu {
    pub fn update(&mut self, message: Message) -> Option<Action> {
        match message {
            Command::Move(Direction::Up) => {
                self.selected = (self.selected + ITEMS.len() - 1) % ITEMS.len()
            }
            Command::Move(Direction::Down) => self.selected = (self.selected + 1) % ITEMS.len(),
            Command::Confirm => return Some(Action::Run(ITEMS[self.selected].3)),
            Command::Back | Command::Menu => return Some(Action::Close),
            _ => return ITEMS.iter().any(|item| item.3 == message).then_some(Action::Run(message)),
        }
        None
    }

    pub fn view<'a>(&self, theme: &'a Theme, window: Size) -> Element<'a, Message> {
        let look = Look::for_window(theme, window);
        let items = ITEMS.iter().enumerate().map(|(index, &(icon, name, key, command))| {
            let key =
                if key.starts_with('+') { format!("{MODIFIER}{key}") } else { key.to_owned() };
            let content = row![
                look.icon(icon),
                look.bold(name, 16.0),
                space::horizontal(),
                look.text(key, 13.0)
            ];
            look.choice(content.spacing(look.px(LARGE)).align_y(Center), index == self.selected)
                .on_press(command)
                .into()
        });
        let items = Column::with_children(items).spacing(look.px(1.5 * SMALL));
        look.page(
            ["Menu".into(), String::new()],
            Command::Back,
            look.page_width(window),
            look.inset(items),
        )
    }
}
