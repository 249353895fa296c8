//! A private desktop, and a hand and an eye on the game's window.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use image::RgbImage;
use serde_json::Value;

use crate::common::{Home, PROGRAM};

/// Under these rules every key is a move.
pub const EVERY_KEY_MOVES: [&str; 4] = ["--rules", "tally", "--size", "8"];

/// A process that ends with its test.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Process {
    /// Starts a server that first prints its address.
    pub fn server(command: &mut Command) -> (Self, String) {
        let mut process = Self(
            command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("see .ci/run"),
        );
        let address =
            BufReader::new(process.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        (process, address)
    }
}

pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(20);
    while !holds() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        sleep(Duration::from_millis(20));
    }
}

pub struct Desktop {
    pub home: Home,
    display: String,
    _manager: Process,
    _server: Process,
}

impl Desktop {
    pub fn new() -> Self {
        Self::with_screen("1280x1024")
    }

    pub fn with_screen(size: &str) -> Self {
        let home = Home::new();
        let arguments = format!("-displayfd 1 -nolisten tcp -noreset -screen 0 {size}x24");
        let (server, number) = Process::server(home.command("Xvfb").args(arguments.split(' ')));
        let display = format!(":{number}");
        let (manager, _) = Process::server(
            home.command("openbox").env("DISPLAY", &display).args(["--startup", "echo ready"]),
        );
        let desktop = Self { home, display, _manager: manager, _server: server };
        // The first synthetic key changes the keymap, during which Openbox misses its shortcuts.
        desktop.tool("xdotool key shift");
        desktop
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = self.home.command(program);
        command.env("DISPLAY", &self.display);
        command
    }

    /// Runs a tool, given as words with spaces between, and returns its output.
    pub fn tool(&self, line: &str) -> Vec<u8> {
        let (program, arguments) = line.split_once(' ').unwrap();
        let result = self.command(program).args(arguments.split_whitespace()).output().unwrap();
        assert!(result.status.success(), "{line}: {result:?}");
        result.stdout
    }

    pub fn open(&self, arguments: &[&str]) -> Window<'_> {
        self.open_with(self.command(PROGRAM).args(arguments))
    }

    pub fn open_with(&self, command: &mut Command) -> Window<'_> {
        let process = Process(command.spawn().unwrap());
        let mut id = String::new();
        eventually("a window opens", || {
            let search = format!("search --onlyvisible --pid {}", process.0.id());
            let found = self.command("xdotool").args(search.split(' ')).output().unwrap().stdout;
            id = String::from_utf8(found).unwrap().trim().to_owned();
            !id.is_empty()
        });
        let window = Window { desktop: self, process, id };
        window.focus();
        eventually("it is painted", || {
            let picture = window.picture();
            picture.pixels().any(|pixel| pixel != picture.get_pixel(0, 0))
        });
        window
    }

    pub fn expect(&self, key: &str, value: impl Into<Value>) {
        let value = value.into();
        eventually(&format!("{key} is {value}"), || {
            serde_json::from_str::<Value>(&self.home.run(&["status", "--json"]).output)
                .is_ok_and(|status| status[key] == value)
        });
    }
}

pub struct Window<'a> {
    desktop: &'a Desktop,
    process: Process,
    id: String,
}

impl Window<'_> {
    pub fn pid(&self) -> u32 {
        self.process.0.id()
    }

    /// Runs xdotool commands, in which `@` is this window.
    pub fn xdotool(&self, commands: &str) -> String {
        String::from_utf8(
            self.desktop.tool(&format!("xdotool {}", commands.replace('@', &self.id))),
        )
        .unwrap()
    }

    /// Its top, width and height.
    pub fn geometry(&self) -> [i32; 3] {
        let geometry = self.xdotool("getwindowgeometry --shell @");
        ["Y=", "WIDTH=", "HEIGHT="].map(|name| {
            geometry.lines().find_map(|line| line.strip_prefix(name)?.parse().ok()).unwrap()
        })
    }

    pub fn focus(&self) {
        self.xdotool("windowactivate --sync @");
    }

    pub fn keys(&self, keys: &str) {
        self.xdotool(&format!("key --delay 10 {keys}"));
    }

    pub fn click(&self, (x, y): (u32, u32)) {
        self.xdotool(&format!("mousemove --window @ {x} {y} click 1"));
    }

    pub fn picture(&self) -> RgbImage {
        let png = self.desktop.tool(&format!("import -silent -window {} png24:-", self.id));
        image::load_from_memory(&png).unwrap().into_rgb8()
    }

    /// The pixels of one colour, from the top.
    pub fn find(&self, color: u32) -> Vec<(u32, u32)> {
        let picture = self.picture();
        let matches =
            picture.enumerate_pixels().filter(|(.., pixel)| pixel.0 == color.to_be_bytes()[1..]);
        matches.map(|(x, y, _)| (x, y)).collect()
    }

    pub fn expect_color(&self, color: u32) {
        eventually(&format!("#{color:06x} is shown"), || self.find(color).len() > 500);
    }

    /// In the daylight theme.
    pub fn expect_banner(&self, is_shown: bool) {
        eventually(&format!("banner shown is {is_shown}"), || {
            self.find(0xebe4d9).iter().any(|&(x, y)| x < 40 && y < 14) == is_shown
        });
    }

    pub fn expect_sleep(&self) {
        let switches = || -> Vec<String> {
            let threads = fs::read_dir(format!("/proc/{}/task", self.pid())).unwrap();
            let reports = threads
                .filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("status")).ok());
            reports
                .map(|report| {
                    report.lines().filter(|line| line.contains("ctxt_switches")).collect()
                })
                .collect()
        };
        eventually("no thread runs for two seconds", || {
            let before = switches();
            sleep(Duration::from_secs(2));
            before == switches()
        });
    }

    pub fn signal(self, name: &str) {
        self.desktop.tool(&format!("kill -{name} {}", self.pid()));
        self.wait();
    }

    /// Closes it through the window manager, after `keys`.
    pub fn close_after(self, keys: &str) {
        self.xdotool(&format!("key --delay 0 {keys} alt+F4"));
        assert!(self.wait());
    }

    /// Whether it ended with success.
    pub fn wait(mut self) -> bool {
        eventually("it ends", || self.process.0.try_wait().unwrap().is_some());
        self.process.0.wait().unwrap().success()
    }
}
