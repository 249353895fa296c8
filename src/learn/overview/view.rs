use game_core::Board;
use i18n::tr;
use iced::widget::{center, column, container, row};
use iced::{Center, Fill, Shrink};
use theme::widget_style;

use super::Message;
use crate::app::screen::Context;
use crate::app::{Event, Place, Subject};
use crate::keys::Command;
use crate::learn::progress::{self, Trend};
use crate::learn::{Learner, Lesson, course, drill};
use crate::play::{self, GameAction};
use crate::settings::Setting;
use crate::ui::TextSize::{Body, Caption, Label, Title};
use crate::ui::board::BoardPane;
use crate::ui::chart::{Axis, Chart, Datum, Kind};
use crate::ui::reader::Mark;
use crate::ui::{
    CONTROL, Control, Element, Emphasis, GAP, Icon, LARGE, MEDIUM, Role, SMALL, ViewContext,
    advice, list, phrases,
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
    let [practice, run, last_game] = own_play(learner, context, ui);
    let content = match ui.is_wide() {
        true => column![
            next(learner, context, ui),
            row![
                lessons,
                column![
                    column![practice, run, last_game].spacing(ui.px(MEDIUM)),
                    progress(learner, ui),
                    guard(ui),
                    drills(ui)
                ]
                .spacing(gap)
            ]
            .spacing(2.0 * gap)
        ],
        false => column![
            next(learner, context, ui),
            column![practice, run, last_game].spacing(ui.px(MEDIUM)),
            progress(learner, ui),
            guard(ui),
            lessons,
            drills(ui)
        ],
    };
    let body = list::scrolling(ui.inset(content.spacing(gap))).on_scroll(|_| Message::Scrolled);
    ui.page(Place::Learn.name(), body)
}

/// The one thing to do next. Enter opens it.
fn next<'a>(learner: &Learner, context: Context<'_>, ui: ViewContext<'a>) -> Element<'a, Message> {
    let place = learner.next_place(context.today);
    let (title, lesson) = match place {
        Place::Lesson(index) => (course()[index].title(), &course()[index]),
        _ => (place.name(), &course()[0]),
    };
    let why = match (place, learner.due_count(context.today)) {
        _ if learner.lesson_of_last_game().is_some() => tr!("next-for-last-game"),
        (Place::Lesson(_), _) => tr!("list", first = tr!("next-for-you"), next = place.name()),
        (_, 0) => tr!("next-for-you"),
        (_, due) => tr!("practice-due", count = due),
    };
    let words =
        learner.learning.as_ref().map(|_| column![ui.card_note(why), ui.label(title, Title)]);
    let side = ui.px(if ui.page_width() < ui.px(440.0) { 56.0 } else { 76.0 });
    let picture = picture(lesson.boards[0].board, side, ui);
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
        .height(ui.px(CONTROL))
        .padding([0.0, ui.px(LARGE)]);
    Control::new(Role::Button, lesson.title())
        .wrap(button.on_press(Message::Event(Event::open(Place::Lesson(index)))))
}

fn own_play<'a>(
    learner: &Learner,
    Context { current, today, .. }: Context<'_>,
    ui: ViewContext<'a>,
) -> [Element<'a, Message>; 3] {
    let last_game = match current.record().is_finished() && current.game().moves() > 0 {
        true => Some(Event::open(Place::Review)),
        false => learner
            .last_game
            .map(|id| play::Message::Stored(id, GameAction::Show(Place::Review)).into()),
    };
    let practice = match learner.due_count(today) {
        _ if learner.games_to_study > 0 => tr!("studying-games"),
        0 if learner.rating().answers > 0 => {
            tr!("your-rating", rating = learner.rating().points.to_string())
        }
        0 => tr!("practice-note"),
        due => tr!("practice-due", count = due),
    };
    let run = match learner.learning.as_ref().map_or(0, |learning| learning.best_run) {
        0 => tr!("run-note"),
        best => tr!("run-best", count = best),
    };
    let note = if last_game.is_some() { tr!("last-game-note") } else { tr!("no-last-game") };
    [
        (Icon::PRACTICE, [Place::Practice.name(), practice], Some(Event::open(Place::Practice))),
        (Icon::TIMER, [Place::Run.name(), run], Some(Event::open(Place::Run))),
        (Icon::REVIEW, [tr!("last-game"), note], last_game),
    ]
    .map(|(icon, words, event)| {
        ui.link_card(ui.icon(icon).into(), words, event.map(Message::Event))
    })
}

fn picture(board: Board, side: f32, ui: ViewContext<'_>) -> Element<'_, Message> {
    ui.marked(container(BoardPane::picture(board, ui)).width(side).height(side), || Mark::Silent)
}

fn drills(ui: ViewContext<'_>) -> Element<'_, Message> {
    let cards = drill::ready_made().map(|(name, drill)| {
        let open = Event::Open(Place::Drill, Subject::Drill(Box::new(drill)));
        let note = drill::summary(drill);
        ui.link_card(
            picture(drill.board, ui.px(40.0), ui),
            [name, note],
            Some(Message::Event(open)),
        )
    });
    let own = ui.link_card(
        ui.icon(Icon::EDIT).into(),
        [tr!("drill-own"), tr!("drill-own-note")],
        Some(Message::Event(Event::open(Place::Analysis))),
    );
    column![ui.bold(tr!("drills"), Title)].extend(cards).push(own).spacing(ui.px(MEDIUM)).into()
}

/// One sentence, and with two games or more a chart.
fn progress<'a>(learner: &Learner, ui: ViewContext<'a>) -> Element<'a, Message> {
    let accuracies = progress::accuracies(learner);
    let line = match (progress::trend(&accuracies), accuracies.last()) {
        (None, _) if learner.games_to_study > 0 => tr!("studying-games"),
        (None, None) => tr!("progress-none"),
        (None, Some(&last)) => tr!("progress-last", number = last),
        (Some((Trend::Rising, [from, to])), _) => tr!("progress-rising", from = from, to = to),
        (Some((Trend::Steady, [_, now])), _) => tr!("progress-level", number = now),
        (Some((Trend::Falling, [from, to])), _) => tr!("progress-falling", from = from, to = to),
    };
    let chart = (accuracies.len() > 1).then(|| {
        let bar = |&accuracy: &u8| Datum {
            height: f32::from(accuracy) / 100.0,
            color: ui.theme.shade(0.45),
            tip: tr!("accuracy-of", number = accuracy),
        };
        let bars = accuracies.iter().map(bar).collect();
        let ticks = [50_u8, 100].map(|number| (f32::from(number) / 100.0, number.into()));
        let scale = Axis { ticks: ticks.into(), ..Axis::hidden() };
        let chart = Chart::new(Kind::Bars, bars, [Axis::hidden(), scale], ui);
        column![
            container(chart.view()).height(ui.px(84.0)),
            ui.text(tr!("accuracy-by-game"), Caption).class(ui.faint())
        ]
        .spacing(ui.px(SMALL))
    });
    column![ui.bold(tr!("progress"), Title), ui.text(line, Body), chart]
        .spacing(ui.px(MEDIUM))
        .into()
}

fn guard(ui: ViewContext<'_>) -> Element<'_, Message> {
    let toggle = Message::Event(Event::change(Setting::Guard(!ui.settings.guard)));
    let switch = ui.marked(ui.switch(tr!("guard"), ui.settings.guard, toggle), || {
        Mark::Tip(tr!("guard-about"))
    });
    column![switch, ui.text(tr!("guard-about"), Caption).class(ui.faint())].into()
}
