//! Tab stops: the controls that can have the focus, and the ways from one to another.

use std::any::Any;

use game_core::Direction;
use iced::advanced::widget::Operation;
use iced::advanced::widget::operation::scrollable::AbsoluteOffset;
use iced::advanced::widget::operation::{Focusable, Scrollable};
use iced::widget::{Id, container};
use iced::{Rectangle, Vector, mouse};
use render::hash_of;

use crate::ui::decorator::Content;
use crate::ui::{Control, Element, Role};

const BODY: Id = Id::new("body");
pub const TOP_LAYER: Id = Id::new("top layer");

/// Room for the ring, round a control that is scrolled into view.
const MARGIN: f32 = 8.0;

/// Marks the part of a screen where the arrow keys first put the focus.
pub fn body<'a, Message: 'a>(content: impl Into<Element<'a, Message>>) -> Element<'a, Message> {
    container(content).id(BODY).into()
}

/// Marks a layer over or beside the rest. Controls that come before the layer cannot have the
/// focus.
pub fn top_layer<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
) -> Element<'a, Message> {
    container(content).id(TOP_LAYER).into()
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stop {
    /// The index among all controls, in widget order.
    pub order: usize,
    /// The index in Tab order or, for a list item, among the list items.
    index: usize,
    pub role: Role,
    label_hash: u64,
    starts_focused: bool,
    /// The length of the list that `index` refers to.
    list_length: usize,
    /// In the window, after any scrolling.
    pub bounds: Rectangle,
    /// The number of the scrolling area that holds the control.
    area: Option<usize>,
}

impl Stop {
    fn is_list_item(self) -> bool {
        matches!(self.role, Role::ListItem { .. })
    }

    pub fn cursor(self) -> mouse::Cursor {
        mouse::Cursor::Available(self.bounds.center())
    }
}

#[derive(Clone, Copy, Default)]
enum FocusChange {
    #[default]
    Keep,
    Clear,
    MoveTo(Stop),
}

/// An operation that lists the stops, and can give one of them the focus on its way.
#[derive(Default)]
pub struct Stops {
    all: Vec<Stop>,
    /// Only a screen reader puts the focus on these.
    list_items: Vec<Stop>,
    controls: usize,
    /// The `order` of the text field that has the caret.
    caret: Option<usize>,
    body: Rectangle,
    /// How many controls come before the top layer.
    covered: usize,
    areas: usize,
    /// The number and offset of the scrolling area being visited, and of the area about to be
    /// entered.
    inside: Option<(usize, Vector)>,
    entering: Option<(usize, Vector)>,
    change: FocusChange,
}

impl Operation for Stops {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        let outside = self.inside;
        self.inside = self.entering.take().or(outside);
        operate(self);
        self.inside = outside;
    }

    fn container(&mut self, id: Option<&Id>, bounds: Rectangle) {
        match id {
            Some(id) if *id == BODY => self.body = bounds,
            Some(id) if *id == TOP_LAYER => self.covered = self.controls,
            _ => {}
        }
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        view: Rectangle,
        _: Rectangle,
        scrolled: Vector,
        state: &mut dyn Scrollable,
    ) {
        self.areas += 1;
        self.entering = Some((self.areas, scrolled));
        if let FocusChange::MoveTo(stop) = self.change
            && stop.area == Some(self.areas)
        {
            let ring = stop.bounds.expand(MARGIN);
            let (above, below) = (view.y - ring.y, ring.y + ring.height - view.y - view.height);
            let y = scrolled.y + below.max(0.0).min(-above);
            state.scroll_to(AbsoluteOffset { x: None, y: Some(y.max(0.0)) });
        }
    }

    fn custom(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Any) {
        let Some(&Control { role, is_enabled, starts_focused, ref label, .. }) =
            state.downcast_ref()
        else {
            return;
        };
        let (order, (area, scrolled)) = (self.controls, self.inside.unzip());
        let stop = Stop {
            order,
            index: 0,
            list_length: 0,
            label_hash: hash_of(label),
            role,
            starts_focused,
            bounds: bounds - scrolled.unwrap_or_default(),
            area,
        };
        if is_enabled {
            if stop.is_list_item() { &mut self.list_items } else { &mut self.all }.push(stop);
        }
        self.controls += 1;
    }

    fn focusable(&mut self, _: Option<&Id>, _: Rectangle, field: &mut dyn Focusable) {
        let order = self.controls.checked_sub(1);
        match self.change {
            FocusChange::MoveTo(target) if Some(target.order) == order => field.focus(),
            FocusChange::MoveTo(_) | FocusChange::Clear => field.unfocus(),
            FocusChange::Keep => {}
        }
        self.caret = self.caret.or(order.filter(|_| field.is_focused()));
    }
}

impl Stops {
    pub fn of<Message>(content: &mut Content<'_, '_, Message>) -> Self {
        let mut stops = Self::default();
        content.operate(&mut stops);
        for list in [&mut stops.all, &mut stops.list_items] {
            list.retain(|stop| stop.order >= stops.covered);
            let list_length = list.len();
            list.iter_mut()
                .zip(0..)
                .for_each(|(stop, index)| *stop = Stop { index, list_length, ..*stop });
        }
        stops
    }

    /// Scrolls a stop into view, and gives it the caret if it is a text field. Returns the stop
    /// with its bounds after scrolling.
    pub fn focus<Message>(
        stop: Option<Stop>,
        content: &mut Content<'_, '_, Message>,
    ) -> Option<Stop> {
        let change = stop.map_or(FocusChange::Clear, FocusChange::MoveTo);
        content.operate(&mut Self { change, ..Self::default() });
        Self::of(content).in_place_of(stop?)
    }

    /// Finds a stop from an earlier view: the nearest control with its label, or else the control
    /// at its index, if no stop has come or gone.
    pub fn in_place_of(&self, stop: Stop) -> Option<Stop> {
        let list = if stop.is_list_item() { &self.list_items } else { &self.all };
        let namesakes = list.iter().filter(|other| other.label_hash == stop.label_hash);
        let renamed = list.get(stop.index).filter(|_| list.len() == stop.list_length);
        namesakes.min_by_key(|other| other.index.abs_diff(stop.index)).or(renamed).copied()
    }

    pub fn of_control(&self, order: usize) -> Option<Stop> {
        self.all.iter().chain(&self.list_items).copied().find(|stop| stop.order == order)
    }

    fn at(&self, index: usize) -> Option<Stop> {
        self.all.get(index).copied()
    }

    pub fn being_edited(&self) -> Option<Stop> {
        self.all.iter().copied().find(|stop| Some(stop.order) == self.caret)
    }

    /// Where the focus starts: on the control that asks for it, or else on the first. Of a group of
    /// choices, that is the selected one.
    pub fn first_in_body(&self) -> Option<Stop> {
        let is_in_body =
            |stop: &Stop| self.body.contains(stop.bounds.center()) || stop.area.is_some();
        let mut stops = self.all.iter().copied().filter(is_in_body);
        let asking = stops.clone().rfind(|stop| stop.starts_focused);
        asking.or_else(|| stops.find(|stop| stop.role != Role::Choice { is_selected: false }))
    }

    /// The next stop in Tab order, wrapping at either end.
    pub fn next(&self, from: Option<Stop>, is_backwards: bool) -> Option<Stop> {
        let (from, mut stops) = (from.map(|stop| stop.order), self.all.iter());
        match is_backwards {
            true => stops.rfind(|stop| Some(stop.order) < from).or(self.all.last()),
            false => stops.find(|stop| Some(stop.order) > from).or(self.all.first()),
        }
        .copied()
    }

    /// The nearest stop in a direction, or `from` if there is none.
    pub fn toward(&self, from: Option<Stop>, direction: Direction) -> Option<Stop> {
        let Some(Stop { bounds: here, .. }) = from else {
            return self.first_in_body();
        };
        let distance = |there: Rectangle| {
            let apart = there.center() - here.center();
            let (gap, aside) = match direction {
                Direction::Left => (here.x - there.x - there.width, apart.y),
                Direction::Right => (there.x - here.x - here.width, apart.y),
                Direction::Up => (here.y - there.y - there.height, apart.x),
                Direction::Down => (there.y - here.y - here.height, apart.x),
                _ => return None,
            };
            let is_sideways = matches!(direction, Direction::Left | Direction::Right);
            let is_in_line = !is_sideways || aside.abs() < here.height / 2.0;
            (gap > -1.0 && is_in_line).then_some((gap.round() as i32, aside.abs() as i32))
        };
        let distances =
            self.all.iter().filter_map(|stop| Some((distance(stop.bounds)?, stop.index)));
        distances.min().map_or(from, |(_, index)| self.at(index))
    }
}
