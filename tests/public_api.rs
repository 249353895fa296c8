//! Every documented item of `iced_2048::game`, used as another program may use it.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::ExitCode;
use std::str::FromStr;

use iced_2048::game::{Board, Direction, Error, Game, Rules, Shape, Status};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn rules(name: &str) -> Rules {
    name.parse().unwrap()
}

/// Checked by the compiler.
const _: () = {
    const fn plain<T: Debug + Clone + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    const fn copied<T: Copy + 'static>() {}
    const fn parsed<T: Copy + Hash + FromStr<Err = Error>>() {}
    const fn ordered<T: Ord + Default + Display>() {}
    const fn error<T: std::error::Error + 'static>() {}

    plain::<(Board, Direction, Error, Game, Rules, Shape, Status)>();
    copied::<Status>();
    parsed::<Board>();
    parsed::<Direction>();
    parsed::<Rules>();
    parsed::<Shape>();
    ordered::<Rules>();
    ordered::<Shape>();
    error::<Error>();

    let _: fn() -> ExitCode = iced_2048::run;
    let _: fn(&Board) -> Shape = Board::shape;
    let _: fn(&Board, Direction, Rules) -> (Board, u64) = Board::slide;
    let _: fn(Rules, Shape, u64) -> Game = Game::new;
    let _: fn(Rules, Board, u64) -> Result<Game, Error> = Game::from_board;
    let _: fn(&Game) -> Board = Game::board;
    let _: fn(&Game) -> u64 = Game::score;
    let _: fn(&Game) -> usize = Game::moves;
    let _: fn(&Game) -> Status = Game::status;
    let _: fn(&mut Game, Direction) -> bool = Game::play;
    let _: fn(&mut Game) = Game::keep_going;
    let _: [fn(&mut Game) -> bool; 2] = [Game::undo, Game::redo];
};

fn letter(direction: Direction) -> char {
    direction.name().chars().next().unwrap().to_ascii_uppercase()
}

#[test]
fn directions_have_names_and_each_shape_its_own() {
    let parsed = Direction::ALL.map(|direction| direction.name().to_uppercase().parse().ok());
    assert_eq!(parsed, Direction::ALL.map(Some));
    assert_eq!(Shape::default().directions(), Direction::ARROWS);
    assert!("hex".parse::<Shape>().unwrap().directions().contains(&Direction::UpLeft));
}

#[test]
fn a_shape_is_read_as_the_size_flag_is() {
    assert_eq!(" 4 ".parse(), Ok(Shape::default()));
    assert_eq!("3x4".parse().ok(), Shape::rectangle(3, 4));
    assert_eq!(Shape::all().last().unwrap().to_string(), "cube");
}

#[test]
fn rule_sets_have_names_and_an_order() {
    let mut all = ["classic", "quarter", "even", "cascade", "tally"].map(rules);
    all.sort();
    assert_eq!(
        all.map(|rules| rules.to_string()),
        ["cascade", "classic", "even", "quarter", "tally"]
    );
    assert!(matches!(rules(" Classic "), Rules::CLASSIC));
    assert_eq!(Rules::default(), Rules::CLASSIC);
}

#[test]
fn a_board_is_read_slid_and_written() {
    let before = board("2, 2, 4 / 0,0,0/0,0,8");
    assert_eq!(before.side(), Some(3));
    assert!(before.values().eq([2, 2, 4, 0, 0, 0, 0, 0, 8]));
    assert_eq!(format!("{before} {before:?}"), "2,2,4/0,0,0/0,0,8 2,2,4/0,0,0/0,0,8");
    assert_eq!(before.slide(Direction::Left, Rules::CLASSIC), (board("4,4,0/0,0,0/8,0,0"), 4));
    assert_eq!(before.slide(Direction::Right, rules("cascade")), (board("0,0,8/0,0,0/0,0,8"), 8));
}

#[test]
fn a_game_is_played_won_undone_and_lost() {
    let state = |game: &Game| match game.status() {
        Status::Playing => ("playing", game.score(), game.moves()),
        Status::Won => ("won", game.score(), game.moves()),
        Status::Over => ("over", game.score(), game.moves()),
    };
    let mut game = Game::from_board(Rules::CLASSIC, board("256,256,0/0,0,0/0,0,0"), 1).unwrap();
    assert!(!game.play(Direction::Up));
    assert!(game.play(Direction::Left));
    assert_eq!(state(&game), ("won", 512, 1));
    assert!(!game.play(Direction::Down));
    game.keep_going();
    assert!(game.undo());
    assert_eq!(state(&game), ("playing", 0, 0));
    assert!(game.redo());
    assert!(!game.redo());
    assert_eq!(state(&game), ("playing", 512, 1));

    let locked = Game::from_board(Rules::CLASSIC, board("2,4,2/4,2,4/2,4,2"), 1).unwrap();
    assert_eq!(state(&locked), ("over", 0, 0));
}

#[test]
fn errors_say_what_is_allowed() {
    let empty = Game::from_board(Rules::CLASSIC, board("0,0,0/0,0,0/0,0,0"), 1);
    for (error, expected) in [
        ("3,0,0/0,0,0/0,0,0".parse::<Board>().err(), "a power of two from 2 to 1099511627776"),
        ("2,0,0/0,0/0,0,0".parse::<Board>().err(), "row 1 has 3 cells, but row 2 has 2"),
        ("9".parse::<Shape>().err(), "\"9\" is not a board size: use 3 to 8"),
        (empty.err(), "at least one tile"),
        ("chess".parse::<Rules>().err(), "use classic, quarter, even, cascade, tally"),
        ("north".parse::<Direction>().err(), "use left, right, up or down"),
    ] {
        assert!(error.as_ref().unwrap().to_string().contains(expected), "{error:?}");
    }
}

#[test]
fn seeds_give_the_games_that_they_always_gave() {
    for line in include_str!("fixtures/seeded-squares.tsv").lines() {
        let [name, side, seed, _, moves, end, score] = line.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{line}")
        };
        let mut game = Game::new(rules(name), side.parse().unwrap(), seed.parse().unwrap());
        let played = Direction::ARROWS.repeat(12).into_iter().filter(|&way| game.play(way));
        assert_eq!(played.map(letter).collect::<String>(), moves, "{line}");
        assert_eq!((game.board(), game.score()), (board(end), score.parse().unwrap()), "{line}");
    }
}
