//! Saved pictures are drawn as the window is, so these also show what a style does there.

use game_core::{Board, Shape, Tile};
use image::{ImageFormat, RgbImage};
use testing::picture;
use theme::Catalog;

use super::*;

const RED: [u8; 3] = [255, 0, 0];
const BLUE: [u8; 3] = [0, 0, 255];
const GREEN: [u8; 3] = [0, 255, 0];

/// A board with one red 2, whose digit is blue, in a theme with extra lines of TOML.
fn drawn(shape: Shape, more: &str) -> RgbImage {
    let folder = tempfile::tempdir().unwrap();
    let text = format!(
        "colors.background = 'black'\ntiles.2.color = 'red'\ntiles.2.text = 'blue'\n{more}"
    );
    std::fs::write(folder.path().join("a.toml"), text).unwrap();
    let green = picture(&RgbImage::from_pixel(90, 70, GREEN.into()), ImageFormat::Png);
    std::fs::write(folder.path().join("green.png"), green).unwrap();
    let mut board = Board::empty(shape);
    board.set(0, Tile::TWO);
    let theme = Catalog::scan(folder.path()).load("a").unwrap();
    let image = image::load_from_memory(
        &png((board, None), tr!("points", count = 0_u64), &theme, Language::default()).unwrap(),
    )
    .unwrap();
    // The cube's model, at the right, has the tile's colour too.
    let width = image.width() / if shape.layers() > 1 { 2 } else { 1 };
    image.crop_imm(0, 0, width, image.height()).into_rgb8()
}

/// The size and the middle of the box round a colour, and the share of that box which it fills.
fn patch(image: &RgbImage, color: [u8; 3]) -> (Size, iced::Point, f32) {
    let points = Vec::from_iter(image.enumerate_pixels().filter(|(.., pixel)| pixel.0 == color));
    let boxes = points.iter().map(|&(x, y, _)| Rectangle {
        x: x as f32,
        y: y as f32,
        width: 1.0,
        height: 1.0,
    });
    let bounds = boxes.reduce(|all, next| all.union(&next)).expect("the colour is there");
    (bounds.size(), bounds.center(), points.len() as f32 / bounds.area())
}

fn shapes() -> impl Iterator<Item = Shape> {
    [Shape::CLASSIC].into_iter().chain(Shape::named())
}

#[test]
fn the_largest_radius_makes_a_disc_on_every_shape_also_of_a_picture() {
    for shape in shapes() {
        for (more, color) in [("tiles.2.label = ' '", RED), ("tiles.2.image = 'green.png'", GREEN)]
        {
            let (size, _, share) =
                patch(&drawn(shape, &format!("{more}\nstyle.radius = 0.5")), color);
            assert!((size.width / size.height - 1.0).abs() < 0.03, "{shape}: {size:?}");
            assert!((0.7..0.8).contains(&share), "{shape}: {share}");
        }
    }
}

#[test]
fn the_gap_is_a_share_of_a_tile() {
    for (gap, cells) in [(0.0, 4.0), (0.5, 6.5)] {
        let (size, ..) = patch(&drawn(Shape::CLASSIC, &format!("style.gap = {gap}")), RED);
        assert!((size.width * cells / SCALE_FACTOR / BOARD - 1.0).abs() < 0.03, "{gap}: {size:?}");
    }
}

#[test]
fn the_outline_goes_round_a_tile_on_every_shape() {
    for image in shapes().map(|shape| drawn(shape, "style.outline = 'lime'")) {
        let [(line, _, share), (tile, ..)] = [GREEN, RED].map(|color| patch(&image, color));
        assert!((2.0..16.0).contains(&(line.width - tile.width)), "{line:?}, {tile:?}");
        assert!(share < 0.12);
    }
}

#[test]
fn another_font_has_other_digits_as_tall_and_as_central() {
    let standard = patch(&drawn(Shape::CLASSIC, ""), BLUE);
    for font in theme::BUILT_IN_FONTS {
        let (size, middle, share) =
            patch(&drawn(Shape::CLASSIC, &format!("style.font = '{font}'")), BLUE);
        assert_ne!(share, standard.2, "{font}");
        assert!((size.height / standard.0.height - 1.0).abs() < 0.06, "{font}");
        assert!(middle.distance(standard.1) < 5.0, "{font}");
    }
}

#[test]
fn the_backdrop_fills_the_page_is_dimmed_and_shows_through_the_board() {
    let glass = "style.backdrop = 'green.png'\ncolors.board = '#0000ff80'\ncolors.cell = '#0000'";
    let image = drawn(Shape::CLASSIC, glass);
    assert_eq!(patch(&image, GREEN).0, Size::new(image.width() as f32, image.height() as f32));
    assert_eq!(image[(image.width() / 2, image.height() * 2 / 3)].0, [0, 127, 128]);
    assert_eq!(drawn(Shape::CLASSIC, &format!("{glass}\nstyle.dim = 0.8"))[(0, 0)].0, [0, 51, 0]);
}

#[test]
fn no_pixel_is_left_bare_beside_an_opaque_board_with_round_corners() {
    let image = drawn(Shape::CLASSIC, "style.backdrop = 'green.png'\nstyle.radius = 0.5");
    let board = image.enumerate_pixels().filter(|&(_, y, _)| y > image.height() / 4);
    assert!(board.into_iter().all(|(.., pixel)| pixel.0.iter().any(|&channel| channel > 120)));
}
