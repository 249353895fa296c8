//! The list of moves, each of which leads to the position in which it was played.

use coach::Review;
use i18n::{Phrase, tr};
use iced::widget::{Column, column, container, responsive, row, space};
use iced::{Center, Padding, Right};
use theme::widget_style;

use super::{Message, Replay};
use crate::keys::Command;
use crate::ui::TextSize::{Body, Caption, Label};
use crate::ui::list::{GUTTER, Rows};
use crate::ui::{Control, Element, Emphasis, Icon, MEDIUM, Role, SMALL, ViewContext, advice};

const ROW: f32 = 32.0;

impl Replay {
    pub(super) fn move_list<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let rows = Rows { count: self.length + 1, height: ui.px(ROW) };
        let row = move |_, index| {
            container(self.move_button(index, ui)).padding(Padding::ZERO.right(GUTTER)).into()
        };
        self.list.view(Message::List, move |_| rows, row)
    }

    /// As many of the turning points as there is room for.
    pub(super) fn key_moves<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        responsive(move |room| {
            let (points, gap) =
                (self.review().map_or(&[][..], Review::turning_points), ui.px(SMALL));
            let count = ((room.height - ui.line_height(Label) - gap) / ui.px(ROW)) as usize;
            let rows = points.iter().zip(1_u8..).take(count).map(|(&index, rank)| {
                row![ui.bold(rank, Body).width(ui.px(14.0)), self.move_button(index, ui)]
                    .align_y(Center)
                    .into()
            });
            let heading = (count.min(points.len()) > 0).then(|| ui.bold(tr!("key-moments"), Label));
            column![heading, Column::with_children(rows)].spacing(gap).into()
        })
        .into()
    }

    fn move_button<'a>(&self, index: usize, ui: ViewContext<'a>) -> Element<'a, Message> {
        let is_selected = index == self.game.moves();
        let emphasis = if is_selected { Emphasis::Choice { ring: 2.0 } } else { Emphasis::Quiet };
        let button = ui
            .bare_button(container(self.move_row(index, ui)).center_y(ui.px(ROW)), emphasis)
            .height(ui.px(ROW))
            .padding([0.0, ui.px(MEDIUM)])
            .on_press(Message::Seek(index));
        Control::new(Role::ListItem { is_selected }, tr!("move-number", number = index + 1))
            .wrap(button)
    }

    fn move_row<'a>(&self, index: usize, ui: ViewContext<'a>) -> Element<'a, Message> {
        let number = |text: Phrase| {
            ui.text(text, Caption)
                .width(ui.px(if self.length < 10_000 { 40.0 } else { 64.0 }))
                .align_x(Right)
        };
        let Some(&direction) = self.line.get(index) else {
            let end = if self.is_finished { tr!("end-of-game") } else { tr!("latest-position") };
            return row![number("".into()), ui.text(end, Body), space::horizontal()]
                .spacing(ui.px(MEDIUM))
                .into();
        };
        let points = self.record.game.score_after(index + 1) - self.record.game.score_after(index);
        let made = self.milestones.iter().rfind(|&&(moves, _)| moves == index + 1);
        let graded = self.review().and_then(|review| review.graded_moves().get(index));
        let fault = graded
            .and_then(|graded| Some((graded.grade(), advice::grade_color(graded.grade(), ui)?)));
        let fault = fault.map(|(grade, color)| {
            let name = container(ui.bold(advice::grade_name(grade), Caption))
                .padding([2.0, ui.px(MEDIUM)]);
            name.class(widget_style::filled(color, color.ink(), ui.px(6.0)))
        });
        row![
            number((index + 1).into()),
            ui.icon(Icon::arrow(direction)).size(ui.px(16.0)),
            ui.text(Command::Move(direction).name(), Body),
            made.map(|&(_, tile)| ui.tile(tile, ui.px(26.0))),
            space::horizontal(),
            fault,
            number(if points > 0 { tr!("gain", points = points) } else { "".into() })
                .width(ui.px(52.0)),
        ]
        .spacing(ui.px(MEDIUM))
        .align_y(Center)
        .into()
    }
}
