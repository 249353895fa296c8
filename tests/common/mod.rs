//! A player's home folder, and the real program run within it.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{fs, thread};

use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_iced-2048");
pub const GNOME_SAVE: &str = "3 3\n2 4 0\n0 16 0\n0 0 128\n940\n";

pub struct Home(TempDir);

#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub output: String,
    pub errors: String,
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// Fills the home folder with the files that a release wrote.
    pub fn copy_fixture(&self, name: &str) {
        let fixture = format!("{}/tests/fixtures/{name}/.", env!("CARGO_MANIFEST_DIR"));
        assert!(self.command("cp").args(["-r", &fixture, "."]).status().unwrap().success());
    }

    /// A command that sees this home, and no display, session bus, sound server or locale.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("HOME", self.0.path());
        command.env("XDG_DATA_HOME", self.path("data")).env("XDG_CONFIG_HOME", self.path("config"));
        command.env("XDG_CACHE_HOME", self.path("cache"));
        command.env(
            "DBUS_SESSION_BUS_ADDRESS",
            format!("unix:path={}", self.path("no-bus").display()),
        );
        command.env("PULSE_SERVER", format!("unix:{}", self.path("sound-socket").display()));
        for name in [
            "DISPLAY",
            "WAYLAND_DISPLAY",
            "WAYLAND_SOCKET",
            "LANGUAGE",
            "LC_ALL",
            "LC_MESSAGES",
            "LANG",
        ] {
            command.env_remove(name);
        }
        command
    }

    pub fn feed(&self, arguments: &[&str], input: &[u8]) -> Run {
        let mut command = self.command(PROGRAM);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
        thread::spawn(move || stdin.write_all(&input));
        let result = child.wait_with_output().unwrap();
        let [output, errors] =
            [result.stdout, result.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { code: result.status.code(), output, errors }
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        self.feed(arguments, b"")
    }

    /// The output of a command that must succeed without a warning.
    pub fn ask(&self, arguments: &[&str]) -> String {
        let run = self.run(arguments);
        assert_eq!(run.code, Some(0), "{arguments:?}: {run:?}");
        assert!(run.errors.is_empty(), "{arguments:?}: {run:?}");
        run.output
    }

    pub fn status(&self) -> Value {
        serde_json::from_str(&self.ask(&["status", "--json"])).unwrap()
    }

    /// The text of every stored game.
    pub fn games(&self) -> Vec<String> {
        let files = fs::read_dir(self.path("data/iced-2048/games"))
            .unwrap()
            .map(|entry| entry.unwrap().path());
        let games =
            files.filter(|file| file.extension().is_some_and(|extension| extension == "toml"));
        games.map(|file| fs::read_to_string(file).unwrap()).collect()
    }
}
