use super::*;

const LOCKED: &str = "2,4,2/4,2,4/2,4,8";

fn held(game: &Game) -> [u8; 3] {
    Aid::ALL.map(|aid| game.power_ups().unwrap().count(aid))
}

#[test]
fn the_tiles_are_those_of_the_classic_game() {
    let [mut own, mut classic] =
        ["power-ups", "classic"].map(|name| Game::new(rules(name), Shape::CLASSIC, 9));
    assert_eq!((held(&own), classic.power_ups()), ([2, 1, 0], None));
    while play_in_turn(&mut classic) {
        play_in_turn(&mut own);
        assert_eq!((own.board(), own.score()), (classic.board(), classic.score()));
    }
}

#[test]
fn every_such_join_earns_one_up_to_two() {
    let mut game = game("power-ups", "128,128,128,128/256,256,64,64/0,0,0,0/0,0,0,0");
    game.play(Left);
    assert_eq!(held(&game), [2, 2, 1]);
    game.play(Left);
    assert_eq!(held(&game), [2, 2, 2]);
}

#[test]
fn two_undos_in_a_row_spend_both_and_leave_nothing_to_redo() {
    let mut game = Game::new(rules("power-ups"), Shape::CLASSIC, 1);
    (0..20).for_each(|_| assert!(play_in_turn(&mut game)));
    assert_eq!([(); 3].map(|()| game.undo()), [true, true, false]);
    assert_eq!((game.moves(), held(&game)[0], game.redo()), (18, 0, false));
    (0..20).for_each(|_| assert!(play_in_turn(&mut game)));
    assert!(!game.undo());
}

#[test]
fn an_undo_takes_back_what_its_move_earned() {
    let mut game = game("power-ups", "64,64,0,0/256,256,0,0/0,0,0,0/0,0,0,0");
    for left in [[1, 1, 0], [0, 1, 0]] {
        assert!(game.play(Left));
        assert_eq!(held(&game), [2, 1, 1]);
        assert!(game.undo());
        assert_eq!((held(&game), game.score()), (left, 0));
    }
    assert!(game.play(Left) && !game.undo());
    assert!(play_in_turn(&mut game) && game.undo());
}

#[test]
fn a_swap_adds_no_tile_and_no_points_and_can_be_undone() {
    let mut game = game("power-ups", "2,4,2/0,8*,0/0,0,0");
    for (one, other) in [(0, 2), (0, 0), (0, 3), (0, 4), (0, 200)] {
        assert!(!game.append(Action::Swap(one, other)), "{one} {other}");
    }
    assert!(game.append(Action::Swap(1, 0)) && !game.append(Action::Swap(0, 1)));
    assert_eq!(
        (game.board(), game.score(), held(&game)),
        (board("4,2,2/0,8*,0/0,0,0"), 0, [2, 0, 0])
    );
    assert!(game.undo());
    assert_eq!((game.board(), held(&game)), (board("2,4,2/0,8*,0/0,0,0"), [1, 1, 0]));
}

#[test]
fn a_clear_removes_one_number_but_never_the_last_and_a_win_stays_won() {
    assert_eq!(board("2,0,2/0,0,0/0,0,2").cleared(0), None);
    assert_eq!(board("2,4,2/0,#,0/0,0,2*").cleared(2).unwrap().after, board("0,4,0/0,#,0/0,0,0"));
    let mut game = game("power-ups", "256,256,0/0,0,0/0,0,0");
    assert!(!game.append(Action::Clear(0)) && game.play(Left) && game.append(Action::Clear(0)));
    assert_eq!((game.board().tiles().count(), game.score(), game.target_move()), (1, 512, Some(1)));
}

#[test]
fn a_locked_game_goes_on_until_no_aid_can_be_used_or_the_player_gives_up() {
    let mut game = game("power-ups", LOCKED);
    assert_eq!(game.status(), Status::Playing);
    let mut given_up = game.clone();
    given_up.stop();
    assert!(given_up.status() == Status::Over && !given_up.append(Action::Swap(0, 1)));

    for _ in 0..2 {
        assert!(game.append(Action::Swap(0, 8)) && game.status() == Status::Playing && game.undo());
    }
    assert!(game.append(Action::Swap(0, 8)) && game.status() == Status::Over);
}
