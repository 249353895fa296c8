//! A folder that other windows and sync tools change too.

use store::versioned::Versioned;

use super::*;

#[test]
fn two_windows_overwrite_no_game_and_lower_no_best() {
    let (_home, paths) = sandbox();
    save(&paths, played(1, 5));
    let (mut first, mut second) = (open(&paths), open(&paths));
    play_on(&mut first, played(1, 60));
    play_on(&mut second, played(1, 6));
    play_on(&mut second, played(1, 7));

    assert_eq!(all_games(&paths), [played(1, 7), played(1, 60)]);
    assert_eq!(current(&paths), played(1, 7));
    assert_eq!(best(&paths), played(1, 60).score());
    assert_eq!(second.take_raised_bests(), Some(peek(&paths).bests));
}

#[test]
fn looking_at_the_other_windows_game_does_not_license_overwriting_it() {
    let (_home, paths) = sandbox();
    let id = save(&paths, played(1, 5));
    let mut stale = open(&paths);
    play_on(&mut open(&paths), played(1, 25));
    assert_eq!(stale.fetch_game(id).unwrap().game, played(1, 25));
    play_on(&mut stale, played(1, 6));
    assert_eq!(all_games(&paths), [played(1, 6), played(1, 25)]);
}

#[test]
fn resuming_the_game_on_the_board_brings_the_other_windows_moves() {
    let (_home, paths) = sandbox();
    let id = save(&paths, played(1, 5));
    let mut stale = open(&paths);
    play_on(&mut open(&paths), played(1, 25));
    assert_eq!(stale.switch(Destination::Game(id)).unwrap().game, played(1, 25));
    stale.close().unwrap();
    assert_eq!(all_games(&paths), [played(1, 25)]);
}

#[test]
fn an_idle_window_that_closes_changes_nothing() {
    let (_home, paths) = sandbox();
    save(&paths, played(1, 5));
    let mut idle = open(&paths);
    idle.write().unwrap();
    play_on(&mut open(&paths), played(1, 9));
    save(&paths, played(2, 12));
    idle.close().unwrap();
    assert_eq!(current(&paths), played(2, 12));
    assert_eq!(all_games(&paths), [played(1, 9), played(2, 12)]);
}

#[test]
fn undo_leads_back_to_this_windows_side_of_a_fork() {
    let (_home, paths) = sandbox();
    save(&paths, played(1, 5));
    let mut stale = open(&paths);
    play_on(&mut open(&paths), played(1, 25));
    stale.update(played(1, 6).into());
    stale.start(played(2, 0).into());
    stale.close().unwrap();
    assert_eq!(open(&paths).switch(Destination::Previous).unwrap().game, played(1, 6));
}

#[test]
fn a_game_that_another_window_deleted_goes_on_under_a_new_name() {
    let (_home, paths) = sandbox();
    let id = save(&paths, played(1, 5));
    let mut first = open(&paths);
    open(&paths).delete(id, played(2, 0).into()).unwrap();
    play_on(&mut first, played(1, 6));
    assert_eq!(all_games(&paths), [played(1, 6)]);
    open(&paths).restore(id).unwrap();
    assert_eq!(all_games(&paths), [played(1, 5), played(1, 6)]);
}

#[test]
fn a_deleted_game_is_not_opened_at_the_next_start() {
    let (_home, paths) = sandbox();
    save(&paths, played(1, 5));
    let mut second = open(&paths);
    second.write().unwrap();
    let id = save(&paths, played(2, 9));
    let mut first = open(&paths);
    second.delete(id, played(3, 0).into()).unwrap();
    [&mut second, &mut first].into_iter().for_each(|archive| archive.close().unwrap());
    assert_eq!(peek(&paths).current.unwrap().game, played(1, 5));
    assert_eq!(all_games(&paths), [played(1, 5)]);
}

#[test]
fn an_older_copy_that_is_put_back_costs_no_move() {
    for copy in 0..2 {
        let (_home, paths) = sandbox();
        let file = &paths.game(save(&paths, played(1, 8))).both()[copy];
        let older = fs::read(file).unwrap();
        play_on(&mut open(&paths), played(1, 68));
        fs::write(file, &older).unwrap();
        assert_eq!(all_games(&paths), [played(1, 68)]);
        assert_eq!(current(&paths), played(1, 68));
        open(&paths).close().unwrap();
        assert_ne!(fs::read(file).unwrap(), older);
    }
}

#[test]
fn a_copy_that_went_another_way_is_kept_beside_the_game() {
    let (_home, paths) = sandbox();
    let file = paths.game(save(&paths, played(1, 30))).main;
    let mut other = played(1, 8);
    other.undo();
    fs::write(&file, Record::from(other.clone()).to_text()).unwrap();
    let mut archive = open(&paths);
    other.undo();
    play_on(&mut archive, other.clone());
    assert_eq!(all_games(&paths), [other, played(1, 30)]);
}

#[test]
fn an_open_window_keeps_its_line_when_both_copies_are_replaced() {
    let mut elsewhere = played(1, 8);
    let turn = game_core::Direction::ARROWS.into_iter().find(|&direction| {
        played(1, 9).line().last() != Some(direction) && elsewhere.play(direction)
    });
    assert!(turn.is_some());
    for (arrived, expected) in
        [(played(1, 8), vec![played(1, 47)]), (elsewhere.clone(), vec![elsewhere, played(1, 47)])]
    {
        let (_home, paths) = sandbox();
        let id = save(&paths, played(1, 47));
        let mut archive = open(&paths);
        let text = Record::from(arrived).to_text();
        paths.game(id).both().iter().for_each(|file| fs::write(file, &text).unwrap());
        assert_eq!(archive.switch(Destination::Game(id)).unwrap().game, played(1, 47));
        archive.close().unwrap();
        assert_eq!(all_games(&paths), expected);
    }
}

#[test]
fn an_idle_window_does_not_bring_back_moves_that_another_undid() {
    let (_home, paths) = sandbox();
    save(&paths, played(1, 9));
    let (mut idle, mut undone) = (open(&paths), played(1, 9));
    (0..3).for_each(|_| assert!(undone.undo()));
    play_on(&mut open(&paths), undone.clone());
    idle.close().unwrap();
    assert_eq!(all_games(&paths), [undone]);
}

#[test]
fn a_deleted_game_stays_deleted() {
    type Event = fn(&Paths, GameId, &mut Archive);
    let events: [Event; 4] = [
        |paths, _, _| fs::remove_dir_all(paths.deleted()).unwrap(),
        |paths, id, _| write(&paths.game(id).main, &older()).unwrap(),
        |paths, id, _| write(&paths.games().join(format!("{id} (1).toml")), &older()).unwrap(),
        |_, _, other_window| {
            let mut reviewed = Record::from(played(1, 9));
            assert!(reviewed.note_advice());
            other_window.update(reviewed);
            other_window.close().unwrap();
        },
    ];
    fn older() -> Vec<u8> {
        Record::from(played(1, 4)).to_text().into()
    }
    for (index, event) in events.into_iter().enumerate() {
        let (_home, paths) = sandbox();
        let id = save(&paths, played(1, 9));
        let (mut deleting, mut other_window) = (open(&paths), open(&paths));
        deleting.delete(id, played(2, 0).into()).unwrap();
        deleting.close().unwrap();
        event(&paths, id, &mut other_window);
        drop(window(&paths));
        assert_eq!(all_games(&paths), [], "{index}");
        assert_eq!(current(&paths), played(2, 0), "{index}");
    }
}

#[test]
fn a_window_raises_a_best_that_was_put_back_in_both_copies() {
    let (_home, paths) = sandbox();
    save(&paths, played(1, 2));
    let older = fs::read(paths.progress().main).unwrap();
    save(&paths, played(2, 60));
    paths.progress().both().iter().for_each(|file| fs::write(file, &older).unwrap());
    drop(window(&paths));
    assert_eq!(best(&paths), played(2, 60).score());
}

#[test]
fn a_name_is_not_taken_from_a_line_that_the_disk_has_no_room_to_store_separately() {
    let (_home, paths) = sandbox();
    let disk = std::sync::Arc::new(memory_disk::MemoryDisk::default());
    let open = || Archive::open_on(disk.clone(), paths.clone(), true).0;
    play_on(&mut open(), played(1, 5));
    let mut stale = open();
    play_on(&mut open(), played(1, 30));
    let main =
        disk.state().paths().into_iter().find(|path| path.starts_with(paths.games())).unwrap();
    disk.state().take(&main).unwrap();
    disk.state().room = Some(1);
    stale.update(played(1, 6).into());
    stale.write().unwrap_err();
    assert!(!disk.state().paths().contains(&main));
}

#[test]
fn conflict_copies_are_listed_once_and_their_bests_merged() {
    for name in [
        "NAME.sync-conflict-20261226-101500-ABCDEFG.toml",
        "NAME (conflicted copy 2026-12-26).toml",
        "NAME 2.toml",
        "NAME-LAPTOP.toml",
        "NAME.toml.conflict1",
        "Copy of NAME.toml",
    ] {
        let (_home, paths) = sandbox();
        let id = save(&paths, played(1, 8));
        let files = [paths.game(id).both(), paths.progress().both()].concat();
        let older: Vec<_> = files.iter().map(|file| fs::read(file).unwrap()).collect();
        play_on(&mut open(&paths), played(1, 68));
        for (file, older) in files.iter().zip(older) {
            let stem = file.file_stem().unwrap().to_str().unwrap();
            fs::rename(file, file.with_file_name(name.replace("NAME", stem))).unwrap();
            fs::write(file, older).unwrap();
        }
        assert_eq!(best(&paths), played(1, 68).score(), "{name}");

        let (saver, _, events) = window(&paths);
        assert!(
            events.iter().any(|report| matches!(report, StorageEvent::OtherGame { .. })),
            "{name}"
        );
        drop(saver);
        drop(window(&paths));
        assert_eq!(all_games(&paths), [played(1, 8), played(1, 68)], "{name}");
    }
}

#[test]
fn a_window_that_closes_while_another_is_stuck_with_the_lock_saves_under_a_new_name() {
    let (_home, paths) = sandbox();
    save(&paths, played(1, 5));
    let mut archive = open(&paths);
    archive.update(played(1, 9).into());
    let lock = store::disk::lock(&paths.lock()).unwrap();
    archive.stop_waiting_for_lock();
    archive.close().unwrap();
    drop(lock);
    assert_eq!(current(&paths), played(1, 9));
    assert_eq!(all_games(&paths), [played(1, 5), played(1, 9)]);
}

#[test]
fn a_window_that_was_left_behind_is_offered_the_game_that_went_on() {
    let (_home, paths) = sandbox();
    let id = save(&paths, played(1, 5));
    let (mut ahead, mut behind) = (open(&paths), open(&paths));
    play_on(&mut ahead, played(1, 25));
    let mut stray = played(1, 5);
    assert!(stray.play(game_core::Direction::Up));
    play_on(&mut behind, stray);
    assert_eq!(behind.take_other_game(), Some((id, played(1, 25).score())));
}

#[test]
fn a_game_that_nobody_has_touched_is_not_offered() {
    let (_home, paths) = sandbox();
    save(&paths, played(1, 5));
    let mut first = open(&paths);
    save(&paths, played(2, 0));
    play_on(&mut first, played(1, 6));
    assert_eq!(first.take_other_game(), None);
}
