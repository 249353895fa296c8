//! GNOME Shell on Wayland with its real portal, nested in an X server by `.ci/gnome`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use image::RgbImage;
use serde_json::Value;
use zbus::blocking::{Connection, connection};

use super::xvfb::Xvfb;
use super::{Driver, Geometry, eventually};
use crate::common::Home;

/// Asks the shell what it knows.
#[derive(Clone)]
pub struct Shell(Connection);

impl Shell {
    /// The value of some JavaScript, in which `windows()` lists the windows from the bottom up.
    #[track_caller]
    pub fn ask(&self, script: &str) -> Value {
        let windows = "global.display.sort_windows_by_stacking(global.display.list_all_windows())";
        let script = format!("const windows = () => {windows}; {script}");
        let name = Some("org.gnome.Shell");
        let reply = self.0.call_method(name, "/org/gnome/Shell", name, "Eval", &script).unwrap();
        let (has_run, result): (bool, String) = reply.body().deserialize().unwrap();
        assert!(has_run, "{script}: {result}");
        serde_json::from_str(&result).unwrap_or_default()
    }

    #[track_caller]
    pub fn wait_until(&self, condition: &str) {
        eventually(condition, || self.ask(condition) == true);
    }
}

pub struct Gnome {
    pub shell: Shell,
    /// The X server that takes the input and gives the screenshots.
    host: Xvfb,
    socket: String,
    bus_address: String,
    session: Child,
}

impl Gnome {
    pub fn start(home: &Home) -> Self {
        let mut command = home.command(concat!(env!("CARGO_MANIFEST_DIR"), "/.ci/gnome"));
        let addresses = "$DISPLAY $XDG_RUNTIME_DIR/$WAYLAND_DISPLAY $DBUS_SESSION_BUS_ADDRESS";
        // The session lasts until its input is closed, also by a test that is killed.
        command.args(["sh", "-c", &format!("echo {addresses}; cat")]);
        let mut session = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(session.stdout.as_mut().unwrap()).lines().next();
        let line = line.expect("GNOME starts: see .ci/run").unwrap();
        let [display, socket, bus_address] =
            Vec::from_iter(line.split(' ').map(str::to_owned)).try_into().unwrap();
        let bus = connection::Builder::address(bus_address.as_str()).unwrap().build().unwrap();
        Self { shell: Shell(bus), host: Xvfb::at(display), socket, bus_address, session }
    }
}

impl Drop for Gnome {
    fn drop(&mut self) {
        // This closes its input first.
        let _ = self.session.wait();
    }
}

/// JavaScript for the window with this id.
fn window(id: &str) -> String {
    format!("windows().find(window => window.get_id() == {id})")
}

impl Driver for Gnome {
    fn connect(&self, command: &mut Command) {
        command.env("WAYLAND_DISPLAY", &self.socket).env("XDG_CURRENT_DESKTOP", "GNOME");
        command.env("DBUS_SESSION_BUS_ADDRESS", &self.bus_address);
    }

    fn find_window(&self, pid: u32) -> Option<String> {
        let is_shown = format!("window.get_pid() == {pid} && window.get_frame_rect().width > 0");
        let id = self.shell.ask(&format!("windows().find(window => {is_shown})?.get_id()"));
        id.as_u64().map(|id| id.to_string())
    }

    fn application_id(&self, id: &str) -> String {
        self.shell.ask(&format!("{}.get_wm_class()", window(id))).as_str().unwrap().to_owned()
    }

    fn focus(&self, id: &str) {
        let (window, has_keys) = (window(id), "!Main.overview.visible && Main.modalCount == 0");
        let activate = format!("Main.activateWindow({window})");
        self.shell.wait_until(&format!("{activate}; {window}.has_focus() && {has_keys}"));
    }

    fn geometry(&self, id: &str) -> Geometry {
        let fields = "['x', 'y', 'width', 'height']";
        let script = format!("{fields}.map(field => {}.get_buffer_rect()[field])", window(id));
        let [x, y, width, height] = serde_json::from_value(self.shell.ask(&script)).unwrap();
        Geometry { x, y, width, height }
    }

    fn resize(&self, id: &str, width: i32, height: i32) {
        let content = self.geometry(id);
        self.shell.ask(&format!(
            "const window = {}, frame = window.get_frame_rect();
            window.move_resize_frame(true, frame.x, frame.y, frame.width + {}, frame.height + {})",
            window(id),
            width - content.width,
            height - content.height,
        ));
    }

    fn picture(&self, id: &str) -> RgbImage {
        let Geometry { x, y, width, height } = self.geometry(id);
        let [x, y, width, height] = [x, y, width, height].map(|length| length.max(0) as u32);
        image::imageops::crop_imm(&self.host.picture("root"), x, y, width, height).to_image()
    }

    fn set_layout(&self, layout: &str, variant: &str) {
        self.host.set_layout(layout, variant);
    }

    fn choose_layout(&self, index: u8) {
        self.host.choose_layout(index);
    }

    fn keys(&self, keys: &str, pause: Duration) {
        self.host.keys(keys, pause);
    }

    fn move_pointer(&self, x: i32, y: i32) {
        self.host.move_pointer(x, y);
    }

    fn set_button(&self, is_down: bool) {
        self.host.set_button(is_down);
    }

    fn scroll(&self, right: i32, down: i32) {
        self.host.scroll(right, down);
    }

    fn clipboard_owner(&self) -> Command {
        let mut command = Command::new("wl-copy");
        command.args(["--foreground", "--type", "text/plain;charset=utf-8"]);
        command
    }

    /// `wl-paste` would take the focus from the game.
    fn clipboard_text(&self) -> String {
        self.shell.ask(
            "const { Clipboard, ClipboardType } = imports.gi.St;
            globalThis.pasted = undefined;
            Clipboard.get_default().get_text(ClipboardType.CLIPBOARD, (_, text) => pasted = text)",
        );
        self.shell.wait_until("pasted !== undefined");
        let text = self.shell.ask("pasted");
        text.as_str().unwrap_or_default().to_owned()
    }

    fn kill(&self) {
        self.shell.ask("global.context.terminate()");
    }
}
