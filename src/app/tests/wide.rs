//! What the pages show when they have room.

use super::*;

fn wide(game: Game) -> App {
    let mut app = App::with(game);
    app.size = WIDE;
    app
}

#[test]
fn each_page_uses_the_width_of_a_large_window() {
    for size in [WIDE, Size::new(3840.0, 2160.0)] {
        let mut app = wide(played(1, 60));
        app.size = size;
        for command in [
            Command::Review,
            Command::Open(Place::You),
            Command::Open(Place::Records),
            Command::Open(Place::Ways),
            Command::Open(Place::Help),
        ] {
            app.deliver(Message::Command(command));
            // The header spans the window whatever lies under it.
            let body = app
                .texts()
                .into_iter()
                .map(|(_, bounds)| bounds)
                .filter(|bounds| bounds.y > size.height * 0.1);
            let used = body.reduce(|all, next| all.union(&next)).unwrap();
            assert!(used.width >= 0.8 * size.width, "{command:?}: {used:?}");
            app.show_board();
        }
    }
}

#[test]
fn a_click_in_the_move_list_or_on_the_graph_goes_to_that_move() {
    let mut app = wide(played(1, 60));
    app.type_keys("vv");
    app.push("All moves");
    app.send([Event::Window(iced::window::Event::RedrawRequested(Instant::now()))]);
    app.press(Named::Home);
    app.push("Move 7");
    assert!(app.mentions("Move 7 of 60"));
    let (axis, tick) = (
        app.bounds_of("Safe"),
        app.texts().into_iter().rfind(|(text, bounds)| text == "30" && bounds.x < 900.0).unwrap().1,
    );
    app.interact(|screen| {
        screen.point_at([tick.center_x(), axis.y + 20.0]);
        screen.simulate(simulator::click());
    });
    assert!((30..=31).any(|place| app.mentions(&format!("Move {place} of 60"))));
}

#[test]
fn a_chart_needs_three_games_and_tells_the_value_under_the_pointer() {
    let mut app = wide(played(1, 60));
    app.open('i');
    assert!(app.mentions("After 3 games") && !app.shows("Points"));
    (2..4).for_each(|seed| app.start(played(seed, 60).into()));
    app.open('i');
    let (axis, floor) = (app.bounds_of("Points"), app.bounds_of("One bar for each game"));
    let (mut screen, position) = (app.screen(), iced::Point::new(axis.x + 120.0, floor.y - 60.0));
    let is_tip = |candidate: iced_selector::Candidate<'_>| {
        matches!(candidate, iced_selector::Candidate::Text { content, .. } if content.contains(" points · ")).then_some(())
    };
    assert!(screen.find(is_tip).is_none());
    screen.point_at(position);
    screen.simulate([Event::Mouse(iced::mouse::Event::CursorMoved { position })]);
    assert!(screen.find(is_tip).is_some());
}

#[test]
fn the_selected_game_is_shown_beside_the_list_and_its_deletion_can_be_undone() {
    let mut app = wide(played(1, 60));
    app.open('b');
    assert!(app.shows("Time played"));
    assert!(app.mentions("playing now"));
    app.push("Delete");
    assert!(app.shows("Game deleted"));
    app.push("Undo");
    assert_eq!(*app.game(), played(1, 60));
}

#[test]
fn a_board_on_which_a_game_waits_offers_to_resume_it() {
    let mut app = wide(played(1, 60));
    let offer = format!("Resume · {}", app.game().score());
    app.open('m');
    app.push("Hexagon");
    app.open('m');
    assert_eq!(app.texts().iter().filter(|(text, _)| text.starts_with("Resume")).count(), 1);
    app.click(&offer);
    assert_eq!(*app.game(), played(1, 60));
}
