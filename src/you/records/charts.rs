//! The scores over time.

use i18n::tr;

use crate::ui::chart::{Axis, Chart, Datum, Kind};
use crate::ui::{Element, ViewContext, phrases};
use crate::you::Message;
use crate::you::figures::Figures;

const NARROWEST_BAR: f32 = 12.0;
/// Keeps a single game's bar from filling the chart.
const FEWEST_PLACES: usize = 8;
const MOST_DATES: usize = 5;

pub fn scores<'a>(figures: &Figures, width: f32, ui: ViewContext<'a>) -> Element<'a, Message> {
    let bars = figures.score_bars((width / ui.px(NARROWEST_BAR)) as usize + 1);
    let (up, end) =
        Axis::reaching(tr!("axis-points"), bars.iter().map(|&(_, score)| score).max().unwrap_or(0));
    let places = bars.len().max(FEWEST_PLACES);
    let dates = bars.iter().enumerate().step_by(bars.len().div_ceil(MOST_DATES).max(1));
    let mut ticks: Vec<_> =
        dates.map(|(index, (start, _))| (middle(index, places), phrases::date(*start))).collect();
    ticks.dedup_by(|later, earlier| later.1 == earlier.1);
    let name = if bars.len() < figures.scores.len() { tr!("axis-runs") } else { tr!("axis-games") };
    let data = bars.iter().map(|&(start, score)| Datum {
        height: score as f32 / end,
        color: ui.accent(),

        tip: phrases::dotted([Some(tr!("points", count = score)), Some(phrases::date(start))]),
    });
    Chart::new(Kind::Bars, data.collect(), [Axis { name, ticks }, up], ui).places(places).view()
}

fn middle(index: usize, places: usize) -> f32 {
    (index as f32 + 0.5) / places as f32
}
