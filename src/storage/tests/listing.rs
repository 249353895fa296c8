use library::record::{Conditions, Origin, Summary};
use store::versioned::Versioned;

use super::*;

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
    assert_eq!(
        summary.conditions,
        Conditions { had_undo: true, origin: Origin::Typed, ..Conditions::default() }
    );
    assert_eq!(Summary::parse(&Record::parse(text).unwrap().to_text()).unwrap(), summary);
}

#[test]
fn a_game_that_cannot_be_deleted_stays_with_a_notice() {
    let (_home, paths) = sandbox();
    let id = save(&paths, played(1, 5));
    fs::write(paths.deleted(), "in the way").unwrap();
    let result = open(&paths).delete(id, played(2, 0).into());
    assert!(matches!(result, Err(Notice::NotMoved { .. })), "{result:?}");
    assert_eq!(all_games(&paths), [played(1, 5)]);
}
