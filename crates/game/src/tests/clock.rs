use super::*;

fn against_clock(timed: Timed, text: &str) -> Game {
    game("classic", text).against_clock(Some(timed))
}

#[test]
fn a_race_passes_the_usual_target_and_ends_at_its_own_tile() {
    let mut game = against_clock(Timed::Race("1024".parse().unwrap()), "256,256,512/0,0,0/0,0,0");
    assert!(game.play(Left) && game.status() == Status::Playing && !game.undo());
    assert!(game.play(Left) && game.status() == Status::Won && game.is_finished());
    game.keep_going();
    assert!(!play_in_turn(&mut game));
}

#[test]
fn minutes_have_no_win_and_end_when_they_are_stopped() {
    let mut game = against_clock(Timed::Minutes(3), "256,256,0/0,0,0/0,0,0");
    assert!(game.play(Left) && game.status() == Status::Playing);
    game.stop();
    assert!(game.status() == Status::Over && !play_in_turn(&mut game));
    game.seek(0);
    assert!(!game.is_finished() && game.branch().timed().is_none());
}
