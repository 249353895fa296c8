use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::common::{Home, PROGRAM};

#[test]
fn each_line_gets_its_board_and_points() {
    let input = "2,2,4/0,0,0/0,0,0 left\n\n 2, 2, 4 / 0,0,0/0,0,0\tRIGHT ";
    let windows = format!("\u{feff}{}", input.replace('\n', "\r\n"));
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [input.as_bytes(), windows.as_bytes(), &utf16] {
        assert_eq!(
            Home::new().feed(&["slide"], bytes).output,
            "4,4,0/0,0,0/0,0,0 4\n0,4,4/0,0,0/0,0,0 4\n"
        );
    }
    let cascade = Home::new().feed(&["slide", "--rules", "cascade"], input.as_bytes());
    assert_eq!(cascade.output, "8,0,0/0,0,0/0,0,0 8\n0,0,8/0,0,0/0,0,0 8\n");
}

#[test]
fn a_bad_line_is_named_after_the_answers_before_it() {
    for (line, expected) in [
        (b"2,0,0/0,0,0/0,0,0 north".to_vec(), "left, right, up or down"),
        (b"2,0,0/0,0,0/0,0,0".to_vec(), "a board, a space"),
        (b"5,0,0/0,0,0/0,0,0 up".to_vec(), "not a tile"),
        (b"\xc3,0,0/0,0,0/0,0,0 up".to_vec(), "not a tile"),
        (vec![b'2'; 1 << 20], "limit of 4 KiB"),
    ] {
        let run = Home::new().feed(&["slide"], &[&b"2,0,0/0,0,0/0,0,0 up\n"[..], &line].concat());
        assert_eq!((run.code, run.output.as_str()), (Some(1), "2,0,0/0,0,0/0,0,0 0\n"));
        assert!(run.errors.contains("line 2"), "{run:?}");
        assert!(run.errors.contains(expected), "{run:?}");
    }
}

#[test]
fn a_bot_gets_each_answer_before_its_next_line() {
    let home = Home::new();
    let mut child = home
        .command(PROGRAM)
        .arg("slide")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    writeln!(child.stdin.as_mut().unwrap(), "2,2,0/0,0,0/0,0,0 left").unwrap();
    let answer = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(answer, "4,0,0/0,0,0/0,0,0 4");
    assert!(child.wait().unwrap().success());
}
