//! The scores over time, and how far the games got.

use game_core::Tile;
use i18n::{Phrase, tr};

use super::Message;
use super::figures::Figures;
use crate::ui::chart::{Axis, Chart, Datum, Kind};
use crate::ui::{Element, ViewContext, board, phrases};

const NARROWEST_BAR: f32 = 12.0;
const MOST_TILE_BARS: usize = 8;
/// Keeps a single game's bar from filling the chart.
const FEWEST_PLACES: usize = 8;
const MOST_DATES: usize = 5;

pub fn scores<'a>(figures: &Figures, width: f32, ui: ViewContext<'a>) -> Element<'a, Message> {
    let bars = figures.score_bars((width / ui.px(NARROWEST_BAR)) as usize + 1);
    let (up, end) = Axis::reaching(
        tr!("axis-points"),
        bars.iter().map(|(_, score)| score.value).max().unwrap_or(0),
    );
    let places = bars.len().max(FEWEST_PLACES);
    let dates = bars.iter().enumerate().step_by(bars.len().div_ceil(MOST_DATES).max(1));
    let mut ticks: Vec<_> =
        dates.map(|(index, (start, _))| (middle(index, places), phrases::date(*start))).collect();
    ticks.dedup_by(|later, earlier| later.1 == earlier.1);
    let name = if bars.len() < figures.scores.len() { tr!("axis-runs") } else { tr!("axis-games") };
    let data = bars.iter().map(|&(start, score)| Datum {
        height: score.value as f32 / end,
        color: ui.accent(),
        is_hollow: score.is_aided,
        tip: phrases::dotted([
            Some(tr!("points", count = score.value)),
            Some(phrases::date(start)),
            score.is_aided.then(|| tr!("with-help")),
        ]),
    });
    Chart::new(Kind::Bars, data.collect(), [Axis { name, ticks }, up], ui).places(places).view()
}

/// A bar for each of the largest tiles. Smaller tiles are counted in the first bar.
pub fn top_tiles<'a>(figures: &Figures, ui: ViewContext<'a>) -> Element<'a, Message> {
    let lumped = figures.top_tiles.len().saturating_sub(MOST_TILE_BARS);
    let smaller: usize = figures.top_tiles.values().take(lumped).sum();
    let bars = figures.top_tiles.iter().skip(lumped).enumerate().map(|(index, (&tile, &games))| {
        let (games, prefix) =
            if index == 0 && lumped > 0 { (games + smaller, "2–") } else { (games, "") };
        (tile, Phrase::from(format!("{prefix}{}", board::number(tile))), games as u64)
    });
    let bars: Vec<(Tile, _, _)> = bars.collect();
    let (up, end) =
        Axis::reaching(tr!("games-tab"), bars.iter().map(|bar| bar.2).max().unwrap_or(0));
    let ticks =
        bars.iter().enumerate().map(|(index, bar)| (middle(index, bars.len()), bar.1.clone()));
    let across = Axis { name: tr!("fact-top-tile"), ticks: ticks.collect() };
    let data = bars.into_iter().map(|(tile, name, games)| Datum {
        height: games as f32 / end,
        color: ui.theme.tile(tile).color,
        is_hollow: false,
        tip: tr!("games-to-tile", games = tr!("games", count = games), tile = name),
    });
    Chart::new(Kind::Bars, data.collect(), [across, up], ui).view()
}

fn middle(index: usize, places: usize) -> f32 {
    (index as f32 + 0.5) / places as f32
}
