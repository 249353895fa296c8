use std::cell::Cell;

use super::*;

fn hint(text: &str, rules: &str) -> Hint {
    Hint::new(&board(text), rules.parse().unwrap(), &|| true)
}

#[test]
fn it_plays_every_rule_set_on_every_size_and_repeats_itself() {
    for (rules, side) in
        Rules::ALL.into_iter().flat_map(|rules| Side::all().map(move |side| (rules, side)))
    {
        let play = || engine_play(Game::new(rules, side, 7), 20);
        let game = play();
        assert_eq!((game.moves(), &game), (20, &play()), "{rules} {side}");
    }
}

#[test]
fn it_wins_a_classic_game() {
    assert!(engine_play(Game::new(Rules::CLASSIC, Side::default(), 1), 1100).board().has_target());
}

#[test]
fn only_legal_moves_have_a_value_and_a_lost_game_has_none() {
    let legal =
        |text, rules| Direction::ALL.map(|way| hint(text, rules).values.value(way).is_some());
    let cornered = "4,2,0,0/2,0,0,0/0,0,0,0/0,0,0,0";
    assert_eq!(legal(cornered, "classic"), [false, true, false, true]);
    assert_eq!(legal(cornered, "tally"), [true; 4]);
    assert_eq!(hint("2,4,2/4,2,4/2,4,2", "classic").values.best(), None);
}

#[test]
fn it_takes_a_win_that_ends_the_game() {
    let values = hint("1024,2,4,8/1024,4,2,4/2,0,0,0/0,0,0,0", "tally").values;
    assert!(matches!(values.best(), Some(Up | Down)));
    assert_eq!(hint("2048,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0", "tally").values.best(), None);
}

#[test]
fn the_risk_is_the_chance_of_the_tile_that_locks_the_board() {
    // After Left, only a new 4 merges, and it sets off a chain. Up locks the board for certain.
    let text = "0,64,32/256,8,4/512,16,1024";

    for (rules, twos) in [("classic", 0.9), ("quarter", 0.75), ("even", 0.5)] {
        let hint = hint(text, rules);
        assert!((twos..1.0).contains(&(hint.risk(Left) + 1e-6)), "{rules}: {hint:?}");
        assert_eq!((hint.risk(Up), hint.values.best()), (1.0, Some(Left)), "{rules}");
    }
    assert_eq!(Direction::ALL.map(|way| hint("2,2,0/0,0,0/0,0,0", "classic").risk(way)), [0.0; 4]);
}

#[test]
fn a_search_that_is_not_wanted_stops_at_once() {
    let asked = Cell::new(0);
    let open = board("2,4,8,16/0,0,4,2/0,0,0,2/0,0,0,0");
    let cut = Hint::new(&open, Rules::CLASSIC, &|| asked.replace(asked.get() + 1) > 9);
    assert_eq!(asked.get(), 1);
    assert_ne!(cut, Hint::new(&open, Rules::CLASSIC, &|| true));
}
