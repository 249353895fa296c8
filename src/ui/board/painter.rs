//! Fills a board's layers, cells and tiles, whatever their outline.

use std::hash::Hash;

use game_core::Tile;
use iced::widget::canvas::path::Builder;
use iced::widget::canvas::{Frame, LineDash, Path, Stroke};
use iced::{Color, Point, Rectangle, Vector};
use theme::{Colors, Theme};

use super::grid::{Grid, HEXAGON_HEIGHT};
use crate::ui::repaint::PathCache;
use crate::ui::{Renderer, paint};

pub struct Painter<'a> {
    surface: Surface<'a>,
    grid: Grid,
    origin: Vector,
}

/// A rectangular board needs only the renderer's quads. Any other shape is drawn wholly with paths,
/// because within a layer paths lie above quads.
enum Surface<'a> {
    Quads(&'a mut Renderer),
    Paths(&'a mut Frame<Renderer>),
}

impl Painter<'_> {
    /// Runs `draw` within `bounds`, with all places measured from `origin`.
    /// Paths are taken from `cache` while `picture` stays the same.
    pub fn within(
        renderer: &mut Renderer,
        grid: Grid,
        bounds: Rectangle,
        origin: Point,
        (cache, picture): (&PathCache, impl Hash),
        draw: impl FnOnce(&mut Painter<'_>),
    ) {
        if grid.shape.dimensions().is_none() {
            return Self::with_paths(renderer, grid, bounds, origin, (cache, picture), draw);
        }
        draw(&mut Painter {
            surface: Surface::Quads(renderer),
            grid,
            origin: origin - Point::ORIGIN,
        })
    }

    /// Like [`Self::within`], but never with quads, which cannot be dashed.
    pub fn with_paths(
        renderer: &mut Renderer,
        grid: Grid,
        bounds: Rectangle,
        origin: Point,
        (cache, picture): (&PathCache, impl Hash),
        draw: impl FnOnce(&mut Painter<'_>),
    ) {
        cache.draw(renderer, bounds.expand(1.0), picture, |frame| {
            draw(&mut Painter {
                surface: Surface::Paths(frame),
                grid,
                origin: origin - Point::ORIGIN,
            })
        });
    }

    /// A dashed line just inside a tile's edge. It needs [`Self::with_paths`].
    pub fn dashes(&mut self, bounds: Rectangle, width: f32, color: impl Into<Color>) {
        if let Surface::Paths(paths) = &mut self.surface {
            let radius = (self.grid.tile_radius(bounds.width) - width / 2.0).max(0.0);
            let path = path_round([bounds.shrink(width / 2.0) + self.origin], radius, self.grid);
            let line_dash = LineDash { segments: &[2.8 * width, 1.6 * width], offset: 0 };
            let line = Stroke::default().with_color(color.into()).with_width(width);
            paths.stroke(&path, Stroke { line_dash, ..line });
        }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// A rounded rectangle, whatever the tiles' outline.
    pub fn block(&mut self, bounds: Rectangle, radius: f32, color: impl Into<Color>) {
        let bounds = bounds + self.origin;
        match &mut self.surface {
            Surface::Quads(renderer) => paint::rounded(renderer, bounds, radius, color),
            Surface::Paths(paths) => paths.fill(
                &Path::rounded_rectangle(bounds.position(), bounds.size(), radius.into()),
                color.into(),
            ),
        }
    }

    /// Draws the background that the cells lie on.
    pub fn board(&mut self, colors: &Colors) {
        let layers = self.grid.shape.layers();
        for z in 0..layers {
            self.layer(z, colors.board.into());
            // An edge parts the layers in a theme whose board is hardly seen.
            if let (Surface::Paths(paths), 2..) = (&mut self.surface, layers) {
                let edge = path_round(
                    [self.grid.layer(z).shrink(0.5) + self.origin],
                    self.grid.radius(),
                    self.grid,
                );
                paths.stroke(
                    &edge,
                    Stroke::default().with_color(Color::from(colors.text).scale_alpha(0.2)),
                );
            }
        }
    }

    /// A line round a tile, just outside its edge.
    pub fn ring(&mut self, bounds: Rectangle, width: f32, color: impl Into<Color>) {
        let ring = bounds.expand(width);
        let radius = self.grid.tile_radius(self.grid.cell) + (ring.width - self.grid.cell) / 2.0;
        match &mut self.surface {
            Surface::Quads(renderer) => {
                paint::outline(renderer, ring + self.origin, radius, width, color)
            }
            Surface::Paths(paths) => {
                let path = path_round(
                    [ring.shrink(width / 2.0) + self.origin],
                    radius - width / 2.0,
                    self.grid,
                );
                paths.stroke(&path, Stroke::default().with_color(color.into()).with_width(width));
            }
        }
    }

    pub fn tile(&mut self, bounds: Rectangle, color: impl Into<Color>) {
        self.fill([bounds], self.grid.tile_radius(bounds.width), color.into());
    }

    /// Draws a tile in its own colour, with the theme's outline.
    pub fn styled_tile(&mut self, bounds: Rectangle, tile: Tile, theme: &Theme) {
        match theme.style.outline {
            Some(line) => self.outlined_tile(bounds, theme.tile(tile).color, line),
            None => self.tile(bounds, theme.tile(tile).color),
        }
    }

    /// The outline lies just inside the tile's edge.
    fn outlined_tile(
        &mut self,
        bounds: Rectangle,
        fill: impl Into<Color>,
        color: impl Into<Color>,
    ) {
        let (width, radius) = (self.grid.outline_width(), self.grid.tile_radius(bounds.width));
        let tile = bounds + self.origin;
        match &mut self.surface {
            _ if tile.width < 4.0 * width => self.tile(bounds, fill),
            Surface::Quads(renderer) => {
                paint::outlined(renderer, tile, radius, fill, (width, color))
            }
            Surface::Paths(paths) => {
                paths.fill(&path_round([tile], radius, self.grid), fill.into());
                let middle = [tile.shrink(width / 2.0)];
                let path = path_round(middle, (radius - width / 2.0).max(0.0), self.grid);
                paths.stroke(&path, Stroke::default().with_color(color.into()).with_width(width));
            }
        }
    }

    fn layer(&mut self, z: usize, color: Color) {
        let (grid, rows) = (self.grid, self.grid.shape.rows());
        if !grid.has_hexagons() && rows.iter().all(|&length| length == rows[0]) {
            return self.fill([grid.layer(z)], grid.radius(), color);
        }
        let cells =
            (0..grid.shape.cells().len()).filter(|&cell| grid.shape.cells()[cell].z as usize == z);
        self.fill(
            cells.map(|cell| grid.cell_bounds(cell).expand(grid.gap)),
            // Rounder pieces would leave holes between them.
            grid.radius().min(grid.cell * 0.16 + grid.gap * 0.6),
            color,
        );
    }

    /// Outlines that overlap make one shape, so a see-through colour stays even.
    fn fill(&mut self, outlines: impl IntoIterator<Item = Rectangle>, radius: f32, color: Color) {
        let outlines = outlines
            .into_iter()
            .map(|bounds| bounds + self.origin)
            .filter(|bounds| bounds.width >= 2.0);
        let paths = match &mut self.surface {
            Surface::Paths(paths) => paths,
            Surface::Quads(renderer) => {
                return outlines.for_each(|bounds| paint::rounded(renderer, bounds, radius, color));
            }
        };
        paths.fill(&path_round(outlines, radius, self.grid), color);
    }
}

fn path_round(outlines: impl IntoIterator<Item = Rectangle>, radius: f32, grid: Grid) -> Path {
    Path::new(|path| {
        for bounds in outlines {
            match grid.has_hexagons() {
                true => hexagon(path, bounds, radius),
                false => path.rounded_rectangle(bounds.position(), bounds.size(), radius.into()),
            }
        }
    })
}

/// As wide as `bounds`, with a corner at the top.
fn hexagon(path: &mut Builder, bounds: Rectangle, radius: f32) {
    let corner = |index: usize| {
        let (sine, cosine) = (index as f32 * std::f32::consts::FRAC_PI_3).sin_cos();
        bounds.center() + Vector::new(sine, -cosine) * (bounds.width * HEXAGON_HEIGHT / 2.0)
    };
    // The share of an edge that each of its corners rounds off.
    let share = (radius / bounds.width).min(0.5);
    let near = |index: usize, other: usize| corner(index) + (corner(other) - corner(index)) * share;
    path.move_to(near(0, 1));
    for index in 1..=6 {
        path.line_to(near(index, index - 1));
        path.quadratic_curve_to(corner(index), near(index, index + 1));
    }
    path.close();
}
