//! Pointer input for boards outside the board's page: a drag makes a move, and a click picks a cell.

use iced::advanced::{Renderer as _, Shell, mouse};
use iced::{Event, Point, Rectangle, Vector, touch};
use theme::Color;

use super::board::{Grid, nearest_direction};
use super::decorator::{Area, Content, Decorator};
use super::input::{self, Swipe};
use super::{Renderer, paint};
use crate::keys::Command;

/// A trackpad scrolls this many pixels for one step of a wheel.
const WHEEL_STEP: f32 = 50.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PointerEvent {
    Cell(usize),
    /// A right click on a cell.
    RightClick(usize),
    /// A step of the wheel over a cell, and whether the step is upwards.
    Wheel(usize, bool),
    BetweenCells,
}

pub struct BoardPointer<OnPoint> {
    pub grid: Grid,
    /// The cells to circle, with the colour and width in `ring`.
    pub ringed: Vec<usize>,
    pub ring: (Color, f32),
    pub on_point: OnPoint,
}

#[derive(Default)]
pub struct PointerState {
    swipe: Swipe,
    /// What a press began on, until it becomes a swipe.
    pressed: Option<PointerEvent>,
    scrolled: f32,
}

/// `None` for a point outside the board.
pub fn pointed_at(grid: Grid, point: Point) -> Option<PointerEvent> {
    let cells = (0..grid.shape.cells().len()).map(|cell| (cell, grid.cell_bounds(cell)));
    let distance = |bounds: &Rectangle| bounds.center().distance(point);
    let (cell, bounds) = cells.min_by(|a, b| distance(&a.1).total_cmp(&distance(&b.1)))?;
    let is_near = bounds.expand(2.0 * grid.gap).contains(point);
    if bounds.contains(point) {
        Some(PointerEvent::Cell(cell))
    } else {
        is_near.then_some(PointerEvent::BetweenCells)
    }
}

impl<Message: From<Command>, OnPoint: Fn(PointerEvent) -> Option<Message>> Decorator<Message>
    for BoardPointer<OnPoint>
{
    type State = PointerState;

    fn update(
        &mut self,
        state: &mut PointerState,
        content: &mut Content<'_, '_, Message>,
        event: &Event,
        cursor: mouse::Cursor,
        shell: &mut Shell<'_, Message>,
    ) {
        use mouse::Event::{ButtonPressed, ButtonReleased, WheelScrolled};

        content.update(event, cursor, shell);
        let under =
            cursor.position_in(content.bounds()).and_then(|point| pointed_at(self.grid, point));
        if let Some(travel) =
            state.swipe.follow(event, cursor, under.is_none(), input::gesture_time())
        {
            state.pressed = None;
            shell.publish(Command::Move(nearest_direction(self.grid.shape, travel)).into());
        }
        let pointed = match (event, under) {
            (
                Event::Mouse(ButtonPressed(mouse::Button::Left))
                | Event::Touch(touch::Event::FingerPressed { .. }),
                _,
            ) => {
                state.pressed = under.inspect(|_| shell.capture_event());
                None
            }
            (
                Event::Mouse(ButtonReleased(_)) | Event::Touch(touch::Event::FingerLifted { .. }),
                _,
            ) => state.pressed.take(),
            (Event::Mouse(ButtonPressed(mouse::Button::Right)), Some(PointerEvent::Cell(cell))) => {
                Some(PointerEvent::RightClick(cell))
            }
            (Event::Mouse(WheelScrolled { delta }), Some(PointerEvent::Cell(cell))) => {
                state.scrolled += match *delta {
                    mouse::ScrollDelta::Lines { y, .. } => y,
                    mouse::ScrollDelta::Pixels { y, .. } => y / WHEEL_STEP,
                };
                (state.scrolled.abs() >= 1.0)
                    .then(|| PointerEvent::Wheel(cell, std::mem::take(&mut state.scrolled) > 0.0))
            }
            _ => None,
        };
        pointed.and_then(&self.on_point).into_iter().for_each(|message| shell.publish(message));
    }

    fn draw(
        &self,
        _: &PointerState,
        renderer: &mut Renderer,
        area: Area,
        content: impl FnOnce(&mut Renderer),
    ) {
        content(renderer);
        let (color, width) = self.ring;
        for &cell in &self.ringed {
            let tile = self.grid.cell_bounds(cell) + Vector::new(area.bounds.x, area.bounds.y);
            let (ring, radius) = match self.grid.has_hexagons() {
                true => (tile.expand(tile.width * 0.08 + width), tile.width),
                false => {
                    (tile.expand(width + 1.0), self.grid.tile_radius(tile.width) + width + 1.0)
                }
            };
            renderer.with_layer(ring.expand(1.0), |renderer| {
                paint::outline(renderer, ring, radius, width, color)
            });
        }
    }
}
