use super::*;
use crate::reason::Choice;

/// Each reason, a board, and a fault on it.
const CASES: [(Reason, &str, Direction); 19] = [
    (Reason::DeadEnd, "2,4,16,2/16,64,32,4/8,32,512,16/512,128,4,0", Right),
    (Reason::LeavesCorner, "0,0,0,0/4,0,0,0/8,4,4,0/512,16,4,0", Right),
    (Reason::ChangesCorner, "2,16,2,256/32,8,2,0/8,32,4,0/2,8,4,0", Down),
    (Reason::LeavesEdge, "2,4,2,2/8,4,0,0/4,8,64,8/128,1024,128,32", Up),
    (Reason::MissedReturn, "0,0,0,0/0,0,0,2/4,16,32,8/0,512,64,16", Down),
    (Reason::BoxedIn, "0,0,0,0/2,0,8,4/4,32,64,8/512,256,128,16", Left),
    (Reason::LeavesRow, "2,0,0,0/4,0,0,2/16,4,2,0/1024,512,32,0", Up),
    (Reason::MissedPair, "0,4,2,8/0,0,8,16/4,8,32,16/1024,512,128,64", Left),
    (Reason::OpenRow, "0,2,4,2/2,8,0,0/8,16,64,32/1024,512,0,0", Left),
    (Reason::NoMerge, "0,4,8,2/0,2,16,16/4,8,64,32/1024,512,256,128", Left),
    (Reason::BuriedTile, "4,2,0,0/4,32,8,0/32,2,0,0/512,128,4,2", Down),
    (Reason::Staircase, "0,4,64,8/2,4,32,8/16,128,32,2/1024,512,256,2", Left),
    (Reason::MissedSetup, "4,2,4,0/2,8,4,2/2,32,8,4/512,128,64,8", Right),
    (Reason::OpenSecondRow, "0,0,0,0/2,8,2,4/0,16,64,128/2048,1024,512,256", Left),
    (Reason::MissedJoin, "0,0,2,2/0,128,2,32/4,2,128,2/1024,256,8,4", Down),
    (Reason::DistantPair, "4,2,0,0/4,16,8,0/4,512,32,2/2048,4,8,4", Right),
    (Reason::CoversTile, "0,0,2,4/2,4,16,4/128,64,16,2/2048,256,8,2", Down),
    (Reason::WedgedTile, "2,2,2,2/4,8,2,16/16,32,256,512/8192,4096,2048,1024", Right),
    (Reason::NoRoom, "0,0,2,4/2,4,16,4/256,128,64,4/1024,512,32,16", Left),
];

fn case(reason: Reason) -> &'static str {
    CASES.iter().find(|case| case.0 == reason).unwrap().1
}

/// The move that does on an oriented board what this one does on the plain one.
fn oriented_move(plain: &Board, direction: Direction, number: u8) -> Direction {
    let slide = |board: &Board, direction| board.slide(direction, Rules::CLASSIC).0;
    let wanted = slide(plain, direction).oriented(number);
    Direction::ARROWS
        .into_iter()
        .find(|&candidate| slide(&plain.oriented(number), candidate) == wanted)
        .unwrap()
}

fn assert_reason_in_every_orientation(reason: Reason, text: &str, fault: Direction) {
    for number in 0..8 {
        let oriented = board(text).oriented(number).to_string();
        let explanation = hint(&oriented).explanation(oriented_move(&board(text), fault, number));
        assert_eq!(explanation.map(|explanation| explanation.reason), Some(reason), "{oriented}");
    }
}

#[test]
fn every_reason_is_found_in_all_eight_orientations() {
    assert_eq!(CASES.map(|(reason, ..)| reason), Reason::ALL);
    for (reason, text, fault) in CASES {
        assert_reason_in_every_orientation(reason, text, fault);
    }
}

#[test]
fn reasons_follow_the_corner_on_other_rectangles() {
    assert_reason_in_every_orientation(Reason::LeavesCorner, "4,0,0,0/8,4,4,0/256,32,16,0", Right);
    let boxed = "0,0,0/2,0,8/4,32,16/256,128,64";
    assert_reason_in_every_orientation(Reason::BoxedIn, boxed, Left);
}

#[test]
fn being_boxed_in_names_its_cell_its_chance_and_the_only_move() {
    let explanation = hint(case(Reason::BoxedIn)).explanation(Left).unwrap();
    let Detail::Box(tile, chance, only_move) = explanation.detail else {
        panic!("{explanation:?}")
    };
    assert_eq!((tile.value(), only_move), (512, Some(Up)));
    // One of five cells. A 4 there could join its neighbour.
    assert!((chance - 0.18).abs() < 1e-6, "{chance}");
    assert_eq!(explanation.marks[0].landings, [7]);
}

#[test]
fn only_a_fault_has_a_reason_and_it_is_never_true_the_other_way_round() {
    let shapes = ["4", "3x4", "3"].map(|name| name.parse().unwrap());
    let mut explained = 0;
    for mut game in shapes.map(|shape| corner_play(shape, 3)) {
        let moves = Vec::from_iter(graded_moves(game.clone(), &|_, _| None));
        for (index, graded) in moves.iter().enumerate() {
            let Some(reason) = graded.reason() else { continue };
            game.seek(index);
            assert!(graded.grade().is_fault(), "{}", game.board());
            let reversed =
                Choice::new(game.board(), game.rules(), [graded.best, graded.played], None);
            assert_ne!(
                reversed.explain().map(|explanation| explanation.reason),
                Some(reason),
                "{}",
                game.board()
            );
            explained += 1;
        }
    }
    assert!(explained >= 20, "{explained}");
}

#[test]
fn a_corner_reason_is_not_given_where_its_words_would_mislead() {
    for (reason, text, moves) in [
        (Reason::LeavesRow, "128,32,32,4/16,2,16,32/32,0,4,32/0,32,4,16", [Down, Right]),
        (Reason::MissedReturn, "0,0,64,0/0,0,64,4/64,0,4,0/0,0,32,8", [Up, Right]),
        (Reason::LeavesCorner, "0,0,0,0/0,8,32,0/128,0,0,128", [Up, Right]),
    ] {
        let explanation = Choice::new(board(text), Rules::CLASSIC, moves, None).explain();
        assert_ne!(explanation.map(|explanation| explanation.reason), Some(reason), "{text}");
    }
}

#[test]
fn a_good_move_has_the_plainest_merit_that_no_fault_has() {
    let merit = |text, direction| Merit::of(&hint(text), direction);
    let tile = |value: u64| Tile::from_rank(value.ilog2() as u8);
    assert_eq!(merit(case(Reason::MissedReturn), Left), Some(Merit::TakesCorner(tile(512))));
    assert_eq!(merit(case(Reason::OpenRow), Down), Some(Merit::FillsRow));
    assert_eq!(
        merit("0,0,0,0/0,0,0,2/4,8,16,16/256,128,64,32", Right),
        Some(Merit::Joins(tile(16)))
    );
    assert_eq!(merit(case(Reason::MissedPair), Down), Some(Merit::LinesUp(tile(32))));
    assert_eq!(merit(case(Reason::BoxedIn), Right), Some(Merit::AvoidsBox(tile(512))));
    // Left, a fault, joins the same tiles and leaves as much room.
    let alike = "2,0,0,2/64,16,16,4/128,32,16,8/512,256,128,32";
    assert!(hint(alike).grade(Left).unwrap().is_fault());
    assert!(!matches!(merit(alike, Right), Some(Merit::Joins(_) | Merit::MostRoom)));
}
