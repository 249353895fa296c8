//! The menu: the places, and what can be done with the game on the board.

use i18n::Phrase;
use iced::widget::{Column, container, opaque, pin};
use iced::{Padding, Size};

use super::screen::{Context, Layer, Response, Screen};
use super::{Event, Place};
use crate::keys::Command;
use crate::ui::{Element, FocusKeys, Icon, MEDIUM, SMALL, ViewContext, focus};

const WIDTH: f32 = 290.0;
const ITEM: f32 = 38.0;

pub struct Menu;

impl Screen for Menu {
    type Message = Command;

    fn title(&self) -> Phrase {
        Place::Menu.name()
    }

    fn update(&mut self, command: Command, _: Context<'_>) -> Response<Command> {
        match command {
            Command::Back => Event::Close.into(),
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

    fn view<'a>(&'a self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Command> {
        let [main, minor] = Place::LISTED.map(|group| {
            Vec::from_iter(group.iter().map(|&(icon, place)| (icon, Command::Open(place), true)))
        });
        let current = context.current;
        let share = Some((Icon::SHARE, Command::Open(Place::Share), true));
        let of_board = match context.puzzles.open() {
            Some(attempt) => [
                Some((Icon::BOARD, Command::OwnGame, true)),
                (!attempt.line().1.is_empty()).then_some((Icon::REDO, Command::Redo, true)),
                share,
                Some((Icon::PICTURE, Command::SavePicture, true)),
            ],
            None => [
                Some((Icon::REVIEW, Command::Review, current.game().moves() > 0)),
                current.can_redo().then_some((Icon::REDO, Command::Redo, true)),
                current.game().timed().is_none().then_some((
                    Icon::AUTOPLAY,
                    Command::Autoplay,
                    !current.record().is_finished(),
                )),
                share,
            ],
        };
        let incoming = [(Icon::OPEN, Command::Import, true), (Icon::PASTE, Command::Paste, true)];
        let groups = [main, of_board.into_iter().flatten().chain(incoming).collect(), minor];
        let (item, padding, divider) = (ui.px(ITEM), ui.px(6.0), ui.px(10.0));
        let height = groups.iter().flatten().count() as f32 * item + 2.0 * (divider + padding);
        let mut lines = Vec::new();
        for group in groups {
            if !lines.is_empty() {
                lines.push(
                    container(ui.rule())
                        .padding(Padding::from([0.0, ui.px(MEDIUM)]).top(ui.px(SMALL)))
                        .height(divider)
                        .into(),
                );
            }
            lines.extend(group.into_iter().map(|(icon, command, is_enabled)| {
                ui.menu_item((icon, command.name()), item, command, is_enabled)
            }));
        }
        let size = Size::new(ui.px(WIDTH), height);
        let sheet = container(focus::body(Column::with_children(lines)))
            .padding(padding)
            .width(size.width)
            .class(ui.sheet());
        pin(opaque(sheet)).position(context.board_layout(ui).menu_position(size)).into()
    }
}
