//! "Your own": any board, under any rules.

use game_core::{Mode, Rules, Shape};
use i18n::{Phrase, tr};
use iced::widget::{column, container, row};
use iced::{Center, Fill, Shrink};

use super::{Message, Part, Ways, against_clock};
use crate::app::Place;
use crate::ui::TextSize::Body;
use crate::ui::board::BoardPane;
use crate::ui::reader::Mark;
use crate::ui::{CONTROL, Element, Emphasis, GAP, Icon, LARGE, SMALL, ViewContext, rules};

/// Whether a rule set differs from the classic one in no more than the chance of a 4.
fn is_classic(rules: Rules) -> bool {
    !rules.merges_repeat && rules.scoring == Rules::CLASSIC.scoring && rules::card(rules).is_none()
}

fn suits_any_shape(rules: Rules) -> bool {
    Shape::all().all(|shape| rules.check(shape).is_ok())
}

/// The nearest mode that can be put together here.
pub fn mode_like(Mode { rules, shape, .. }: Mode) -> Mode {
    Mode::new(if suits_any_shape(rules) { rules } else { Rules::CLASSIC }, shape)
}

fn show(mode: Mode) -> Message {
    Message::Show(Part::Own(mode))
}

impl Ways {
    pub(super) fn own_page<'a>(&self, mode: Mode, ui: ViewContext<'a>) -> Element<'a, Message> {
        let gap = ui.px(GAP);
        let label = self.play_label(mode);
        let timed = Message::Show(against_clock::part_for(mode, mode.shape));
        let buttons = row![
            ui.action(
                Icon::TIMER,
                Place::Clock.name(),
                Emphasis::Secondary,
                Shrink,
                (mode.rules == Rules::CLASSIC).then_some(timed)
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
    let shapes = shapes
        .map(|(shape, name)| ui.segment(name, shape == mode.shape, show(Mode { shape, ..mode })));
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
        show(Mode { shape: Shape::rectangle(rows, columns).unwrap_or_default(), ..mode })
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
    let (with_cards, others): (Vec<_>, Vec<_>) = kinds
        .filter(|&rules| suits_any_shape(rules))
        .partition(|&rules| rules::card(rules).is_some());
    let segment = |rules| {
        let is_selected = rules == mode.rules || is_classic(rules) && is_classic(mode.rules);
        let ([name, _], rules) =
            (rules::summary(rules), if is_selected { mode.rules } else { rules });
        ui.segment(name, is_selected, show(Mode { rules, ..mode }))
    };
    let rows = [others, with_cards].map(|kinds| ui.segmented(kinds.into_iter().map(segment)));
    ui.marked(column(rows).spacing(ui.px(SMALL)), || Mark::Group(tr!("said-rules")))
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
            show(Mode { rules, ..mode }),
        )
    });
    let chances = ui.marked(container(ui.segmented(chances)).width(ui.px(210.0)), || {
        Mark::Group(tr!("chance-of-four"))
    });
    row![ui.text(tr!("chance-of-four"), Body).width(Fill), chances].align_y(Center).into()
}
