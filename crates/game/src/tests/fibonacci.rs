use super::*;

#[test]
fn ones_and_neighbours_join_into_their_sum() {
    for (before, after, points) in [
        ("1,1,1,1", "2,2,0,0", 4),
        ("0,5,0,3", "8,0,0,0", 8),
        ("1,2,3,5", "3,8,0,0", 11),
        ("2,2,5,5", "2,2,5,5", 0),
        ("1,3,5,8", "1,8,8,0", 8),
        ("0,3*,0,2", "0,5,0,0", 5),
    ] {
        assert_eq!(slid_left("fibonacci", before), (after.into(), points), "{before}");
    }
}

#[test]
fn every_new_tile_is_a_one_on_every_shape() {
    for shape in Shape::all() {
        let mut game = Game::new(rules("fibonacci"), shape, 3);
        while game.moves() < 30 && shape.directions().iter().any(|&way| game.play(way)) {}
        assert_eq!(game.board().values().sum::<u64>(), 2 + game.moves() as u64, "{shape}");
    }
}

#[test]
fn the_target_is_near_the_classic_one() {
    let target = |size: &str| rules("fibonacci").target(size.parse().unwrap()).unwrap().value();
    assert_eq!(["2x4", "3", "3x4", "4", "hex"].map(target), [233, 610, 987, 2584, 2584]);
    let mut game = game("fibonacci", "987,1597,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
    assert!(game.play(Left) && game.status() == Status::Won);
}

#[test]
fn a_number_that_the_rules_lack_is_refused_by_its_cell() {
    let refusal = |name, text| Board::parse(text, rules(name)).unwrap_err().to_string();
    assert!(
        refusal("fibonacci", "1,2,3/5,8,4/0,0,0")
            .starts_with("row 2, cell 3: \"4\" is not a tile of fibonacci")
    );
    assert!(
        refusal("classic", "2,0,0/0,0,0,0/0,0,0,0,0/0,1,0,0/0,0,0")
            .starts_with("row 4, cell 2: \"1\"")
    );
    assert!(
        refusal("triples", "0,0,0,0/0,0,0,0/0,0,0,0/9,0,0,0")
            .contains("use 0 for an empty cell, # for a wall, or 1, 2, 3, 6, 12, 24")
    );
}

#[test]
fn a_game_reads_a_classic_board_by_its_numbers() {
    let start = |text| Game::from_board(rules("fibonacci"), board(text), 1);
    assert_eq!(start("2,8,0/0,0,0/0,0,0"), Ok(game("fibonacci", "2,8,0/0,0,0/0,0,0")));
    assert!(matches!(start("2,4,0/0,0,0/0,0,0"), Err(Error::Cell { row: 1, place: 2, .. })));
    assert_eq!(top_row("2,4,0,0").slide(Left, rules("fibonacci")), (top_row("2,4,0,0"), 0));
}

#[test]
fn every_shape_has_room_for_its_target() {
    for shape in Shape::all() {
        assert!(
            Some(rules("fibonacci").largest_on(shape)) >= rules("fibonacci").target(shape),
            "{shape}"
        );
    }
}
