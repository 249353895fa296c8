use game_core::Shape;
use proptest::prelude::*;

use crate::campaign::Level;
use crate::text::{read, read_cell, recognises, row_and_place, write};
use crate::{Error, solve};

const PUZZLE: &str = "2,0,#/0,2*,0/4*,0,0 make 8 at 1,2";

#[test]
fn a_puzzle_is_read_however_a_person_or_a_chat_has_dressed_it() {
    for text in [
        "2,0,#/0,2*,0/4*,0,0 MAKE 8 At 1,2 par 99\r\n",
        " 2, 0, # / 0, 2*, 0 / 4*, 0, 0\tmake  8  at 1, 2.",
        "Can you make this?\n[09:12] ann: `2,0,#/0,2*,0/4*,0,0 make 8 at 1,2 par 3` Paste this.",
        "[09:12] ann: 2,0,#/0,2*,0/4*,0,0\u{a0}make\u{a0}8 at 1,2 par 3 Paste this.",
        "```\n2,0,#/0,2*,0/4*,0,0 make 8 at 1,2\n```",
    ] {
        let (board, goal) = read(text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(write(&board, goal), PUZZLE);
    }
}

#[test]
fn a_faulty_puzzle_is_refused_with_the_cause() {
    for (text, cause) in [
        ("2,0,2/0,0,0/0,0,0 make", "a board and a goal"),
        ("2,0,2/0,0,0/0,0,0 make 4 8", "a board and a goal"),
        ("2,0,2/0,0,0/0,0,0 make 5", "\"5\" is not a tile"),
        ("2,0,2/0,0/0,0,0 make 4", "row 2"),
        ("2,0,2/0,0,0/0,0,0 make 4 at 4,1", "\"4,1\" is not a cell of a 3x3 board"),
        ("2,0,2/0,0,0/0,0,0 make 4 at 1,1,1", "is not a cell"),
        (&format!("{PUZZLE}\n{PUZZLE}"), "more than one"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(recognises(text) && error.contains(cause), "{text}: {error}");
    }
    assert!(!recognises("2,0,2/0,0,0/0,0,0") && !recognises("Make 2048, and/or lose"));
}

#[test]
fn cells_are_counted_as_the_boards_text_lists_them() {
    let [hexagon, cube] = ["hex", "cube"].map(|name| name.parse().unwrap());
    assert_eq!([row_and_place(hexagon, 11), row_and_place(cube, 26)], [[3, 5], [9, 3]]);
    for (shape, cell) in
        Shape::all().flat_map(|shape| (0..shape.cells().len()).map(move |cell| (shape, cell)))
    {
        let [row, place] = row_and_place(shape, cell);
        assert_eq!(read_cell(shape, &format!("{row},{place}")), Ok(cell));
    }
    assert!(matches!(read_cell(hexagon, "1,4"), Err(Error::NoSuchCell(..))));
}

proptest! {
    #![proptest_config(testing::fuzzing())]

    #[test]
    fn fuzzed_puzzles_are_refused_or_read_back_as_they_are_written(
        bytes in testing::mutations(Level::all().map(Level::puzzle).map(|puzzle| write(&puzzle.board, puzzle.goal)).collect())
    ) {
        if let Ok((board, goal)) = read(&String::from_utf8_lossy(&bytes)) {
            prop_assert_eq!(read(&write(&board, goal)), Ok((board, goal)));
            prop_assert!(solve(&board, goal, &|| false).ok().is_none_or(|moves| !moves.is_empty()));
        }
    }
}
