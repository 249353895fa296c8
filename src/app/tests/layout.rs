use game_core::{Setup, Tile};
use iced::advanced::graphics::text::Paragraph;
use iced::advanced::text::Paragraph as _;
use iced::widget::Id;
use iced_test::selector::Candidate;

use super::*;
use crate::settings::Scale;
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
            let bounds = app.bounds_of(tile).unwrap();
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
        let tile = app.bounds_of("64").unwrap() * 1.5;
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
            &crate::theme::Style::PLAIN,
        );
        let font_size =
            |number: &str| grid.font_size(number, crate::ui::loaded_theme::TileFont::Standard);
        for number in (1..=47).map(Tile::from_exponent).map(board::number) {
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

fn controls(app: &App) -> Vec<Rectangle> {
    let (names, bounds): (Vec<_>, Vec<_>) = app.controls().into_iter().unzip();
    assert!(!names.is_empty());
    assert!(!names.contains(&String::new()), "a screen reader needs every control's name");
    bounds
}

/// Without those that are scrolled out of view.
fn controls_in_view(app: &App) -> Vec<Rectangle> {
    let mut hidden = Vec::new();
    let _ = app.screen().find(|candidate: Candidate<'_>| {
        if let Candidate::Custom { bounds, visible_bounds, .. } = candidate
            && visible_bounds.is_none_or(|it| it.height < bounds.height - 0.1)
        {
            hidden.push(bounds);
        }
        None::<()>
    });
    controls(app).into_iter().filter(|it| !hidden.contains(it)).collect()
}

/// The texts that no menu covers and that are not scrolled out of view.
fn texts_in_view(app: &App) -> Vec<(String, Rectangle)> {
    let (mut texts, mut scrolling) = (Vec::new(), Rectangle::default());
    let is_floating = app.model.navigation.top_layer() == Some(screen::Layer::Floating);
    let _ = app.screen().find(|candidate: Candidate<'_>| {
        match candidate {
            _ if is_floating && candidate.id() == Some(&Id::new("top layer")) => texts.clear(),
            Candidate::Scrollable { content_bounds, .. } => scrolling = content_bounds,
            Candidate::Text { content, bounds, visible_bounds, .. } => {
                let is_whole = visible_bounds.is_some_and(|it| it.height >= bounds.height - 0.1);
                if is_whole || !scrolling.contains(bounds.center()) {
                    texts.push((content.to_owned(), bounds));
                }
            }
            _ => {}
        }
        None::<()>
    });
    texts
}

#[test]
fn every_screen_fits_in_every_language_at_every_scale() {
    let cases = [
        (320.0, 440.0, 100),
        (520.0, 712.0, 125),
        (800.0, 520.0, 125),
        (860.0, 700.0, 100),
        (1920.0, 1050.0, 75),
    ];
    let mut hexagon = Game::new("quarter".parse().unwrap(), "hex".parse().unwrap(), 1);
    hexagon.play(Direction::UpLeft);
    hexagon.play(Direction::DownRight);
    let mut lost = App::with(played(1, 0));
    lost.shortcut('d');
    lost.play_to_the_end();
    for mut app in [played(1, 0), played(1, 12), hexagon].map(App::with).into_iter().chain([lost]) {
        app.on_every_screen(|app, screen| {
            for (language, (width, height, scale)) in
                Language::all().flat_map(|it| cases.map(|case| (it, case)))
            {
                app.change_setting(Setting::Language(Some(language)));
                app.change_setting(Setting::InterfaceScale(Scale(scale)));
                app.size = Size::new(width, height);
                assert_fits(app, screen);
            }
        });
    }
}

pub fn assert_fits(app: &App, screen: Command) {
    let mut texts = texts_in_view(app);
    texts.retain(|(text, _)| !text.is_empty() && !text.starts_with('+'));
    // Small pictures of boards draw no numbers.
    texts.retain(|(text, bounds)| {
        text.parse::<u64>().is_err() || bounds.width < bounds.height || bounds.width >= 18.0
    });
    assert!(texts.len() >= 5, "{screen:?}");
    let controls = controls_in_view(app);
    for (index, (text, bounds)) in texts.iter().enumerate() {
        let place =
            format!("{text} on {screen:?} in {:?}, {}", app.size, app.model.language().tag());
        assert!(bounds.height >= 10.0, "{place}");
        // A label that is too long is given all of its control, and cut off.
        let control = controls.iter().rfind(|it| it.contains(bounds.center()));
        assert!(control.is_none_or(|it| bounds.width < it.width), "{place}");
        assert!(bounds.is_within(&Rectangle::with_size(app.size)), "{place}");
        // The hint's arrow lies over the corners of four tiles.
        let is_arrow = bounds.width > 16.0 && text.starts_with(|it| it > '\u{e000}');
        // A tile with a label has its number in the same place.
        let clash = texts[..index].iter().find(|(_, it)| it.intersects(bounds) && it != bounds);
        let may_overlap = is_arrow && matches!(screen, Command::Hint | Command::Review);
        assert_eq!(clash.filter(|_| !may_overlap), None, "{place}");
    }
}
