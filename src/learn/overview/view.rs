use i18n::{Phrase, tr};
use iced::widget::{Column, center, column, container, row};
use iced::{Alignment, Center, Fill};
use jiff::civil::Date;
use theme::widget_style;

use super::Message;
use crate::app::{Event, Place};
use crate::learn::{Learner, Lesson, course, schedule};
use crate::play::{self, GameAction};
use crate::settings::Setting;
use crate::ui::TextSize::{Body, Caption, Label, Title};
use crate::ui::board::BoardPane;
use crate::ui::reader::Mark;
use crate::ui::{
    CONTROL, Control, Element, Emphasis, Icon, LARGE, MEDIUM, Role, SMALL, ViewContext, advice,
    list, phrases,
};

const WIDEST: f32 = 1100.0;

pub fn page<'a>(learner: &Learner, today: Date, ui: ViewContext<'a>) -> Element<'a, Message> {
    let gap = ui.px(if ui.is_wide() { MEDIUM } else { SMALL });
    let next = learner.learning.as_ref().and_then(|_| learner.next_lesson(0));
    let lessons = course().iter().enumerate();
    let lessons = lessons.map(|(index, entry)| {
        lesson(index, entry, learner.has_done(entry), next == Some(index), ui)
    });
    let done = course().iter().filter(|lesson| learner.has_done(lesson)).count();
    let heading = |title, note| {
        row![ui.bold(title, Title).width(Fill), ui.text(note, Caption)].align_y(Center)
    };
    let lessons = column![
        heading(tr!("lessons"), tr!("lessons-done", done = done, count = course().len())),
        Column::with_children(lessons).spacing(gap)
    ];
    let own = column![
        heading(tr!("your-own-play"), Phrase::default()),
        Column::with_children(entries(learner, today, ui)).spacing(gap),
        guard(ui)
    ];
    let [lessons, own] = [lessons, own].map(|side| side.spacing(ui.px(MEDIUM)).width(Fill));
    let content: Element<'a, Message> = match ui.is_wide() {
        true => row![lessons, own].spacing(ui.px(2.0 * LARGE)).into(),
        false => column![lessons, own].spacing(ui.px(LARGE)).into(),
    };
    let content = container(container(content).max_width(ui.px(WIDEST))).center_x(Fill);
    let body =
        list::scrolling(ui.inset(content.padding([2.0, 0.0]))).on_scroll(|_| Message::Scrolled);
    ui.page([Place::Learn.name(), Phrase::default()], body)
}

fn lesson<'a>(
    index: usize,
    lesson: &'static Lesson,
    is_done: bool,
    is_next: bool,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let (side, green) = (ui.px(24.0), advice::verdict_color(true, ui));
    let badge = match is_done {
        true => center(ui.icon(Icon::CHECK).size(ui.px(16.0))).class(widget_style::filled(
            green,
            green.ink(),
            side / 2.0,
        )),
        false => center(ui.bold(index + 1, Label)),
    };
    let name = Place::Lesson(index).name();
    let state = || {
        Mark::Reads(phrases::sentences(
            [name].into_iter().chain(is_done.then(|| tr!("lesson-done"))),
        ))
    };
    let height = ui.px(if ui.is_wide() { 72.0 } else { 38.0 });
    let picture = container(BoardPane::picture(lesson.boards[0].board, ui));
    let picture = ui.is_wide().then(|| picture.width(ui.px(56.0)).height(ui.px(56.0)));
    let content = row![
        ui.marked(badge.width(side).height(side), state),
        picture,
        ui.bold(lesson.title(), Label).width(Fill),
        is_next.then(|| ui.bold(tr!("start"), Body)),
        ui.icon(Icon::NEXT).size(ui.px(16.0)),
    ];
    let emphasis = if is_next { Emphasis::Primary } else { Emphasis::Choice { ring: 0.0 } };
    let message = Event::open(Place::Lesson(index));
    line(
        lesson.title(),
        content.spacing(ui.px(10.0)).align_y(Center).into(),
        (height, emphasis),
        Some(message),
        ui,
    )
}

fn entries<'a>(learner: &Learner, today: Date, ui: ViewContext<'a>) -> [Element<'a, Message>; 3] {
    let last_game = learner.recent_games.as_ref().and_then(|games| games.first());
    let due = learner.learning.as_ref().map_or(0, |learning| schedule::due(learning, today).len());
    let entries = [
        (
            (Icon::REVIEW, tr!("last-game")),
            if last_game.is_some() { tr!("last-game-note") } else { tr!("no-last-game") },
            last_game.map(|&id| play::Message::Stored(id, GameAction::Show(Place::Moments)).into()),
        ),
        (
            (Icon::PRACTICE, Place::Practice.name()),
            match due {
                _ if learner.games_to_study > 0 => tr!("studying-games"),
                0 => tr!("practice-note"),
                _ => tr!("practice-due", count = due),
            },
            Some(Event::open(Place::Practice)),
        ),
        (
            (Icon::FALLING, Place::Progress.name()),
            tr!("progress-note"),
            Some(Event::open(Place::Progress)),
        ),
    ];
    entries.map(|((icon, name), note, event)| {
        let content = row![
            ui.icon(icon).width(ui.px(24.0)).center(),
            column![ui.bold(name.clone(), Label), ui.prose(note, Caption, Alignment::Start)]
                .width(Fill),
            event.as_ref().map(|_| ui.icon(Icon::NEXT).size(ui.px(16.0))),
        ];
        let look = (ui.px(if ui.is_wide() { 72.0 } else { 48.0 }), Emphasis::Choice { ring: 0.0 });
        line(name, content.spacing(ui.px(10.0)).align_y(Center).into(), look, event, ui)
    })
}

fn line<'a>(
    name: Phrase,
    content: Element<'a, Message>,
    (height, emphasis): (f32, Emphasis),
    event: Option<Event>,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let button = ui.bare_button(container(content).center_y(Fill), emphasis);
    let button = button.width(Fill).height(height).padding([0.0, ui.px(12.0)]);
    Control::new(Role::Button, name)
        .enabled(event.is_some())
        .wrap(button.on_press_maybe(event.map(Message::Event)))
}

fn guard(ui: ViewContext<'_>) -> Element<'_, Message> {
    let toggle = Message::Event(Event::change(Setting::Guard(!ui.settings.guard)));
    let icon = container(ui.icon(Icon::GUARD)).center_x(ui.px(24.0)).center_y(ui.px(CONTROL));
    let words = column![
        ui.marked(ui.switch(tr!("guard"), ui.settings.guard, toggle), || Mark::Tip(tr!(
            "guard-note"
        ))),
        ui.text(tr!("guard-note"), Caption)
    ];
    row![icon, words].spacing(ui.px(10.0)).padding([0.0, ui.px(12.0)]).into()
}
