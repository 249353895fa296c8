//! The controls that can have the focus, and the ways from one to another.

use game_core::Direction;
use iced::advanced::Layout;
use iced::advanced::widget::{Operation, Tree};
use iced::widget::{Id, container};
use iced::{Element, Rectangle, Renderer};

const STOP: Id = Id::new("stop");
const BODY: Id = Id::new("body");
const ASIDE: Id = Id::new("aside");

/// Marks a control. It must not be in a list that scrolls, whose rows the arrows select instead.
pub fn stop<'a, Message: 'a>(control: impl Into<Element<'a, Message>>) -> Element<'a, Message> {
    container(control).id(STOP).into()
}

/// Marks where the arrows start.
pub fn body<'a, Message: 'a>(content: impl Into<Element<'a, Message>>) -> Element<'a, Message> {
    container(content).id(BODY).into()
}

/// Marks what comes and goes. Its stops are last, so that the others keep their places.
pub fn aside<'a, Message: 'a>(content: impl Into<Element<'a, Message>>) -> Element<'a, Message> {
    container(content).id(ASIDE).into()
}

/// A place among the stops, and that stop's bounds.
pub type Focus = Option<(usize, Rectangle)>;

#[derive(Default)]
pub struct Stops {
    all: Vec<Rectangle>,
    body: Rectangle,
    aside: Rectangle,
}

impl Operation for Stops {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn container(&mut self, id: Option<&Id>, bounds: Rectangle) {
        match id {
            Some(id) if *id == STOP => self.all.push(bounds),
            Some(id) if *id == BODY => self.body = bounds,
            Some(id) if *id == ASIDE => self.aside = bounds,
            _ => {}
        }
    }
}

impl Stops {
    pub fn of<Message>(
        content: &mut Element<'_, Message>,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
    ) -> Self {
        let mut stops = Self::default();
        content.as_widget_mut().operate(tree, layout, renderer, &mut stops);
        stops.all.sort_by_key(|stop| stops.aside.contains(stop.center()));
        stops
    }

    pub fn at(&self, index: usize) -> Focus {
        Some((index, *self.all.get(index)?))
    }

    pub fn first_in_body(&self) -> Focus {
        self.at(self.all.iter().position(|stop| self.body.contains(stop.center()))?)
    }

    /// It goes round at either end.
    pub fn next(&self, from: Option<usize>, is_backwards: bool) -> Focus {
        let count = self.all.len();
        let index = match is_backwards {
            true => (from.unwrap_or(0) + count).checked_sub(1)?,
            false => from.map_or(0, |from| from + 1),
        };
        self.at(index.checked_rem(count)?)
    }

    /// The nearest stop that way, or the same one if there is none.
    pub fn toward(&self, from: Option<usize>, direction: Direction) -> Focus {
        let Some((index, here)) = from.and_then(|from| self.at(from)) else {
            return self.first_in_body();
        };
        let way = |there: &Rectangle| {
            let apart = there.center() - here.center();
            let (gap, aside) = match direction {
                Direction::Left => (here.x - there.x - there.width, apart.y),
                Direction::Right => (there.x - here.x - here.width, apart.y),
                Direction::Up => (here.y - there.y - there.height, apart.x),
                Direction::Down => (there.y - here.y - here.height, apart.x),
            };
            let is_sideways = matches!(direction, Direction::Left | Direction::Right);
            let is_in_line = !is_sideways || aside.abs() < here.height / 2.0;
            (gap > -1.0 && is_in_line).then_some((gap.round() as i32, aside.abs() as i32))
        };
        let ways = self.all.iter().enumerate().filter_map(|(to, there)| Some((way(there)?, to)));
        self.at(ways.min().map_or(index, |(_, to)| to))
    }
}
