use super::*;

const HEXAGON: &str = "0,0,0/0,2,0,0/0,0,2,0,0/0,0,0,0/0,0,0";
const CUBE: &str = "0,0,0/0,0,0/0,0,0//0,0,0/0,2,0/0,0,0//4,0,0/0,2,0/0,0,0";

#[test]
fn every_shape_is_well_formed() {
    for shape in Shape::all() {
        assert_eq!(shape.to_string().parse(), Ok(shape));
        assert_eq!(
            Board::empty(shape).to_string().parse(),
            Ok(Board::empty(shape)),
            "{shape} looks like another"
        );
        assert!(
            (Shape::FEWEST_CELLS..=Shape::MOST_CELLS).contains(&shape.cells().len()),
            "{shape}"
        );
        assert!(shape.directions().contains(&Left), "{shape}");
        let is_offset = shape.directions().contains(&Direction::UpLeft);
        for pair in shape.rows().windows(2) {
            assert_eq!(
                (pair[0] + pair[1]) % 2 == 1,
                is_offset,
                "{shape}: rows of {pair:?} do not meet"
            );
        }
        for &direction in shape.directions() {
            let (lanes, place) = (shape.lanes(direction), format!("{shape} {direction:?}"));
            assert_eq!(lanes.concat().len(), shape.cells().len(), "{place}");
            assert!(lanes.iter().any(|lane| lane.len() > 1), "{place} moves nothing");
            assert!(lanes.iter().all(|lane| lane.len() <= *Shape::SIDES.end()), "{place}");
        }
    }
}

#[test]
fn sizes_are_read_as_people_type_them() {
    for (text, name) in [
        ("4", "4x4"),
        ("4x4", "4x4"),
        (" 3 X 4 ", "3x4"),
        ("8×2", "8x2"),
        ("Hex", "hex"),
        ("CUBE", "cube"),
    ] {
        assert_eq!(text.parse::<Shape>().unwrap().to_string(), name);
    }
    for text in ["2", "9", "2x3", "3x2", "1x8", "4x9", "x", "3x4x5", "-4", "4294967300x4", ""] {
        assert_eq!(text.parse::<Shape>(), Err(Error::Shape(text.into())));
    }
}

#[test]
fn the_target_follows_the_number_of_cells() {
    let targets = ["2x4", "3", "2x5", "3x4", "3x5", "2x8", "hex", "cube"]
        .map(|name| name.parse::<Shape>().unwrap().target().value());
    assert_eq!(targets, [256, 512, 512, 1024, 1024, 2048, 2048, 2048]);
}

#[test]
fn tiles_slide_along_the_diagonals_and_in_depth() {
    for (before, direction, after) in [
        (HEXAGON, "up-left", "4,0,0/0,0,0,0/0,0,0,0,0/0,0,0,0/0,0,0"),
        (HEXAGON, "down-right", "0,0,0/0,0,0,0/0,0,0,0,0/0,0,0,0/0,0,4"),
        (HEXAGON, "up-right", "0,2,2/0,0,0,0/0,0,0,0,0/0,0,0,0/0,0,0"),
        (HEXAGON, "down-left", "0,0,0/0,0,0,0/0,0,0,0,0/2,0,0,0/2,0,0"),
        (CUBE, "front", "4,0,0/0,4,0/0,0,0//0,0,0/0,0,0/0,0,0//0,0,0/0,0,0/0,0,0"),
        (CUBE, "back", "0,0,0/0,0,0/0,0,0//0,0,0/0,0,0/0,0,0//4,0,0/0,4,0/0,0,0"),
        (CUBE, "down", "0,0,0/0,0,0/0,0,0//0,0,0/0,0,0/0,2,0//0,0,0/0,0,0/4,2,0"),
        ("0,2,0,2/0,0,0,2", "down", "0,0,0,0/0,2,0,4"),
    ] {
        let direction = board(before).shape().direction(direction).unwrap();
        assert_eq!(board(before).slide(direction, Rules::CLASSIC).0.to_string(), after);
    }
}

#[test]
fn a_direction_that_the_shape_lacks_is_no_move_even_in_tally() {
    assert!(!game("tally", HEXAGON).play(Up));
    let error = board(HEXAGON).shape().direction("up").unwrap_err().to_string();
    assert!(error.ends_with("left, right, up-left, up-right, down-left or down-right"), "{error}");
}

#[test]
fn a_board_has_eight_orientations_if_it_is_a_rectangle_and_else_four() {
    let oriented = |text: &str, number| text.parse::<Board>().unwrap().oriented(number).to_string();
    let ways = [0, 1, 2, 4].map(|number| oriented("2,4,8,0/16,0,0,0", number));
    assert_eq!(
        ways,
        ["2,4,8,0/16,0,0,0", "0,8,4,2/0,0,0,16", "16,0,0,0/2,4,8,0", "2,16/4,0/8,0/0,0"]
    );
    assert_eq!(oriented(HEXAGON, 7), "0,0,0/0,0,0,0/0,0,2,0,0/0,0,2,0/0,0,0");
    assert_eq!(oriented(CUBE, 1), "0,0,0/0,0,0/0,0,0//0,0,0/0,2,0/0,0,0//0,0,4/0,2,0/0,0,0");
}
