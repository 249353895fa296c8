use super::*;

#[test]
fn back_goes_to_where_the_player_came_from() {
    let mut app = App::with(played(1, 12));
    for (way, landmarks) in [
        (&["Menu", "How to play", "Change keys"][..], &["Slide all the tiles", "SCORE"][..]),
        (&["Menu", "Settings", "Change keys"], &["Appearance", "SCORE"]),
        (&["Menu", "Settings", "Daylight"], &["Appearance", "SCORE"]),
        (&["Menu", "Your games and statistics", "Review"], &["By date", "SCORE"]),
        (&["Menu", "Your games and statistics", "Statistics"], &["SCORE"]),
        (&["Menu", "Share and import"], &["About", "SCORE"]),
    ] {
        app.size = Size::new(520.0, 1400.0);
        way.iter().for_each(|label| app.push(label));
        for landmark in landmarks {
            app.press(Named::Escape);
            assert!(app.mentions(landmark), "{landmark} after {way:?}");
        }
        assert!(app.model.navigation.is_playing(), "{way:?}");
    }
}

#[test]
fn the_menu_drops_down_over_the_game_and_a_click_beside_it_only_closes_it() {
    for size in SIZES {
        let mut app = App::with(played(1, 12));
        app.size = size;
        let button = app.bounds_of("Menu");
        app.push("Menu");
        let (first, last) = (app.bounds_of("Replay this game"), app.bounds_of("About"));
        assert!(app.shows("SCORE"));
        assert!(last.is_within(&Rectangle::with_size(size)), "{size:?}");
        let is_below = (0.0..110.0).contains(&(first.y - button.y));
        let is_beside = (button.x + button.width..button.x + 400.0).contains(&first.x)
            && (first.y..last.y).contains(&button.y);
        assert!(size.height < 600.0 || if size == WIDE { is_beside } else { is_below }, "{size:?}");
        // The menu may cover the button's middle, but not its far end.
        let (_, new_game) =
            app.controls().into_iter().find(|(label, _)| label == "New Game").unwrap();
        let end = if new_game.x < button.x { 4.0 } else { new_game.width - 4.0 };
        app.interact(|screen| {
            screen.point_at(new_game.position() + iced::Vector::new(end, 4.0));
            screen.simulate(simulator::click());
        });
        assert!(app.model.navigation.is_playing(), "{size:?}");
        assert_eq!(app.game().moves(), 12);
    }
}

#[test]
fn about_tells_the_version() {
    let mut app = App::with(played(1, 0));
    app.push("Menu");
    app.push("About");
    assert!(app.shows(&format!("Version {}", env!("CARGO_PKG_VERSION"))));
}

#[test]
fn a_panel_opens_beside_a_board_that_can_be_played() {
    let mut app = App::with(played(1, 12));
    app.size = WIDE;
    app.shortcut(',');
    assert!(app.shows("SCORE") && app.shows("Appearance"));
    app.push("Undo");
    assert_eq!(app.game().moves(), 11);
    assert!(app.shows("Appearance"));
    app.push("Themes");
    assert!(app.shows("Customise"));
    app.push("Themes");
    assert!(app.model.navigation.is_playing());
}

#[test]
fn a_click_beside_the_board_keeps_a_theme_and_the_gallery() {
    let mut app = App::with(played(1, 12));
    app.size = WIDE;
    app.open('g');
    app.push("Midnight");
    assert!(app.shows("Customise"));
    assert_eq!(app.restart().theme_title(), "Midnight");
}

#[test]
fn the_settings_choose_light_dark_or_the_systems() {
    let mut app = App::with(played(1, 0));
    app.shortcut(',');
    for (choice, selected) in [("Dark", "midnight"), ("Light", "daylight"), ("System", "system")] {
        app.click(choice);
        assert_eq!(app.model.themes.selected(), selected);
        assert_eq!(app.model.loaded().theme.is_dark(), choice == "Dark");
    }
}
