use super::*;
use crate::format::record::{GameId, Record, Summary};
use crate::format::versioned::Versioned;

#[test]
fn games_come_newest_first_in_batches_without_untouched_deals() {
    let (_home, paths) = sandbox();
    fs::create_dir_all(paths.games()).unwrap();
    for second in 0..70 {
        let id = GameId::at(jiff::Timestamp::from_second(second).unwrap());
        let text = if second == 1 {
            "?".into()
        } else {
            Record::from(played(1, second as usize % 60)).to_text()
        };
        fs::write(paths.game(id).main, text).unwrap();
    }
    let batches: Vec<_> = list_games(&paths).collect();
    let shapes: Vec<_> = batches
        .iter()
        .map(|batch| (batch.entries.len(), batch.unreadable, batch.is_last))
        .collect();
    assert_eq!(shapes, [(63, 0, false), (4, 1, true)]);
    assert_eq!(
        batches[1].entries.iter().map(|entry| entry.summary.moves).collect::<Vec<_>>(),
        [5, 4, 3, 2]
    );
}

#[test]
fn a_game_stored_without_facts_is_summed_up_by_replaying_it() {
    let text = include_str!("../../../tests/fixtures/format-1/export.toml");
    let summary = Summary::parse(text).unwrap();
    assert_eq!((summary.moves, summary.score, summary.target_move), (3, 2052, Some(1)));
    assert!(summary.aids.undo && summary.aids.setup && summary.facts.partly_timed);
    assert_eq!(Summary::parse(&Record::parse(text).unwrap().to_text()).unwrap(), summary);
}

#[test]
fn both_sides_of_a_fork_can_be_opened_and_played_apart() {
    let (_home, paths) = sandbox();
    let saved = save(&paths, played(1, 5));
    let (saver, ..) = window(&paths);
    window(&paths).0.save(&with_game(&saved, played(1, 30)));
    saver.save(&with_game(&saved, played(1, 6)));
    saver.written()();

    for entry in list_games(&paths).next().unwrap().entries {
        let opened = saver.load(Wanted::File(entry.id)).unwrap();
        assert_eq!(opened.id == saved.id, entry.summary.moves == 6);
        saver.save(&with_game(&opened, played(1, opened.record.game.moves() + 1)));
    }
    drop(saver);
    assert_eq!(all_games(&paths), [played(1, 7), played(1, 31)]);
}

#[test]
fn a_game_that_another_window_deleted_goes_on_under_a_new_name() {
    let (_home, paths) = sandbox();
    let saved = save(&paths, played(1, 5));
    let (saver, ..) = window(&paths);
    window(&paths).0.set_deleted(saved.id, true);
    saver.save(&with_game(&saved, played(1, 6)));
    drop(saver);
    window(&paths).0.set_deleted(saved.id, false);
    assert_eq!(all_games(&paths), [played(1, 5), played(1, 6)]);
}
