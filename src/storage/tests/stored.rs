//! The analysis, learning and themes, beside other windows, editors and sync tools.

use game_core::Board;
use store::merge::Change;
use store::versioned::Versioned;
use theme::ThemeText;

use super::*;
use crate::learn::learning::{GameFaults, Learning};
use crate::review::positions::{Analysis, Node};

/// Each number has a position of its own.
fn position(number: usize) -> Node {
    let cells = [1, 10, 100, 1000].map(|place| (2u64 << (number / place % 10)).to_string());
    let board: Board = format!("{}/0,0,0,0", cells.join(",")).parse().unwrap();
    Node::set_up(board, Rules::CLASSIC)
}

fn line_of(count: usize) -> Analysis {
    with_positions(Analysis::new(position(0)), 1..count)
}

fn with_positions(mut analysis: Analysis, numbers: std::ops::Range<usize>) -> Analysis {
    numbers.for_each(|number| analysis.push(position(number)));
    analysis
}

/// The numbers of the positions in a file.
fn positions_in(file: &Path) -> Vec<usize> {
    let text = fs::read_to_string(file).unwrap();
    let number = |line: &str| {
        let (row, _) = line.rsplit_once(' ')?.1.split_once('/')?;
        let digits = row.rsplit(',').map(|cell| cell.parse::<u64>().unwrap().ilog2() as usize - 1);
        digits.reduce(|number, digit| 10 * number + digit)
    };
    let mut numbers = Vec::from_iter(text.lines().filter_map(number));
    numbers.sort();
    numbers
}

fn put(file: &Path, value: &impl Versioned) {
    write(file, value.to_text().as_bytes()).unwrap();
}

fn assert_both_hold(paths: &Paths, numbers: impl IntoIterator<Item = usize>) {
    let numbers = Vec::from_iter(numbers);
    paths
        .document::<Analysis>()
        .both()
        .iter()
        .for_each(|file| assert_eq!(positions_in(file), numbers));
}

#[test]
fn an_older_analysis_and_a_newer_one_are_merged_whichever_is_the_backup() {
    for (older, newer, kept) in [(1, 14, 0..14), (2000, 2050, 50..2050)] {
        for older_copy in 0..2 {
            let (_home, paths) = sandbox();
            put(&paths.document::<Analysis>().both()[older_copy], &line_of(older));
            put(&paths.document::<Analysis>().both()[1 - older_copy], &line_of(newer));
            let mut archive = open(&paths);
            assert_eq!(archive.load::<Analysis>().unwrap().current(), position(newer - 1));
            archive.write().unwrap();
            assert_both_hold(&paths, kept.clone());
        }
    }
}

#[test]
fn a_full_analysis_drops_its_oldest_positions_for_those_of_either_window() {
    let (_home, paths) = sandbox();
    put(&paths.document::<Analysis>().main, &line_of(2000));
    let [mut first, mut second] = [open(&paths), open(&paths)];
    let shown = [first.load::<Analysis>().unwrap(), second.load::<Analysis>().unwrap()];
    let edit = |archive: &mut Archive, before: &Analysis, after: &Analysis| {
        archive.change(Change::between(before.clone(), after.clone()));
        archive.write().unwrap();
    };
    edit(&mut first, &shown[0], &with_positions(shown[0].clone(), 2000..2005));
    let mut stepped = shown[1].clone();
    stepped.go_to(stepped.parent().unwrap());
    edit(&mut second, &shown[1], &stepped);
    assert_both_hold(&paths, 5..2005);
    edit(&mut second, &stepped, &with_positions(stepped.clone(), 3000..3003));
    assert_both_hold(&paths, (8..2005).chain(3000..3003));
}

#[test]
fn an_analysis_past_the_limit_is_refused_by_that_limit() {
    let line = |id: usize| format!("{id} - classic set {}\n", position(id).board);
    let lines: String = (0..2001).map(line).collect();
    let refusal =
        Analysis::parse(&format!("version = 1\ncurrent = 0\npositions = '''\n{lines}'''"));
    assert_eq!(refusal.unwrap_err().to_string(), "it has more than the limit of 2,000 positions");
}

#[test]
fn a_conflict_copy_is_taken_in_once_and_left_where_it_is() {
    for name in [
        "analysis.sync-conflict-20270101-101500-ABCDEFG.toml",
        "analysis (conflicted copy).toml",
        "backup/analysis-LAPTOP.toml",
    ] {
        let (_home, paths) = sandbox();
        put(&paths.document::<Analysis>().main, &line_of(2));
        put(&paths.data.join(name), &Analysis::new(position(7)));
        drop(window(&paths));
        assert_both_hold(&paths, [0, 1, 7]);

        let mut archive = open(&paths);
        let before = archive.load::<Analysis>().unwrap();
        let mut after = before.clone();
        after.start(position(7));
        after.amend(position(8));
        archive.change(Change::between(before, after));
        archive.close().unwrap();
        drop(window(&paths));
        assert_both_hold(&paths, [0, 1, 8]);
        assert_eq!(positions_in(&paths.data.join(name)), [7]);
    }
}

#[test]
fn an_old_conflict_copy_of_learning_adds_its_lessons_and_pushes_out_no_newer_game() {
    let learning = |lesson: &str, games: std::ops::Range<u32>| {
        let game = |second| {
            (GameId::within(&format!("{second}-00000000")).unwrap(), GameFaults::default())
        };
        Learning {
            rating: None,
            best_run: 0,
            lessons: [lesson.into()].into(),
            positions: vec![],
            games: games.map(game).collect(),
        }
    };
    let (_home, paths) = sandbox();
    put(&paths.document::<Learning>().main, &learning("box", 1_700_001_100..1_700_001_300));
    let mut archive = open(&paths);
    put(&paths.data.join("learning (1).toml"), &learning("corner", 1_700_001_000..1_700_001_200));
    let mut expected = learning("box", 1_700_001_100..1_700_001_300);
    expected.lessons.insert("corner".into());
    assert_eq!(archive.load::<Learning>().unwrap_or_default(), expected);
}

const MINE: &str = "name = 'Mine'\n[tiles]\n2 = 'red'\n4 = 'red'\n";

fn own_theme(paths: &Paths) -> PathBuf {
    let file = paths.themes().join("mine.toml");
    write(&file, MINE.as_bytes()).unwrap();
    file
}

fn recolour_two(archive: &mut Archive, file: &Path) {
    let [before, after] = [MINE, &MINE.replacen("red", "teal", 1)].map(ThemeText::new);
    archive.change_theme(file, Change::between(before, after));
}

#[test]
fn an_editors_save_that_loses_to_the_studios_is_kept_and_named() {
    let (_home, paths) = sandbox();
    let (file, mut archive) = (own_theme(&paths), open(&paths));
    let theirs = MINE.replace("red", "gold");
    fs::write(&file, &theirs).unwrap();
    recolour_two(&mut archive, &file);
    assert_eq!(archive.write_themes(), []);
    assert_eq!(fs::read_to_string(&file).unwrap(), theirs.replacen("gold", "teal", 1));
    let [Notice::Clash { kept_as, .. }] = &archive.take_notices()[..] else { panic!("no notice") };
    assert_eq!(fs::read_to_string(kept_as).unwrap(), theirs);
}

#[test]
fn a_theme_edit_that_could_not_be_written_is_saved_after_a_restart() {
    let (_home, paths) = sandbox();
    let (file, mut archive) = (own_theme(&paths), open(&paths));
    make_read_only(&file);
    recolour_two(&mut archive, &file);
    assert_eq!(archive.write_themes().len(), 1);
    drop(archive);
    fs::remove_file(&file).unwrap();
    fs::write(&file, format!("{MINE}8 = 'tan'\n")).unwrap();
    drop(window(&paths));
    let expected = MINE.replacen("red", "teal", 1) + "8 = 'tan'\n";
    assert_eq!(fs::read_to_string(&file).unwrap(), expected);
}

#[test]
fn a_theme_that_is_cut_short_comes_back_but_one_that_is_deleted_does_not() {
    let (_home, paths) = sandbox();
    let (file, mut archive) = (own_theme(&paths), open(&paths));
    recolour_two(&mut archive, &file);
    archive.write_themes();
    let whole = fs::read(&file).unwrap();
    for length in [0, whole.len() - 3] {
        fs::write(&file, &whole[..length]).unwrap();
        drop(window(&paths));
        assert_eq!(fs::read(&file).unwrap(), whole);
    }
    fs::remove_file(&file).unwrap();
    drop(window(&paths));
    assert!(!file.exists());
}

#[test]
fn a_theme_that_replaces_the_studios_edits_leaves_them_in_a_copy() {
    let stale_save = format!("{MINE}# mine\n");
    for (outside, is_told) in [(&stale_save[..], false), ("name = 'Mine'\n", true)] {
        let (_home, paths) = sandbox();
        let (file, mut archive) = (own_theme(&paths), open(&paths));
        recolour_two(&mut archive, &file);
        archive.write_themes();
        let edited = fs::read(&file).unwrap();
        fs::write(&file, outside).unwrap();
        assert_eq!(archive.theme_text(&file), Some(ThemeText::new(outside)));
        archive.write_themes();
        let kept_as = paths.theme_backups().join("mine.toml.replaced-1");
        assert_eq!(fs::read(&kept_as).unwrap(), edited);
        let notice = is_told.then_some(Notice::Reverted { file, kept_as });
        assert_eq!(archive.take_notices().pop(), notice);
    }
}

#[test]
fn an_editor_that_saves_in_place_may_take_its_time() {
    let (_home, paths) = sandbox();
    let (file, mut archive) = (own_theme(&paths), open(&paths));
    archive.theme_text(&file);
    archive.write_themes();
    let mut editor = fs::File::create(&file).unwrap();
    recolour_two(&mut archive, &file);
    archive.write_themes();
    std::io::Write::write_all(&mut editor, format!("{MINE}8 = 'tan'\n").as_bytes()).unwrap();
    assert_eq!((archive.write_themes(), archive.take_notices()), (vec![], vec![]));
    let expected = MINE.replacen("red", "teal", 1) + "8 = 'tan'\n";
    assert_eq!(fs::read_to_string(&file).unwrap(), expected);
}

#[test]
fn an_edit_that_waits_does_not_bring_a_deleted_theme_back() {
    let (_home, paths) = sandbox();
    let (file, mut archive) = (own_theme(&paths), open(&paths));
    make_read_only(&file);
    recolour_two(&mut archive, &file);
    archive.write_themes();
    fs::rename(&file, paths.themes().join("ocean.toml")).unwrap();
    drop(window(&paths));
    assert!(!file.exists());
}

#[test]
fn a_setting_that_waits_for_a_file_with_no_backup_is_saved_when_that_is_mended() {
    let (_home, paths) = sandbox();
    let (file, mended) = (paths.settings().main, "version = 1\nshow_undo = true\n");
    write(&file, format!("{mended}oops").as_bytes()).unwrap();
    let mut archive = open(&paths);
    archive.change_setting(Setting::ShowUndo(false));
    archive.close().unwrap();
    fs::write(&file, mended).unwrap();
    drop(window(&paths));
    assert_eq!(fs::read_to_string(&file).unwrap(), mended.replace("true", "false"));
}

#[test]
fn another_machines_full_analysis_leaves_the_newer_half_of_ours() {
    let (_home, paths) = sandbox();
    put(&paths.document::<Analysis>().main, &line_of(2000));
    let theirs = with_positions(Analysis::new(position(3000)), 3001..4900);
    put(&paths.data.join("analysis (old laptop).toml"), &theirs);
    drop(window(&paths));
    assert_both_hold(&paths, (1000..2000).chain(3900..4900));
}
