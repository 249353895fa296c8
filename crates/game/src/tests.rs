mod clock;
mod fibonacci;
mod power_ups;
mod properties;
mod shapes;
mod triples;
mod walls;

use super::Direction::{Down, Left, Right, Up};
use super::*;

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn rules(name: &str) -> Rules {
    name.parse().unwrap()
}

fn game(name: &str, text: &str) -> Game {
    Game::from_board(rules(name), Board::parse(text, rules(name)).unwrap(), 1).unwrap()
}

/// The top row after a slide to the left, and the points.
fn slid_left(name: &str, row: &str) -> (String, u64) {
    let before = Board::parse(&format!("{row}/0,0,0,0/0,0,0,0/0,0,0,0"), rules(name)).unwrap();
    let (after, points) = before.slide(Left, rules(name));
    (after.to_string().split('/').next().unwrap().into(), points)
}

/// Plays the first direction that moves, starting from another one each time.
fn play_in_turn(game: &mut Game) -> bool {
    let first = game.moves();
    (first..first + 4).any(|turn| game.append([Left, Down, Right, Up][turn % 4]))
}

fn top_row(row: &str) -> Board {
    board(&format!("{row}/0,0,0,0/0,0,0,0/0,0,0,0"))
}

#[test]
fn rows_slide_and_score_by_their_rules() {
    for (name, before, direction, after, points) in [
        ("classic", "2,2,4,0", Right, "0,0,4,4", 4),
        ("classic", "4,2,2,0", Left, "4,4,0,0", 4),
        ("classic", "2,2,2,2", Right, "0,0,4,4", 8),
        ("cascade", "2,2,4,8", Left, "16,0,0,0", 12),
        ("cascade", "8,2,2,4", Left, "16,0,0,0", 12),
        ("cascade", "2,2,2,2", Left, "8,0,0,0", 12),
        ("cascade", "4,2,2,4", Left, "8,4,0,0", 8),
        ("tally", "2,2,2,2", Left, "4,4,0,0", 0),
    ] {
        let slid = top_row(before).slide(direction, rules(name));
        assert_eq!(slid, (top_row(after), points), "{name} {before}");
    }
}

#[test]
fn the_pair_at_the_wall_merges_in_every_direction() {
    for (before, direction, after) in [
        ("0,4,4,4/0,0,0,0/0,0,0,0/0,0,0,0", Right, "0,0,4,8/0,0,0,0/0,0,0,0/0,0,0,0"),
        ("4,4,4,0/0,0,0,0/0,0,0,0/0,0,0,0", Left, "8,4,0,0/0,0,0,0/0,0,0,0/0,0,0,0"),
        ("0,0,0,0/4,0,0,0/4,0,0,0/4,0,0,0", Down, "0,0,0,0/0,0,0,0/4,0,0,0/8,0,0,0"),
        ("4,0,0,0/4,0,0,0/4,0,0,0/0,0,0,0", Up, "8,0,0,0/4,0,0,0/0,0,0,0/0,0,0,0"),
    ] {
        assert_eq!(board(before).slide(direction, Rules::CLASSIC).0, board(after));
    }
}

/// Saved games depend on these values, so they must never change. They come from a separate
/// implementation of the spawn rule in `docs/dev/formats.md`.
#[test]
fn seeds_give_the_games_they_always_gave() {
    for (name, side, seed, expected, score, moves) in [
        ("classic", 4, 1, "4,8,4,2/2,4,2,8/8,16,4,16/2,4,32,2", 280, 54),
        ("quarter", 3, 0, "4,8,2/16,32,8/4,8,2", 172, 25),
        ("even", 5, 2048, "4,0,0,0,8/0,0,0,0,64/0,0,32,0,8/0,2,2,2,4/4,8,4,32,2", 536, 60),
        ("cascade", 4, 18446744073709551615, "4,2,4,0/0,8,32,8/4,32,16,64/2,2,2,4", 192, 60),
        ("tally", 4, 7, "0,4,8,2/0,32,16,8/0,8,64,2/4,4,32,4", 188, 59),
    ] {
        let mut game = Game::new(rules(name), Shape::rectangle(side, side).unwrap(), seed);
        for direction in [Left, Right, Up, Down].repeat(15) {
            game.play(direction);
        }
        assert_eq!((game.board(), game.score(), game.moves()), (board(expected), score, moves));
    }
}

#[test]
fn a_move_that_shifts_nothing_is_no_move() {
    let mut game = game("classic", "2,4,0/0,0,0/0,0,0");
    let before = game.clone();
    assert!(!game.play(Left));
    assert_eq!(game, before);
}

#[test]
fn spawns_have_their_share_of_fours_and_favour_no_cell() {
    const SPAWNS: u64 = 10_000;
    let within_four_sigma = |count: u32, chance: f64| {
        let mean = SPAWNS as f64 * chance;
        (f64::from(count) - mean).abs() < 4.0 * (mean * (1.0 - chance)).sqrt()
    };
    for (name, share) in
        [("classic", 0.1), ("quarter", 0.25), ("even", 0.5), ("cascade", 0.5), ("tally", 0.5)]
    {
        let (mut fours, mut per_cell) = (0, [0; 16]);
        for seed in 0..SPAWNS {
            let mut game = Game::from_board(rules(name), top_row("0,8,0,0"), seed).unwrap();
            game.play(Left);
            let (index, tile) = game.board().tiles().nth(1).unwrap();
            per_cell[index] += 1;
            fours += u32::from(tile == Tile::FOUR);
        }
        assert!(within_four_sigma(fours, share), "{name}: {fours} fours");
        assert!(
            per_cell[1..].iter().all(|&count| within_four_sigma(count, 1.0 / 15.0)),
            "{per_cell:?}"
        );
    }
}

#[test]
fn a_full_board_goes_on_only_with_an_equal_pair() {
    assert_eq!(game("classic", "2,4,8/16,32,64/4,8,8").status(), Status::Playing);
    assert_eq!(game("classic", "2,4,8/16,32,64/4,8,64").status(), Status::Playing);
    assert_eq!(game("classic", "2,4,8/8,32,64/64,8,2").status(), Status::Over);
}

#[test]
fn a_spawn_that_locks_the_board_ends_the_game_at_once() {
    let mut game = game("classic", "0,8,16/32,64,128/8,16,32");
    assert!(game.play(Left));
    assert_eq!(game.status(), Status::Over);
}

#[test]
fn a_win_waits_once_for_the_player() {
    let mut game = game("classic", "256,256,0/256,256,0/0,0,0");
    game.keep_going();
    game.play(Left);
    assert_eq!(game.status(), Status::Won);
    assert!(!game.play(Up));
    game.keep_going();
    assert!(game.play(Up));
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn the_target_is_2048_above_three_by_three() {
    let status = |row| {
        let mut game = Game::from_board(Rules::CLASSIC, top_row(row), 1).unwrap();
        game.play(Left);
        game.status()
    };
    assert_eq!(status("512,512,0,0"), Status::Playing);
    assert_eq!(status("1024,1024,0,0"), Status::Won);
    assert_eq!(status("0,4096,0,0"), Status::Playing);
}

#[test]
fn tally_spawns_on_a_blocked_move_and_stops_at_the_target() {
    let mut game = game("tally", "256,0,0/256,0,0/0,0,0");
    assert_eq!(game.score(), 512);
    assert!(game.play(Left));
    assert_eq!(game.board().tiles().count(), 3);
    assert_eq!(game.score(), game.board().values().sum::<u64>());

    game.play(Up);
    game.keep_going();
    assert_eq!(game.status(), Status::Won);
    assert!(Direction::ARROWS.into_iter().all(|direction| !game.play(direction)));
}

#[test]
fn the_largest_board_stays_exact_in_a_double() {
    let rows = vec![vec![Tile::MAX_INPUT.to_string(); 8]; 8];
    let setup = Setup::new(Board::from_rows(&rows).unwrap(), Setup::MAX_SCORE).unwrap();
    let mut game = Game::from_setup(Rules::CLASSIC, setup, 1);
    for direction in [Left, Left, Left, Up, Up, Up] {
        assert!(game.play(direction));
    }
    assert_eq!(game.board().values().next(), Some(1 << 46));
    // Each move merges every large tile, and those sum to 2^46. Two new 2s meet on the way.
    assert_eq!(game.score(), Setup::MAX_SCORE + (6 << 46) + 4);
    assert_eq!(game.score() as f64 as u64, game.score());
}

#[test]
fn bad_boards_say_what_is_allowed() {
    for (text, expected) in [
        ("", "2 to 8 rows"),
        ("2,2/2,2", "at least 8 cells"),
        ("2,2,2/2,2,2,2/2,2,2,2/2,2,2,2/2,2,2", "hex (rows of [3, 4, 5, 4, 3] cells)"),
        ("2,2,2/2,2,2/2,2,2//2,2,2/2,2,2/2,2,2", "cube (3 layers"),
        ("2,2,2/2,2,2/2,2,2/", "row 4 has 1."),
        ("2,2,2/2,2/2,2,2", "row 2 has 2."),
        ("3,0,0/0,0,0/0,0,0", "\"3\" is not a tile"),
        ("1,0,0/0,0,0/0,0,0", "power of two from 2"),
        ("-2,0,0/0,0,0/0,0,0", "\"-2\" is not a tile"),
        ("2199023255552,0,0/0,0,0/0,0,0", "to 1099511627776"),
    ] {
        let error = text.parse::<Board>().unwrap_err().to_string();
        assert!(error.contains(expected), "{text}: {error}");
    }
}

#[test]
fn an_undone_move_gives_the_same_tile_again() {
    let mut game = Game::new(Rules::CLASSIC, Shape::CLASSIC, 5);
    let direction = Direction::ARROWS.into_iter().find(|&direction| game.play(direction)).unwrap();
    let after = game.board();
    game.undo();
    assert!(Direction::ARROWS.into_iter().any(|other| other != direction && game.play(other)));
    game.undo();
    game.play(direction);
    assert_eq!((game.board(), game.undos()), (after, 2));
}
