//! The drop-down, with what the play screen has no button for.

use iced::Size;
use iced::widget::{Column, container, opaque, pin};

use super::play::{self, PlayLayout};
use super::{Action, Context, Message, Screen};
use crate::keys::Command;
use crate::language::{Phrase, tr};
use crate::settings::ClockMode;
use crate::ui::{Element, FocusKeys, Icon, MEDIUM, SMALL, ViewContext, focus, round_even};

const WIDTH: f32 = 290.0;
const ITEM: f32 = 36.0;

/// In groups, with a line between.
type Items = &'static [&'static [(Icon, Command)]];

const MAIN: Items = &[
    &[
        (Icon::REDO, Command::Redo),
        (Icon::REVIEW, Command::Review),
        (Icon::AUTOPLAY, Command::Autoplay),
    ],
    &[
        (Icon::LEARN, Command::Learn),
        (Icon::MODES, Command::Modes),
        (Icon::LIBRARY, Command::Library),
        (Icon::TIMER, Command::StudyMenu),
        (Icon::SHARE, Command::ShareMenu),
    ],
    &[
        (Icon::SETTINGS, Command::Settings),
        (Icon::HELP, Command::Help),
        (Icon::INFO, Command::About),
    ],
];

const SHARE: Items = &[
    &[(Icon::BACK, Command::Back)],
    &[(Icon::COPY, Command::Copy), (Icon::PASTE, Command::Paste)],
    &[
        (Icon::PICTURE, Command::SavePicture),
        (Icon::EXPORT, Command::Export),
        (Icon::OPEN, Command::Import),
    ],
];

const STUDY: Items = &[
    &[(Icon::BACK, Command::Back)],
    &[(Icon::TIMER, Command::Race), (Icon::STATISTICS, Command::Statistics)],
    &[(Icon::ANALYSIS, Command::Analysis)],
];

pub enum Menu {
    Main,
    Study,
    Share,
}

impl Screen for Menu {
    fn title(&self) -> Phrase {
        match self {
            Self::Main => Command::Menu,
            Self::Study => Command::StudyMenu,
            Self::Share => Command::ShareMenu,
        }
        .name()
    }

    fn update(&mut self, message: Message, _: &Context<'_>) -> Option<Action> {
        let Message::Command(command) = message else { return None };
        Some(match command {
            Command::Back => Action::Close,
            Command::Menu => Action::CloseAll,
            Command::ShareMenu | Command::StudyMenu => Action::RunHere(command),
            Command::Move(_) | Command::Confirm | Command::NextControl => return None,
            _ => Action::Run(command),
        })
    }

    fn focus_keys(&self) -> FocusKeys {
        FocusKeys::TabAndArrows
    }

    fn view<'a>(
        &'a self,
        ui: ViewContext<'a>,
        Context { current, .. }: Context<'a>,
    ) -> Element<'a, Message> {
        let layout = PlayLayout::fit(current, ui);
        let (ui, game) = (layout.ui, current.game());
        let (item, padding) = (ui.px(ITEM), ui.px(6.0));
        let groups = match self {
            Self::Main => MAIN,
            Self::Study => STUDY,
            Self::Share => SHARE,
        };
        let (mut lines, mut height) = (Vec::new(), 2.0 * padding);
        for (index, group) in groups.iter().enumerate() {
            if index > 0 {
                lines.push(
                    container(ui.rule())
                        .padding([ui.px(SMALL), ui.px(MEDIUM)])
                        .height(2.0 * ui.px(SMALL) + 2.0)
                        .into(),
                );
                height += 2.0 * ui.px(SMALL) + 2.0;
            }
            for &(icon, command) in *group {
                // Grades for a game that can go on count as help, so they wait to be asked for.
                let is_open_review = command == Command::Review && !current.record().is_finished();
                let command = if is_open_review { Command::Replay } else { command };
                let (label, is_enabled) = match command {
                    Command::Redo => (command.name(), current.can_redo()),
                    Command::Review => (tr!("review-game"), game.moves() > 0),
                    Command::Replay => (tr!("replay-game"), game.moves() > 0),
                    Command::Statistics => (tr!("time-records"), true),
                    Command::Library => (tr!("games-and-statistics"), true),
                    Command::Race if ui.settings.clock == ClockMode::Race => {
                        (tr!("stop-racing"), true)
                    }
                    Command::Autoplay => (command.name(), !current.record().is_finished()),
                    _ => (command.name(), true),
                };
                lines.push(ui.menu_item((icon, label), item, command, is_enabled));
                height += item;
            }
        }
        let size = Size::new(ui.px(WIDTH), height);
        let sheet = container(focus::body(Column::with_children(lines)))
            .padding(padding)
            .width(size.width)
            .class(ui.sheet());

        let anchor = layout.menu_anchor(play::tools(current, ui).len());
        let within = |start: f32, length: f32, room: f32| {
            round_even(start.min(room - length - padding).max(padding))
        };
        let top = anchor.y + ui.px(SMALL);
        let left = match layout.beside_tools() {
            Some(beside) if top + size.height + padding > ui.window.height => beside + ui.px(SMALL),
            _ => anchor.x - size.width / 2.0,
        };
        pin(opaque(sheet))
            .x(within(left, size.width, ui.window.width))
            .y(within(top, size.height, ui.window.height))
            .into()
    }
}
