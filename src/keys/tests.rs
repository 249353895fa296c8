use game_core::Direction::{Down, DownLeft, Left, Right, Up, UpLeft};
use game_core::Shape;

use super::Command::*;
use super::*;
use crate::app::Place;

const US: [&str; 3] = ["qwertyuiop[]", "asdfghjkl;'", "zxcvbnm,./"];
const AZERTY: [&str; 3] = ["azertyuiop^$", "qsdfghjklmù", "wxcvbn,;:!"];
const BEPO: [&str; 3] = ["bépoè^vdljzw", "auie,ctsrnm", "àyx.k'qghf"];
const COLEMAK: [&str; 3] = ["qwfpgjluy;[]", "arstdhneio'", "zxcvbkm,./"];
const DVORAK: [&str; 3] = ["',.pyfgcrl/=", "aoeuidhtns-", ";qjkxbmwvz"];
const GREEK: [&str; 3] = [";ςερτυθιοπ[]", "ασδφγηξκλ´'", "ζχψωβνμ,./"];
const HEBREW: [&str; 3] = ["/'קראטוןםפ][", "שדגכעיחלךף,", "זסבהנמצתץ."];
const TURKISH: [&str; 3] = ["qwertyuıopğü", "asdfghjklşi", "zxcvbnmöç."];
const TURKMEN: [&str; 3] = ["äwertyuiopňö", "asdfghjkl;'", "züçýbnm,./"];

fn on(rows: [&str; 3]) -> Bindings {
    let keys =
        [16, 30, 44].into_iter().zip(rows).flat_map(|(first, row)| (first..).zip(row.chars()));
    let keys: Vec<(u8, char)> = keys.collect();
    let mut bindings = Bindings::default();
    bindings.layout = KeyboardLayout::read(|code| Some(keys.iter().find(|key| key.0 == code)?.1));
    bindings
}

fn press(key: Key, place: char) -> Press {
    Press { key, place: Some(place), is_repeat: false }
}

fn labels(bindings: &Bindings, command: Command) -> String {
    let labels = bindings.keys_for(command, KeyScope::default()).map(|key| key.label().to_string());
    labels.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_letter_comes_before_its_place() {
    for (rows, typed, place, command) in [
        (BEPO, 'u', 's', Some(Undo)),
        (BEPO, 'é', 'w', Some(Move(Up))),
        (COLEMAK, 'r', 's', Some(Open(Place::Replay))),
        (COLEMAK, 's', 'd', Some(Move(Right))),
        (AZERTY, 'w', 'z', None),
        (AZERTY, ',', 'm', None),
        (HEBREW, '\'', 'w', Some(Move(Up))),
    ] {
        assert_eq!(
            on(rows).command(press(Key::Character(typed), place), KeyScope::default()),
            command,
            "{typed}"
        );
    }
}

#[test]
fn a_place_stands_in_only_for_a_letter_that_the_layout_lacks() {
    for (rows, typed, place, command) in [
        (GREEK, ';', 'q', Some(Quit)),
        (HEBREW, '/', 'q', Some(Quit)),
        (TURKMEN, 'ç', 'c', Some(Copy)),
        (DVORAK, '\'', 'q', None),
        (DVORAK, ',', 'w', Some(Open(Place::Settings))),
        (AZERTY, 'a', 'q', None),
        (AZERTY, 'w', 'z', None),
    ] {
        assert_eq!(
            on(rows).command(press(Key::Shortcut(typed), place), KeyScope::default()),
            command,
            "{typed}"
        );
    }
}

#[test]
fn labels_name_the_keys_that_work() {
    for (rows, command, expected) in [
        (US, Move(Up), "↑ W K"),
        (AZERTY, Move(Up), "↑ Z K"),
        (AZERTY, Move(Left), "← Q H"),
        (BEPO, Move(Up), "↑ É K"),
        (BEPO, Move(Down), "↓ J"),
        (DVORAK, Move(Down), "↓ O J"),
        (HEBREW, Move(Up), "↑ W K"),
        (GREEK, NewGame, &format!("N {}", Key::Shortcut('n').to_text())),
        (TURKISH, Open(Place::Records), "İ"),
        (TURKMEN, Review, "Ý"),
    ] {
        assert_eq!(labels(&on(rows), command), expected);
    }
}

#[test]
fn a_letter_that_is_bound_leaves_the_moves_of_other_places_alone() {
    let mut bindings = on(AZERTY);
    let w = press(Key::Character('w'), 'z');
    assert_eq!(bindings.conflict_of_press(Undo, w, Shape::CLASSIC), None);
    bindings.bind(Undo, Some(w.key));
    assert_eq!(bindings.command(w, KeyScope::default()), Some(Undo));
    assert_eq!(labels(&bindings, Move(Up)), "↑ Z K");
    let z = press(Key::Character('z'), 'w');
    assert_eq!(
        bindings.conflict_of_press(Undo, z, Shape::CLASSIC),
        Some(Conflict::Taken(Move(Up)))
    );
}

#[test]
fn a_layout_that_cannot_be_read_is_learnt_from_its_keys() {
    let mut bindings = Bindings::default();
    bindings.layout.learn('w', 'z');
    assert_eq!(labels(&bindings, Move(Up)), "↑ Z K");
}

#[test]
fn only_a_mac_has_its_window_shortcuts() {
    for (key, command) in [
        (Key::Shortcut('w'), Quit),
        (Key::Shortcut('m'), Minimize),
        (Key::ControlShortcut('f'), FullScreen),
    ] {
        let press = Press { key, place: None, is_repeat: false };
        let elsewhere = (command == Minimize).then_some(Mute);
        let expected = if cfg!(target_os = "macos") { Some(command) } else { elsewhere };
        assert_eq!(Bindings::default().command(press, KeyScope::default()), expected);
    }
}

#[test]
fn a_key_that_the_player_chose_keeps_its_meaning_on_the_hexagon() {
    let (mut bindings, hexagon) = (on(US), KeyScope::of_board("hex".parse().unwrap()));
    let z = press(Key::Character('z'), 'z');
    assert_eq!(bindings.command(z, KeyScope::default()), None);
    assert_eq!(bindings.command(z, hexagon), Some(Move(DownLeft)));
    bindings.bind(Undo, Some(z.key));
    assert_eq!(bindings.command(z, hexagon), Some(Undo));
    assert!(
        bindings.keys_for(Move(DownLeft), hexagon).eq([Key::NumberPad('1'), Key::Named("End")])
    );
}

#[test]
fn directions_of_different_shapes_may_share_a_key() {
    let (mut bindings, q) = (on(US), Key::Character('q'));
    bindings.bind(Move(Up), Some(q));
    assert_eq!(bindings.conflict(Move(UpLeft), q), None);
    assert_eq!(bindings.conflict(Move(Left), q), Some(Conflict::Taken(Move(Up))));
}
