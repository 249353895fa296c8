//! On the preview's board a drag is a move, and a click selects.

use std::time::Instant;

use game_core::Board;
use iced::advanced::{Renderer as _, Shell, mouse};
use iced::{Event, Point, Rectangle, Vector, touch};

use super::{Message, StudioMessage};
use crate::keys::Command;
use crate::theme::Part;
use crate::ui::board::{Grid, nearest_direction};
use crate::ui::decorator::{Area, Content, Decorator};
use crate::ui::input::Swipe;
use crate::ui::{Renderer, ViewContext, paint};

pub struct BoardPointer<'a> {
    pub board: Board,
    pub grid: Grid,
    pub marked: Option<Part>,
    pub ui: ViewContext<'a>,
}

#[derive(Default)]
pub struct Press {
    swipe: Swipe,
    /// What a press began on, until it becomes a swipe.
    part: Option<Part>,
}

impl BoardPointer<'_> {
    /// `None` beside the board.
    fn part_at(&self, point: Point) -> Option<Part> {
        let cells = self
            .board
            .cells()
            .iter()
            .enumerate()
            .map(|(at, tile)| (self.grid.cell_bounds(at), tile));
        let distance = |cell: &Rectangle| cell.center().distance(point);
        let (cell, tile) = cells.min_by(|a, b| distance(&a.0).total_cmp(&distance(&b.0)))?;
        match tile {
            _ if !cell.contains(point) => {
                cell.expand(2.0 * self.grid.gap).contains(point).then_some(Part::Board)
            }
            Some(tile) if self.ui.theme.usual_tiles().any(|(usual, _)| usual == *tile) => {
                Some(Part::Tile(*tile))
            }
            _ => Some(Part::Cell),
        }
    }
}

impl Decorator<Message> for BoardPointer<'_> {
    type State = Press;

    fn update(
        &mut self,
        press: &mut Press,
        content: &mut Content<'_, '_, Message>,
        event: &Event,
        cursor: mouse::Cursor,
        shell: &mut Shell<'_, Message>,
    ) {
        content.update(event, cursor, shell);
        let part = cursor.position_in(content.bounds()).and_then(|point| self.part_at(point));
        if let Some(travel) = press.swipe.follow(event, cursor, part.is_none(), Instant::now()) {
            press.part = None;
            shell.publish(Command::Move(nearest_direction(self.grid.shape, travel)).into());
        }
        match event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerPressed { .. }) => {
                press.part = part.inspect(|_| shell.capture_event());
            }
            Event::Mouse(mouse::Event::ButtonReleased(_))
            | Event::Touch(touch::Event::FingerLifted { .. }) => {
                press
                    .part
                    .take()
                    .into_iter()
                    .for_each(|it| shell.publish(StudioMessage::SelectPart(it).into()));
            }
            _ => {}
        }
    }

    fn draw(
        &self,
        _: &Press,
        renderer: &mut Renderer,
        area: Area,
        content: impl FnOnce(&mut Renderer),
    ) {
        content(renderer);
        let marked = self.board.tiles().filter(|&(_, tile)| Some(Part::Tile(tile)) == self.marked);
        for (cell, _) in marked {
            let (width, ink) = (self.ui.px(2.0), Part::Board.seen(self.ui.theme).ink());
            let tile = self.grid.cell_bounds(cell) + Vector::new(area.bounds.x, area.bounds.y);
            let (ring, radius) = match self.grid.has_hexagons() {
                true => (tile.expand(tile.width * 0.08 + width), tile.width),
                false => {
                    (tile.expand(width + 1.0), self.grid.tile_radius(tile.width) + width + 1.0)
                }
            };
            renderer
                .with_layer(ring.expand(1.0), |it| paint::outline(it, ring, radius, width, ink));
        }
    }
}
