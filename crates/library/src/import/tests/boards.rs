//! Pasted boards.

use super::*;

const BOARD: &str = "2,0,0/0,4,0/0,0,16";

pub const FORMS: [&str; 25] = [
    BOARD,
    "100020004",
    "   2      ·      ·   \n\n   ·      4      ·   \n\n   ·      ·      16  \n",
    "2048.c   20 pts\n\n  2   ·   ·\n\n\n  ·   4   ·\n\n\n  ·   ·  16\n\n  ←,↑,→,↓ or q  \n",
    "2 • •\n⋅ 4 ⋅\n– – 16",
    "2 0 0\n0 4 0\n0 0 16\n",
    "   2    .    .\n   .    4    .\n   .    .   16",
    "2 - -\n\n_ 4 _\n\n0 0 16",
    "2\t\t\n\t4\t\n\t\t16\n",
    "2,,\n,4,\n,,16\n",
    "2;;\n;4;\n;;16\n",
    "sep=,\n\"2\",\"\",\"\"\n\"\",\"4\",\"\"\n\"\",\"\",\"16\"\n",
    "2.0, 0.0, 0.0\n0.0, 4.0, 0.0\n0.0, 0.0, 16.0\n",
    "| 2 |   |   |\n|   | 4 |   |\n|   |   | 16 |\n",
    "| 2 |   |   |\n|---|---|---|\n|   | 4 |   |\n|   |   | 16 |\n",
    "+---+---+---+\n| 2 |   |   |\n+---+---+---+\n|   | 4 |   |\n|   |   |16 |\n+---+---+---+\n",
    "┌──┬──┬──┐\n│ 2│  │  │\n├──┼──┼──┤\n│  │ 4│  │\n│  │  │16│\n└──┴──┴──┘\n",
    "[[2,0,0],[0,4,0],[0,0,16]]",
    "[[ 2  0  0]\n [ 0  4  0]\n [ 0  0 16]]",
    "array([[2, 0, 0],\n       [0, 4, 0],\n       [0, 0, 16]])",
    "[2,0,0,0,4,0,0,0,16]",
    "2 0 0 0 4 0 0 0 16",
    "[2 0 0; 0 4 0; 0 0 16]",
    "2, 0, 0,\n0, 4, 0,\n0, 0, 16\n",
    "2,\t0,\t0\n0,\t4,\t0\n0,\t0,\t16\n",
];

fn read(text: &str) -> Result<String, String> {
    parse(text.as_bytes(), 1)
        .map(|game| game.board().to_string())
        .map_err(|error| error.to_string())
}

#[test]
fn every_form_gives_the_board_however_it_was_saved() {
    for form in FORMS {
        assert_eq!(read(form).as_deref(), Ok(BOARD), "{form}");
        // UTF-16 needs its byte order mark unless the first character is ASCII.
        for bytes in saved_variants(&format!("\n{form}")) {
            assert_eq!(parse(&bytes, 1).unwrap().board().to_string(), BOARD, "{form}");
        }
    }
}

#[test]
fn exponents_and_other_shapes_are_read() {
    let four = "2,4,0,0/0,0,0,0/0,0,0,0/0,1024,2048,32768";
    let cases = [
        ("1200000000000abf", four),
        ("0X1200000000000ABF\n", four),
        ("102030a0B", "2,0,4/0,8,0/1024,0,2048"),
        ("hg00000000000k01", "131072,65536,0,0/0,0,0,0/0,0,0,0/0,1048576,0,2"),
        ("  ·  ·  ·\n\n  ·  8  ·\n\n  ·  ·  ·", "0,0,0/0,8,0/0,0,0"),
        ("```\n⋅ 2 ⋅ ⋅\n4 ⋅ ⋅ 8\n```", "0,2,0,0/4,0,0,8"),
        ("2 4 0 0\n0 0 0 0\n0 0 0 0\n0 1,024 2,048 32,768".replace(' ', "\t").leak(), four),
        ("\t\t\n\t\t\n\t\t2\n", "0,0,0/0,0,0/0,0,2"),
        ("- - -\n- 2 -\n- - -", "0,0,0/0,2,0/0,0,0"),
        ("2\t4\t\n4\t8\t\n8\t16\t\n", "2,4,0/4,8,0/8,16,0"),
        ("| | | |\n|---|---|---|\n|2| | |\n| | |4|", "0,0,0/2,0,0/0,0,4"),
        ("[2 0 0 0 0 0 0 0;0 4 0 0 0 0 0 0]", "2,0,0,0,0,0,0,0/0,4,0,0,0,0,0,0"),
        ("2,4,8\n0,0,0\n0,1.024E+03,0", "2,4,8/0,0,0/0,1024,0"),
        ("2 0 0 4\n0 8 0 0", "2,0,0,4/0,8,0,0"),
    ];
    for (text, board) in cases {
        assert_eq!(read(text).as_deref(), Ok(board), "{text}");
    }
}

#[test]
fn text_that_could_mean_two_boards_is_refused_with_the_reason() {
    let cases = [
        ("[2,0,0,0,4,0,0,0,16,0,0,0]", "12 cells in one list"),
        ("2,0,0,\n0,4,0,\n0,0,16,", "starts or ends with a separator"),
        ("| | | |\n|---|---|---|\n|2| | |\n| |4| |\n| | |16|", "heading or an empty row"),
        ("|2| | |\n| | | |\n+-+-+-+\n|4| | |\n| | | |", "one row or several"),
        ("2,,4,\n,8,,\n4,,2,\n", "last row or column is blank"),
        ("2,,4\n,8,\n4,,2\n,,\n,,\n", "last row or column is blank"),
        ("[[2,,4,8],[2,,4,8],[4,,2,2]]", "a list has a gap"),
        ("[[],[2,0,0,0],[0,4,0,0],[0,0,16,0]]", "a list has a gap"),
        ("|2|4|8|\n|-|-|-|\n|0|0|2|\n|0|0|4|", "ruled line or an empty row"),
    ];
    for (text, reason) in cases {
        let error = read(text).unwrap_err();
        assert!(error.contains("two boards") && error.contains(reason), "{error}");
    }
}

#[test]
fn a_faulty_board_is_refused() {
    for text in ["2 0 0\n0 4\n0 0 16", "[[2,0,0],[0,4,0],[0,0,16]", "2 0 0\n0 3 0\n0 0 16", "[2,4]"]
    {
        assert!(read(text).is_err(), "{text}");
    }
    assert!(read("2,,4\n,NaN,8\n4,16,2").unwrap_err().contains("\"NaN\" is not a tile"));
}

#[test]
fn dots_are_read_from_a_file_in_latin_1() {
    let game = parse(b"\xb7 2 \xb7\r\n\xb7 \xb7 \xb7\r\n4 \xb7 8\r\n", 1).unwrap();
    assert_eq!(game.board().to_string(), "0,2,0/0,0,0/4,0,8");
}

#[test]
fn a_word_or_a_challenge_is_no_board() {
    for text in ["chocolate", "1KAAB9NCF", "0x12000000000abf"] {
        assert!(!recognises(text), "{text}");
    }
    for (first_seed, length) in [(1 << 20, 9), (1 << 55, 16)] {
        let games = (first_seed..).map(|seed| Game::new(Rules::CLASSIC, Default::default(), seed));
        for game in games.take(50) {
            let code = challenge::code(&game).unwrap().replace('-', "");
            assert_eq!((code.len(), recognises(&code)), (length, false), "{code}");
            assert_eq!(parse(code.as_bytes(), 1).unwrap(), game);
        }
    }
}
