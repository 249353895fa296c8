use std::time::Duration;

use library::progress::Progress;
use proptest::prelude::*;
use store::text;
use store::versioned::Versioned;
use testing::{fuzzing, mutations};

use super::*;

/// A player with a theme, a best score from an earlier game, and a game in progress.
fn player(paths: &Paths) -> (Record, [PathBuf; 8]) {
    save(paths, played(1, 70));
    let id = save(paths, played(2, 20));
    window(paths).0.run(|archive| archive.change_setting(Setting::Theme("midnight".into())));
    let dark = SavedWindowState { is_dark: true, ..SavedWindowState::default() };
    window(paths).0.run(|archive| archive.change(store::merge::Change::adding(dark)));
    let mirrors =
        [paths.game(id), paths.progress(), paths.settings(), paths.document::<SavedWindowState>()];
    (peek(paths).current.unwrap(), mirrors.map(|file| file.both()).concat().try_into().unwrap())
}

/// Opens a window, closes it, and returns what it found and said.
fn visit(paths: &Paths) -> (Restored, Vec<String>) {
    let (saver, stored, events) = window(paths);
    drop(saver);
    let notices = events.iter().map(|report| match report {
        StorageEvent::Notice(notice) => notice.to_string(),
        other => panic!("{other:?}"),
    });
    (stored, notices.collect())
}

#[test]
fn any_one_damaged_file_is_kept_aside_and_nothing_is_lost() {
    let damages: [fn(Vec<u8>) -> Vec<u8>; 5] = [
        |_| Vec::new(),
        |bytes| bytes[..bytes.len() - 4].to_vec(),
        |bytes| bytes[..bytes.len() / 2].to_vec(),
        |bytes| bytes.iter().map(|byte| byte ^ 0xa5).collect(),
        |bytes| [&b"%% not toml\n"[..], &bytes[..3]].concat(),
    ];
    for (index, (kind, damage)) in
        (0..8).flat_map(|index| damages.iter().enumerate().map(move |damage| (index, damage)))
    {
        let (_home, paths) = sandbox();
        let (saved, files) = player(&paths);
        let damaged = damage(fs::read(&files[index]).unwrap());
        fs::write(&files[index], &damaged).unwrap();

        let (stored, notices) = visit(&paths);
        let case = format!("file {index}, damage {kind}: {notices:?}");
        let aside = files[index].with_added_extension("damaged-1");
        assert_eq!(stored.current, Some(saved), "{case}");
        assert_eq!(stored.bests.in_mode(Mode::default()).overall, played(1, 70).score(), "{case}");
        assert_eq!(stored.theme_names.selected.unwrap().value, "midnight", "{case}");
        assert!(stored.desktop.is_dark, "{case}");
        // A backup of the settings that is still TOML is simply brought up to date.
        if index == 5 && notices.is_empty() {
            assert_eq!(fs::read(&files[5]).unwrap(), fs::read(&files[4]).unwrap(), "{case}");
            continue;
        }
        // Settings that someone may have typed are left for them to mend.
        let is_left = index == 4 && kind >= 3;
        let kept = if is_left { &files[index] } else { &aside };
        assert!(
            notices.first().is_some_and(|notice| notice.contains(kept.to_str().unwrap())),
            "{case}"
        );
        assert_eq!(fs::read(kept).unwrap(), damaged, "{case}");
        if !is_left {
            let (stored, notices) = visit(&paths);
            assert_eq!(notices, [""; 0], "{case}");
            assert!(stored.desktop.is_dark, "{case}");
            assert!(files.iter().all(|file| file.exists()), "{case}");
        }
    }
}

#[test]
fn an_impossible_game_comes_back_from_its_backup() {
    let (_home, paths) = sandbox();
    let (saved, [game, ..]) = player(&paths);
    fs::write(&game, fs::read_to_string(&game).unwrap().replace("seed = \"2\"", "seed = \"3\""))
        .unwrap();
    let (stored, notices) = visit(&paths);
    assert_eq!(stored.current, Some(saved));
    assert!(notices[0].contains("last good state is back"), "{notices:?}");
}

#[test]
fn a_game_with_no_good_copy_costs_no_best_score() {
    let (_home, paths) = sandbox();
    let (_, files) = player(&paths);
    files[..2].iter().for_each(|file| fs::write(file, "?").unwrap());
    let (stored, notices) = visit(&paths);
    assert_eq!(
        (stored.current, stored.bests.in_mode(Mode::default()).overall),
        (None, played(1, 70).score())
    );
    assert!(notices[0].contains("no good backup"), "{notices:?}");
}

#[test]
fn newer_and_oversized_files_are_left_untouched() {
    let newer = b"version = 9\nwhatever = [comes, next]\n".to_vec();
    for (contents, reason) in
        [(newer, "newer version"), (vec![b' '; (32 << 20) + 1], "larger than the limit")]
    {
        for which in [0..1, 1..2, 2..3, 3..4, 4..5, 5..6, 0..6] {
            let (_home, paths) = sandbox();
            let (_, files) = player(&paths);
            files[which.clone()].iter().for_each(|file| fs::write(file, &contents).unwrap());

            let (saver, _, events) = window(&paths);
            saver.run(|archive| archive.update(played(2, 21).into()));
            saver.run(move |archive| archive.change_setting(Setting::Theme("classic".into())));
            drop(saver);
            assert!(events.iter().any(|report| matches!(report, StorageEvent::Notice(notice) if notice.to_string().contains(reason))));
            assert!(
                files[which.clone()].iter().all(|file| fs::read(file).unwrap() == contents),
                "{which:?}"
            );
            assert_eq!(current(&paths), played(2, 21), "{which:?}");
        }
    }
}

#[test]
fn saving_resumes_by_itself_when_the_folder_is_back() {
    let (_home, paths) = sandbox();
    fs::write(&paths.data, "in the way").unwrap();
    let (saver, _, events) = window(&paths);
    let next_report = || events.recv_timeout(Duration::from_secs(30)).unwrap();
    saver.run(|archive| drop([played(1, 9), played(2, 3)].map(|game| archive.start(game.into()))));
    assert!(matches!(next_report(), StorageEvent::Failure(Some(_))));

    fs::remove_file(&paths.data).unwrap();
    assert_eq!(next_report(), StorageEvent::Failure(None));
    assert_eq!(peek(&paths).current.unwrap().game, played(2, 3));
    assert_eq!(all_games(&paths), [played(2, 3), played(1, 9)]);
}

#[test]
fn an_unwritten_game_can_be_gone_back_to() {
    let (_home, paths) = sandbox();
    fs::write(&paths.data, "in the way").unwrap();
    let mut archive = open(&paths);
    archive.start(played(1, 9).into());
    archive.start(played(2, 0).into());
    archive.write().unwrap_err();
    assert_eq!(archive.switch(Destination::Previous).unwrap().game, played(1, 9));
}

#[test]
fn a_folder_removed_under_an_idle_window_is_written_again_at_closing() {
    let (_home, paths) = sandbox();
    let (saved, _) = player(&paths);
    let mut archive = open(&paths);
    archive.write().unwrap();
    fs::remove_dir_all(&paths.data).unwrap();
    archive.close().unwrap();
    assert_eq!(peek(&paths).current, Some(saved));
    assert_eq!(best(&paths), played(1, 70).score());
}

#[test]
fn no_read_only_file_stops_a_game_or_a_best_from_being_saved() {
    for index in 0..8 {
        let (_home, paths) = sandbox();
        let (_, files) = player(&paths);
        let before = fs::read(&files[index]).unwrap();
        [&files[index], &paths.lock()].into_iter().for_each(make_read_only);
        let mut archive = open(&paths);
        play_on(&mut archive, played(2, 21));
        archive.start(played(1, 0).into());
        play_on(&mut archive, played(1, 80));

        assert_eq!(peek(&paths).current.unwrap().game, played(1, 80), "{index}");
        assert_eq!(best(&paths), played(1, 80).score(), "{index}");
        assert!(all_games(&paths).contains(&played(2, 21)), "{index}");
        assert_eq!(fs::read(&files[index]).unwrap(), before, "{index}");
    }
}

#[test]
fn a_folder_that_cannot_be_searched_costs_only_its_own_copy() {
    let (_home, paths) = sandbox();
    for closed in [paths.games(), paths.backups()] {
        let disk = std::sync::Arc::new(memory_disk::MemoryDisk::default());
        let open = || Archive::open_on(disk.clone(), paths.clone(), true);
        disk.state().closed = Some(closed);
        let mut archive = open().0;
        for moves in 1..=9 {
            archive.update(played(1, moves).into());
            archive.write().unwrap_err();
        }
        assert_eq!(open().1.current.unwrap().game, played(1, 9));
        assert_eq!(open_game::classify(disk.state().paths()).0.len(), 1);
    }
}

#[test]
fn a_missing_game_comes_back_from_its_backup() {
    let (_home, paths) = sandbox();
    let (saved, _) = player(&paths);
    fs::remove_dir_all(paths.games()).unwrap();
    assert_eq!(peek(&paths).current, Some(saved));
    assert_eq!(all_games(&paths), [played(2, 20), played(1, 70)]);
}

#[test]
fn lost_progress_is_rebuilt_from_the_games() {
    let damages: [fn(&PathBuf); 2] =
        [|file| fs::remove_file(file).unwrap(), |file| fs::write(file, "?").unwrap()];
    for damage in damages {
        let (_home, paths) = sandbox();
        let (saved, files) = player(&paths);
        let earlier = entries(&paths).into_iter().find(|entry| entry.summary.moves == 70).unwrap();
        open(&paths).delete(earlier.id, played(3, 0).into()).unwrap();
        let stale = format!("version = 1\ncurrent = \"{}\"\nbest = []\n", earlier.id);
        fs::write(paths.data.join("progress (1).toml"), stale).unwrap();
        files[2..4].iter().for_each(damage);
        let (stored, _) = visit(&paths);
        assert_eq!(stored.current, Some(saved));
        assert_eq!(stored.bests.in_mode(Mode::default()).unaided, played(1, 70).score());
    }
}

#[test]
fn the_bests_of_a_later_releases_modes_are_kept() {
    let (_home, paths) = sandbox();
    let entries = [
        "{ rules = \"classic\", shape = \"12x12\", score = 5, unaided = 4 },",
        "{ rules = \"fibonacci\", shape = \"4x4\", score = 89, unaided = 55, game = \"17-0000002a\" },",
    ];
    let text = format!("version = 3\nbest = [\n{}\n]\n", entries.join("\n"));
    write(&paths.progress().main, text.as_bytes()).unwrap();
    assert_eq!(visit(&paths).1, [""; 0]);
    save(&paths, played(1, 9));
    for file in paths.progress().both() {
        let text = fs::read_to_string(file).unwrap();
        assert!(entries.iter().all(|entry| text.contains(entry)), "{text}");
    }
}

proptest! {
    #![proptest_config(fuzzing())]

    #[test]
    fn fuzzed_progress_is_refused_or_saves(bytes in mutations(vec![
        "version = 1\ncurrent = \"17-0000002a\"\nbest = [\n  { rules = \"even\", size = 5, score = 12 },\n]\n".into()
    ])) {
        if let Ok(Ok(progress)) = text::decode(&bytes).map(|text| Progress::parse(&text)) {
            prop_assert_eq!(Progress::parse(&progress.to_text()).unwrap(), progress);
        }
    }
}
