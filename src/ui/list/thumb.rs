//! A list's scroll bar. iced's own thumb shrinks to two pixels in a long list.

use iced::advanced::Shell;
use iced::advanced::widget::operation::scrollable;
use iced::widget::operation::AbsoluteOffset;
use iced::{Event, Rectangle, mouse};
use theme::Color;

use super::{GUTTER, ID};
use crate::ui::decorator::{Area, Content, Decorator};
use crate::ui::{Renderer, paint};

const SHORTEST: f32 = 40.0;

pub struct Thumb<Message> {
    pub offset: f32,
    /// The height of all the rows.
    pub length: f32,
    pub color: Color,
    pub on_event: fn(super::Event) -> Message,
}

/// While the thumb is dragged, how far below its top it is held.
#[derive(Default)]
pub struct Grip(Option<f32>);

impl<Message> Thumb<Message> {
    /// `None` if the whole list is in view.
    fn bounds(&self, list: Rectangle) -> Option<Rectangle> {
        let hidden = self.length - list.height;
        let height = (list.height * list.height / self.length).max(SHORTEST).round();
        (hidden > 0.0 && height < list.height).then(|| Rectangle {
            x: list.x + list.width - GUTTER,
            y: list.y + ((list.height - height) * self.offset / hidden).round(),
            width: GUTTER,
            height,
        })
    }
}

impl<Message> Decorator<Message> for Thumb<Message> {
    type State = Grip;

    fn update(
        &mut self,
        Grip(grip): &mut Grip,
        content: &mut Content<'_, '_, Message>,
        event: &Event,
        cursor: mouse::Cursor,
        shell: &mut Shell<'_, Message>,
    ) {
        let list = content.bounds();
        let Some(thumb) = self.bounds(list) else { return content.update(event, cursor, shell) };
        let track = Rectangle { y: list.y, height: list.height, ..thumb };
        let pointer = match (event, cursor.position_over(track)) {
            (Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left)), Some(point)) => {
                *grip = Some(if thumb.contains(point) {
                    point.y - thumb.y
                } else {
                    thumb.height / 2.0
                });
                Some(point)
            }
            (Event::Mouse(mouse::Event::CursorMoved { position }), _) => Some(*position),
            (Event::Mouse(mouse::Event::ButtonReleased(_)), _) => {
                *grip = None;
                None
            }
            _ => None,
        };
        let Some((pointer, grip)) = pointer.zip(*grip) else {
            return content.update(event, cursor, shell);
        };
        let share = ((pointer.y - grip - list.y) / (list.height - thumb.height)).clamp(0.0, 1.0);
        let y = (share * (self.length - list.height)).round();
        content.operate(&mut scrollable::scroll_to(ID, AbsoluteOffset { x: None, y: Some(y) }));
        shell.publish((self.on_event)(super::Event::Scrolled(y)));
        shell.capture_event();
    }

    fn draw(
        &self,
        _: &Grip,
        renderer: &mut Renderer,
        area: Area,
        content: impl FnOnce(&mut Renderer),
    ) {
        content(renderer);
        if let Some(thumb) = self.bounds(area.bounds) {
            paint::rounded(renderer, thumb.shrink([0.0, GUTTER / 4.0]), GUTTER / 4.0, self.color);
        }
    }
}
