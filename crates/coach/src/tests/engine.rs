use std::cell::Cell;

use super::*;

fn hint(text: &str, rules: &str) -> Hint {
    Hint::new(&board(text), rules.parse().unwrap(), &|_, _| None, &|| true)
}

#[test]
fn it_plays_every_rule_set_on_every_shape_and_repeats_itself() {
    for (rules, shape) in
        Rules::ALL.into_iter().flat_map(|rules| Shape::all().map(move |shape| (rules, shape)))
    {
        let shape = if rules.check(shape).is_ok() { shape } else { Shape::CLASSIC };
        let play = || engine_play(Game::new(rules, shape, 7), 12);
        let game = play();
        assert_eq!((game.moves(), &game), (12, &play()), "{rules} {shape}");
    }
}

#[test]
fn it_outscores_random_play_five_times_under_each_rule_set_that_it_cannot_grade() {
    for rules in Rules::ALL.into_iter().filter(|&rules| !can_grade(rules)) {
        let random = |seed: u64| {
            let (mut game, mut roll) = (Game::new(rules, Shape::CLASSIC, seed), seed);
            while !game.board().is_locked() {
                roll = roll.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                game.append(Direction::ARROWS[(roll >> 62) as usize]);
            }
            game.score()
        };
        let mean = (0..40).map(random).sum::<u64>() / 40;
        let own = engine_play(Game::new(rules, Shape::CLASSIC, 1), 3_000).score();
        assert!(own > 5 * mean, "{rules}: {own} against {mean}");
    }
}

#[test]
fn where_it_cannot_grade_it_names_a_move_and_claims_nothing_else() {
    for (name, text) in [
        ("power-ups", "4,8,4,2/4,8,16,0/8,32,16,2/512,128,32,16"),
        ("fibonacci", "55,3,21,1/13,8,1,0/2,34,5,13/89,1,21,2"),
        ("triples", "48,3,12,1/6,24,6,2/3,12,3,0/1,6,24,2"),
    ] {
        let rules = name.parse().unwrap();
        let board = Board::parse(text, rules).unwrap();
        let hint = Hint::new(&board, rules, &|_, _| None, &|| true);
        assert_ne!(board.slide(hint.best().unwrap(), rules).0, board, "{name}");
        for way in Direction::ARROWS {
            assert_eq!((hint.grade(way), hint.explanation(way), hint.risk(way)), (None, None, 0.0));
        }
    }
}

#[test]
fn it_frees_a_locked_board_with_a_power_up() {
    let locked = board("512,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2");
    let game = engine_play(Game::from_board("power-ups".parse().unwrap(), locked, 1).unwrap(), 2);
    assert_eq!((game.moves(), game.board().top_tile()), (2, locked.top_tile()));
}

#[test]
fn it_wins_a_classic_game() {
    assert!(engine_play(Game::new(Rules::CLASSIC, Shape::CLASSIC, 1), 1100).board().has_target());
}

#[test]
fn it_makes_32768_from_the_last_crowded_cycle() {
    let start = board("16384,8192,4096,2048/0,128,512,1024/0,0,0,0/0,0,0,2");
    let is_made = |&seed: &u64| {
        let game = engine_play(Game::from_board(Rules::CLASSIC, start, seed).unwrap(), 250);
        game.board().top_tile().map(Tile::value) == Some(32_768)
    };
    assert!((1..=12).filter(is_made).count() >= 5);
}

#[test]
fn it_makes_the_target_on_a_rectangle_the_hexagon_and_the_cube() {
    for shape in ["3x4", "hex", "cube"] {
        let game = engine_play(Game::new(Rules::CLASSIC, shape.parse().unwrap(), 1), 2000);
        assert!(game.board().has_target(), "{}", game.board());
    }
}

#[test]
fn only_legal_moves_have_a_value_and_a_lost_game_has_none() {
    let legal = |text, rules| Direction::ARROWS.map(|way| hint(text, rules).value(way).is_some());
    let cornered = "4,2,0,0/2,0,0,0/0,0,0,0/0,0,0,0";
    assert_eq!(legal(cornered, "classic"), [false, true, false, true]);
    assert_eq!(legal(cornered, "tally"), [true; 4]);
    assert_eq!(hint("2,4,2/4,2,4/2,4,2", "classic").best(), None);
}

#[test]
fn it_takes_a_win_that_ends_the_game() {
    let values = hint("1024,2,4,8/1024,4,2,4/2,0,0,0/0,0,0,0", "tally");
    assert!(matches!(values.best(), Some(Up | Down)));
    assert_eq!(hint("2048,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0", "tally").best(), None);
}

#[test]
fn the_risk_is_the_chance_of_the_tile_that_locks_the_board() {
    // After Left, only a new 4 merges, and it sets off a chain. Up locks the board for certain.
    let text = "0,64,32/256,8,4/512,16,1024";

    for (rules, twos) in [("classic", 0.9), ("quarter", 0.75), ("even", 0.5)] {
        let hint = hint(text, rules);
        assert!((twos..1.0).contains(&(hint.risk(Left) + 1e-6)), "{rules}: {hint:?}");
        assert_eq!((hint.risk(Up), hint.best()), (1.0, Some(Left)), "{rules}");
    }
    assert_eq!(
        Direction::ARROWS.map(|way| hint("2,2,0/0,0,0/0,0,0", "classic").risk(way)),
        [0.0; 4]
    );
}

#[test]
fn a_search_that_is_not_wanted_stops_at_once() {
    let asked = Cell::new(0);
    let open = board("2,4,8,16/0,0,4,2/0,0,0,2/0,0,0,0");
    let cut =
        Hint::new(&open, Rules::CLASSIC, &|_, _| None, &|| asked.replace(asked.get() + 1) > 9);
    assert_eq!(asked.get(), 1);
    assert_ne!(cut, Hint::new(&open, Rules::CLASSIC, &|_, _| None, &|| true));
}
