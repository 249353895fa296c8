//! Rings, sparks and confetti over the board, in the colours of the theme's tiles.

use std::f32::consts::TAU;
use std::time::Instant;

use game_core::{Board, Tile};
use iced::advanced::graphics::geometry::Renderer as _;
use iced::advanced::{Renderer as _, Shell};
use iced::widget::canvas::{Frame, Path, Stroke};
use iced::widget::space;
use iced::{Color, Event, Fill, Point, Vector};
use theme::Theme;

use super::Grid;
use crate::ui::decorator::{Area, Decorator};
use crate::ui::motion::{Animation, Phase};
use crate::ui::{Element, Renderer, ViewContext, repaint};

/// In rising order of grandeur.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Occasion {
    TopTile,
    FirstEver,
    Win,
}

#[derive(Debug, Clone, Copy)]
pub struct Celebration {
    pub occasion: Occasion,
    /// Where the tile was made.
    pub cell: usize,
    pub tile: Tile,
    pub started: Instant,
}

/// A celebration starts once the tiles have met.
const START_MS: f32 = 90.0;
const RING: Phase = Phase(START_MS, 520.0);

impl Celebration {
    /// Celebrates the largest tile of a board.
    pub fn new(occasion: Occasion, board: &Board, started: Instant) -> Option<Self> {
        let (cell, tile) = board.tiles().max_by_key(|&(_, tile)| tile)?;
        Some(Self { occasion, cell, tile, started })
    }

    /// Fills the board that it is stacked on, and spills a little over its edges.
    pub(super) fn view<'a, Message: 'a>(
        self,
        grid: Grid,
        ui: ViewContext<'a>,
    ) -> Element<'a, Message> {
        let animation = Animation::new(Some(self.started), self.flight().1, ui.speed);
        CelebrationView { celebration: self, animation, grid, theme: ui.theme }
            .around(space().width(Fill).height(Fill))
    }

    fn flight(self) -> Phase {
        Phase(START_MS, [600.0, 1200.0, 2400.0][self.occasion as usize])
    }
}

struct CelebrationView<'a> {
    celebration: Celebration,
    animation: Animation,
    grid: Grid,
    theme: &'a Theme,
}

impl CelebrationView<'_> {
    fn ring(&self, frame: &mut Frame<Renderer>, middle: Point) {
        let (progress, cell) = (RING.eased(self.animation.elapsed_ms()), self.grid.cell);
        if progress < 1.0 {
            let color = Color::from(self.color(self.celebration.tile)).scale_alpha(1.0 - progress);
            let stroke =
                Stroke::default().with_color(color).with_width(cell * (0.1 - 0.07 * progress));
            frame.stroke(&Path::circle(middle, cell * (0.55 + 0.45 * progress)), stroke);
        }
    }

    /// Small squares that fly from the tile, slow down in the air, turn and fall.
    fn pieces(&self, frame: &mut Frame<Renderer>, tile: Point, board: Point) {
        let Celebration { occasion, tile: made, .. } = self.celebration;
        let age = self.celebration.flight().progress(self.animation.elapsed_ms());
        let (cell, span) = (self.grid.cell, self.grid.size().width.max(self.grid.size().height));
        let (count, reach, fall) = match occasion {
            Occasion::TopTile => (10, cell, 0.0),
            Occasion::FirstEver => (36, cell * 2.0, cell * 0.7),
            Occasion::Win => (120, span * 0.56, span * 0.5),
        };
        let flown = 1.0 - (1.0 - age).powi(if occasion == Occasion::Win { 7 } else { 3 });
        for index in 0..count {
            // Multiples of irrational numbers spread evenly, and look random.
            let [first, second] = [0.754_877_7, 0.569_840_3]
                .map(|irrational: f32| (index as f32 * irrational).fract());
            let (angle, distance) =
                (TAU * index as f32 / count as f32, reach * first.sqrt().max(0.3));
            let way = Vector::new(angle.cos(), angle.sin());
            let (origin, distance, color) = match occasion {
                Occasion::TopTile => (tile, cell * (0.6 + 0.45 * flown) / flown.max(0.01), made),
                Occasion::FirstEver => (tile, distance, Tile::from_rank(3 + index % 9)),
                // A win fills the board, from whichever corner it comes.
                Occasion::Win => (
                    tile + (board - tile) * flown - Vector::new(0.0, span * 0.15 * flown),
                    distance,
                    Tile::from_rank(3 + index % 9),
                ),
            };
            let sway = (TAU * (second + 2.0 * age)).sin() * fall * 0.04 * age;
            let place = origin
                + way * (distance * flown)
                + Vector::new(sway, fall * age * age * (0.6 + 0.6 * second));
            let radius = span * (0.011 + 0.008 * second) * ((1.0 - age) * 3.0).min(1.0);
            // A win's pieces are strips of paper.
            let width = if occasion == Occasion::Win { 0.16 } else { 0.25 };
            let corner = |quarter: u8| {
                let around = f32::from(quarter / 2) / 2.0 + f32::from(quarter % 2) * width;
                let turn = TAU * (around + first + age * (second - 0.5) * 5.0);
                place + Vector::new(turn.cos(), turn.sin()) * radius
            };
            let square = Path::new(|path| {
                (0..4).for_each(|quarter| path.line_to(corner(quarter)));
                path.close();
            });
            // Confetti keeps clear of the winning tile.
            if radius >= 1.0 && (occasion != Occasion::Win || place.distance(tile) > cell * 0.62) {
                frame.fill(&square, Color::from(self.color(color)));
            }
        }
    }

    fn color(&self, tile: Tile) -> theme::Color {
        Some(self.theme.tile(tile).color)
            .filter(|color| color.is_opaque())
            .unwrap_or(self.theme.colors.accent)
    }
}

impl<Message> Decorator<Message> for CelebrationView<'_> {
    type State = ();

    fn animate(&mut self, event: &Event, shell: &mut Shell<'_, Message>) {
        self.animation.follow(event, shell);
    }

    fn draw(&self, _: &(), renderer: &mut Renderer, area: Area, _: impl FnOnce(&mut Renderer)) {
        let elapsed = self.animation.elapsed_ms();
        if elapsed <= START_MS || !self.animation.is_running() {
            return;
        }
        let tile = self.grid.cell_bounds(self.celebration.cell)
            + Vector::new(area.bounds.x, area.bounds.y);
        let reach = match self.celebration.occasion {
            Occasion::TopTile => tile.expand(self.grid.cell * 0.9),
            Occasion::FirstEver => tile.expand(self.grid.cell * 2.6),
            // Confetti stays off the score and the buttons.
            Occasion::Win => area.bounds.expand(self.grid.gap),
        };
        let Some(reach) = reach.intersection(&area.viewport) else { return };
        renderer.expect_more_frames();
        renderer.with_layer(repaint::layer(reach, elapsed.to_bits()), |renderer| {
            let mut frame = Frame::with_bounds(renderer, reach);
            self.ring(&mut frame, tile.center());
            self.pieces(&mut frame, tile.center(), area.bounds.center());
            renderer.draw_geometry(frame.into_geometry());
        });
    }
}
