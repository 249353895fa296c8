//! Walls and pins.

use crate::Direction::*;
use crate::*;

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// Slides one row to the left.
fn left(row: &str, rules: &str) -> (String, u64) {
    let empty = vec!["0"; row.split(',').count()].join(",");
    let (after, points) = board(&format!("{row}/{empty}")).slide(Left, rules.parse().unwrap());
    (after.to_string().split('/').next().unwrap().to_owned(), points)
}

#[test]
fn tiles_stop_at_a_wall_and_only_an_equal_one_frees_a_pin() {
    for (row, after, points) in [
        ("0,2,#,2,2", "2,0,#,4,0", 4),
        ("0,4*,0,4,4", "0,8,4,0,0", 8),
        ("0,4*,0,2,2", "0,4*,4,0,0", 4),
        ("4,4*,4*,0,0", "4,4*,4*,0,0", 0),
        ("0,4,4*,0,4", "4,0,8,0,0", 8),
        ("#,#,0,#,2", "#,#,0,#,2", 0),
    ] {
        assert_eq!(left(row, "classic"), (after.into(), points), "{row}");
    }
}

#[test]
fn a_freed_pin_merges_no_more_in_that_move_even_in_a_cascade() {
    assert_eq!(left("8,4*,4,8,0", "cascade").0, "8,8,8,0,0");
    assert_eq!(left("0,4*,2,2,8", "cascade").0, "0,8,8,0,0");
}

#[test]
fn walls_and_pins_hold_on_the_hexagon_and_through_the_cube() {
    let hexagon = board("0,0,0/0,#,0,0/0,0,2*,0,0/0,4,2,0/0,0,0");
    let after = hexagon.slide(UpLeft, Rules::CLASSIC).0;
    assert_eq!(after, board("0,0,0/4,#,0,0/0,0,4,0,0/0,0,0,0/0,0,0"));
    let cube = board("0,0,0/0,0,0/0,0,0//#,2*,0/0,0,0/0,0,0//2,2,2/0,0,0/0,0,0");
    let after = cube.slide(Front, Rules::CLASSIC).0;
    assert_eq!(after, board("0,0,2/0,0,0/0,0,0//#,4,0/0,0,0/0,0,0//2,0,0/0,0,0/0,0,0"));
}

#[test]
fn they_are_read_with_any_spacing_and_written_plainly() {
    assert_eq!(board(" # , 8 * ,0/0,0,0/0,0,2").to_string(), "#,8*,0/0,0,0/0,0,2");
    for cell in ["0*", "#*", "*", "8**", "3*", "##"] {
        let error = format!("{cell},0,0/0,0,0/0,0,0").parse::<Board>().unwrap_err();
        assert_eq!(error, Error::Tile(cell.into()));
    }
}

#[test]
fn a_game_deals_no_tile_onto_a_wall_and_ends_when_nothing_can_move() {
    for (seed, rules) in (0..40).zip(
        Rules::ALL
            .into_iter()
            .filter(|&rules| rules.has_classic_tiles() && !rules.has_power_ups)
            .cycle(),
    ) {
        let mut game = Game::from_board(rules, board("0,#,0/#,64*,0/2,0,#"), seed).unwrap();
        while Direction::ARROWS.iter().any(|&direction| game.play(direction)) {}
        let walls = game.board().contents().filter(|&cell| cell == Cell::Wall).count();
        assert_eq!((walls, game.status()), (3, Status::Over), "{}", game.board());
    }
    assert!(board("0,0,0/0,2*,2*/0,0,0").is_locked());
}

#[test]
fn a_turned_board_keeps_them() {
    assert_eq!(board("#,2*,0/0,0,0/0,0,4").oriented(3), board("4,0,0/0,0,0/0,2*,#"));
}
