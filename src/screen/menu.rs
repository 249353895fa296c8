//! Everything that the play screen has no button for.

use iced::widget::{Column, Row, column};
use iced::{Center, Element, Fill, Size};

use crate::game::Direction;
use crate::theme::Theme;
use crate::ui::icon::Icon;
use crate::ui::keys::{Command, MODIFIER};
use crate::ui::look::{Look, SMALL};

const COLUMNS: usize = 3;

/// Each one's icon, name, key and command. A `+` stands for the shortcut modifier.
const ITEMS: [(Icon, &str, &str, Command); 12] = [
    (Icon::MODES, "Modes", "M", Command::Modes),
    (Icon::LIBRARY, "Library", "B", Command::Library),
    (Icon::STATISTICS, "Statistics", "I", Command::Statistics),
    (Icon::REPLAY, "Replay", "R", Command::Replay),
    (Icon::REVIEW, "Review", "V", Command::Review),
    (Icon::AUTOPLAY, "Autoplay", "P", Command::Autoplay),
    (Icon::COPY, "Copy code", "+C", Command::Copy),
    (Icon::PASTE, "Paste code", "+V", Command::Paste),
    (Icon::PICTURE, "Save picture", "+Shift+S", Command::SavePicture),
    (Icon::EXPORT, "Export game", "+S", Command::Export),
    (Icon::OPEN, "Import game", "+O", Command::Import),
    (Icon::GALLERY, "Themes", "G", Command::Gallery),
];

#[derive(Debug, Default)]
pub struct Menu {
    selected: usize,
}

/// An item does what its key does.
pub type Message = Command;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Run(Command),
    Close,
}

impl Menu {
    pub fn update(&mut self, message: Message) -> Option<Action> {
        let step = match message {
            Command::Move(Direction::Left) => ITEMS.len() - 1,
            Command::Move(Direction::Right) => 1,
            Command::Move(Direction::Up) => ITEMS.len() - COLUMNS,
            Command::Move(Direction::Down) => COLUMNS,
            Command::Confirm => return Some(Action::Run(ITEMS[self.selected].3)),
            Command::Back | Command::Menu => return Some(Action::Close),
            _ => return ITEMS.iter().any(|item| item.3 == message).then_some(Action::Run(message)),
        };
        self.selected = (self.selected + step) % ITEMS.len();
        None
    }

    pub fn view<'a>(&self, theme: &'a Theme, window: Size) -> Element<'a, Message> {
        let look = Look::for_window(theme, window);
        let item = |index: usize| {
            let (icon, name, key, command) = ITEMS[index];
            let key =
                if key.starts_with('+') { format!("{MODIFIER}{key}") } else { key.to_owned() };
            let icon = look.icon(icon).size(look.px(26.0));
            let content = column![icon, look.bold(name, 15.0), look.text(key, 12.0)];
            look.choice(content.spacing(2.0).width(Fill).align_x(Center), index == self.selected)
                .padding(0)
                .on_press(command)
                .into()
        };
        let gap = look.px(1.5 * SMALL);
        let rows = (0..ITEMS.len()).step_by(COLUMNS).map(|first| {
            Row::with_children((first..first + COLUMNS).map(item)).spacing(gap).into()
        });
        look.page(
            ["Menu".into(), String::new()],
            Command::Back,
            look.page_width(window),
            look.inset(Column::with_children(rows).spacing(gap)),
        )
    }
}
