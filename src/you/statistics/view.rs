use game_core::Direction;
use i18n::{Phrase, tr};
use iced::widget::{Row, center, column, container, row, space};
use iced::{Center, FillPortion, border};

use super::figures::{Figures, Marked};
use super::{Message, Statistics, charts};
use crate::app::Place;
use crate::keys::Command;
use crate::play::view::race::SMALLEST_SPLIT;
use crate::settings::ClockMode;
use crate::ui::TextSize::{Caption, Heading, Label, Title};
use crate::ui::{Element, Emphasis, Icon, LARGE, MEDIUM, SMALL, ViewContext, phrases, rules};
use crate::you::tabs;

impl Statistics {
    pub(super) fn page<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let (mode, has_others) = (rules::mode_name(self.mode), !self.other_modes().is_empty());
        let turn = |icon, label, direction| {
            ui.icon_button(icon, Emphasis::Quiet, label, Command::Move(direction), has_others)
        };
        let chooser = row![
            turn(Icon::PREVIOUS, tr!("previous-mode"), Direction::Left),
            ui.bold(mode.clone(), Title).width(ui.px(240.0)).center(),
            turn(Icon::NEXT, tr!("next-mode"), Direction::Right),
        ];
        let body = match &self.figures {
            None => center(ui.text(tr!("counting"), Label)).into(),
            Some(figures) if figures.scores.is_empty() => ui.empty(
                Icon::STATISTICS,
                tr!("no-statistics"),
                tr!("no-statistics-advice", mode = mode),
            ),
            Some(figures) => ui.announced(self.report(figures, ui)),
        };
        let body = column![chooser.align_y(Center), body].spacing(ui.px(SMALL)).align_x(Center);
        tabs::page(Place::Statistics, Phrase::default(), ui.inset(body), ui)
    }

    fn report<'a>(&self, figures: &Figures, ui: ViewContext<'a>) -> Element<'a, Message> {
        let (gap, is_wide) = (ui.px(if ui.is_wide() { LARGE } else { 1.5 * SMALL }), ui.is_wide());
        let mut panels = self.headlines(figures).into_iter().map(|(name, value, note)| {
            let width = ui.page_width() / if is_wide { 6.0 } else { 3.0 } - gap - ui.px(MEDIUM);
            let content = column![
                ui.fitted_text(name, Caption, width),
                ui.fitted(value, if is_wide { Heading } else { Title }, width),
                ui.fitted_text(note, Caption, width)
            ];
            center(content.align_x(Center))
                .height(ui.px(if is_wide { 96.0 } else { 66.0 }))
                .class(ui.card())
                .into()
        });
        let mut line = |count| Row::with_children(panels.by_ref().take(count)).spacing(gap);
        let scores = |width| {
            let heading = row![
                ui.bold(tr!("score-over-time"), Label),
                space::horizontal(),
                legend(figures, ui)
            ];
            column![heading.align_y(Center), charts::scores(figures, width, ui)]
                .spacing(ui.px(SMALL))
        };
        let tiles = column![ui.bold(tr!("top-tiles"), Label), charts::top_tiles(figures, ui)]
            .spacing(ui.px(SMALL));
        match is_wide {
            true => {
                let charts = row![
                    scores(ui.page_width() * 0.55).width(FillPortion(3)),
                    tiles.width(FillPortion(2))
                ];
                column![line(6), time_records(figures, ui), charts.spacing(2.0 * gap)]
                    .spacing(1.5 * gap)
            }
            false => column![
                line(3),
                line(3),
                time_records(figures, ui),
                scores(ui.page_width() * 0.9),
                tiles
            ]
            .spacing(gap),
        }
        .into()
    }

    /// Each headline is a name, a figure and a note.
    fn headlines(&self, figures: &Figures) -> [(Phrase, Phrase, Phrase); 6] {
        let target = || self.mode.shape.target().to_string();
        let record = |name, figure: Option<Marked>, write: fn(u64) -> Phrase| {
            let help = figure.filter(|figure| figure.is_aided).map(|_| tr!("with-help"));
            let note = phrases::dotted([Some(tr!("to-target", target = target())), help]);
            (name, figure.map_or("–".into(), |figure| write(figure.value)), note)
        };
        let rate =
            figures.percent_won().map_or("–".into(), |percent| tr!("percent", number = percent));
        [
            (
                tr!("games-tab"),
                figures.scores.len().into(),
                tr!("decided", count = figures.wins + figures.losses),
            ),
            (tr!("best-score"), figures.best.overall.into(), tr!("in-any-game")),
            (tr!("best-unaided"), figures.best.unaided.into(), tr!("no-aids")),
            (
                tr!("win-rate"),
                rate,
                tr!("wins-and-losses", wins = figures.wins, losses = figures.losses),
            ),
            record(tr!("fewest-moves"), figures.fewest_moves, Phrase::Number),
            match (figures.least_ms.get(&self.mode.shape.target()), figures.least_played_ms) {
                (Some(&run), played) => {
                    let played = played
                        .map(|played| tr!("play-time-is", time = phrases::duration(played.value)));
                    let note = phrases::dotted([Some(tr!("to-target", target = target())), played]);
                    (tr!("fastest-run"), phrases::stopwatch(run, 2), note)
                }
                (None, None) => record(tr!("fastest-run"), None, phrases::duration),
                (None, played) => record(tr!("least-play-time"), played, phrases::duration),
            },
        ]
    }
}

/// The best run to each of the largest tiles, for a player who has asked for a clock.
fn time_records<'a>(figures: &Figures, ui: ViewContext<'a>) -> Option<Element<'a, Message>> {
    let lines = if ui.window.height < ui.px(600.0) { 1 } else { 2 };
    let count = (lines * (ui.page_width() / ui.px(148.0)) as usize).max(2) - 1;
    let times = figures.least_ms.range(SMALLEST_SPLIT..).rev().take(count).collect::<Vec<_>>();
    let is_wanted = ui.settings.clock != ClockMode::Hidden && !times.is_empty();
    let times = times.into_iter().rev().map(|(&tile, &at_ms)| {
        let time = ui.bold(phrases::stopwatch(at_ms, 2), Label);
        row![ui.wide_tile(tile, ui.px(48.0), ui.px(24.0)), time].spacing(ui.px(6.0))
    });
    let heading = row![ui.bold(tr!("time-records"), Label)];
    let cells = [heading].into_iter().chain(times);
    let cells =
        cells.map(|cell| cell.width(ui.px(136.0)).height(ui.px(28.0)).align_y(Center).into());
    is_wanted.then(|| Row::with_children(cells).wrap().into())
}

/// `None` unless some game had help.
fn legend<'a>(figures: &Figures, ui: ViewContext<'a>) -> Option<Element<'a, Message>> {
    let entry = |name, share| {
        let fill = ui.theme.colors.background.mix(ui.accent(), share);
        let class =
            container::background(fill).border(border::rounded(2).width(1).color(ui.accent()));
        row![
            container(space()).width(ui.px(10.0)).height(ui.px(10.0)).class(class),
            ui.text(name, Caption)
        ]
        .spacing(ui.px(SMALL))
        .align_y(Center)
    };
    let entries =
        row![entry(tr!("on-your-own"), 1.0), entry(tr!("with-help"), 0.15)].spacing(ui.px(MEDIUM));
    figures.scores.iter().any(|(_, score)| score.is_aided).then(|| entries.into())
}
