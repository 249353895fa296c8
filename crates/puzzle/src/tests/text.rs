use game_core::Shape;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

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
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_puzzle_is_refused_or_reads_back_as_it_is_written(
        level in select(Vec::from_iter(Level::all())),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..3_usize, "[0-9#*,/ `:\n\u{130}é]{0,2}|make|at|par"), 1..4),
    ) {
        let mut text = Vec::from_iter(write(&level.puzzle().board, level.puzzle().goal).chars());
        for (place, removed, added) in edits {
            let start = place.index(text.len());
            text.splice(start..text.len().min(start + removed), added.chars());
        }
        if let Ok((board, goal)) = read(&String::from_iter(text)) {
            prop_assert_eq!(read(&write(&board, goal)), Ok((board, goal)));
            prop_assert!(solve(&board, goal, &|| false).ok().is_none_or(|moves| !moves.is_empty()));
        }
    }
}
