//! The drop-down menus, for commands that have no button beside the board.

use i18n::{Phrase, tr};
use iced::Size;
use iced::widget::{Column, container, opaque, pin};

use crate::app::screen::{Context, Layer, Response, Screen};
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::play::view::{self, PlayLayout};
use crate::ui::{Element, FocusKeys, Icon, MEDIUM, SMALL, ViewContext, focus, round_even};

const WIDTH: f32 = 290.0;
const ITEM: f32 = 36.0;

/// A menu's items, in groups that are separated by a line.
type Items = &'static [&'static [(Icon, Command)]];

const MAIN: Items = &[
    &[
        (Icon::REDO, Command::Redo),
        (Icon::REVIEW, Command::Review),
        (Icon::AUTOPLAY, Command::Autoplay),
    ],
    &[
        (Icon::LEARN, Command::Open(Place::Learn)),
        (Icon::MODES, Command::Open(Place::Ways)),
        (Icon::LIBRARY, Command::Open(Place::Games)),
        (Icon::TIMER, Command::Open(Place::StudyMenu)),
        (Icon::SHARE, Command::Open(Place::ShareMenu)),
    ],
    &[
        (Icon::SETTINGS, Command::Open(Place::Settings)),
        (Icon::HELP, Command::Open(Place::Help)),
        (Icon::INFO, Command::Open(Place::About)),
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
    &[(Icon::TIMER, Command::Race), (Icon::STATISTICS, Command::Open(Place::Statistics))],
    &[(Icon::ANALYSIS, Command::Open(Place::Analysis))],
];

pub enum Menu {
    Main,
    Study,
    Share,
}

impl Screen for Menu {
    type Message = Command;

    fn title(&self) -> Phrase {
        match self {
            Self::Main => Place::Menu,
            Self::Study => Place::StudyMenu,
            Self::Share => Place::ShareMenu,
        }
        .name()
    }

    fn update(&mut self, command: Command, _: Context<'_>) -> Response<Command> {
        match command {
            Command::Back => Event::Close.into(),
            Command::Open(Place::Menu) => Event::CloseAll.into(),
            Command::Open(place @ (Place::ShareMenu | Place::StudyMenu)) => {
                Event::open(place).into()
            }
            Command::Move(_) | Command::Confirm | Command::NextControl => Response::none(),
            _ => Event::on_board(command).into(),
        }
    }

    fn layer(&self) -> Layer {
        Layer::Floating
    }

    fn focus_keys(&self) -> FocusKeys {
        FocusKeys::TabAndArrows
    }

    fn view<'a>(
        &'a self,
        ui: ViewContext<'a>,
        Context { current, .. }: Context<'a>,
    ) -> Element<'a, Command> {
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
                // Grades for an unfinished game count as help, so open its replay without them.
                let is_open_review = command == Command::Review && !current.record().is_finished();
                let command = if is_open_review { Command::Open(Place::Replay) } else { command };
                let (label, is_enabled) = match command {
                    Command::Redo => (command.name(), current.can_redo()),
                    Command::Review => (tr!("review-game"), game.moves() > 0),
                    Command::Open(Place::Replay) => (tr!("replay-game"), game.moves() > 0),
                    Command::Open(Place::Statistics) => (tr!("time-records"), true),
                    Command::Open(Place::Games) => (tr!("games-and-statistics"), true),
                    Command::Race if ui.settings.is_racing() => (tr!("stop-racing"), true),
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

        let anchor = layout.menu_anchor(view::tools(current, ui).len());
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
