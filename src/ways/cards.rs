//! A card for each board, which shows its game in progress or else a sample position.

use game_core::{Board, Mode, Shape, Tile};
use i18n::{Phrase, tr};
use iced::font::Weight;
use iced::widget::{center, column, container, right, row, space, stack};
use iced::{Alignment, Center, Fill, FillPortion};
use theme::widget_style;

use super::{DAILY, Message, Ways};
use crate::ui::TextSize::{Body, Caption, Heading, Label, Title};
use crate::ui::board::BoardPane;
use crate::ui::reader::Mark;
use crate::ui::{
    CONTROL, Control, Element, LARGE, MEDIUM, Role, SMALL, ViewContext, phrases, rules,
};

/// A narrower card has less padding.
const ROOMY_CARD: f32 = 180.0;

impl Ways {
    /// A click on the card plays. On a wide page the card says so, since the page has no Play
    /// button.
    pub(super) fn card<'a>(
        &self,
        shape: Shape,
        width: f32,
        ui: ViewContext<'a>,
    ) -> Element<'a, Message> {
        let (mode, is_selected) = (self.mode_on(shape), shape == self.shape && self.row != DAILY);
        let padding =
            ui.px(if ui.is_wide() && width >= ui.px(ROOMY_CARD) { LARGE } else { MEDIUM });
        let ((name, size), width) = (rules::board_name(shape), width - 2.0 * padding);
        let facts =
            phrases::dotted([size, Some(tr!("target", target = shape.target().to_string()))]);
        let about = about(shape);
        let text = match ui.is_wide() {
            true => column![
                ui.fitted(name.clone(), Heading, width),
                ui.fitted_text(facts, Body, width),
                (!self.shows_more).then(|| container(ui.prose(about, Body, Alignment::Start))
                    .height(3.0 * ui.line_height(Body))),
                self.invitation(mode, is_selected, width, ui)
            ],
            false => column![
                row![ui.bold(name.clone(), Title), space::horizontal(), ui.bold(facts, Caption)]
                    .align_y(Center),
                ui.text(about, Body)
            ],
        };
        let content =
            column![BoardPane::picture(self.picture(mode), ui), text.spacing(ui.px(SMALL))]
                .spacing(ui.px(MEDIUM));
        let card = ui.choice(content, is_selected).padding(if ui.is_wide() {
            padding
        } else {
            ui.px(12.0)
        });
        // A narrow page has only one large card, for the selected board.
        let control = match ui.is_wide() {
            true => Control::new(Role::Choice { is_selected }, name),
            false => Control::new(Role::Button, tr!("play-mode", mode = rules::mode_name(mode))),
        };
        control.wrap(card.on_press(Message::Play(mode)))
    }

    /// The first click only selects the card. A dot marks a game in progress.
    pub(super) fn small_card<'a>(&self, shape: Shape, ui: ViewContext<'a>) -> Element<'a, Message> {
        let (mode, is_selected) = (self.mode_on(shape), shape == self.shape && self.row != DAILY);
        let (name, size) = rules::board_name(shape);
        let dot = self.waiting.contains_key(&mode).then(|| {
            container(space()).width(ui.px(6.0)).height(ui.px(6.0)).class(widget_style::filled(
                ui.accent(),
                ui.accent(),
                ui.px(3.0),
            ))
        });
        // A name needs more room than a size.
        let width = FillPortion(if size.is_some() { 5 } else { 7 });
        let label = ui.label_in(size.unwrap_or(name.clone()), Caption, Weight::Medium);
        let picture = stack![BoardPane::picture(self.picture(mode), ui), dot.map(right)];
        let content = column![container(picture).padding([0.0, ui.px(SMALL)]), label]
            .align_x(Center)
            .spacing(2.0);
        let card = ui.choice(content, is_selected).padding([ui.px(6.0), 0.0]).width(width);
        let control = Control::new(Role::Choice { is_selected }, name)
            .wrap(card.on_press(Message::Shape(shape)));
        let control = ui.marked(control, || Mark::Tip(about(shape)));
        ui.marked(control, || Mark::Group(tr!("board")))
    }

    fn invitation<'a>(
        &self,
        mode: Mode,
        is_selected: bool,
        width: f32,
        ui: ViewContext<'a>,
    ) -> Element<'a, Message> {
        let label = match self.waiting.get(&mode) {
            Some(_) if width < ui.px(ROOMY_CARD - 2.0 * LARGE) => tr!("resume"),
            Some(&(_, score)) => tr!("resume-game", points = tr!("points", count = score)),
            None if is_selected && self.shows_more => {
                tr!("play-mode", mode = rules::summary(mode.rules)[0].clone())
            }
            None => tr!("play"),
        };
        let colors = ui.theme.colors;
        let class = if is_selected {
            ui.filled(colors.accent, colors.accent_text)
        } else {
            ui.filled(colors.background, colors.text)
        };
        center(ui.fitted(label, Label, width - ui.px(LARGE)))
            .width(Fill)
            .height(ui.px(CONTROL))
            .class(class)
            .into()
    }

    fn picture(&self, mode: Mode) -> Board {
        const EXPONENTS: [u8; 11] = [1, 0, 2, 3, 0, 5, 1, 4, 0, 7, 6];
        let mut sample = Board::empty(mode.shape);
        let cells = (0..mode.shape.cells().len()).zip(EXPONENTS.into_iter().cycle());
        cells
            .filter(|&(_, exponent)| exponent > 0)
            .for_each(|(cell, exponent)| sample.set(cell, Tile::from_rank(exponent)));
        self.waiting.get(&mode).map_or(sample, |&(board, _)| board)
    }
}

fn about(shape: Shape) -> Phrase {
    rules::about_shape(shape).unwrap_or_else(|| match shape.side() {
        Some(3) => tr!("about-tiny"),
        Some(4) => tr!("about-original"),
        Some(5) => tr!("about-roomy"),
        _ => tr!("about-own"),
    })
}
