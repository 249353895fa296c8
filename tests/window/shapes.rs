use crate::desktop::{Desktop, Server};

on_both!(the_hexagon_and_the_cube_are_played_by_their_keys_and_leave_no_stale_pixels);

fn the_hexagon_and_the_cube_are_played_by_their_keys_and_leave_no_stale_pixels(server: Server) {
    for (shape, keys, moves) in
        [("hex", "w e d x z a Up Left Right", "QERCZLLR"), ("cube", "e z w a s d Next", "BFULDRF")]
    {
        let desktop = Desktop::new(server);
        // In tally every key is a move.
        let window = desktop.open(&["--size", shape, "--rules", "tally", "--seed", "1"]);
        window.keys(keys);
        desktop.expect("moves", moves.len());
        assert_eq!(desktop.played(), moves);
        for keys in ["space", "Left", "t", "u", "m F9", "Escape"] {
            window.keys(keys);
            window.expect_no_stale_pixels(keys);
        }
        window.expect_sleep();
    }
}
