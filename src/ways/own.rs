//! "Your own": any board, under any rules.

use game_core::{Mode, Rules, Shape};
use i18n::{Phrase, tr};
use iced::widget::{column, container, row};
use iced::{Center, Fill, Shrink};
use library::progress::Slot;

use super::{Message, Ways};
use crate::ui::TextSize::Body;
use crate::ui::board::BoardPane;
use crate::ui::reader::Mark;
use crate::ui::{CONTROL, Element, Emphasis, GAP, Icon, LARGE, SMALL, ViewContext, rules};

/// Whether a rule set differs from the classic one in no more than the chance of a 4.
fn is_classic(rules: Rules) -> bool {
    !rules.merges_repeat && rules.scoring == Rules::CLASSIC.scoring
}

impl Ways {
    pub(super) fn own_page<'a>(&self, mode: Mode, ui: ViewContext<'a>) -> Element<'a, Message> {
        let gap = ui.px(GAP);
        let label = self
            .waiting
            .get(&Slot::Mode(mode))
            .map_or(tr!("play"), |game| tr!("resume-game", points = game.score));
        let buttons = row![
            ui.action(
                Icon::TIMER,
                tr!("race"),
                Emphasis::Secondary,
                Shrink,
                Some(Message::Race(mode))
            ),
            ui.button(label, Emphasis::Primary, Fill, Some(Message::Play(mode))),
        ];
        let choices = column![
            shapes(mode, ui),
            sizes(mode, ui),
            rule_sets(mode, ui),
            details(mode, ui),
            buttons.spacing(gap)
        ]
        .spacing(gap);
        let picture = ui.marked(BoardPane::picture(self.picture(mode), ui), || Mark::Silent);
        let body: Element<'a, Message> = match ui.is_wide() {
            true => row![picture, choices.width(ui.px(440.0))]
                .spacing(ui.px(2.0 * LARGE))
                .align_y(Center)
                .into(),
            false => column![picture, choices].spacing(ui.px(LARGE)).into(),
        };
        ui.page(tr!("your-own"), ui.inset(body))
    }
}

fn shapes(mode: Mode, ui: ViewContext<'_>) -> Element<'_, Message> {
    let rectangle = mode.shape.dimensions().map_or(Shape::CLASSIC, |_| mode.shape);
    let shapes = [(rectangle, tr!("shape-grid"))]
        .into_iter()
        .chain(Shape::named().map(|shape| (shape, rules::shape_title(shape))));
    let shapes = shapes.map(|(shape, name)| {
        ui.segment(name, shape == mode.shape, Message::Own(Mode { shape, ..mode }))
    });
    ui.marked(ui.segmented(shapes), || Mark::Group(tr!("board")))
}

/// The sliders for a rectangle's rows and columns, or a line about another shape.
fn sizes(mode: Mode, ui: ViewContext<'_>) -> Element<'_, Message> {
    let height = ui.px(52.0);
    let Some((rows, columns)) = mode.shape.dimensions() else {
        return container(ui.prose(
            rules::about_shape(mode.shape).unwrap_or_default(),
            Body,
            Center,
        ))
        .center_y(height)
        .into();
    };
    // The other side grows if the board would have too few cells.
    let fewest = |side: usize| Shape::FEWEST_CELLS.div_ceil(side);
    let choose = move |rows, columns| {
        Message::Own(Mode { shape: Shape::rectangle(rows, columns).unwrap_or_default(), ..mode })
    };
    let labelled = |name: Phrase, value: usize, slider| {
        column![row![ui.text(name, Body).width(Fill), ui.bold(value, Body)], slider]
            .spacing(ui.px(SMALL))
    };
    row![
        labelled(
            tr!("rows"),
            rows,
            ui.slider(tr!("rows"), Shape::SIDES, rows, move |rows| choose(
                rows,
                columns.max(fewest(rows))
            ))
        ),
        labelled(
            tr!("columns"),
            columns,
            ui.slider(tr!("columns"), Shape::SIDES, columns, move |columns| choose(
                rows.max(fewest(columns)),
                columns
            ))
        ),
    ]
    .spacing(ui.px(1.5 * LARGE))
    .height(height)
    .align_y(Center)
    .into()
}

fn rule_sets(mode: Mode, ui: ViewContext<'_>) -> Element<'_, Message> {
    let kinds =
        Rules::ALL.into_iter().filter(|&rules| rules == Rules::CLASSIC || !is_classic(rules));
    let kinds = kinds.map(|rules| {
        let is_selected = rules == mode.rules || is_classic(rules) && is_classic(mode.rules);
        let ([name, _], rules) =
            (rules::summary(rules), if is_selected { mode.rules } else { rules });
        ui.segment(name, is_selected, Message::Own(Mode { rules, ..mode }))
    });
    ui.marked(ui.segmented(kinds), || Mark::Group(tr!("said-rules")))
}

/// The chance of a 4 under the classic rules, or what sets other rules apart.
fn details(mode: Mode, ui: ViewContext<'_>) -> Element<'_, Message> {
    let [_, about] = rules::summary(mode.rules);
    if !is_classic(mode.rules) {
        return container(ui.prose(about, Body, Center)).center_y(ui.px(CONTROL)).into();
    }
    let chances = Rules::ALL.into_iter().filter(|&rules| is_classic(rules));
    let chances = chances.map(|rules| {
        ui.segment(
            tr!("percent", number = rules.percent_fours),
            rules == mode.rules,
            Message::Own(Mode { rules, ..mode }),
        )
    });
    let chances = ui.marked(container(ui.segmented(chances)).width(ui.px(210.0)), || {
        Mark::Group(tr!("chance-of-four"))
    });
    row![ui.text(tr!("chance-of-four"), Body).width(Fill), chances].align_y(Center).into()
}
