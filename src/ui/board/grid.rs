//! Where a shape's cells lie on the screen, and how large they are.

use game_core::{Coordinates, Direction, Shape, Tile};
use iced::{Point, Rectangle, Size, Vector};
use theme::Style;

use crate::ui::loaded_theme::TileFont;
use crate::ui::round_even;

/// A hexagon's height for a width of 1. The distance between rows is the reciprocal.
pub const HEXAGON_HEIGHT: f32 = 1.154_700_5;

/// The room for a layer's name, as a share of a cell's width.
const CAPTION: f32 = 0.24;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Grid {
    pub shape: Shape,
    /// The width of a cell.
    pub cell: f32,
    pub gap: f32,
    /// The corner radius of a square tile, as a share of its width.
    corner: f32,
    /// The size of one layer, in cells.
    extent: Size,
}

impl Grid {
    /// The largest board within `room`. A square tile's edges lie on whole pixels.
    pub fn fit(shape: Shape, room: Size, style: &Style) -> Self {
        let last = |axis: fn(&Coordinates) -> i8| {
            f32::from(shape.cells().iter().map(axis).max().unwrap_or(0))
        };
        let rows = match has_hexagons(shape) {
            true => last(|cell| cell.y) / HEXAGON_HEIGHT + HEXAGON_HEIGHT,
            false => last(|cell| cell.y) + 1.0,
        };
        let extent = Size::new(last(|cell| cell.x) / 2.0 + 1.0, rows);

        // Measured at a size at which rounding does not matter.
        let (cell, corner) = (900.0, style.radius);
        let model = Self { shape, cell, gap: (cell * style.gap).round(), corner, extent };
        let scale = (room.width / model.size().width).min(room.height / model.size().height);
        let gap = round_even(model.gap * scale + 1.0).max(if style.gap > 0.0 { 2.0 } else { 0.0 });
        let mut grid =
            Self { gap, cell: round_even((model.cell + model.gap) * scale).max(2.0), ..model };
        while grid.cell > 2.0 && grid.size().min(room) != grid.size() {
            grid.cell -= 2.0;
        }
        grid
    }

    pub fn size(&self) -> Size {
        self.layer(0).union(&self.layer(self.shape.layers() - 1)).size()
    }

    pub fn has_hexagons(&self) -> bool {
        has_hexagons(self.shape)
    }

    /// The bounds of a layer. Three layers take three quarters of a square, which leaves their tiles
    /// as large as can be: the front at the bottom left, the middle above it, and the back at the top
    /// right.
    pub fn layer(&self, z: usize) -> Rectangle {
        self.quarter(z / 2, usize::from(z == 0 && self.shape.layers() > 1))
    }

    /// The quarter that the layers leave free. `None` for a board of one layer.
    pub fn free_corner(&self) -> Option<Rectangle> {
        (self.shape.layers() > 1).then(|| self.quarter(1, 1))
    }

    /// The room above a layer's tiles for its name.
    pub fn caption_height(&self) -> f32 {
        if self.shape.layers() > 1 { round_even(self.cell * CAPTION) } else { 0.0 }
    }

    /// The square round a cell's middle that is as wide as the cell. A hexagon is taller than this.
    pub fn cell_bounds(&self, index: usize) -> Rectangle {
        let Coordinates { x, y, z } = self.shape.cells()[index];
        let (layer, cell) = (self.layer(z as usize), self.cell);
        let (pitch, inset) = (cell + self.gap, self.inset());
        let row_pitch = if self.has_hexagons() { pitch / HEXAGON_HEIGHT } else { pitch };
        let offset = Vector::new(f32::from(x) / 2.0 * pitch, f32::from(y) * row_pitch);
        Rectangle::new(layer.position() + inset + offset, Size::new(cell, cell))
    }

    pub fn tile_radius(&self, width: f32) -> f32 {
        width * if self.has_hexagons() { hexagon_corner(self.corner) } else { self.corner }
    }

    /// From 0 for the usual corners or sharper ones, to 1 for a disc.
    pub fn roundness(&self) -> f32 {
        roundness(self.corner)
    }

    pub fn outline_width(&self) -> f32 {
        (self.cell * 0.022).round().max(1.0)
    }

    /// The board's corner radius: concentric with the corner tiles, less a little so that the board
    /// still looks square.
    pub fn radius(&self) -> f32 {
        self.tile_radius(self.cell) + self.gap * 0.6 * (self.corner / Style::PLAIN.radius).min(1.0)
    }

    /// The font size for a tile's number. Small cells have narrower margins.
    pub fn font_size(&self, number: &str, font: TileFont) -> f32 {
        let share = if self.cell < 56.0 { 0.94 } else { 0.8 } - 0.06 * self.roundness();
        (self.cell * share / font.width_at(number, 1.0)).min(self.cell * 0.46)
    }

    fn quarter(&self, column: usize, row: usize) -> Rectangle {
        let (size, apart) = (self.layer_size(), round_even(self.cell * 0.16).max(2.0));
        let pitch = size + Size::new(apart, apart);
        Rectangle::new(Point::new(column as f32 * pitch.width, row as f32 * pitch.height), size)
    }

    fn layer_size(&self) -> Size {
        let (cell, gap) = (self.cell, self.gap);
        let spare = Size::new(gap, if self.has_hexagons() { gap * HEXAGON_HEIGHT } else { gap });
        let size = self.extent * (cell + gap) + spare;
        Size::new(size.width, 2.0 * (size.height / 2.0).ceil() + self.caption_height())
    }

    /// The offset from a layer's corner to its first cell's square.
    fn inset(&self) -> Vector {
        let tip = ((self.cell + 2.0 * self.gap) * HEXAGON_HEIGHT - self.cell) / 2.0;
        Vector::new(
            self.gap,
            if self.has_hexagons() { tip } else { self.gap + self.caption_height() },
        )
    }
}

fn roundness(corner: f32) -> f32 {
    ((corner - Style::PLAIN.radius) / (Style::DISC - Style::PLAIN.radius)).max(0.0)
}

/// A hexagon's corners are blunter, so they need a larger radius to look as round as a square's.
pub fn hexagon_corner(corner: f32) -> f32 {
    const USUAL: f32 = 0.16;
    USUAL * (corner / Style::PLAIN.radius).min(1.0) + (Style::DISC - USUAL) * roundness(corner)
}

fn has_hexagons(shape: Shape) -> bool {
    shape.directions().contains(&Direction::UpLeft)
}

/// A direction as a unit vector on the screen. `Back` points up and to the right.
pub fn screen_direction(direction: Direction) -> Vector {
    let Coordinates { x, y, z } = direction.step();
    let way = Vector::new(
        f32::from(x) / 2.0 + f32::from(z),
        f32::from(y) / HEXAGON_HEIGHT - f32::from(z),
    );
    way * way.x.hypot(way.y).recip()
}

/// A shape's directions from left to right, as they point.
pub fn directions_in_a_row(shape: Shape) -> Vec<Direction> {
    let mut directions = shape.directions().to_vec();
    directions.sort_by(|&a, &b| screen_direction(a).x.total_cmp(&screen_direction(b).x));
    directions
}

/// The shape's direction that is nearest to a gesture's travel.
pub fn nearest_direction(shape: Shape, travel: Vector) -> Direction {
    let against = |direction| {
        let way = screen_direction(direction);
        -(way.x * travel.x + way.y * travel.y)
    };
    let nearest =
        shape.directions().iter().copied().min_by(|&a, &b| against(a).total_cmp(&against(b)));
    nearest.expect("every shape has directions")
}

/// A tile's value in full up to six digits, then in millions: 1M, 2M … 512M, 1G. They are binary
/// millions for a power of two.
pub fn number(tile: Tile) -> String {
    let value = tile.value();
    let thousand: u64 = if value.is_power_of_two() { 1024 } else { 1000 };
    match value.ilog(thousand).min(4) {
        ..2 => value.to_string(),
        power => format!("{}{}", value / thousand.pow(power), ["M", "G", "T"][power as usize - 2]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_of_every_shape_is_within_the_room_and_uncovered() {
        let styles =
            [0.0, Style::PLAIN.gap, Style::WIDEST_GAP].map(|gap| Style { gap, ..Style::PLAIN });
        for (shape, style) in
            Shape::all().flat_map(|shape| styles.iter().map(move |style| (shape, style)))
        {
            for room in
                [[296.0, 250.0], [480.0, 490.0], [1500.0, 800.0], [300.0, 900.0]].map(Size::from)
            {
                let (grid, case) =
                    (Grid::fit(shape, room, style), format!("{shape} in {room:?}, {}", style.gap));
                assert_eq!(grid.size().min(room), grid.size(), "{case}");
                let fullness =
                    (grid.size().width / room.width).max(grid.size().height / room.height);
                assert!(fullness > 0.9, "{case}");
                for (index, place) in shape.cells().iter().enumerate() {
                    let cell = grid.cell_bounds(index);
                    assert!(cell.is_within(&Rectangle::with_size(grid.size())), "{case}");
                    assert!(
                        (0..place.z as usize).all(|z| !grid.layer(z).intersects(&cell)),
                        "{case}"
                    );
                    let distances = (0..index)
                        .map(|other| grid.cell_bounds(other).center().distance(cell.center()));
                    let apart = cell.width + grid.gap;
                    assert!(distances.fold(f32::MAX, f32::min) > apart - 0.01, "{case}");
                }
            }
        }
    }
}
