//! What a game keeps in view above the board: its clock, its power-ups, its next tile, or its
//! numbers in order.

use game_core::Tile;
use i18n::{Phrase, tr};
use iced::Center;
use iced::widget::{center, column, row};

use super::{PlayView, clock};
use crate::keys::Command;
use crate::ui::TextSize::{Caption, Label};
use crate::ui::board_page::{Arrangement, STRIP};
use crate::ui::reader::Mark;
use crate::ui::{Element, GAP, MEDIUM, SMALL, board, round_even};

impl<'a> PlayView<'a> {
    pub(super) fn strip(self) -> Option<Element<'a, Command>> {
        let (game, next) = (self.current.game(), self.current.game().next_tiles());
        // A column needs the room for the result.
        let gives_way = self.has_ended() && self.layout.arrangement == Arrangement::Column;
        (self.current.has_strip() && !gives_way).then(|| match game.power_ups() {
            Some(held) => self.aids(held),
            None if game.timed().is_some() => clock::strip(self.current, self.ui),
            None if next.is_empty() => self.numbers_in_order(),
            None => self.next_tile(next),
        })
    }

    fn next_tile(self, tiles: Vec<Tile>) -> Element<'a, Command> {
        let ui = self.ui;
        let label = if tiles.len() > 1 { tr!("next-one-of") } else { tr!("next-card") };
        let faces = tiles.iter().map(|&tile| board::single_tile(tile, ui.px(STRIP - MEDIUM), ui));
        let content = row![ui.label(label.clone(), Label), row(faces).spacing(ui.px(SMALL))];
        let card = center(content.spacing(ui.px(GAP)).align_y(Center)).class(ui.card());
        ui.marked(card, || {
            let numbers = Phrase::list(tiles.iter().map(|tile| tile.to_string().into()));
            let words = tr!("said-next", label = label, tiles = numbers.unwrap_or_default());
            // A reader is told only of a text that has changed, and the tile may not have.
            let pause = if self.current.game().moves().is_multiple_of(2) { "" } else { "\u{200b}" };
            Mark::Says(format!("{}{pause}", ui.language.write(words)).into())
        })
    }

    /// Two rows, which reach the target. Numbers that the game has yet to make have no colour.
    fn numbers_in_order(self) -> Element<'a, Command> {
        const PER_ROW: usize = 9;
        let (ui, game) = (self.ui, self.current.game());
        let (gap, biggest) = (ui.px(2.0), game.biggest_tile());
        let width =
            round_even((self.layout.width - 2.0 * gap) / PER_ROW as f32 - gap - 1.0).max(2.0);
        let height = round_even((ui.px(STRIP) - 4.0 * gap) / 2.0);
        let next_rank = biggest.map_or(0, |tile| usize::from(tile.rank()) + 1);
        let tiles = game.rules().tiles().skip(next_rank.saturating_sub(2 * PER_ROW));
        let mut chips = tiles.map(|tile| match Some(tile) <= biggest {
            true => ui.wide_tile(tile, width, height),
            false => {
                let number = ui.fitted_text(board::number(tile), Caption, width - gap);
                center(number.class(ui.faint_on_card())).width(width).height(height).into()
            }
        });
        let rows = [(); 2].map(|()| row(chips.by_ref().take(PER_ROW)).spacing(gap).into());
        ui.marked(center(column(rows).spacing(gap)).class(ui.card()), || Mark::Silent)
    }
}
