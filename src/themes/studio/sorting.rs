//! Dragging one tile of the preview onto another, which exchanges their looks.

use game_core::{Board, Tile};
use iced::advanced::{Shell, mouse};
use iced::{Event, Point, touch};

use super::Message;
use super::preview::part_at;
use crate::ui::board::Grid;
use crate::ui::board_pointer::{PointerEvent, pointed_at};
use crate::ui::decorator::{Content, Decorator};

/// A press that moves less far is a click.
const LEAST_DRAG: f32 = 8.0;

/// Takes the pointer from the board beneath, on which a drag would be a move.
pub struct Sorting {
    pub board: Board,
    pub grid: Grid,
}

/// Where the press began and, once it is a drag, where it is now. A drag's release has no cursor.
#[derive(Default)]
pub struct Press(Option<(Point, Option<Point>)>);

impl Sorting {
    pub fn tile_at(&self, point: Point) -> Option<Tile> {
        match pointed_at(self.grid, point)? {
            PointerEvent::Cell(cell) => self.board.cells()[cell],
            _ => None,
        }
    }
}

impl Decorator<Message> for Sorting {
    type State = Press;

    fn update(
        &mut self,
        Press(press): &mut Press,
        content: &mut Content<'_, '_, Message>,
        event: &Event,
        cursor: mouse::Cursor,
        shell: &mut Shell<'_, Message>,
    ) {
        use mouse::Event::{ButtonPressed, ButtonReleased, CursorMoved};
        use touch::Event::{FingerMoved, FingerPressed};

        let point = cursor.position_from(content.bounds().position());
        let message = match event {
            Event::Mouse(ButtonPressed(mouse::Button::Left))
            | Event::Touch(FingerPressed { .. }) => {
                let pointed = point.and_then(|point| pointed_at(self.grid, point));
                *press = point.filter(|_| pointed.is_some()).map(|point| (point, None));
                pointed.and_then(|pointed| part_at(pointed, &self.board)).map(Message::SelectPart)
            }
            Event::Mouse(CursorMoved { .. }) | Event::Touch(FingerMoved { .. }) => {
                press.as_mut().zip(point).and_then(|((start, end), point)| {
                    *end = (end.is_some() || start.distance(point) >= LEAST_DRAG).then_some(point);
                    let tile = self.tile_at(*start).filter(|_| end.is_some())?;
                    Some(Message::Drag(Some((tile, point))))
                })
            }
            Event::Mouse(ButtonReleased(_)) | Event::Touch(_) => press
                .take()
                .and_then(|(start, end)| Some((start, end?)))
                .map(|(start, end)| match self.tile_at(start).zip(self.tile_at(end)) {
                    Some((from, to)) if from != to => Message::Swap(from, to),
                    _ => Message::Drag(None),
                }),
            _ => None,
        };
        if let Some(message) = message {
            shell.publish(message);
            shell.capture_event();
        }
    }
}
