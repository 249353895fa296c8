//! All the moves, or only the mistakes. Each leads to the position in which it was played.

use coach::Grade;
use game_core::{Action, Aid};
use i18n::{Phrase, tr};
use iced::font::Weight;
use iced::widget::{center, column, container, row, space};
use iced::{Center, Fill, Padding, Right};
use theme::widget_style;

use super::{GameReview, Message};
use crate::app::screen::Response;
use crate::keys::Command;
use crate::ui::TextSize::{Body, Caption};
use crate::ui::frame::CARD;
use crate::ui::list::{GUTTER, Rows};
use crate::ui::{
    Control, Element, Emphasis, GAP, Icon, LARGE, MEDIUM, Role, SMALL, ViewContext, advice,
    round_even,
};

const ROW: f32 = 32.0;

pub(super) fn describe(action: Action) -> (Icon, Phrase) {
    match action {
        Action::Slide(direction) => (Icon::arrow(direction), Command::Move(direction).name()),
        Action::Swap(..) => (Icon::SWAP, Command::Use(Aid::Swap).name()),
        Action::Clear(_) => (Icon::CLEAR, Command::Use(Aid::Clear).name()),
    }
}

impl GameReview {
    pub(super) fn moves_side<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let gap = ui.px(MEDIUM);
        let filters =
            [(tr!("all-moves"), false), (tr!("only-mistakes"), true)].map(|(name, is_on)| {
                ui.segment(name, is_on == self.lists_only_mistakes, Message::OnlyMistakes(is_on))
            });
        let filters = if self.grades.is_some() {
            ui.segmented(filters)
        } else if !self.has_coach() {
            space::horizontal().into()
        } else {
            ui.button(tr!("grade-moves"), Emphasis::Secondary, Fill, Some(Command::Review.into()))
        };
        let zoom =
            [(Icon::ZOOM_OUT, tr!("zoom-out"), false), (Icon::ZOOM_IN, tr!("zoom-in"), true)].map(
                |(icon, label, is_in)| {
                    let message = self
                        .zoom
                        .can_step(is_in, self.playback.length)
                        .then_some(Message::ZoomIn(is_in));
                    ui.icon_action(icon, Emphasis::Secondary, label, message)
                },
            );
        let rows = Rows { count: self.row_count(), height: ui.px(ROW) };
        let list = match rows.count {
            0 => center(ui.text(tr!("no-faults"), Body)).into(),
            _ => self.list.view(
                ui,
                Message::List,
                move |_| rows,
                move |_, row| {
                    let index = self.mistakes_listed().map_or(row, |mistakes| mistakes[row]);
                    container(self.move_button(index, ui))
                        .padding(Padding::ZERO.right(GUTTER))
                        .into()
                },
            ),
        };
        let list = column![row![filters].extend(zoom).spacing(gap), list].spacing(gap);
        match ui.is_wide() {
            true => column![
                container(self.card(ui)).height(ui.px(CARD + LARGE)),
                self.figures(ui),
                list
            ]
            .spacing(ui.px(GAP))
            .into(),
            false => {
                let [_, verdict] = self.card_words();
                let verdict = container(ui.announced(ui.prose(verdict, Caption, Center)))
                    .center_y(ui.px(48.0).max(48.0));
                column![verdict, list]
                    .spacing(gap)
                    .height(round_even(ui.window.height * 0.4))
                    .into()
            }
        }
    }

    /// The accuracy, and the count of each grade.
    pub(super) fn figures<'a>(&self, ui: ViewContext<'a>) -> Option<Element<'a, Message>> {
        let review = &self.grades.as_ref()?.review;
        let count = |grade| {
            let color = advice::grade_color(grade, ui).unwrap_or(ui.theme.shade(0.3));
            let dot = container(space())
                .width(ui.px(MEDIUM))
                .height(ui.px(MEDIUM))
                .class(widget_style::filled(color, color, ui.px(SMALL)));
            let name = container(ui.label_in(advice::grade_name(grade), Caption, Weight::Medium))
                .width(Fill);
            row![dot, name, ui.bold(review.count(grade), Caption)]
                .spacing(ui.px(SMALL))
                .align_y(Center)
                .into()
        };
        let accuracy =
            review.accuracy().map_or("–".into(), |accuracy| Phrase::from(accuracy as u8));
        let accuracy = row![
            container(ui.label(tr!("accuracy"), Caption)).width(Fill),
            ui.bold(accuracy, Caption)
        ];
        let mut lines =
            [ui.with_tip(accuracy, tr!("accuracy-scale"))].into_iter().chain(Grade::ALL.map(count));
        Some(match ui.is_wide() {
            true => row![column(Vec::from_iter(lines.by_ref().take(3))), column(lines)]
                .spacing(ui.px(2.0 * LARGE))
                .into(),
            false => column(lines).width(ui.px(150.0)).into(),
        })
    }

    fn mistakes_listed(&self) -> Option<&[usize]> {
        self.grades.as_ref().filter(|_| self.lists_only_mistakes).map(|grades| &grades.mistakes[..])
    }

    fn row_count(&self) -> usize {
        self.mistakes_listed().map_or(self.playback.length + 1, <[_]>::len)
    }

    /// The move in the row below or above the board's.
    pub(super) fn neighbouring_row(&self, is_below: bool) -> Option<usize> {
        let at = self.playback.at();
        match (self.mistakes_listed(), is_below) {
            (Some(mistakes), true) => mistakes.iter().copied().find(|&index| index > at),
            (Some(mistakes), false) => mistakes.iter().copied().rfind(|&index| index < at),
            (None, true) => Some(at + 1),
            (None, false) => at.checked_sub(1),
        }
    }

    /// Keeps the neighbouring rows in view too.
    pub(super) fn scroll_to_move(&mut self) -> Response<Message> {
        let (at, rows) = (
            self.playback.at(),
            Rows { count: self.row_count(), height: self.list.row_height.max(1.0) },
        );
        let row = self
            .mistakes_listed()
            .map_or(at, |mistakes| mistakes.partition_point(|&index| index < at));
        let (last, margin) =
            (rows.count.saturating_sub(1), (self.list.area.height / rows.height / 3.0) as usize);
        self.list.scroll_to_row((row + margin).min(last), rows);
        self.list
            .scroll_to_row(row.saturating_sub(margin).min(last), rows)
            .map(Response::from)
            .unwrap_or_default()
    }

    fn move_button<'a>(&self, index: usize, ui: ViewContext<'a>) -> Element<'a, Message> {
        let is_selected = index == self.playback.at();
        let emphasis = if is_selected { Emphasis::Choice { is_selected } } else { Emphasis::Quiet };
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
                .width(ui.px(if self.playback.length < 10_000 { 40.0 } else { 64.0 }))
                .align_x(Right)
        };
        let Some((icon, name)) = self.actions.get(index).copied().map(describe) else {
            let end = self.end_name();
            return row![number("".into()), ui.text(end, Body), space::horizontal()]
                .spacing(ui.px(MEDIUM))
                .into();
        };
        let points = self.playback.record.game.score_after(index + 1)
            - self.playback.record.game.score_after(index);
        let made = self.milestones.iter().rfind(|&&(moves, _)| moves == index + 1);
        let graded = self.graded(index);
        let fault = graded
            .and_then(|graded| Some((graded.grade(), advice::grade_color(graded.grade(), ui)?)));
        let fault = fault.map(|(grade, color)| {
            let name = container(ui.bold(advice::grade_name(grade), Caption))
                .padding([2.0, ui.px(MEDIUM)]);
            name.class(widget_style::filled(color, color.ink(), ui.px(6.0)))
        });
        row![
            number((index + 1).into()),
            ui.icon(icon).size(ui.px(16.0)),
            ui.text(name, Body),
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
