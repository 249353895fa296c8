//! A private desktop, with the same controls on X11 and on Wayland.

pub mod atspi;
mod gnome;
mod sway;
mod virtual_input;
mod window;
mod xvfb;

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

pub use gnome::Shell;
use image::RgbImage;
use serde_json::Value;
pub use window::{Window, differences};

use crate::common::{Home, PROGRAM};

/// Under these rules every key is a move.
pub const EVERY_KEY_MOVES: [&str; 4] = ["--rules", "tally", "--size", "8"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Server {
    X11,
    Wayland,
}

/// The monitor, in its own pixels.
#[derive(Debug, Clone, Copy)]
pub struct Screen {
    pub width: u32,
    pub height: u32,
    pub scale: f32,
}

/// Where a window's content is, without its title bar.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Geometry {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

/// What each server does in its own way. A window is known by its server's id for it.
trait Driver {
    fn connect(&self, command: &mut Command);
    fn find_window(&self, pid: u32) -> Option<String>;
    fn application_id(&self, id: &str) -> String;
    fn focus(&self, id: &str);
    fn geometry(&self, id: &str) -> Geometry;
    fn resize(&self, id: &str, width: i32, height: i32);
    fn picture(&self, id: &str) -> RgbImage;
    fn set_layout(&self, layout: &str, variant: &str);
    fn choose_layout(&self, index: u8);
    fn keys(&self, keys: &str, pause: Duration);
    fn move_pointer(&self, x: i32, y: i32);
    fn set_button(&self, is_down: bool);
    fn scroll(&self, right: i32, down: i32);
    fn clipboard_owner(&self) -> Command;
    fn clipboard_text(&self) -> String;
    fn kill(&self);
}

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

    pub fn signal(&self, name: &str) {
        output(Command::new("kill").args([format!("-{name}"), self.0.id().to_string()]));
    }
}

/// The output of a tool that must succeed.
fn output(command: &mut Command) -> Vec<u8> {
    let result = command.output().expect("see .ci/run");
    assert!(result.status.success(), "{command:?}: {result:?}");
    result.stdout
}

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !holds() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        sleep(Duration::from_millis(20));
    }
}

pub struct Desktop {
    driver: Box<dyn Driver>,
    pub home: Home,
}

impl Desktop {
    pub fn new(server: Server) -> Self {
        Self::with_screen(server, Screen { width: 1280, height: 1024, scale: 1.0 })
    }

    pub fn with_screen(server: Server, screen: Screen) -> Self {
        let home = Home::new();
        let driver: Box<dyn Driver> = match server {
            Server::X11 => Box::new(xvfb::Xvfb::start(&home, screen)),
            Server::Wayland => Box::new(sway::Sway::start(&home, screen)),
        };
        // A pointer over the window would bring up tips.
        driver.move_pointer(0, 0);
        Self { driver, home }
    }

    /// A GNOME desktop, which starts in the overview.
    pub fn on_gnome() -> (Self, Shell) {
        let home = Home::new();
        let gnome = gnome::Gnome::start(&home);
        let shell = gnome.shell.clone();
        // Not in the corner that opens the overview.
        gnome.move_pointer(1279, 1023);
        (Self { driver: Box::new(gnome), home }, shell)
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = self.home.command(program);
        self.driver.connect(&mut command);
        command
    }

    /// Runs a tool, given as words with spaces between, and returns its output.
    pub fn tool(&self, line: &str) -> Vec<u8> {
        let (program, arguments) = line.split_once(' ').unwrap();
        output(self.command(program).args(arguments.split_whitespace()))
    }

    /// An XKB layout, with a space before any variant: `fr bepo`.
    pub fn set_layout(&self, layout: &str) {
        let (layout, variant) = layout.split_once(' ').unwrap_or((layout, ""));
        self.driver.set_layout(layout, variant);
    }

    /// Switches between layouts that were set together, as `ru,fr`.
    pub fn choose_layout(&self, index: u8) {
        self.driver.choose_layout(index);
    }

    /// Starts a program that holds the clipboard, and returns once it does.
    pub fn copy(&self, text: &str) -> Process {
        self.home.write("copied", text);
        let mut command = self.driver.clipboard_owner();
        self.driver.connect(&mut command);
        command.stdin(std::fs::File::open(self.home.path("copied")).unwrap());
        let owner = Process(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
        eventually("the clipboard has the text", || self.clipboard_text() == text);
        owner
    }

    /// Puts a PNG file on the clipboard, as a browser's "Copy image" does. Not for GNOME.
    pub fn copy_picture(&self, server: Server, png: &[u8]) -> Process {
        self.home.write("copied", png);
        let (program, options): (_, &[&str]) = match server {
            Server::Wayland => ("wl-copy", &["--foreground", "--type"]),
            _ => ("xclip", &["-quiet", "-selection", "clipboard", "-target"]),
        };
        let mut command = self.command(program);
        command.args(options).arg("image/png");
        command.stdin(std::fs::File::open(self.home.path("copied")).unwrap());
        Process(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap())
    }

    pub fn clipboard_text(&self) -> String {
        self.driver.clipboard_text()
    }

    /// A session bus that starts no services, and its address.
    pub fn start_bus(&self) -> (Process, String) {
        let config = "<busconfig><listen>unix:tmpdir=/tmp</listen><policy context='default'>\
            <allow own='*'/><allow send_destination='*'/><allow receive_sender='*'/>\
            </policy></busconfig>";
        self.home.write("bus.conf", config);
        let options = ["--config-file=bus.conf", "--nofork", "--print-address"];
        Process::server(self.command("dbus-daemon").args(options))
    }

    pub fn kill_server(&self) {
        self.driver.kill();
    }

    pub fn open(&self, arguments: &[&str]) -> Window<'_> {
        self.open_with(self.command(PROGRAM).args(arguments))
    }

    pub fn open_with(&self, command: &mut Command) -> Window<'_> {
        Window::open(&*self.driver, Process(command.spawn().unwrap()))
    }

    /// What `status --json` says, or null until there is a game.
    pub fn status(&self) -> Value {
        serde_json::from_str(&self.home.run(&["status", "--json"]).output).unwrap_or_default()
    }

    /// Waits until `status --json` has this value.
    #[track_caller]
    pub fn expect(&self, key: &str, value: impl Into<Value>) {
        let value = value.into();
        eventually(&format!("{key} is {value}"), || self.status()[key] == value);
    }

    /// The moves of the only stored game, such as `LDRU`.
    pub fn played(&self) -> String {
        self.home.games()[0].rsplit("'''").nth(1).unwrap().trim().to_owned()
    }
}
