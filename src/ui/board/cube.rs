//! What makes three layers read as a cube: their names, and a model of the whole in the corner that
//! they leave free.

use game_core::{Board, Cell};
use i18n::tr;
use iced::advanced::Renderer as _;
use iced::widget::canvas::{Frame, LineJoin, Path, Stroke};
use iced::widget::{Stack, container, pin, space};
use iced::{Fill, Rectangle, Size, Vector};
use theme::{Color, Theme};

use super::{Grid, floor};
use crate::ui::TextSize::Caption;
use crate::ui::decorator::{Area, Decorator};
use crate::ui::reader::Mark;
use crate::ui::repaint::{self, PathCache};
use crate::ui::{Element, Renderer, ViewContext, phrases};

/// On a smaller board the names would be specks.
const SMALLEST_NAMED_CELL: f32 = 26.0;
/// A smaller picture of a cube is its model alone.
pub const SMALLEST_PICTURED_CELL: f32 = 38.0;
/// The model's lengths, in widths of a block: from block to block, from layer to layer, and the
/// depth of a block.
const PITCH: f32 = 1.14;
const LAYER_STEP: f32 = 0.95;
const DEPTH: f32 = 0.26;

/// To stack on the board. `None` for a board of one layer.
pub fn legend<'a, Message: 'a>(
    board: Board,
    grid: Grid,
    ui: ViewContext<'a>,
) -> Option<Element<'a, Message>> {
    let corner = grid.free_corner()?;
    let model = Model { board, corner, theme: ui.theme }.around(space().width(Fill).height(Fill));
    let colors = ui.theme.colors;
    let ink = colors.text.readable_on(colors.board.over(colors.background), theme::READABLE);
    let names =
        [tr!("layer-front"), tr!("layer-middle"), tr!("layer-back")].into_iter().enumerate();
    let names = names.filter(|_| grid.cell >= SMALLEST_NAMED_CELL).map(|(z, name)| {
        let (layer, height) = (grid.layer(z), grid.caption_height() + grid.gap);
        let name = ui
            .bold(phrases::dotted([Some((z + 1).into()), Some(name)]), Caption)
            .size((height * 0.56).round().max(9.0))
            .line_height(iced::Pixels(height))
            .class(Some(ink));
        pin(ui.marked(container(name).center_x(layer.width), || Mark::Silent))
            .x(layer.x)
            .y(layer.y)
            .into()
    });
    Some(Stack::with_children([model]).extend(names).into())
}

/// The model alone, which shows a cube better than its layers do in little room.
pub fn model<'a, Message: 'a>(
    board: Board,
    room: Size,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    Model { board, corner: Rectangle::with_size(room), theme: ui.theme }
        .around(space().width(room.width).height(room.height))
}

struct Model<'a> {
    board: Board,
    /// Relative to the board.
    corner: Rectangle,
    theme: &'a Theme,
}

impl Model<'_> {
    fn color_of(&self, content: Cell) -> Option<Color> {
        let wall = (content == Cell::Wall).then(|| floor::wall_color(&self.theme.colors));
        wall.or(content.tile().map(|tile| self.theme.tile(tile).color))
    }

    /// Paints from the back, the left and the bottom, so that nearer faces cover further ones.
    fn paint(&self, frame: &mut Frame<Renderer>, room: Rectangle) {
        let extent = 2.0 * PITCH + 1.0 + 2.0 * LAYER_STEP + DEPTH;
        let unit = room.width.min(room.height) / extent;
        let origin = room.center() + Vector::new(-0.5, -0.5) * (unit * extent);
        let mut blocks =
            Vec::from_iter(self.board.shape().cells().iter().zip(self.board.contents()));
        blocks.sort_by_key(|(cell, _)| (-cell.z, cell.x, -cell.y));
        for (cell, content) in blocks {
            let depth = f32::from(cell.z) * LAYER_STEP;
            let x = f32::from(cell.x) / 2.0 * PITCH + depth;
            let y = f32::from(cell.y) * PITCH + 2.0 * LAYER_STEP - depth + DEPTH;
            let colors = self.theme.colors;
            let path = |corners: [(f32, f32); 4]| {
                Path::new(|path| {
                    corners.iter().for_each(|(right, down)| {
                        path.line_to(origin + Vector::new(x + right, y + down) * unit)
                    });
                    path.close();
                })
            };
            let front = path([(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]);
            let edge = |opacity| {
                Stroke::default().with_color(iced::Color::from(colors.text).scale_alpha(opacity))
            };
            // An empty cell is a pane of glass, through which the tiles behind it show.
            let Some(color) = self.color_of(content) else {
                frame.fill(
                    &front,
                    iced::Color::from(colors.cell.over(colors.background)).scale_alpha(0.45),
                );
                frame.stroke(&front, edge(0.13));
                continue;
            };
            let color = color.over(colors.cell.over(colors.background));
            let top = path([(0.0, 0.0), (DEPTH, -DEPTH), (1.0 + DEPTH, -DEPTH), (1.0, 0.0)]);
            let side =
                path([(1.0, 0.0), (1.0 + DEPTH, -DEPTH), (1.0 + DEPTH, 1.0 - DEPTH), (1.0, 1.0)]);
            let (white, black) = (Color([0xff; 4]), Color([0, 0, 0, 0xff]));
            for (face, color) in
                [(front, color), (top, color.mix(white, 0.3)), (side, color.mix(black, 0.2))]
            {
                frame.fill(&face, iced::Color::from(color));
                frame.stroke(&face, edge(0.32).with_line_join(LineJoin::Round));
            }
        }
    }
}

impl<Message> Decorator<Message> for Model<'_> {
    type State = PathCache;

    fn draw(
        &self,
        cache: &PathCache,
        renderer: &mut Renderer,
        area: Area,
        _: impl FnOnce(&mut Renderer),
    ) {
        let room = self.corner.shrink(self.corner.width.min(self.corner.height) * 0.04)
            + Vector::new(area.bounds.x, area.bounds.y);
        let looks = Vec::from_iter(self.board.contents().map(|content| self.color_of(content)));
        let picture = (looks, self.theme.colors);
        // The outer edges' strokes reach past the blocks, and a partial repaint would clip them.
        let bounds = room.expand(2.0);
        if let Some(layer) = repaint::layer(bounds, &picture)
            .intersection(&area.viewport)
            .filter(|_| room.width >= 12.0)
        {
            renderer.with_layer(layer, |renderer| {
                cache.draw(renderer, bounds, &picture, |frame| self.paint(frame, room))
            });
        }
    }
}
