//! The player's records in one mode.

mod charts;

use game_core::{Mode, Tile};
use i18n::{Phrase, tr};
use iced::widget::{center, column, container, row};
use iced::{Center, Fill, Padding};

use super::Message;
use super::figures::Figures;
use crate::play::view::clock::SMALLEST_SPLIT;
use crate::ui::TextSize::{Body, Heading, Label, Title};
use crate::ui::{
    Element, GAP, Icon, LARGE, MEDIUM, SMALL, ViewContext, board, list, phrases, rules, top_ten,
};

/// Fewer games make no chart.
const FEWEST_FOR_CHART: usize = 3;

/// A figure, if there is one yet, and its name.
type Record = (Option<Phrase>, Phrase);

fn is_timed(tile: Tile) -> bool {
    tile.value() >= SMALLEST_SPLIT.value()
}

/// The three that matter most.
pub fn headlines<'a>(
    figures: Option<&Figures>,
    mode: Mode,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let decided = figures
        .map(|figures| (figures.wins, figures.wins + figures.losses))
        .filter(|&(_, all)| all > 0);
    let is_on_the_way =
        |tile: Tile| is_timed(tile) && mode.target().is_none_or(|target| tile <= target);
    let fastest = figures
        .and_then(|figures| figures.least_ms.iter().rfind(|(tile, _)| is_on_the_way(**tile)));
    let third = match fastest.map(|(&tile, _)| tile).or(mode.target()) {
        Some(tile) => (
            fastest.map(|(_, &ms)| phrases::stopwatch(ms, 0)),
            tr!("fastest-tile", tile = board::number(tile)),
        ),
        None => (None, tr!("time-records")),
    };
    // Reward comes first, so until a win the games are only counted.
    let games = match decided.filter(|&(wins, _)| wins > 0) {
        Some((wins, all)) => (Some(tr!("so-many-of", part = wins, whole = all)), tr!("games-won")),
        None => (figures.map(|figures| figures.scores.len().into()), tr!("games-played")),
    };
    cards(
        [(figures.map(|figures| figures.best.overall.into()), tr!("best-score")), games, third],
        ui,
    )
}

pub fn all<'a>(figures: Option<&Figures>, mode: Mode, ui: ViewContext<'a>) -> Element<'a, Message> {
    let figures = match figures {
        None => return center(ui.text(tr!("counting"), Label)).into(),
        Some(figures) if figures.scores.is_empty() => {
            return ui.empty(
                Icon::STATISTICS,
                tr!("no-statistics"),
                tr!("no-statistics-advice", mode = rules::mode_name(mode)),
            );
        }
        Some(figures) => figures,
    };
    let (gap, count) = (ui.px(GAP), figures.scores.len() as u64);
    let second = match mode.target().map(board::number) {
        Some(target) => {
            (figures.fewest_moves.map(Phrase::Number), tr!("fewest-moves-to", target = target))
        }
        None => (
            figures.top_tiles.keys().next_back().map(|&tile| board::number(tile).into()),
            tr!("biggest-tile"),
        ),
    };
    let last = match figures.least_played_ms {
        Some(time) => (Some(phrases::duration(time)), tr!("least-play-time")),
        None if mode.target().is_none() => {
            let mean =
                figures.scores.iter().fold(0, |sum: u64, (_, score)| sum.saturating_add(*score))
                    / count;
            (Some(mean.into()), tr!("mean-score"))
        }
        None => {
            (figures.percent_won().map(|percent| tr!("percent", number = percent)), tr!("win-rate"))
        }
    };
    let others =
        cards([(Some(figures.best.unaided.into()), tr!("best-unaided")), second, last], ui);
    let cards: Element<'a, Message> = match ui.is_wide() {
        true => row![headlines(Some(figures), mode, ui), others].spacing(gap).into(),
        false => column![headlines(Some(figures), mode, ui), others].spacing(gap).into(),
    };
    let chart = match figures.scores.len() {
        ..FEWEST_FOR_CHART => {
            ui.text(tr!("chart-soon", count = FEWEST_FOR_CHART), Body).class(ui.faint()).into()
        }
        _ => charts::scores(figures, ui.page_width() * 0.9, ui),
    };
    let section = |title, content: Element<'a, Message>| {
        column![ui.bold(title, Title), content].spacing(ui.px(MEDIUM))
    };
    ui.announced(
        column![cards,]
            .extend(match mode.timed {
                Some(_) => vec![list::scrolling(top_ten::view(&figures.top_ten, mode, ui)).into()],
                None => vec![
                    section(tr!("time-records"), times(figures, ui)).into(),
                    section(tr!("score-over-time"), chart).into(),
                ],
            })
            .spacing(ui.px(LARGE)),
    )
}

fn cards<'a>(records: [Record; 3], ui: ViewContext<'a>) -> Element<'a, Message> {
    let padding = ui.px(if ui.page_width() < ui.px(440.0) { MEDIUM } else { LARGE });
    let cards = records.map(|(figure, name)| {
        let content = column![ui.label(figure.unwrap_or("–".into()), Heading), ui.card_note(name)];
        container(content)
            .width(Fill)
            .center_y(ui.px(80.0))
            .padding(Padding::ZERO.left(padding).right(ui.px(SMALL)))
            .class(ui.card())
            .into()
    });
    row(cards).spacing(ui.px(GAP)).into()
}

/// The best time to each of the biggest tiles.
fn times<'a>(figures: &Figures, ui: ViewContext<'a>) -> Element<'a, Message> {
    const CELL: f32 = 130.0;
    let lines = if ui.window.height < ui.px(660.0) { 2 } else { 3 };
    let count = lines * ((ui.page_width() / ui.px(CELL)) as usize).max(1);
    let times = Vec::from_iter(
        figures.least_ms.iter().filter(|(tile, _)| is_timed(**tile)).rev().take(count),
    );
    if times.is_empty() {
        return ui.text(tr!("times-soon"), Body).class(ui.faint()).into();
    }
    let times = times.into_iter().rev().map(|(&tile, &at_ms)| {
        let time = row![
            ui.wide_tile(tile, ui.px(48.0), ui.px(24.0)),
            ui.label(phrases::stopwatch(at_ms, 2), Body)
        ];
        time.spacing(ui.px(6.0)).width(ui.px(CELL)).height(ui.px(30.0)).align_y(Center).into()
    });
    row(times).wrap().into()
}
