use super::*;

#[test]
fn back_goes_to_where_the_player_came_from() {
    let mut app = App::with(played(1, 12));
    for (way, landmarks) in [
        (&["Menu", "Help", "All keys", "Change keys"][..], &["Quit", "All rules", "Score"][..]),
        (&["Menu", "Settings", "Change keys"], &["Animation", "Score"]),
        (&["Menu", "You", "Records"], &["Your tiles", "Score"]),
        (&["Ways to play", "Your own"], &["Today’s puzzle", "Score"]),
        (&["Ways to play", "Earlier days"], &["Your own", "Score"]),
        (&["Menu", "Review", "Set up"], &["All moves", "Score"]),
        (&["Menu", "Share"], &["Score"]),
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
fn the_menu_opens_at_its_button_and_a_click_beside_it_only_closes_it() {
    for size in SIZES {
        let mut app = App::with(played(1, 12)).sized(size);
        let bounds = |app: &App, name| {
            app.controls().into_iter().rfind(|(label, _)| label == name).unwrap().1
        };
        let button = bounds(&app, "Menu");
        app.push("Menu");
        let menu = bounds(&app, "Ways to play").union(&bounds(&app, "Help"));
        assert!(app.shows("Score") && menu.is_within(&Rectangle::with_size(size)), "{size:?}");
        assert!(menu.expand(30.0).intersects(&button) && !menu.intersects(&button), "{size:?}");
        app.push("New Game");
        assert!(app.model.navigation.is_playing(), "{size:?}");
        assert_eq!(app.game().moves(), 12);
    }
}

#[test]
fn a_places_key_works_from_another_place() {
    let mut app = App::with(played(1, 12));
    for (key, place) in
        [('v', Place::Review), ('m', Place::Ways), ('b', Place::You), ('g', Place::Themes)]
    {
        app.open(key);
        assert_eq!((app.place(), app.model.navigation.screens().count()), (Some(place), 1));
    }
}

#[test]
fn about_tells_the_version() {
    let mut app = App::with(played(1, 0));
    app.press(Named::F1);
    app.push("About");
    assert!(app.shows(&format!("Version {}", env!("CARGO_PKG_VERSION"))));
}

#[test]
fn the_board_stays_put_and_can_be_played_while_themes_is_open_beside_it() {
    for size in [Size::new(900.0, 560.0), Size::new(1360.0, 820.0), WIDE, Size::new(3840.0, 2160.0)]
    {
        let mut app = App::with_board("64,0,0,0/0,0,0,0/0,0,0,0/0,0,0,4096").sized(size);
        let place = app.bounds_of("4096");
        app.open('g');
        assert!(app.shows("New"), "{size:?}");
        assert_eq!(app.bounds_of("4096"), place, "{size:?}");
        app.deliver(Message::Input(Input::Swipe(Direction::Right)));
        assert_eq!((app.game().moves(), app.place()), (1, Some(Place::Themes)));
    }
}

#[test]
fn a_wide_window_lists_the_places_and_goes_straight_from_one_to_another() {
    let mut app = App::with(played(1, 12)).sized(WIDE);
    for (name, place) in [
        ("Learn", Some(Place::Learn)),
        ("You", Some(Place::You)),
        ("Settings", Some(Place::Settings)),
        ("Board", None),
    ] {
        app.push(name);
        assert_eq!(
            (app.place(), app.model.navigation.screens().count()),
            (place, place.iter().count())
        );
    }
}

#[test]
fn the_settings_fit_the_first_window_and_remove_the_solved_boards() {
    let mut app = App::with(played(1, 0));
    let table = app.paths.cache.join("exact-3x3.table");
    store::write(&table, &vec![0; 1_500_000]).unwrap();
    app.shortcut(',');
    assert!(app.shows("Solved boards: 2 MB"));
    assert!(
        app.controls().iter().all(|(_, bounds)| bounds.y + bounds.height <= app.size.height - 24.0)
    );
    app.push("Remove");
    assert!(!table.exists() && !app.mentions("Solved boards"));
}

#[test]
fn a_click_keeps_a_theme_and_the_gallery() {
    for size in SIZES {
        let mut app = App::with(played(1, 12)).sized(size);
        app.open('g');
        app.push("Midnight");
        assert!(app.shows("New"));
        assert_eq!(app.restart().theme_title(), "Midnight");
    }
}

#[test]
fn themes_chooses_light_dark_or_the_systems() {
    let mut app = App::with(played(1, 0));
    app.open('g');
    for (choice, selected) in [("Dark", "midnight"), ("Light", "daylight"), ("System", "system")] {
        app.click(choice);
        assert_eq!(app.model.themes.selected(), selected);
        assert_eq!(app.model.loaded().theme.is_dark(), choice == "Dark");
    }
}
