use game_core::{Board, Mode, Rules, Shape, Tile};
use iced::widget::{Column, Row, center, column, container, responsive, row, space};
use iced::{Center, Fill};

use super::{DAILY, Message, Modes, ModesMessage, featured};
use crate::keys::Command;
use crate::language::{Phrase, tr};
use crate::storage::Slot;
use crate::theme::Theme;
use crate::ui::TextSize::{Body, Caption, Label, Title};
use crate::ui::board::{BoardPane, Grid};
use crate::ui::{
    Control, Element, Emphasis, Icon, MEDIUM, Role, SMALL, ViewContext, centre, rules,
};

const STRIP: f32 = 96.0;
const ROW: f32 = 60.0;

impl Modes {
    pub(super) fn page<'a>(&self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let gap = ui.px(1.5 * SMALL);
        let label = match self.slot() {
            Slot::Mode(mode) => tr!("play-mode", mode = rules::mode_name(mode)),
            Slot::Daily => tr!("play-daily"),
        };
        let strip =
            Row::with_children(featured().into_iter().map(|shape| self.shape_card(shape, ui)));
        let choices = match self.shows_more {
            true => column![self.sizes(ui)]
                .extend((0..DAILY).map(|row| self.rules_row(row, ui)))
                .push(self.more(ui)),
            false => column![
                self.preview(ui),
                self.more(ui),
                container(self.daily_row(ui)).height(ui.px(ROW))
            ],
        };
        let body = column![
            strip.spacing(gap).height(ui.px(if self.shows_more { STRIP * 0.75 } else { STRIP })),
            choices.spacing(gap).height(Fill),
            ui.button(label, Emphasis::Primary, Fill, Some(Command::Confirm.into()))
        ];
        ui.page(
            [Command::Modes.name(), tr!("modes-caption")],
            ui.page_width(),
            ui.inset(body.spacing(gap)),
        )
    }

    fn shape_card<'a>(&self, shape: Shape, ui: ViewContext<'a>) -> Element<'a, Message> {
        let (name, is_selected) =
            (rules::shape_name(shape), shape == self.shape && self.row != DAILY);
        let content = column![picture(shape, ui), ui.bold(name.clone(), Caption)]
            .align_x(Center)
            .spacing(2.0);
        let card = ui.choice(content, is_selected).padding([ui.px(6.0), 2.0]);
        Control::new(Role::Choice { is_selected }, name)
            .wrap(card.on_press(Message::Modes(ModesMessage::Shape(shape))))
    }

    /// The chosen board, large.
    fn preview<'a>(&self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let row = self.row % DAILY;
        let mode = Mode { rules: Rules::ALL[row], shape: self.shape };
        let [_, about_rules] = rules::summary(mode.rules);
        let about = rules::about_shape(self.shape).filter(|_| row == 0).unwrap_or(about_rules);
        let target = ui.bold(tr!("target", target = self.shape.target().to_string()), Caption);
        let title = row![ui.bold(rules::mode_name(mode), Title), space::horizontal(), target]
            .align_y(Center);
        let content = column![picture(self.shape, ui), title, ui.text(about, Body)];
        self.row(
            row,
            rules::mode_name(mode),
            content.spacing(ui.px(SMALL)).padding([ui.px(12.0), 0.0]),
            ui,
        )
    }

    /// Any rectangle, by two sliders.
    fn sizes<'a>(&self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let (rows, columns) = self.shape.dimensions().unwrap_or((4, 4));
        // The other side grows if the board would have too few cells.
        let fewest = |side: usize| Shape::FEWEST_CELLS.div_ceil(side);
        let choose = |rows, columns| {
            Message::Modes(ModesMessage::Shape(Shape::rectangle(rows, columns).unwrap_or_default()))
        };
        let line = |name: Phrase, value: usize, slider| {
            row![
                ui.text(name, Body).width(ui.px(72.0)),
                slider,
                ui.bold(value, Label).width(ui.px(16.0)).center()
            ]
            .spacing(ui.px(MEDIUM))
            .align_y(Center)
        };
        let sliders = column![
            line(
                tr!("rows"),
                rows,
                ui.slider(tr!("rows"), Shape::SIDES, rows, move |it| choose(
                    it,
                    columns.max(fewest(it))
                ))
            ),
            line(
                tr!("columns"),
                columns,
                ui.slider(tr!("columns"), Shape::SIDES, columns, move |it| choose(
                    rows.max(fewest(it)),
                    it
                ))
            ),
        ];
        let rectangle = container(picture(Shape::rectangle(rows, columns).unwrap_or_default(), ui));
        row![sliders.spacing(ui.px(SMALL)), rectangle.width(ui.px(ROW)).height(Fill)]
            .spacing(ui.px(MEDIUM))
            .padding([0.0, ui.px(MEDIUM)])
            .height(ui.px(ROW))
            .align_y(Center)
            .into()
    }

    fn more<'a>(&self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let (label, icon) = match self.shows_more {
            true => (tr!("fewer-modes"), Icon::COLLAPSE),
            false => (tr!("more-modes"), Icon::EXPAND),
        };
        let content =
            row![ui.bold(label.clone(), Body), ui.icon(icon)].spacing(ui.px(SMALL)).align_y(Center);
        let button =
            ui.bare_button(center(content), Emphasis::Quiet).width(Fill).height(ui.px(32.0));
        Control::new(Role::Button, label).wrap(button.on_press(Message::Modes(ModesMessage::More)))
    }

    fn rules_row<'a>(&self, row: usize, ui: ViewContext<'a>) -> Element<'a, Message> {
        let [name, about] = rules::summary(Rules::ALL[row]);
        self.row(
            row,
            name.clone(),
            described(name, about, rules::example(Rules::ALL[row], ui), ui),
            ui,
        )
    }

    fn daily_row<'a>(&self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let streak = match self.streak {
            0 => tr!("no-streak"),
            count => tr!("streak", days = tr!("days", count = count)),
        };
        let content =
            described(tr!("daily-puzzle"), tr!("about-daily"), ui.bold(streak, Caption).into(), ui);
        self.row(DAILY, tr!("daily-puzzle"), content, ui)
    }

    fn row<'a>(
        &self,
        row: usize,
        name: Phrase,
        content: Column<'a, Message, Theme>,
        ui: ViewContext<'a>,
    ) -> Element<'a, Message> {
        let is_selected = row == self.row;
        let button =
            ui.choice(content, is_selected).on_press(Message::Modes(ModesMessage::Row(row)));
        Control::new(Role::Choice { is_selected }, name).wrap(button)
    }
}

fn described<'a>(
    name: Phrase,
    about: Phrase,
    aside: Element<'a, Message>,
    ui: ViewContext<'a>,
) -> Column<'a, Message, Theme> {
    column![
        row![ui.bold(name, Title), space::horizontal(), aside].align_y(Center),
        ui.text(about, Caption)
    ]
}

/// A board in mid-game, as large as the room that it is given.
fn picture<'a>(shape: Shape, ui: ViewContext<'a>) -> Element<'a, Message> {
    const EXPONENTS: [u8; 11] = [1, 0, 2, 3, 0, 5, 1, 4, 0, 7, 6];
    let mut board = Board::empty(shape);
    for (cell, &exponent) in
        (0..shape.cells().len()).zip(EXPONENTS.iter().cycle()).filter(|(_, it)| **it > 0)
    {
        board.set(cell, Tile::from_exponent(exponent));
    }
    responsive(move |room| {
        let grid = Grid::fit(shape, room);
        container(BoardPane::new(board, grid).view(ui)).padding(centre(room, grid.size())).into()
    })
    .into()
}
