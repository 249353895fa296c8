//! Draws a board from stamps (cached bitmaps): one of the board, one of each kind of cell, and one of each
//! tile.

use iced::advanced::Renderer as _;
use iced::{Point, Rectangle, Size, Vector};
use render::hash_of;

use super::Grid;
use super::face::TileFace;
use super::floor;
use super::painter::Painter;
use super::sprites::Sprite;
use super::view::BoardView;
use crate::ui::repaint::PathCache;
use crate::ui::{PlacedStamp, Renderer};

/// A hexagon is taller than the square round it, by less than this share at each end.
const HEXAGON_OVERHANG: f32 = 0.09;

impl BoardView<'_> {
    pub fn stamp(&self, renderer: &mut Renderer, sprites: &[Sprite], board: Rectangle) {
        let (stamps, grid, colors) = (renderer.stamps(), self.grid, self.loaded.theme.colors);
        let (corner, overhang) = (
            Vector::new(board.x, board.y),
            if grid.has_hexagons() { HEXAGON_OVERHANG } else { 0.0 },
        );
        let styles = Vec::from_iter(self.loaded.theme.all_tiles().map(|(_, style)| style));
        stamps.use_set(hash_of((self.look(), styles)));

        let whole = PlacedStamp { id: 0, size: board.size(), bounds: board, overhang: 0.0 };
        stamps.place(whole, || {
            Box::new(move |renderer, at| {
                paint(renderer, grid, (at, whole.size), |painter, _| painter.board(&colors))
            })
        });
        for cell in self.cells_in_view(sprites) {
            let bounds = grid.cell_bounds(cell) + corner;
            let (size, floor) = (bounds.size(), self.floor(cell));
            let id = hash_of(("floor", floor, bounds.width.to_bits()));
            stamps.place(PlacedStamp { id, size, bounds, overhang }, || {
                let loaded = self.loaded.clone();
                Box::new(move |renderer, at| {
                    paint(renderer, grid, (at, size), |painter, own| {
                        floor.paint(painter, own, &colors)
                    });
                    floor.write(renderer, Rectangle::new(at, size), grid, &loaded);
                })
            });
        }
        for sprite in sprites {
            let (tile, is_pinned, size) =
                (sprite.tile, sprite.is_pinned, sprite.resting_size(grid));
            let (id, bounds) =
                (hash_of((tile, is_pinned, size.width.to_bits())), sprite.bounds(grid) + corner);
            stamps.place(PlacedStamp { id, size, bounds, overhang }, || {
                let loaded = self.loaded.clone();
                Box::new(move |renderer, at| {
                    paint(renderer, grid, (at, size), |painter, own| {
                        painter.styled_tile(own, tile, &loaded.theme)
                    });
                    let face = TileFace {
                        tile,
                        is_pinned,
                        bounds: Rectangle::new(at, size),
                        grid,
                        loaded: &loaded,
                    };
                    face.draw(renderer);
                    if face.has_badges() {
                        renderer.with_layer(face.bounds, |renderer| face.draw_badges(renderer));
                    }
                })
            });
        }
        if let Some((cell, _)) = self.marked {
            let bounds = grid.cell_bounds(cell) + corner;
            let (size, id) = (bounds.size(), hash_of(("mark", bounds.width.to_bits())));
            stamps.place(PlacedStamp { id, size, bounds, overhang }, || {
                Box::new(move |renderer, at| {
                    let (room, cache) =
                        (Rectangle::new(at, size).expand(at.y), &PathCache::default());
                    Painter::with_paths(renderer, grid, room, at, (cache, ()), |painter| {
                        floor::paint_mark(painter, Rectangle::with_size(size), &colors)
                    })
                })
            });
        }
    }
}

/// `draw` is given the stamp's bounds, relative to the stamp's corner.
fn paint(
    renderer: &mut Renderer,
    grid: Grid,
    (at, size): (Point, Size),
    draw: impl FnOnce(&mut Painter<'_>, Rectangle),
) {
    let (room, own) = (
        Rectangle::with_size(size + Size::new(2.0 * at.x, 2.0 * at.y)),
        Rectangle::with_size(size),
    );
    Painter::within(renderer, grid, room, at, (&PathCache::default(), ()), |painter| {
        draw(painter, own)
    });
}

#[cfg(test)]
mod tests {
    use game_core::{Board, Cell, Shape, Tile};
    use i18n::Language;
    use iced::widget::container;
    use image::RgbaImage;
    use puzzle::Goal;
    use theme::Catalog;

    use super::*;
    use crate::settings::Settings;
    use crate::ui::board::BoardPane;
    use crate::ui::loaded_theme::ImageCache;
    use crate::ui::{LoadedTheme, ViewContext, picture};

    fn load(name: &str, cache: &ImageCache) -> LoadedTheme {
        let theme = Catalog::scan(tempfile::tempdir().unwrap().path()).load(name).unwrap();
        LoadedTheme::load(theme, cache, |tile| tile.rank() <= 8)
    }

    fn tiles(shape: Shape) -> (Board, Option<Goal>) {
        let mut board = Board::empty(shape);
        (1..=8).for_each(|exponent| board.set(exponent.into(), Tile::from_rank(exponent)));
        (board, None)
    }

    fn puzzle(shape: Shape) -> (Board, Option<Goal>) {
        let mut board = Board::empty(shape);
        board.put(9, Cell::Wall);
        board.put(10, Cell::Pinned(Tile::FOUR));
        (board, Some(Goal { tile: Tile::FOUR, cell: Some(11) }))
    }

    fn drawn(
        loaded: &LoadedTheme,
        (board, goal): (Board, Option<Goal>),
        stamps: Option<&mut Renderer>,
    ) -> RgbaImage {
        let (settings, shape) = (Settings::default(), board.shape());
        let ui = ViewContext::new(loaded, &settings, Language::default(), Size::ZERO).at_scale(1.0);
        let pane = BoardPane::new(board, ui.grid(shape, Size::new(300.0, 300.0))).goal(goal);
        let pane = if stamps.is_some() { pane.stamped() } else { pane };
        let view = container(pane.view(ui)).padding(10).into();
        picture::render(view, &loaded.theme, stamps.unwrap_or(&mut crate::ui::renderer())).unwrap()
    }

    #[test]
    fn a_stamped_board_looks_like_one_that_iced_draws() {
        for name in ["daylight", "cosmos", "aurora"] {
            let loaded = load(name, &ImageCache::for_board());
            let shapes = [Shape::CLASSIC].into_iter().chain(Shape::named());
            for position in shapes.flat_map(|shape| [tiles(shape), puzzle(shape)]) {
                let stamped = drawn(&loaded, position, Some(&mut crate::ui::renderer()));
                let direct = drawn(&loaded, position, None);
                // Edges may differ, since a stamp lies on whole pixels.
                let unlike = stamped.iter().zip(&*direct).filter(|(a, b)| a.abs_diff(**b) > 24);
                let share = unlike.count() as f32 / direct.len() as f32;
                assert!(share < 0.005, "{name} on {position:?}: {share}");
            }
        }
    }

    #[test]
    fn the_small_pictures_of_a_gallery_card_give_way_to_the_full_ones() {
        let [card, full] = [ImageCache::for_thumbnails(), ImageCache::for_board()]
            .map(|cache| load("cosmos", &cache));
        let mut renderer = crate::ui::renderer();
        let of_card = drawn(&card, tiles(Shape::CLASSIC), Some(&mut renderer));
        let after_card = drawn(&full, tiles(Shape::CLASSIC), Some(&mut renderer));
        assert!(after_card != of_card);
        assert!(
            after_card == drawn(&full, tiles(Shape::CLASSIC), Some(&mut crate::ui::renderer()))
        );
    }
}
