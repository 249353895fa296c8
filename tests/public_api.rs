//! Every public item, used as a program written against the first release may use it. This must go
//! on compiling and passing as it is: add to it, and change nothing.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::ExitCode;
use std::str::FromStr;

use iced_2048::game::{Board, Direction, Error, Game, Rules, Side, Status};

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

    plain::<(Board, Direction, Error, Game, Rules, Side, Status)>();
    copied::<Status>();
    parsed::<Board>();
    parsed::<Direction>();
    parsed::<Rules>();
    parsed::<Side>();
    ordered::<Rules>();
    ordered::<Side>();
    error::<Error>();

    let _: fn() -> ExitCode = iced_2048::run;
    let _: [Direction; 4] = Direction::ALL;
    let _: fn(usize) -> Result<Side, Error> = Side::new;
    let _: fn(Side) -> usize = Side::get;
    let _: fn(&Board) -> Side = Board::side;
    let _: fn(&Board, Direction, Rules) -> (Board, u64) = Board::slide;
    let _: fn(Rules, Side, u64) -> Game = Game::new;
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
    match direction {
        Direction::Left => 'L',
        Direction::Right => 'R',
        Direction::Up => 'U',
        Direction::Down => 'D',
    }
}

#[test]
fn there_are_four_directions() {
    assert_eq!(Direction::ALL.map(letter), ['L', 'R', 'U', 'D']);
    assert_eq!(Direction::ALL.map(|direction| direction as usize), [0, 1, 2, 3]);
    let parsed = ["left", "Right", " UP ", "down"].map(|name| name.parse().ok());
    assert_eq!(parsed, Direction::ALL.map(Some));
}

#[test]
fn a_side_is_three_to_eight_cells() {
    let sides: Vec<_> = (0..20).filter_map(|cells| Side::new(cells).ok()).collect();
    assert!(sides.iter().map(|side| side.get()).eq(3..=8));
    assert!(sides.is_sorted());
    assert_eq!(" 4 ".parse(), Ok(Side::default()));
    assert_eq!(format!("{0:>2} {0:?}", Side::default()), " 4 Side(4)");
}

#[test]
fn rule_sets_have_names_and_an_order() {
    let mut all = ["classic", "quarter", "even", "cascade", "tally"].map(rules);
    all.sort();
    assert_eq!(all.map(|it| it.to_string()), ["cascade", "classic", "even", "quarter", "tally"]);
    assert!(matches!(rules(" Classic "), Rules::CLASSIC));
    assert_eq!(Rules::default(), Rules::CLASSIC);
}

#[test]
fn a_board_is_read_slid_and_written() {
    let before = board("2, 2, 4 / 0,0,0/0,0,8");
    assert_eq!(before.side().get(), 3);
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
fn whatever_is_not_square_is_refused_as_it_always_was() {
    let cube = ["2,0,0/0,0,0/0,0,0"; 3].join("//");
    for (text, error) in [
        ("2,2/2,2", Error::Rows(2)),
        ("2,0,0,0/0,0,0,0", Error::Rows(2)),
        (cube.as_str(), Error::Rows(11)),
        ("2,0,0,0/0,0,0,0/0,0,0,0", Error::NotSquare { rows: 3, row: 1, cells: 4 }),
        ("2,0,0/0,0,0,0/0,0,0,0,0/0,0,0,0/0,0,0", Error::NotSquare { rows: 5, row: 1, cells: 3 }),
        ("3,0,0/0,0,0/0,0,0", Error::Tile("3".into())),
    ] {
        assert_eq!(text.parse::<Board>(), Err(error));
    }
    for text in ["9", "3x4", "4x4", "hex", "cube"] {
        assert_eq!(text.parse::<Side>(), Err(Error::Side(text.into())));
    }
    for text in ["front", "up-left"] {
        assert_eq!(text.parse::<Direction>(), Err(Error::Direction(text.into())));
    }
    assert_eq!("chess".parse::<Rules>(), Err(Error::Rules("chess".into())));
    let empty = Game::from_board(Rules::CLASSIC, board("0,0,0/0,0,0/0,0,0"), 1);
    assert_eq!(empty, Err(Error::EmptyBoard));
}

#[test]
fn errors_say_what_is_allowed() {
    for (error, expected) in [
        (Error::Tile("3".into()), "a power of two from 2 to 1099511627776"),
        (Error::Side("9".into()), "\"9\" is not a board size: use 3 to 8"),
        (Error::Rows(2), "a board has 3 to 8 rows"),
        (Error::NotSquare { rows: 3, row: 1, cells: 4 }, "3 rows and row 1 has 4 cells"),
        (Error::EmptyBoard, "at least one tile"),
        (Error::Score(u64::MAX), "the limit is 1125899906842624"),
        (Error::Rules("chess".into()), "use classic, quarter, even, cascade, tally"),
        (Error::Direction("north".into()), "use left, right, up or down"),
    ] {
        assert!(error.to_string().contains(expected), "{error}");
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
        let played = Direction::ALL.repeat(12).into_iter().filter(|&way| game.play(way));
        assert_eq!(played.map(letter).collect::<String>(), moves, "{line}");
        assert_eq!((game.board(), game.score()), (board(end), score.parse().unwrap()), "{line}");
    }
}
