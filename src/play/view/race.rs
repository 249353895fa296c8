//! The clock and, in a race, the splits: each new top tile's time, compared with the best.

use std::collections::BTreeMap;
use std::time::Instant;

use game_core::Tile;
use i18n::{Language, Phrase, tr};
use iced::widget::{Column, column, container, row, space};
use iced::{Center, Fill, Right};
use theme::{Color, READABLE};

use crate::keys::Command;
use crate::play::CurrentGame;
use crate::ui::TextSize::{Body, Caption};
use crate::ui::reader::Mark;
use crate::ui::{Element, GAP, MEDIUM, SMALL, ViewContext, phrases, stopwatch};

/// Smaller tiles come within seconds, and by luck.
pub const SMALLEST_SPLIT: Tile = Tile::from_rank(4);
const AHEAD: Color = Color([0x1f, 0x9d, 0x55, 0xff]);
const BEHIND: Color = Color([0xd1, 0x2f, 0x3f, 0xff]);
const ROW: f32 = 28.0;
/// The height of all but the splits.
const CLOCK: f32 = 104.0;

struct Split {
    tile: Tile,
    own: Option<u64>,
    best: Option<u64>,
}

fn clock<'a>(
    current: &'a CurrentGame,
    decimals: u32,
    size: f32,
    ink: Color,
    language: Language,
) -> Element<'a, Command> {
    stopwatch::view(move || current.clock_reading(Instant::now()), decimals, size, ink, language)
}

pub fn plain_clock<'a>(current: &'a CurrentGame, ui: ViewContext<'a>) -> Element<'a, Command> {
    clock(current, 0, ui.px(18.0), ui.theme.colors.text, ui.language)
}

/// The clock, beside the latest split or the time to beat.
pub fn line<'a>(current: &'a CurrentGame, ui: ViewContext<'a>) -> Element<'a, Command> {
    let splits = splits(current, 2);
    let detail = match note(current) {
        Some(note) => ui.prose(note, Caption, Center),
        None => Column::with_children(
            splits.iter().map(|split| split_row(split, ui.px(ROW - SMALL), ui)),
        )
        .into(),
    };
    let content = row![race_clock(current, 28.0, ui), container(detail).width(ui.px(210.0))];
    container(content.spacing(ui.px(MEDIUM)).align_y(Center))
        .center_y(Fill)
        .padding([0.0, ui.px(GAP)])
        .class(ui.card())
        .into()
}

/// The clock, and as many splits as fit in `height`.
pub fn card<'a>(
    current: &'a CurrentGame,
    height: f32,
    ui: ViewContext<'a>,
) -> Element<'a, Command> {
    let splits = splits(current, ((height - ui.px(CLOCK)) / ui.px(ROW)) as usize);
    let note = note(current).unwrap_or(tr!("moves", count = current.game().moves()));
    let clock = column![race_clock(current, 40.0, ui), ui.card_note(note)].align_x(Center);
    let splits = Column::with_children(splits.iter().map(|split| split_row(split, ui.px(ROW), ui)));
    container(column![clock, splits].spacing(ui.px(MEDIUM)))
        .padding(ui.px(GAP))
        .class(ui.card())
        .into()
}

fn race_clock<'a>(
    current: &'a CurrentGame,
    size: f32,
    ui: ViewContext<'a>,
) -> Element<'a, Command> {
    clock(
        current,
        current.record().is_run().into(),
        ui.px(size),
        ui.theme.colors.panel_prose(),
        ui.language,
    )
}

/// `None` while the race is under way and can set records.
fn note(current: &CurrentGame) -> Option<Phrase> {
    match current.game().moves() {
        _ if !current.record().is_run() => Some(tr!("race-for-fun")),
        0 => Some(tr!("run-waits")),
        _ => None,
    }
}

/// The last splits of a race that has ended, as many as fit in `height`.
pub fn final_splits<'a>(
    current: &CurrentGame,
    height: f32,
    ui: ViewContext<'a>,
) -> Option<Element<'a, Command>> {
    let rows = ((height - 2.0 * ui.px(MEDIUM)) / ui.px(ROW)) as usize;
    let made =
        Vec::from_iter(splits(current, usize::MAX).into_iter().filter(|split| split.own.is_some()));
    let shown = &made[made.len().saturating_sub(rows)..];
    let splits = Column::with_children(shown.iter().map(|split| split_row(split, ui.px(ROW), ui)));
    (!shown.is_empty())
        .then(|| container(splits).padding([ui.px(SMALL), ui.px(12.0)]).class(ui.card()).into())
}

/// For a result: the top tile's time in a race, and whether that is a record.
pub fn verdict(current: &CurrentGame) -> Option<Phrase> {
    let record = current.record();
    let &(tile, own) = record.clock.splits.last().filter(|_| record.is_race)?;
    let time = tr!("tile-in-time", tile = tile.to_string(), time = phrases::stopwatch(own, 2));
    let standing = match current.times_to_beat().get(&tile) {
        Some(&best) if best <= own => tr!("behind-best", time = difference(own, best)),
        _ => tr!("record-time"),
    };
    Some(phrases::dotted([Some(time), Some(standing)]))
}

/// The latest splits, and the splits still to come. Always includes the next split.
fn splits(current: &CurrentGame, most: usize) -> Vec<Split> {
    let (record, best) = (current.record(), current.times_to_beat());
    let own = BTreeMap::from_iter(record.clock.splits.iter().copied());
    let next =
        record.game.board().top_tile().map_or(SMALLEST_SPLIT, Tile::doubled).max(SMALLEST_SPLIT);
    let last = match record.is_run() {
        true => Some(next.max(record.game.shape().target())),
        false => own.keys().next_back().copied(),
    };
    let tiles = std::iter::successors(Some(SMALLEST_SPLIT), |tile| Some(tile.doubled()))
        .take_while(|&tile| Some(tile) <= last);
    let all = Vec::from_iter(tiles.map(|tile| Split {
        tile,
        own: own.get(&tile).copied(),
        best: best.get(&tile).copied(),
    }));
    let reached = all.iter().take_while(|split| split.tile <= next).count();
    all.into_iter().skip(reached.saturating_sub(most)).take(most).collect()
}

fn split_row<'a>(
    &Split { tile, own, best }: &Split,
    height: f32,
    ui: ViewContext<'a>,
) -> Element<'a, Command> {
    let panel = ui.theme.colors.panel.over(ui.theme.colors.background);
    let remark = match (own, best) {
        (Some(own), Some(best)) => {
            let ink = if own < best { AHEAD } else { BEHIND }.readable_on(panel, READABLE);
            Some(
                container(ui.bold(difference(own, best), Body))
                    .class(container::Style::default().color(ink)),
            )
        }
        (None, Some(_)) => Some(container(ui.text(tr!("time-to-beat"), Caption))),
        _ => None,
    };
    let time = match own {
        Some(own) => ui.bold(phrases::stopwatch(own, 2), Body),
        None => ui.text(best.map_or("–".into(), |best| phrases::stopwatch(best, 2)), Body),
    };

    let tile = ui.wide_tile(tile, ui.px(44.0), height - ui.px(SMALL));
    let line = row![tile, space::horizontal(), remark, time.width(ui.px(74.0)).align_x(Right)];
    let line = line.height(height).align_y(Center);
    if own.or(best).is_some() { line.into() } else { ui.marked(line, || Mark::Silent) }
}

/// The difference has a sign, so that ahead and behind do not rely on colour alone.
fn difference(own: u64, best: u64) -> Phrase {
    let time = phrases::stopwatch(own.abs_diff(best), 2).to_string();
    let time = time
        .strip_prefix("0:")
        .map_or(&*time, |seconds| seconds.strip_prefix('0').unwrap_or(seconds));
    Phrase::Stopwatch(format!("{}{time}", if own < best { '−' } else { '+' }))
}
