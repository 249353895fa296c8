//! What a game keeps in view above the board: its clock, its power-ups, its next tile, or its
//! numbers in order.

use game_core::Tile;
use i18n::{Phrase, tr};
use iced::Center;
use iced::widget::{center, row};

use super::{PlayView, clock};
use crate::keys::Command;
use crate::ui::TextSize::Label;
use crate::ui::board_page::{Arrangement, STRIP};
use crate::ui::reader::Mark;
use crate::ui::{Element, GAP, MEDIUM, SMALL, board};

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

    /// As many as fit, up to at least the next tile to make.
    fn numbers_in_order(self) -> Element<'a, Command> {
        let (ui, game) = (self.ui, self.current.game());
        let (side, gap) = (ui.px(STRIP - GAP), ui.px(SMALL));
        let count = ((self.layout.width - gap) / (side + gap)) as usize;
        let highest = game.board().top_tile().map_or(0, |tile| usize::from(tile.rank()) + 1);
        let tiles = game.rules().tiles().skip(highest.saturating_sub(count)).take(count);
        let tiles = row(tiles.map(|tile| board::single_tile(tile, side, ui))).spacing(gap);
        ui.marked(center(tiles).class(ui.card()), || Mark::Silent)
    }
}
