//! A plus between each two tiles that a move would join, for rules under which they look unalike.

use iced::advanced::{Renderer as _, Shell};
use iced::widget::space;
use iced::{Event, Fill, Point, Rectangle, Size, Vector};
use theme::Colors;

use super::grid::{Grid, nearest_direction, screen_direction};
use crate::ui::decorator::{Area, Decorator};
use crate::ui::motion::Animation;
use crate::ui::{Element, Renderer, ViewContext, paint, repaint, round_even};

/// To stack on the board. The links appear when the move's `animation` has ended.
pub fn view<'a, Message: 'a>(
    pairs: Vec<[usize; 2]>,
    animation: Animation,
    grid: Grid,
    ui: ViewContext<'a>,
) -> Option<Element<'a, Message>> {
    let links = Links { pairs, animation, grid, colors: ui.theme.colors };
    (!links.pairs.is_empty()).then(|| links.around(space().width(Fill).height(Fill)))
}

struct Links {
    pairs: Vec<[usize; 2]>,
    animation: Animation,
    grid: Grid,
    colors: Colors,
}

impl Links {
    /// Each tile has a plus on the edge that faces the other. Neighbours share one, and across
    /// empty cells a dotted line runs between the two.
    fn link(&self, renderer: &mut Renderer, [one, other]: [Rectangle; 2]) {
        let Self { grid, colors, .. } = *self;
        let way = screen_direction(nearest_direction(grid.shape, other.center() - one.center()));
        let reach = way * ((one.width + grid.gap) / 2.0);
        let (start, end) = (one.center() + reach, other.center() - reach);
        let size = round_even(grid.cell * 0.2).max(14.0);
        let square = |middle: Point, size: Size| {
            Rectangle::new(
                Point::new(
                    (middle.x - size.width / 2.0).round(),
                    (middle.y - size.height / 2.0).round(),
                ),
                size,
            )
        };
        let (dots, dot) =
            ((start.distance(end) / (size * 0.7)) as u16, round_even(size / 5.0).max(2.0));
        for index in (1..dots).filter(|_| grid.shape.layers() == 1) {
            let middle = start + (end - start) * (f32::from(index) / f32::from(dots));
            paint::rounded(
                renderer,
                square(middle, Size::new(dot, dot)),
                dot / 2.0,
                colors.text.with_alpha(0x70),
            );
        }
        for middle in [start, end].into_iter().take(if dots > 0 { 2 } else { 1 }) {
            let (disc, ground) =
                (square(middle, Size::new(size, size)), colors.background.opaque());
            paint::outlined(renderer, disc, size / 2.0, colors.text, (2.0, ground));
            let (long, short) = (round_even(size * 0.42), round_even(size * 0.1).max(2.0));
            for bar in [Size::new(long, short), Size::new(short, long)] {
                paint::rounded(renderer, square(disc.center(), bar), 0.0, ground);
            }
        }
    }
}

impl<Message> Decorator<Message> for Links {
    type State = ();

    fn animate(&mut self, event: &Event, shell: &mut Shell<'_, Message>) {
        self.animation.follow(event, shell);
    }

    fn draw(&self, _: &(), renderer: &mut Renderer, area: Area, _: impl FnOnce(&mut Renderer)) {
        if self.animation.is_running() {
            return;
        }
        let cell = |index| self.grid.cell_bounds(index) + Vector::new(area.bounds.x, area.bounds.y);
        renderer.with_layer(repaint::layer(area.bounds, &self.pairs), |renderer| {
            self.pairs.iter().for_each(|pair| self.link(renderer, pair.map(cell)));
        });
    }
}
