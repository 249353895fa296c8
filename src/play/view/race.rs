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
use crate::settings::ClockMode;
use crate::ui::TextSize::{Body, Caption};
use crate::ui::reader::Mark;
use crate::ui::{Element, MEDIUM, SMALL, ViewContext, phrases, stopwatch};

/// Smaller tiles come within seconds, and by luck.
pub const SMALLEST_SPLIT: Tile = Tile::from_rank(4);
const AHEAD: Color = Color([0x1f, 0x9d, 0x55, 0xff]);
const BEHIND: Color = Color([0xd1, 0x2f, 0x3f, 0xff]);
const ROW: f32 = 28.0;
/// The height of all but the splits.
const CLOCK: f32 = 108.0;

struct Line {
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

/// The race card: the clock, and as many splits as fit in `height`.
pub fn view<'a>(
    current: &'a CurrentGame,
    height: f32,
    is_beside: bool,
    ui: ViewContext<'a>,
) -> Element<'a, Command> {
    let record = current.record();
    let rows = if is_beside { ((height - ui.px(CLOCK)) / ui.px(ROW)) as usize } else { 3 };
    let note = match record.game.moves() {
        _ if !record.is_run() => {
            phrases::dotted([Some(tr!("no-run")), phrases::conditions(record.conditions())])
        }
        0 => tr!("run-waits"),
        moves => tr!("moves", count = moves),
    };
    let clock = clock(
        current,
        record.is_run().into(),
        ui.px(if is_beside { 40.0 } else { 32.0 }),
        ui.theme.colors.panel_prose(),
        ui.language,
    );
    let clock = column![clock, ui.text(note, Caption).center().width(Fill)];
    let lines = lines(current, rows);
    let has_lines = !lines.is_empty();
    let splits = Column::with_children(lines.into_iter().map(|split| line(&split, is_beside, ui)));
    let content: Element<'a, Command> = match is_beside {
        true => column![clock, has_lines.then_some(splits)].spacing(ui.px(MEDIUM)).into(),
        false => row![clock.width(Fill), has_lines.then(|| splits.width(ui.px(196.0)))]
            .spacing(ui.px(MEDIUM))
            .align_y(Center)
            .into(),
    };
    let card = container(content)
        .padding([ui.px(if is_beside { MEDIUM } else { SMALL }), ui.px(12.0)])
        .class(ui.card());
    if is_beside { card } else { card.center_y(Fill) }.into()
}

/// The last splits of a race that has ended, as many as fit in `height`.
pub fn final_splits<'a>(
    current: &CurrentGame,
    height: f32,
    ui: ViewContext<'a>,
) -> Option<Element<'a, Command>> {
    let rows = ((height - 2.0 * ui.px(MEDIUM)) / ui.px(ROW)) as usize;
    let made =
        Vec::from_iter(lines(current, usize::MAX).into_iter().filter(|split| split.own.is_some()));
    let shown = &made[made.len().saturating_sub(rows)..];
    let splits = Column::with_children(shown.iter().map(|split| line(split, true, ui)));
    (!shown.is_empty())
        .then(|| container(splits).padding([ui.px(SMALL), ui.px(12.0)]).class(ui.card()).into())
}

/// For a result: the top tile's time in a race, and whether that is a record.
pub fn verdict(current: &CurrentGame, ui: ViewContext<'_>) -> Option<Phrase> {
    let record = current.record();
    let &(tile, own) =
        record.clock.splits.last().filter(|_| ui.settings.clock == ClockMode::Race)?;
    let time = tr!("tile-in-time", tile = tile.to_string(), time = phrases::stopwatch(own, 2));
    let standing = match current.times_to_beat().get(&tile) {
        Some(&best) if best <= own => tr!("behind-best", time = difference(own, best)),
        _ => tr!("record-time"),
    };
    Some(phrases::dotted([Some(time), Some(standing)]))
}

/// The latest splits, and the splits still to come. Always includes the next split.
fn lines(current: &CurrentGame, most: usize) -> Vec<Line> {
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
    let all = Vec::from_iter(tiles.map(|tile| Line {
        tile,
        own: own.get(&tile).copied(),
        best: best.get(&tile).copied(),
    }));
    let reached = all.iter().take_while(|line| line.tile <= next).count();
    all.into_iter().skip(reached.saturating_sub(most)).take(most).collect()
}

fn line<'a>(
    &Line { tile, own, best }: &Line,
    is_beside: bool,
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
    let height = ui.px(if is_beside { ROW } else { ROW - SMALL });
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
