use i18n::tr;
use iced::widget::{center, column, container, row};
use iced::{Center, Fill, Shrink};
use theme::widget_style;

use super::Message;
use crate::app::screen::Context;
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::learn::fault_rates::{FEWEST_FOR_TREND, FaultRates, Trend};
use crate::learn::{Learner, Lesson, course, lesson_for, schedule};
use crate::play::{self, GameAction};
use crate::settings::Setting;
use crate::ui::TextSize::{Body, Caption, Label, Title};
use crate::ui::board::BoardPane;
use crate::ui::chart::{Axis, Chart, Datum, Kind};
use crate::ui::reader::Mark;
use crate::ui::{
    CONTROL, Control, Element, Emphasis, GAP, Icon, LARGE, MEDIUM, Role, SMALL, ViewContext,
    advice, list, phrases, reasons,
};

pub fn page<'a>(
    learner: &Learner,
    context: Context<'_>,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let gap = ui.px(LARGE);
    let done = course().iter().filter(|lesson| learner.has_done(lesson)).count();
    let count = ui
        .text(tr!("lessons-done", done = done, count = course().len()), Caption)
        .class(ui.faint());
    let lessons = course()
        .iter()
        .enumerate()
        .map(|(index, entry)| lesson(index, entry, learner.has_done(entry), ui));
    let lessons = column![row![ui.bold(tr!("lessons"), Title).width(Fill), count].align_y(Center)]
        .extend(lessons);
    let lessons = lessons.spacing(ui.px(if ui.is_wide() { MEDIUM } else { SMALL }));
    let [practice, last_game] = own_play(learner, context, ui);
    let content = match ui.is_wide() {
        true => column![
            next(learner, ui),
            row![
                lessons,
                column![practice, last_game, progress(learner, ui), guard(ui)].spacing(gap)
            ]
            .spacing(2.0 * gap)
        ],
        false => column![
            next(learner, ui),
            column![practice, last_game].spacing(ui.px(MEDIUM)),
            lessons,
            progress(learner, ui),
            guard(ui)
        ],
    };
    let body = list::scrolling(ui.inset(content.spacing(gap))).on_scroll(|_| Message::Scrolled);
    ui.page(Place::Learn.name(), body)
}

/// The first lesson that is not done, or after the last one practice. Enter opens it.
fn next<'a>(learner: &Learner, ui: ViewContext<'a>) -> Element<'a, Message> {
    let next = learner.next_lesson(0);
    let lesson = &course()[next.unwrap_or(course().len() - 1)];
    let words = learner.learning.as_ref().map(|_| match next {
        Some(index) => {
            column![ui.card_note(Place::Lesson(index).name()), ui.label(lesson.title(), Title)]
        }
        None => column![ui.card_note(tr!("course-done")), ui.label(Place::Practice.name(), Title)],
    });
    let side = ui.px(if ui.page_width() < ui.px(440.0) { 56.0 } else { 76.0 });
    let picture = ui.marked(
        container(BoardPane::picture(lesson.boards[0].board, ui)).width(side).height(side),
        || Mark::Silent,
    );
    let start = ui.button(tr!("start"), Emphasis::Primary, Shrink, Some(Command::Confirm.into()));
    let content =
        row![picture, container(words).width(Fill), start].spacing(ui.px(GAP)).align_y(Center);
    container(content).padding(ui.px(LARGE)).class(ui.card()).into()
}

fn lesson<'a>(
    index: usize,
    lesson: &'static Lesson,
    is_done: bool,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let (side, green) = (ui.px(24.0), advice::verdict_color(true, ui));
    let badge = match is_done {
        true => center(ui.icon(Icon::CHECK).size(ui.px(16.0))).class(widget_style::filled(
            green,
            green.ink(),
            side / 2.0,
        )),
        false => center(ui.bold(index + 1, Label).class(ui.faint_on_card())),
    };
    let state = || {
        Mark::Reads(phrases::sentences(
            [Place::Lesson(index).name()].into_iter().chain(is_done.then(|| tr!("lesson-done"))),
        ))
    };
    let content = row![
        ui.marked(badge.width(side).height(side), state),
        ui.bold(lesson.title(), Label).width(Fill),
        ui.icon(Icon::NEXT).size(ui.px(16.0))
    ];
    let button = ui
        .choice(content.spacing(ui.px(GAP)).align_y(Center), false)
        .height(ui.px(if ui.is_wide() { 56.0 } else { CONTROL }))
        .padding([0.0, ui.px(LARGE)]);
    Control::new(Role::Button, lesson.title())
        .wrap(button.on_press(Message::Event(Event::open(Place::Lesson(index)))))
}

fn own_play<'a>(
    learner: &Learner,
    Context { current, today, .. }: Context<'_>,
    ui: ViewContext<'a>,
) -> [Element<'a, Message>; 2] {
    let last_game = match current.record().is_finished() && current.game().moves() > 0 {
        true => Some(Event::open(Place::Review)),
        false => learner
            .last_game
            .map(|id| play::Message::Stored(id, GameAction::Show(Place::Review)).into()),
    };
    let practice = match learner
        .learning
        .as_ref()
        .map_or(0, |learning| schedule::due(learning, today).len())
    {
        _ if learner.games_to_study > 0 => tr!("studying-games"),
        0 => tr!("practice-note"),
        due => tr!("practice-due", count = due),
    };
    let note = if last_game.is_some() { tr!("last-game-note") } else { tr!("no-last-game") };
    [
        (Icon::PRACTICE, [Place::Practice.name(), practice], Some(Event::open(Place::Practice))),
        (Icon::REVIEW, [tr!("last-game"), note], last_game),
    ]
    .map(|(icon, words, event)| {
        ui.link_card(ui.icon(icon).into(), words, event.map(Message::Event))
    })
}

/// One line, and with enough games a chart.
fn progress<'a>(learner: &Learner, ui: ViewContext<'a>) -> Element<'a, Message> {
    let rates = FaultRates::of(learner);
    let line = match rates.as_ref().and_then(|rates| rates.trend) {
        None if learner.games_to_study > 0 => tr!("studying-games"),
        None => tr!("progress-soon", count = FEWEST_FOR_TREND),
        Some(Trend::Falling) => tr!("progress-better"),
        Some(Trend::Steady) => tr!("progress-steady"),
        Some(Trend::Rising) => tr!("progress-worse"),
    };
    let chart = rates.as_ref().filter(|rates| rates.trend.is_some()).map(|rates| {
        let highest = rates.by_game.iter().copied().fold(1.0, f32::max);
        let bar = |&rate: &f32| Datum {
            height: rate / highest,
            color: ui.theme.shade(0.45),
            tip: tr!("mistakes-in-hundred", number = phrases::one_decimal(rate.into())),
        };
        let chart = Chart::new(
            Kind::Bars,
            rates.by_game.iter().map(bar).collect(),
            [Axis::hidden(), Axis::hidden()],
            ui,
        );
        column![
            container(chart.view()).height(ui.px(84.0)),
            ui.text(tr!("progress-chart"), Caption).class(ui.faint())
        ]
        .spacing(ui.px(SMALL))
    });
    let commonest = rates.and_then(|rates| rates.commonest).map(|reason| {
        let lesson = Message::Event(Event::open(Place::Lesson(lesson_for(reason))));
        ui.link_card(
            ui.icon(Icon::HINT).into(),
            [reasons::name(Some(reason)), tr!("commonest-mistake")],
            Some(lesson),
        )
    });
    column![ui.bold(tr!("progress"), Title), ui.text(line, Body), chart, commonest]
        .spacing(ui.px(MEDIUM))
        .into()
}

fn guard(ui: ViewContext<'_>) -> Element<'_, Message> {
    let toggle = Message::Event(Event::change(Setting::Guard(!ui.settings.guard)));
    let switch = ui.marked(ui.switch(tr!("guard"), ui.settings.guard, toggle), || {
        Mark::Tip(tr!("guard-note"))
    });
    column![switch, ui.text(tr!("guard-note"), Caption).class(ui.faint())].into()
}
