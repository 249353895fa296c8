use crate::app::tests::*;

fn tick(app: &mut App, times: usize) {
    (0..times).for_each(|_| app.deliver(Message::Tick));
}

fn watching(game: Game) -> App {
    let mut app = App::with(game);
    app.open('r');
    app
}

#[test]
fn it_plays_pauses_steps_and_speeds_up() {
    let mut app = watching(played(1, 60));
    tick(&mut app, 3);
    app.press(Named::Space);
    tick(&mut app, 3);
    app.type_keys("llh");
    assert!(app.shows("Move 5 of 60"));
    app.type_keys("+++");
    app.press(Named::Space);
    tick(&mut app, 2);
    assert!(app.shows("256/s"));
    assert!(app.shows("Move 21 of 60"));
    tick(&mut app, 9);
    assert!(!app.mentions("of 60"));
    assert!(app.shows(&format!("{} points", played(1, 60).score())));
    assert!(app.top_screen().tick_interval().is_none());
}

#[test]
fn the_timeline_marks_each_new_top_tile_and_can_be_scrubbed() {
    let mut app = watching(played(1, 60));
    let top = |moves| played(1, moves).board().top_tile();
    for moves in (1..=60).filter(|&moves| top(moves) > top(moves - 1)) {
        app.press(Named::PageDown);
        assert!(app.shows(&format!("Move {} of 60", moves + 1)));
    }
    let (_, track) = app.controls().into_iter().find(|(name, _)| name == "Replay").unwrap();
    app.interact(|screen| {
        screen.point_at(track.center());
        screen.simulate(simulator::click());
    });
    assert!(app.shows("Move 31 of 60"));
}

#[test]
fn playing_from_here_leaves_the_original_alone() {
    let mut app = watching(played(1, 60));
    tick(&mut app, 20);
    app.click("Play from here");
    assert_eq!(*app.game(), played(1, 20));
    app.type_keys("kh");
    app.open('b');
    assert!(app.mentions("60 moves"));
    assert!(app.mentions("playing now · practice"));
}

#[test]
fn a_game_with_no_moves_says_what_to_do() {
    assert!(watching(played(1, 0)).shows("Nothing to review yet"));
}
