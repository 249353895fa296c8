use game_core::{Setup, Tile};
use iced::advanced::graphics::text::Paragraph;
use iced::advanced::text::Paragraph as _;

use crate::app::tests::*;
use crate::ui::board::{self, Grid};
use crate::ui::{font, paint};

const WINDOWS: [(f32, f32); 8] = [
    (320.0, 440.0),
    (321.0, 900.0),
    (560.0, 440.0),
    (900.0, 440.0),
    (1024.0, 520.0),
    (777.0, 777.0),
    (2160.0, 3840.0),
    (3840.0, 2160.0),
];

#[test]
fn everything_is_visible_and_apart_in_every_window() {
    for side in [3, 4, 8] {
        let full = game_core::Board::from_rows(&vec![vec!["131072"; side]; side]).unwrap();
        let mut app =
            App::with(Game::from_setup(Rules::CLASSIC, Setup::new(full, 123_456_789).unwrap(), 1));
        for (width, height) in WINDOWS {
            app.size = Size::new(width, height);
            let texts = app.texts();
            assert_eq!(texts.iter().filter(|(text, _)| text == "131072").count(), side * side);
            for (index, (text, bounds)) in texts.iter().enumerate() {
                let window = Rectangle::with_size(app.size);
                assert!(bounds.is_within(&window), "{text} in {width}×{height}");
                assert!(bounds.height >= 10.0, "{text} in {width}×{height}");
                let clash = texts[..index].iter().find(|(_, other)| other.intersects(bounds));
                assert_eq!(clash, None, "{text} in {width}×{height}");
            }
        }
    }
}

#[test]
fn a_window_forced_below_the_smallest_size_still_shows_the_board() {
    let mut app = App::with_board("2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,64");
    for (width, height) in
        [(200.0, 200.0), (100.0, 900.0), (900.0, 100.0), (320.0, 240.0), (60.0, 60.0)]
    {
        app.size = Size::new(width, height);
        for tile in ["2", "64"] {
            let bounds = app.bounds_of(tile);
            assert!(bounds.is_within(&Rectangle::with_size(app.size)), "{width}×{height}");
            assert!(bounds.width >= width.min(height) / 6.0, "{width}×{height}");
        }
    }
}

#[test]
fn tiles_lie_on_whole_pixels_at_scale_one_and_a_half() {
    let mut app = App::with_board("2,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,64,0/0,0,0,0,0");
    for (width, height) in WINDOWS {
        app.size = Size::new(width / 0.999, height + 1.0);
        let tile = app.bounds_of("64") * 1.5;
        assert_eq!([tile.x, tile.y, tile.width].map(f32::fract), [0.0; 3], "{width}×{height}");
    }
}

#[test]
fn every_number_fits_its_tile_at_a_size_set_by_its_length() {
    drop(App::with(played(1, 0)).screen());
    for (side, room) in [(8, 296.0), (4, 296.0), (3, 2000.0)] {
        let grid = Grid::fit(
            Shape::rectangle(side, side).unwrap(),
            Size::new(room, room),
            &theme::Style::PLAIN,
        );
        let font_size =
            |number: &str| grid.font_size(number, crate::ui::loaded_theme::TileFont::Standard);
        for number in (1..=47).map(Tile::from_rank).map(board::number) {
            let line = paint::line(&*number, font::bold_for(&number), font_size(&number));
            let shaped = Paragraph::with_text(line);
            assert!(
                (grid.cell * 0.2..grid.cell * 0.95).contains(&shaped.min_width()),
                "{number} on side {side}"
            );
        }
        assert_eq!(font_size("131072"), font_size("524288"));
    }
}
