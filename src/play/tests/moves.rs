use crate::app::tests::*;

#[test]
fn a_move_shows_its_tile_points_and_count() {
    let mut app = App::with_board("64,64,0/16,16,0/0,0,0");
    app.press(Named::ArrowLeft);
    for text in ["128", "32", "160", "+160", "Classic 3×3 · 1 move"] {
        assert!(app.shows(text), "{text}");
    }
    assert!(!app.shows("64"));
}

#[test]
fn a_win_waits_and_is_announced_only_once() {
    let mut app = App::with_board(ALMOST_WON);
    app.type_keys("hj");
    assert_eq!(app.game().moves(), 1);

    let mut app = app.restart();
    assert!(app.mentions("You win!"));
    app.click("Keep going");
    app.type_keys("j");
    let app = app.restart();
    assert_eq!((app.game().moves(), app.mentions("You win!")), (2, false));
}

#[test]
fn enter_and_escape_both_keep_going() {
    for key in [Named::Enter, Named::Escape] {
        let mut app = App::with_board(ALMOST_WON);
        app.type_keys("h");
        app.press(key);
        assert_eq!((app.game().status(), app.game().score()), (Status::Playing, 2048));
    }
}

#[test]
fn best_outlasts_a_win_a_new_game_and_a_restart() {
    let mut app = App::with(played(1, 0));
    app.import("4 4\n1024 1024 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0\n");
    app.type_keys("hn");
    let app = app.restart();
    assert_eq!(app.game().score(), 0);
    assert!(app.shows("2,048"));
}

#[test]
fn game_over_offers_another_try_in_the_same_mode() {
    let try_again: [fn(&mut App); 2] =
        [|app| app.click("Try again"), |app| app.press(Named::Enter)];
    for try_again in try_again {
        let mut app = App::with_board(ALMOST_LOST);
        app.type_keys("h");
        assert!(app.mentions("Game over"));
        assert!(app.mentions("0 points"));
        try_again(&mut app);
        assert_eq!(
            (app.game().board().tiles().count(), app.game().shape().side().unwrap()),
            (2, 3)
        );
    }
}

#[test]
fn a_tally_win_cannot_be_played_on() {
    let mut app = App::with(
        Game::from_board("tally".parse().unwrap(), ALMOST_WON.parse().unwrap(), 1).unwrap(),
    );
    app.type_keys("h");
    assert!(app.mentions("You win!"));
    assert!(!app.shows("Keep going"));
    app.press(Named::Enter);
    assert_eq!((app.game().moves(), app.game().rules().name()), (0, "tally"));
}

#[test]
fn t_switches_theme_and_the_choice_is_remembered() {
    let mut app = App::with(played(1, 0));
    app.type_keys("t");
    assert_eq!(app.restart().theme_title(), "Midnight");
}

#[test]
fn game_over_sums_up_and_tells_a_record() {
    let finish = |app: &mut App, game: Game| {
        app.start(game.into());
        app.play_to_the_end();
    };
    let mut app = App::with(played(1, 0));
    finish(&mut app, played(1, 0));
    let score = app.game().score();
    assert!(app.mentions("Your best score!"));
    assert!(app.mentions(&format!("{} moves in ", app.game().moves())));

    app = App::with(played(1, 0));
    app.import("4 4\n4096 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 2\n40000\n");
    finish(&mut app, played(1, 0));
    assert_eq!(app.game().score(), score);
    assert!(app.mentions("Your best without help!"));
    let mut undone = played(1, 1);
    undone.undo();
    finish(&mut app, undone);
    assert!(app.mentions("Game over"));
    assert!(app.mentions("Your best is 40,000"));
}
