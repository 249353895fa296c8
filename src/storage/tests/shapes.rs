use super::*;

fn hexagon() -> Game {
    let mut game = Game::new(Rules::CLASSIC, "hex".parse().unwrap(), 1);
    game.shape().directions().repeat(5).into_iter().for_each(|direction| _ = game.play(direction));
    game
}

#[test]
fn what_the_first_release_reads_stays_in_its_format() {
    let (_home, paths) = sandbox();
    let square = save(&paths, played(1, 20));
    assert!(!paths.shapes().main.exists());
    let other = save(&paths, hexagon());
    let text = |path: PathBuf| fs::read_to_string(path).unwrap();
    assert!(
        text(paths.game(square).main).starts_with("version = 1\nrules = \"classic\"\nsize = 4\n")
    );
    assert!(
        text(paths.game(other).main)
            .starts_with("version = 2\nrules = \"classic\"\nshape = \"hex\"\n")
    );
    assert!(!text(paths.progress().main).contains("shape"));
    assert!(
        text(paths.shapes().main)
            .contains(&format!("shape = \"hex\", score = {}", hexagon().score()))
    );
}

#[test]
fn the_bests_on_other_shapes_are_counted_again_if_their_file_is_lost() {
    let (_home, paths) = sandbox();
    save(&paths, hexagon());
    save(&paths, played(1, 20));
    paths.shapes().both().iter().for_each(|path| fs::write(path, "?").unwrap());
    assert_eq!(Archive::peek(paths).0.bests.in_mode(hexagon().mode()).overall, hexagon().score());
}

#[test]
fn a_shape_of_a_later_release_is_kept_in_games_and_bests() {
    let (_home, paths) = sandbox();
    let id = save(&paths, hexagon());
    let files = [paths.game(id).both(), paths.shapes().both()].concat();
    for path in &files {
        fs::write(path, fs::read_to_string(path).unwrap().replace("hex", "torus")).unwrap();
    }
    assert!(Archive::peek(paths.clone()).1[0].to_string().contains("needs a newer version"));
    save(&paths, hexagon());
    for path in &files {
        assert!(fs::read_to_string(path).unwrap().contains("torus"), "{path:?}");
    }
}
