use super::*;

fn hexagon() -> Game {
    let mut game = Game::new(Rules::CLASSIC, "hex".parse().unwrap(), 1);
    game.shape().directions().repeat(5).into_iter().for_each(|direction| _ = game.play(direction));
    game
}

#[test]
fn the_bests_on_other_shapes_are_counted_again_if_their_file_is_lost() {
    let (_home, paths) = sandbox();
    save(&paths, hexagon());
    save(&paths, played(1, 20));
    paths.progress().both().iter().for_each(|path| fs::write(path, "?").unwrap());
    assert_eq!(Archive::peek(paths).0.bests.in_mode(hexagon().mode()).overall, hexagon().score());
}

#[test]
fn bests_that_were_merged_by_hand_keep_the_highest_however_the_shape_is_spelt() {
    let (_home, paths) = sandbox();
    let entries = [("2 × 4", 9000), ("2x4", 200)].map(|(shape, score)| {
        format!("{{ rules = 'classic', shape = '{shape}', score = {score} }}")
    });
    let file = format!("version = 3\nbest = [{}]\n", entries.join(", "));
    store::write(&paths.progress().main, file.as_bytes()).unwrap();
    let mode = game_core::Mode::new(Rules::CLASSIC, "2x4".parse().unwrap());
    assert_eq!(Archive::peek(paths).0.bests.in_mode(mode).overall, 9000);
}

#[test]
fn a_garbled_score_never_becomes_a_best() {
    let (_home, paths) = sandbox();
    let (id, score) = (save(&paths, hexagon()), hexagon().score());
    for path in paths.game(id).both() {
        let text = fs::read_to_string(&path).unwrap();
        fs::write(path, text.replace(&format!("score = {score}"), "score = 9924")).unwrap();
    }
    let batch = library::list_games(&paths).next().unwrap();
    assert_eq!((batch.bests, batch.unreadable), (Bests::default(), 1));
}

#[test]
fn a_shape_of_a_later_release_is_kept_in_games_and_bests() {
    let (_home, paths) = sandbox();
    let id = save(&paths, hexagon());
    let files = [paths.game(id).both(), paths.progress().both()].concat();
    for path in &files {
        fs::write(path, fs::read_to_string(path).unwrap().replace("hex", "torus")).unwrap();
    }
    assert!(Archive::peek(paths.clone()).1[0].to_string().contains("needs a newer version"));
    save(&paths, hexagon());
    for path in &files {
        assert!(fs::read_to_string(path).unwrap().contains("torus"), "{path:?}");
    }
}
