use game_core::Direction::*;
use game_core::{Board, Direction, Tile};

use super::read;
use crate::*;

fn solved(text: &str) -> Result<Vec<Direction>, Error> {
    let (board, goal) = read(text);
    solve(&board, goal, &|| true)
}

/// Whether any line of exactly this many moves ends on the goal. It shares nothing with the solver.
pub fn has_line(board: &Board, goal: Goal, moves: usize) -> bool {
    let mut next = board.shape().directions().iter().filter_map(|&way| after_move(board, way));
    next.any(|after| {
        if moves == 1 { goal.met_at(&after).is_some() } else { has_line(&after, goal, moves - 1) }
    })
}

#[test]
fn a_solution_is_one_of_the_shortest() {
    assert_eq!(solved("0,0,0,4/0,0,0,0/0,0,0,0/0,4*,0,0 make 8"), Ok(vec![Down, Left]));
    let (board, goal) = read("0,8,#,32/8,0,0,0/0,0,0,8/8,#,0,0 make 64");
    let par = solve(&board, goal, &|| true).unwrap().len();
    assert_eq!((1..).find(|&moves| has_line(&board, goal, moves)), Some(par));
}

#[test]
fn the_tile_may_be_made_anywhere_but_must_rest_on_the_marked_cell_after_a_move() {
    assert_eq!(solved("2,2,0/0,0,0/0,0,0 make 4 at 3,1"), Ok(vec![Left, Down]));
    assert_eq!(solved("2,2,0/0,0,0/0,0,0 make 4 at 2,2"), Err(Error::NoSolution));
    assert_eq!(solved("4,0,0/0,0,0/0,0,0 make 4 at 1,1").map(|moves| moves.len()), Ok(2));
}

#[test]
fn a_board_that_is_no_puzzle_is_refused_with_the_reason() {
    let eight = Tile::from_rank(3);
    for (text, error) in [
        ("2,#,2/0,#,0/0,#,4 make 8", Error::NoSolution),
        ("2,2,16/0,0,0/0,0,0 make 8", Error::TooFewTiles(eight)),
        ("8,4,4/0,0,0/0,0,0 make 8", Error::AlreadyMade(eight)),
        ("#,4,4/0,0,0/0,0,0 make 8 at 1,1", Error::MarkedWall),
    ] {
        assert_eq!(solved(text), Err(error), "{text}");
    }
    let huge = Board::parse_reached("2199023255552,0,0/0,0,0/4,4,0", Default::default()).unwrap();
    let goal = Goal { tile: eight, cell: None };
    assert!(matches!(solve(&huge, goal, &|| true), Err(Error::Board(_))));
}

#[test]
fn a_search_stops_at_its_limit_or_when_it_is_no_longer_wanted() {
    let cube =
        "2,0,4/0,#,0/8,0,16//0,32,0/64,0,#/0,128,0//256,0,2/0,1024*,0/512,#,0 make 2048 at 2,1";
    let (board, goal) = read(cube);
    assert_eq!(solve(&board, goal, &|| true), Err(Error::TooLarge));
    let asked = std::cell::Cell::new(0);
    assert_eq!(solve(&board, goal, &|| asked.replace(asked.get() + 1) < 2), Err(Error::TooLarge));
    assert_eq!(asked.get(), 3);
}

#[test]
fn stars_follow_the_length_and_a_hint_holds_them_to_two() {
    let (board, goal) = read("2,2,0/0,0,0/0,0,0 make 4");
    let puzzle = Puzzle { board, goal, par: 5 };
    let stars = |is_hinted| [5, 6, 7, 8].map(|moves| puzzle.stars(moves, is_hinted));
    assert_eq!([stars(false), stars(true)], [[3, 2, 2, 1], [2, 2, 2, 1]]);
}

#[test]
fn turning_mirroring_or_doubling_gives_the_same_puzzle_and_nothing_else_does() {
    let is_same = |one: &str, other: &str| {
        let [one, other] = [one, other].map(read).map(|(board, goal)| canonical(&board, goal));
        one == other
    };
    let rectangle = "2,#,0,0/2*,0,0,0 make 4 at 2,4";
    assert!(is_same(rectangle, "0,0/0,0/#,0/4,4* make 8 at 1,2"));
    assert!(!is_same(rectangle, "2,#,0,0/2*,0,0,0 make 4 at 1,4"));
    assert!(!is_same(rectangle, "2*,#,0,0/2,0,0,0 make 4 at 2,4"));
    let hexagon = "2,#,0/0,0,0,0/0,0,2,0,0/0,0,0,0/0,0,0 make 4";
    assert!(is_same(hexagon, "0,0,2/0,0,0,#/0,0,2,0,0/0,0,0,0/0,0,0 make 4"));
    assert!(!is_same(hexagon, "2,0,0/0,#,0,0/0,0,2,0,0/0,0,0,0/0,0,0 make 4"));
    let cube = "2,2,#/0,0,0/0,0,0//0,0,0/0,0,0/0,0,0//0,0,0/0,0,0/0,0,0 make 4";
    assert!(is_same(cube, "0,0,0/0,0,0/#,0,0//0,0,0/0,0,0/2,0,0//0,0,0/0,0,0/2,0,0 make 4"));
}
