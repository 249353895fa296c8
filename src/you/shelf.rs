//! The shelf: the biggest tiles that the player has made, and the next one waiting.

use game_core::{Rules, Tile};
use i18n::{Phrase, tr};
use iced::widget::{center, column, container, row};
use iced::{Center, border};

use super::Message;
use super::figures::Figures;
use crate::ui::TextSize::{Caption, Title};
use crate::ui::list::GUTTER;
use crate::ui::reader::Mark;
use crate::ui::{Element, GAP, SMALL, ViewContext, board, round_even};

/// The first tile that takes more than one move.
const SMALLEST: Tile = Tile::from_rank(3);
const TILE: f32 = 68.0;

/// Until the games are counted, every place is empty.
pub fn view<'a>(
    figures: Option<&Figures>,
    rules: Rules,
    width: f32,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let gap = ui.px(GAP);
    let places = (((width + gap) / (ui.px(TILE) + gap)) as u8).clamp(6, 10);
    let side = round_even((width + gap) / f32::from(places) - gap).max(2.0);
    let biggest = figures
        .and_then(|figures| figures.top_tiles.keys().next_back())
        .map_or(0, |tile| tile.rank());
    let next = (biggest + 1).clamp(SMALLEST.rank(), Tile::MAX_REACHED.rank());
    let first = (next + 1).saturating_sub(places).max(SMALLEST.rank());
    let tiles = (first..first + places).map(|rank| rules.tile(rank)).map(|tile| {
        let games: usize = figures
            .map_or(0, |figures| figures.top_tiles.range(tile..).map(|(_, games)| games).sum());
        let number = board::number(tile);
        let (face, caption, words) = match games {
            1.. => (
                board::single_tile(tile, side, ui),
                tr!("games", count = games),
                tr!("games-to-tile", games = tr!("games", count = games), tile = number),
            ),
            0 if figures.is_some() && tile.rank() == next => (
                empty_place(Some(tile), side, ui),
                tr!("next-tile"),
                tr!("goal-first", tile = number),
            ),
            0 => (empty_place(None, side, ui), Phrase::default(), Phrase::default()),
        };
        let place =
            column![face, ui.fitted_text(caption, Caption, side + gap - 2.0).class(ui.faint())];
        ui.marked(
            container(place.spacing(ui.px(SMALL)).align_x(Center)).center_x(side + gap),
            || Mark::Reads(words),
        )
    });
    container(row(tiles)).padding([0.0, (GUTTER - gap / 2.0).max(0.0)]).into()
}

fn empty_place(tile: Option<Tile>, side: f32, ui: ViewContext<'_>) -> Element<'_, Message> {
    let edge = border::rounded(round_even(side * 0.14))
        .width(2)
        .color(ui.theme.shade(if tile.is_some() { 0.35 } else { 0.1 }));
    let number =
        tile.map(|tile| ui.fitted(board::number(tile), Title, side * 0.76).class(ui.faint()));
    center(number).width(side).height(side).class(container::Style::default().border(edge)).into()
}
