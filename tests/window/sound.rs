//! What the game plays, as recorded from a private PulseAudio server's null sink.

use std::fs::{self, File};
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use crate::desktop::{Desktop, EVERY_KEY_MOVES, Process, Server, eventually};

on_both!(a_merge_is_heard_quietly_and_then_the_game_sleeps);

/// For tests that do not depend on the display, and so run on X11 only.
macro_rules! on_x11 {
    ($($test:ident),*) => {
        mod on_x11 {
            $(
                #[test]
                #[ignore = "needs Xvfb and PulseAudio"]
                fn $test() {
                    super::$test(crate::desktop::Desktop::new(crate::desktop::Server::X11));
                }
            )*
        }
    };
}

on_x11!(
    volume_zero_the_mute_key_and_an_upgrade_are_silent,
    fast_play_at_full_volume_neither_clips_nor_piles_up,
    a_server_that_stalls_or_restarts_costs_no_move
);

const MERGES: [&str; 4] = ["--seed", "1", "--board", "8,8,0,0/0,0,0,0/0,0,0,0/0,0,0,256"];
const SETTINGS: &str = "config/iced-2048/settings.toml";
/// Longer than a merge's sound and the buffers on its way.
const SOUND: Duration = Duration::from_millis(1200);

struct SoundServer<'a> {
    desktop: &'a Desktop,
    _recorder: Process,
    server: Process,
}

impl<'a> SoundServer<'a> {
    fn start(desktop: &'a Desktop) -> Self {
        let (socket, recording) =
            (desktop.home.path("sound-socket"), desktop.home.path("recording"));
        let _ = fs::remove_file(&socket);
        let mut server = desktop.command("pulseaudio");
        server.env("XDG_RUNTIME_DIR", desktop.home.path("")).stderr(Stdio::null());
        server.args([
            "-n",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            "--load=module-null-sink rate=44100 channels=1",
        ]);
        server.arg(format!(
            "--load=module-native-protocol-unix auth-anonymous=1 socket={}",
            socket.display()
        ));
        let server = Process(server.spawn().expect("see .ci/run"));
        eventually("the sound server listens", || socket.exists());

        let mut recorder = desktop.command("parec");
        recorder.args([
            "--device=null.monitor",
            "--format=s16le",
            "--channels=1",
            "--latency-msec=20",
        ]);
        let recorder = Process(
            recorder
                .stdout(File::create(&recording).unwrap())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        );
        eventually("it records", || recording.metadata().unwrap().len() > 0);
        Self { desktop, _recorder: recorder, server }
    }

    /// The loudest sample, from 0 to 1, while `play` runs and for a while afterwards.
    fn peak(&self, play: impl FnOnce()) -> f32 {
        let recording = || fs::read(self.desktop.home.path("recording")).unwrap();
        let before = recording().len() / 2;
        play();
        sleep(SOUND);
        let after = recording();
        let samples = &after.as_chunks().0[before..];
        assert!(samples.len() > 22_050, "nothing is being recorded");
        samples
            .iter()
            .map(|&sample| f32::from(i16::from_le_bytes(sample)).abs() / 32_768.0)
            .fold(0.0, f32::max)
    }
}

fn a_merge_is_heard_quietly_and_then_the_game_sleeps(server: Server) {
    let desktop = Desktop::new(server);
    let sound = SoundServer::start(&desktop);
    let window = desktop.open(&MERGES);
    let clients = || String::from_utf8(desktop.tool("pactl list clients")).unwrap();
    assert!(!clients().contains("\"2048\""), "the device is opened before any sound");
    let peak = sound.peak(|| window.keys("Left"));
    assert!((0.02..0.1).contains(&peak), "{peak}");
    assert!(clients().contains("\"2048\""));
    window.expect_sleep();
    assert_eq!(desktop.tool("pactl list short sink-inputs"), b"");
}

fn volume_zero_the_mute_key_and_an_upgrade_are_silent(desktop: Desktop) {
    let sound = SoundServer::start(&desktop);
    let merge = |keys: &str| {
        let window = desktop.open(&MERGES);
        let peak = sound.peak(|| window.keys(keys));
        desktop.expect("score", 16);
        window.close_after("");
        peak
    };
    desktop.home.copy_fixture("e338ca5");
    assert_eq!(merge("Left"), 0.0, "after an upgrade");
    assert!(merge("ctrl+m Left") > 0.02, "turned on by the key");
    assert_eq!(merge("ctrl+m Left"), 0.0, "muted");
    desktop.home.write(SETTINGS, "sound = 0\n");
    assert_eq!(merge("Left"), 0.0, "at volume 0");
}

fn fast_play_at_full_volume_neither_clips_nor_piles_up(desktop: Desktop) {
    let sound = SoundServer::start(&desktop);
    desktop.home.write(SETTINGS, "sound = 100\n");
    let window = desktop.open(&["--size", "8", "--seed", "1"]);
    let peak = sound.peak(|| {
        window.keys(&"Left Down Right Down ".repeat(50));
        window.keys("p p plus");
        sleep(2 * SOUND);
        window.keys("Escape");
    });
    assert!((0.2..0.9).contains(&peak), "{peak}");
    assert_eq!(sound.peak(|| ()), 0.0);
}

fn a_server_that_stalls_or_restarts_costs_no_move(desktop: Desktop) {
    let sound = SoundServer::start(&desktop);
    sound.server.signal("STOP");
    let window = desktop.open(&EVERY_KEY_MOVES);
    window.keys(&"Left Right ".repeat(20));
    desktop.expect("moves", 40);
    sound.server.signal("CONT");
    eventually("it is heard", || sound.peak(|| window.keys("Left")) > 0.0);
    drop(sound);
    window.keys("Down");
    let sound = SoundServer::start(&desktop);
    eventually("it is heard again", || sound.peak(|| window.keys("Left")) > 0.0);
    sound.server.signal("STOP");
    window.close_after("Up");
}
