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
            Command::Open(Place::Games),
            Command::Open(Place::Statistics),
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
    app.open('v');
    app.press(Named::Home);
    app.push("Move 7");
    assert!(app.mentions("Move 7 of 60"));
    let axis = app.bounds_of("Safe");
    app.interact(|screen| {
        screen.point_at([WIDE.width / 2.0, axis.y + 40.0]);
        screen.simulate(simulator::click());
    });
    assert!(app.mentions("Move 30 of 60") || app.mentions("Move 29 of 60"));
}

#[test]
fn a_chart_has_labelled_axes_and_tells_the_value_under_the_pointer() {
    let mut app = wide(played(1, 60));
    app.open('i');
    assert!(
        ["Points", "One bar for each game", "Biggest tile"].iter().all(|words| app.shows(words))
    );
    let top = app.game().board().top_tile().unwrap();
    let (tip, axis) = (format!("1 game got to {top}"), app.bounds_of("Biggest tile"));
    let (mut screen, position) = (app.screen(), axis.center() - iced::Vector::new(0.0, 100.0));
    assert!(screen.find(tip.as_str()).is_none());
    screen.point_at(position);
    screen.simulate([Event::Mouse(iced::mouse::Event::CursorMoved { position })]);
    assert!(screen.find(tip.as_str()).is_some());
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
    let offer = format!("Resume · {} points", app.game().score());
    app.open('m');
    app.push("Hexagon");
    app.open('m');
    assert_eq!(app.texts().iter().filter(|(text, _)| text.starts_with("Resume")).count(), 1);
    app.click(&offer);
    assert_eq!(*app.game(), played(1, 60));
}
