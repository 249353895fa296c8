use super::*;

fn value_of_new_tile(game: &Game) -> (usize, u64) {
    let step = game.last_step().unwrap();
    let (cell, tile) = step.after.tiles().find(|&(cell, _)| step.arrivals(cell) == 0).unwrap();
    (cell, tile.value())
}

fn shown(game: &Game) -> Vec<u64> {
    game.next_tiles().into_iter().map(Tile::value).collect()
}

#[test]
fn a_lane_moves_one_cell_from_its_first_gap_or_pair() {
    for (before, after, points) in [
        ("0,0,3,3", "0,3,3,0", 0),
        ("1,2,2,1", "3,2,1,0", 3),
        ("6,3,3,6", "6,6,6,0", 3),
        ("12,12,0,1", "24,0,1,0", 27),
        ("1,1,2,2", "1,3,2,0", 3),
        ("2,2,1,0", "2,3,0,0", 3),
        ("1,1,3,6", "1,1,3,6", 0),
        ("0,#,3,3", "0,#,6,0", 3),
        ("0,1*,2,6", "0,3,6,0", 3),
    ] {
        assert_eq!(slid_left("triples", before), (after.into(), points), "{before}");
    }
}

#[test]
fn it_is_played_on_one_shape_and_has_no_target() {
    let error = Board::parse("1,2,0/0,0,0/0,0,0", rules("triples")).unwrap_err();
    assert_eq!(error.to_string(), "triples is played on 4x4 only, not on 3x3");
    let mut game = game("triples", "6144,6144,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
    assert!(game.play(Left) && game.status() == Status::Playing);
}

#[test]
fn cards_come_as_shown_from_whole_decks_and_enter_behind_a_lane_that_moved() {
    for seed in 0..400 {
        let mut game = Game::new(rules("triples"), Shape::CLASSIC, seed);
        let mut cards = Vec::from_iter(game.board().tiles().map(|(_, tile)| tile.value()));
        assert_eq!(cards.len(), 9);
        while let (before, shown) = (game.board(), shown(&game))
            && play_in_turn(&mut game)
        {
            let ((cell, card), way) = (value_of_new_tile(&game), game.line().last().unwrap());
            let lane = Shape::CLASSIC.lanes(way).iter().find(|lane| usize::from(lane[3]) == cell);
            let (slid, _) = before.slide(way, game.rules());
            assert!(
                lane.unwrap()
                    .iter()
                    .any(|&cell| slid.cell(cell.into()) != before.cell(cell.into()))
            );
            assert!(shown.contains(&card), "seed {seed}");
            assert!(card <= 3 || before.values().any(|value| value >= 8 * card));
            cards.extend((card <= 3).then_some(card));
            let worth = |value: u64| if value < 3 { 0 } else { 3u64.pow((value / 3).ilog2() + 1) };
            assert_eq!(game.score(), game.board().values().map(worth).sum());
        }
        for deck in cards.chunks_exact(12) {
            let count = |card| deck.iter().filter(|&&other| other == card).count();
            assert_eq!([1, 2, 3].map(count), [4; 3], "seed {seed}");
        }
    }
}

#[test]
fn one_card_in_21_is_a_bonus_from_6_to_an_eighth_of_the_biggest_tile() {
    const SEEDS: u64 = 21_000;
    let cases: [(u64, &[&[u64]]); 5] = [
        (24, &[]),
        (48, &[&[6]]),
        (96, &[&[6, 12]]),
        (192, &[&[6, 12, 24]]),
        (768, &[&[6, 12, 24], &[12, 24, 48], &[24, 48, 96]]),
    ];
    for (biggest, previews) in cases {
        let start = game("triples", &format!("{biggest},0,0,0/0,0,0,0/0,0,0,0/0,0,0,0")).board();
        let games = (0..SEEDS).map(|seed| Game::from_board(rules("triples"), start, seed).unwrap());
        let bonuses = Vec::from_iter(games.filter(|game| shown(game)[0] > 3).map(|mut game| {
            let preview = shown(&game);
            game.play(Right);
            (preview, value_of_new_tile(&game).1)
        }));
        // Three standard deviations.
        let expected = if previews.is_empty() { 0..=0 } else { 907..=1093 };
        assert!(expected.contains(&bonuses.len()), "{biggest}: {}", bonuses.len());
        let every_case = previews
            .iter()
            .flat_map(|&preview| preview.iter().map(|&card| (preview.to_vec(), card)));
        assert_eq!(std::collections::BTreeSet::from_iter(bonuses), every_case.collect());
    }
}

#[test]
fn every_lane_that_moved_may_get_the_card() {
    let start = game("triples", "0,3,0,0/6,0,0,0/0,0,3,0/1,2,6,12").board();
    let cells = (0..60).map(|seed| {
        let mut game = Game::from_board(rules("triples"), start, seed).unwrap();
        game.play(Left);
        value_of_new_tile(&game).0
    });
    assert_eq!(std::collections::BTreeSet::from_iter(cells), [3, 11, 15].into());
}

/// Saved games and codes depend on these, so they must never change.
#[test]
fn seeds_give_the_games_they_always_gave() {
    let ends = ["triples", "fibonacci"].map(|name| {
        let mut game = Game::new(rules(name), Shape::CLASSIC, 2027);
        while play_in_turn(&mut game) {}
        format!("{} {} {}", game.board(), game.score(), game.moves())
    });
    assert_eq!(
        ends,
        [
            "1,1,3,2/1,12,2,2/1,24,6,3/6,1,12,1 159 31",
            "3,3,1,34/3,89,3,1/21,1,13,3/1,3,3,1 961 181"
        ]
    );
}
