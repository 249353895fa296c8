use std::path::PathBuf;
use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::format::text;
use crate::format::versioned::Versioned;
use crate::storage::progress::Progress;
use crate::testing::{fuzzing, mutations};

/// A player with a theme, a best score from an earlier game, and a game in progress.
fn player(paths: &Paths) -> (SavedGame, [PathBuf; 8]) {
    save(paths, played(1, 70));
    let saved = save(paths, played(2, 20));
    window(paths).0.change(Setting::Theme("midnight".into()));
    window(paths).0.remember(Desktop { is_dark: true, ..Desktop::default() });
    let mirrors = [paths.game(saved.id), paths.progress(), paths.settings(), paths.desktop()];
    (saved, mirrors.map(|mirror| [mirror.main, mirror.backup]).concat().try_into().unwrap())
}

/// Opens a window, saves as it does, closes it, and returns what it found and said.
fn visit(paths: &Paths) -> (Stored, Vec<String>) {
    let (saver, stored, reports) = window(paths);
    saver.save(stored.current.as_ref().unwrap_or(&SavedGame::new(played(9, 0), None)));
    drop(saver);
    let notices = reports.iter().map(|report| match report {
        Report::Notice(notice) => notice.to_string(),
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
        assert_eq!(stored.bests.of(&played(1, 0).into()), played(1, 70).score(), "{case}");
        assert_eq!(stored.settings.theme.unwrap().value, "midnight", "{case}");
        assert!(stored.desktop.is_dark, "{case}");
        assert!(
            notices.first().is_some_and(|notice| notice.contains(aside.to_str().unwrap())),
            "{case}"
        );
        assert_eq!(fs::read(aside).unwrap(), damaged, "{case}");
        if (index, kind) != (4, 4) {
            let (stored, notices) = visit(&paths);
            assert!(
                notices.is_empty()
                    && stored.desktop.is_dark
                    && files.iter().all(|file| file.exists()),
                "{case}"
            );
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
        (stored.current, stored.bests.of(&played(1, 0).into())),
        (None, played(1, 70).score())
    );
    assert!(notices[0].contains("no good backup"), "{notices:?}");
}

#[test]
fn newer_and_oversized_files_are_left_untouched() {
    let newer = b"version = 2\nwhatever = [comes, next]\n".to_vec();
    for (contents, reason) in
        [(newer, "newer version"), (vec![b' '; (16 << 20) + 1], "larger than the limit")]
    {
        for which in [0..1, 1..2, 2..3, 3..4, 4..5, 5..6, 0..6] {
            let (_home, paths) = sandbox();
            let (saved, files) = player(&paths);
            files[which.clone()].iter().for_each(|file| fs::write(file, &contents).unwrap());

            let (saver, _, reports) = window(&paths);
            saver.save(&with_game(&saved, played(2, 21)));
            saver.change(Setting::Theme("classic".into()));
            drop(saver);
            assert!(reports.iter().any(|report| matches!(report, Report::Notice(notice) if notice.to_string().contains(reason))));
            assert!(
                files[which.clone()].iter().all(|file| fs::read(file).unwrap() == contents),
                "{which:?}"
            );
            assert_eq!(
                Archive::peek(paths).0.current.unwrap().record.game,
                played(2, 21),
                "{which:?}"
            );
        }
    }
}

#[test]
fn saving_resumes_by_itself_when_the_folder_is_back() {
    let (_home, paths) = sandbox();
    fs::write(&paths.data, "in the way").unwrap();
    let (saver, _, reports) = window(&paths);
    let next_report = || reports.recv_timeout(Duration::from_secs(30)).unwrap();
    let [old, new] = [played(1, 9), played(2, 3)].map(|game| SavedGame::new(game, None));
    saver.save(&old);
    saver.save(&new);
    assert!(matches!(next_report(), Report::Failure(Some(_))));
    assert_eq!(saver.load(Wanted::Game(old.id)), Some(old));

    fs::remove_file(&paths.data).unwrap();
    assert_eq!(next_report(), Report::Failure(None));
    assert_eq!(peek(&paths).current, Some(new));
    assert_eq!(all_games(&paths).len(), 2);
}

#[test]
fn a_folder_deleted_during_play_is_made_again_with_the_best_score() {
    let (_home, paths) = sandbox();
    let (saved, _) = player(&paths);
    let (saver, ..) = window(&paths);
    fs::remove_dir_all(&paths.data).unwrap();
    saver.save(&saved);
    drop(saver);
    let stored = peek(&paths);
    assert_eq!(
        (stored.current, stored.bests.of(&played(1, 0).into())),
        (Some(saved), played(1, 70).score())
    );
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
