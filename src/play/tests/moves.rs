use crate::app::tests::*;

#[test]
fn a_move_shows_its_tile_and_points() {
    let mut app = App::with_board("64,64,0/16,16,0/0,0,0");
    app.press(Named::ArrowLeft);
    for text in ["128", "32", "160", "+160", "Classic 3×3"] {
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
    assert!(app.mentions("You made 2048!"));
    app.click("Keep going");
    app.type_keys("j");
    let app = app.restart();
    assert_eq!((app.game().moves(), app.mentions("You made 2048!")), (2, false));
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
fn try_again_after_a_set_position_starts_that_position_and_it_is_listed_only_once_played() {
    let try_again: [fn(&mut App); 2] =
        [|app| app.click("Try again"), |app| app.press(Named::Enter)];
    for try_again in try_again {
        let mut app = App::with_board(ALMOST_LOST);
        app.type_keys("h");
        assert!(app.shows("No moves left") && app.mentions("You made 128"));
        try_again(&mut app);
        assert_eq!((app.game().board().to_string(), app.game().moves()), (ALMOST_LOST.into(), 0));
        app.open('b');
        assert_eq!(
            app.texts().iter().filter(|(text, _)| text.starts_with("Classic 3×3 · ")).count(),
            1
        );
    }
}

#[test]
fn enter_after_a_loss_starts_a_new_game() {
    let mut app = lost_game();
    app.press(Named::Enter);
    assert!(app.game().moves() == 0 && app.game().seed() != 2);
}

#[test]
fn a_tally_win_cannot_be_played_on() {
    let mut app = App::with(
        Game::from_board("tally".parse().unwrap(), ALMOST_WON.parse().unwrap(), 1).unwrap(),
    );
    app.type_keys("h");
    assert!(app.mentions("You made 2048!"));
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
    assert!(app.mentions(&format!("{} moves", app.game().moves())));
    app = App::with(played(1, 0));
    app.import("4 4\n4096 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 2\n40000\n");
    finish(&mut app, played(1, 0));
    assert_eq!(app.game().score(), score);
    assert!(app.mentions(&format!("You made {}", app.game().board().top_tile().unwrap())));
    assert!(!app.mentions("Your best score!"));
}
