//! The chooser of rule set, board size and daily puzzle.

use game_core::{Direction, Mode, Rules, Side};
use iced::widget::{Column, Row, center, column, row, space};
use iced::{Center, Fill};

use super::{Action, Context, Message, Screen};
use crate::keys::Command;
use crate::language::tr;
use crate::storage::Slot;
use crate::ui::Element;
use crate::ui::context::TextSize::{Body, Caption, Label, Title};
use crate::ui::context::{MEDIUM, SMALL, ViewContext};
use crate::ui::control::{Control, Role};
use crate::ui::rules;
use crate::ui::style::Emphasis;

/// The daily puzzle's row follows those of the rule sets.
const DAILY: usize = Rules::ALL.len();

#[derive(Debug)]
pub struct Modes {
    row: usize,
    side: Side,
    streak: u32,
}

#[derive(Debug, Clone, Copy)]
pub enum ModesMessage {
    Row(usize),
    Side(Side),
}

impl Modes {
    pub fn new(current: Slot, streak: u32) -> Self {
        match current {
            Slot::Mode(Mode { rules, side }) => Self {
                row: Rules::ALL.iter().position(|known| *known == rules).unwrap_or(0),
                side,
                streak,
            },
            Slot::Daily => Self { row: DAILY, side: Side::default(), streak },
        }
    }

    fn slot(&self) -> Slot {
        Rules::ALL
            .get(self.row)
            .map_or(Slot::Daily, |&rules| Slot::Mode(Mode { rules, side: self.side }))
    }
}

impl Screen for Modes {
    fn update(&mut self, message: Message, context: &Context<'_>) -> Option<Action> {
        let resized = |side: usize| Side::new(side).unwrap_or(self.side);
        match message {
            Message::Modes(ModesMessage::Row(row)) => self.row = row,
            // The daily puzzle has one size, so choosing another leaves it.
            Message::Modes(ModesMessage::Side(side)) => {
                (self.side, self.row) = (side, self.row % DAILY)
            }
            Message::Command(Command::Move(Direction::Up)) => {
                self.row = (self.row + DAILY) % (DAILY + 1)
            }
            Message::Command(Command::Move(Direction::Down)) => {
                self.row = (self.row + 1) % (DAILY + 1)
            }
            Message::Command(Command::Move(Direction::Left)) => {
                return self.update(
                    Message::Modes(ModesMessage::Side(resized(self.side.get() - 1))),
                    context,
                );
            }
            Message::Command(Command::Move(Direction::Right)) => {
                return self.update(
                    Message::Modes(ModesMessage::Side(resized(self.side.get() + 1))),
                    context,
                );
            }
            Message::Command(Command::Confirm) => return Some(Action::Play(self.slot())),
            Message::Command(Command::Back | Command::Modes) => return Some(Action::Close),
            _ => {}
        }
        None
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let (width, gap) = (ui.page_width(), ui.px(1.5 * SMALL));
        let (shown_side, label) = match self.slot() {
            Slot::Mode(mode) => (mode.side, tr!("play-mode", mode = rules::mode_name(mode))),
            Slot::Daily => (Side::default(), tr!("play-daily")),
        };
        let sides = Side::all().map(|side| {
            let label = center(ui.bold(format!("{side}×{side}"), Label));
            let button = ui.choice(label, side == shown_side).padding(0).height(ui.px(44.0));
            Control::new(Role::Choice { is_selected: side == shown_side }, format!("{side}×{side}"))
                .wrap(button.on_press(Message::Modes(ModesMessage::Side(side))))
        });

        let rule_sets = Rules::ALL.map(|it| (rules::summary(it), rules::example(it, ui)));
        let streak = match self.streak {
            0 => tr!("no-streak"),
            count => tr!("streak", days = tr!("days", count = count)),
        };
        let daily = ([tr!("daily-puzzle"), tr!("about-daily")], ui.bold(streak, Caption).into());
        let rows = rule_sets.into_iter().chain([daily]).enumerate().map(
            |(index, ([name, line], example))| {
                let top = row![ui.bold(name.clone(), Title), space::horizontal(), example]
                    .align_y(Center);
                let content = column![top, ui.text(line, Body)].spacing(2.0);
                Control::new(Role::Choice { is_selected: index == self.row }, name).wrap(
                    ui.choice(content, index == self.row)
                        .on_press(Message::Modes(ModesMessage::Row(index))),
                )
            },
        );

        let body = column![
            Row::with_children(sides).spacing(gap),
            Column::with_children(rows).spacing(gap).height(Fill),
            ui.button(label, Emphasis::Primary, Fill, Some(Message::Command(Command::Confirm)))
        ];
        ui.page(
            [Command::Modes.name(), tr!("modes-caption")],
            width,
            ui.inset(body.spacing(ui.px(MEDIUM))),
        )
    }
}
