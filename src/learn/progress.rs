//! How often the player makes each kind of fault, and whether that is falling.

use coach::Reason;
use game_core::Mode;
use i18n::{Phrase, tr};
use iced::widget::{Column, center, column, container, row, space};
use iced::{Center, Fill, Right};
use theme::{Color, widget_style};

use super::{Learner, learner};
use crate::app::screen::{Context, Response, Screen, takes_commands};
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::learn::fault_rates::{FEWEST_FOR_TREND, FaultRates, Frequency, Trend};
use crate::learn::{course, lesson_for};
use crate::ui::TextSize::{Body, Caption, Heading, Label};
use crate::ui::{
    Control, Element, Emphasis, FocusKeys, Icon, LARGE, MEDIUM, Role, SMALL, ViewContext, advice,
    list, phrases, reasons, round_even, rules,
};
use crate::you::tabs;

const WIDEST: f32 = 820.0;
const ROW: f32 = 48.0;

pub struct ProgressScreen {
    mode: Mode,
    learner: Learner,
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Learner(learner::Message),
    Scrolled,
}

takes_commands!(Message);

impl ProgressScreen {
    pub fn new(mode: Mode) -> Self {
        Self { mode, learner: Learner::default() }
    }
}

impl Screen for ProgressScreen {
    type Message = Message;

    fn title(&self) -> Phrase {
        Place::Progress.name()
    }

    fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        match message {
            Message::Command(Command::Back) => Event::Close.into(),
            Message::Command(Command::Open(tab @ (Place::Games | Place::Statistics))) => {
                Event::Replace(tab).into()
            }
            Message::Command(Command::Open(lesson @ Place::Lesson(_))) => {
                Event::open(lesson).into()
            }
            Message::Learner(message) => {
                self.learner.update(message, context).map(Message::Learner).into()
            }
            Message::Command(_) | Message::Scrolled => Response::none(),
        }
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, _: Context<'a>) -> Element<'a, Message> {
        let (learner, mode) = (&self.learner, rules::mode_name(self.mode));
        let all = learner.recent_games.as_ref().map(Vec::len);
        let studying = all.filter(|_| learner.games_to_study > 0).map(|all| {
            let meter = container(ui.meter(1.0 - learner.games_to_study as f32 / all as f32));
            row![ui.text(tr!("studying-games"), Caption), meter.width(Fill)]
                .spacing(ui.px(MEDIUM))
                .align_y(Center)
        });
        let body = match FaultRates::of(learner) {
            Some(progress) => {
                let content = column![studying, ui.announced(report(&progress, mode, ui))]
                    .spacing(ui.px(MEDIUM));
                let content = container(container(content).max_width(ui.px(WIDEST))).center_x(Fill);
                list::scrolling(ui.inset(content)).on_scroll(|_| Message::Scrolled).into()
            }
            None if all.is_none() || studying.is_some() => {
                center(ui.text(tr!("studying-games"), Label)).into()
            }
            None => {
                ui.empty(Icon::FALLING, tr!("no-progress"), tr!("no-progress-advice", mode = mode))
            }
        };
        tabs::page(Place::Progress, Phrase::default(), body, ui)
    }

    fn on_open(&mut self, context: Context<'_>) -> Response<Message> {
        Learner::load(Some(self.mode), context).map(Message::Learner).into()
    }

    fn focus_keys(&self) -> FocusKeys {
        FocusKeys::TabAndArrows
    }
}

fn report<'a>(progress: &FaultRates, mode: Phrase, ui: ViewContext<'a>) -> Element<'a, Message> {
    let count = progress.overall.lately.round() as u32;
    let verdict = match progress.overall.before {
        None => tr!("trend-unknown", count = FEWEST_FOR_TREND),
        Some((before, Trend::Falling)) => tr!("overall-falling", before = before.round() as u32),
        Some((before, Trend::Steady)) => tr!("overall-steady", before = before.round() as u32),
        Some((before, Trend::Rising)) => tr!("overall-rising", before = before.round() as u32),
    };
    let source = phrases::dotted([Some(mode), Some(tr!("last-games", count = progress.games))]);
    let width = ui.page_width().min(ui.px(WIDEST));
    let headline =
        ui.fitted(tr!("faults-in-moves", count = count), Heading, width - ui.px(2.0 * LARGE));
    let overall = column![ui.text(source, Caption), headline, ui.text(verdict, Body)];
    let legend = progress.overall.before.map(|_| {
        let entries =
            [(tr!("earlier-games"), false), (tr!("later-games"), true)].map(|(name, is_lately)| {
                row![bar(ui.px(14.0), bar_color(is_lately, ui), ui), ui.text(name, Caption)]
                    .spacing(ui.px(SMALL))
                    .align_y(Center)
                    .into()
            });
        row(entries).spacing(ui.px(MEDIUM))
    });
    let [lately, before] = progress.in_corner.map(|share| share.map(phrases::whole_percent));
    let corner = lately.map(|percent| {
        let now = tr!("in-corner", percent = percent);
        let text = before
            .map_or(now.clone(), |before| tr!("in-corner-before", now = now, before = before));
        let content =
            row![ui.text(text.clone(), Body).width(Fill), ui.icon(Icon::NEXT).size(ui.px(16.0))];
        lesson_button(text, content.align_y(Center).into(), Some(Reason::LeavesCorner), ui)
    });
    let highest =
        progress.kinds.iter().map(|(_, frequency)| frequency.highest()).fold(1.0, f32::max);
    let kinds = progress.kinds.iter().map(|&(reason, frequency)| {
        let content = kind(reasons::name(reason), frequency, (width - ui.px(150.0)) / highest, ui);
        lesson_button(reasons::name(reason), content, reason, ui)
    });
    column![
        container(overall).padding(ui.px(LARGE)).width(Fill).class(ui.card()),
        corner,
        row![ui.text(tr!("kinds-advice"), Caption).width(Fill), legend]
            .align_y(Center)
            .padding([0.0, ui.px(MEDIUM)]),
        Column::with_children(kinds),
    ]
    .spacing(ui.px(MEDIUM))
    .into()
}

/// A line that leads to the lesson for a kind of fault, or to practice.
fn lesson_button<'a>(
    name: Phrase,
    content: Element<'a, Message>,
    reason: Option<Reason>,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let lesson = reason.map(lesson_for);
    let command = Command::Open(lesson.map_or(Place::Practice, Place::Lesson));
    let button = ui.bare_button(container(content).center_y(Fill), Emphasis::Quiet);
    let button = button.height(ui.px(ROW)).width(Fill).padding([0.0, ui.px(MEDIUM)]);
    let control = Control::new(Role::Button, name).wrap(button.on_press(command.into()));
    ui.with_tip(
        control,
        phrases::dotted([Some(command.name()), lesson.map(|index| course()[index].title())]),
    )
}

/// `unit` is the length of a bar for one fault.
fn kind(
    name: Phrase,
    frequency: Frequency,
    unit: f32,
    ui: ViewContext<'_>,
) -> Element<'_, Message> {
    let bars = column![
        ui.bold(name, Body),
        frequency.before.map(|(before, _)| bar(before * unit, bar_color(false, ui), ui)),
        bar(frequency.lately * unit, bar_color(true, ui), ui),
    ];
    let trend = frequency.before.map(|(_, trend)| {
        let (name, mark) = match trend {
            Trend::Falling => (tr!("trend-falling"), Some((Icon::FALLING, true))),
            Trend::Steady => (tr!("trend-steady"), None),
            Trend::Rising => (tr!("trend-rising"), Some((Icon::RISING, false))),
        };
        let mark = mark.map(|(icon, is_good)| {
            ui.colored_icon(icon, ui.px(16.0), advice::verdict_color(is_good, ui))
        });
        row![mark, ui.text(name, Caption)].spacing(ui.px(SMALL)).align_y(Center)
    });
    let count = phrases::one_decimal(frequency.lately.into());
    row![
        bars.spacing(2.0).width(Fill),
        column![ui.bold(count, Label), trend].align_x(Right),
        ui.icon(Icon::NEXT).size(ui.px(16.0))
    ]
    .spacing(ui.px(MEDIUM))
    .align_y(Center)
    .into()
}

fn bar_color(is_lately: bool, ui: ViewContext<'_>) -> Color {
    if is_lately { ui.accent() } else { ui.theme.shade(0.25) }
}

fn bar(length: f32, color: Color, ui: ViewContext<'_>) -> Element<'_, Message> {
    let bar = container(space()).width(round_even(length).max(2.0)).height(ui.px(6.0));
    bar.class(widget_style::filled(color, color, 1.0)).into()
}
