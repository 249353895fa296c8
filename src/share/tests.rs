use std::fs;

use crate::app::tests::*;

#[test]
fn only_a_game_that_a_replay_can_hold_is_offered_as_one() {
    let hexagon = Game::new(Rules::CLASSIC, "hex".parse().unwrap(), 1);
    for (mut app, has_replay) in [
        (App::with(played(1, 5)), true),
        (App::with(hexagon), false),
        (App::with_board(ALMOST_WON), false),
    ] {
        app.shortcut('s');
        assert!(app.shows("Game file") && app.shows("Picture"));
        assert_eq!(app.shows("2048verse replay"), has_replay);
        app.push("Picture");
        assert!(app.place().is_none());
    }
}

#[test]
fn the_choice_for_a_stored_game_leads_back_to_the_list() {
    let mut app = App::with(played(1, 5));
    app.deliver(Message::Command(Command::Open(Place::You)));
    for key in [Named::Escape, Named::Enter] {
        app.shortcut('s');
        assert!(app.shows("Game file"));
        app.press(key);
        assert_eq!(app.place(), Some(Place::You));
    }
}

#[test]
fn the_chosen_format_is_written_under_any_name() {
    let mut app = App::with(played(1, 5));
    for name in ["game", "game.toml", "game.vrs", "game.png"] {
        for (format, start) in [
            (ExportFormat::Game, &b"version"[..]),
            (ExportFormat::Replay, b"4x4-"),
            (ExportFormat::Picture, b"\x89PNG"),
        ] {
            let file = app.home.path().join(name);
            let record = Box::new(app.current().record().clone());
            app.raise(share::Message::Export(record, format, file.clone()));
            assert!(fs::read(file).unwrap().starts_with(start), "{format:?} as {name}");
        }
    }
}

#[test]
fn a_shared_result_gives_a_friend_the_same_tiles_and_its_score_in_every_language() {
    let record = Record::from(played(7, 60));
    let score = record.game.score();
    for language in Language::all() {
        let text = share::result::message(&record, language).unwrap();
        let mut friend = App::with(played(1, 5));
        friend.paste(&format!("[09:12] ann: {}", text.replace('\n', "\r\n")));
        let friend = friend.restart();
        assert_eq!(
            (friend.game(), friend.current().record().score_to_beat),
            (&played(7, 0), Some(score))
        );
        assert!(friend.shows("To beat") && friend.shows(&score.to_string()));
    }
}

#[test]
fn passing_a_friends_score_is_told() {
    let mut app = App::with(played(1, 5));
    app.paste("1020-0EXR/8");
    assert!(app.mentions("Can you beat 8?"));
    app.play_to_the_end();
    assert!(app.mentions("You beat 8!"));
}

#[test]
fn autoplay_beats_no_friend() {
    let mut record = Record { score_to_beat: Some(8), ..Record::from(played(1, 60)) };
    assert_eq!(record.beaten_score(), Some(8));
    record.help.autoplay_from = Some(0);
    assert_eq!(record.beaten_score(), None);
}
