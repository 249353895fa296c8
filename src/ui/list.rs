//! A scrolling list that builds only its visible rows, so that a long one costs no more than a
//! short one.

mod thumb;

use iced::widget::operation::AbsoluteOffset;
use iced::widget::{Column, Id, Scrollable, operation, responsive, scrollable, sensor};
use iced::{Fill, Padding, Size, Task};
use theme::Theme;

use super::decorator::Decorator;
use super::{Element, Renderer, ViewContext};

/// The margin on both sides of a list, which keeps it centred. The scroll bar runs in the right
/// margin.
pub const GUTTER: f32 = 12.0;
const ID: Id = Id::new("list");

#[derive(Debug, Clone, Copy, Default)]
pub struct List {
    pub area: Size,
    /// As the view last reported it.
    pub row_height: f32,
    offset: f32,
}

#[derive(Debug, Clone, Copy)]
pub enum Event {
    Scrolled(f32),
    /// The list's new area, and the height of a row in it.
    Resized(Size, f32),
}

#[derive(Debug, Clone, Copy)]
pub struct Rows {
    pub count: usize,
    pub height: f32,
}

/// A scroll that is still to be applied to the widget.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Scroll {
    To(f32),
    By(f32),
}

impl Scroll {
    pub fn perform<Message>(self) -> Task<Message> {
        match self {
            Self::To(y) => operation::scroll_to(ID, AbsoluteOffset { x: 0.0, y }),
            Self::By(y) => operation::scroll_by(ID, AbsoluteOffset { x: 0.0, y }),
        }
    }
}

/// The part of a screen that scrolls, with its bar in the gutter.
pub fn scrolling<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
) -> Scrollable<'a, Message, Theme, Renderer> {
    let bar = scrollable::Scrollbar::new().width(GUTTER).scroller_width(GUTTER / 2.0);
    scrollable(content).id(ID).direction(scrollable::Direction::Vertical(bar)).height(Fill)
}

impl List {
    /// Returns whether the area changed, after which the selected row may be out of view.
    pub fn follow(&mut self, event: Event) -> bool {
        match event {
            Event::Scrolled(offset) => self.offset = offset,
            Event::Resized(area, row_height) => (self.area, self.row_height) = (area, row_height),
        }
        matches!(event, Event::Resized(..))
    }

    /// iced reports no scrolling when a list shrinks to fit, so the last offset may be too large.
    pub fn offset(&self, rows: Rows) -> f32 {
        self.offset.min(rows.count as f32 * rows.height - self.area.height).max(0.0)
    }

    /// Scrolls no further than it takes to show a row.
    pub fn scroll_to_row(&mut self, row: usize, rows: Rows) -> Option<Scroll> {
        let top = row as f32 * rows.height;
        (self.area != Size::ZERO).then(|| {
            self.offset = self.offset(rows).max(top + rows.height - self.area.height).min(top);
            Scroll::To(self.offset)
        })
    }

    /// `rows` and `row` are given the area that the list fills.
    pub fn view<'a, Message: Clone + 'a>(
        self,
        ui: ViewContext<'a>,
        on_event: fn(Event) -> Message,
        rows: impl Fn(Size) -> Rows + Copy + 'a,
        row: impl Fn(Size, usize) -> Element<'a, Message> + 'a,
    ) -> Element<'a, Message> {
        let list = responsive(move |area| {
            let rows = rows(area);
            let offset = Self { area, ..self }.offset(rows);
            let [first, last] = [offset, offset + area.height].map(|y| (y / rows.height) as usize);
            let visible = Column::with_children(
                (first..rows.count.min(last + 1)).map(|index| row(area, index)),
            )
            .padding(Padding::ZERO.top(first as f32 * rows.height))
            .width(Fill)
            .height(rows.count as f32 * rows.height);
            let list = scrolling(visible)
                .direction(scrollable::Direction::Vertical(scrollable::Scrollbar::hidden()))
                .on_scroll(move |viewport| on_event(Event::Scrolled(viewport.absolute_offset().y)));
            let length = rows.count as f32 * rows.height;
            thumb::Thumb { offset, length, color: ui.theme.shade(0.35), on_event }.around(list)
        });
        let resized = move |area| on_event(Event::Resized(area, rows(area).height));
        sensor(list).on_show(resized).on_resize(resized).into()
    }
}
