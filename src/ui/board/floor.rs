//! What lies in a cell beneath the tiles: nothing, a wall, or the mark of a puzzle's goal.

use game_core::Tile;
use iced::{Point, Rectangle, Size};
use theme::{Color, Colors};

use super::face::SMALLEST_CELL;
use super::painter::Painter;
use super::{Grid, number};
use crate::ui::{LoadedTheme, Renderer};

/// Each course of bricks, as the widths of its bricks in half bricks.
const COURSES: [&[f32]; 3] = [&[2.0, 2.0], &[1.0, 2.0, 1.0], &[2.0, 2.0]];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Floor {
    Empty,
    Wall,
    /// This tile must come to rest here.
    Marked(Tile),
}

impl Floor {
    pub fn paint(self, painter: &mut Painter<'_>, bounds: Rectangle, colors: &Colors) {
        match self {
            Self::Empty | Self::Marked(_) => painter.tile(bounds, colors.cell),
            Self::Wall => paint_wall(painter, bounds, colors),
        }
    }

    /// Writes the number that a marked cell waits for.
    pub fn write(
        self,
        renderer: &mut Renderer,
        bounds: Rectangle,
        grid: Grid,
        loaded: &LoadedTheme,
    ) {
        if let (Self::Marked(tile), true) = (self, grid.cell >= SMALLEST_CELL) {
            let number = number(tile);
            let size = grid.font_size(&number, loaded.font) * 0.8;
            loaded.font.write(renderer, number, size, bounds, mark_color(&loaded.theme.colors));
        }
    }
}

/// The dashes round a marked cell. They lie above the tiles, so that none hides the mark.
pub fn paint_mark(painter: &mut Painter<'_>, bounds: Rectangle, colors: &Colors) {
    let width = (bounds.width * 0.04).round().max(1.5);
    painter.dashes(on_whole_pixels(bounds), width, mark_color(colors));
}

pub fn wall_color(colors: &Colors) -> Color {
    // On a dark board, a wall as light as the text would outshine the tiles.
    let share = if ground(colors).is_dark() { 0.3 } else { 0.5 };
    let suits_text = colors.text.contrast(ground(colors)) >= theme::READABLE;
    ground(colors).mix(if suits_text { colors.text } else { ground(colors).ink() }, share)
}

fn mark_color(colors: &Colors) -> Color {
    colors.accent.opaque().readable_on(ground(colors), 3.0)
}

fn ground(colors: &Colors) -> Color {
    colors.cell.over(colors.board.over(colors.background))
}

/// A hexagon's cells lie between pixels, which would blur thin lines.
fn on_whole_pixels(bounds: Rectangle) -> Rectangle {
    Rectangle { x: bounds.x.round(), y: bounds.y.round(), ..bounds }
}

fn paint_wall(painter: &mut Painter<'_>, bounds: Rectangle, colors: &Colors) {
    let (grid, brick) = (painter.grid(), wall_color(colors));
    if bounds.width < SMALLEST_CELL {
        return painter.tile(bounds, brick);
    }
    painter.tile(bounds, brick.mix(ground(colors), 0.42));
    // The bricks keep within the tile's outline, however round it is.
    let share = if grid.has_hexagons() { 0.72 } else { 0.92 - 0.24 * grid.roundness() };
    let face = on_whole_pixels(bounds).shrink(bounds.width * (1.0 - share) / 2.0);
    let (mortar, height) = ((bounds.width * 0.04).round().max(1.0), face.height / 3.0);
    for (row, course) in (0_u8..).zip(COURSES) {
        let (mut left, top) = (face.x, face.y + f32::from(row) * height);
        for halves in course {
            let right = left + halves * face.width / 4.0;
            let snapped =
                |x: f32, y: f32| Point::new((x + mortar / 2.0).round(), (y + mortar / 2.0).round());
            let (from, to) = (snapped(left, top), snapped(right, top + height));
            let size = Size::new(to.x - from.x - mortar, to.y - from.y - mortar);
            painter.block(Rectangle::new(from, size), bounds.width * 0.045, brick);
            left = right;
        }
    }
}
