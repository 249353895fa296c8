//! A mode's ten best games against the clock, with their splits and dates.

use std::cmp::Reverse;

use game_core::{Mode, Tile};
use i18n::{Phrase, tr};
use iced::widget::{Row, column, container, row, space};
use iced::{Center, Fill, Right};
use jiff::tz::TimeZone;
use library::top_ten::{Entry, Outcome};

use super::TextSize::{Body, Caption, Label, Title};
use super::reader::Mark;
use super::{Element, MEDIUM, SMALL, ViewContext, phrases, rules};

const PLACE: f32 = 28.0;
const OUTCOME: f32 = 92.0;
const SPLIT: f32 = 60.0;
const DATE: f32 = 112.0;
const ROW: f32 = 32.0;

pub fn view<'a, Message: 'a>(
    entries: &[Entry],
    mode: Mode,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let title = ui.label(tr!("top-ten-of", mode = rules::mode_name(mode)), Title);
    if entries.is_empty() {
        return column![title, ui.text(tr!("top-ten-soon"), Body).class(ui.faint())]
            .spacing(ui.px(MEDIUM))
            .into();
    }
    let room = ui.page_width() - ui.px(PLACE + OUTCOME + DATE + 2.0 * MEDIUM);
    let tiles = split_tiles(entries, mode, (room / ui.px(SPLIT)) as usize);
    let in_columns = |lead: [Element<'a, Message>; 2],
                      splits: Vec<Element<'a, Message>>,
                      date: Phrase| {
        let [place, outcome] = lead;
        let splits = splits.into_iter().map(|split| container(split).center_x(ui.px(SPLIT)).into());
        let date = ui.fitted_text(date, Caption, ui.px(DATE)).width(Fill).align_x(Right);
        let line: Row<'a, Message, _, _> =
            row![container(place).width(ui.px(PLACE)), container(outcome).width(ui.px(OUTCOME))];
        container(line.extend(splits).push(date).align_y(Center))
            .center_y(ui.px(ROW))
            .padding([0.0, ui.px(MEDIUM)])
    };
    let chips = tiles
        .iter()
        .map(|&tile| ui.wide_tile(tile, ui.px(SPLIT - 2.0 * MEDIUM + SMALL), ui.px(22.0)));
    let head = in_columns([space().into(), space().into()], chips.collect(), Phrase::default());
    let lines = entries.iter().zip(1_usize..).map(|(entry, place)| {
        let time_to = |tile| {
            entry
                .splits
                .iter()
                .find(|split| split.0 == tile)
                .map(|&(_, ms)| phrases::stopwatch(ms, 1))
        };
        let splits = tiles.iter().map(|&tile| {
            ui.fitted_text(time_to(tile).unwrap_or("–".into()), Caption, ui.px(SPLIT - SMALL))
                .into()
        });
        let date = phrases::day_and_year(TimeZone::system().to_datetime(entry.date).date());
        let lead = [ui.text(place, Body).into(), ui.label(outcome(entry.outcome), Label)];
        let line = in_columns(lead, splits.collect(), date.clone());
        ui.marked(line.class(if place % 2 == 1 { ui.card() } else { Default::default() }), || {
            let splits = tiles.iter().filter_map(|&tile| {
                Some(tr!("tile-in-time", tile = tile.to_string(), time = time_to(tile)?))
            });
            Mark::Reads(
                Phrase::list(
                    [place.into(), outcome(entry.outcome), date].into_iter().chain(splits),
                )
                .unwrap_or_default(),
            )
        })
    });
    column![title, ui.marked(head, || Mark::Silent)].extend(lines).into()
}

pub fn outcome(outcome: Outcome) -> Phrase {
    match outcome {
        Outcome::Milliseconds(ms) => phrases::stopwatch(ms, 2),
        Outcome::Score(Reverse(score)) => score.into(),
    }
}

/// The biggest tiles on the way, of which there is room for `most`. A race's own tile is its outcome.
fn split_tiles(entries: &[Entry], mode: Mode, most: usize) -> Vec<Tile> {
    let made = entries.iter().flat_map(|entry| &entry.splits).map(|&(tile, _)| tile);
    let made =
        std::collections::BTreeSet::from_iter(made.filter(|&tile| Some(tile) != mode.target()));
    made.iter().copied().skip(made.len().saturating_sub(most)).collect()
}
