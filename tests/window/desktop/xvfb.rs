//! X11: Xvfb and Openbox, worked by xdotool.

use std::process::Command;
use std::time::Duration;

use image::RgbImage;
use x11rb::protocol::xkb::{ConnectionExt, ID};

use super::{Driver, Geometry, Process, Screen, output};
use crate::common::Home;

pub struct Xvfb {
    display: String,
    scale: f32,
    /// The window manager and the server, if they were started here.
    processes: Vec<Process>,
}

impl Xvfb {
    pub fn start(home: &Home, Screen { width, height, scale }: Screen) -> Self {
        let options = format!("-displayfd 1 -nolisten tcp -noreset -screen 0 {width}x{height}x24");
        let (server, number) = Process::server(home.command("Xvfb").args(options.split(' ')));
        let display = format!(":{number}");
        let (manager, _) = Process::server(
            home.command("openbox").env("DISPLAY", &display).args(["--startup", "echo ready"]),
        );
        let xvfb = Self { display, scale, processes: vec![manager, server] };
        // The first synthetic key changes the keymap, during which Openbox misses its shortcuts.
        xvfb.run("xdotool key shift");
        xvfb
    }

    /// Connects to a server that is already running.
    pub fn at(display: String) -> Self {
        Self { display, scale: 1.0, processes: Vec::new() }
    }

    fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let mut command = Command::new(words.next().unwrap());
        command.args(words).env("DISPLAY", &self.display);
        command
    }

    fn run(&self, line: &str) -> String {
        String::from_utf8(output(&mut self.command(line))).unwrap()
    }
}

impl Driver for Xvfb {
    fn connect(&self, command: &mut Command) {
        command.env("DISPLAY", &self.display);
        command.env("WINIT_X11_SCALE_FACTOR", self.scale.to_string());
    }

    fn find_window(&self, pid: u32) -> Option<String> {
        let found = self.command(&format!("xdotool search --onlyvisible --pid {pid}")).output();
        String::from_utf8(found.unwrap().stdout).unwrap().lines().next().map(str::to_owned)
    }

    fn application_id(&self, id: &str) -> String {
        self.run(&format!("xprop -id {id} WM_CLASS")).split('"').nth(3).unwrap().to_owned()
    }

    fn focus(&self, id: &str) {
        self.run(&format!("xdotool windowactivate --sync {id}"));
    }

    fn geometry(&self, id: &str) -> Geometry {
        let report = self.run(&format!("xwininfo -id {id}"));
        let number = |name: &str| {
            report.lines().find_map(|line| line.split_once(name)?.1.trim().parse().ok()).unwrap()
        };
        Geometry {
            x: number("Absolute upper-left X:"),
            y: number("Absolute upper-left Y:"),
            width: number("Width:"),
            height: number("Height:"),
        }
    }

    fn resize(&self, id: &str, width: i32, height: i32) {
        self.run(&format!("xdotool windowsize {id} {width} {height}"));
    }

    fn picture(&self, id: &str) -> RgbImage {
        let line = format!("import -silent -window {id} -depth 8 ppm:-");
        super::window::decode_ppm(&output(&mut self.command(&line)))
    }

    fn set_layout(&self, layout: &str, variant: &str) {
        output(self.command("setxkbmap").args(["-layout", layout, "-variant", variant]));
    }

    /// xdotool would put the layout back after any key that switched it.
    fn choose_layout(&self, index: u8) {
        let (server, _) = x11rb::connect(Some(&self.display)).unwrap();
        server.xkb_use_extension(1, 0).unwrap().reply().unwrap();
        let (keyboard, none) = (ID::USE_CORE_KBD.into(), Default::default());
        let lock =
            server.xkb_latch_lock_state(keyboard, none, none, true, index.into(), none, false, 0);
        lock.unwrap().check().unwrap();
    }

    fn keys(&self, keys: &str, pause: Duration) {
        self.run(&format!("xdotool key --delay {} {keys}", pause.as_millis()));
    }

    fn move_pointer(&self, x: i32, y: i32) {
        self.run(&format!("xdotool mousemove {x} {y}"));
    }

    fn set_button(&self, is_down: bool) {
        self.run(if is_down { "xdotool mousedown 1" } else { "xdotool mouseup 1" });
    }

    /// Xvfb has no trackpad, so this is the form in which the older ones scroll: as a wheel.
    fn scroll(&self, right: i32, down: i32) {
        let button = match (right.signum(), down.signum()) {
            (0, -1) => 4,
            (0, _) => 5,
            (-1, _) => 6,
            _ => 7,
        };
        let steps = right.abs().max(down.abs()) / 15;
        self.run(&format!("xdotool click --repeat {steps} --delay 5 {button}"));
    }

    fn clipboard_owner(&self) -> Command {
        self.command("xclip -quiet -selection clipboard")
    }

    fn clipboard_text(&self) -> String {
        let pasted = self.command("xclip -out -selection clipboard").output();
        String::from_utf8(pasted.unwrap().stdout).unwrap()
    }

    fn kill(&self) {
        self.processes.last().unwrap().signal("KILL");
    }
}
