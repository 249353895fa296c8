//! The clock and, in a game against it, the splits: each new top tile's time, compared with the best
//! game's.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Instant;

use game_core::{Tile, Timed};
use i18n::{Phrase, tr};
use iced::widget::{Column, center, container, row, space};
use iced::{Center, Fill, Right};
use library::record::Origin;
use library::top_ten::Outcome;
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

struct Split {
    tile: Tile,
    own: Option<u64>,
    best: Option<u64>,
}

fn clock<'a>(
    current: &'a CurrentGame,
    size: f32,
    ink: Color,
    ui: ViewContext<'a>,
) -> Element<'a, Command> {
    let format = match current.game().timed() {
        Some(Timed::Race(_)) => (1, None),
        timed => (0, timed.and_then(Timed::limit_ms)),
    };
    stopwatch::view(
        move || current.clock_reading(Instant::now()),
        format,
        ui.px(size),
        ink,
        ui.language,
    )
}

/// For a game that is not against the clock.
pub fn plain<'a>(current: &'a CurrentGame, ui: ViewContext<'a>) -> Element<'a, Command> {
    clock(current, 18.0, ui.theme.colors.text, ui)
}

/// It turns red for the last seconds.
pub fn strip<'a>(current: &'a CurrentGame, ui: ViewContext<'a>) -> Element<'a, Command> {
    let is_warning = current.seconds_left().is_some();
    let (class, ink) = match is_warning {
        true => (ui.filled(BEHIND, BEHIND.ink()), BEHIND.ink()),
        false => (ui.card(), ui.theme.colors.panel_prose()),
    };
    let warning = is_warning
        .then(|| ui.marked(space().width(1).height(1), || Mark::Says(tr!("said-last-seconds"))));
    center(row![clock(current, 34.0, ink, ui), warning.filter(|_| ui.has_reader)])
        .class(class)
        .into()
}

/// The latest split, and the next.
pub fn line<'a>(current: &'a CurrentGame, ui: ViewContext<'a>) -> Element<'a, Command> {
    let latest = splits(current, 2);
    let has_no_time = latest.iter().all(|split| split.own.or(split.best).is_none());
    let aim = current
        .game()
        .mode()
        .target()
        .map_or(tr!("minutes-note"), |tile| tr!("make-to-win", tile = tile.to_string()));
    let content =
        match note(current).or_else(|| points_to_go(current)).or(has_no_time.then_some(aim)) {
            Some(note) => ui.prose(note, Body, Center),
            None => container(rows(&latest, ui.px(ROW - SMALL), ui)).max_width(ui.px(210.0)).into(),
        };
    center(content).into()
}

/// As many splits as fit in `height`.
pub fn card<'a>(
    current: &'a CurrentGame,
    height: f32,
    ui: ViewContext<'a>,
) -> Element<'a, Command> {
    let content = match note(current) {
        Some(note) => ui.prose(note, Body, Center),
        None => rows(
            &splits(current, ((height - 2.0 * ui.px(GAP)) / ui.px(ROW)) as usize),
            ui.px(ROW),
            ui,
        ),
    };
    container(content).center_x(Fill).padding(ui.px(GAP)).class(ui.card()).into()
}

fn best_score(current: &CurrentGame) -> u64 {
    current.bests().in_mode(current.game().mode()).overall
}

/// How far a game with a time limit is from the score to beat, while it is behind.
fn points_to_go(current: &CurrentGame) -> Option<Phrase> {
    current.game().timed()?.limit_ms()?;
    let aim = current.record().score_to_beat.unwrap_or(best_score(current));
    let count = aim.checked_sub(current.game().score()).filter(|&count| count > 0)?;
    Some(tr!("points-to-go", points = tr!("points", count = count), score = aim))
}

/// `None` once the clock runs.
fn note(current: &CurrentGame) -> Option<Phrase> {
    let counts = current.record().conditions().are_dealt_and_unaided();
    (current.game().moves() == 0)
        .then(|| if counts { tr!("clock-waits") } else { tr!("clock-for-fun") })
}

/// The last splits of a game that has ended, as many as fit in `height`.
pub fn final_splits<'a>(
    current: &CurrentGame,
    height: f32,
    ui: ViewContext<'a>,
) -> Option<Element<'a, Command>> {
    current.game().timed()?;
    let count = ((height - 2.0 * ui.px(MEDIUM)) / ui.px(ROW)) as usize;
    let made =
        Vec::from_iter(splits(current, usize::MAX).into_iter().filter(|split| split.own.is_some()));
    let shown = &made[made.len().saturating_sub(count)..];
    let card = container(rows(shown, ui.px(ROW), ui)).padding([ui.px(SMALL), ui.px(GAP)]);
    (!shown.is_empty()).then(|| card.class(ui.card()).into())
}

/// For a result: the game's place in the top ten, or why it has none.
pub fn verdict(current: &CurrentGame) -> Option<Phrase> {
    if current.game().timed().is_some() && current.record().origin == Origin::Seeded {
        return Some(tr!("outside-top-ten"));
    }
    Some(match (current.place()?, Outcome::of(current.record())?) {
        (1, Outcome::Milliseconds(_)) => tr!("record-time"),
        (1, Outcome::Score(Reverse(score))) if score >= best_score(current) => tr!("record-best"),
        (place, _) => tr!("top-ten-place", place = place),
    })
}

/// How a race that was won compares with a friend's, or else with the best other one.
pub fn gap_to_best(current: &CurrentGame) -> Option<Phrase> {
    let Outcome::Milliseconds(own) = Outcome::of(current.record())? else { return None };
    match (current.record().score_to_beat, current.game_to_beat().map(|best| best.outcome)) {
        (Some(friends), _) => Some(tr!("behind-friend", time = difference(own, friends))),
        (None, Some(Outcome::Milliseconds(best))) => {
            Some(tr!("behind-best", time = difference(own, best)))
        }
        _ => None,
    }
}

/// The latest splits, and those still to come. Always includes the next one.
fn splits(current: &CurrentGame, most: usize) -> Vec<Split> {
    let game = current.game();
    let own = BTreeMap::from_iter(current.record().clock.splits.iter().copied());
    let best =
        BTreeMap::from_iter(current.game_to_beat().iter().flat_map(|best| best.splits.clone()));
    let next = game.board().top_tile().map_or(SMALLEST_SPLIT, Tile::next).max(SMALLEST_SPLIT);
    let last = game.mode().target().unwrap_or(best.keys().copied().fold(next, Tile::max));
    let tiles =
        game.rules().tiles().filter(|tile| (SMALLEST_SPLIT.min(last)..=last).contains(tile));
    let all = Vec::from_iter(tiles.map(|tile| Split {
        tile,
        own: own.get(&tile).copied(),
        best: best.get(&tile).copied(),
    }));
    let reached = all.iter().take_while(|split| split.tile <= next).count();
    all.into_iter().skip(reached.saturating_sub(most)).take(most).collect()
}

fn rows<'a>(splits: &[Split], height: f32, ui: ViewContext<'a>) -> Element<'a, Command> {
    Column::with_children(splits.iter().map(|split| split_row(split, height, ui))).into()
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
